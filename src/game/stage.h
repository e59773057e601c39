/*
 * A stage is a level as it stands in one game: how it differs from the shared level, what lies and
 * lives there, and what is remembered of it. The heroes of a game share that memory. This module
 * only stores these things, and knows no rules.
 *
 * Looking is safe at any point; whatever is changed must lie inside the level. A pointer to a
 * change or a floor item is stale once another is added or removed; one to a monster lasts until
 * stage_sweep.
 */
#pragma once

#include "base/box.h"
#include "game/actor.h"
#include "game/progress.h"
#include "game/seen.h"
#include "world/world.h"

enum {
    STAGE_MAX_MONSTERS = 1000,
    STAGE_MAX_ITEMS = 20000,
    STAGE_MAX_ALLIES = 8,
    CHANGE_FILTER_WORDS = 8,
    SIGHTINGS_KEPT = 8
};

/* A cell that differs from the shared level. */
struct cell_change {
    int32_t cell;                   /* y * width + x, here and below */
    uint8_t cover_turns;            /* how long the cover has left; 0 if there is none */
    bool spotted;                   /* a trap that the player knows of */
    const struct thing *terrain;    /* what is there, under any cover */
    const struct thing *cover;      /* such as fire or smoke, or NULL */
    const struct thing *remembered; /* what was there when the cell was last seen */
};

struct floor_item {
    struct item item;
    int32_t cell;
    bool seen;
    bool gone;    /* it vanished out of sight, and lives on only in the player's memory */
    bool dropped; /* by a hero, on purpose */
};

struct stage {
    const struct level_plan *plan;
    const struct level *level;
    struct level_terrain *palette; /* the level's, or a copy once stage_repaint has changed it */
    const struct thing *floor;     /* what an unspotted trap looks like */
    int depth;
    int extra_heroes; /* for how many beyond the first it has been given monsters and supplies */
    bool lit;
    bool all_seen;
    uint32_t revision;       /* goes up when terrain or items change, so that views are made anew */
    struct stage *above;     /* where the hero first came from, or NULL */
    struct point above_cell; /* where the stairs up come out there */
    struct story_progress progress;

    struct cell_change *changes; /* by cell */
    size_t change_count;
    uint64_t change_filter[CHANGE_FILTER_WORDS]; /* a bit by cell, clear if it has no change */
    int cover_count;
    struct seen seen;

    /* See stage_note_sighting. Not saved. */
    uint32_t sighting_count;
    struct box sightings[SIGHTINGS_KEPT]; /* the latest, each at its number modulo their count */

    struct floor_item *items; /* by cell, and there from the bottom up */
    size_t item_count;
    struct actor **monsters;
    size_t monster_count;
};

/* With nothing in it yet. It takes over the caller's reference to the level. */
NEVER_NULL struct stage *stage_new(const struct world *world, const struct level_plan *plan,
                                   const struct level *level);
void stage_free(struct stage *stage);

static inline bool stage_contains(const struct stage *stage, struct point point)
{
    return point_inside(point, stage->level->size);
}

static inline int32_t stage_cell(const struct stage *stage, struct point point)
{
    return point.y * stage->level->size.width + point.x;
}

static inline struct point stage_point(const struct stage *stage, int32_t cell)
{
    return (struct point){cell % stage->level->size.width, cell / stage->level->size.width};
}

/* The index of the first change at or after that cell. */
size_t stage_first_change(const struct stage *stage, int32_t cell);

/* NULL if the cell is as the level has it. */
static inline const struct cell_change *stage_find_change(const struct stage *stage, int32_t cell)
{
    uint32_t bit = (uint32_t)cell;
    if ((stage->change_filter[bit / 64 % CHANGE_FILTER_WORDS] >> bit % 64 & 1) == 0)
        return NULL;
    size_t index = stage_first_change(stage, cell);
    bool found = index < stage->change_count && stage->changes[index].cell == cell;
    return found ? &stage->changes[index] : NULL;
}

static inline const struct thing *stage_changed_terrain(const struct cell_change *change)
{
    return change->cover != NULL ? change->cover : change->terrain;
}

/* What a cell without a change holds. */
static inline const struct thing *stage_original_terrain(const struct stage *stage, int32_t cell)
{
    return stage->palette[stage->level->cells[cell]].thing;
}

/* What is really there. */
static inline const struct thing *stage_cell_terrain(const struct stage *stage, int32_t cell)
{
    const struct cell_change *change = stage_find_change(stage, cell);
    return change != NULL ? stage_changed_terrain(change) : stage_original_terrain(stage, cell);
}

/* The same for any point. */
static inline const struct thing *stage_terrain(const struct stage *stage, struct point point)
{
    return stage_contains(stage, point) ? stage_cell_terrain(stage, stage_cell(stage, point))
                                        : stage->level->palette[0].thing;
}

/* The same, but what lies under any cover. */
static inline const struct thing *stage_ground(const struct stage *stage, struct point point)
{
    const struct cell_change *change =
        stage_contains(stage, point) ? stage_find_change(stage, stage_cell(stage, point)) : NULL;
    return change != NULL ? change->terrain : stage_terrain(stage, point);
}

/* A trap that has not been spotted looks like floor. */
static inline const struct thing *stage_apparent(const struct stage *stage,
                                                 const struct thing *terrain)
{
    return terrain->terrain.like == TERRAIN_TRAP ? stage->floor : terrain;
}

/* What a cell that was seen looked like then. */
static inline const struct thing *stage_remembered_terrain(const struct stage *stage, int32_t cell)
{
    const struct cell_change *change = stage_find_change(stage, cell);
    return change != NULL ? change->remembered
                          : stage_apparent(stage, stage_original_terrain(stage, cell));
}

/* The same for any point; NULL if it was never seen. */
static inline const struct thing *stage_known_terrain(const struct stage *stage, struct point point)
{
    if (!stage_contains(stage, point) || !(stage->all_seen || seen_has(&stage->seen, point)))
        return NULL;
    return stage_remembered_terrain(stage, stage_cell(stage, point));
}

/* The cell's change, new if it had none, for the caller to alter. */
NEVER_NULL struct cell_change *stage_change(struct stage *stage, struct point point);
void stage_set_terrain(struct stage *stage, struct point point, const struct thing *terrain);

/* Lays a cover on a changed cell for some turns, in place of any other. NULL takes it off. */
void stage_set_cover(struct stage *stage, struct cell_change *change, const struct thing *cover,
                     int turns);

/* Gives many cells a change in one pass, where stage_change would shift the list for each. Sorts
 * `cells`. */
void stage_reserve_changes(struct stage *stage, int32_t *cells, size_t count);

/* Frees the changes of cells that are once more as the level has them. */
void stage_drop_empty_changes(struct stage *stage);

/*
 * Gives another terrain to all cells of one palette entry that have no change, at a cost that does
 * not depend on their number. The price is that the player's memory of them changes too.
 */
void stage_repaint(struct stage *stage, int entry, const struct thing *terrain);

static inline bool stage_is_repainted(const struct stage *stage)
{
    return stage->palette != stage->level->palette;
}

/* Brings memory up to date with the cells from `first` to `last` for which `is_seen` holds. */
void stage_remember(struct stage *stage, int32_t first, int32_t last,
                    bool (*is_seen)(const void *context, struct point point), const void *context);
void stage_remember_all(struct stage *stage);

/*
 * Says that the cells of a box may now look different to a player: they are lit or remembered in
 * another way. Whatever changes either must call this, since a frame draws only such cells anew.
 */
void stage_note_sighting(struct stage *stage, struct box box);

/* A box around all sightings since `sighting_count` was `count`. */
struct box stage_sighted_since(const struct stage *stage, uint32_t count);

static inline struct box stage_box(const struct stage *stage)
{
    return (struct box){.size = stage->level->size};
}

/* The index of the first floor item at or after that cell. */
size_t stage_first_item(const struct stage *stage, int32_t cell);

/* The item at `index` in a cell's stack, counting from the bottom; NULL past the top. */
const struct floor_item *stage_item_at(const struct stage *stage, struct point point, int index);
const struct floor_item *stage_find_item(const struct stage *stage, struct point point,
                                         uint32_t id);

/* Puts it on top of the stack. */
NEVER_NULL struct floor_item *stage_add_item(struct stage *stage, struct point point,
                                             struct item item);
struct item stage_remove_item(struct stage *stage, const struct floor_item *item);

/* NULL if no living monster is there. */
struct actor *stage_monster_at(const struct stage *stage, struct point point);
NEVER_NULL struct actor *stage_add_monster(struct stage *stage, struct actor monster);

/* The living monsters of a level that are on the heroes' side. */
struct allies {
    struct actor *all[STAGE_MAX_ALLIES];
    int count;
};

struct allies stage_allies(const struct stage *stage);

/* Frees the monsters that have died. */
void stage_sweep(struct stage *stage);
