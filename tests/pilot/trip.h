/* A game on one drawn level with a pilot, for tests. It lasts until trip_end. */
#pragma once

#include "game/knowledge.h"
#include "pilot/pilot.h"
#include "support/test.h"

struct trip {
    const struct world *world;
    struct level_cache *cache;
    struct hero *hero;
    struct pilot pilot;
    struct pathfinder *scratch;
    struct pilot_reason reason;
};

/* The arguments are those of worlds_from_map. */
struct trip trip_begin(const char *map, const char *ini, const char *story);
void trip_end(struct trip *trip);

/* Carries the order out until the pilot stops, and returns the number of commands. */
int trip_order(struct trip *trip, struct pilot_order order);
int trip_task(struct trip *trip, enum pilot_task task);
int trip_run(struct trip *trip, enum direction direction);
int trip_travel(struct trip *trip, int x, int y);

/* Explores again after each stop, until the pilot will not move. */
void trip_explore_all(struct trip *trip);

bool trip_has(const struct trip *trip, const char *item_id);

#define REQUIRE_AT(trip, column, row)                                                              \
    REQUIRE(point_equal((trip).hero->actor.position, (struct point){column, row}),                 \
            "the hero is at %d,%d: \"%s\"", (trip).hero->actor.position.x,                         \
            (trip).hero->actor.position.y, (trip).reason.text)
