/* How another game's death enters this one: a lantern somewhere on the level, and its guard. */
#pragma once

#include "game/fallen.h"

/* What a journal records of it. */
struct fallen_death {
    int64_t id;
    const char *killer; /* a monster's id, which this world may lack */
    int oil;
    bool is_mark; /* no guard comes, and the game's random numbers are left alone */
};

/* Whether the game has room for one on the current level. */
bool placing_is_possible(const struct game *game);

/* Does nothing if that is not possible, or the level has no floor to spare. */
void placing_add_lantern(struct game *game, const struct fallen_death *death);
