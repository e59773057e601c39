/*
 * Moves one session on: bytes become keys, keys and the steps of long commands go to the player as
 * far as the key budget allows, and what changed goes out as one frame.
 */
#pragma once

#include "net/connection.h"

struct session;

/* Gives a session its wake-up event, which session_free frees. */
void pump_init(struct session *session);

/* These three are connection handlers, and `owner` is the session. */
size_t pump_input(void *owner, const uint8_t *bytes, size_t length);
void pump_terminal_changed(void *owner);
void pump_drained(void *owner);

/* Has the loop look at the session after at most that delay. */
void pump_wake(struct session *session, int64_t microseconds);

/* Asks for a frame on the next pass of the loop. */
void pump_redraw(struct session *session);

/* The same for one of a crowd, counted from 0, whose frames are spread out to stall nobody. */
void pump_redraw_in_turn(struct session *session, size_t turn);

/* Counts costly work as that many keys. */
void pump_charge(struct session *session, int keys);

/* Makes the next frame a whole one, at the cost of some keys. */
void pump_repaint(struct session *session);
