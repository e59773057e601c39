/* Between fights: tend the lantern, wear the best gear, learn what things are, and mend. */
#include "bot/light.h"
#include "bot/pack.h"
#include "bot/terrain.h"

enum {
    REST_BELOW_PERCENT = 80,
    HAUNTED_MARGIN_PERCENT = 30,
    SAFE_TO_EXPERIMENT_PERCENT = 80,
    POISON_CURE_PERCENT = 30,
    CALM_TURNS = 3,
    SETTLED_RANK = 5,
    FRUITLESS_TURNS = 30,
    REFUGE_STEPS = 25,
    OIL_TO_MEND = 160, /* from nothing to full health */
    LETTERS_KEPT_FREE = 2
};

/* What only ever helps. */
static const uint64_t improvements =
    EFFECT_BIT(EFFECT_HONE) | EFFECT_BIT(EFFECT_TEMPER) | EFFECT_BIT(EFFECT_MAP);

static bool improve_gear(struct bot *bot)
{
    for (const struct item *spare = NULL; (spare = pack_next(bot, spare));) {
        if (!thing_is_gear(spare->kind) || spare->equipped)
            continue;
        const struct item *worn = actor_equipped(&bot->hero->actor, spare->kind->item.slot);
        if (taste_merit(bot->taste, spare) > (worn ? taste_merit(bot->taste, worn) : -1))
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
    /* Its first gear will not be kept. */
    return bot->hero->rank >= SETTLED_RANK && pack_use_for(bot, improvements);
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

    if (item->equipped || kind->item.type == ITEM_KEY || kind->item.type == ITEM_OIL ||
        kind->item.type == ITEM_LENS || kind->unique)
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

    /* Wounds stay open while something hunts it, if only from across a drop: then it moves on. */
    int idle = hero->game->turns - bot->last_mended;
    if (bot->pursued || (idle > FRUITLESS_TURNS && idle < 2 * FRUITLESS_TURNS))
        return false;
    return bot_health_percent(bot) < (haunted ? enough - HAUNTED_MARGIN_PERCENT : enough) &&
           (knowledge_can_mend(hero) || (has_oil && !is_ailing(&hero->actor))) &&
           (hero->game->turns >= bot->wary_until ||
            bot->wary_until <= bot->last_threat + WARY_TURNS);
}

/* A lamp is worth the oil that mending would burn, and as much again for later visits. */
static bool seek_refuge(struct bot *bot)
{
    bool has_fled = bot->hero->game->turns < bot->fleeing_until + FRUITLESS_TURNS;

    return !bot->style.ignores_terrain && !bot->style.only_tabs && !has_fled &&
           terrain_seek_refuge(bot, REFUGE_STEPS,
                               2 * OIL_TO_MEND * (100 - bot_health_percent(bot)) / 100);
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
    bool has_settled = bot->resting && bot->command.kind == COMMAND_WAIT;
    if (!bot->resting && wants_rest(bot))
        bot->last_mended = hero->game->turns;
    bot->resting = wants_rest(bot);
    if (bot->resting &&
        ((!has_settled && seek_refuge(bot)) || (is_calm(bot) && light_for_mending(bot))))
        return true;
    if (bot->resting || effects[EFFECT_CONFUSION] + effects[EFFECT_BLINDNESS] > 0)
        return bot_wait(bot);
    return false;
}

static bool dawdle(struct bot *bot)
{
    if (bot->notes.turns_idled >= bot->style.idle_turns)
        return false;
    if (light_for_idling(bot))
        return true;
    bot->notes.turns_idled++;
    return bot_wait(bot);
}

/* Having closed the shutter on someone unaware, it cannot see them until its eyes adjust. */
static bool let_eyes_adjust(struct bot *bot)
{
    const struct hero *hero = bot->hero;
    return hero->game->turns < bot->dark_until && hero->lantern.flame == FLAME_SHUTTERED &&
           hero->lantern.adjusted < EYES_ADJUST_TURNS && bot_wait(bot);
}

bool upkeep_consider(struct bot *bot)
{
    if (!is_calm(bot))
        return light_top_up(bot) || let_eyes_adjust(bot) || improve_gear(bot) || recover(bot) ||
               make_room(bot);
    return light_refill(bot) || improve_gear(bot) || recover(bot) || grow(bot) || experiment(bot) ||
           make_room(bot) || dawdle(bot) || light_for_travel(bot);
}
