#include "game/light.h"

#include "game/game.h"

enum { LOW_REACH = 4, BRIGHT_REACH = 7, BURNING_REACH = 2, GUTTERING_REACH = 1 };

static const int flame_reach[FLAME_COUNT] = {
    [FLAME_LOW] = LOW_REACH, [FLAME_BRIGHT] = BRIGHT_REACH};

int light_reach(const struct hero *hero)
{
    if (hero->actor.dead)
        return GUTTERING_REACH;
    if (hero->lantern.capacity == 0)
        return hero->game->stage->plan->sight;
    if (hero->actor.effects[EFFECT_RADIANCE] > 0)
        return BRIGHT_REACH;
    int reach = flame_reach[hero->lantern.flame];
    if (reach > 0)
        reach += hero_trait(hero, TRAIT_REACH);
    reach = max_int(reach, hero->gear.glow);
    return hero->actor.effects[EFFECT_BURNING] > 0 ? max_int(reach, BURNING_REACH) : reach;
}

bool light_is_bright(const struct hero *hero)
{
    return hero->lantern.flame == FLAME_BRIGHT || hero->actor.effects[EFFECT_RADIANCE] > 0 ||
           hero->view.refuge;
}

int light_dark_sight(const struct hero *hero)
{
    bool adjusted = hero->lantern.adjusted == EYES_ADJUST_TURNS && light_reach(hero) == 0;
    return adjusted ? hero_trait(hero, TRAIT_DARK_SIGHT) : 0;
}
