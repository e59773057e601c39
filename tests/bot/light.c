#include "bot/light.h"

#include "bot/pack.h"
#include "bot/terrain.h"
#include "game/light.h"

enum {
    /* Oil in hand, in turns of low flame. */
    SCARCE_OIL = 150,
    AMPLE_OIL = 500,

    HEALTH_BARS_FOR_ALL_OIL = 4,
    CREEPING_TURNS = 10,
    STEADY_PERCENT = 92, /* of its cost, that another flame must beat */
    FAR_STEPS = 20
};

int light_oil_in_hand(const struct hero *hero)
{
    int oil = hero->lantern.oil;

    for (int i = 0; i < hero->actor.item_count; i++)
        if (hero->actor.items[i].kind->item.type == ITEM_OIL)
            oil += hero->actor.items[i].kind->item.oil;
    return oil;
}

double light_price(const struct bot *bot, double oil)
{
    double left = light_oil_in_hand(bot->hero) - oil / 2 - SCARCE_OIL;
    return oil * HEALTH_BARS_FOR_ALL_OIL * bot->hero->actor.stats[STAT_HEALTH].maximum /
           (left > SCARCE_OIL ? left : SCARCE_OIL);
}

bool light_refill(struct bot *bot)
{
    const struct lantern *lantern = &bot->hero->lantern;
    const struct item *flask = pack_find_type(bot, ITEM_OIL);

    if (lantern->capacity == 0)
        return false;
    /* A flask that is kept can still be thrown. */
    if (flask && lantern->oil < min_int(lantern->capacity / 2, 2 * SCARCE_OIL))
        return pack_use(bot, flask);
    if (lantern->oil >= SCARCE_OIL || bot->hero->view.whole ||
        bot->hero->actor.effects[EFFECT_RADIANCE] > 0)
        return false;
    return pack_use_for(bot, EFFECT_BIT(EFFECT_REFUEL) | EFFECT_BIT(EFFECT_DAYLIGHT) |
                                 EFFECT_BIT(EFFECT_RADIANCE));
}

bool light_top_up(struct bot *bot)
{
    return bot->hero->lantern.capacity > 0 && bot->hero->lantern.oil < SCARCE_OIL / 3 &&
           pack_use(bot, pack_find_type(bot, ITEM_OIL));
}

static int cost_of_turning(const struct hero *hero, enum flame flame)
{
    return max_int((int)flame - (int)hero->lantern.flame, 0) * hero_trait(hero, TRAIT_FLARE);
}

static bool turn_flame(struct bot *bot, enum flame flame)
{
    const struct hero *hero = bot->hero;

    return !bot->style.only_tabs && hero->lantern.flame != flame &&
           cost_of_turning(hero, flame) < hero->lantern.oil &&
           bot_do(bot, (struct command){.kind = COMMAND_LANTERN, .flame = flame});
}

bool light_set_off_fumes(struct bot *bot)
{
    return bot->style.light != BOT_ALWAYS_LOW && bot->style.light != BOT_MOSTLY_SHUTTERED &&
           turn_flame(bot, FLAME_BRIGHT);
}

/* As near to that flame as the ground allows. */
static bool set_flame(struct bot *bot, enum flame flame)
{
    const struct hero *hero = bot->hero;

    if (flame == FLAME_BRIGHT && terrain_has_fumes_near(hero, hero->actor.position, 2))
        flame = FLAME_LOW;
    if (terrain_douses(hero, hero->actor.position))
        flame = FLAME_SHUTTERED;
    return turn_flame(bot, flame);
}

/* Sets the flame that was judged best, or the one that a habit puts in its place. */
static bool suit(struct bot *bot, enum flame judged, enum flame flicked, enum flame darkest)
{
    const enum flame flames[BOT_LIGHT_COUNT] = {
        [BOT_JUDGES_LIGHT] = judged,        [BOT_ALWAYS_LOW] = FLAME_LOW,
        [BOT_ALWAYS_BRIGHT] = FLAME_BRIGHT, [BOT_MOSTLY_SHUTTERED] = darkest,
        [BOT_FLICKS_STEPS] = judged,        [BOT_FLICKS_FIGHTS] = flicked};

    /* The flame changes what is seen, and so what is wanted: it is set once a turn at most. */
    return bot->command.kind != COMMAND_LANTERN && set_flame(bot, flames[bot->style.light]);
}

/* Gear that glows, a potion or a lit level: light that costs nothing. */
static bool has_free_light(const struct hero *hero)
{
    return hero->gear.glow > 0 || hero->actor.effects[EFFECT_RADIANCE] > 0 || hero->view.whole;
}

static enum flame judge_travel(const struct bot *bot)
{
    const struct hero *hero = bot->hero;
    const struct pilot_route *route = &bot->way;
    bool shuttered = hero->lantern.flame == FLAME_SHUTTERED;
    int oil = light_oil_in_hand(hero);

    if (hero->game->turns < bot->dark_until || hero->actor.effects[EFFECT_RADIANCE] > 0 ||
        oil < (has_free_light(hero) ? 2 * AMPLE_OIL : AMPLE_OIL) + (shuttered ? SCARCE_OIL : 0))
        return FLAME_SHUTTERED;
    if (company_follows(bot))
        return FLAME_SHUTTERED;
    if (bot->taste->travel == FLAME_SHUTTERED && hero_trait(hero, TRAIT_DARK_SIGHT) > 0)
        return FLAME_SHUTTERED;
    /* A long way over known ground saves more oil than opening the shutter again will take. */
    int ahead = route->length - route->taken;
    bool is_long = ahead > (shuttered ? 3 : FAR_STEPS + hero_trait(hero, TRAIT_FLARE));
    return is_long && bot_health_percent(bot) == 100 && !bot->pursued ? FLAME_SHUTTERED : FLAME_LOW;
}

bool light_for_travel(struct bot *bot)
{
    bool peeks = bot->style.light == BOT_FLICKS_STEPS && light_oil_in_hand(bot->hero) > SCARCE_OIL;
    return suit(bot, peeks ? FLAME_LOW : judge_travel(bot), FLAME_SHUTTERED, FLAME_SHUTTERED);
}

bool light_for_mending(struct bot *bot)
{
    const struct hero *hero = bot->hero;
    bool needless = has_free_light(hero) || hero_trait(hero, TRAIT_DARK_MENDING) > 0 ||
                    (hero->lantern.flame == FLAME_SHUTTERED && knowledge_can_mend(hero));
    enum flame flame = needless ? FLAME_SHUTTERED : FLAME_LOW;

    return !hero->view.refuge && suit(bot, flame, flame, flame);
}

bool light_for_search(struct bot *bot)
{
    return suit(bot, FLAME_BRIGHT, FLAME_BRIGHT, FLAME_SHUTTERED);
}

bool light_for_idling(struct bot *bot)
{
    return suit(bot, FLAME_SHUTTERED, FLAME_SHUTTERED, FLAME_SHUTTERED);
}

/* What the fight would cost by that flame, in wounds and oil together. */
static double cost_by(const struct bot *bot, const struct fight *now, enum flame flame)
{
    static const double thirst[FLAME_COUNT] = {0.3, 1, 2.5};
    enum { SIP_OF_OIL = 30 };
    struct hero hero = *bot->hero;
    struct fight fight = *now;
    double oil = cost_of_turning(&hero, flame);

    uint8_t darkness = SIGHT_DARK;

    hero.lantern.flame = flame;
    if (flame < bot->hero->lantern.flame) /* it will have to be turned up again */
        oil += hero_trait(&hero, TRAIT_FLARE);
    if (flame == FLAME_SHUTTERED && !hero.view.refuge) {
        hero.view = (struct view){.centre = hero.actor.position, .cells = &darkness};
        hero.lantern.adjusted = now->turns > EYES_ADJUST_TURNS ? EYES_ADJUST_TURNS : 0;
    }
    if (flame != bot->hero->lantern.flame)
        fight_size_up(bot, &hero, &fight);
    oil += thirst[flame] * (now->turns + now->target->distance);
    for (int i = 0; flame != FLAME_SHUTTERED && i < now->count; i++)
        if (foe_hunts(&now->foes[i]) && foe_does(&now->foes[i], BEHAVIOUR_DRINK_LIGHT))
            oil += SIP_OF_OIL * now->foes[i].turns / 2;
    if (flame != FLAME_SHUTTERED && hero_trait(&hero, TRAIT_OIL_SHIELD) > 0) {
        fight.loss /= 2;
        oil += fight.loss * hero_trait(&hero, TRAIT_OIL_SHIELD);
    }
    return fight.loss * now->urgency + light_price(bot, oil);
}

/* Whether a stab from the dark would save more than opening the shutter again will cost. */
static bool is_worth_creeping_up(const struct bot *bot, const struct foe *foe)
{
    const struct hero *hero = bot->hero;
    double gain =
        odds_combat_stats(hero, &hero->actor).damage * hero_trait(hero, TRAIT_BACKSTAB) / 100.0;

    return !has_free_light(hero) && !hero->view.refuge && foe->distance > 1 &&
           fight_worth_of_harm(foe, gain) * bot->taste->leanings[BOT_SNEAK] >
               light_price(bot, hero_trait(hero, TRAIT_FLARE));
}

static enum flame judge_fight(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    enum flame best = hero->lantern.flame;

    if (fight->hunters == 0) {
        if (best != FLAME_SHUTTERED && !is_worth_creeping_up(bot, fight->target))
            return FLAME_LOW;
        if (best != FLAME_SHUTTERED || bot->dark_until > hero->game->turns)
            bot->dark_until = hero->game->turns + CREEPING_TURNS;
        return FLAME_SHUTTERED;
    }
    double least = cost_by(bot, fight, best) * STEADY_PERCENT / 100;
    for (enum flame flame = 0; flame < FLAME_COUNT; flame++) {
        /* It does not turn down the light on one that it would then lose sight of. */
        if (flame == hero->lantern.flame ||
            (flame < hero->lantern.flame && fight->target->distance > 2))
            continue;
        double cost = cost_by(bot, fight, flame);
        if (cost < least) {
            least = cost;
            best = flame;
        }
    }
    return best;
}

bool light_for_fight(struct bot *bot, const struct fight *fight)
{
    bool wants_dark = fight->hunters == 0;
    bool judges = bot->style.light == BOT_JUDGES_LIGHT || bot->style.light == BOT_FLICKS_STEPS;

    return suit(bot, judges ? judge_fight(bot, fight) : FLAME_LOW,
                wants_dark ? FLAME_SHUTTERED : FLAME_BRIGHT, FLAME_SHUTTERED);
}

void light_prepare_step(struct bot *bot)
{
    const struct hero *hero = bot->hero;
    struct command step = bot->command;
    struct point next = point_step(hero->actor.position, step.direction);

    if (step.kind != COMMAND_MOVE || hero->lantern.flame == FLAME_SHUTTERED)
        return;
    bool flicks = bot->style.light == BOT_FLICKS_STEPS && hero->game->turns > bot->last_threat;
    if (flicks || terrain_douses(hero, next))
        bot->is_holding = set_flame(bot, FLAME_SHUTTERED);
    else if (hero->lantern.flame == FLAME_BRIGHT && terrain_has_fumes_near(hero, next, 1))
        bot->is_holding = set_flame(bot, FLAME_LOW);
    bot->held = step;
}
