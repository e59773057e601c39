#include "bot/retreat.h"

enum {
    LOSING_PERCENT = 90, /* of the hero's health, expected to be lost */
    FIT_PERCENT = 60,
    SHUNNED_RADIUS = 3,
    FLIGHT_STEPS = 60,
    FLIGHT_TURNS = 20
};

void retreat_mark_shunned(struct bot *bot, enum pathfind_mark mark)
{
    const struct level_notes *notes = &bot->notes;
    int side = 2 * SHUNNED_RADIUS + 1;

    for (int i = 0; i < notes->shunned_count; i++) {
        struct point centre = notes->shunned[i];
        bool is_inside = point_distance(centre, bot->hero->actor.position) <= SHUNNED_RADIUS;
        for (int j = 0; j < side * side && !is_inside; j++)
            pathfind_mark(bot->scratch,
                          point_add(centre, (struct point){j % side - SHUNNED_RADIUS,
                                                           j / side - SHUNNED_RADIUS}),
                          mark);
    }
}

static void shun(struct level_notes *notes, struct point point)
{
    for (int i = 0; i < notes->shunned_count; i++)
        if (point_distance(notes->shunned[i], point) < SHUNNED_RADIUS)
            return;
    if (notes->shunned_count < SHUNNED_MAX)
        notes->shunned[notes->shunned_count++] = point;
}

static bool is_dry(const struct hero *hero, struct point point, enum footing footing)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        if (pathfind_is_like(hero, point_step(point, way), TERRAIN_WATER))
            return false;
    return footing == FOOTING_CLEAR && !knowledge_cell(hero, point).monster;
}

static bool is_stairs(const struct hero *hero, struct point point, enum footing footing)
{
    return footing == FOOTING_CLEAR && pathfind_is_like(hero, point, TERRAIN_STAIRS_DOWN);
}

/* Whether the step that was just picked goes further from the foe. */
static bool leads_away(const struct bot *bot, const struct foe *foe)
{
    struct point next = point_step(bot->hero->actor.position, bot->command.direction);
    return bot->command.kind == COMMAND_MOVE && !knowledge_cell(bot->hero, next).monster &&
           point_distance(next, foe->actor->position) >= max_int(foe->distance, 2);
}

static bool run_to(struct bot *bot, const struct foe *foe,
                   bool (*is_goal)(const struct hero *, struct point, enum footing))
{
    pathfind_begin(bot->scratch, bot->hero);
    return bot_walk(bot, (struct pathfind_query){.is_goal = is_goal, .most_steps = FLIGHT_STEPS}) &&
           leads_away(bot, foe);
}

/* The speed of the fastest hunter that could follow, as a percentage of the hero's. */
static int pace_of(const struct bot *bot, const struct fight *fight)
{
    int fastest = 0;

    for (int i = 0; i < fight->count; i++)
        if (foe_hunts(&fight->foes[i]) && !fight->foes[i].actor->kind->monster.aquatic)
            fastest = max_int(fastest, actor_speed(fight->foes[i].actor));
    return 100 * fastest / actor_speed(&bot->hero->actor);
}

/* It runs on once the foe is out of sight, and then rests. */
static void remember_flight(struct bot *bot)
{
    bot->fleeing_until = bot->hero->game->turns + min_int(bot->route.length, FLIGHT_TURNS);
    bot->haven = bot->route.goal;
    bot->way.length = 0;
}

bool retreat_run_on(struct bot *bot)
{
    const struct hero *hero = bot->hero;

    if (hero->game->turns >= bot->fleeing_until)
        return false;

    return bot_walk_to(bot, bot->haven, 0);
}

bool retreat_consider(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    const struct foe *foe = fight->target;
    struct command last = bot->command;
    int pace = pace_of(bot, fight);

    if (100 * fight->loss < LOSING_PERCENT * bot->health || !foe_hunts(foe) || pace > 100 ||
        foe_is_boss(foe) || foe_shoots(foe) || bot->pursued || bot->notes.is_held_up ||
        hero->actor.effects[EFFECT_SNARE] > 0 || bot->notes.flights >= FLIGHT_TURNS * SHUNNED_MAX)
        return false;
    /* A swimmer will be there still, with its wounds, after a rest. */
    if (pace == 0 && (bot_health_percent(bot) > FIT_PERCENT ||
                      hero->game->turns < bot->fleeing_until + FLIGHT_TURNS))
        return false;
    if (is_stairs(hero, hero->actor.position, FOOTING_CLEAR) && last.kind != COMMAND_DESCEND)
        return bot_do(bot, (struct command){.kind = COMMAND_DESCEND});
    bool is_slow = pace < 100 || foe_does(foe, BEHAVIOUR_GUARD);
    if (pace == 0
            ? !run_to(bot, foe, is_dry) || bot->route.length > 1
            : !run_to(bot, foe, is_stairs) &&
                  !(is_slow && bot_walk_to(bot, bot->notes.entry, 0) && leads_away(bot, foe))) {
        bot->command = last;
        return false;
    }
    if (bot->notes.flights++ % FLIGHT_TURNS == 0 || pace == 0)
        shun(&bot->notes, foe->actor->position);
    remember_flight(bot);
    return true;
}
