/* How far a game has come in one story. A zeroed struct is at the start; its holder frees `spent`.
 */
#pragma once

#include "world/story.h"

struct story_progress {
    int state;
    uint8_t *spent; /* a bit by number for each `once` rule that has run; NULL while none has */
};

static inline bool progress_is_spent(const struct story_progress *progress, int rule)
{
    return progress->spent != NULL &&
           (progress->spent[rule / CHAR_BIT] >> rule % CHAR_BIT & 1) != 0;
}

static inline void progress_spend(struct story_progress *progress, const struct story *story,
                                  int rule)
{
    if (progress->spent == NULL)
        progress->spent = xcalloc((size_t)story->rule_count / CHAR_BIT + 1, 1);
    progress->spent[rule / CHAR_BIT] |= (uint8_t)(1U << rule % CHAR_BIT);
}
