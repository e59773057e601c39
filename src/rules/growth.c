#include "rules/growth.h"

#include "game/knowledge.h"

enum {
    RANK_MAX = 50,
    RANK_HEALTH = 4,
    REFUGE_MENDING = 300,
    MENDING_MAX = 1000,
    TURNS_TO_MEND = 160 /* from nothing to full health, at average stamina */
};

void growth_earn(struct hero *hero, int experience)
{
    hero->experience = min_int(hero->experience + experience, COUNTER_MAX);
    while (hero->rank < RANK_MAX && hero->experience >= hero_next_rank_at(hero)) {
        hero->rank++;
        actor_change_stat(&hero->actor, STAT_HEALTH, RANK_HEALTH, true);
        actor_change_stat(&hero->actor, STAT_STRENGTH, 1, true);
        actor_change_stat(&hero->actor, STAT_DEXTERITY, 1, true);
        for (int stat = STAT_STRENGTH; stat < STAT_COUNT; stat++)
            hero->actor.stats[stat].current = hero->actor.stats[stat].maximum;
        hero_say(hero, TONE_GOOD, "You rise to rank %d: tougher, stronger and quicker.",
                 hero->rank);
    }
}

static bool is_hunted(const struct hero *hero)
{
    const struct stage *stage = hero->game->stage;
    for (size_t i = 0; hero_trait(hero, TRAIT_MEND_DISTANCE) > 0 && i < stage->monster_count; i++) {
        if (odds_stops_mending(hero, stage->monsters[i]))
            return true;
    }
    return false;
}

/* Per cent of the usual rate. */
static int mending_rate(const struct hero *hero)
{
    if (hero->view.refuge)
        return REFUGE_MENDING;
    return sight_hero_is_lit(hero) ? 100 : hero_trait(hero, TRAIT_DARK_MENDING);
}

void growth_mend(struct hero *hero)
{
    struct stat_value health = hero->actor.stats[STAT_HEALTH];
    /* Not on the turn of a wound or a potion, so that health changes by what the message says. */
    if (health.current == health.maximum || health.current != hero->game->scratch.health_before ||
        !knowledge_can_mend(hero) || is_hunted(hero))
        return;
    hero->mending += (int)((int64_t)health.maximum * actor_stat(&hero->actor, STAT_STAMINA) *
                           min_int(mending_rate(hero), MENDING_MAX) / 100);
    actor_change_stat(&hero->actor, STAT_HEALTH, hero->mending / (TURNS_TO_MEND * STAT_AVERAGE),
                      false);
    hero->mending %= TURNS_TO_MEND * STAT_AVERAGE;
}
