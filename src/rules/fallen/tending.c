#include "rules/fallen/tending.h"

#include "game/fallen.h"
#include "rules/lantern.h"
#include "rules/turn.h"

static const struct fallen_lantern *underfoot(const struct hero *hero)
{
    const struct fallen_lantern *lantern = fallen_at(hero->game, hero->actor.position);
    return lantern != NULL && !lantern->is_mark ? lantern : NULL;
}

static enum command_result use_up(struct hero *hero, const struct fallen_lantern *lantern)
{
    struct fallen *fallen = &hero->game->fallen;
    fallen->all[lantern - fallen->all] = fallen->all[fallen->count - 1];
    fallen->count--;
    return turn_pass(hero, TURN_TIME);
}

enum command_result tending_drain(struct hero *hero)
{
    const struct fallen_lantern *lantern = underfoot(hero);
    if (lantern == NULL)
        return COMMAND_REFUSED;
    int oil = min_int(lantern->oil, hero->lantern.capacity - hero->lantern.oil);
    if (oil == 0)
        return hero_refuse(hero, lantern->oil == 0 ? "It is dry." : "Your own lantern is full.");
    hero_say(hero, TONE_GOOD, "You take %d oil from the fallen lantern.", oil);
    lantern_change_oil(hero, oil);
    return use_up(hero, lantern);
}

enum command_result tending_relight(struct hero *hero)
{
    const struct fallen_lantern *lantern = underfoot(hero);
    if (lantern == NULL)
        return COMMAND_REFUSED;
    hero_say(hero, TONE_GOOD, "You relight the fallen lantern.");
    stage_set_terrain(hero->game->stage, lantern->at,
                      hero->actor.kind->monster.relit_lantern.thing);
    return use_up(hero, lantern);
}
