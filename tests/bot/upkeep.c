/* Between fights: tend the lantern, wear the best gear, learn what things are, and mend. */
#include "bot/pack.h"

enum {
    REST_BELOW_PERCENT = 80,
    HAUNTED_MARGIN_PERCENT = 30,
    SAFE_TO_EXPERIMENT_PERCENT = 80,
    POISON_CURE_PERCENT = 30,
    CALM_TURNS = 3,
    NEAR_STEPS = 4,
    LETTERS_KEPT_FREE = 2
};

/* What only ever helps, and is no better for being kept. */
static const uint64_t improvements =
    EFFECT_BIT(EFFECT_HONE) | EFFECT_BIT(EFFECT_TEMPER) | EFFECT_BIT(EFFECT_MAP);

/* In tenths of a point of defense. */
static int merit_of(const struct item *gear)
{
    static const int style_percent[STYLE_COUNT] = {
        [STYLE_PLAIN] = 100, [STYLE_STAB] = 105,  [STYLE_PIERCE] = 110, [STYLE_SWEEP] = 115,
        [STYLE_HEAVY] = 75,  [STYLE_QUICK] = 170, [STYLE_LUNGE] = 115,  [STYLE_LEECH] = 125};
    struct combat_stats stats = actor_item_combat_stats(gear);
    const struct thing *kind = gear->kind;
    int merit = 10 * (stats.attack + stats.defense) + 20 * (stats.damage + stats.absorbs) +
                3 * kind->item.stealth + kind->item.thrift / 2 +
                (effect_set_exceeds(kind->resists, (struct effect_set){0}) ? 5 : 0) +
                (kind->effect.kind != EFFECT_NONE ? 15 : 0);

    return merit * style_percent[kind->item.style] / 100;
}

static bool improve_gear(struct bot *bot)
{

    for (const struct item *spare = NULL; (spare = pack_next(bot, spare));) {
        if (!thing_is_gear(spare->kind) || spare->equipped)
            continue;
        const struct item *worn = actor_equipped(&bot->hero->actor, spare->kind->item.slot);
        if (!worn || merit_of(spare) > merit_of(worn))
            return pack_use(bot, spare);
    }
    return false;
}

static bool grow(struct bot *bot)
{
    for (const struct item *item = NULL; (item = pack_next(bot, item));) {
        const struct thing *kind = item->kind;
        if (knowledge_is_identified(bot->hero, kind) && kind->item.permanent &&
            kind->item.change > 0)
            return pack_use(bot, item);
    }
    return pack_use_for(bot, improvements);
}

static bool experiment(struct bot *bot)
{
    const struct item *potion = pack_find_unknown(bot, ITEM_POTION);
    const struct item *scroll = pack_find_unknown(bot, ITEM_SCROLL);

    if (bot_health_percent(bot) < SAFE_TO_EXPERIMENT_PERCENT || (!potion && !scroll))
        return false;
    return pack_use_for(bot, EFFECT_BIT(EFFECT_IDENTIFY)) ||
           pack_use(bot, scroll ? scroll : potion);
}

/* Higher is dropped sooner; 0 is never dropped. */
static int uselessness(const struct bot *bot, const struct item *item)
{
    enum { NEEDED, SUPPLY, TREASURE, SPARE };
    const struct thing *kind = item->kind;

    if (item->equipped || kind->item.type == ITEM_KEY || kind->item.type == ITEM_OIL)
        return NEEDED;
    if (thing_is_gear(kind))
        return SPARE;
    if (kind->item.type == ITEM_PLAIN)
        return kind->item.worth > 0 ? TREASURE : NEEDED;
    return knowledge_is_identified(bot->hero, kind) && kind->effect.kind == EFFECT_HEAL ? NEEDED
                                                                                        : SUPPLY;
}

static bool make_room(struct bot *bot)
{
    struct inventory_entry entries[BACKPACK_LETTERS];
    int count = knowledge_inventory(bot->hero, entries);
    const struct item *worst = NULL;

    if (count <= BACKPACK_LETTERS - LETTERS_KEPT_FREE)
        return false;
    for (int i = 0; i < count; i++)
        if (uselessness(bot, entries[i].item) > (worst ? uselessness(bot, worst) : 0))
            worst = entries[i].item;
    return worst && bot_do(bot, (struct command){.kind = COMMAND_DROP, .letter = worst->letter});
}

static bool is_calm(const struct bot *bot)
{
    return bot->hero->game->turns > max_int(bot->last_threat + CALM_TURNS, bot->wary_until);
}

static bool is_ailing(const struct actor *hero)
{
    return hero->effects[EFFECT_POISON] + hero->effects[EFFECT_BURNING] > 0;
}

/* With no oil it rests only at need, or the things that the dark sends would keep it for ever. */
static bool wants_rest(const struct bot *bot)
{
    const struct hero *hero = bot->hero;
    bool has_oil = hero->lantern.oil > 0, haunted = !has_oil && hero->lantern.capacity > 0;
    int enough = bot->resting ? 100 : REST_BELOW_PERCENT;

    return bot_health_percent(bot) < (haunted ? enough - HAUNTED_MARGIN_PERCENT : enough) &&
           (knowledge_can_mend(hero) || (has_oil && !is_ailing(&hero->actor))) &&
           hero->game->turns >= bot->wary_until;
}

static bool recover(struct bot *bot)
{
    const struct hero *hero = bot->hero;
    const uint8_t *effects = hero->actor.effects;

    if (is_ailing(&hero->actor) && bot_health_percent(bot) < POISON_CURE_PERCENT &&
        (pack_use_for(bot, EFFECT_BIT(EFFECT_CURE)) || pack_heal(bot)))
        return true;
    if (pathfind_footing(hero, hero->actor.position) == FOOTING_HAZARD)
        return false;
    bot->resting = wants_rest(bot);
    if (bot->resting && is_calm(bot) && light_suit(bot, LIGHT_TO_MEND))
        return true;
    if (bot->resting || effects[EFFECT_CONFUSION] + effects[EFFECT_BLINDNESS] > 0)
        return bot_wait(bot);
    return false;
}

static bool dawdle(struct bot *bot)
{
    if (bot->notes.turns_idled >= bot->style.idle_turns)
        return false;
    if (light_suit(bot, LIGHT_TO_HIDE))
        return true;
    bot->notes.turns_idled++;
    return bot_wait(bot);
}

/* Ground that it knows needs no light, unless there are wounds to mend on the way. */
static bool light_the_way(struct bot *bot)
{
    const struct pilot_route *route = &bot->pilot.route;
    bool known = bot->notes.commands < bot->notes.explored_until ||
                 route->length - route->taken > NEAR_STEPS;

    return light_suit(bot, known && bot_health_percent(bot) == 100 ? LIGHT_TO_RETRACE
                                                                   : LIGHT_TO_EXPLORE);
}

bool upkeep_consider(struct bot *bot)
{
    if (!is_calm(bot))
        return improve_gear(bot) || recover(bot) || make_room(bot);
    return light_refill(bot) || improve_gear(bot) || recover(bot) || grow(bot) || experiment(bot) ||
           make_room(bot) || dawdle(bot) || light_the_way(bot);
}
