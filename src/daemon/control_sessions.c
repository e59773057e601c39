/* The commands about who is connected. */
#include "daemon/control_commands.h"

#include "base/text.h"
#include "daemon/live_game.h"
#include "daemon/session.h"
#include "world/world.h"

#include <stdlib.h>

enum { TITLE_SIZE = 64 };

struct session_row {
    uint64_t id;
    struct address address;
    enum transport transport;
    int idle_seconds;
    const char *activity;
    char name[ACCOUNT_NAME_MAX + 1];
    char world[TITLE_SIZE]; /* "" outside a game */
    char level[TITLE_SIZE];
};

static void fill_row(struct session_row *row, const struct session *session)
{
    *row = (struct session_row){.id = session->id,
                                .address = session->address,
                                .transport = session->transport,
                                .idle_seconds = session_idle_seconds(session),
                                .activity = session_activity(session)};
    text_copy(row->name, sizeof row->name, session->name);
    const struct live_game *live = session->playing ? session->playing : session->watching;
    if (live) {
        text_copy(row->world, sizeof row->world, live->game->world->id);
        text_copy(row->level, sizeof row->level, game_level_name(live->game));
    }
}

static json_t *string_or_null(const char *text)
{
    return *text != '\0' ? json_string(text) : NULL;
}

static json_t *row_to_json(const void *items, size_t index)
{
    const struct session_row *row = (const struct session_row *)items + index;
    char address[ADDRESS_TEXT_SIZE];
    return json_pack("{sI ss ss ss si ss so? so?}", "session", (json_int_t)row->id, "name",
                     row->name, "transport", transport_name(row->transport), "address",
                     address_host_to_text(&row->address, address), "idle_seconds",
                     row->idle_seconds, "doing", row->activity, "world", string_or_null(row->world),
                     "level", string_or_null(row->level));
}

void control_who(struct control_call *call)
{
    struct session_row *rows = NULL;
    size_t count = 0;
    const struct session *session;
    TAILQ_FOREACH (session, &call->server->sessions, in_server)
        fill_row(APPEND(rows, count), session);
    control_answer_rows(call, (struct control_rows){rows, count, row_to_json});
}

size_t control_close_sessions(struct server *server, const char *target, const char *reason,
                              const char *farewell)
{
    struct network network;
    bool by_network = network_parse(target, &network);
    size_t count = 0;
    for (struct session *next = TAILQ_FIRST(&server->sessions); next;) {
        struct session *session = next;
        next = TAILQ_NEXT(session, in_server);
        if (by_network ? network_contains(&network, &session->address)
                       : text_same_word(target, session->name)) {
            session_close(session, reason, farewell);
            count++;
        }
    }
    return count;
}

static struct session *find_by_number(const struct server *server, const char *target)
{
    long long id = 0;
    if (!text_to_number(target, 1, INT64_MAX, &id))
        return NULL;
    struct session *session;
    TAILQ_FOREACH (session, &server->sessions, in_server)
        if (session->id == (uint64_t)id)
            return session;
    return NULL;
}

void control_kick(struct control_call *call)
{
    const struct control_order *order = &call->order;
    char *farewell = *order->text != '\0'
                         ? xasprintf("The operator has disconnected you (%s).", order->text)
                         : xstrdup("The operator has disconnected you.");
    struct session *numbered = find_by_number(call->server, order->target);
    size_t count = 1;
    if (numbered)
        session_close(numbered, "kicked", farewell);
    else
        count = control_close_sessions(call->server, order->target, "kicked", farewell);
    free(farewell);
    if (count == 0)
        control_fail(call, "no session has the number, name or address \"%s\"", order->target);
    else
        control_answer_message(call, "Sessions closed: %zu.", count);
}

void control_wall(struct control_call *call)
{
    if (*call->order.text == '\0')
        control_fail(call, "there is no text to show");
    else
        control_answer_message(call, "Sessions told: %zu.",
                               server_announce(call->server, call->order.text));
}
