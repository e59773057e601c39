#include "game/timeline.h"

#include "base/memory.h"

#include <stdio.h>

void timeline_add(struct timeline *timeline, struct milestone milestone)
{
    for (size_t i = 0; milestone.thing != NULL && i < timeline->count; i++) {
        if (timeline->milestones[i].thing == milestone.thing)
            return;
    }
    if (timeline->count < TIMELINE_MAX)
        *APPEND(timeline->milestones, timeline->count) = milestone;
}

struct phrase timeline_phrase(const struct milestone *milestone, enum tense tense)
{
    static const char *const kill[] = {[TENSE_PAST] = "slew", [TENSE_PERFECT] = "slain"};
    static const char *const take[] = {[TENSE_PAST] = "took", [TENSE_PERFECT] = "taken"};
    struct phrase phrase;
    if (milestone->kind == MILESTONE_DEPTH)
        snprintf(phrase.text, sizeof phrase.text, "reached depth %d", milestone->depth);
    else
        snprintf(phrase.text, sizeof phrase.text, "%s %.200s",
                 milestone->kind == MILESTONE_KILL ? kill[tense] : take[tense],
                 phrase_the(milestone->thing->name).text);
    return phrase;
}
