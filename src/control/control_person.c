/*
 * The commands that show, and erase, all that the server holds on one person. Each asks the store
 * one thing after another, and gathers its answer in client->result.
 */
#include "control/control_commands.h"

#include "limits/ban_list.h"
#include "live/saver.h"
#include "live/seating.h"
#include "session/sessions.h"
#include "session/social/publisher.h"
#include "store/account/holdings.h"

#include <string.h>
#include <time.h>

static const char *name_of(const struct control_client *client)
{
    return json_string_value(json_object_get(client->result, "name"));
}

static void set_number(struct control_client *client, const char *field, int64_t number)
{
    json_object_set_new(client->result, field, json_integer(number));
}

static void append(struct control_client *client, const char *field, json_t *item)
{
    json_array_append_new(json_object_get(client->result, field), item);
}

static void on_recordings_counted(void *context, struct recording_tally tally)
{
    struct control_client *client = context;
    set_number(client, "recordings", tally.files);
    set_number(client, "recording_bytes", tally.bytes);
    control_client_answer(client, json_incref(client->result));
}

static void on_counted(void *context, enum store_status status, const struct holdings *holdings)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    json_object_set_new(client->result, "password", json_boolean(holdings->has_password));
    set_number(client, "finished_games", holdings->finished_games);
    set_number(client, "set_aside_saves", holdings->set_aside_saves);
    recorder_count(client->shared->sessions->recorder, name_of(client), on_recordings_counted,
                   client);
}

static void on_saves(void *context, enum store_status status, const struct save_entry *saves,
                     size_t count)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    for (size_t i = 0; i < count; i++)
        append(client, "saves", json_sprintf("%s (%s)", saves[i].world, saves[i].summary));
    holdings_count(client->shared->store, client->account, on_counted, client);
}

static void on_keys(void *context, enum store_status status, const struct account_key *keys,
                    size_t count)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    for (size_t i = 0; i < count; i++)
        append(client, "keys", json_string(keys[i].fingerprint));
    saves_list(client->shared->store, client->account, on_saves, client);
}

static void add_sessions(struct control_client *client)
{
    char address[ADDRESS_TEXT_SIZE];
    const struct session *session;
    TAILQ_FOREACH (session, &client->shared->sessions->open, in_open)
        if (session->account == client->account)
            append(client, "sessions",
                   json_sprintf("%ju (%s from %s)", (uintmax_t)session->id,
                                transport_name(session->transport),
                                address_host_to_text(&session->address, address)));
}

static void show(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    client->account = account->id;
    client->result =
        json_pack("{ss sI sI sI so? ss? s[] s[] s[]}", "name", account->name, "id",
                  (json_int_t)account->id, "registered", (json_int_t)account->created, "last_login",
                  (json_int_t)account->last_login, "options", json_string(account->options), "ban",
                  ban_list_match_account(client->shared->bans, account->name, time(NULL)), "keys",
                  "saves", "sessions");
    add_sessions(client);
    accounts_list_keys(client->shared->store, account->id, on_keys, client);
}

void control_user(struct control_client *client)
{
    accounts_find(client->shared->store, client->request.target, show, client);
}

static void on_recordings_deleted(void *context, struct recording_tally tally)
{
    struct control_client *client = context;
    if (tally.error != 0)
        append(client, "not_erased", json_sprintf("some recordings: %s", strerror(tally.error)));
    if (ban_list_match_account(client->shared->bans, name_of(client), time(NULL)) != NULL)
        append(client, "not_erased", json_string("the ban of this name, which unban lifts"));
    append(client, "not_erased", json_string("livelog lines of any earlier name"));
    append(client, "not_erased", json_string("the daemon's log, which has names and addresses"));
    append(client, "not_erased", json_string("backups, and what others have copied or recorded"));

    struct buffer message = {0};
    buffer_printf(&message,
                  "The account %s is deleted. Sessions closed: %" JSON_INTEGER_FORMAT ".\n"
                  "Recordings deleted: %d.\nNot erased:",
                  client->request.target,
                  json_integer_value(json_object_get(client->result, "sessions_closed")),
                  tally.files);
    const json_t *left = json_object_get(client->result, "not_erased");
    for (size_t i = 0; i < json_array_size(left); i++)
        buffer_printf(&message, "\n  %s", json_string_value(json_array_get(left, i)));
    json_object_set_new(client->result, "message", json_string(buffer_text(&message)));
    buffer_free(&message);
    control_client_answer(client, json_incref(client->result));
}

static void on_traces_erased(void *context, enum store_status status, const char *left)
{
    struct control_client *client = context;
    for (const char *end; (end = strchr(left, '\n')) != NULL; left = end + 1)
        append(client, "not_erased", json_stringn(left, (size_t)(end - left)));
    if (status != STORE_OK)
        append(client, "not_erased",
               json_sprintf("xlogfile and livelog: %s", store_status_text(status)));
    recorder_delete(client->shared->sessions->recorder, name_of(client), on_recordings_deleted,
                    client);
}

/* Detaches a deleted account's game, so that closing its session does not say that it is kept. */
static void stop_saving(struct session_shared *sessions, int64_t account)
{
    const struct session *session;
    seating_forget(sessions->live, account);
    TAILQ_FOREACH (session, &sessions->open, in_open)
        if (session->playing != NULL && session->playing->account == account)
            saver_stop(session->playing);
}

/* Whoever registers the name next inherits neither its news nor its mute. */
static void forget_name(const struct control_shared *shared, const char *name)
{
    news_rename(&shared->sessions->publisher.news, name, NULL);
    seating_rename(shared->sessions->live, name, "");
    publisher_note_change(shared->sessions);
    if (ban_list_remove(shared->bans, BAN_MUTE, name))
        bans_remove(shared->store, BAN_MUTE, name, NULL, NULL);
}

static void on_deleted(void *context, enum store_status status)
{
    struct control_client *client = context;
    struct session_shared *sessions = client->shared->sessions;
    if (control_account_failed(client, status))
        return;
    stop_saving(sessions, client->account);
    size_t closed = sessions_close_matching(sessions, name_of(client), "account deleted",
                                            "The operator has deleted your account.");
    forget_name(client->shared, name_of(client));
    set_number(client, "sessions_closed", (int64_t)closed);
    holdings_erase_traces(client->shared->store, client->account, name_of(client), on_traces_erased,
                          client);
}

static void erase(void *context, enum store_status status, const struct account *account)
{
    struct control_client *client = context;
    if (control_account_failed(client, status))
        return;
    client->account = account->id;
    client->result = json_pack("{ss s[]}", "name", account->name, "not_erased");
    accounts_delete(client->shared->store, account->name, on_deleted, client);
}

void control_deluser(struct control_client *client)
{
    accounts_find(client->shared->store, client->request.target, erase, client);
}
