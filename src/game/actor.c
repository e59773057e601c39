#include "game/actor.h"

#include <assert.h>
#include <string.h>

enum { FLEE_BELOW_ONE_IN = 3 };

struct actor actor_make(const struct thing *kind, uint32_t id, struct point position)
{
    struct actor actor = {.kind = kind, .id = id, .position = position};
    for (int stat = 0; stat < STAT_COUNT; stat++)
        actor.stats[stat].current = actor.stats[stat].maximum = (int16_t)kind->monster.stats[stat];
    actor.mind.awareness = AWARENESS_UNAWARE;
    actor.mind.home = position;
    for (int i = 0; i < DOORS_REMEMBERED; i++)
        actor.mind.doors[i] = -1;
    return actor;
}

const struct item *actor_equipped(const struct actor *actor, enum slot slot)
{
    for (int i = 0; i < actor->item_count; i++) {
        if (actor->items[i].equipped && actor->items[i].kind->item.slot == slot)
            return &actor->items[i];
    }
    return NULL;
}

const struct item *actor_item_by_letter(const struct actor *actor, char letter)
{
    for (int i = 0; i < actor->item_count; i++) {
        if (actor->items[i].letter == letter)
            return &actor->items[i];
    }
    return NULL;
}

const struct item *actor_item_of_kind(const struct actor *actor, const struct thing *kind)
{
    for (int i = 0; i < actor->item_count; i++) {
        if (actor->items[i].kind == kind)
            return &actor->items[i];
    }
    return NULL;
}

struct combat_stats actor_item_combat_stats(const struct item *item)
{
    struct combat_stats stats = item->kind->combat;
    if (item->kind->item.type == ITEM_WEAPON) {
        stats.attack += item->bonus;
        stats.damage += item->bonus;
    } else {
        stats.defense += item->bonus;
        stats.absorbs += item->bonus / 2;
    }
    return stats;
}

struct gear_traits actor_gear_traits(const struct actor *actor)
{
    struct gear_traits sum = {.glow = actor->kind->glow, .resists = actor->kind->resists};
    memcpy(sum.traits, actor->kind->traits, sizeof sum.traits);
    for (int i = 0; i < actor->item_count; i++) {
        if (!actor_item_counts(&actor->items[i]))
            continue;
        const struct thing *gear = actor->items[i].kind;
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            sum.traits[trait] += gear->traits[trait];
        sum.stealth += gear->item.stealth;
        sum.thrift += gear->item.thrift;
        sum.glow = max_int(sum.glow, gear->glow);
        effect_set_add_all(&sum.resists, gear->resists);
    }
    return sum;
}

enum weapon_style actor_style(const struct actor *actor)
{
    const struct item *weapon = actor_equipped(actor, SLOT_WEAPON);
    return weapon != NULL ? weapon->kind->item.style : STYLE_PLAIN;
}

int actor_speed(const struct actor *actor)
{
    int speed = actor->kind->monster.speed;
    if (actor->effects[EFFECT_HASTE] > 0)
        speed *= 2;
    if (actor->effects[EFFECT_SLOW] > 0)
        speed = (speed + 1) / 2;
    return speed;
}

bool actor_is_fleeing(const struct actor *monster)
{
    struct stat_value health = monster->stats[STAT_HEALTH];
    bool shaken = monster->mind.has_loot || health.current * FLEE_BELOW_ONE_IN <= health.maximum;
    return monster->effects[EFFECT_FEAR] > 0 ||
           (shaken && monster->kind->monster.weights[BEHAVIOUR_FLEE] > 0);
}

void actor_change_stat(struct actor *actor, enum stat_kind stat, int change, bool permanent)
{
    struct stat_value *value = &actor->stats[stat];
    if (permanent)
        value->maximum = (int16_t)clamp_int(value->maximum + change, 1, STAT_MAX);
    value->current = (int16_t)clamp_int(value->current + change, 0, value->maximum);
}

void actor_add_item(struct actor *actor, struct item item)
{
    *APPEND(actor->items, actor->item_count) = item;
}

struct item actor_remove_item(struct actor *actor, const struct item *item)
{
    struct item removed = *item;
    size_t index = (size_t)(item - actor->items);
    assert(index < actor->item_count);
    actor->item_count--;
    memmove(&actor->items[index], &actor->items[index + 1],
            (actor->item_count - index) * sizeof *item);
    return removed;
}

void actor_equip(struct actor *actor, const struct item *item)
{
    assert(thing_is_gear(item->kind));
    const struct item *old = actor_equipped(actor, item->kind->item.slot);
    if (old != NULL)
        actor->items[old - actor->items].equipped = false;
    actor->items[item - actor->items].equipped = item != old;
}

char actor_letter_for(const struct actor *actor, const struct thing *kind)
{
    uint32_t taken = 0;
    int alike = 0;
    char letter = '\0';
    for (int i = 0; i < actor->item_count; i++) {
        taken |= 1U << (actor->items[i].letter - 'a');
        if (actor->items[i].kind == kind && !thing_is_gear(kind)) {
            letter = actor->items[i].letter;
            alike++;
        }
    }
    if (alike > 0)
        return (char)(alike < BACKPACK_STACK_MAX ? letter : '\0');
    for (int i = 0; i < BACKPACK_LETTERS; i++) {
        if ((taken >> i & 1) == 0)
            return (char)('a' + i);
    }
    return '\0';
}
