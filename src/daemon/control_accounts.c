/* The commands about accounts. */
#include "daemon/control_commands.h"

#include "base/text.h"
#include "daemon/live_game.h"
#include "daemon/session.h"
#include "store/accounts.h"

#include <string.h>

struct account_row {
    struct account account; /* without its strings */
    char name[ACCOUNT_NAME_MAX + 1];
};

bool control_account_failed(struct control_call *call, enum store_status status)
{
    if (status != STORE_NOT_FOUND)
        return control_store_failed(call, status);
    control_fail(call, "there is no account \"%s\"", call->order.target);
    return true;
}

static json_t *row_to_json(const void *items, size_t index)
{
    const struct account_row *row = (const struct account_row *)items + index;
    return json_pack("{ss sI sI si si}", "name", row->name, "registered",
                     (json_int_t)row->account.created, "last_login",
                     (json_int_t)row->account.last_login, "keys", row->account.key_count, "saves",
                     row->account.save_count);
}

static void on_listed(void *context, enum store_status status, const struct account *accounts,
                      size_t count)
{
    if (control_store_failed(context, status))
        return;
    struct account_row *rows = xcalloc(count, sizeof *rows);
    for (size_t i = 0; i < count; i++) {
        rows[i].account = accounts[i];
        text_copy(rows[i].name, sizeof rows[i].name, accounts[i].name);
    }
    control_answer_rows(context, (struct control_rows){rows, count, row_to_json});
}

void control_users(struct control_call *call)
{
    accounts_list(call->server->store, on_listed, call);
}

/* Whoever knew the old password must not stay in. */
static void on_password_set(void *context, enum store_status status)
{
    struct control_call *call = context;
    if (control_account_failed(call, status))
        return;
    size_t closed = control_close_sessions(call->server, call->order.target, "password reset",
                                           "The operator has changed your password.");
    control_answer_message(call, "The password of %s is changed. Sessions closed: %zu.",
                           call->order.target, closed);
}

void control_passwd(struct control_call *call)
{
    size_t length = strlen(call->order.password);
    if (length == 0 || length > PASSWORD_MAX)
        control_fail(call, "the password has %zu bytes; expected 1 to %d", length, PASSWORD_MAX);
    else
        accounts_set_password(call->server->store, call->order.target, call->order.password,
                              on_password_set, call);
}

/* So that nobody is told that their game is kept. */
static void stop_saving(struct server *server, const char *name)
{
    const struct session *session;
    TAILQ_FOREACH (session, &server->sessions, in_server)
        if (session->playing && text_same_word(session->name, name))
            live_game_set_account(session->playing, 0);
}

static void on_deleted(void *context, enum store_status status)
{
    struct control_call *call = context;
    if (control_account_failed(call, status))
        return;
    stop_saving(call->server, call->order.target);
    size_t closed = control_close_sessions(call->server, call->order.target, "account deleted",
                                           "The operator has deleted your account.");
    control_answer_message(call, "The account %s is deleted. Sessions closed: %zu.",
                           call->order.target, closed);
}

void control_deluser(struct control_call *call)
{
    accounts_delete(call->server->store, call->order.target, on_deleted, call);
}
