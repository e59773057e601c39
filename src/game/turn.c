#include "game/turn.h"

#include "game/action.h"
#include "game/describe.h"
#include "game/effect.h"
#include "game/fire.h"
#include "game/growth.h"
#include "game/lantern.h"
#include "game/monster.h"
#include "game/script.h"
#include "game/sight.h"
#include "game/stage.h"

enum {
    WAKING_RANGE = 100, /* monsters further off stand still */
    ENERGY_MAX = 20 * TURN_TIME,
    LOST_TURNS_MAX = 5,
    SPOTTING_RANGE = 2
};

static bool goes_on(const struct game *game, const struct stage *stage)
{
    return game->stage == stage && game->outcome == OUTCOME_PLAYING;
}

/* The view is refreshed only where something has happened that could change it. */
static void keep_view(struct game *game)
{
    if (game->stage->dirty || !point_equal(game->view.centre, game->hero.position))
        sight_refresh(game);
}

static void move_monsters(struct game *game, int time)
{
    const struct stage *stage = game->stage;
    int hero_speed = actor_speed(&game->hero);
    /* Those that arrive meanwhile first act on the next turn. */
    for (size_t i = 0, count = stage->monster_count; i < count && goes_on(game, stage); i++) {
        struct actor *monster = stage->monsters[i];
        if (!actor_is_foe(monster) ||
            point_distance(monster->position, game->hero.position) > WAKING_RANGE)
            continue;
        int energy =
            min_int(monster->energy + actor_speed(monster) * time / hero_speed, ENERGY_MAX);
        for (; energy >= TURN_TIME && !monster->dead && goes_on(game, stage); energy -= TURN_TIME) {
            keep_view(game);
            monster_act(game, monster);
        }
        monster->energy = (int16_t)(energy % TURN_TIME);
        if (!monster->dead && goes_on(game, stage))
            effect_pass_turn(game, monster);
    }
}

static void try_to_spot(struct game *game, struct point point)
{
    const struct thing *trap = stage_terrain(game->stage, point);
    if (trap->terrain.like != TERRAIN_TRAP || knowledge_terrain(game, point) == trap ||
        sight_at(&game->view, point) == SIGHT_BLOCKED)
        return;
    int light = (int)sight_brightness(&game->view, point) * (lantern_is_bright(game) ? 2 : 1);
    if (!random_chance(&game->random, actor_stat(&game->hero, STAT_INTELLIGENCE) * light * 3 / 2))
        return;
    stage_change(game->stage, point)->spotted = true;
    action_say(game, TONE_NOTICE, "You spot %s.", describe_a(trap->name).text);
}

static void spot_traps(struct game *game)
{
    for (int y = -SPOTTING_RANGE; y <= SPOTTING_RANGE; y++) {
        for (int x = -SPOTTING_RANGE; x <= SPOTTING_RANGE; x++)
            try_to_spot(game, point_add(game->hero.position, (struct point){x, y}));
    }
}

static void pass_one(struct game *game, int time)
{
    game->turns = min_int(game->turns + 1, COUNTER_MAX);
    if (game->outcome != OUTCOME_PLAYING)
        return;
    /* Before the monsters act, so that what they inflict lasts into the hero's next turn. */
    effect_pass_turn(game, &game->hero);
    sight_refresh(game);
    move_monsters(game, time);
    if (game->outcome != OUTCOME_PLAYING)
        return;
    keep_view(game);
    fire_pass_turn(game);
    lantern_pass_turn(game);
    growth_mend(game);
    spot_traps(game);
    script_raise(game, STORY_ON_TURN, NULL, game->hero.position);
}

enum command_result turn_pass(struct game *game, int time)
{
    uint8_t *stunned = &game->hero.effects[EFFECT_STUN];
    pass_one(game, time);
    for (int left = LOST_TURNS_MAX; left > 0 && *stunned > 0 && game->outcome == OUTCOME_PLAYING;
         left--)
        pass_one(game, TURN_TIME);
    *stunned = 0;
    return COMMAND_TOOK_TURN;
}
