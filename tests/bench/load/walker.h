/* Chooses steps from a screen, in the keys and glyphs that NetHack and gloamd share. */
#pragma once

#include "bench/load/crowd.h"

enum gait {
    GAIT_SHUFFLING, /* any of the four straight directions, at random */
    GAIT_RANGING    /* all eight, mostly keeping its heading, so that it covers ground */
};

/* Attacks a letter beside the hero, or else steps on one of the glyphs in `walkable`. */
struct press walker_step(struct client *client, struct point hero, const char *walkable,
                         enum gait gait);
