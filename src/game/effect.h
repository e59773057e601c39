/*
 * What potions, scrolls, traps, missiles and venom do. One effect works alike whatever its source,
 * and on hero and monsters alike. It may kill, and so raise story events.
 */
#pragma once

#include "game/game.h"

/*
 * Lets loose the effect of `source` on whoever is at `centre`, or within its radius. `reader` is
 * the reader of a scroll, or NULL: that one's intelligence scales it, and its radius passes them
 * by.
 */
void effect_release(struct game *game, const struct thing *source, struct point centre,
                    const struct actor *reader);

/* A potion's change to a stat. */
void effect_change_stat(struct game *game, struct actor *actor, const struct thing *potion);

/* The actor has come onto a cell unwarily: a trap or a spring there goes off, and is spent. */
void effect_tread(struct game *game, struct actor *actor);

/* A turn of the actor's lasting effects, and of the fire or water that it stands in. */
void effect_pass_turn(struct game *game, struct actor *actor);
