/* Worlds for tests. Those that give a world fail the test, with the errors, if it does not load. */
#pragma once

#include "world/world.h"

/* From file names and contents in turn: WORLD_OF("world.ini", "[world]...", "a.map", "#@#"). */
#define WORLD_OF(...) worlds_from_files((const char *const[]){__VA_ARGS__, NULL})

const struct world *worlds_from_files(const char *const *names_and_contents);

/* The same for files that may be wrong: then NULL. A name such as "../lib/a.ini" is allowed. */
const struct world *worlds_try_files(const char *const *names_and_contents,
                                     struct diagnostics *diagnostics);

/*
 * One level, "test". `ini` goes on from inside its [level] section, so it may give more keys, such
 * as "lit = yes", before sections of its own. `ini` and `story` may be NULL.
 */
const struct world *worlds_from_map(const char *map, const char *ini, const char *story);

/* The same for files that may be wrong. `ini` begins on line 8 of test/world.ini. */
const struct world *worlds_try_map(const char *map, const char *ini, const char *story,
                                   struct diagnostics *diagnostics);

/* A world of tests/worlds: "gate" or "armoury". */
const struct world *worlds_sample(const char *id);

/* A world of maps/. */
const struct world *worlds_shipped(const char *id);
