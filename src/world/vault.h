/* A vault is a small drawn map, such as a treasure room, that a generated level may contain. */
#pragma once

#include "world/level.h"

/* Cells kept between a vault and the level's edge, so that a corridor can always go around. */
enum { VAULT_MARGIN = 3 };

struct vault_option {
    const struct level
        *cell; /* of one cell; if its terrain is void, the vault's own ground stays */
    int weight;
};

/* One random code of a vault's legend. Each of its cells takes one of the options. */
struct vault_choice {
    struct vault_option *options;
    int option_count;
    struct point *cells;
    int cell_count;
};

/* One [vault ID] section. The world owns its vaults. */
struct vault {
    char *id;
    struct level *shape;          /* the vault's map */
    struct occurrence occurrence; /* with a frequency of 0, placed only where a level names it */
    struct vault_choice *choices;
    int choice_count;
};

/* Frees what the vault holds. */
void vault_free(struct vault *vault);

/* The terrain that an option lays, or NULL if it leaves the ground as it is. */
const struct thing *vault_option_terrain(const struct vault_option *option);

/* True if the vault takes at most half the level's width, and leaves a margin above and below. */
bool vault_fits(const struct vault *vault, struct size level_size);

/*
 * True if a straight line of void leads from this cell off the vault's map. Such a cell is no part
 * of the vault, and the level around may use it.
 */
bool vault_is_outside(const struct vault *vault, struct point at);

/* True for a door or walkable ground. Its cell is an entrance if it borders on the outside. */
bool vault_is_passable(const struct thing *terrain);
