#include "game/monster.h"

#include "game/action.h"
#include "game/behaviour.h"
#include "game/effect.h"
#include "game/lantern.h"
#include "game/route.h"
#include "game/script.h"
#include "game/sight.h"
#include "game/stage.h"

enum {
    HUNT_PATIENCE = 20,
    AMBUSH_RANGE = 2,
    PACK_CALL_RANGE = 6,
    TRACKING_RANGE = 3,
    STAGGER_CHANCE = 50
};

/* How the hero's light gives the hero away. */
struct exposure {
    int range;  /* at which a monster can notice, if its sight is that long */
    int notice; /* chance in a hundred each turn, awake */
    int wake;   /* and asleep */
};

static struct exposure exposure(const struct game *game)
{
    if (game->hero.effects[EFFECT_SHROUD] > 0)
        return (struct exposure){1, 25, 0};
    if (!sight_hero_is_lit(game))
        return (struct exposure){3, 25, 4};
    if (lantern_is_bright(game))
        return (struct exposure){LEVEL_MAX_SIDE, 100, 35};
    if (game->lantern.capacity == 0 || game->stage->lit)
        return (struct exposure){LEVEL_MAX_SIDE, 100, 15};
    return (struct exposure){6, 60, 12};
}

void monster_alert(const struct game *game, struct actor *monster)
{
    struct mind *mind = &monster->mind;
    if (!point_equal(mind->goal, game->hero.position))
        mind->route_length = 0;
    mind->awareness = AWARENESS_HUNTING;
    mind->goal = game->hero.position;
    mind->patience = HUNT_PATIENCE;
}

void monster_rouse(struct game *game, struct point centre, int radius, const struct thing *kind)
{
    for (size_t i = 0; i < game->stage->monster_count; i++) {
        struct actor *monster = game->stage->monsters[i];
        if (point_distance(monster->position, centre) <= radius &&
            (kind == NULL || monster->kind == kind)) {
            monster_alert(game, monster);
            monster->mind.goal = centre;
            monster->mind.route_length = 0;
        }
    }
}

struct actor *monster_conjure(struct game *game, const struct thing *kind, struct point centre,
                              int distance)
{
    enum direction way = (enum direction)random_below(&game->random, DIRECTION_COUNT);
    struct point point = centre;
    while (distance-- > 0 && action_is_free(game, game->stage, point_step(point, way)))
        point = point_step(point, way);
    if (!action_find_room(game, game->stage, &point, 1))
        return NULL;
    struct actor *monster = action_spawn(game, game->stage, kind, point);
    if (monster != NULL) {
        monster->mind.conjured = true;
        monster_alert(game, monster);
    }
    return monster;
}

static bool has_line_to_hero(const struct game *game, const struct actor *monster, int distance)
{
    if (sight_at(&game->view, monster->position) != SIGHT_BLOCKED)
        return true;
    /* The view ends in a circle at the level's sight, but a monster's own may be longer. */
    return distance * 3 > game->view.radius * 2 &&
           sight_line_is_clear(game->stage, monster->position, game->hero.position);
}

static bool notices_hero(struct game *game, const struct actor *monster, int distance)
{
    const struct monster_traits *traits = &monster->kind->monster;
    if (distance > max_int(traits->sight, 1))
        return false;
    struct exposure exposed = exposure(game);
    bool hunting = monster->mind.awareness == AWARENESS_HUNTING;
    int range = min_int(traits->sight, exposed.range);
    if (!hunting)
        range -= game->perks.stealth;
    else if (game->hero.effects[EFFECT_SHROUD] == 0)
        range += TRACKING_RANGE;
    if (!hunting && traits->weights[BEHAVIOUR_AMBUSH] > 0)
        range = min_int(range, AMBUSH_RANGE);
    if (monster->effects[EFFECT_BLINDNESS] > 0)
        range = 1;
    if (distance > max_int(range, 1) || !has_line_to_hero(game, monster, distance))
        return false;
    bool asleep = monster->mind.awareness == AWARENESS_ASLEEP;
    return hunting || random_chance(&game->random, asleep ? exposed.wake : exposed.notice);
}

/* Returns whether it sees the hero now. */
static bool look_about(struct game *game, struct actor *monster, int distance)
{
    struct mind *mind = &monster->mind;
    if (notices_hero(game, monster, distance)) {
        if (mind->awareness != AWARENESS_HUNTING && monster->kind->monster.weights[BEHAVIOUR_PACK])
            monster_rouse(game, game->hero.position, distance + PACK_CALL_RANGE, monster->kind);
        monster_alert(game, monster);
        return true;
    }
    if (mind->patience > 0)
        mind->patience--;
    if (mind->patience == 0 && mind->awareness == AWARENESS_HUNTING) {
        mind->awareness = AWARENESS_UNAWARE;
        mind->route_length = 0;
    }
    return false;
}

void monster_act(struct game *game, struct actor *monster)
{
    if (monster->effects[EFFECT_STUN] > 0)
        return;
    bool slept = monster->mind.awareness == AWARENESS_ASLEEP;
    struct situation situation = {game, monster,
                                  point_distance(monster->position, game->hero.position), false};
    situation.sees_hero = look_about(game, monster, situation.distance);
    if (slept)
        return;
    if (monster->mind.cooldown > 0)
        monster->mind.cooldown--;
    if (monster->effects[EFFECT_CONFUSION] > 0 && random_chance(&game->random, STAGGER_CHANCE))
        monster_step(game, monster, (enum direction)random_below(&game->random, DIRECTION_COUNT));
    else if (monster->effects[EFFECT_FEAR] > 0)
        monster_retreat(game, monster);
    else
        behaviour_choose(&situation);
}

static bool can_enter(const struct game *game, const struct actor *monster, struct point to)
{
    const struct thing *terrain = stage_terrain(game->stage, to);
    bool heedless = monster->effects[EFFECT_CONFUSION] > 0 && !monster->kind->monster.aquatic;
    return monster->effects[EFFECT_SNARE] == 0 &&
           (heedless || monster_can_stand(monster, terrain)) &&
           action_is_free(game, game->stage, to);
}

bool monster_step(struct game *game, struct actor *monster, enum direction direction)
{
    struct point to = point_step(monster->position, direction);
    if (!can_enter(game, monster, to))
        return false;
    monster->mind.route_length = 0;
    monster->mind.heading = (uint8_t)direction;
    enum verdict verdict = script_raise_step(game, STORY_ON_MONSTER_ENTER, monster->position, to);
    if (verdict >= VERDICT_BLOCKED ||
        (verdict == VERDICT_RAN && (monster->dead || !can_enter(game, monster, to))))
        return true;
    monster->position = to;
    /* Monsters know the traps of their own level, while they have their wits. */
    if (monster->effects[EFFECT_CONFUSION] > 0 || monster->effects[EFFECT_FEAR] > 0)
        effect_tread(game, monster);
    return true;
}

bool monster_approach(struct game *game, struct actor *monster, struct point goal)
{
    struct mind *mind = &monster->mind;
    if (!point_equal(mind->goal, goal) || mind->route_length == 0 ||
        !can_enter(game, monster, route_next_cell(monster))) {
        mind->goal = goal;
        if (!route_plan(game, monster))
            return false;
    }
    struct point next = route_next_cell(monster);
    int length = mind->route_length;
    mind->heading = (uint8_t)(mind->route % DIRECTION_COUNT);
    if (!monster_step(game, monster, (enum direction)mind->heading)) {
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

bool monster_retreat(struct game *game, struct actor *monster)
{
    struct point hero = game->hero.position;
    int furthest = distance_squared(monster->position, hero);
    int best = -1;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        struct point to = point_step(monster->position, (enum direction)way);
        if (distance_squared(to, hero) > furthest && can_enter(game, monster, to)) {
            furthest = distance_squared(to, hero);
            best = way;
        }
    }
    return best >= 0 && monster_step(game, monster, (enum direction)best);
}
