/*
 * How stories find, remove and replace terrain, items and monsters. A replacement of NULL removes;
 * a terrain that is removed, or replaced by an item or a monster, leaves floor. Where the thing is
 * not, nothing happens.
 */
#pragma once

#include "game/game.h"

bool scenery_is_at(const struct stage *stage, const struct thing *thing, struct point cell);

/* On any cell of the marker; with NULL, anywhere in the level. */
bool scenery_any(const struct stage *stage, const struct thing *thing, const struct thing *marker);

/* Roughly how many steps it takes to look for the thing so. `thing` may be NULL. */
long long scenery_search_size(const struct stage *stage, const struct thing *thing,
                              const struct thing *marker);

void scenery_replace(struct game *game, struct stage *stage, const struct thing *thing,
                     const struct thing *replacement, struct point cell);

/* These act on the current level. */
void scenery_replace_at_marker(struct game *game, const struct thing *thing,
                               const struct thing *replacement, const struct thing *marker);
void scenery_replace_all(struct game *game, const struct thing *thing,
                         const struct thing *replacement);

/* One monster: on the marker's first free cell, else near it. */
void scenery_spawn(struct game *game, const struct thing *kind, const struct thing *marker);
