/*
 * A set of facts, such as "the key is met", that only grows; and consequences, which are calls that
 * wait for a fact. A consequence is looked at once, when its fact is added, so following them all
 * takes linear time. A zeroed struct is empty; its holder calls fact_set_free.
 */
#pragma once

#include "base/geometry.h"
#include "base/table.h"

struct reach;
struct story_action;
struct story_rule;
struct story_state;
struct thing;

/* The caller gives the fields their meaning. Facts are compared as bytes, so none has padding. */
struct fact {
    intptr_t kind, level, subject, detail;
};

/* A function to call, and its arguments. Each function uses only the fields that it needs. */
struct consequence {
    void (*run)(struct reach *reach, const struct consequence *consequence);
    int level;
    bool of_world;  /* the state or rule is from the world's story, not the level's */
    int conditions; /* how many of the rule's are met */
    struct point at;
    const struct story_state *state;
    const struct story_rule *rule;
    const struct story_action *action;
    const struct thing *thing;
};

struct consequences {
    struct consequence *all;
    size_t count;
};

struct fact_set {
    struct table entries; /* by fact: whether it is true, and what waits for it */
    struct consequences ready;
    size_t ready_taken;
};

bool fact_set_has(const struct fact_set *facts, struct fact fact);

/* True if the fact is new; the consequences that waited for it are then ready. */
bool fact_set_add(struct fact_set *facts, struct fact fact);

/* Makes the consequence ready as soon as the set has the fact, which may be now. */
void fact_set_await(struct fact_set *facts, struct fact fact, struct consequence consequence);

/* Takes the oldest ready consequence, for the caller to run. False if there is none. */
bool fact_set_next_ready(struct fact_set *facts, struct consequence *consequence);

void fact_set_free(struct fact_set *facts);
