/* Makes a world from its files. */
#pragma once

#include "load/bundle.h"
#include "world/world.h"

/* These give a world with one reference; or NULL, having reported every error in its files. */
const struct world *world_load(struct bundle *bundle, struct diagnostics *diagnostics);
const struct world *world_read(const char *maps_dir, const char *id,
                               struct diagnostics *diagnostics);
const struct world *world_decode(const void *bytes, size_t length, struct diagnostics *diagnostics);
