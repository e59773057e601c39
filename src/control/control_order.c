/* The commands that keep order in what players see of each other: talk, names and boards. */
#include "control/control_commands.h"

#include "base/text.h"
#include "config/quantity.h"
#include "limits/ban_list.h"
#include "session/sessions.h"
#include "session/social/publisher.h"
#include "store/account/accounts.h"
#include "store/account/moderation.h"
#include "ui/account_name.h"

#include <time.h>

static void answer_muted(struct control_client *client, const char *whom)
{
    struct buffer period = {0};
    duration_print(client->request.seconds, &period);
    control_client_answer_message(client, "Muted %s for %s.", whom,
                                  client->request.seconds > 0 ? buffer_text(&period) : "good");
    buffer_free(&period);
}

static void on_mute_stored(void *context, enum store_status status)
{
    struct control_client *client = context;
    if (status == STORE_OK)
        answer_muted(client, client->request.target);
    else
        control_client_fail(client, "the mute holds only until a restart: %s",
                            store_status_text(status));
}

static void mute_account(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    int64_t now = time(NULL);
    int seconds = client->request.seconds;
    struct ban mute = {BAN_MUTE, account->name, "", now, seconds > 0 ? now + seconds : 0};
    ban_list_add(client->shared->bans, &mute);
    bans_add(client->shared->store, &mute, on_mute_stored, client);
}

/* A guest has no name to mute, so that mute goes with the session. */
void control_mute(struct control_client *client)
{
    struct control_target target;
    if (!control_find_target(client, &target))
        return;
    if (target.session == NULL || target.session->account != 0) {
        accounts_find(client->shared->store, target.name, mute_account, client);
        return;
    }
    int seconds = client->request.seconds;
    target.session->muted_until = seconds > 0 ? time(NULL) + seconds : INT64_MAX;
    answer_muted(client, "that guest's session");
}

static void on_unmuted(void *context, enum store_status status)
{
    struct control_client *client = context;
    struct control_target target;
    if ((status != STORE_NOT_FOUND && control_client_store_failed(client, status)) ||
        !control_find_target(client, &target))
        return;
    bool lifted =
        ban_list_remove(client->shared->bans, BAN_MUTE, target.name) || status == STORE_OK;
    struct session *session;
    TAILQ_FOREACH (session, &client->shared->sessions->open, in_open) {
        if (target.session != NULL ? session == target.session
                                   : text_equal_nocase(session->name, target.name)) {
            lifted |= session->muted_until != 0;
            session->muted_until = 0;
        }
    }
    if (lifted)
        control_client_answer_message(client, "Unmuted %s.", client->request.target);
    else
        control_client_fail(client, "\"%s\" is not muted", client->request.target);
}

void control_unmute(struct control_client *client)
{
    struct control_target target;
    if (control_find_target(client, &target))
        bans_remove(client->shared->store, BAN_MUTE, target.name, on_unmuted, client);
}

static void on_renamed(void *context, enum store_status status)
{
    struct control_client *client = context;
    const char *name = json_string_value(client->result), *new_name = client->request.text;
    if (status == STORE_TAKEN) {
        control_client_fail(client, "there is already an account \"%s\"", new_name);
        return;
    }
    if (control_account_failed(client, status))
        return;
    ban_list_rename(client->shared->bans, name, new_name);
    sessions_rename(client->shared->sessions, name, new_name);
    control_client_answer_message(client, "The account %s is now %s.", name, new_name);
}

/* The folder of recordings has the name as it was registered, whatever case was typed. */
static void rename_account(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    client->result = json_string(account->name);
    moderation_rename(client->shared->store, account->name, client->request.text, on_renamed,
                      client);
}

void control_rename(struct control_client *client)
{
    const char *name = client->request.target, *new_name = client->request.text;
    if (!account_name_is_valid(new_name))
        control_client_fail(client, "the new name cannot be \"%s\". %s", new_name,
                            ACCOUNT_NAME_RULE);
    else if (text_equal_nocase(new_name, session_guest_name))
        control_client_fail(client, "the name \"%s\" is kept for guests", new_name);
    else if (!text_equal_nocase(name, new_name) &&
             ban_list_match_account(client->shared->bans, new_name, time(NULL)) != NULL)
        control_client_fail(client, "the name \"%s\" is banned", new_name);
    else
        accounts_find(client->shared->store, name, rename_account, client);
}

/* 0 if the target is no id. */
static int64_t score_id(const struct control_client *client)
{
    long long id = 0;
    return text_to_number(client->request.target, 1, INT64_MAX, &id) ? id : 0;
}

static void on_score_deleted(void *context, enum store_status status)
{
    struct control_client *client = context;
    if (status == STORE_NOT_FOUND) {
        control_client_fail(client, "no finished game has the id %s", client->request.target);
    } else if (!control_client_store_failed(client, status)) {
        news_remove_score(&client->shared->sessions->publisher.news, score_id(client));
        publisher_note_change(client->shared->sessions);
        control_client_answer_message(client, "The game %s is deleted.", client->request.target);
    }
}

void control_delscore(struct control_client *client)
{
    if (score_id(client) != 0)
        moderation_delete_score(client->shared->store, score_id(client), on_score_deleted, client);
    else
        control_client_fail(client, "cannot read \"%s\"; expected the id of a finished game",
                            client->request.target);
}
