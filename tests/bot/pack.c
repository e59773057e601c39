#include "bot/pack.h"

int pack_size(const struct bot *bot)
{
    return bot->style == BOT_WITHOUT_ITEMS ? 0 : bot->game->hero.item_count;
}

const struct item *pack_find_type(const struct bot *bot, enum item_type type)
{
    const struct item *items = bot->game->hero.items;

    for (int i = 0; i < pack_size(bot); i++)
        if (items[i].kind->item.type == type)
            return &items[i];
    return NULL;
}

const struct item *pack_find_unknown(const struct bot *bot, enum item_type type)
{
    const struct item *items = bot->game->hero.items;

    for (int i = 0; i < pack_size(bot); i++)
        if (items[i].kind->item.type == type && !knowledge_is_identified(bot->game, items[i].kind))
            return &items[i];
    return NULL;
}

const struct item *pack_find_known(const struct bot *bot, enum item_type type, uint32_t effects)
{
    const struct item *items = bot->game->hero.items;

    for (int i = 0; i < pack_size(bot); i++)
        if (items[i].kind->item.type == type && knowledge_is_identified(bot->game, items[i].kind) &&
            effects & EFFECT_BIT(items[i].kind->effect.kind))
            return &items[i];
    return NULL;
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

bool pack_use_for(struct bot *bot, uint32_t effects)
{
    bool can_read = bot->game->hero.effects[EFFECT_BLINDNESS] == 0;
    return pack_use(bot, pack_find_known(bot, ITEM_POTION, effects)) ||
           (can_read && pack_use(bot, pack_find_known(bot, ITEM_SCROLL, effects)));
}

bool pack_heal(struct bot *bot)
{
    const struct item *items = bot->game->hero.items;

    for (int i = 0; i < pack_size(bot); i++) {
        const struct thing *kind = items[i].kind;
        if (knowledge_is_identified(bot->game, kind) && kind->item.stat == STAT_HEALTH &&
            kind->item.change > 0)
            return pack_use(bot, &items[i]);
    }
    return pack_use_for(bot, EFFECT_BIT(EFFECT_HEAL));
}
