/*
 * The state of one game: its dungeon, its story and its heroes. Anyone may read the fields, and
 * only rules/ and save/ change them. Screens and the pilot look at the level through knowledge.h,
 * which tells no more than the player knows.
 *
 * A game holds references to its world and levels, and borrows the cache, which must outlive it.
 */
#pragma once

#include "base/random.h"
#include "game/hero.h"
#include "game/stage.h"
#include "game/timeline.h"

struct level_cache;
struct rule_run;

/*
 * Goes up with each release in which the same world, seed and commands could give another game.
 * Such a change tests game->rules_version, so that an older journal replays as it was played.
 */
enum { RULES_VERSION = 2 };

/* Turns, kills and experience stop here, so that no sum of them overflows. */
enum { COUNTER_MAX = 100000000 };

/* How far from a crowded cell it is worth looking for room. */
enum { ROOM_RADIUS = 8 };

enum outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_DIED, OUTCOME_ABANDONED };

/* A kind of potion or scroll that goes by another's guise and colour until it is known. */
struct disguise {
    const struct thing *kind, *looks_like;
    bool known;
};

/* A place to arrive: `cell` if not NULL, else `marker` if the level has it, else its start. */
struct destination {
    const struct level_plan *plan;
    const struct thing *marker;
    const struct point *cell;
};

/* What the rules note during one command. It is cleared for the next, and is not saved. */
struct scratch {
    int health_before; /* the hero's, when the command began */
    int searches;      /* for routes, by all monsters */

    bool story_ran;
    bool checkpoint_due;
    bool for_all; /* the event in hand befalls the whole party, as a timer or an arrival does */
    long long story_work; /* see rules/script_run.h */
    int story_depth;      /* story rules now running, one inside another */
    int story_chain;      /* story rules that other rules have set off */
    struct file_position
        runaway; /* the rule at which stories were stopped; else its file is NULL */

    /* The level never changes under a rule: the rule sets this, and script_change_level acts. */
    struct destination departure;
    struct rule_run *suspended; /* story rules that go on after the departure, innermost first */
    size_t suspended_count;
};

/* What a story's `checkpoint` keeps, and what has come of it. rules/checkpoint.h has the rules. */
struct checkpoint {
    struct buffer snapshot; /* empty if there is no checkpoint */
    int retries;
    char *ending, *killer; /* of a death, while the player is asked about a retry; else NULL */
};

/* The monsters that stalk the heroes from a level that they have left. */
struct pursuit {
    int due;            /* the turn on which they arrive; 0 if none are on the way */
    struct point entry; /* where the heroes came into this level */
};

enum { FALLEN_MAX = 3 };

/* What a death in another game has left in this one: see fallen.h. */
struct fallen_lantern {
    int64_t id;
    int level; /* its index in the world */
    struct point at;
    int oil;
    bool is_mark; /* it can be read, and nothing more */
};

struct fallen {
    int met; /* how many the game has been given, spent ones too */
    int count;
    struct fallen_lantern all[FALLEN_MAX];
};

/* For authors' tools: `report`, unless it is NULL, hears of each story rule just before it runs. */
struct story_trace {
    void (*report)(void *context, const struct story *story, const struct story_rule *rule,
                   const struct story_event *event);
    void *context;
};

/* What the heroes of a game have in common. game/party.h reads it. */
struct party {
    bool gathered;      /* the game is a party's, even while it has one hero */
    struct pace clock;  /* of `turns`, and so of the story's `turn` and timers */
    struct pace ground; /* of fire, smoke and the like */
    bool climbing;      /* the hero in seat `climber` has called the others to the stairs */
    int climber;
    bool climbs_down;
};

struct game {
    const struct world *world;
    struct level_cache *cache;
    int rules_version;
    struct seed seed;
    struct random random;
    uint32_t last_id; /* the last one given to an actor or an item */
    int turns;

    struct hero **heroes; /* by seat: at least one, and none is ever taken out */
    size_t hero_count;
    struct party party;

    struct stage *stage;   /* the current level */
    struct stage **stages; /* every level visited, in that order */
    size_t stage_count;
    int deepest;
    /* Goes up on entering a level, even the same one, so that a viewport starts afresh. Not saved.
     */
    uint32_t arrival_count;

    struct story_progress progress; /* in the world's story; each stage has its own too */
    int *properties;                /* values, numbered as in the world's vocabulary */
    int *timers; /* likewise numbered: the turn at whose end each runs out; 0 if it is stopped */
    char *goal;  /* as the story has it, for plot_fill_in; or NULL */
    struct checkpoint checkpoint;
    struct disguise *disguises;
    size_t disguise_count;

    struct pursuit pursuit;
    struct fallen fallen;
    struct timeline timeline;
    enum outcome outcome;
    char *ending; /* "Killed by a cave rat", or the story's words; NULL while playing */
    char *killer; /* the monster's id, or a word such as "poison", "story"; NULL unless dead */

    struct scratch scratch;
    struct story_trace trace; /* not saved */
};

/* A game with no hero or level yet, for rules_start or a snapshot to fill in. */
NEVER_NULL struct game *game_allocate(const struct world *world, struct level_cache *cache);

/* Takes NULL. */
void game_free(struct game *game);

/* Adds a hero as the world defines one, with no items and on no level yet. */
NEVER_NULL struct hero *game_add_hero(struct game *game, uint32_t id);

/* Hands a new stage to the game, which frees it. */
void game_add_stage(struct game *game, struct stage *stage);

/* Notes in the timeline that a unique monster was killed, or a lens or unique item taken. */
void game_note_thing(struct game *game, const struct thing *thing);

/* Only the first ending counts. `killer` is NULL except for a death. */
void game_end(struct game *game, enum outcome outcome, const char *ending, const char *killer);

/* Whether what is under way must stop, because the game is over or the level is being left. */
static inline bool game_is_interrupted(const struct game *game)
{
    return game->outcome != OUTCOME_PLAYING || game->scratch.departure.plan != NULL;
}

/* Whether a hero has died, and the game goes on only to ask about a retry. */
static inline bool game_awaits_retry(const struct game *game)
{
    return game->checkpoint.ending != NULL;
}

/* Makes a door of the current level open or closed. */
void game_swing_door(struct game *game, struct point door, enum terrain_kind to);

/* Whether someone could be put there: the cell is walkable, and nobody stands on it. */
bool game_is_free(const struct game *game, const struct stage *stage, struct point point);

/* Moves *point to the nearest free cell at most `radius` steps away; false if there is none. */
bool game_find_room(const struct game *game, const struct stage *stage, struct point *point,
                    int radius);

/* Of the current level. */
const char *game_level_name(const struct game *game);
struct size game_level_size(const struct game *game);
int game_depth(const struct game *game);

int game_score(const struct game *game);
