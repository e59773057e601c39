/* The commands about saves that are set aside. */
#include "control/control_commands.h"

#include "live/live_game.h"
#include "live/seating.h"
#include "session/session_shared.h"
#include "store/account/accounts.h"
#include "store/save/set_aside.h"

#include <stdlib.h>

static json_t *save_to_json(const void *row)
{
    const struct set_aside_save *save = row;
    /* The summary of a damaged save may not be UTF-8, which makes it null. */
    return json_pack("{sI ss so? sI so?}", "id", (json_int_t)save->id, "name", save->name, "world",
                     json_string(save->world), "saved", (json_int_t)save->saved, "summary",
                     json_string(save->summary));
}

static void on_listed(void *context, enum store_status status, const struct set_aside_save *saves,
                      size_t count)
{
    struct control_client *client = context;
    if (control_client_store_failed(client, status))
        return;
    for (size_t i = 0; i < count; i++) {
        struct set_aside_save *row = long_list_add(&client->rows, sizeof *row);
        *row = saves[i];
        row->name = long_list_copy_text(&client->rows, row->name);
        row->world = long_list_copy_text(&client->rows, row->world);
        row->summary = long_list_copy_text(&client->rows, row->summary);
    }
    if (count > 0)
        set_aside_list(client->shared->store, saves[count - 1].id, on_listed, client);
    else
        control_client_answer_rows(client, save_to_json);
}

void control_saves(struct control_client *client)
{
    set_aside_list(client->shared->store, 0, on_listed, client);
}

static bool is_in_use(const struct session_shared *sessions, int64_t account)
{
    const struct live_game *live;
    TAILQ_FOREACH (live, &sessions->live->games, in_games) {
        if (live->account == account ||
            (live->party != NULL && seating_of(live, account) != SEATING_NONE))
            return true;
    }
    return table_get(&sessions->players, &account, sizeof account) != NULL;
}

/* Answers with an error unless the account's saves may change: a game in memory would undo that. */
static bool may_change(struct control_client *client, enum store_status status,
                       const struct account *account)
{
    if (control_account_failed(client, status))
        return false;
    if (!is_in_use(client->shared->sessions, account->id))
        return true;
    control_client_fail(client, "%s is logged in, or still being saved; kick them, and try again",
                        account->name);
    return false;
}

static void on_set_aside(void *context, enum store_status status)
{
    struct control_client *client = context;
    const struct control_request *request = &client->request;
    if (status == STORE_NOT_FOUND)
        control_client_fail(client, "%s has no game in a world with the id \"%s\"", request->target,
                            request->text);
    else if (!control_client_store_failed(client, status))
        control_client_answer_message(client, "The game of %s in %s is set aside.", request->target,
                                      request->text);
}

static void set_aside_for(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (may_change(client, status, account))
        set_aside_game(client->shared->store, account->id, client->request.text, on_set_aside,
                       client);
}

void control_setaside(struct control_client *client)
{
    accounts_find(client->shared->store, client->request.target, set_aside_for, client);
}

static void on_restored(void *context, enum store_status status)
{
    struct control_client *client = context;
    const struct control_request *request = &client->request;
    if (status == STORE_NOT_FOUND)
        control_client_fail(client, "%s has no save \"%s\" set aside; \"saves\" lists the ids",
                            request->target, request->text);
    else if (!control_client_store_failed(client, status))
        control_client_answer_message(
            client, "Save %s of %s is restored. Any other game in that world is set aside.",
            request->text, request->target);
}

static void restore_for(void *context, enum store_status status, const struct account *account)
{
    enum { DECIMAL = 10 };
    struct control_client *client = context;
    char *end;
    int64_t id = strtoll(client->request.text, &end, DECIMAL);
    if (may_change(client, status, account))
        set_aside_restore(client->shared->store, account->id, *end == '\0' ? id : 0, on_restored,
                          client);
}

void control_restoresave(struct control_client *client)
{
    accounts_find(client->shared->store, client->request.target, restore_for, client);
}
