#include "game/combat.h"

#include "game/action.h"
#include "game/effect.h"
#include "game/growth.h"
#include "game/lantern.h"
#include "game/monster.h"
#include "game/script.h"
#include "game/sight.h"
#include "game/stage.h"
#include "game/turn.h"

#include <stdio.h>

enum {
    EVEN_CHANCE = 75,
    CHANCE_PER_POINT = 5,
    LEAST_CHANCE = 15,
    BEST_CHANCE = 95,
    STAB_FACTOR = 3,
    MIGHT_DAMAGE = 4,
    WARD_ABSORBS = 3,
    FUMBLE = 3, /* attack lost to darkness, blindness or fear */
    BRIGHT_AIM = 2,
    FLANKING_ATTACK = 2,
    LEECH_SHARE = 4,
    HEAVY_TIME = TURN_TIME * 3 / 2
};

struct cause combat_cause_of(const struct thing *thing)
{
    return (struct cause){thing->id, thing->name, true};
}

struct phrase combat_name(const struct game *game, const struct actor *actor)
{
    if (actor == &game->hero)
        return (struct phrase){"you"};
    return sight_shows_monster(game, actor) ? describe_the(actor->kind->name)
                                            : (struct phrase){"something"};
}

static int stat_bonus(const struct actor *actor, enum stat_kind stat)
{
    return actor_stat(actor, stat) / 2 - STAT_AVERAGE / 2;
}

static void add_prowess(struct prowess *sum, struct prowess part, int sign)
{
    sum->attack += sign * part.attack;
    sum->damage += sign * part.damage;
    sum->defense += sign * part.defense;
    sum->absorbs += sign * part.absorbs;
}

static int flankers(const struct game *game, const struct actor *monster)
{
    int count = 0;
    for (size_t i = 0; i < game->stage->monster_count; i++) {
        const struct actor *other = game->stage->monsters[i];
        count += other != monster && other->kind == monster->kind && !other->dead &&
                 point_distance(other->position, game->hero.position) == 1;
    }
    return count;
}

static int aim(const struct game *game, const struct actor *actor)
{
    bool fumbles = actor->effects[EFFECT_BLINDNESS] > 0 || actor->effects[EFFECT_FEAR] > 0;
    if (fumbles || (actor == &game->hero && !sight_hero_is_lit(game)))
        return -FUMBLE;
    if (actor == &game->hero)
        return lantern_is_bright(game) ? BRIGHT_AIM : 0;
    return actor->kind->monster.weights[BEHAVIOUR_PACK] > 0
               ? FLANKING_ATTACK * flankers(game, actor)
               : 0;
}

struct prowess combat_prowess(const struct game *game, const struct actor *actor)
{
    struct prowess prowess = actor->kind->prowess;
    for (int i = 0; i < actor->item_count; i++) {
        if (actor->items[i].equipped)
            add_prowess(&prowess, actor_item_prowess(&actor->items[i]), 1);
    }
    prowess.attack += stat_bonus(actor, STAT_DEXTERITY) + aim(game, actor);
    prowess.defense += stat_bonus(actor, STAT_DEXTERITY);
    prowess.damage = max_int(prowess.damage + stat_bonus(actor, STAT_STRENGTH), 0);
    prowess.damage += actor->effects[EFFECT_MIGHT] > 0 ? MIGHT_DAMAGE : 0;
    prowess.absorbs += actor->effects[EFFECT_WARD] > 0 ? WARD_ABSORBS : 0;
    return prowess;
}

static bool is_unaware(const struct game *game, const struct actor *actor)
{
    return actor != &game->hero &&
           (actor->mind.awareness != AWARENESS_HUNTING || actor->effects[EFFECT_STUN] > 0);
}

static struct odds odds_against(const struct game *game, struct prowess blow,
                                const struct actor *defender)
{
    struct prowess guard = combat_prowess(game, defender);
    struct odds odds = {
        .chance = clamp_int(EVEN_CHANCE + CHANCE_PER_POINT * (blow.attack - guard.defense),
                            LEAST_CHANCE, BEST_CHANCE),
        .harm = max_int(blow.damage - guard.absorbs, 0)};
    if (defender->mind.awareness == AWARENESS_ASLEEP || defender->effects[EFFECT_STUN] > 0)
        odds.chance = 100;
    if (odds.harm > 0)
        odds.hits_to_kill = (actor_stat(defender, STAT_HEALTH) + odds.harm - 1) / odds.harm;
    return odds;
}

struct odds combat_odds(const struct game *game, const struct actor *attacker,
                        const struct actor *defender)
{
    struct prowess blow = combat_prowess(game, attacker);
    if (actor_style(attacker) == STYLE_STAB && is_unaware(game, defender))
        blow.damage *= STAB_FACTOR;
    return odds_against(game, blow, defender);
}

static void kill_hero(struct game *game, struct cause cause)
{
    char ending[2 * MESSAGE_SIZE];
    snprintf(ending, sizeof ending, "Killed by %s",
             cause.countable ? describe_a(cause.name).text : cause.name);
    action_say(game, TONE_BAD, "You die.");
    action_end(game, OUTCOME_DIED, ending, cause.id);
}

static void kill_monster(struct game *game, struct actor *monster)
{
    const struct stage *stage = game->stage;
    bool bursts = monster->kind->monster.weights[BEHAVIOUR_BURST] > 0;
    if (sight_shows_monster(game, monster))
        action_say(game, TONE_GOOD, "%s %s.", combat_name(game, monster).text,
                   bursts ? "bursts" : "dies");
    monster->dead = true;
    while (monster->item_count > 0)
        stage_add_item(game->stage, monster->position, actor_remove_item(monster, monster->items));
    game->kills = min_int(game->kills + 1, COUNTER_MAX);
    if (!monster->mind.conjured)
        growth_earn(game, monster->kind->monster.experience);
    if (bursts)
        effect_release(game, monster->kind, monster->position, NULL);
    if (game->stage == stage)
        script_raise(game, STORY_ON_KILL, monster->kind, monster->position);
}

void combat_wound(struct game *game, struct actor *actor, int harm, struct cause cause)
{
    if (actor->dead || actor->kind->monster.peaceful || game->outcome != OUTCOME_PLAYING)
        return;
    actor_change_stat(actor, STAT_HEALTH, -harm, false);
    if (actor->mind.awareness == AWARENESS_ASLEEP)
        actor->mind.awareness = AWARENESS_UNAWARE;
    if (actor_stat(actor, STAT_HEALTH) > 0)
        return;
    if (actor == &game->hero)
        kill_hero(game, cause);
    else
        kill_monster(game, actor);
}

/* What a weapon or a monster does beside the wound. Armour that stops a blow stops this too. */
static void add_venom(struct game *game, const struct thing *source, struct actor *victim)
{
    if (source->effect.kind != EFFECT_NONE && !victim->dead && game->outcome == OUTCOME_PLAYING &&
        random_chance(&game->random, source->effect.chance))
        effect_release(game, source, victim->position, NULL);
}

/* `hit` and `miss` begin the message. Returns whether the blow landed. */
static bool strike(struct game *game, struct actor *monster, struct odds odds, const char *hit,
                   const char *miss)
{
    struct phrase name = combat_name(game, monster);
    bool lands = random_chance(&game->random, odds.chance);
    monster_alert(game, monster);
    if (!lands)
        action_say(game, TONE_PLAIN, "%s %s.", miss, name.text);
    else if (odds.harm == 0)
        action_say(game, TONE_PLAIN, "%s %s, to no effect.", hit, name.text);
    else
        action_say(game, TONE_PLAIN, "%s %s for %d.", hit, name.text, odds.harm);
    if (lands)
        combat_wound(game, monster, odds.harm, combat_cause_of(game->hero.kind));
    return lands;
}

static bool hero_blow(struct game *game, struct actor *monster, bool sure)
{
    struct odds odds = combat_odds(game, &game->hero, monster);
    const struct item *held = actor_equipped(&game->hero, SLOT_WEAPON);
    const struct thing *weapon = held != NULL ? held->kind : NULL;
    enum weapon_style style = actor_style(&game->hero);
    bool stabs = style == STYLE_STAB && is_unaware(game, monster);
    odds.chance = sure ? 100 : odds.chance;
    if (!strike(game, monster, odds,
                sure    ? "you lunge at"
                : stabs ? "you stab"
                        : "you hit",
                "you miss"))
        return false;
    if (style == STYLE_LEECH && odds.harm > 0 && game->outcome == OUTCOME_PLAYING)
        actor_change_stat(&game->hero, STAT_HEALTH, max_int(odds.harm / LEECH_SHARE, 1), false);
    if (weapon != NULL && odds.harm > 0)
        add_venom(game, weapon, monster);
    return true;
}

static void knock_back(struct game *game, struct actor *monster, struct point behind)
{
    if (monster->dead || !action_is_free(game, game->stage, behind) ||
        !monster_can_stand(monster, stage_terrain(game->stage, behind)))
        return;
    monster->position = behind;
    monster->mind.route_length = 0;
    effect_tread(game, monster);
}

/* Strikes whoever is there, unless a story has meanwhile taken the hero away from `stance`. */
static void follow_through(struct game *game, const struct stage *stage, struct point stance,
                           struct point target)
{
    struct actor *monster = stage_monster_at(stage, target);
    if (game->stage == stage && point_equal(game->hero.position, stance) &&
        game->outcome == OUTCOME_PLAYING && actor_is_foe(monster))
        hero_blow(game, monster, false);
}

int combat_hero_attack(struct game *game, struct actor *monster)
{
    const struct stage *stage = game->stage;
    struct point stance = game->hero.position;
    struct point target = monster->position;
    struct point behind = point_add(target, point_subtract(target, stance));
    enum weapon_style style = actor_style(&game->hero);
    bool landed = hero_blow(game, monster, false);

    if (style == STYLE_QUICK)
        follow_through(game, stage, stance, target);
    if (style == STYLE_PIERCE)
        follow_through(game, stage, stance, behind);
    for (int way = 0; style == STYLE_SWEEP && way < DIRECTION_COUNT; way++) {
        struct point beside = point_step(stance, (enum direction)way);
        if (!point_equal(beside, target))
            follow_through(game, stage, stance, beside);
    }
    if (style == STYLE_HEAVY && landed && point_equal(monster->position, target))
        knock_back(game, monster, behind);
    return style == STYLE_HEAVY ? HEAVY_TIME : TURN_TIME;
}

void combat_hero_lunge(struct game *game, struct actor *monster)
{
    hero_blow(game, monster, true);
}

bool combat_hero_throw(struct game *game, const struct item *item, struct actor *monster)
{
    struct prowess blow = combat_prowess(game, &game->hero);
    const struct item *held = actor_equipped(&game->hero, SLOT_WEAPON);
    if (held != NULL)
        add_prowess(&blow, actor_item_prowess(held), -1);
    add_prowess(&blow, actor_item_prowess(item), 1);

    char hit[2 * MESSAGE_SIZE];
    char miss[2 * MESSAGE_SIZE];
    struct phrase name = describe_the(item->kind->name);
    snprintf(hit, sizeof hit, "%s hits", name.text);
    snprintf(miss, sizeof miss, "%s misses", name.text);
    return strike(game, monster, odds_against(game, blow, monster), hit, miss);
}

void combat_monster_attack(struct game *game, struct actor *monster)
{
    const struct thing *kind = monster->kind;
    struct odds odds = combat_odds(game, monster, &game->hero);
    struct phrase name = combat_name(game, monster);
    const char *verb = kind->monster.verb != NULL ? kind->monster.verb : "hits";
    if (!random_chance(&game->random, odds.chance)) {
        action_say(game, TONE_NOTICE, "%s misses you.", name.text);
        return;
    }
    if (odds.harm > 0)
        action_say(game, TONE_BAD, "%s %s you for %d.", name.text, verb, odds.harm);
    else
        action_say(game, TONE_NOTICE, "%s %s you, to no effect.", name.text, verb);
    combat_wound(game, &game->hero, odds.harm, combat_cause_of(kind));
    if (odds.harm > 0 && kind->monster.weights[BEHAVIOUR_BURST] == 0)
        add_venom(game, kind, &game->hero);
}
