/* All that tells one build from another: what it likes. */
#pragma once

#include "bot/bot.h"

struct taste {
    const char *name;
    enum flame travel;             /* the flame that it likes to explore by */
    int leanings[BOT_BUILD_COUNT]; /* its liking for what serves each build, in a lens or gear */
    int weapons[STYLE_COUNT];      /* per cent added to the merit of a weapon */
    int boldness;                  /* per cent of its health that it will pay to start a fight */
    int detour;                    /* steps that it will go to start one */
};

extern const struct taste tastes[BOT_BUILD_COUNT];

/* How much it wants a weapon, a piece of armour or a lens, in tenths of a point of defense. */
int taste_merit(const struct taste *taste, const struct item *item);
