#include "news/news_report.h"

#include "base/clock.h"

static json_t *event_to_json(const struct news_item *event)
{
    static const char *const kinds[] = {
        [NEWS_MILESTONE] = "milestone", [NEWS_WIN] = "win", [NEWS_DEATH] = "death"};
    json_t *json =
        json_pack("{sI ss ss ss ss si sI}", "time", (json_int_t)event->time, "kind",
                  kinds[event->kind], "name", event->name, "world", event->world, "message",
                  event->text, "depth", event->depth, "turns", (json_int_t)event->turns);
    if (event->score != 0)
        json_object_set_new(json, "id", json_integer(event->score));
    return json;
}

json_t *news_report_json(const struct news *news)
{
    json_t *list = json_array();
    for (size_t i = news->events.count; i-- > 0;)
        if (!news->events.items[i].hidden)
            json_array_append_new(list, event_to_json(&news->events.items[i]));
    return json_pack("{so}", "events", list);
}

void news_report_text(const struct news *news, struct buffer *out)
{
    buffer_printf(out, "%-16s  %-12s %s\n", "TIME", "WORLD", "EVENT");
    for (size_t i = news->events.count; i-- > 0;) {
        const struct news_item *event = &news->events.items[i];
        if (!event->hidden)
            buffer_printf(out, "%-16s  %-12s %s %s\n", clock_format(event->time, "%F %R").text,
                          event->world, event->name, event->text);
    }
}
