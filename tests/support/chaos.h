/* Random play, for the tests of what must hold in every game. */
#pragma once

#include "support/play.h"

enum { CHAOS_WORLD_COUNT = 5 };

/* The samples, the shipped worlds, and last the depths again, for games in a crowded arena. */
const struct world *chaos_world(int index);

/* In the world of that index; the caller frees it. */
struct hero *chaos_new_game(const struct world *world, int index, struct random *random);

/* Any command at all, though mostly ones that get somewhere. */
struct command chaos_command(const struct hero *hero, struct random *random);
