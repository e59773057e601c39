/*
 * Makes things from [terrain], [item], [monster] and [hero] sections. Every fault is reported, and
 * a usable thing is returned all the same, so that uses of its id raise no further errors. The
 * caller owns the thing and calls thing_free. Texts are copied, but places borrow the file's name.
 */
#pragma once

#include "base/ini.h"
#include "load/likeness.h"
#include "world/catalogue.h"

/*
 * The id is the section's argument: "rat" in [monster rat]. `kind` is not THING_MARKER. `likeness`
 * is what an item or monster takes from those that it is like; NULL if it is like none.
 */
NEVER_NULL struct thing *thing_read(enum thing_kind kind, const struct ini_section *section,
                                    const struct likeness *likeness,
                                    struct diagnostics *diagnostics);

/* The hero is a monster with the id "hero", in no catalogue. A NULL section gives the defaults. */
NEVER_NULL struct thing *thing_read_hero(const struct ini_section *section,
                                         struct diagnostics *diagnostics);

/* Markers have no section: a legend declares one by naming it. */
NEVER_NULL struct thing *thing_new_marker(const char *id, struct file_position place);

/* Looks up the other things that a thing names, once the catalogue is complete. */
void thing_read_links(struct thing *thing, const struct catalogue *catalogue,
                      struct diagnostics *diagnostics);
