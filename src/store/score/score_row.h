/* Private to store/score/: a row of the table `scores`, as a struct score. */
#pragma once

#include "store/finished_game.h"
#include "store/operation.h"

#define SCORE_COLUMNS                                                                              \
    "id, world, board, day, name, points, won, cause, level, depth, turns, started, ended,"        \
    " retries"

/* So also the index of a column that a query selects after them. */
enum { SCORE_COLUMN_COUNT = 14 };

/* For a query that has "world = ? AND board = ? AND day = ?". */
#define BOARD_PARAMETERS(board)                                                                    \
    TEXT((board)->world), NUMBER((board)->kind), NUMBER((board)->edition)

/* The values of the column `listed`. The schema's triggers know them too. */
enum listing {
    LISTING_NONE,
    LISTING_SHOWN,
    LISTING_BETTERED /* a try that counted, in a contest where its player has done better */
};

/* Reads a row that starts with SCORE_COLUMNS. The strings belong to the operation. */
struct score score_row_read(struct operation *operation, sqlite3_stmt *row);
