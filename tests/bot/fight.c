#include "bot/fight.h"

enum { HOPELESS_TURNS = 40, FIT_PERCENT = 60, URGENCY_MAX = 12 };

static double harm_rate(const struct hero *hero, const struct actor *monster)
{
    struct odds odds = odds_of_blow(hero, monster, &hero->actor);
    double rate =
        odds.chance / 100.0 * odds.harm * actor_speed(monster) / actor_speed(&hero->actor);

    /* Venom, a burst or a thirst for oil is worth something too. */
    if (monster->kind->effect.kind != EFFECT_NONE)
        rate += hero->actor.stats[STAT_HEALTH].maximum / 40.0;
    return rate + 0.1;
}

static double turns_to_kill(const struct hero *hero, const struct actor *monster)
{
    struct actor aware = *monster;
    aware.mind.awareness = AWARENESS_HUNTING;
    aware.effects[EFFECT_STUN] = 0;
    struct odds odds = odds_of_blow(hero, &hero->actor, &aware);
    double blows = (double)odds_blows_per_attack(&hero->actor) * TURN_TIME /
                   odds_attack_time(&hero->actor) * odds.chance / 100;
    double rate = blows * odds.harm;

    if (hero->lantern.flame == FLAME_BRIGHT &&
        !effect_set_has(monster->kind->resists, EFFECT_BURNING))
        rate += hero_trait(hero, TRAIT_SCORCH);
    if (monster->effects[EFFECT_BURNING] == 0)
        rate -= monster->kind->monster.regenerates;
    /* On average, half of the last blow is wasted. */
    double health = actor_stat(monster, STAT_HEALTH) + odds.harm / 2.0;
    return rate * HOPELESS_TURNS > health ? health / rate : HOPELESS_TURNS;
}

double fight_worth_of_harm(const struct foe *foe, double harm)
{
    int health = actor_stat(foe->actor, STAT_HEALTH);
    return harm >= health ? foe->burden : foe->burden * harm / health;
}

/* The turns for which it will strike back: a stab at the unaware shortens them. */
static double turns_of_answer(const struct hero *hero, const struct foe *foe)
{
    if (foe_hunts(foe))
        return foe->turns;
    double share = (double)odds_of_blow(hero, &hero->actor, foe->actor).harm /
                   actor_stat(foe->actor, STAT_HEALTH);
    return share >= 1 ? 0 : foe->turns * (1 - share);
}

static bool is_worth_fighting(const struct bot *bot, const struct hero *hero, const struct foe *foe)
{
    const struct thing *kind = foe->actor->kind;

    bool is_truce = hero->game->turns < bot->truce_until;

    if (bot->notes.is_held_up && foe_is_boss(foe) && !bot->pursued)
        return foe_hunts(foe) || !bot->resting;
    if (foe->turns >= HOPELESS_TURNS && (is_truce || bot->pursued))
        return false;
    if (foe->distance == 1 && foe_hunts(foe))
        return true;
    if (is_truce || kind->monster.aquatic || bot->pursued)
        return false;
    if (foe_hunts(foe) || foe_is_boss(foe))
        return foe_hunts(foe);
    double price = turns_of_answer(hero, foe) * foe->rate;
    return foe->distance <= bot->taste->detour &&
           (bot_health_percent(bot) >= FIT_PERCENT || price == 0) &&
           100 * price <= bot->taste->boldness * actor_stat(&hero->actor, STAT_HEALTH);
}

static bool is_better_target(const struct foe *foe, const struct foe *rival)
{
    if (foe_hunts(foe) != foe_hunts(rival))
        return foe_hunts(foe) && (foe->distance <= 2 || rival->distance > 1);
    return foe->distance == 1 && foe->rate * rival->turns > rival->rate * foe->turns;
}

void fight_size_up(const struct bot *bot, const struct hero *hero, struct fight *fight)
{
    const struct actor *seen[SCAN_MONSTERS];
    bool counts[SCAN_MONSTERS];
    double rates = 0;

    *fight = (struct fight){.count = scan_enemies(bot->hero, seen)};
    for (int i = 0; i < fight->count; i++) {
        struct foe *foe = &fight->foes[i];
        *foe = (struct foe){seen[i], point_distance(hero->actor.position, seen[i]->position),
                            harm_rate(hero, seen[i]), turns_to_kill(hero, seen[i]), 0};
        counts[i] = is_worth_fighting(bot, hero, foe);
        if (counts[i] && (!fight->target || is_better_target(foe, fight->target)))
            fight->target = foe;
        if (foe_hunts(foe) && (foe->distance == 1 || foe_shoots(foe)))
            fight->worst_turn +=
                odds_of_blow(hero, foe->actor, &hero->actor).harm *
                odds_most_actions(foe->actor, actor_speed(&hero->actor), TURN_TIME);
    }
    for (int i = 0; i < fight->count; i++) {
        const struct foe *foe = &fight->foes[i];
        if (!counts[i] || (!foe_hunts(foe) && foe != fight->target))
            continue;
        fight->hunters += foe_hunts(foe);
        fight->turns += turns_of_answer(hero, foe);
        fight->loss += fight->turns * foe->rate;
        rates += foe->rate;
    }
    /* While one is being killed, about half of the rest are striking too. */
    for (int i = 0; i < fight->count; i++) {
        struct foe *foe = &fight->foes[i];
        if (counts[i] || foe_hunts(foe))
            foe->burden = foe->turns * (rates > foe->rate ? (foe->rate + rates) / 2 : foe->rate);
        if (foe_does(foe, BEHAVIOUR_STALK) && !counts[i])
            foe->burden = 0;
    }
    double peril = fight->loss / max_int(actor_stat(&hero->actor, STAT_HEALTH), 1);
    fight->urgency = 1 + 6 * peril * peril < URGENCY_MAX ? 1 + 6 * peril * peril : URGENCY_MAX;
}
