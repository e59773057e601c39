/* The two things to do with a fallen lantern underfoot. Either uses it up, and takes a turn. */
#pragma once

#include "game/game.h"

/* Pours its oil into the hero's lantern. */
enum command_result tending_drain(struct hero *hero);

/* Puts the world's `relit_lantern` in its place. */
enum command_result tending_relight(struct hero *hero);
