/*
 * How games cross an upgrade. An account's game goes as its save: a snapshot taken while play goes
 * on, and the journal of the few commands since. A guest's goes as a temporary save.
 *
 * The new daemon opens a game as soon as one of its members presses a key, and the others one after
 * another. Until then their sessions wait, with the last frame of the old daemon on the screen.
 * An account's game goes on with the same journal.
 */
#pragma once

#include "handover/handover_state.h"

/* In the old daemon. */

/* Saves some games, without holding up play. Call it again shortly until it returns true. */
bool handover_games_prepare(struct handover *handover);

/* With input paused: saves what has changed since, and blocks. False if the store has failed. */
bool handover_games_finish(struct handover *handover);

/* Forgets the preparation, after an upgrade that is called off. */
void handover_games_cancel(struct handover *handover);

json_t *handover_games_write(struct handover *handover);

/* In the new daemon. */

void handover_games_read(struct handover *handover, const json_t *part);

/* Whether a game with this id has crossed, and is yet to be opened. */
bool handover_games_awaits(const struct handover *handover, uint64_t id);

/* Called once the game is open, or with NULL if it could not be. The session is not closed. */
typedef void handover_seat(struct session *session, struct live_game *live, const json_t *record);

/* Has the session wait for a game that is awaited. Players are seated before watchers. */
void handover_games_await(struct handover *handover, uint64_t id, struct session *session,
                          bool plays, handover_seat *seat, const json_t *record);

void handover_games_free(struct handover *handover);
