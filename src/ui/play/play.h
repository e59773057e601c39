/* Gives commands to the player's own game: one at a time, or as a long command such as a run. */
#pragma once

#include "game/command.h"
#include "ui/player.h"

/*
 * Has the host apply the command, or first opens a question if harm is foreseen. If the command
 * ends the game, the caller's screen may be closed.
 */
void play_command(struct player *player, struct command command);

/* Starts a long command, and takes its first step. */
void play_start(struct player *player, struct pilot_order order);

/* Takes the next step of the long command, if one is under way. */
void play_step(struct player *player);

/* Call when a friend or the party's clock has changed the game. It may close screens over the map.
 */
void play_note_change(struct player *player);

/* True, with a hint, if the key just typed has been held since danger appeared: ignore it then. */
bool play_stops_key(struct player *player);
