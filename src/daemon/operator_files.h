/*
 * Everything that is read from the operator's files: configuration, keymap and worlds. A start,
 * `-t` and a reload all load them the same way. Loading touches no global, so it may run on a
 * worker.
 */
#pragma once

#include "config/config.h"
#include "live/world_list.h"
#include "ui/keymap.h"

struct operator_files {
    struct config config;
    struct keymap keymap;
    struct world_list worlds;
};

/* Reports all that is wrong, and is false if anything is. Call operator_files_free either way. */
bool operator_files_load(struct operator_files *files, const struct config_source *source,
                         struct diagnostics *diagnostics);

/* The same without the worlds. */
bool operator_files_load_config(struct operator_files *files, const struct config_source *source,
                                struct diagnostics *diagnostics);

void operator_files_free(struct operator_files *files);

/* ssh.host_key, or else the file in the state folder. The caller frees it. */
char *operator_files_host_key_path(const struct operator_files *files);
