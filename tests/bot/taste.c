#include "bot/taste.h"

const struct taste tastes[BOT_BUILD_COUNT] = {
    [BOT_MELEE] = {"melee",
                   FLAME_LOW,
                   {[BOT_MELEE] = 10, [BOT_SNEAK] = 1, [BOT_FIRE] = 4, [BOT_RANGED] = 4},
                   {[STYLE_SWEEP] = 15, [STYLE_HEAVY] = 10, [STYLE_QUICK] = 15},
                   70,
                   12},
    [BOT_SNEAK] = {"sneak",
                   FLAME_SHUTTERED,
                   {[BOT_MELEE] = 1, [BOT_SNEAK] = 10, [BOT_FIRE] = 3, [BOT_RANGED] = 4},
                   {[STYLE_STAB] = 45},
                   15,
                   1},
    [BOT_FIRE] = {"fire",
                  FLAME_LOW,
                  {[BOT_MELEE] = 4, [BOT_SNEAK] = 1, [BOT_FIRE] = 10, [BOT_RANGED] = 4},
                  {[STYLE_LEECH] = 10},
                  55,
                  12},
    [BOT_RANGED] = {"ranged",
                    FLAME_LOW,
                    {[BOT_MELEE] = 4, [BOT_SNEAK] = 1, [BOT_FIRE] = 4, [BOT_RANGED] = 10},
                    {[STYLE_PIERCE] = 15, [STYLE_LUNGE] = 10},
                    30,
                    6},
};

/* The build that each trait serves, and how much of the trait makes half of a good lens. */
static const struct {
    enum bot_build build;
    int much;
} trait_uses[TRAIT_COUNT] = {
    [TRAIT_DARK_SIGHT] = {BOT_SNEAK, 6},    [TRAIT_BACKSTAB] = {BOT_SNEAK, 100},
    [TRAIT_HUSH] = {BOT_SNEAK, 90},         [TRAIT_DARK_MENDING] = {BOT_SNEAK, 90},
    [TRAIT_KILL_OIL] = {BOT_MELEE, 12},     [TRAIT_OIL_SHIELD] = {BOT_MELEE, 2},
    [TRAIT_SCORCH] = {BOT_MELEE, 2},        [TRAIT_BRIGHT_DAMAGE] = {BOT_MELEE, 2},
    [TRAIT_DAZZLE] = {BOT_MELEE, 2},        [TRAIT_REACH] = {BOT_RANGED, 4},
    [TRAIT_THROW_DAMAGE] = {BOT_RANGED, 4}, [TRAIT_FIRE_DAMAGE] = {BOT_FIRE, 3},
};

static enum bot_build build_served(const struct thing *kind)
{
    if (kind->effect.kind == EFFECT_FIRE || kind->effect.kind == EFFECT_BURNING)
        return BOT_FIRE;
    if (kind->effect.kind == EFFECT_BLINK || kind->effect.kind == EFFECT_SPILL)
        return BOT_SNEAK;
    return kind->item.aim == AIM_BOLT || kind->item.aim == AIM_BEAM ? BOT_RANGED : BOT_MELEE;
}

static int merit_of_powers(const struct taste *taste, const struct thing *kind)
{
    enum { HALF_A_LENS = 5, LENS_POWER = 8, GEAR_POWER = 2 };
    int merit = 0;

    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (trait_uses[trait].much > 0)
            merit += taste->leanings[trait_uses[trait].build] * HALF_A_LENS *
                     min_int(kind->traits[trait], 2 * trait_uses[trait].much) /
                     trait_uses[trait].much;
    if (kind->effect.kind != EFFECT_NONE)
        merit += taste->leanings[build_served(kind)] *
                 (kind->item.type == ITEM_LENS ? LENS_POWER : GEAR_POWER);
    if (effect_set_has(kind->resists, EFFECT_BURNING))
        merit += taste->leanings[BOT_FIRE];
    return merit;
}

int taste_merit(const struct taste *taste, const struct item *item)
{
    static const int style_percent[STYLE_COUNT] = {
        [STYLE_PLAIN] = 100, [STYLE_STAB] = 100,  [STYLE_PIERCE] = 105, [STYLE_SWEEP] = 110,
        [STYLE_HEAVY] = 70,  [STYLE_QUICK] = 170, [STYLE_LUNGE] = 105,  [STYLE_LEECH] = 125};
    enum { BARE_HAND = 40 }; /* what strength adds to any weapon, and so to its style */
    struct combat_stats stats = actor_item_combat_stats(item);
    const struct thing *kind = item->kind;
    int stealthy = taste->leanings[BOT_SNEAK];
    int merit = 10 * (stats.attack + stats.defense) + 20 * (stats.damage + stats.absorbs) +
                (1 + stealthy / 2) * kind->item.stealth + kind->item.thrift / 2 +
                (effect_set_exceeds(kind->resists, (struct effect_set){0}) ? 5 : 0) +
                merit_of_powers(taste, kind);

    if (kind->item.type == ITEM_WEAPON)
        merit = (merit + BARE_HAND) *
                (style_percent[kind->item.style] + taste->weapons[kind->item.style]) / 100;
    /* Gear that glows leaves no dark to hide in. */
    return kind->glow > 0 ? merit - 2 * stealthy * stealthy : merit;
}
