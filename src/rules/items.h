/* The hero's commands for items. Each lets its own time pass. */
#pragma once

#include "game/game.h"

/* All that lies in the cell. */
enum command_result items_take(struct hero *hero, struct point cell);

/* All under that letter. */
enum command_result items_drop(struct hero *hero, char letter);

enum command_result items_use(struct hero *hero, char letter);
enum command_result items_throw(struct hero *hero, char letter, struct point target);
