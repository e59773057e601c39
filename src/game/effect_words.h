/* How each effect is put to the player. */
#pragma once

#include "world/thing.h"

struct effect_words {
    const char *promise;    /* what a thing with it does: "poisons" */
    const char *unit;       /* of its power, or NULL if that is not worth telling */
    const char *on_hero;    /* a message, or NULL */
    const char *on_monster; /* the rest of a message after the monster's name, or NULL */
    const char *status;     /* of a lasting effect */
    const char *over;       /* the message when that leaves the hero */
    bool harmful;
};

extern const struct effect_words effect_words[EFFECT_NONE];
