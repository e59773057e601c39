/* A board is a list of best scores. These find a world's board, and name it for people. */
#pragma once

#include "store/score/scores.h"

struct session_shared;

/* Where a world's new games are scored. `days_ago` is for a daily world. Points to `world`. */
struct board boards_current(const struct session_shared *shared, const char *world, int days_ago);

/* "The Daily Descent, 2026-12-25"; the caller frees it. */
char *boards_title(const struct session_shared *shared, const struct board *board);
