#include "handover/handover.h"

#include "base/json_map.h"
#include "handover/handover_games.h"
#include "handover/handover_relays.h"
#include "handover/handover_sessions.h"
#include "session/social/publisher.h"

#include <stdlib.h>

static const struct json_map server_members[] = {
    JSON_MAP("draining", NUMBER, struct session_shared, draining),
    JSON_MAP("stop_due", NUMBER, struct session_shared, stop.due),
    JSON_MAP("stop_told", NUMBER, struct session_shared, stop.told),
    JSON_MAP("stop_reason", STRING, struct session_shared, stop_reason),
    JSON_MAP("last_session", NUMBER, struct session_shared, last_id),
    JSON_MAP("lobby_lines", NUMBER, struct session_shared, lobby_lines.empty_at),
    {0},
};

static json_t *write_server(struct handover *handover)
{
    return json_map_write(server_members, handover->sessions);
}

static void read_server(struct handover *handover, const json_t *part)
{
    json_map_read(server_members, part, handover->sessions);
}

static json_t *write_limits(struct handover *handover)
{
    return admission_write(handover->sessions->admission);
}

static void read_limits(struct handover *handover, const json_t *part)
{
    admission_read(handover->sessions->admission, part);
}

static const struct json_map news_members[] = {
    JSON_MAP("kind", NUMBER, struct news_item, kind),
    JSON_MAP("time", NUMBER, struct news_item, time),
    JSON_MAP("name", TEXT, struct news_item, name),
    JSON_MAP("text", STRING, struct news_item, text),
    JSON_MAP("world", STRING, struct news_item, world),
    JSON_MAP("depth", NUMBER, struct news_item, depth),
    JSON_MAP("turns", NUMBER, struct news_item, turns),
    JSON_MAP("game", NUMBER, struct news_item, game),
    JSON_MAP("score", NUMBER, struct news_item, score),
    {0},
};

static json_t *write_news(struct handover *handover)
{
    const struct news *news = &handover->sessions->publisher.news;
    json_t *items = json_array();
    for (size_t i = 0; i < news->events.count; i++)
        json_array_append_new(items, json_map_write(news_members, &news->events.items[i]));
    for (size_t i = 0; i < news->talk.count; i++)
        json_array_append_new(items, json_map_write(news_members, &news->talk.items[i]));
    return items;
}

static void read_news(struct handover *handover, const json_t *part)
{
    for (size_t i = 0; i < json_array_size(part); i++) {
        struct news_item item = {0};
        json_map_read(news_members, json_array_get(part, i), &item);
        if (!handover_games_awaits(handover, item.game))
            item.game = 0;
        if (item.text != NULL)
            news_add(&handover->sessions->publisher.news, item);
        free((char *)item.text);
        free((char *)item.world);
    }
    publisher_review(handover->sessions);
}

/* They are read in this order. */
static const struct {
    const char *name;
    json_t *(*write)(struct handover *handover);
    void (*read)(struct handover *handover, const json_t *part);
} parts[] = {
    {"server", write_server, read_server},
    {"limits", write_limits, read_limits},
    {"relays", handover_relays_write, handover_relays_read},
    {"games", handover_games_write, handover_games_read},
    {"sessions", handover_sessions_write, handover_sessions_read},
    {"news", write_news, read_news},
};

void handover_init(struct handover *handover, struct session_shared *sessions)
{
    *handover = (struct handover){.sessions = sessions};
    TAILQ_INIT(&handover->unopened);
    TAILQ_INIT(&handover->wanted);
}

void handover_free(struct handover *handover)
{
    handover_games_free(handover);
    free(handover->relays);
}

void handover_write(struct handover *handover, json_t *document)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        json_object_set_new(document, parts[i].name, parts[i].write(handover));
}

void handover_read(struct handover *handover, const json_t *document)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        parts[i].read(handover, json_object_get(document, parts[i].name));
}
