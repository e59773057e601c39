/* Where a thrown thing goes, and how it comes down. */
#pragma once

#include "game/game.h"

enum { THROW_RANGE_MAX = 12, OIL_FIRE_RADIUS = 1, OIL_FIRE_TURNS = 8 };

/* How many steps the hero can throw. */
int flight_range(const struct hero *hero);

/*
 * The cells up to the target, the first monster, or the end of the hero's range, whichever comes
 * first. It flies over whatever can be seen through, and comes down on ground that can be walked.
 * With `as_known`, the level is taken to be as the player believes, and the unknown to be open.
 */
int flight_path(const struct hero *hero, struct point target, bool as_known,
                struct point path[THROW_RANGE_MAX]);

/*
 * Where to aim so as to hit a monster that is shown at `target`. If the straight line is blocked, a
 * line to a cell beyond may pass the obstacle. Gives `target` itself if there is no better aim.
 */
struct point flight_aim(const struct hero *hero, struct point target);

/* Whether the thing strikes a blow, as a dart does. */
bool flight_strikes(const struct thing *kind);

/* Whether the thing is used up in having its effect. Unless it strikes, it bursts where it lands.
 */
bool flight_breaks(const struct thing *kind);

/* The cells of a beam: through monsters and past the target, until something opaque. */
int flight_beam(const struct hero *hero, struct point target, bool as_known,
                struct point path[THROW_RANGE_MAX]);
