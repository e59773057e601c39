/* A player's dealings with the game that is played or watched. All of these need there to be one.
 */
#pragma once

#include "game/command.h"
#include "ui/player.h"

/* Has the host apply the command. If that ends the game, other screens than before may be open. */
void play_command(struct player *player, struct command command);

/* Starts a long command, and takes its first step. */
void play_start(struct player *player, struct pilot_order order);
void play_step(struct player *player);

/* Brings the viewport up to date with the hero, the screen and the options. */
void play_follow(struct player *player);

/* Takes up the style in the options afresh: a lock takes the cell where the hero now stands. */
void play_choose_style(struct player *player);

/* Tells the host, and goes back to the lobby. */
void play_leave(struct player *player);
