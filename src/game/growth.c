#include "game/growth.h"

#include "game/action.h"
#include "game/sight.h"

enum {
    RANK_MAX = 50,
    RANK_STEP = 10,
    RANK_HEALTH = 4,
    TURNS_TO_MEND = 160 /* from nothing to full health, at average stamina */
};

int game_next_rank_at(const struct game *game)
{
    return RANK_STEP * game->rank * (game->rank + 1);
}

void growth_earn(struct game *game, int experience)
{
    struct actor *hero = &game->hero;
    game->experience = min_int(game->experience + experience, COUNTER_MAX);
    while (game->rank < RANK_MAX && game->experience >= game_next_rank_at(game)) {
        game->rank++;
        actor_change_stat(hero, STAT_HEALTH, RANK_HEALTH, true);
        actor_change_stat(hero, STAT_STRENGTH, 1, true);
        actor_change_stat(hero, STAT_DEXTERITY, 1, true);
        for (int stat = STAT_STRENGTH; stat < STAT_COUNT; stat++)
            hero->stats[stat].current = hero->stats[stat].maximum;
        action_say(game, TONE_GOOD, "You rise to rank %d: tougher, stronger and quicker.",
                   game->rank);
    }
}

bool game_can_mend(const struct game *game)
{
    const struct actor *hero = &game->hero;
    return sight_hero_is_lit(game) && hero->effects[EFFECT_POISON] == 0 &&
           hero->effects[EFFECT_BURNING] == 0 && actor_stat(hero, STAT_STAMINA) > 0;
}

void growth_mend(struct game *game)
{
    struct actor *hero = &game->hero;
    struct stat_value health = hero->stats[STAT_HEALTH];
    /* Not on the turn of a wound or a potion, so that health changes by what the message says. */
    if (health.current == health.maximum || health.current != game->health_before ||
        !game_can_mend(game))
        return;
    game->mending += health.maximum * actor_stat(hero, STAT_STAMINA);
    actor_change_stat(hero, STAT_HEALTH, game->mending / (TURNS_TO_MEND * STAT_AVERAGE), false);
    game->mending %= TURNS_TO_MEND * STAT_AVERAGE;
}
