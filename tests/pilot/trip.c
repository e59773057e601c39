#include "pilot/trip.h"

#include "generate/level_cache.h"
#include "rules/rules.h"
#include "support/worlds.h"

enum { STOPS_MAX = 1000 };

struct trip trip_begin(const char *map, const char *ini, const char *story)
{
    struct trip trip = {.world = worlds_from_map(map, ini, story),
                        .cache = level_cache_new(),
                        .scratch = pathfinder_new()};
    trip.hero = rules_start(trip.world, trip.cache, &(struct seed){{0}}, RULES_VERSION)->heroes[0];
    return trip;
}

void trip_end(struct trip *trip)
{
    game_free(trip->hero->game);
    level_cache_free(trip->cache);
    world_release(trip->world);
    pathfinder_free(trip->scratch);
}

int trip_order(struct trip *trip, struct pilot_order order)
{
    struct command command;
    int count = 0;

    pilot_start(&trip->pilot, order);
    for (; pilot_next(&trip->pilot, trip->hero, trip->scratch, &command, &trip->reason); count++)
        rules_apply(trip->hero, command);
    ck_assert(!pilot_is_active(&trip->pilot));
    return count;
}

int trip_task(struct trip *trip, enum pilot_task task)
{
    return trip_order(trip, (struct pilot_order){.task = task});
}

int trip_run(struct trip *trip, enum direction direction)
{
    return trip_order(trip, (struct pilot_order){.task = PILOT_RUN, .direction = direction});
}

int trip_travel(struct trip *trip, int x, int y)
{
    return trip_order(trip, (struct pilot_order){.task = PILOT_TRAVEL, .goal = {x, y}});
}

void trip_explore_all(struct trip *trip)
{
    for (int stops = 0; trip_task(trip, PILOT_EXPLORE) > 0; stops++)
        REQUIRE(stops < STOPS_MAX, "exploring has no end: \"%s\"", trip->reason.text);
}

bool trip_has(const struct trip *trip, const char *item_id)
{

    for (int i = 0; i < trip->hero->actor.item_count; i++)
        if (strcmp(trip->hero->actor.items[i].kind->id, item_id) == 0)
            return true;
    return false;
}
