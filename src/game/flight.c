#include "game/flight.h"

#include "game/line.h"
#include "game/sight.h"

enum { RANGE_BASE = 4, STRENGTH_PER_STEP = 3 };

int flight_path(const struct hero *hero, struct point target, bool as_known,
                struct point path[THROW_RANGE_MAX])
{
    const struct stage *stage = hero->game->stage;
    struct point from = hero->actor.position;
    target.x = clamp_int(target.x, -LEVEL_MAX_SIDE, 2 * LEVEL_MAX_SIDE);
    target.y = clamp_int(target.y, -LEVEL_MAX_SIDE, 2 * LEVEL_MAX_SIDE);
    int range = RANGE_BASE + actor_stat(&hero->actor, STAT_STRENGTH) / STRENGTH_PER_STEP;
    range = min_int(min_int(range, THROW_RANGE_MAX), point_distance(from, target));
    int length = 0;
    for (int step = 1; step <= range; step++) {
        struct point point = path[step - 1] = line_point(from, target, step);
        const struct thing *terrain =
            as_known ? stage_known_terrain(stage, point) : stage_terrain(stage, point);
        const struct actor *monster = stage_monster_at(stage, point);
        if (terrain == NULL || (terrain->terrain.walkable && stage_contains(stage, point)))
            length = step;
        if ((terrain != NULL && terrain->terrain.opaque) ||
            (monster != NULL && (!as_known || sight_shows_monster(hero, monster))))
            break;
    }
    return length;
}
