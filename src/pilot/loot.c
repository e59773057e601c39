#include "pilot/loot.h"

enum { STACK_DEPTH = 32 };

static bool outdoes(const struct item *found, const struct item *owned)
{
    struct combat_stats new = actor_item_combat_stats(found), old = actor_item_combat_stats(owned);
    const struct thing *kind = found->kind, *rival = owned->kind;

    return new.attack > old.attack || new.damage > old.damage || new.defense > old.defense ||
           new.absorbs > old.absorbs || kind->item.stealth > rival->item.stealth ||
           kind->item.thrift > rival->item.thrift || kind->glow > rival->glow ||
           effect_set_exceeds(kind->resists, rival->resists);
}

static bool adds_to_gear(const struct actor *hero, const struct item *found)
{
    for (int i = 0; i < hero->item_count; i++) {
        const struct item *owned = &hero->items[i];
        if (thing_is_gear(owned->kind) && owned->kind->item.slot == found->kind->item.slot &&
            !outdoes(found, owned))
            return false;
    }
    return true;
}

bool loot_belongs_to_story(const struct hero *hero, const struct thing *kind)
{
    if (kind->item.type == ITEM_PLAIN)
        return kind->item.worth == 0 || kind->unique;
    return kind->item.type == ITEM_POTION && knowledge_is_identified(hero, kind) &&
           kind->effect.kind == EFFECT_NONE && kind->item.change == 0;
}

bool loot_is_worth_taking(const struct hero *hero, const struct known_item *found)
{
    const struct thing *kind = found->item.kind;

    if (found->dropped || knowledge_terrain(hero, found->position)->terrain.pedestal ||
        !knowledge_has_room(hero, kind) || loot_belongs_to_story(hero, kind))
        return false;
    return !thing_is_gear(kind) || adds_to_gear(&hero->actor, &found->item);
}

bool loot_is_worth_taking_at(const struct hero *hero, struct point point)
{
    struct known_item stack[STACK_DEPTH];
    int count = knowledge_items_at(hero, point, stack, STACK_DEPTH);

    for (int i = 0; i < count; i++)
        if (loot_is_worth_taking(hero, &stack[i]))
            return true;
    return false;
}

bool loot_has_prize_at(const struct hero *hero, struct point point)
{
    struct known_item stack[STACK_DEPTH];
    int count = knowledge_items_at(hero, point, stack, STACK_DEPTH);

    for (int i = 0; i < count; i++) {
        const struct thing *kind = stack[i].item.kind;
        if (kind->unique || thing_is_gear(kind) || thing_is_lens(kind) ||
            kind->item.type == ITEM_KEY)
            return true;
    }
    return false;
}
