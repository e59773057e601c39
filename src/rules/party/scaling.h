/*
 * A level grows with the most heroes that have been on it at once, by the world's party_ keys. So a
 * member who stays away makes no level harder, and one who comes late makes none easier. A hero who
 * keeps out of the fights brings monsters but no supplies, so that parking one does not pay.
 */
#pragma once

#include "game/game.h"

void scaling_settle(struct game *game);
