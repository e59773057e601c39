/*
 * The cheapest way from the hero to a goal, over what the player knows. A search looks at a bounded
 * number of cells: enough for the whole of a level of 180x180, and for a way across any open one.
 *
 * Call way_begin, mark any cells, then way_find once.
 */
#pragma once

#include "game/knowledge.h"
#include "pilot/pilot.h"

/* What it takes to get into a cell. */
enum footing {
    FOOTING_UNKNOWN,
    FOOTING_SOLID,
    FOOTING_BARRED, /* a gate, a teleporter, a door without its key: no way for now */
    FOOTING_CLEAR,
    FOOTING_DOOR,    /* closed, or locked with its key at hand */
    FOOTING_SPECIAL, /* a spring or the like, which a passing step would use up */
    FOOTING_HAZARD   /* on a route only if there is no other way */
};

enum way_mark {
    WAY_GOAL, /* whatever its footing */
    WAY_AVOID,
    WAY_BLOCKED
};

struct way_query {
    /* Optional, and besides the marked goals. It is asked about solid and unknown cells too. */
    bool (*is_goal)(const struct game *game, struct point point, enum footing footing);
    const struct set *gates_seen; /* optional: makes goals of those out of sight that it lacks */
    const struct point *towards;  /* optional: where the only goal lies */
    int most_steps;               /* roughly; 0 for any number */
    bool through_unknown;         /* takes cells never seen to be open */
};

struct way_result {
    bool found;
    bool gave_up;                /* not all that can be reached was searched */
    const struct thing *barrier; /* the nearest barred terrain that was met, or NULL */
};

enum footing way_footing(const struct game *game, struct point point);

/* Whether the terrain that is remembered there is of that kind. */
bool way_is_like(const struct game *game, struct point point, enum terrain_kind kind);

/* Whether a gate is remembered there that is neither in sight nor in the set. */
bool way_is_unchecked_gate(const struct game *game, const struct set *seen, struct point point);

/* The enemies in sight start out avoided, and peaceful monsters blocked. */
void way_begin(struct pilot_scratch *scratch, const struct game *game);
void way_mark(struct pilot_scratch *scratch, struct point point, enum way_mark mark);

/* The hero's own cell is never a goal. `route` is left empty unless one is found. */
struct way_result way_find(struct pilot_scratch *scratch, struct way_query query,
                           struct pilot_route *route);

/* After a way_find that found nothing: whether it came to that cell. */
bool way_came_to(struct pilot_scratch *scratch, struct point point);
