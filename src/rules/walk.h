/* The hero's commands for getting about: steps, doors and stairs. Each lets its own time pass. */
#pragma once

#include "game/game.h"

enum command_result walk_move(struct hero *hero, enum direction direction);
enum command_result walk_open(struct hero *hero, enum direction direction);
enum command_result walk_close(struct hero *hero, enum direction direction);
enum command_result walk_descend(struct hero *hero);
enum command_result walk_ascend(struct hero *hero);
