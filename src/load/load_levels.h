/* The steps of loading that fill in a world's levels and vaults. Call them in this order. */
#pragma once

#include "load/loader.h"

/* Numbers the levels. From then on stories, which name levels, can be read. */
void load_levels_name(struct loader *loader);

/* Reads legends, vaults and levels, with their maps, recipes and stories. */
void load_levels(struct loader *loader);

/* Reports a level that is entered at a start, or at a marker, that its map lacks. */
void load_levels_check_arrivals(struct loader *loader);

/* Frees what these steps kept in the loader. */
void load_levels_free(struct loader *loader);
