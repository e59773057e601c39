/* One story rule as it runs, and the bound on the work of stories. Private to rules/script*.c. */
#pragma once

#include "game/game.h"
#include "rules/verdict.h"

struct rule_run {
    struct hero *hero;   /* who raised the event */
    struct stage *stage; /* with `cell`, where the event happened */
    struct point cell;
    const struct story *story;
    struct story_progress *progress;
    const struct story_rule *rule;
    int next_action;
    const char *speaker; /* or NULL */
    bool continues;      /* later rules are to see the event too */
    bool to_everyone;    /* its text is for the whole party */
    enum verdict verdict;
};

/* Work is counted, not timed, so that a game replays the same. Looking at one rule is 1. */
enum { SCRIPT_WORK_MAX = 2000000 };

/*
 * Counts work that the rule is about to do. False if this command has had its fill: the work must
 * then be left undone. Format 1 was released with no such bound, and has none.
 */
static inline bool script_run_afford(const struct rule_run *run, long long work)
{
    struct scratch *scratch = &run->hero->game->scratch;
    if (run->story->format == 1)
        return true;
    scratch->story_work += work;
    if (scratch->story_work > SCRIPT_WORK_MAX && scratch->runaway.file == NULL)
        scratch->runaway =
            (struct file_position){.file = run->story->file, .line = run->rule->line};
    return scratch->story_work <= SCRIPT_WORK_MAX;
}
