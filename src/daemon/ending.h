/*
 * Stores the score of a game that is over, and only then lets its player and watchers see the end.
 * If the store fails, the end is shown anyway, and an account's score is kept and tried again.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct live_game;
struct server;

/* The game has a player, whose request this opens. */
void ending_begin(struct live_game *live);

/* Whether the save that the store has of this world is of a game that has ended. */
bool ending_is_unstored(const struct server *server, int64_t account, const char *world);

void ending_retry(struct server *server);

/* For the end: frees what could not be stored, and says so. */
void ending_free_all(struct server *server);
