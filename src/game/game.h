/*
 * One person's game: a pure function of world, seed and commands. Anyone may read its fields, and
 * only game_apply changes them. Screens and the pilot look at the level through knowledge.h, which
 * tells no more than the player knows.
 *
 * A game holds references to its world and levels, and borrows the cache, which must outlive it.
 */
#pragma once

#include "base/random.h"
#include "game/actor.h"
#include "game/command.h"
#include "game/messages.h"

struct level_cache;
struct stage;
struct world;

/* Turns, kills and experience stop here, so that no sum of them overflows. */
enum { COUNTER_MAX = 100000000 };

enum outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_DIED, OUTCOME_ABANDONED };

/* Story text that waits to be read. While there is one, only its answers and abandoning work. */
struct panel {
    char *text;
    const char *question; /* the name of the yes-or-no question that it asks, or NULL */
    struct point cell;    /* of the event that raised it */
};

struct lantern {
    int capacity; /* 0: this world has no lantern */
    int oil;      /* in turns of low flame */
    enum flame flame;
    int burnt;      /* hundredths of the next unit of oil */
    int dark_turns; /* since the oil ran out */
};

/* Where a player stands in one story. */
struct progress {
    int state;
    int *spent; /* the `once` rules that have run */
    size_t spent_count;
};

/* A kind of potion or scroll that goes by another's guise and colour until it is known. */
struct disguise {
    const struct thing *kind, *looks_like;
    bool known;
};

/* What can be seen from where the hero stands; sight.h reads it. */
struct view {
    struct point centre;
    int radius;
    int light;  /* how far the hero's own light reaches */
    bool whole; /* the level is lit, and all of it is seen */
    bool blind;
    uint8_t *cells;
};

struct game {
    const struct world *world;
    struct level_cache *cache;
    struct seed seed;
    struct random random;

    struct actor hero;
    struct lantern lantern;
    int rank; /* from 1 */
    int experience;
    int mending; /* progress towards the next point of health */
    int kills;
    int turns;
    int deepest;

    struct stage *stage;   /* the level that the hero is on */
    struct stage **stages; /* every level visited, in that order */
    size_t stage_count;
    uint32_t arrivals; /* not saved: it changes with each one, even in the same level */
    struct view view;
    struct perks perks; /* the hero's, as of the view */
    uint32_t last_id;   /* of actors and items */

    struct progress progress; /* in the world's story */
    int *properties;          /* values, numbered as in the world's vocabulary */
    struct disguise *disguises;
    size_t disguise_count;
    struct panel *panels; /* the first is the one to show */
    size_t panel_count;

    enum outcome outcome;
    char *ending; /* "Killed by a cave rat", or the story's words; NULL while playing */
    char *killer; /* the monster's id, or a word such as "poison", "story"; NULL unless dead */

    /* These describe the last command, or the start of the game, and are not saved. */
    uint32_t messages_before; /* messages.total when it began */
    int health_before;        /* the hero's, likewise */
    int searches;             /* for routes, by all monsters */
    struct place runaway;     /* the rule at which a story ran away and was stopped; else no file */
    int story_depth;          /* rules now running, one inside another */
    int story_chain;          /* rules that other rules have set off */
    bool story_ran;

    struct messages messages;
};

NEVER_NULL struct game *game_new(const struct world *world, struct level_cache *cache,
                                 const struct seed *seed);

/* For snapshots: a game with no hero or level yet, fit only to be filled in or freed. */
NEVER_NULL struct game *game_allocate(const struct world *world, struct level_cache *cache);

/* Takes NULL. */
void game_free(struct game *game);

/* Any command is safe in any state, whatever its fields hold. */
enum command_result game_apply(struct game *game, struct command command);

/* NULL if none waits. */
const struct panel *game_panel(const struct game *game);

/* Of the current level. */
const char *game_level_name(const struct game *game);
struct size game_level_size(const struct game *game);
int game_depth(const struct game *game);

int game_score(const struct game *game);

/* The experience at which the hero next rises in rank. */
int game_next_rank_at(const struct game *game);

/* Whether wounds close while time passes here: they need light, and no poison. */
bool game_can_mend(const struct game *game);
