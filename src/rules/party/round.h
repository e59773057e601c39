/*
 * A fight of several heroes goes in rounds of one turn's time. Each acts while they have time left,
 * in any order; the round ends when all who are attentive have used theirs. The clock that hurries
 * a slow player is the host's, and enters the game as COMMAND_TIME_OUT.
 */
#pragma once

#include "game/game.h"

/* Waits a turn for a hero who is awaited. */
enum command_result round_time_out(struct hero *hero);

/* The hero has taken a turn at a player's word, so any other fight is now standing still. */
void round_note_turn(const struct hero *hero);

/* Ends the rounds that are complete, and lets monsters turn on whoever is nearest. */
void round_settle(struct game *game);
