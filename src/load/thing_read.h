/*
 * Makes things from [terrain], [item], [monster] and [hero] sections. Every fault is reported, and
 * a usable thing comes back all the same, so that its name raises no further errors. The caller
 * owns it and calls thing_free. A thing copies its texts, but its places borrow the file's name.
 */
#pragma once

#include "base/ini.h"
#include "world/thing.h"

/* The id is the section's argument. `kind` is not THING_MARKER. */
NEVER_NULL struct thing *thing_read(enum thing_kind kind, const struct ini_section *section,
                                    struct diagnostics *diagnostics);

/* A monster with the id "hero", outside the world's set of names. NULL gives the defaults. */
NEVER_NULL struct thing *thing_read_hero(const struct ini_section *section,
                                         struct diagnostics *diagnostics);

NEVER_NULL struct thing *thing_new_marker(const char *id, struct place place);

/* Gives the thing of that id and kind, or reports at `place` why there is none and gives NULL. */
typedef const struct thing *thing_finder(void *context, const char *id, enum thing_kind kind,
                                         struct place place);

/* Resolves the names in a definition (the hero's too), once all things have been read. */
void thing_link(struct thing *thing, thing_finder *find, void *context);

void thing_free(struct thing *thing);
