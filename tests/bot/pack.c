#include "bot/pack.h"

const struct item *pack_next(const struct bot *bot, const struct item *after)
{
    for (int i = after ? (int)(after - bot->hero->actor.items) + 1 : 0;
         i < bot->hero->actor.item_count; i++) {
        const struct thing *kind = bot->hero->actor.items[i].kind;
        bool is_basic = thing_is_gear(kind) || kind->item.type == ITEM_OIL;
        if (kind->item.type == ITEM_SCROLL && bot->hero->actor.effects[EFFECT_BLINDNESS] > 0)
            continue;
        if (bot->style.items == BOT_ALL_ITEMS || (bot->style.items == BOT_GEAR_AND_OIL && is_basic))
            return &bot->hero->actor.items[i];
    }
    return NULL;
}

const struct item *pack_find_type(const struct bot *bot, enum item_type type)
{
    for (const struct item *item = NULL; (item = pack_next(bot, item));)
        if (item->kind->item.type == type)
            return item;
    return NULL;
}

const struct item *pack_find_unknown(const struct bot *bot, enum item_type type)
{
    for (const struct item *item = NULL; (item = pack_next(bot, item));)
        if (item->kind->item.type == type && !knowledge_is_identified(bot->hero, item->kind))
            return item;
    return NULL;
}

const struct item *pack_find_known(const struct bot *bot, enum item_type type, uint64_t effects)
{
    for (const struct item *item = NULL; (item = pack_next(bot, item));)
        if (item->kind->item.type == type && knowledge_is_identified(bot->hero, item->kind) &&
            effects & EFFECT_BIT(item->kind->effect.kind))
            return item;
    return NULL;
}

bool pack_is_ready(const struct bot *bot, const struct item *item)
{
    const struct hero *hero = bot->hero;
    const struct thing *kind = item->kind;

    switch (kind->item.type) {
    case ITEM_LENS:
        return thing_is_power(kind) && kind->item.cost < hero->lantern.oil;
    case ITEM_SCROLL:
        return knowledge_is_identified(hero, kind) && kind->effect.radius > 0;
    case ITEM_POTION:
        return knowledge_is_identified(hero, kind) && kind->effect.kind != EFFECT_NONE &&
               (kind->effect.radius > 0 || effect_types[kind->effect.kind].harmful);
    default:
        return kind->item.type == ITEM_MISSILE || kind->item.type == ITEM_OIL;
    }
}

bool pack_has_ready(const struct bot *bot, enum effect_kind effect)
{
    for (const struct item *item = NULL; (item = pack_next(bot, item));)
        if (item->kind->effect.kind == effect && pack_is_ready(bot, item))
            return true;
    return false;
}

bool pack_use(struct bot *bot, const struct item *item)
{
    return item && bot_do(bot, (struct command){.kind = COMMAND_USE, .letter = item->letter});
}

bool pack_throw(struct bot *bot, const struct item *item, struct point target)
{
    return item &&
           bot_do(bot, (struct command){
                           .kind = COMMAND_THROW, .letter = item->letter, .target = target});
}

bool pack_use_for(struct bot *bot, uint64_t effects)
{
    return pack_use(bot, pack_find_known(bot, ITEM_POTION, effects)) ||
           pack_use(bot, pack_find_known(bot, ITEM_SCROLL, effects));
}

bool pack_heal(struct bot *bot)
{
    for (const struct item *item = NULL; (item = pack_next(bot, item));) {
        const struct thing *kind = item->kind;
        if (knowledge_is_identified(bot->hero, kind) && kind->item.stat == STAT_HEALTH &&
            kind->item.change > 0)
            return pack_use(bot, item);
    }
    return pack_use_for(bot, EFFECT_BIT(EFFECT_HEAL));
}
