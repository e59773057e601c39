/* Aiming a throw: which enemy to aim at, and what the screen shows of the flight. */
#pragma once

#include "game/knowledge.h"
#include "widget/pen.h"

/*
 * Where the aim starts: the monster with the id `last_target` if it can still be hit, else the best
 * of the enemies, else the hero. Best are those that can be hit, and safely; then the nearest.
 */
struct point aim_first(const struct hero *hero, const struct item *item, uint32_t last_target);

/* The enemy after or before the one at `from`, in that order and wrapping round. */
struct point aim_next(const struct hero *hero, const struct item *item, struct point from,
                      bool forward);

/* Marks the line of flight and the blast on the map, whose top-left cell shows `origin`. */
void aim_draw(const struct hero *hero, const struct item *item, struct point target,
              const struct canvas *canvas, struct point origin);

/* Two rows at most: what is at the target, and the odds of the throw or what is wrong with it. */
void aim_describe(struct pen *pen, const struct hero *hero, const struct item *item,
                  struct point target);

/* The target that a command needs, so that the thing reaches that cell. */
struct point aim_point(const struct hero *hero, const struct thing *kind, struct point target);
