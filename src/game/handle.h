/* The hero's commands for items. Each lets its own time pass. */
#pragma once

#include "game/game.h"

/* All that lies in the cell. */
enum command_result handle_take(struct game *game, struct point cell);

/* All under that letter. */
enum command_result handle_drop(struct game *game, char letter);

enum command_result handle_use(struct game *game, char letter);
enum command_result handle_throw(struct game *game, char letter, struct point target);
