/* Playing: turns the keymap's actions into commands, long commands and other screens. */
#pragma once

#include "ui/player.h"

/* The host calls this to put the player in a game, which stays valid until the host's `leave`. */
void screen_game_open(struct player *player, const struct hero *hero, bool resumed);

/* Carries out an action that a watcher has too, such as help. False for any other action. */
bool screen_game_common_action(struct player *player, enum key_action action);
