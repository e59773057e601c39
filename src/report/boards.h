/* A board is a list of best scores. These find a world's board, and name and describe it. */
#pragma once

#include "report/sources.h"
#include "store/score/scores.h"
#include "store/score/standings.h"

/* Where a world's new games are scored. `days_ago` is for a daily world. Points to `world`. */
struct board boards_current(struct report_sources sources, const char *world, int days_ago);

/* "The Daily Descent, 2026-12-25"; the caller frees it. */
char *boards_title(struct report_sources sources, const struct board *board);

/* What tells a board from the others of its world: "normal", "2026-12-25" or "contest-1234". */
struct board_name {
    char text[40];
};

struct board_name boards_name(const struct board *board);

/* The loaded contest that the board belongs to, or NULL. */
const struct contest *boards_contest(struct report_sources sources, const struct board *board);

/* Stores when each contest closes. Call whenever the worlds have been loaded. */
void boards_note_contests(struct report_sources sources);

/* Whether this score's dump is of a contest that has yet to close, even one that is not loaded. */
bool boards_is_secret(struct report_sources sources, const struct score *score);

/* The seed of a past day or a closed contest. False for any other board. */
bool boards_public_seed(struct report_sources sources, const struct board *board,
                        char seed[SEED_TEXT_SIZE]);

/* A line for the list of worlds, such as "Played today: number 3 of 12."; the caller frees it. */
char *boards_describe_standing(struct report_sources sources, const struct standing *standing,
                               bool is_guest);

/* Adds a line for each contest but those that closed over a week ago. */
void boards_announce_contests(struct report_sources sources, struct buffer *out);
