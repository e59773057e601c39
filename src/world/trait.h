/*
 * Traits are numbers that bend the rules for a hero. Each is a key of [hero], of gear and of
 * lenses, and a hero has the sum of them all. At 0 a trait does nothing, so a world switches its
 * rule on.
 */
#pragma once

enum trait {
    TRAIT_FLARE,
    TRAIT_DARK_SIGHT,
    TRAIT_BACKSTAB,
    TRAIT_PARTING_BLOW,
    TRAIT_MEND_DISTANCE,
    TRAIT_REACH,
    TRAIT_HUSH,
    TRAIT_KILL_OIL,
    TRAIT_DARK_MENDING,
    TRAIT_OIL_SHIELD,
    TRAIT_SCORCH,
    TRAIT_BRIGHT_DAMAGE,
    TRAIT_DAZZLE,
    TRAIT_THROW_DAMAGE,
    TRAIT_FIRE_DAMAGE,
    TRAIT_COUNT
};

struct trait_type {
    const char *word; /* the key */
    int most;
    const char *before, *after; /* with the number between them, a sentence for the player */
};

extern const struct trait_type trait_types[TRAIT_COUNT];
