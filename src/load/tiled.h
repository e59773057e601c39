/* Reads the JSON maps of the editor Tiled into a map_file, whose cells are then stacks of codes. */
#pragma once

#include "load/bundle.h"
#include "load/map_file.h"

/* True for .tmj and .json. */
bool tiled_knows_extension(const char *file);

/*
 * As map_file_parse. `shown_path` is the file's name for messages, and is borrowed. Tilesets in
 * files of their own are fetched from the bundle.
 */
bool tiled_parse(struct map_file *map, const char *shown_path, const struct bundle_file *file,
                 struct bundle *bundle, struct diagnostics *diagnostics);

/* Calls `declare` with the name of each object. Faults are left for tiled_parse to report. */
void tiled_list_markers(const struct bundle_file *file,
                        void (*declare)(void *context, const char *name), void *context);
