/* Private to store/score/: a row of the table `scores`, as a struct score. */
#pragma once

#include "store/account/bans.h"
#include "store/finished_game.h"
#include "store/operation.h"

/* A party's names are looked up at each reading, so they follow a renaming, ban or deletion. */
#define SCORE_MEMBER_NAMES                                                                         \
    "(SELECT group_concat(iif(guest, 'guest', coalesce((SELECT name FROM accounts"                 \
    " WHERE id = member.account AND" BANS_NAME_SHOWN(                                              \
        "accounts.name") "), '?')), ', ')"                                                         \
                         " FROM score_members AS member WHERE score = scores.id)"

#define SCORE_COLUMNS                                                                              \
    "id, world, board, day, iif(name = '', " SCORE_MEMBER_NAMES ", name), points, won, cause,"     \
    " level, depth, turns, started, ended, retries"

/* Ends a query for the games of the account ?1, which is named ?2: its own and its parties'. */
#define SCORES_OF_ACCOUNT                                                                          \
    " FROM scores WHERE id IN (SELECT id FROM scores WHERE name = ?2 AND account IS NOT NULL"      \
    " UNION ALL SELECT score FROM score_members WHERE account = ?1)"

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
