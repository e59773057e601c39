/*
 * Loads the settings: defaults, then the file, then -o. Every key is one row of the table in
 * config_table.c. A config owns all that it points to. Loading touches no global, so a reload can
 * run on a worker.
 */
#pragma once

#include "config/settings.h"

/* Where settings come from, as the command line said. Every reload uses the same source. */
struct config_source {
    const char *file;             /* NULL for SYSCONFDIR/gloamd.conf, if that exists */
    const char *const *overrides; /* each SECTION.KEY=VALUE */
    size_t override_count;
    bool started_as_root; /* picks the default state folder, also after root is dropped */
};

/*
 * Reports every fault, and returns false if there is any. Either way `config` is complete, with
 * defaults in place of wrong values, and needs config_free.
 */
bool config_load(struct config *config, const struct config_source *source,
                 struct diagnostics *diagnostics);

/* The same for contents already in memory; `source->file` names them. */
bool config_parse(struct config *config, const struct config_source *source, const void *bytes,
                  size_t length, struct diagnostics *diagnostics);

void config_free(struct config *config);

/* Where a key such as "game.world" was set, for faults that only the caller can find. */
struct file_position config_place(const struct config *config, const char *name);

/* Every section but [keys], which the keymap prints, in a form that reads back the same. */
void config_print(const struct config *config, struct buffer *out);

/* For a reload: a changed key that needs a restart gets a warning, and keeps its running value. */
void config_keep_fixed(struct config *fresh, const struct config *running,
                       struct diagnostics *diagnostics);

/* Whether accounts.deny_file has a pattern that matches the name, ignoring letter case. */
bool config_denies_name(const struct config *config, const char *name);
