#include "rules/turn.h"

#include "game/knowledge.h"
#include "game/light.h"
#include "game/party.h"
#include "game/phrase.h"
#include "rules/ally.h"
#include "rules/arrival.h"
#include "rules/awareness.h"
#include "rules/behaviour.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/ground.h"
#include "rules/growth.h"
#include "rules/lantern.h"

enum {
    WAKING_RANGE = 100, /* monsters further off stand still */
    ENERGY_MAX = 20 * TURN_TIME,
    SPOTTING_RANGE = 2,
    CLOCK_CREDIT = 100 /* turns by which a hero may lag behind the game's count */
};

/* The view is refreshed only where something has happened that could change it. */
static void keep_view(struct hero *hero)
{
    if (sight_is_stale(hero))
        sight_refresh(hero);
}

/*
 * The hero that a monster attends to, if it acts on this turn of `hero`; else NULL. A hunter acts
 * on the turns of its quarry, and any other keeps pace with the heroes near it.
 */
static struct hero *take_turn(struct hero *hero, struct actor *monster)
{
    const struct game *game = hero->game;
    if (game->hero_count == 1)
        return hero;
    const struct hero *quarry = party_quarry(game, monster);
    if (quarry != NULL)
        return quarry == hero ? hero : NULL;
    bool counts = point_distance(monster->position, hero->actor.position) <= PARTY_NEAR ||
                  party_nearest(game, monster->position) == hero;
    return counts && pace_take_turn(&monster->mind.pace, hero->seat.number, 1)
               ? awareness_focus(game, monster)
               : NULL;
}

/* Whether the hero's turn goes no further. */
static bool is_cut_short(const struct hero *hero)
{
    return hero->actor.dead || game_is_interrupted(hero->game);
}

static void move_monsters(struct hero *hero, int time)
{
    const struct stage *stage = hero->game->stage;
    int hero_speed = actor_speed(&hero->actor);
    struct allies allies = stage_allies(stage);
    /* Those that arrive meanwhile first act on the next turn. */
    for (size_t i = 0, count = stage->monster_count; i < count && !is_cut_short(hero); i++) {
        struct actor *monster = stage->monsters[i];
        if (!monster->mind.ally &&
            (!actor_is_foe(monster) ||
             point_distance(monster->position, hero->actor.position) > WAKING_RANGE))
            continue;
        struct hero *focus = take_turn(hero, monster);
        if (focus == NULL)
            continue;
        int energy = min_int(monster->energy + odds_energy(monster, hero_speed, time), ENERGY_MAX);
        for (; energy >= TURN_TIME && !monster->dead && !is_cut_short(focus); energy -= TURN_TIME) {
            keep_view(focus);
            if (monster->mind.ally)
                ally_act(focus, monster);
            else if (!ally_draw_blow(focus, &allies, monster))
                behaviour_act(focus, monster);
        }
        monster->energy = (int16_t)(energy % TURN_TIME);
        if (!monster->dead && !game_is_interrupted(hero->game))
            effect_pass_turn(focus, monster);
    }
}

static void try_to_spot(struct hero *hero, struct point point, const struct thing *trap)
{
    if (knowledge_terrain(hero, point) == trap || sight_at(&hero->view, point) == SIGHT_BLOCKED)
        return;
    int light = (int)sight_brightness(&hero->view, point) * (light_is_bright(hero) ? 2 : 1);
    if (!random_chance(&hero->game->random,
                       actor_stat(&hero->actor, STAT_INTELLIGENCE) * light * 3 / 2))
        return;
    stage_change(hero->game->stage, point)->spotted = true;
    hero_say(hero, TONE_NOTICE, "You spot %s.", phrase_a(trap->name).text);
}

static void spot_traps(struct hero *hero)
{
    const struct stage *stage = hero->game->stage;
    struct box near =
        box_overlap(box_around(hero->actor.position, SPOTTING_RANGE), stage_box(stage));
    for (int y = near.corner.y; y < box_end(near).y; y++) {
        int32_t row = stage_cell(stage, (struct point){0, y});
        for (int x = near.corner.x; x < box_end(near).x; x++) {
            const struct thing *terrain = stage_cell_terrain(stage, row + x);
            if (terrain->terrain.like == TERRAIN_TRAP)
                try_to_spot(hero, (struct point){x, y}, terrain);
        }
    }
}

static void spend_round(struct hero *hero, int time)
{
    struct round *round = &hero->round;
    int cost = max_int(time * TURN_TIME / actor_speed(&hero->actor), 1);
    if (hero->game->party.gathered)
        round->spent = min_int(round->spent + cost, ROUND_SPENT_MAX);
    round->stalls = false;
}

static void pass_one(struct hero *hero, int time)
{
    bool is_busiest = pace_take_turn(&hero->game->party.clock, hero->seat.number, CLOCK_CREDIT);
    hero->game->turns = min_int(hero->game->turns + is_busiest, COUNTER_MAX);
    spend_round(hero, time);
    if (hero->game->outcome != OUTCOME_PLAYING)
        return;
    /* Before the monsters act, so that what they inflict lasts into the hero's next turn. */
    effect_pass_turn(hero, &hero->actor);
    sight_refresh(hero);
    combat_scorch(hero);
    move_monsters(hero, time);
    script_change_level(hero);
    if (hero->game->outcome != OUTCOME_PLAYING)
        return;
    keep_view(hero);
    ground_pass_turn(hero);
    script_change_level(hero);
    if (hero->game->outcome != OUTCOME_PLAYING)
        return;
    if (hero->actor.dead) {
        hero = party_nearest(hero->game, hero->actor.position);
    } else {
        lantern_pass_turn(hero);
        growth_mend(hero);
        spot_traps(hero);
    }
    arrival_admit_stalkers(hero);
    if (is_busiest)
        script_end_turn(hero);
}

enum command_result turn_pass(struct hero *hero, int time)
{
    uint8_t *stunned = &hero->actor.effects[EFFECT_STUN];
    script_change_level(hero);
    pass_one(hero, time);
    for (int left = LOST_TURNS_MAX;
         left > 0 && *stunned > 0 && hero->game->outcome == OUTCOME_PLAYING; left--)
        pass_one(hero, TURN_TIME);
    *stunned = 0;
    return COMMAND_TOOK_TURN;
}

enum command_result turn_stopped_by_story(struct hero *hero, enum verdict verdict)
{
    return verdict == VERDICT_MOVED ? turn_pass(hero, TURN_TIME) : COMMAND_INSTANT;
}
