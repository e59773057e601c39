/* The behaviours that decide where a monster goes. */
#include "rules/behaviour.h"

#include "game/light.h"
#include "game/route.h"
#include "game/sight.h"
#include "rules/awareness.h"
#include "rules/combat.h"
#include "rules/monster.h"

#include <string.h>

enum {
    TURNING_CHANCE = 25,
    ERRAND_PATIENCE = 40,
    DOOR_SEARCH_INTERVAL = 8,
    GUARD_RANGE = 5,
    PACK_SPREAD = 3,
    PACK_RANGE = 8,
    PACK_WAIT_CHANCE = 75,
    SAFE_DISTANCE = 3,
    STALK_TURNS = 14,
    STUMBLE_CHANCE = 35
};

static bool is_hunting(const struct situation *situation)
{
    return situation->monster->mind.awareness == AWARENESS_HUNTING;
}

static bool stay(const struct situation *situation)
{
    (void)situation;
    return true;
}

static int score_wander(const struct situation *situation)
{
    return is_hunting(situation) && situation->distance == 1 ? SCORE_IDLE / 2 : SCORE_IDLE;
}

static bool wander(const struct situation *situation)
{
    struct random *random = &situation->hero->game->random;
    struct mind *mind = &situation->monster->mind;
    int heading = mind->heading;
    if (random_chance(random, TURNING_CHANCE))
        heading = (heading + DIRECTION_COUNT + random_between(random, -1, 1)) % DIRECTION_COUNT;
    return monster_step(situation->hero, situation->monster, (enum direction)heading) ||
           monster_step(situation->hero, situation->monster,
                        (enum direction)random_below(random, DIRECTION_COUNT));
}

const struct behaviour_rule behaviour_wander = {score_wander, wander};

static int score_seek_doors(const struct situation *situation)
{
    bool distracted =
        is_hunting(situation) && situation->monster->kind->monster.weights[BEHAVIOUR_HUNT] > 0;
    return distracted ? 0 : SCORE_ERRAND;
}

/* A search that finds no door is costly, so only every few turns is one made. */
static bool choose_door(struct game *game, struct actor *monster)
{
    struct mind *mind = &monster->mind;
    if (mind->door_wait > 0) {
        mind->door_wait--;
        return false;
    }
    if (!route_find_door(game, monster, &mind->door)) {
        mind->door_wait = DOOR_SEARCH_INTERVAL;
        return false;
    }
    memmove(&mind->doors[1], &mind->doors[0], sizeof mind->doors - sizeof mind->doors[0]);
    mind->doors[0] = stage_cell(game->stage, mind->door);
    mind->errand = ERRAND_PATIENCE;
    return true;
}

static bool seek_doors(const struct situation *situation)
{
    struct actor *monster = situation->monster;
    struct mind *mind = &monster->mind;
    if (mind->errand == 0 && !choose_door(situation->hero->game, monster))
        return false;
    bool moved = monster_approach(situation->hero, monster, mind->door);
    mind->errand = moved && !point_equal(monster->position, mind->door) ? mind->errand - 1 : 0;
    return moved;
}

const struct behaviour_rule behaviour_seek_doors = {score_seek_doors, seek_doors};

static int score_hunt(const struct situation *situation)
{
    bool cornered = situation->sees_hero && situation->distance == 1;
    return is_hunting(situation) && (cornered || !actor_is_fleeing(situation->monster))
               ? SCORE_CHASE
               : 0;
}

static bool hunt(const struct situation *situation)
{
    struct actor *monster = situation->monster;
    if (situation->sees_hero && situation->distance == 1) {
        combat_monster_attack(situation->hero, monster);
        return true;
    }
    if (monster_approach(situation->hero, monster, monster->mind.goal))
        return true;
    /* In sight of the hero it waits for a way; out of sight, the trail has gone cold. */
    if (!situation->sees_hero && point_distance(monster->position, monster->mind.goal) == 0)
        monster->mind.patience = 0;
    return situation->sees_hero;
}

const struct behaviour_rule behaviour_hunt = {score_hunt, hunt};

static struct point ahead(const struct actor *monster)
{
    return point_step(monster->position, (enum direction)monster->mind.heading);
}

static int score_open_doors(const struct situation *situation)
{
    const struct thing *terrain =
        stage_terrain(situation->hero->game->stage, ahead(situation->monster));
    return terrain->terrain.like == TERRAIN_CLOSED_DOOR && !situation->sees_hero ? SCORE_URGENT : 0;
}

static bool open_doors(const struct situation *situation)
{
    struct hero *hero = situation->hero;
    struct point door = ahead(situation->monster);
    game_swing_door(hero->game, door, TERRAIN_OPEN_DOOR);
    if (sight_at(&hero->view, door) > SIGHT_DARK)
        hero_say(hero, TONE_NOTICE, "A door swings open.");
    return true;
}

const struct behaviour_rule behaviour_open_doors = {score_open_doors, open_doors};

static int score_guard(const struct situation *situation)
{
    const struct actor *monster = situation->monster;
    bool intruder = situation->distance == 1 || point_distance(situation->hero->actor.position,
                                                               monster->mind.home) <= GUARD_RANGE;
    return situation->sees_hero && intruder ? 0 : SCORE_URGENT;
}

static bool guard(const struct situation *situation)
{
    struct actor *monster = situation->monster;
    if (!point_equal(monster->position, monster->mind.home))
        monster_approach(situation->hero, monster, monster->mind.home);
    return true;
}

const struct behaviour_rule behaviour_guard = {score_guard, guard};

/* The first other of its kind nearby, in the level's order; with `straggler`, one well behind. */
static const struct actor *packmate(const struct situation *situation, bool straggler)
{
    const struct actor *monster = situation->monster;
    const struct stage *stage = situation->hero->game->stage;
    for (size_t i = 0; i < stage->monster_count; i++) {
        const struct actor *other = stage->monsters[i];
        if (other == monster && !straggler)
            break;
        if (other->kind != monster->kind || other->dead ||
            point_distance(other->position, monster->position) > PACK_RANGE)
            continue;
        if (!straggler || point_distance(other->position, situation->hero->actor.position) >
                              situation->distance + 1)
            return other;
    }
    return NULL;
}

static int score_pack(const struct situation *situation)
{
    if (is_hunting(situation)) {
        bool closing = situation->distance > 1 && situation->distance <= PACK_SPREAD;
        return closing && packmate(situation, true) != NULL ? SCORE_URGENT : 0;
    }
    const struct actor *leader = packmate(situation, false);
    return leader != NULL &&
                   point_distance(leader->position, situation->monster->position) > PACK_SPREAD
               ? SCORE_ERRAND
               : 0;
}

static bool pack(const struct situation *situation)
{
    struct actor *monster = situation->monster;
    if (is_hunting(situation))
        return random_chance(&situation->hero->game->random, PACK_WAIT_CHANCE);
    /* It finishes one route before it looks for the leader again. */
    return monster_approach(situation->hero, monster,
                            monster->mind.route_length > 0 ? monster->mind.goal
                                                           : packmate(situation, false)->position);
}

const struct behaviour_rule behaviour_pack = {score_pack, pack};

static int score_ambush(const struct situation *situation)
{
    return is_hunting(situation) ? 0 : SCORE_URGENT;
}

const struct behaviour_rule behaviour_ambush = {score_ambush, stay};

static int score_flee(const struct situation *situation)
{
    return is_hunting(situation) && actor_is_fleeing(situation->monster) ? SCORE_URGENT : 0;
}

/* It stumbles now and then, so that a chase at even speed has an end. */
static bool back_off(const struct situation *situation)
{
    return !random_chance(&situation->hero->game->random, STUMBLE_CHANCE) &&
           monster_retreat(situation->hero, situation->monster);
}

static bool flee(const struct situation *situation)
{
    return back_off(situation) || situation->distance > 1;
}

const struct behaviour_rule behaviour_flee = {score_flee, flee};

static int score_keep_distance(const struct situation *situation)
{
    return situation->sees_hero && situation->distance <= SAFE_DISTANCE ? SCORE_URGENT : 0;
}

static bool keep_distance(const struct situation *situation)
{
    return situation->distance == SAFE_DISTANCE || flee(situation);
}

const struct behaviour_rule behaviour_keep_distance = {score_keep_distance, keep_distance};

static int score_shun_light(const struct situation *situation)
{
    return light_is_bright(situation->hero) ? score_keep_distance(situation) : 0;
}

const struct behaviour_rule behaviour_shun_light = {score_shun_light, keep_distance};

static int score_stalk(const struct situation *situation)
{
    return situation->sees_hero && situation->distance == 1 ? 0 : SCORE_CHASE;
}

/*
 * Heads for the hero wherever that is. Every few turns it notes where the hero stands, and if it
 * has fallen behind by the next time, it is there: so no maze, door or chasm holds it for long.
 */
static bool stalk(const struct situation *situation)
{
    struct hero *hero = situation->hero;
    struct actor *monster = situation->monster;
    struct mind *mind = &monster->mind;
    awareness_alert(hero, monster);
    if (mind->errand == 0) {
        mind->errand = STALK_TURNS;
        mind->door = hero->actor.position;
    }
    bool is_behind = situation->distance > point_distance(mind->door, hero->actor.position);
    if (--mind->errand == 0 && is_behind && point_distance(monster->position, mind->door) > 2 &&
        game_find_room(hero->game, hero->game->stage, &mind->door, 1)) {
        monster->position = mind->door;
        mind->route_length = 0;
        return true;
    }
    monster_approach(hero, monster, hero->actor.position);
    return true;
}

const struct behaviour_rule behaviour_stalk = {score_stalk, stalk};
