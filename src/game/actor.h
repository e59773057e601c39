/* The body of a hero or a monster: its position, stats, effects, and the items that it owns. */
#pragma once

#include "base/geometry.h"
#include "game/pace.h"
#include "world/thing.h"

/* The time of an ordinary action, and the energy that a monster spends on one. */
enum { TURN_TIME = 100 };

enum { BACKPACK_LETTERS = 26, BACKPACK_STACK_MAX = 99, DOORS_REMEMBERED = 3 };

struct item {
    const struct thing *kind;
    uint32_t id;
    char letter;   /* while the hero has it; potions, missiles and the like of one kind share one */
    bool equipped; /* in its kind's slot, else in the backpack */
    uint8_t bonus; /* from honing or tempering */
};

struct stat_value {
    int16_t current, maximum;
};

enum awareness { AWARENESS_ASLEEP, AWARENESS_UNAWARE, AWARENESS_HUNTING };

/* What a monster must recover from before doing it again. Saves keep them in this order. */
enum trick {
    TRICK_SHOOT,
    TRICK_SUMMON,
    TRICK_HEAL,
    TRICK_HOWL,
    TRICK_HURL,
    TRICK_SNUFF,
    TRICK_COUNT
};

/* What a monster has in mind. */
struct mind {
    uint64_t route;                  /* the next steps to `goal`, three bits each, lowest first */
    struct point goal;               /* where it is going; hunting, where the hero was last seen */
    struct point home;               /* where it began */
    struct point door;               /* the one it is making for */
    int32_t doors[DOORS_REMEMBERED]; /* cells of the doors last visited, newest first */
    uint8_t route_length;
    uint8_t awareness;
    uint8_t heading;                /* the direction it wanders in */
    uint8_t patience;               /* turns until it gives up the hunt */
    uint8_t errand;                 /* turns until it gives up on `door`; 0: it has none */
    uint8_t door_wait;              /* turns until it looks for one again */
    uint8_t summoned;               /* how many it has called */
    uint8_t cooldowns[TRICK_COUNT]; /* actions until it can do each again */
    uint8_t quarry;                 /* the seat of the hero that it hunts */
    struct pace pace;               /* of its turns, while it hunts nobody nearby */
    bool has_loot;                  /* it has stolen something */
    bool conjured;                  /* split off or summoned: worth no experience */
    bool ally;                      /* a story has put it on the heroes' side */
};

struct actor {
    const struct thing *kind;
    struct point position;
    uint32_t id;
    int16_t energy; /* a monster gains it by its speed, and acts for each TURN_TIME of it */
    bool dead;      /* a dead monster stays in its level's list until the command is over */
    struct stat_value stats[STAT_COUNT];
    uint8_t effects[LASTING_EFFECT_COUNT]; /* turns left */
    uint16_t item_count;
    struct item *items; /* in the order taken */
    struct mind mind;
};

/* An actor of that kind, in full health and with no items. */
struct actor actor_make(const struct thing *kind, uint32_t id, struct point position);

/* NULL if the slot is empty. */
const struct item *actor_equipped(const struct actor *actor, enum slot slot);

/* The first item of that letter or kind, or NULL. */
const struct item *actor_item_by_letter(const struct actor *actor, char letter);
const struct item *actor_item_of_kind(const struct actor *actor, const struct thing *kind);

/* Whether an item of the actor's adds to its numbers: gear that is equipped, and every lens. */
static inline bool actor_item_counts(const struct item *item)
{
    return item->equipped || item->kind->item.type == ITEM_LENS;
}

/* What one piece of gear adds, with its bonus. */
struct combat_stats actor_item_combat_stats(const struct item *item);

/* What an actor's kind and gear add up to, besides combat stats. world/thing.h explains each. */
struct gear_traits {
    int stealth, thrift, glow;
    int traits[TRAIT_COUNT];
    struct effect_set resists;
};

struct gear_traits actor_gear_traits(const struct actor *actor);
enum weapon_style actor_style(const struct actor *actor);
int actor_speed(const struct actor *actor);

static inline int actor_stat(const struct actor *actor, enum stat_kind stat)
{
    return actor->stats[stat].current;
}

/* Whether it stays put and cannot be harmed. A peaceful kind gives that up on becoming an ally. */
static inline bool actor_is_peaceful(const struct actor *actor)
{
    return actor->kind->monster.peaceful && !actor->mind.ally;
}

/* Whether it is a monster that the hero can fight. Takes NULL. */
static inline bool actor_is_foe(const struct actor *monster)
{
    return monster != NULL && !monster->dead && !monster->kind->monster.peaceful &&
           !monster->mind.ally;
}

/* Whether the actor would willingly stand on that terrain. */
static inline bool actor_can_stand(const struct actor *actor, const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;
    if (actor->kind->monster.aquatic)
        return like == TERRAIN_WATER;
    enum effect_kind harm = thing_lingering_harm(terrain);
    bool harmless = harm == EFFECT_NONE || effect_set_has(actor->kind->resists, harm) ||
                    (harm == EFFECT_DOUSE && actor->kind->glow == 0);
    return terrain->terrain.walkable && harmless &&
           (like != TERRAIN_FIRE || effect_set_has(actor->kind->resists, EFFECT_BURNING));
}

/* Whether a monster has reason to run from the hero. */
bool actor_is_fleeing(const struct actor *monster);

/* The current value stays between 0 and the maximum, which moves too if `permanent`. */
void actor_change_stat(struct actor *actor, enum stat_kind stat, int change, bool permanent);

/* The letter that one more item of that kind would get in the hero's backpack; NUL if none. */
char actor_letter_for(const struct actor *actor, const struct thing *kind);

/* Puts a weapon or armour of the actor's in its slot, or takes it out if it is there. */
void actor_equip(struct actor *actor, const struct item *item);

void actor_add_item(struct actor *actor, struct item item);

/* `item` points into the actor's items; all such pointers are stale afterwards. */
struct item actor_remove_item(struct actor *actor, const struct item *item);
