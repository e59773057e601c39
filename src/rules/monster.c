#include "rules/monster.h"

#include "game/route.h"
#include "rules/effect.h"
#include "rules/script.h"
#include "rules/spread.h"

static bool can_enter(const struct game *game, const struct actor *monster, struct point to)
{
    const struct thing *terrain = stage_terrain(game->stage, to);
    bool heedless = monster->effects[EFFECT_CONFUSION] > 0 && !monster->kind->monster.aquatic;
    return monster->effects[EFFECT_SNARE] == 0 && (heedless || actor_can_stand(monster, terrain)) &&
           game_is_free(game, game->stage, to);
}

bool monster_step(struct hero *hero, struct actor *monster, enum direction direction)
{
    struct point to = point_step(monster->position, direction);
    if (!can_enter(hero->game, monster, to))
        return false;
    monster->mind.route_length = 0;
    monster->mind.heading = (uint8_t)direction;
    enum verdict verdict = script_raise_step(hero, STORY_ON_MONSTER_ENTER, monster->position, to);
    if (verdict >= VERDICT_BLOCKED ||
        (verdict == VERDICT_RAN && (monster->dead || !can_enter(hero->game, monster, to))))
        return true;
    /* A story may have sent the monster elsewhere. */
    if (point_distance(monster->position, to) > 1)
        return true;
    if (monster->kind->monster.trail.thing != NULL)
        spread_spill(hero->game, monster->kind->monster.trail.thing, monster->position, 0);
    monster->position = to;
    /* Monsters know the traps of their own level, while they have their wits. */
    if (monster->effects[EFFECT_CONFUSION] > 0 || monster->effects[EFFECT_FEAR] > 0)
        effect_tread(hero, monster);
    return true;
}

bool monster_approach(struct hero *hero, struct actor *monster, struct point goal)
{
    struct mind *mind = &monster->mind;
    if (!point_equal(mind->goal, goal) || mind->route_length == 0 ||
        !can_enter(hero->game, monster, route_next_cell(monster))) {
        mind->goal = goal;
        if (!route_plan(hero->game, monster))
            return false;
    }
    struct point next = route_next_cell(monster);
    int length = mind->route_length;
    mind->heading = (uint8_t)(mind->route % DIRECTION_COUNT);
    if (!monster_step(hero, monster, (enum direction)mind->heading)) {
        mind->route_length = 0;
        return false;
    }
    if (point_equal(monster->position, next)) {
        mind->route >>= ROUTE_STEP_BITS;
        mind->route_length = (uint8_t)(length - 1);
    }
    return true;
}

static int distance_squared(struct point a, struct point b)
{
    struct point span = point_subtract(a, b);
    return span.x * span.x + span.y * span.y;
}

bool monster_retreat(struct hero *hero, struct actor *monster)
{
    struct point threat = hero->actor.position;
    int furthest = distance_squared(monster->position, threat);
    int best = -1;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        struct point to = point_step(monster->position, (enum direction)way);
        if (distance_squared(to, threat) > furthest && can_enter(hero->game, monster, to)) {
            furthest = distance_squared(to, threat);
            best = way;
        }
    }
    return best >= 0 && monster_step(hero, monster, (enum direction)best);
}
