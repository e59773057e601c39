/*
 * Everything that is read from the operator's files: settings, keymap and worlds. A start, `-t` and
 * a reload all load it the same way. Loading touches no global, so it may run on a worker.
 */
#pragma once

#include "config/config.h"
#include "ui/keymap.h"

struct world;

struct setup {
    struct config config;
    struct keymap keymap;
    const struct world **worlds; /* the default first, then by name; each with a reference */
    size_t world_count;
};

/* These report all that is wrong, and are false if anything is. setup_free is always needed. */
bool setup_load_settings(struct setup *setup, const struct config_source *source,
                         struct diagnostics *diagnostics);
bool setup_load(struct setup *setup, const struct config_source *source,
                struct diagnostics *diagnostics);

void setup_free(struct setup *setup);

/* NULL if there is none. */
const struct world *setup_find_world(const struct setup *setup, const char *id);

/* The caller frees it. */
char *setup_host_key_path(const struct setup *setup);
