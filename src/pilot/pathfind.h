/*
 * The cheapest way from the hero to a goal, over what the player knows. A search looks at a bounded
 * number of cells: enough for the whole of a level of 180x180, and for a way across any open one.
 *
 * Call pathfind_begin, mark any cells, then pathfind_search once.
 */
#pragma once

#include "game/knowledge.h"
#include "pilot/bloom.h"

/* Working memory for searches. It keeps nothing between them, so one serves a whole thread. */
struct pathfinder;

struct pathfinder *pathfinder_new(void);
void pathfinder_free(struct pathfinder *scratch);

enum { PILOT_ROUTE_STEPS = 48 };

/* The first steps of a way. A longer way is planned again when they run out. */
struct pilot_route {
    struct point goal;
    uint8_t directions[PILOT_ROUTE_STEPS];
    uint8_t length, taken;
};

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

enum pathfind_mark {
    PATHFIND_GOAL, /* whatever its footing */
    PATHFIND_AVOID,
    PATHFIND_BLOCKED
};

struct pathfind_query {
    /* Optional, and besides the marked goals. It is asked about solid and unknown cells too. */
    bool (*is_goal)(const struct hero *hero, struct point point, enum footing footing);
    const struct bloom *gates_seen; /* optional: makes goals of those out of sight that it lacks */
    const struct point *towards;    /* optional: where the only goal lies */
    int most_steps;                 /* roughly; 0 for any number */
    bool through_unknown;           /* takes cells never seen to be open */
};

struct pathfind_result {
    bool found;
    bool gave_up;                /* not all that can be reached was searched */
    const struct thing *barrier; /* the nearest barred terrain that was met, or NULL */
    const struct thing *blocker; /* a peaceful monster that stands in the only way, or NULL */
};

enum footing pathfind_footing(const struct hero *hero, struct point point);

/* Whether the terrain that is remembered there is of that kind. */
bool pathfind_is_like(const struct hero *hero, struct point point, enum terrain_kind kind);

/* Whether a gate is remembered there that is neither in sight nor in the set. */
bool pathfind_is_unchecked_gate(const struct hero *hero, const struct bloom *seen,
                                struct point point);

/* The enemies and allies in sight start out avoided, and peaceful monsters blocked. */
void pathfind_begin(struct pathfinder *scratch, const struct hero *hero);
void pathfind_mark(struct pathfinder *scratch, struct point point, enum pathfind_mark mark);

/* The hero's own cell is never a goal. `route` is left empty unless one is found. */
struct pathfind_result pathfind_search(struct pathfinder *scratch, struct pathfind_query query,
                                       struct pilot_route *route);

/* After a pathfind_search that found nothing: whether it came to that cell. */
bool pathfind_came_to(struct pathfinder *scratch, struct point point);
