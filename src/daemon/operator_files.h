/*
 * Everything that is read from the operator's files: configuration, keymap and worlds. A start,
 * `-t` and a reload all load them the same way. Loading touches no global, so it may run on a
 * worker.
 */
#pragma once

#include "config/config.h"
#include "live/world_list.h"
#include "load/bundle.h"
#include "ui/keymap.h"

struct operator_files {
    struct config config;
    struct keymap keymap;
    struct world_list worlds;
    struct listing broken_worlds; /* the ids of those that did not load */
};

/*
 * Reports all that is wrong. False if that is more than broken worlds, which are left out. Call
 * operator_files_free either way.
 */
bool operator_files_load(struct operator_files *files, const struct config_source *source,
                         struct diagnostics *diagnostics);

/*
 * Gives each broken world its version from `previous`, if that is not NULL and has one, and says in
 * a warning what becomes of it. False, with an error, if no world is left. Not for a worker.
 */
bool operator_files_settle_worlds(struct operator_files *files,
                                  const struct operator_files *previous,
                                  struct diagnostics *diagnostics);

/* As operator_files_load, without the worlds. */
bool operator_files_load_config(struct operator_files *files, const struct config_source *source,
                                struct diagnostics *diagnostics);

void operator_files_free(struct operator_files *files);

/* ssh.host_key, or else the file in the state folder. The caller frees it. */
char *operator_files_host_key_path(const struct operator_files *files);
