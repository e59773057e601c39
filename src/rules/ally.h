/*
 * Monsters that a story has put on the hero's side. An ally follows the hero and fights whatever is
 * hunting nearby; what it is like otherwise does not count. arrival.c takes allies between levels.
 */
#pragma once

#include "game/game.h"

/* One action of an ally. */
void ally_act(struct hero *hero, struct actor *ally);

/* Spends an enemy's action on a blow at one of the allies, if it has reason to. True if it did. */
bool ally_draw_blow(struct hero *hero, const struct allies *allies, struct actor *enemy);
