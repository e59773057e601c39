#include "author/trace.h"

#include "load/story_line.h"

#include <string.h>

char *trace_line(const struct world *world, const struct story *story,
                 const struct story_rule *rule, const struct story_event *event)
{
    const struct vocabulary *vocabulary = &world->vocabulary;
    enum story_event_kind kind = event->kind;
    struct buffer line = {0};

    buffer_printf(&line, "%s:%d: %s", strrchr(story->file, '/') + 1, rule->line,
                  story_line_event_word(kind));
    if (event->thing != NULL || kind == STORY_ON_HURT)
        buffer_printf(&line, " %s", event->thing != NULL ? event->thing->id : "hero");
    if (kind == STORY_ON_YES || kind == STORY_ON_NO || kind == STORY_ON_ANSWER)
        buffer_printf(&line, " %s", names_text(&vocabulary->questions, event->question));
    if (kind == STORY_ON_ANSWER)
        buffer_printf(&line, " %s", names_text(&vocabulary->options, event->option));
    if (kind == STORY_ON_TIMER)
        buffer_printf(&line, " %s", names_text(&vocabulary->timers, event->timer));
    return buffer_take(&line);
}
