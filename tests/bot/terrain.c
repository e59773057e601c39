#include "bot/terrain.h"

#include "bot/pack.h"
#include "game/line.h"

enum {
    STAND_STEPS = 6,
    BOSS_STAND_STEPS = 9,
    NARROW_NEIGHBOURS = 3,
    PATIENCE_COMMANDS = 8,
    HARD_ONE_IN = 10
};

/* What has not been seen is taken to be wall. */
static const struct thing *ground_at(const struct hero *hero, struct point point)
{
    const struct thing *terrain = knowledge_terrain(hero, point);
    return terrain ? terrain : thing_builtin(TERRAIN_WALL);
}

bool terrain_has_fumes_near(const struct hero *hero, struct point point, int distance)
{
    for (int y = -distance; y <= distance; y++)
        for (int x = -distance; x <= distance; x++)
            if (ground_at(hero, point_add(point, (struct point){x, y}))->terrain.fumes)
                return true;
    return false;
}

bool terrain_douses(const struct hero *hero, struct point point)
{
    return ground_at(hero, point)->effect.kind == EFFECT_DOUSE;
}

static void add_to_blaze(struct blaze *blaze, struct point point)
{
    for (int i = 0; i < blaze->count; i++)
        if (point_equal(blaze->cells[i], point))
            return;
    if (blaze->count < BLAZE_CELLS_MAX)
        blaze->cells[blaze->count++] = point;
}

void terrain_foresee_blaze(const struct hero *hero, struct point centre, int radius, bool spreading,
                           struct blaze *blaze)
{
    blaze->count = 0;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            struct point point = point_add(centre, (struct point){x, y});
            const struct terrain *ground = &ground_at(hero, point)->terrain;
            if (ground->like == TERRAIN_FLOOR || ground->flammable || ground->ignites.thing)
                add_to_blaze(blaze, point);
        }
    }
    for (int i = 0; spreading && i < blaze->count * DIRECTION_COUNT; i++) {
        struct point next = point_step(blaze->cells[i / DIRECTION_COUNT], i % DIRECTION_COUNT);
        if (ground_at(hero, next)->terrain.catches == 100)
            add_to_blaze(blaze, next);
    }
}

int terrain_harm_when_lit(const struct hero *hero, struct point point)
{
    enum { TURNS_TO_GET_OUT = 2 };
    const struct terrain *ground = &ground_at(hero, point)->terrain;
    const struct thing *lit = ground->ignites.thing, *left = ground->leaves.thing;

    if (ground->flammable && left && left->terrain.fall > 0)
        return STAT_MAX;
    if (!lit || lit->effect.kind != EFFECT_HARM)
        return 0;
    return lit->effect.power * min_int(lit->terrain.lasts, TURNS_TO_GET_OUT);
}

bool terrain_knock_is_fatal(const struct hero *hero, struct point from, const struct foe *foe,
                            int steps)
{
    struct point at = foe->actor->position, beyond = point_add(at, point_subtract(at, from));

    for (int step = 1; step <= steps && !foe_resists(foe, EFFECT_KNOCK); step++) {
        const struct terrain *ground = &ground_at(hero, line_point(at, beyond, step))->terrain;
        if (!ground->walkable)
            return ground->fall > 0;
    }
    return false;
}

static bool is_vacant(const struct hero *hero, struct point point)
{
    return pathfind_footing(hero, point) == FOOTING_CLEAR && !knowledge_cell(hero, point).monster;
}

static bool does_harm(const struct bot *bot, const struct thing *ground)
{
    enum effect_kind harm = thing_lingering_harm(ground);
    return (harm != EFFECT_NONE && harm != EFFECT_DOUSE && !bot_resists(bot, harm)) ||
           (ground->terrain.like == TERRAIN_FIRE && !bot_resists(bot, EFFECT_BURNING));
}

/* Whether the ground there does harm, or is about to catch from a fire beside it. */
static bool is_unsafe(const struct bot *bot, struct point point)
{
    const struct thing *ground = ground_at(bot->hero, point);
    bool can_hurt = terrain_harm_when_lit(bot->hero, point) > 0 ||
                    (ground->terrain.flammable && !bot_resists(bot, EFFECT_BURNING));

    for (enum direction way = 0; can_hurt && way < DIRECTION_COUNT; way++)
        if (pathfind_is_like(bot->hero, point_step(point, way), TERRAIN_FIRE))
            return true;
    return does_harm(bot, ground);
}

static bool is_clear(const struct hero *hero, struct point point, enum footing footing)
{
    return footing == FOOTING_CLEAR && is_vacant(hero, point);
}

bool terrain_leave_harm(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    int best = -1, least_risk = 0;

    if (!is_unsafe(bot, hero->actor.position) || hero->actor.effects[EFFECT_SNARE] > 0)
        return false;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point to = point_step(hero->actor.position, way);
        int risk = 0;
        if (!is_vacant(hero, to) || is_unsafe(bot, to))
            continue;
        for (int i = 0; i < fight->count; i++)
            risk += odds_of_parting_blow(hero, fight->foes[i].actor, to);
        if (best < 0 || risk < least_risk) {
            best = (int)way;
            least_risk = risk;
        }
    }
    if (best >= 0)
        return bot_do(bot, (struct command){.kind = COMMAND_MOVE, .direction = best});
    pathfind_begin(bot->scratch, hero);
    return does_harm(bot, ground_at(hero, hero->actor.position)) &&
           bot_walk(bot, (struct pathfind_query){.is_goal = is_clear}) &&
           is_clear(hero, bot->route.goal, FOOTING_CLEAR) &&
           !knowledge_cell(hero, point_step(hero->actor.position, bot->command.direction)).monster;
}

static bool is_lit_lamp(const struct hero *hero, struct point point, enum footing footing)
{
    return footing == FOOTING_SOLID && ground_at(hero, point)->terrain.refuge;
}

static bool is_cold_lamp(const struct hero *hero, struct point point, enum footing footing)
{
    return footing == FOOTING_SOLID && ground_at(hero, point)->terrain.cost > 0;
}

static bool light_lamp(struct bot *bot, int most_steps, int most_oil)
{
    pathfind_begin(bot->scratch, bot->hero);
    return bot_walk(bot,
                    (struct pathfind_query){.is_goal = is_cold_lamp, .most_steps = most_steps}) &&
           ground_at(bot->hero, bot->route.goal)->terrain.cost <=
               min_int(most_oil, bot->hero->lantern.oil - 1);
}

bool terrain_light_lamp_nearby(struct bot *bot)
{
    enum { NEARBY_STEPS = 3 };
    return light_lamp(bot, NEARBY_STEPS, STAT_MAX);
}

bool terrain_seek_refuge(struct bot *bot, int most_steps, int most_oil)
{
    const struct hero *hero = bot->hero;

    if (hero->view.refuge)
        return false;
    pathfind_begin(bot->scratch, hero);
    if (bot_walk(bot, (struct pathfind_query){.is_goal = is_lit_lamp, .most_steps = most_steps}))
        return bot->route.length > 1;
    return light_lamp(bot, most_steps, most_oil);
}

static bool is_mid_pool(const struct hero *hero, struct point point, enum footing footing)
{
    enum { DRY_NEIGHBOURS_MAX = 1 };
    int dry = 0;

    if (footing != FOOTING_CLEAR || !pathfind_is_like(hero, point, TERRAIN_WATER))
        return false;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct terrain *ground = &ground_at(hero, point_step(point, way))->terrain;
        dry += ground->walkable && ground->like != TERRAIN_WATER;
    }
    return dry <= DRY_NEIGHBOURS_MAX && is_vacant(hero, point);
}

bool terrain_wade_in(struct bot *bot, int most_steps)
{
    pathfind_begin(bot->scratch, bot->hero);
    return !pathfind_is_like(bot->hero, bot->hero->actor.position, TERRAIN_WATER) &&
           bot_walk(bot, (struct pathfind_query){.is_goal = is_mid_pool, .most_steps = most_steps});
}

/* How many steps the best knock at hand sends someone; 0 if there is none. */
static int knock_at_hand(const struct bot *bot)
{
    int steps = actor_style(&bot->hero->actor) == STYLE_HEAVY;

    for (const struct item *item = NULL; (item = pack_next(bot, item));)
        if (item->kind->effect.kind == EFFECT_KNOCK && pack_is_ready(bot, item))
            steps = max_int(steps, item->kind->effect.power);
    return steps;
}

bool terrain_line_up_knock(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    const struct foe *foe = fight->target;
    int steps = bot->style.ignores_terrain || foe->distance > 1 ? 0 : knock_at_hand(bot);

    if (steps == 0 || foe->turns < 2.5 || hero->actor.effects[EFFECT_SNARE] > 0 ||
        terrain_knock_is_fatal(hero, hero->actor.position, foe, steps))
        return false;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point to = point_step(hero->actor.position, way);
        if (point_distance(to, foe->actor->position) == 1 && is_vacant(hero, to) &&
            terrain_knock_is_fatal(hero, to, foe, steps))
            return bot_do(bot, (struct command){.kind = COMMAND_MOVE, .direction = way});
    }
    return false;
}

/* What the bot would like of a place to fight in, each in points of health. */
struct wishes {
    double narrow; /* where a crowd must come one at a time */
    double fuel;   /* with something to set off between it and the enemy */
    double fuse;   /* beside fumes that lead to the enemy, and not in them */
    double edge;   /* where the enemy must come beside a chasm */
    double water;  /* where the enemy must stand in water to strike */
    double dark;   /* out of every glow */
};

static bool is_narrow(const struct hero *hero, struct point point)
{
    int open = 0;

    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        open += pathfind_footing(hero, point_step(point, way)) != FOOTING_SOLID;
    return open <= NARROW_NEIGHBOURS;
}

static bool is_behind_fuel(const struct hero *hero, struct point point, struct point enemy)
{
    bool found = false;

    for (int step = 2; step < point_distance(point, enemy) && !found; step++)
        found = terrain_harm_when_lit(hero, line_point(point, enemy, step)) > 0;
    return found && terrain_harm_when_lit(hero, point) == 0;
}

static bool is_at_fuse(const struct hero *hero, struct point point, struct point enemy)
{
    return terrain_harm_when_lit(hero, point) == 0 &&
           terrain_has_fumes_near(hero, line_point(point, enemy, 1), 0);
}

static bool is_behind_edge(const struct hero *hero, struct point point, struct point enemy)
{
    struct point front = line_point(point, enemy, 1);

    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point drop = point_step(front, way),
                     opposite = point_subtract(point_add(front, front), drop);
        if (ground_at(hero, drop)->terrain.fall > 0 && point_distance(opposite, point) <= 1 &&
            ground_at(hero, opposite)->terrain.walkable)
            return ground_at(hero, front)->terrain.walkable;
    }
    return false;
}

static bool is_behind_water(const struct hero *hero, struct point point, struct point enemy)
{
    return pathfind_is_like(hero, line_point(point, enemy, 1), TERRAIN_WATER) &&
           pathfind_is_like(hero, point, TERRAIN_WATER);
}

bool terrain_is_in_glow(const struct hero *hero, struct point point)
{
    enum { GLOW_MAX = 4 };

    for (int y = -GLOW_MAX; y <= GLOW_MAX; y++) {
        for (int x = -GLOW_MAX; x <= GLOW_MAX; x++) {
            int glow = ground_at(hero, point_add(point, (struct point){x, y}))->glow;
            if (glow > 0 && x * x + y * y <= glow * glow + glow)
                return true;
        }
    }
    return false;
}

static double worth_of_stand(const struct hero *hero, struct wishes wishes, struct point point,
                             struct point enemy)
{
    return (wishes.narrow > 0 && is_narrow(hero, point) ? wishes.narrow : 0) +
           (wishes.fuel > 0 && is_behind_fuel(hero, point, enemy) ? wishes.fuel : 0) +
           (wishes.fuse > 0 && is_at_fuse(hero, point, enemy) ? wishes.fuse : 0) +
           (wishes.edge > 0 && is_behind_edge(hero, point, enemy) ? wishes.edge : 0) +
           (wishes.water > 0 && is_behind_water(hero, point, enemy) ? wishes.water : 0) +
           (wishes.dark > 0 && !terrain_is_in_glow(hero, point) ? wishes.dark : 0);
}

static struct wishes wish(const struct bot *bot, const struct fight *fight)
{
    const struct foe *foe = fight->target;
    bool shielded = odds_is_shielded(bot->hero, foe->actor);
    struct wishes wishes = {
        .water = shielded && foe_weakness(foe) == WEAKNESS_WATER && terrain_is_of_use(bot, fight)
                     ? fight->loss
                     : 0,
        .dark = shielded && foe_weakness(foe) == WEAKNESS_DARK && bot->hero->gear.glow == 0
                    ? fight->loss
                    : 0};

    if (foe->distance == 1 || foe_shoots(foe) || bot->stalemate > PATIENCE_COMMANDS)
        return wishes;
    if (fight->hunters > 1)
        wishes.narrow = fight->loss / 3;
    if (!terrain_is_of_use(bot, fight) || fight->loss * HARD_ONE_IN < bot->health)
        return wishes;
    wishes.fuse = fight->loss / 2;
    if (knock_at_hand(bot) > 0 && !foe_resists(foe, EFFECT_KNOCK))
        wishes.edge = fight->loss / 2;
    if (pack_has_ready(bot, EFFECT_FIRE))
        wishes.fuel = fight->loss / 2;
    return wishes;
}

bool terrain_take_stand(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    const struct foe *foe = fight->target;
    struct point here = hero->actor.position, enemy = foe->actor->position, best = here;

    if (!foe_hunts(foe) || hero->actor.effects[EFFECT_SNARE] > 0)
        return false;
    struct wishes wishes = wish(bot, fight);
    bool is_vital = wishes.water + wishes.dark > 0;
    int range = is_vital ? BOSS_STAND_STEPS : wishes.narrow + wishes.fuse > 0 ? STAND_STEPS : 0;
    double most = worth_of_stand(hero, wishes, here, enemy);

    for (int y = -range; y <= range; y++) {
        for (int x = -range; x <= range; x++) {
            struct point point = point_add(here, (struct point){x, y});
            int steps = point_distance(here, point);
            if (point_distance(enemy, point) <= (is_vital ? 0 : steps) ||
                !knowledge_in_line_of_sight(hero, point) ||
                pathfind_footing(hero, point) != FOOTING_CLEAR)
                continue;
            double worth = worth_of_stand(hero, wishes, point, enemy) * (1 - steps / 20.0);
            if (worth > most && is_vacant(hero, point)) {
                most = worth;
                best = point;
            }
        }
    }
    if (point_equal(best, here))
        return most > 0 && foe->distance > 1 && bot_wait(bot);
    return bot_walk_to(bot, best, range + 2);
}
