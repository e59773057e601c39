/*
 * The table of effects, on which potions, scrolls, traps, missiles and blows all draw. A row has
 * all that files, screens and rules need to know of one effect. An effect that is over at once
 * also has a case in rules/effect.c.
 */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

enum effect_kind {
    /* Lasting effects come first, since an actor counts the turns left of each. */
    EFFECT_POISON,
    EFFECT_BURNING,
    EFFECT_CONFUSION,
    EFFECT_BLINDNESS,
    EFFECT_SLOW,
    EFFECT_SNARE,
    EFFECT_STUN,
    EFFECT_FEAR,
    EFFECT_HASTE,
    EFFECT_MIGHT,
    EFFECT_WARD,
    EFFECT_MENDING,
    EFFECT_SHROUD,
    EFFECT_RADIANCE,
    EFFECT_SENSE,
    /* These are over at once. */
    EFFECT_HARM,
    EFFECT_HEAL,
    EFFECT_CURE,
    EFFECT_WEAKEN,
    EFFECT_SLEEP,
    EFFECT_TELEPORT,
    EFFECT_FIRE,
    EFFECT_ALARM,
    EFFECT_SUMMON,
    EFFECT_REFUEL,
    EFFECT_SNUFF,
    EFFECT_MAP,
    EFFECT_DAYLIGHT,
    EFFECT_IDENTIFY,
    EFFECT_HONE,
    EFFECT_TEMPER,
    EFFECT_KNOCK,
    EFFECT_DOUSE,
    EFFECT_SPILL,
    EFFECT_BLINK,
    EFFECT_COUNT,
    EFFECT_NONE = EFFECT_COUNT,
    LASTING_EFFECT_COUNT = EFFECT_HARM
};

enum { LASTING_POWER_MAX = 250 }; /* the most turns that a world may ask for */

enum effect_target {
    EFFECT_ON_ACTORS, /* heroes and monsters alike */
    EFFECT_ON_HERO,   /* monsters are passed over */
    EFFECT_ON_PLACE   /* it happens once, whoever is there */
};

/* The numbers that an actor fights with, or what gear or an effect adds to them. */
struct combat_stats {
    int attack, damage, defense, absorbs;
};

struct effect_type {
    const char *word; /* in world files and saves */
    enum effect_target target;
    bool harmful; /* then stamina shortens it, a cure ends it, and explore avoids it */
    bool scales;  /* from a scroll, with the reader's intelligence; lasting effects always do */
    struct combat_stats adds; /* to whoever is under a lasting effect */

    const char *description; /* continues "It": "doubles speed" */
    const char *unit;        /* of its power, such as "turns"; NULL leaves the power unsaid */
    const char *on_hero;     /* the message when it strikes the hero; for a place, or NULL */
    const char *on_monster;  /* continues a monster's name: "speeds up"; or NULL */
    const char *status;      /* a lasting effect's word on the status row */
    const char *on_end;      /* the message when a lasting effect leaves the hero */
};

extern const struct effect_type effect_types[EFFECT_COUNT];

/* The effect that files call `word`, or EFFECT_NONE. */
enum effect_kind effect_type_find(const char *word);

/* A bit for each effect. Zeroed, the set is empty. */
struct effect_set {
    uint8_t bits[(EFFECT_COUNT + CHAR_BIT - 1) / CHAR_BIT];
};

static inline bool effect_set_has(struct effect_set set, enum effect_kind kind)
{
    return (set.bits[kind / CHAR_BIT] >> kind % CHAR_BIT & 1) != 0;
}

static inline void effect_set_add(struct effect_set *set, enum effect_kind kind)
{
    set->bits[kind / CHAR_BIT] |= (uint8_t)(1U << kind % CHAR_BIT);
}

static inline void effect_set_add_all(struct effect_set *set, struct effect_set more)
{
    for (unsigned i = 0; i < sizeof set->bits; i++)
        set->bits[i] |= more.bits[i];
}

/* Whether `set` has an effect that `other` lacks. */
static inline bool effect_set_exceeds(struct effect_set set, struct effect_set other)
{
    for (unsigned i = 0; i < sizeof set.bits; i++) {
        if ((set.bits[i] & ~other.bits[i]) != 0)
            return true;
    }
    return false;
}
