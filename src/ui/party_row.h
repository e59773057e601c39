/* What the game screen always tells of a party: where the others are, and who is awaited. */
#pragma once

#include "game/phrase.h"
#include "ui/player.h"

/* The row between the map and the status row. Draws nothing in a game that is played alone. */
void party_row_draw(const struct player *player, const struct canvas *canvas);

/* "23/30 3 north 5 east", or "fallen, 4 west", or "away": one hero as another sees them. */
void party_row_write_state(struct pen *pen, const struct hero *viewer, const struct hero *hero,
                           bool brief);

/* For the status row: "Waiting for bob 7", "Your turn 7" or the like; "" if nobody waits. */
struct phrase party_row_waiting(const struct player *player, bool *urgent);
