/* The commands about who is connected. */
#include "control/control_commands.h"

#include "base/text.h"
#include "session/session_close.h"
#include "session/sessions.h"
#include "world/world.h"

#include <stdlib.h>
#include <string.h>

struct session_row {
    uint64_t id;
    struct address address;
    enum transport transport;
    int idle_seconds;
    const char *activity;
    const char *name;
    const char *world, *level; /* NULL outside a game */
    const char *watching;      /* the name of the player, or NULL */
};

static void add_row(struct long_list *rows, const struct session *session)
{
    struct session_row *row = long_list_add(rows, sizeof *row);
    *row = (struct session_row){.id = session->id,
                                .address = session->address,
                                .transport = session->transport,
                                .idle_seconds = session_idle_seconds(session),
                                .activity = session_activity(session),
                                .name = long_list_copy_text(rows, session->name)};
    const struct live_game *live = session->playing != NULL ? session->playing : session->watching;
    if (live != NULL) {
        row->world = long_list_copy_text(rows, live->game->world->id);
        row->level = long_list_copy_text(rows, game_level_name(live->game));
    }
    if (session->watching != NULL)
        row->watching = long_list_copy_text(rows, session->watching->player->name);
}

static json_t *row_to_json(const void *item)
{
    const struct session_row *row = item;
    char address[ADDRESS_TEXT_SIZE];
    return json_pack("{sI ss ss ss si ss ss? ss? ss?}", "session", (json_int_t)row->id, "name",
                     row->name, "transport", transport_name(row->transport), "address",
                     address_host_to_text(&row->address, address), "idle_seconds",
                     row->idle_seconds, "doing", row->activity, "world", row->world, "level",
                     row->level, "watching", row->watching);
}

void control_who(struct control_client *client)
{
    const struct session *session;
    TAILQ_FOREACH (session, &client->shared->sessions->open, in_open)
        add_row(&client->rows, session);
    control_client_answer_rows(client, row_to_json);
}

static struct session *find_by_number(const struct session_shared *sessions, const char *target)
{
    long long id = 0;
    if (!text_to_number(target, 1, INT64_MAX, &id))
        return NULL;
    struct session *session;
    TAILQ_FOREACH (session, &sessions->open, in_open)
        if (session->id == (uint64_t)id)
            return session;
    return NULL;
}

static bool is_name_in_use(const struct session_shared *sessions, const char *name,
                           const struct session *besides)
{
    const struct session *session;
    TAILQ_FOREACH (session, &sessions->open, in_open)
        if (session != besides && text_equal_nocase(session->name, name))
            return true;
    return false;
}

/* What follows `prefix` in `target`, or NULL if the target does not start with it. */
static const char *after_prefix(const char *target, const char *prefix)
{
    return strncmp(target, prefix, strlen(prefix)) == 0 ? target + strlen(prefix) : NULL;
}

/* A name may be all digits, so "session:" or "name:" before a target says which is meant. */
bool control_find_target(struct control_client *client, struct control_target *found)
{
    const struct session_shared *sessions = client->shared->sessions;
    const char *target = client->request.target;
    const char *number = after_prefix(target, "session:");
    const char *name = after_prefix(target, "name:");
    /* Session numbers are never shown with a zero in front, so "01" can only be a name. */
    struct session *numbered =
        *target == '0' ? NULL : find_by_number(sessions, number != NULL ? number : target);
    if (find_by_number(sessions, target) != NULL &&
        is_name_in_use(sessions, target, find_by_number(sessions, target))) {
        control_client_fail(client,
                            "\"%s\" is both a session and a name; say session:%s or name:%s",
                            target, target, target);
        return false;
    }
    *found = (struct control_target){numbered, name != NULL ? name : target};
    if (numbered != NULL)
        found->name = numbered->name;
    return true;
}

void control_kick(struct control_client *client)
{
    const struct control_request *request = &client->request;
    struct control_target target;
    if (!control_find_target(client, &target))
        return;

    char *farewell = *request->text != '\0'
                         ? xasprintf("The operator has disconnected you (%s).", request->text)
                         : xstrdup("The operator has disconnected you.");
    size_t count = 1;
    if (target.session != NULL)
        session_close(target.session, "kicked", farewell);
    else
        count = sessions_close_matching(client->shared->sessions, target.name, "kicked", farewell);
    free(farewell);
    if (count == 0)
        control_client_fail(client, "no session has the number, name or address \"%s\"",
                            request->target);
    else
        control_client_answer_message(client, "Sessions closed: %zu.", count);
}

void control_wall(struct control_client *client)
{
    if (*client->request.text == '\0') {
        control_client_fail(client, "there is no text to show");
        return;
    }
    char *line = xasprintf("Operator: %s", client->request.text);
    size_t told = sessions_announce(client->shared->sessions, line);
    free(line);
    control_client_answer_message(client, "Sessions told: %zu.", told);
}
