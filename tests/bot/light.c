/* The lantern: filling it, and choosing the flame that the moment is worth. */
#include "game/light.h"
#include "bot/pack.h"

/* Oil in hand, in turns of low flame. */
enum { SCARCE_OIL = 100, AMPLE_OIL = 800 };

int light_oil_in_hand(const struct hero *hero)
{
    int oil = hero->lantern.oil;

    for (int i = 0; i < hero->actor.item_count; i++)
        if (hero->actor.items[i].kind->item.type == ITEM_OIL)
            oil += hero->actor.items[i].kind->item.oil;
    return oil;
}

bool light_refill(struct bot *bot)
{
    const struct lantern *lantern = &bot->hero->lantern;
    const struct item *flask = pack_find_type(bot, ITEM_OIL);

    if (lantern->capacity == 0)
        return false;
    if (flask &&
        lantern->oil + min_int(flask->kind->item.oil, lantern->capacity / 2) <= lantern->capacity)
        return pack_use(bot, flask);
    if (lantern->oil >= SCARCE_OIL || bot->hero->view.whole ||
        bot->hero->actor.effects[EFFECT_RADIANCE] > 0)
        return false;
    return pack_use_for(bot, EFFECT_BIT(EFFECT_REFUEL) | EFFECT_BIT(EFFECT_DAYLIGHT) |
                                 EFFECT_BIT(EFFECT_RADIANCE));
}

/* Gear that glows, a potion, a lit level or a brazier: light that costs nothing. */
static bool has_other_light(const struct hero *hero)
{
    return hero->gear.glow > 0 || hero->actor.effects[EFFECT_RADIANCE] > 0 ||
           (hero->lantern.flame == FLAME_SHUTTERED && knowledge_can_mend(hero));
}

static enum flame judge(const struct hero *hero, enum light_need need)
{
    int oil = light_oil_in_hand(hero);

    if (hero->actor.effects[EFFECT_RADIANCE] > 0)
        return FLAME_SHUTTERED;
    switch (need) {
    case LIGHT_TO_HIDE:
        return FLAME_SHUTTERED;
    case LIGHT_TO_RETRACE:
        return oil < AMPLE_OIL ? FLAME_SHUTTERED : FLAME_LOW;
    case LIGHT_TO_EXPLORE:
        return oil < (hero->gear.glow > 0 ? AMPLE_OIL : SCARCE_OIL) ? FLAME_SHUTTERED : FLAME_LOW;
    case LIGHT_TO_MEND:
        return has_other_light(hero) ? FLAME_SHUTTERED : FLAME_LOW;
    case LIGHT_TO_SKIRMISH:
        return FLAME_LOW;
    case LIGHT_TO_FIGHT:
        return oil < LANTERN_OIL_LOW ? FLAME_LOW : FLAME_BRIGHT;
    default:
        return FLAME_BRIGHT;
    }
}

static enum flame flame_for(const struct bot *bot, enum light_need need)
{
    switch (bot->style.light) {
    case BOT_ALWAYS_LOW:
        return FLAME_LOW;
    case BOT_ALWAYS_BRIGHT:
        return FLAME_BRIGHT;
    case BOT_MOSTLY_SHUTTERED:
        return need == LIGHT_TO_MEND && !has_other_light(bot->hero) ? FLAME_LOW : FLAME_SHUTTERED;
    default:
        return judge(bot->hero, need);
    }
}

bool light_suit(struct bot *bot, enum light_need need)
{
    const struct lantern *lantern = &bot->hero->lantern;
    enum flame flame = flame_for(bot, need);

    return lantern->oil > 0 && lantern->flame != flame &&
           bot_do(bot, (struct command){.kind = COMMAND_LANTERN, .flame = flame});
}
