/* Finished games: scores, character dumps and `xlogfile`; store.h says how operations behave. */
#pragma once

#include "store/finished_game.h"
#include "store/store.h"

/* How many of a board's best scores are shown. Those are kept however old they are. */
enum { BOARD_LENGTH = 100 };

typedef void score_done(void *context, enum store_status status, const struct score *score);

/*
 * A line about a listed daily game, for its player to paste to friends. The score must be as
 * scores_finish_game gave it, which also adds the line to the dump. The caller frees it.
 */
char *scores_share_line(const struct score *score);

/*
 * Deletes the save and adds the score, both or neither; then appends to `xlogfile`. A game that no
 * board shows is forgotten once its name has finished a thousand more, unless it is the account's
 * best in its world. A try that is not its account's best gets no rank.
 */
void scores_finish_game(struct store *store, const struct finished_game *game, score_done *done,
                        void *context);

typedef void scores_done(void *context, enum store_status status, const struct score *scores,
                         size_t count);

/* A board's best `limit` scores, best first. Of equal scores the earlier ranks higher. */
void scores_list(struct store *store, const struct board *board, int limit, scores_done *done,
                 void *context);

/* `score->rank` is 0 here. */
typedef void dump_done(void *context, enum store_status status, const struct score *score,
                       const char *dump);

/* The dump of the game whose score has this id. */
void scores_read_dump(struct store *store, int64_t score, dump_done *done, void *context);

/* The dump of the last game finished under that name, in any letter case. */
void scores_read_latest_dump(struct store *store, const char *name, dump_done *done, void *context);
