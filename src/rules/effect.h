/*
 * What potions, scrolls, traps, missiles and venom do. One effect works alike whatever its source,
 * and on hero and monsters alike. It may kill, and so raise story events.
 */
#pragma once

#include "game/game.h"

/*
 * Applies the effect of `source` to whoever is at `centre`, or within its radius. If `source` is
 * a scroll, `reader` is who reads it, else NULL. The reader's intelligence scales the effect, and
 * an effect with a radius spares the reader.
 */
void effect_release(struct hero *hero, const struct thing *source, struct point centre,
                    const struct actor *reader);

/* A potion's change to a stat. */
void effect_change_stat(struct hero *hero, struct actor *actor, const struct thing *potion);

/* The actor has come onto a cell unwarily: a trap or a spring there goes off, and is spent. */
void effect_tread(struct hero *hero, struct actor *actor);

/* A turn of the actor's lasting effects, and of the fire or water that it stands in. */
void effect_pass_turn(struct hero *hero, struct actor *actor);
