/* The commands about accounts. */
#include "control/control_commands.h"

#include "base/text.h"
#include "limits/ban_list.h"
#include "live/saver.h"
#include "session/sessions.h"
#include "session/social/publisher.h"
#include "store/account/accounts.h"

#include <string.h>

bool control_account_failed(struct control_client *client, enum store_status status)
{
    if (status != STORE_NOT_FOUND)
        return control_client_store_failed(client, status);
    control_client_fail(client, "there is no account \"%s\"", client->request.target);
    return true;
}

static json_t *account_to_json(const void *row)
{
    const struct account *account = row;
    return json_pack("{ss sI sI si si}", "name", account->name, "registered",
                     (json_int_t)account->created, "last_login", (json_int_t)account->last_login,
                     "keys", account->key_count, "saves", account->save_count);
}

static void on_listed(void *context, enum store_status status, const struct account *accounts,
                      size_t count)
{
    struct control_client *client = context;
    if (control_client_store_failed(client, status))
        return;
    for (size_t i = 0; i < count; i++) {
        struct account *row = long_list_add(&client->rows, sizeof *row);
        *row = accounts[i];
        row->name = long_list_copy_text(&client->rows, row->name);
        row->options = NULL;
    }
    if (count > 0)
        accounts_list(client->shared->store, accounts[count - 1].name, on_listed, client);
    else
        control_client_answer_rows(client, account_to_json);
}

void control_users(struct control_client *client)
{
    accounts_list(client->shared->store, "", on_listed, client);
}

/* Whoever knew the old password must not stay in. */
static void on_password_set(void *context, enum store_status status)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    size_t closed =
        sessions_close_matching(client->shared->sessions, client->request.target, "password reset",
                                "The operator has changed your password.");
    control_client_answer_message(client, "The password of %s is changed. Sessions closed: %zu.",
                                  client->request.target, closed);
}

void control_passwd(struct control_client *client)
{
    size_t length = strlen(client->request.password);
    if (length == 0 || length > PASSWORD_MAX)
        control_client_fail(client, "the password has %zu bytes; expected 1 to %d", length,
                            PASSWORD_MAX);
    else
        accounts_set_password(client->shared->store, client->request.target,
                              client->request.password, on_password_set, client);
}

/* Detaches a deleted account's game, so that closing its session does not say that it is kept. */
static void stop_saving(struct session_shared *sessions, const char *name)
{
    const struct session *session;
    TAILQ_FOREACH (session, &sessions->open, in_open)
        if (session->playing != NULL && text_equal_nocase(session->name, name))
            saver_stop(session->playing);
}

/* Whoever registers the name next inherits neither its news nor its mute. */
static void forget_name(const struct control_shared *shared, const char *name)
{
    news_rename(&shared->sessions->publisher.news, name, NULL);
    publisher_note_change(shared->sessions);
    if (ban_list_remove(shared->bans, BAN_MUTE, name))
        bans_remove(shared->store, BAN_MUTE, name, NULL, NULL);
}

static void on_deleted(void *context, enum store_status status)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    stop_saving(client->shared->sessions, client->request.target);
    forget_name(client->shared, client->request.target);
    size_t closed =
        sessions_close_matching(client->shared->sessions, client->request.target, "account deleted",
                                "The operator has deleted your account.");
    control_client_answer_message(client, "The account %s is deleted. Sessions closed: %zu.",
                                  client->request.target, closed);
}

void control_deluser(struct control_client *client)
{
    accounts_delete(client->shared->store, client->request.target, on_deleted, client);
}
