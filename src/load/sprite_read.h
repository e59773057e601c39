/* The [sprite] sections of a world, and which sprite each thing wears. Private to load/. */
#pragma once

#include "load/loader.h"

/* Call this once the things and the hero are loaded. */
void sprite_read_all(struct loader *loader);
