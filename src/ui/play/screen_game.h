/* Playing: turns the keymap's actions into commands, long commands and other screens. */
#pragma once

#include "ui/play/lens_panel.h"
#include "ui/play/story_panel.h"
#include "ui/player.h"

/* The state of the screen. */
struct game_view {
    struct story_panel story;
    struct lens_panel lenses;
    int rising_until; /* before this turn, the flame key turns a low flame up and not down */
};

/* The host calls this to put the player in a game, which stays valid until the host's `leave`. */
void screen_game_open(struct player *player, const struct hero *hero, bool resumed);

/* NULL unless the player plays a game. */
struct game_view *screen_game_view(const struct player *player);

/* Carries out an action that a watcher has too, such as help. False for any other action. */
bool screen_game_common_action(struct player *player, enum key_action action);
