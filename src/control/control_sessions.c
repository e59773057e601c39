/* The commands about who is connected. */
#include "control/control_commands.h"

#include "base/text.h"
#include "session/session_close.h"
#include "session/sessions.h"
#include "world/world.h"

#include <stdlib.h>

struct session_row {
    uint64_t id;
    struct address address;
    enum transport transport;
    int idle_seconds;
    const char *activity;
    const char *name;
    const char *world, *level; /* NULL outside a game */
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
}

static json_t *row_to_json(const void *item)
{
    const struct session_row *row = item;
    char address[ADDRESS_TEXT_SIZE];
    return json_pack("{sI ss ss ss si ss ss? ss?}", "session", (json_int_t)row->id, "name",
                     row->name, "transport", transport_name(row->transport), "address",
                     address_host_to_text(&row->address, address), "idle_seconds",
                     row->idle_seconds, "doing", row->activity, "world", row->world, "level",
                     row->level);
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

void control_kick(struct control_client *client)
{
    const struct control_request *request = &client->request;
    char *farewell = *request->text != '\0'
                         ? xasprintf("The operator has disconnected you (%s).", request->text)
                         : xstrdup("The operator has disconnected you.");
    struct session *numbered = find_by_number(client->shared->sessions, request->target);
    size_t count = 1;
    if (numbered != NULL)
        session_close(numbered, "kicked", farewell);
    else
        count =
            sessions_close_matching(client->shared->sessions, request->target, "kicked", farewell);
    free(farewell);
    if (count == 0)
        control_client_fail(client, "no session has the number, name or address \"%s\"",
                            request->target);
    else
        control_client_answer_message(client, "Sessions closed: %zu.", count);
}

void control_wall(struct control_client *client)
{
    if (*client->request.text == '\0')
        control_client_fail(client, "there is no text to show");
    else
        control_client_answer_message(
            client, "Sessions told: %zu.",
            sessions_announce(client->shared->sessions, client->request.text));
}
