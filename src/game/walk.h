/* The hero's commands for getting about: steps, doors and stairs. Each lets its own time pass. */
#pragma once

#include "game/game.h"

enum command_result walk_move(struct game *game, enum direction direction);
enum command_result walk_open(struct game *game, enum direction direction);
enum command_result walk_close(struct game *game, enum direction direction);
enum command_result walk_descend(struct game *game);
enum command_result walk_ascend(struct game *game);
