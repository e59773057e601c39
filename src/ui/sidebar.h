/* The panel beside the map on a wide screen: the hero, the gear, and the monsters in sight. */
#pragma once

#include "ui/player.h"

/* What the sidebar showed: a digest of each of its two parts, and the row where that ended. */
struct sidebar_memory {
    uint64_t hero, surroundings;
    int hero_end, surroundings_end;
};

/* Draws the parts that differ from the memory, which is zeroed for a whole frame. */
void sidebar_draw(const struct player *player, const struct canvas *canvas,
                  struct sidebar_memory *memory);
