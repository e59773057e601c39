/* How each screen is opened. The host's answers (host.h) open some more. */
#pragma once

#include "ui/screen.h"

/* Before and between games. */
void screen_lobby_open(struct player *player);
void screen_lobby_offer_link(struct player *player);
void screen_account_open(struct player *player);
void screen_live_games_open(struct player *player);
void screen_scores_open(struct player *player);

enum worlds_purpose { WORLDS_FOR_PLAY, WORLDS_FOR_SEED };
void screen_worlds_open(struct player *player, enum worlds_purpose purpose);

/* The host's list of worlds, when it was not asked for to play one. */
void screen_scores_take_worlds(struct player *player, const struct world_choice *worlds,
                               size_t count);

/* Forms. */
void screen_log_in_open(struct player *player);
void screen_register_open(struct player *player);
void screen_password_open(struct player *player);
void screen_seed_open(struct player *player, const char *world, const char *name);
void screen_talk_open(struct player *player);

/* Anywhere. */
void screen_help_open(struct player *player);
void screen_options_open(struct player *player);
void screen_history_open(struct player *player);

/* In a game. */
void screen_game_open(struct player *player);
void screen_watch_open(struct player *player);
void screen_character_open(struct player *player);
void screen_item_open(struct player *player, char letter);
void screen_details_open(struct player *player, struct point point);

/* The inventory, or the part of it that suits an action such as KEYMAP_QUAFF. */
void screen_inventory_open(struct player *player, enum key_action action);

/* Questions in the message rows. `action` is KEYMAP_OPEN, KEYMAP_CLOSE or KEYMAP_TAKE. */
void screen_direction_open(struct player *player, enum key_action action);
void screen_viewport_open(struct player *player);
void screen_lantern_open(struct player *player);
void screen_quit_open(struct player *player);

/* Choosing a cell with a cursor. */
void screen_look_open(struct player *player);
void screen_travel_open(struct player *player);
void screen_throw_open(struct player *player, char letter);

/* Opens what an action opens for player and watcher alike; false if it is not one of those. */
bool screen_game_open_common(struct player *player, enum key_action action);
