/*
 * `gloamworld play`: the host (ui/host.h) of one player at the author's terminal. It keeps nothing,
 * and loads the world again whenever its files change.
 */
#pragma once

#include "author/world_folder.h"

/* As typed on the command line. They are looked up anew in each version of the world. */
struct playtest_options {
    const char *level; /* or NULL */
    const char *seed;
    const char **sets, **gives; /* "PROPERTY" or "PROPERTY=VALUE"; ids of items */
    size_t set_count, give_count;
    bool trace;
};

/* Plays `world`, as loaded from `folder`, until the author quits; or reports why it cannot. */
void playtest_run(struct world_folder *folder, const struct world *world,
                  const struct playtest_options *options, struct diagnostics *diagnostics);
