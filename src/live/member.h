/* What a player and watchers do to a live game: come, give commands, and go. */
#pragma once

#include "live/live_game.h"

/* Makes the member the player of a game that has none. For a party, see seating.h. */
void member_play(struct member *member, struct live_game *live);

/*
 * Carries out a hero's command, journals it and tells all but `giver`; or begins the ending.
 * `giver` is NULL for a command that comes from the host.
 */
void member_apply(struct live_game *live, struct hero *hero, struct command command,
                  const struct member *giver);

/* The player leaves: watchers are dismissed and the game is saved. This may free the game. */
void member_stop_playing(struct live_game *live);

/* The game must have a player. */
void member_watch(struct member *member, struct live_game *live);
void member_stop_watching(struct member *member, struct live_game *live);

/* Sends every watcher away. `reason` is a sentence for them. */
void member_dismiss_watchers(struct live_game *live, const char *reason);
