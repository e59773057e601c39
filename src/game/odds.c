#include "game/odds.h"

#include "game/game.h"
#include "game/light.h"
#include "game/sight.h"

enum {
    EVEN_CHANCE = 75,
    CHANCE_PER_POINT = 5,
    LEAST_CHANCE = 15,
    BEST_CHANCE = 95,
    STAB_FACTOR = 3,
    FUMBLE = 3, /* attack lost to darkness, blindness or fear */
    BRIGHT_AIM = 2,
    FLANKING_ATTACK = 2,
    HEAVY_TIME = TURN_TIME * 3 / 2
};

static int divide_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

static int stat_bonus(const struct actor *actor, enum stat_kind stat)
{
    return actor_stat(actor, stat) / 2 - STAT_AVERAGE / 2;
}

static void add_stats(struct combat_stats *sum, struct combat_stats part, int sign)
{
    sum->attack += sign * part.attack;
    sum->damage += sign * part.damage;
    sum->defense += sign * part.defense;
    sum->absorbs += sign * part.absorbs;
}

static int flankers(const struct hero *hero, const struct actor *monster)
{
    int count = 0;
    for (size_t i = 0; i < hero->game->stage->monster_count; i++) {
        const struct actor *other = hero->game->stage->monsters[i];
        count += other != monster && other->kind == monster->kind && !other->dead &&
                 point_distance(other->position, hero->actor.position) == 1;
    }
    return count;
}

static int aim(const struct hero *hero, const struct actor *actor)
{
    bool fumbles = actor->effects[EFFECT_BLINDNESS] > 0 || actor->effects[EFFECT_FEAR] > 0;
    if (fumbles ||
        (actor == &hero->actor && !sight_hero_is_lit(hero) && !sight_hero_is_hidden(hero)))
        return -FUMBLE;
    if (actor == &hero->actor)
        return light_is_bright(hero) ? BRIGHT_AIM : 0;
    return actor->kind->monster.weights[BEHAVIOUR_PACK] > 0
               ? FLANKING_ATTACK * flankers(hero, actor)
               : 0;
}

bool odds_is_shielded(const struct hero *hero, const struct actor *monster)
{
    const bool weak[WEAKNESS_COUNT] = {
        [WEAKNESS_FIRE] = monster->effects[EFFECT_BURNING] > 0,
        [WEAKNESS_DARK] = !sight_hero_is_lit(hero),
        [WEAKNESS_BRIGHT] = light_is_bright(hero),
        [WEAKNESS_REFUGE] = hero->view.refuge,
        [WEAKNESS_WATER] =
            stage_ground(hero->game->stage, monster->position)->terrain.like == TERRAIN_WATER};
    return monster->kind->monster.shield > 0 && !weak[monster->kind->monster.weakness];
}

struct combat_stats odds_combat_stats(const struct hero *hero, const struct actor *actor)
{
    struct combat_stats stats = actor->kind->combat;
    for (int i = 0; i < actor->item_count; i++) {
        if (actor_item_counts(&actor->items[i]))
            add_stats(&stats, actor_item_combat_stats(&actor->items[i]), 1);
    }
    stats.attack += stat_bonus(actor, STAT_DEXTERITY) + aim(hero, actor);
    stats.defense += stat_bonus(actor, STAT_DEXTERITY);
    stats.damage = max_int(stats.damage + stat_bonus(actor, STAT_STRENGTH), 0);
    if (actor == &hero->actor && light_is_bright(hero)) {
        stats.damage += hero_trait(hero, TRAIT_BRIGHT_DAMAGE);
        stats.defense += hero_trait(hero, TRAIT_DAZZLE);
    }
    if (actor->kind->monster.shield > 0 && odds_is_shielded(hero, actor))
        stats.absorbs += actor->kind->monster.shield;
    for (int kind = 0; kind < LASTING_EFFECT_COUNT; kind++) {
        if (actor->effects[kind] > 0)
            add_stats(&stats, effect_types[kind].adds, 1);
    }
    return stats;
}

static bool is_unaware(const struct hero *hero, const struct actor *defender)
{
    return defender != &hero->actor &&
           (defender->mind.awareness != AWARENESS_HUNTING || defender->effects[EFFECT_STUN] > 0);
}

/* The per cent of damage that a blow gains for coming out of the dark at someone unaware. */
static int backstab(const struct hero *hero, const struct actor *attacker,
                    const struct actor *defender)
{
    bool surprises =
        attacker == &hero->actor && is_unaware(hero, defender) && sight_hero_is_hidden(hero);
    return surprises ? hero_trait(hero, TRAIT_BACKSTAB) : 0;
}

bool odds_is_stab(const struct hero *hero, const struct actor *attacker,
                  const struct actor *defender)
{
    return (actor_style(attacker) == STYLE_STAB && is_unaware(hero, defender)) ||
           backstab(hero, attacker, defender) > 0;
}

static int parting_chance(const struct hero *hero, const struct actor *monster)
{
    bool engaged = actor_is_foe(monster) && monster->mind.awareness == AWARENESS_HUNTING &&
                   monster->kind->monster.weights[BEHAVIOUR_HUNT] > 0 &&
                   monster->effects[EFFECT_STUN] == 0 && monster->effects[EFFECT_BLINDNESS] == 0 &&
                   !actor_is_fleeing(monster);
    return engaged && point_distance(monster->position, hero->actor.position) == 1 &&
                   !sight_hero_is_hidden(hero)
               ? min_int(hero_trait(hero, TRAIT_PARTING_BLOW), 100)
               : 0;
}

int odds_of_parting_blow(const struct hero *hero, const struct actor *monster, struct point to)
{
    return point_distance(monster->position, to) > 1 ? parting_chance(hero, monster) : 0;
}

int odds_of_parting(const struct hero *hero, const struct actor *monster)
{
    bool harms = hero->game->outcome == OUTCOME_PLAYING && !hero->actor.dead &&
                 odds_of_blow(hero, monster, &hero->actor).harm > 0;
    return harms ? parting_chance(hero, monster) : 0;
}

bool odds_stops_mending(const struct hero *hero, const struct actor *monster)
{
    int distance = hero_trait(hero, TRAIT_MEND_DISTANCE);
    if (monster->kind->monster.aquatic)
        distance = min_int(distance, 1);
    return actor_is_foe(monster) && monster->mind.awareness == AWARENESS_HUNTING &&
           point_distance(monster->position, hero->actor.position) <= distance;
}

static struct odds odds_against(const struct hero *hero, struct combat_stats blow,
                                const struct actor *defender)
{
    struct combat_stats guard = odds_combat_stats(hero, defender);
    struct odds odds = {
        .chance = clamp_int(EVEN_CHANCE + CHANCE_PER_POINT * (blow.attack - guard.defense),
                            LEAST_CHANCE, BEST_CHANCE),
        .harm = max_int(blow.damage - guard.absorbs, 0)};
    if (defender->mind.awareness == AWARENESS_ASLEEP || defender->effects[EFFECT_STUN] > 0)
        odds.chance = 100;
    if (odds.harm > 0)
        odds.hits_to_kill = divide_up(actor_stat(defender, STAT_HEALTH), odds.harm);
    return odds;
}

struct odds odds_of_blow(const struct hero *hero, const struct actor *attacker,
                         const struct actor *defender)
{
    struct combat_stats blow = odds_combat_stats(hero, attacker);
    int from_the_dark = backstab(hero, attacker, defender);
    int factor =
        actor_style(attacker) == STYLE_STAB && is_unaware(hero, defender) ? STAB_FACTOR : 1;
    blow.damage = blow.damage * factor + blow.damage * from_the_dark / 100;
    struct odds odds = odds_against(hero, blow, defender);
    if (from_the_dark > 0)
        odds.chance = 100;
    return odds;
}

struct odds odds_of_throw(const struct hero *hero, const struct item *item,
                          const struct actor *defender)
{
    struct combat_stats blow = odds_combat_stats(hero, &hero->actor);
    const struct item *held = actor_equipped(&hero->actor, SLOT_WEAPON);
    if (held != NULL)
        add_stats(&blow, actor_item_combat_stats(held), -1);
    add_stats(&blow, actor_item_combat_stats(item), 1);
    blow.damage += hero_trait(hero, TRAIT_THROW_DAMAGE);
    return odds_against(hero, blow, defender);
}

int odds_blows_per_attack(const struct actor *hero)
{
    return actor_style(hero) == STYLE_QUICK ? 2 : 1;
}

int odds_attack_time(const struct actor *hero)
{
    return actor_style(hero) == STYLE_HEAVY ? HEAVY_TIME : TURN_TIME;
}

int odds_energy(const struct actor *monster, int hero_speed, int time)
{
    return actor_speed(monster) * time / hero_speed;
}

int odds_most_actions(const struct actor *monster, int hero_speed, int time)
{
    return divide_up(odds_energy(monster, hero_speed, time), TURN_TIME);
}

struct exchange odds_of_attack(const struct hero *hero, const struct actor *monster)
{
    struct exchange attack = {.blow = odds_of_blow(hero, &hero->actor, monster),
                              .blows = odds_blows_per_attack(&hero->actor)};
    int hits = attack.blow.hits_to_kill;
    if (hits > 1) {
        /* The first blow alerts the monster, so a stab is not repeated. */
        struct actor alerted = *monster;
        alerted.mind.awareness = AWARENESS_HUNTING;
        actor_change_stat(&alerted, STAT_HEALTH, -attack.blow.harm, false);
        int more = odds_of_blow(hero, &hero->actor, &alerted).hits_to_kill;
        hits = more > 0 ? 1 + more : 0;
    }
    attack.turns_to_kill = divide_up(hits, attack.blows);
    return attack;
}

struct exchange odds_of_answer(const struct hero *hero, const struct actor *monster)
{
    int speed = actor_speed(&hero->actor);
    int time = odds_attack_time(&hero->actor);
    int energy = odds_energy(monster, speed, time);
    struct exchange answer = {.blow = odds_of_blow(hero, monster, &hero->actor),
                              .blows = odds_most_actions(monster, speed, time)};
    /* At worst, the monster lacks only one point of energy for its first blow. */
    if (answer.blow.hits_to_kill > 0 && energy > 0)
        answer.turns_to_kill = divide_up((answer.blow.hits_to_kill - 1) * TURN_TIME + 1, energy);
    return answer;
}

int odds_duration(const struct actor *actor, enum effect_kind kind, int power)
{
    if (effect_types[kind].harmful)
        power = power * STAT_AVERAGE / max_int(actor_stat(actor, STAT_STAMINA), STAT_AVERAGE / 2);
    return max_int(power, 1);
}

int odds_scroll_power(const struct actor *reader, struct effect effect)
{
    if (!effect_types[effect.kind].scales && effect.kind >= LASTING_EFFECT_COUNT)
        return effect.power;
    return max_int(effect.power * actor_stat(reader, STAT_INTELLIGENCE) / STAT_AVERAGE, 1);
}

struct effect odds_lens_effect(const struct hero *hero, const struct thing *lens)
{
    struct effect effect = lens->effect;
    effect.power += lens->item.growth * (hero->rank - 1);
    return effect;
}
