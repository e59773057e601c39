/*
 * Makes a world from its files. Each function returns a world with one reference; or NULL, after
 * reporting every error in the files.
 */
#pragma once

#include "load/bundle.h"
#include "world/world.h"

/* From a bundle, which stays the caller's. */
const struct world *load_from_bundle(struct bundle *bundle, struct diagnostics *diagnostics);

/* From the folder `id` in `maps_dir`. */
const struct world *load_from_folder(const char *maps_dir, const char *id,
                                     struct diagnostics *diagnostics);

/* From the bytes of a world's `bundle` field, as the store keeps them for saved games. */
const struct world *load_from_bytes(const void *bytes, size_t length,
                                    struct diagnostics *diagnostics);
