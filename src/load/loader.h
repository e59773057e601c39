/* What the parts of world_load share. Nothing outside the loader includes this. */
#pragma once

#include "load/legend.h"
#include "world/world.h"

enum {
    LOAD_MAX_NAME = 80, /* bytes in the name that players see */
    LOAD_MAX_CELLS = 20000000,
    LOAD_MAX_PLACEMENTS = 4000000
};

/* What all maps have come to so far, each counted as often as it is used. */
struct map_totals {
    size_t bytes, cells, placements;
};

struct loader {
    struct world *world;
    struct bundle *bundle;
    struct diagnostics *diagnostics;
    struct sources sources;
    struct table stories; /* by path */

    struct legend legend;
    struct names map_names; /* levels and vaults */
    struct legend *legends; /* numbered as those names are */
    struct map_totals totals;
    bool *lacks_start; /* by level */
};

/* In load.c. These report what is wrong, and then give NULL, as they do for a key that is absent.
 */
const struct bundle_file *load_file(struct loader *loader, const struct source *source,
                                    const struct ini_entry *entry);
const struct story *load_story(struct loader *loader, const struct source *source);
char *load_name(struct loader *loader, const struct source *source);

/* In load_things.c: the catalogue and the hero. */
void load_things(struct loader *loader);

/* In load_levels.c, to be called in this order. Stories may be read once the levels have names. */
void load_level_names(struct loader *loader);
void load_levels(struct loader *loader);
void load_check_arrivals(struct loader *loader);
void load_levels_finish(struct loader *loader);
