/* Reading the ground, and making use of it. */
#pragma once

#include "bot/fight.h"

/* Even a bot that ignores terrain does what a boss demands. */
static inline bool terrain_is_of_use(const struct bot *bot, const struct fight *fight)
{
    return !bot->style.ignores_terrain || foe_is_boss(fight->target);
}

bool terrain_has_fumes_near(const struct hero *hero, struct point point, int distance);
bool terrain_is_in_glow(const struct hero *hero, struct point point);
bool terrain_douses(const struct hero *hero, struct point point);

enum { BLAZE_CELLS_MAX = 96 };

/* The cells that a fire would cover within a turn. */
struct blaze {
    struct point cells[BLAZE_CELLS_MAX];
    int count;
};

/* With `spreading`, it runs on through whatever is sure to catch. */
void terrain_foresee_blaze(const struct hero *hero, struct point centre, int radius, bool spreading,
                           struct blaze *blaze);

/* The harm that the ground would do, once alight, besides setting fire to whoever is there. */
int terrain_harm_when_lit(const struct hero *hero, struct point point);

/* Whether a knock of that many steps, away from `from`, would end in a chasm. */
bool terrain_knock_is_fatal(const struct hero *hero, struct point from, const struct foe *foe,
                            int steps);

/* Steps out of fire, steam, falling dust and the like. */
bool terrain_leave_harm(struct bot *bot, const struct fight *fight);

/* Goes where the coming fight will go better, and there lets the enemy come. */
bool terrain_take_stand(struct bot *bot, const struct fight *fight);

/* Steps round an enemy, to have a chasm behind it. */
bool terrain_line_up_knock(struct bot *bot, const struct fight *fight);

/* Makes for the middle of a pool, where whoever strikes at it must stand in water. */
bool terrain_wade_in(struct bot *bot, int most_steps);

bool terrain_light_lamp_nearby(struct bot *bot);

/* Makes for a lit lamp, or lights one for at most `most_oil`. Passes once it is in the glow. */
bool terrain_seek_refuge(struct bot *bot, int most_steps, int most_oil);
