/* The folder of the world that an author works on: loading it, and noticing that it was edited. */
#pragma once

#include "load/bundle.h"
#include "world/world.h"

struct world_folder {
    char *parent, *id;
    const char *shipped;  /* the maps folder for includes that `parent` lacks */
    struct listing paths; /* the files that the last load read, and their folders */
};

/* False, with an error, unless `path` is a folder with a world.ini. Call world_folder_free anyway.
 */
bool world_folder_open(struct world_folder *folder, const char *path, const char *shipped,
                       struct diagnostics *diagnostics);
void world_folder_free(struct world_folder *folder);

/* A world with one reference; or NULL, after reporting every error. */
const struct world *world_folder_load(struct world_folder *folder, struct diagnostics *diagnostics);

/* A value that changes when any of `paths` is written, replaced, made or removed. */
struct hash world_folder_stamp(const struct world_folder *folder);
