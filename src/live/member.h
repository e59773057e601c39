/* What a player and watchers do to a live game: come, give commands, and go. */
#pragma once

#include "live/live_game.h"

/* Makes the member the player of a game that has none. */
void member_play(struct member *member, struct live_game *live);

/* Carries out the player's command, journals it and tells the watchers; or begins the ending. */
void member_apply(struct live_game *live, struct command command);

/* The player leaves: watchers are dismissed and the game is saved. This may free the game. */
void member_stop_playing(struct live_game *live);

/* The game must have a player. */
void member_watch(struct member *member, struct live_game *live);
void member_stop_watching(struct member *member, struct live_game *live);

/* Sends every watcher away. `reason` is a sentence for them. */
void member_dismiss_watchers(struct live_game *live, const char *reason);
