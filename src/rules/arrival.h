/* Puts heroes in another place without a step: elsewhere in the level, or on another level. */
#pragma once

#include "game/game.h"

/* Puts the hero on a cell of this level, or as near as there is room. */
void arrival_place(struct hero *hero, struct point point);

/* Moves the hero to a marker of this level. False, with nothing done, if it has none such. */
bool arrival_teleport(struct hero *hero, const struct thing *marker);

/*
 * Takes all heroes to a destination, making its stage if this is the first visit. This is the one
 * place where the level changes. Only script.c calls it: rules set game->scratch.departure instead.
 */
void arrival_enter(struct hero *leader, struct destination destination);

/* Puts an ally of the current level beside the hero, if there is room. */
void arrival_rejoin(struct hero *hero, struct actor *ally);

/* Once a turn: lets in the stalkers that were left behind, when their time has come. */
void arrival_admit_stalkers(struct hero *hero);
