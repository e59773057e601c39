/* What a client of gloamd presses, judged from its screen alone. */
#pragma once

#include "bench/load/crowd.h"

/* For a role's `join`. */
bool player_log_in(struct client *client);
bool player_enter_game(struct client *client);

/* Walks and fights, and starts again after dying. */
struct press player_play(struct client *client);

/*
 * The same, but every key is answered. A move that only repeats the message on the screen changes
 * nothing there, so while one is shown, a redraw is asked for too.
 */
struct press player_play_visibly(struct client *client);

/* The same, with the steps of the NetHack players. */
struct press player_shuffle(struct client *client);

/* Explores and takes the stairs, until it is on the second level of a generated world. */
struct press player_descend(struct client *client);

struct press player_redraw(struct client *client);
struct press player_choose_centre_style(struct client *client);
