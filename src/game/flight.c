#include "game/flight.h"

#include "game/line.h"
#include "game/sight.h"

enum { RANGE_BASE = 4, STRENGTH_PER_STEP = 3 };

int flight_range(const struct hero *hero)
{
    return min_int(RANGE_BASE + actor_stat(&hero->actor, STAT_STRENGTH) / STRENGTH_PER_STEP,
                   THROW_RANGE_MAX);
}

/* A command may hold any target, and sums with it must not overflow. */
static struct point bounded(struct point target)
{
    return (struct point){clamp_int(target.x, -LEVEL_MAX_SIDE, 2 * LEVEL_MAX_SIDE),
                          clamp_int(target.y, -LEVEL_MAX_SIDE, 2 * LEVEL_MAX_SIDE)};
}

int flight_path(const struct hero *hero, struct point target, bool as_known,
                struct point path[THROW_RANGE_MAX])
{
    const struct stage *stage = hero->game->stage;
    struct point from = hero->actor.position;
    target = bounded(target);
    int range = min_int(flight_range(hero), point_distance(from, target));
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

static bool ends_at(const struct hero *hero, struct point aim, struct point target)
{
    struct point path[THROW_RANGE_MAX];
    int length = flight_path(hero, aim, true, path);
    return length > 0 && point_equal(path[length - 1], target);
}

struct point flight_aim(const struct hero *hero, struct point target)
{
    enum { FAR = 2 * THROW_RANGE_MAX };
    struct point from = hero->actor.position;
    int distance = point_distance(from, target);
    const struct actor *monster = stage_monster_at(hero->game->stage, target);
    if (monster == NULL || !sight_shows_monster(hero, monster) || distance > THROW_RANGE_MAX ||
        ends_at(hero, target, target))
        return target;
    /* Each cell on the rim of a large square gives a line; those through the target are tried. */
    for (int y = -FAR; y <= FAR; y++) {
        for (int x = -FAR; x <= FAR; x += abs(y) == FAR ? 1 : 2 * FAR) {
            struct point aim = point_add(from, (struct point){x, y});
            if (point_equal(line_point(from, aim, distance), target) && ends_at(hero, aim, target))
                return aim;
        }
    }
    return target;
}

bool flight_strikes(const struct thing *kind)
{
    return kind->item.type == ITEM_WEAPON ||
           (kind->item.type == ITEM_MISSILE && kind->effect.radius == 0);
}

/* A potion whose effect is a story's to give is too precious to break. */
bool flight_breaks(const struct thing *kind)
{
    return kind->item.type == ITEM_OIL ||
           (kind->item.type != ITEM_WEAPON &&
            (kind->effect.kind != EFFECT_NONE || kind->item.change != 0));
}

int flight_beam(const struct hero *hero, struct point target, bool as_known,
                struct point path[THROW_RANGE_MAX])
{
    const struct stage *stage = hero->game->stage;
    struct point from = hero->actor.position;
    int length = 0;
    for (target = bounded(target); length < THROW_RANGE_MAX && !point_equal(from, target);
         length++) {
        path[length] = line_point(from, target, length + 1);
        const struct thing *terrain = as_known ? stage_known_terrain(stage, path[length])
                                               : stage_terrain(stage, path[length]);
        if (!stage_contains(stage, path[length]) || (terrain != NULL && terrain->terrain.opaque))
            break;
    }
    return length;
}
