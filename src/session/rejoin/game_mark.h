/* Names one game for as long as it lasts, also over restarts. A mark is public, and no one's name.
 */
#pragma once

#include "live/live_game.h"

enum { GAME_MARK_SIZE = 64 };

struct game_mark {
    char text[GAME_MARK_SIZE];
};

/* The game must have a player. */
struct game_mark game_mark_of(const struct live_game *live);
bool game_mark_matches(const struct live_game *live, const char *mark);
