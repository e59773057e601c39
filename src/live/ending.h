/*
 * Stores the score of a game that is over, and only then lets its player and watchers see the end,
 * so that a crash cannot undo an end that was seen. If the store fails, the end is shown anyway.
 */
#pragma once

struct live_game;

/* The game must have a player, whose `game_over` is called at once and `show_ending` later. */
void ending_begin(struct live_game *live);
