/*
 * A set of facts that only grows, and tasks that wait for them. A task is looked at once, when its
 * fact comes true, so following consequences takes time in proportion to their number. A zeroed
 * struct is empty; its holder calls facts_free.
 */
#pragma once

#include "base/geometry.h"
#include "base/table.h"

struct reach;
struct story_action;
struct story_rule;
struct story_state;
struct thing;

/* The fields mean what the user likes. They are all as wide, since facts are compared as bytes. */
struct fact {
    intptr_t kind, level, subject, detail;
};

/* Each function uses the fields that it needs. */
struct task {
    void (*run)(struct reach *reach, const struct task *task);
    int level;
    bool of_world;  /* the state or rule is from the world's story, not the level's */
    int conditions; /* how many of the rule's are met */
    struct point at;
    const struct story_state *state;
    const struct story_rule *rule;
    const struct story_action *action;
    const struct thing *thing;
};

struct tasks {
    struct task *all;
    size_t count;
};

struct facts {
    struct table entries;
    struct tasks ready;
    size_t ready_taken;
};

bool facts_know(const struct facts *facts, struct fact fact);

/* True if the fact is new; the tasks that waited for it are then ready. */
bool facts_learn(struct facts *facts, struct fact fact);

/* The task is ready as soon as the fact is known, which may be now. */
void facts_await(struct facts *facts, struct fact fact, struct task task);

/* False if no task is ready. */
bool facts_next_task(struct facts *facts, struct task *task);

void facts_free(struct facts *facts);
