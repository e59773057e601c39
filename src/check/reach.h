/*
 * Works out what a hero could ever get to, by flooding the levels and running every rule that could
 * run. Nothing is ever taken back (no key spent, no door shut, no step blocked), so the search may
 * find too much, but what it does not find is out of reach. In a generated level, everything is
 * found.
 */
#pragma once

#include "check/fact_set.h"
#include "world/world.h"

/* The kinds of fact. Each comment gives the fact's fields, and then its meaning. */
enum reach_fact {
    REACH_LEVEL,     /* level: the hero can arrive there */
    REACH_MET,       /* level, thing: the hero can get next to it, or hit or hold it */
    REACH_STAIRS,    /* level, terrain kind: a terrain of that kind is met */
    REACH_LANDED,    /* level, marker: the hero can be put on the marker's cells */
    REACH_OPENED,    /* level, thing, marker or none: its cells have been opened */
    REACH_CLEARABLE, /* level, terrain: somewhere a rule makes it passable */
    REACH_STATE,     /* level or none for the world's story, state: the state is entered */
    REACH_TRIGGERED, /* level, rule, whether it is the world's: one of its events can happen */
    REACH_PROPERTY,  /* property, value: a rule can set that value */
    REACH_ASKED,     /* question: a rule can ask it */
    REACH_ALL_ITEMS, /* a generated level is reached, where any item may lie */
    REACH_WON        /* a `win` action, or none for any: it can run */
};

struct reach_level;
struct reach_step;

struct reach {
    const struct world *world;
    struct fact_set facts;
    struct reach_level *levels;
    struct reach_step *steps; /* cells whose neighbours are still to be looked at */
    size_t step_count, step_capacity;
};

/* Call reach_story_start between these two, and reach_free at the end. */
void reach_init(struct reach *reach, const struct world *world);
void reach_explore(struct reach *reach);
void reach_free(struct reach *reach);

static inline struct fact reach_fact(enum reach_fact kind, int level, const void *subject)
{
    return (struct fact){kind, level, (intptr_t)subject, 0};
}

/* Items travel with the hero, so meeting one in any level counts for all. */
static inline struct fact reach_met(int level, const struct thing *thing)
{
    return reach_fact(REACH_MET, thing->kind == THING_ITEM ? WORLD_NO_LEVEL : level, thing);
}

static inline struct fact reach_stairs(int level, enum terrain_kind kind)
{
    return (struct fact){REACH_STAIRS, level, kind, 0};
}

/* True if the hero can get next to that cell of a drawn level. */
bool reach_touches(const struct reach *reach, int level, struct point at);

/* True for a cell that the hero can get next to, but not into. */
bool reach_stops_at(const struct reach *reach, int level, struct point at);

/* Goes on exploring as if a rule had made the cell passable. */
void reach_force(struct reach *reach, int level, struct point at);

/* The rest is for reach_story.c. Except for reach_arrive, the level must have been reached. */

/* The hero enters a level: at the marker, or with NULL at the level's start. */
void reach_arrive(struct reach *reach, int level, const struct thing *marker);

/* The hero can stand on each of the marker's cells. */
void reach_land(struct reach *reach, int level, const struct thing *marker);

/* Adds REACH_MET for the thing, and for whatever it carries, summons or turns into. */
void reach_meet(struct reach *reach, int level, const struct thing *thing);

/* Meets the thing as soon as `first` is met. */
void reach_meet_after(struct reach *reach, int level, const struct thing *thing,
                      const struct thing *first);

/* Makes passable the cells that hold the thing: all of them, or with a marker only its own. */
void reach_open(struct reach *reach, int level, const struct thing *thing,
                const struct thing *marker);

/* Walkable, or as good as: a closed door, or what fire can burn away. */
bool reach_is_passable(const struct thing *terrain);
