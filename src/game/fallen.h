/*
 * The lanterns of players who died in other games. A game knows each only by its number in the
 * store, so no save holds a stranger's name. Until it is drained or relit, a lantern is no terrain
 * of the level: it is only shown in place of the floor. rules/fallen/ has the rules.
 */
#pragma once

#include "game/game.h"

enum { FALLEN_LINE_COUNT = 12 };

/* While no panel waits, COMMAND_CHOOSE with one of these letters acts on the lantern underfoot. */
enum { FALLEN_RELIGHT = 'a', FALLEN_DRAIN = 'b' };

/* What a dying player may leave on a lantern. The store has their numbers, so add at the end. */
extern const char *const fallen_lines[FALLEN_LINE_COUNT];

/* What such a lantern looks like; NULL if the game's world has none. */
const struct thing *fallen_terrain(const struct game *game);

/* The one on the current level, or NULL. */
const struct fallen_lantern *fallen_on_level(const struct game *game);

/* The one in that cell, unless something has come over the floor there; or NULL. */
const struct fallen_lantern *fallen_at(const struct game *game, struct point point);

/* Whether the game has ended so as to leave lanterns for others. */
bool fallen_is_left(const struct game *game);
