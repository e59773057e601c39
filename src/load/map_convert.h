/* Makes a level from the codes of a map file and the legends that explain them. */
#pragma once

#include "load/map_codes.h"

enum { MAP_MAX_MONSTERS = 1000, MAP_MAX_ITEMS = 10000, MAP_MAX_OTHERS = 1000000 };

/* Faults are reported. Either way the level is finished, and the caller releases it. */
NEVER_NULL struct level *map_convert(struct map_conversion *conversion);
