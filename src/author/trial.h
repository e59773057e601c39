/*
 * How an author wants a game to begin: on any level, with properties set and items in hand. A trial
 * points into one world. Start with {.world = ...}, and end with trial_free.
 */
#pragma once

#include "game/game.h"

struct trial_property {
    int property, value;
};

struct trial {
    const struct world *world;
    const struct level_plan *level; /* NULL for the world's first, with its intro */
    struct seed seed;
    struct story_trace trace;
    struct trial_property *properties;
    size_t property_count;
    const struct thing **items;
    size_t item_count;
};

/* The seed of every trial that names none, so that what an author sees can be seen again. */
#define TRIAL_SEED "1"

void trial_free(struct trial *trial);

/* These report at `place` whatever name the world lacks. A `value` of NULL means "set". */
bool trial_find_property(const struct world *world, const char *name, const char *value,
                         struct trial_property *found, struct file_position place,
                         struct diagnostics *diagnostics);
void trial_set(struct trial *trial, const char *name, const char *value, struct file_position place,
               struct diagnostics *diagnostics);
void trial_give(struct trial *trial, const char *item, struct file_position place,
                struct diagnostics *diagnostics);
void trial_choose_level(struct trial *trial, const char *id, struct file_position place,
                        struct diagnostics *diagnostics);

/* A new game, for game_free. */
NEVER_NULL struct game *trial_start(const struct trial *trial, struct level_cache *cache);

/*
 * A game of `world` that goes on from `old`, a game of an earlier version. The level begins anew.
 * The hero keeps cell, pack, experience and allies, and the world's story its state, properties,
 * timers and goal, as far
 * as the new version has their names. NULL if it no longer has the level.
 */
struct game *trial_carry_over(const struct world *world, const struct game *old);
