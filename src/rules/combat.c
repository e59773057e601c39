#include "rules/combat.h"

#include "game/describe.h"
#include "game/line.h"
#include "game/odds.h"
#include "game/party.h"
#include "game/sight.h"
#include "rules/awareness.h"
#include "rules/effect.h"
#include "rules/growth.h"
#include "rules/lantern.h"
#include "rules/script.h"

#include <stdio.h>

enum { LEECH_SHARE = 4 };

struct cause combat_cause_of(const struct thing *thing)
{
    bool passes = thing->kind == THING_TERRAIN && thing->terrain.lasts > 0; /* as steam does */
    return (struct cause){thing->id, thing->name, !passes};
}

static void kill_hero(struct hero *hero, struct cause cause)
{
    char ending[2 * MESSAGE_SIZE];
    snprintf(ending, sizeof ending, "Killed by %s",
             cause.countable ? phrase_a(cause.name).text : cause.name);
    hero_say(hero, TONE_BAD, party_has_survivor(hero->game, hero) ? "You fall." : "You die.");
    party_lose_hero(hero, ending, cause.id);
}

/*
 * Each hero nearby earns the experience, whoever struck the last blow. It is less on a level with
 * added monsters, so that a party that keeps together rises as a lone hero would.
 */
static void share_kill(struct hero *hero, const struct actor *monster)
{
    const struct game *game = hero->game;
    int crowding = 100 + game->world->party.monsters * game->stage->extra_heroes;
    int experience = (monster->kind->monster.experience * 100 + crowding - 1) / crowding;
    growth_earn(hero, experience);
    for (struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (point_distance(friend->actor.position, monster->position) > PARTY_NEAR)
            continue;
        hero_say(friend, TONE_PLAIN, "%s kills %s.", hero->seat.name,
                 phrase_the(monster->kind->name).text);
        growth_earn(friend, experience);
    }
}

static void kill_monster(struct hero *hero, struct actor *monster)
{
    bool bursts = monster->kind->monster.weights[BEHAVIOUR_BURST] > 0;
    const char *dies = monster->kind->monster.dies;
    if (dies == NULL)
        dies = bursts ? "bursts" : "dies";
    if (sight_shows_monster(hero, monster))
        hero_say(hero, monster->mind.ally ? TONE_BAD : TONE_GOOD, "%s %s.",
                 describe_actor(hero, monster).text, dies);
    monster->dead = true;
    while (monster->item_count > 0)
        stage_add_item(hero->game->stage, monster->position,
                       actor_remove_item(monster, monster->items));
    hero->kills = min_int(hero->kills + !monster->mind.ally, COUNTER_MAX);
    game_note_thing(hero->game, monster->kind);
    if (!monster->mind.conjured && !monster->mind.ally) {
        share_kill(hero, monster);
        lantern_change_oil(hero, hero_trait(hero, TRAIT_KILL_OIL));
    }
    if (bursts)
        effect_release(hero, monster->kind, monster->position, NULL);
    script_raise(hero, STORY_ON_KILL, monster->kind, monster->position);
}

void combat_wound(struct hero *hero, struct actor *actor, int harm, struct cause cause)
{
    if (actor->dead || actor_is_peaceful(actor) || game_is_interrupted(hero->game))
        return;
    if (actor == &hero->actor)
        harm -= lantern_shield(hero, harm);
    actor_change_stat(actor, STAT_HEALTH, -harm, false);
    if (actor->mind.awareness == AWARENESS_ASLEEP)
        actor->mind.awareness = AWARENESS_UNAWARE;
    if (actor_stat(actor, STAT_HEALTH) > 0) {
        if (harm > 0)
            script_raise(hero, STORY_ON_HURT, actor != &hero->actor ? actor->kind : NULL,
                         actor->position);
        return;
    }
    if (actor == &hero->actor)
        kill_hero(hero, cause);
    else
        kill_monster(hero, actor);
}

/* What a weapon or a monster does beside the wound. Armour that stops a blow stops this too. */
static void add_venom(struct hero *hero, const struct thing *source, struct actor *victim)
{
    if (source->effect.kind != EFFECT_NONE && !victim->dead &&
        hero->game->outcome == OUTCOME_PLAYING &&
        random_chance(&hero->game->random, source->effect.chance))
        effect_release(hero, source, victim->position, NULL);
}

/* `hit` and `miss` begin the message. Returns whether the blow landed. */
static bool strike(struct hero *hero, struct actor *monster, struct odds odds, const char *hit,
                   const char *miss)
{
    struct phrase name = describe_actor(hero, monster);
    bool lands = random_chance(&hero->game->random, odds.chance);
    awareness_alert(hero, monster);
    if (!lands)
        hero_say(hero, TONE_PLAIN, "%s %s.", miss, name.text);
    else if (odds.harm == 0)
        hero_say(hero, TONE_PLAIN, "%s %s, to no effect.", hit, name.text);
    else
        hero_say(hero, TONE_PLAIN, "%s %s for %d.", hit, name.text, odds.harm);
    if (lands)
        combat_wound(hero, monster, odds.harm, combat_cause_of(hero->actor.kind));
    return lands;
}

static bool hero_blow(struct hero *hero, struct actor *monster, bool sure)
{
    struct odds odds = odds_of_blow(hero, &hero->actor, monster);
    const struct item *held = actor_equipped(&hero->actor, SLOT_WEAPON);
    const struct thing *weapon = held != NULL ? held->kind : NULL;
    enum weapon_style style = actor_style(&hero->actor);
    bool stabs = odds_is_stab(hero, &hero->actor, monster);
    odds.chance = sure ? 100 : odds.chance;
    if (!strike(hero, monster, odds,
                sure    ? "you lunge at"
                : stabs ? "you stab"
                        : "you hit",
                "you miss"))
        return false;
    if (style == STYLE_LEECH && odds.harm > 0 && hero->game->outcome == OUTCOME_PLAYING)
        actor_change_stat(&hero->actor, STAT_HEALTH, max_int(odds.harm / LEECH_SHARE, 1), false);
    if (weapon != NULL && odds.harm > 0)
        add_venom(hero, weapon, monster);
    for (int i = 0; odds.harm > 0 && i < hero->actor.item_count; i++) {
        const struct thing *lens = hero->actor.items[i].kind;
        if (lens->item.type == ITEM_LENS && lens->item.aim == AIM_BLOW && !monster->dead &&
            lantern_pay(hero, lens->item.cost))
            add_venom(hero, lens, monster);
    }
    return true;
}

void combat_fall(struct hero *hero, struct actor *actor, const struct thing *chasm)
{
    struct game *game = hero->game;
    const struct level_plan *plan = game->stage->plan;
    bool is_hero = actor == &hero->actor;
    if (is_hero || sight_shows_monster(hero, actor))
        hero_say(hero, is_hero ? TONE_BAD : TONE_GOOD, "%s %s into %s!",
                 describe_actor(hero, actor).text, is_hero ? "fall" : "falls",
                 phrase_the(chasm->name).text);
    bool lands = is_hero && plan->next != WORLD_NO_LEVEL;
    combat_wound(hero, actor, lands ? chasm->terrain.fall : 2 * STAT_MAX,
                 (struct cause){chasm->id, "fall", true});
    if (lands && !actor->dead && !game_is_interrupted(game))
        game->scratch.departure = (struct destination){.plan = &game->world->levels[plan->next]};
}

void combat_knock(struct hero *hero, struct actor *actor, struct point from, int distance)
{
    const struct stage *stage = hero->game->stage;
    struct point away = point_subtract(actor->position, from);
    struct point start = actor->position;
    if (point_equal(from, start) || effect_set_has(actor->kind->resists, EFFECT_KNOCK))
        return;
    for (int step = 1; step <= distance && !actor->dead; step++) {
        struct point to = line_point(start, point_add(start, away), step);
        const struct thing *terrain = stage_terrain(stage, to);
        /* Where no level lies below, the hero clings to the edge. */
        if (terrain->terrain.fall > 0 &&
            (actor != &hero->actor || stage->plan->next != WORLD_NO_LEVEL)) {
            combat_fall(hero, actor, terrain);
            return;
        }
        if (!game_is_free(hero->game, stage, to) ||
            !(actor_can_stand(actor, terrain) || terrain->terrain.lingers))
            break;
        actor->position = to;
        actor->mind.route_length = 0;
    }
    if (!point_equal(actor->position, start))
        effect_tread(hero, actor);
}

void combat_scorch(struct hero *hero)
{
    const struct stage *stage = hero->game->stage;
    int harm = hero->lantern.flame == FLAME_BRIGHT ? hero_trait(hero, TRAIT_SCORCH) : 0;
    for (size_t i = 0; harm > 0 && i < stage->monster_count && !game_is_interrupted(hero->game);
         i++) {
        struct actor *monster = stage->monsters[i];
        if (!actor_is_foe(monster) || point_distance(monster->position, hero->actor.position) > 1 ||
            effect_set_has(monster->kind->resists, EFFECT_BURNING))
            continue;
        hero_say(hero, TONE_PLAIN, "Your flame scorches %s for %d.",
                 describe_actor(hero, monster).text, harm);
        combat_wound(hero, monster, harm, combat_cause_of(hero->actor.kind));
    }
}

/* Strikes whoever is there, unless a story has meanwhile taken the hero away from `stance`. */
static void follow_through(struct hero *hero, struct point stance, struct point target)
{
    struct actor *monster = stage_monster_at(hero->game->stage, target);
    if (!game_is_interrupted(hero->game) && !hero->actor.dead &&
        point_equal(hero->actor.position, stance) && actor_is_foe(monster))
        hero_blow(hero, monster, false);
}

int combat_hero_attack(struct hero *hero, struct actor *monster)
{
    struct point stance = hero->actor.position;
    struct point target = monster->position;
    struct point behind = point_add(target, point_subtract(target, stance));
    enum weapon_style style = actor_style(&hero->actor);
    int blows = odds_blows_per_attack(&hero->actor);
    int time = odds_attack_time(&hero->actor);
    bool landed = hero_blow(hero, monster, false);

    while (--blows > 0)
        follow_through(hero, stance, target);
    if (style == STYLE_PIERCE)
        follow_through(hero, stance, behind);
    for (int way = 0; style == STYLE_SWEEP && way < DIRECTION_COUNT; way++) {
        struct point beside = point_step(stance, (enum direction)way);
        if (!point_equal(beside, target))
            follow_through(hero, stance, beside);
    }
    if (style == STYLE_HEAVY && landed && point_equal(monster->position, target))
        combat_knock(hero, monster, stance, 1);
    return time;
}

void combat_hero_lunge(struct hero *hero, struct actor *monster)
{
    hero_blow(hero, monster, true);
}

bool combat_hero_throw(struct hero *hero, const struct item *item, struct actor *monster)
{
    char hit[2 * MESSAGE_SIZE];
    char miss[2 * MESSAGE_SIZE];
    struct phrase name = phrase_the(item->kind->name);
    snprintf(hit, sizeof hit, "%s hits", name.text);
    snprintf(miss, sizeof miss, "%s misses", name.text);
    return strike(hero, monster, odds_of_throw(hero, item, monster), hit, miss);
}

/* The effect of a monster that bursts or hurls is in that, and not in its blows. */
static bool has_venom(const struct thing *kind)
{
    const struct monster_traits *monster = &kind->monster;
    return monster->weights[BEHAVIOUR_BURST] == 0 && monster->weights[BEHAVIOUR_HURL] == 0;
}

void combat_monster_attack(struct hero *hero, struct actor *monster)
{
    const struct thing *kind = monster->kind;
    struct odds odds = odds_of_blow(hero, monster, &hero->actor);
    struct phrase name = describe_actor(hero, monster);
    const char *verb = kind->monster.verb != NULL ? kind->monster.verb : "hits";
    if (!random_chance(&hero->game->random, odds.chance)) {
        hero_say(hero, TONE_NOTICE, "%s misses you.", name.text);
        return;
    }
    if (odds.harm > 0)
        hero_say(hero, TONE_BAD, "%s %s you for %d.", name.text, verb, odds.harm);
    else
        hero_say(hero, TONE_NOTICE, "%s %s you, to no effect.", name.text, verb);
    combat_wound(hero, &hero->actor, odds.harm, combat_cause_of(kind));
    if (odds.harm > 0 && has_venom(kind))
        add_venom(hero, kind, &hero->actor);
}

void combat_between_monsters(struct hero *hero, struct actor *attacker, struct actor *defender)
{
    const struct thing *kind = attacker->kind;
    struct odds odds = odds_of_blow(hero, attacker, defender);
    bool lands = random_chance(&hero->game->random, odds.chance);
    const char *verb = kind->monster.verb != NULL ? kind->monster.verb : "hits";
    if (sight_shows_monster(hero, attacker) || sight_shows_monster(hero, defender))
        hero_say(hero, attacker->mind.ally ? TONE_PLAIN : TONE_NOTICE, "%s %s %s.",
                 describe_actor(hero, attacker).text, lands ? verb : "misses",
                 describe_actor(hero, defender).text);
    if (!lands)
        return;
    combat_wound(hero, defender, odds.harm, combat_cause_of(kind));
    if (odds.harm > 0 && has_venom(kind))
        add_venom(hero, kind, defender);
}
