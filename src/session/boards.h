/* Which list of scores a world's new games go to. */
#pragma once

#include "store/scores.h"

struct session_shared;

/* `world` is borrowed. `days_ago` counts only for a daily world. */
struct board boards_current(const struct session_shared *shared, const char *world, int days_ago);

/* "The Daily Descent, 2026-12-25"; the caller frees it. */
char *boards_title(const struct session_shared *shared, const struct board *board);
