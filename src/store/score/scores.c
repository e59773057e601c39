#include "store/score/scores.h"
#include "store/account/accounts.h"
#include "store/queue.h"
#include "store/xlogfile.h"

#define SCORE_COLUMNS                                                                              \
    "id, world, board, day, name, points, won, cause, level, depth, turns, started, ended"

enum { GAMES_KEPT_A_NAME = 1000 };

enum score_column {
    COLUMN_ID,
    COLUMN_WORLD,
    COLUMN_BOARD,
    COLUMN_DAY,
    COLUMN_NAME,
    COLUMN_POINTS,
    COLUMN_WON,
    COLUMN_CAUSE,
    COLUMN_LEVEL,
    COLUMN_DEPTH,
    COLUMN_TURNS,
    COLUMN_STARTED,
    COLUMN_ENDED,
    COLUMN_DUMP
};

struct score_operation {
    struct operation operation;
    struct finished_game game;
    int limit;
    score_done *finished;
    scores_done *listed;
    dump_done *dumped;
};

static struct score_operation *score_of(struct operation *operation)
{
    return (struct score_operation *)operation;
}

static struct score_operation *new_operation(struct store *store, const struct operation_type *type,
                                             const struct finished_game *game, void *context)
{
    struct score_operation *copy = operation_new(store, type, sizeof *copy, context);
    struct operation *operation = &copy->operation;
    struct score *score = &copy->game.score;
    copy->game = *game;
    copy->game.dump = operation_copy_text(operation, game->dump);
    score->board.world = operation_copy_text(operation, score->board.world);
    score->name = operation_copy_text(operation, score->name);
    score->cause = operation_copy_text(operation, score->cause);
    score->level = operation_copy_text(operation, score->level);
    return copy;
}

/* Counts daily games begun and finished. True while the account has had only one that day. */
static bool count_attempt(struct database *database, const struct finished_game *game, int begun,
                          int finished)
{
    const struct board *board = &game->score.board;
    return database_number(
        database, QUERY("INSERT INTO daily_attempts VALUES (?1, ?2, ?3, 1, ?5)"
                        " ON CONFLICT DO UPDATE SET begun = begun + ?4, finished = finished + ?5"
                        " RETURNING begun = 1 AND finished <= 1",
                        NUMBER(game->account), TEXT(board->world), NUMBER(board->day),
                        NUMBER(begun), NUMBER(finished)));
}

static enum store_status write_attempt(struct operation *operation, struct database *database)
{
    struct score_operation *attempt = score_of(operation);
    if (!accounts_exists(database, attempt->game.account))
        return STORE_NOT_FOUND;
    count_attempt(database, &attempt->game, 1, 0);
    return STORE_OK;
}

void scores_begin_attempt(struct store *store, int64_t account, const struct board *board)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_attempt}}};
    struct finished_game game = {.account = account, .score.board = *board};
    queue_submit(&new_operation(store, &type, &game, NULL)->operation);
}

static bool earns_listing(struct database *database, const struct finished_game *game)
{
    if (game->score.board.kind == BOARD_DAILY)
        return game->account != 0 && count_attempt(database, game, 0, 1) && !game->unplayed;
    return game->score.board.kind != BOARD_UNSCORED && !game->unplayed;
}

static int64_t insert_score(struct database *database, const struct finished_game *game,
                            bool listed)
{
    const struct score *score = &game->score;
    return database_number(
        database,
        QUERY("INSERT INTO scores (" SCORE_COLUMNS ", dump, account, listed)"
              " VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?) RETURNING id",
              TEXT(score->board.world), NUMBER(score->board.kind), NUMBER(score->board.day),
              TEXT(score->name), NUMBER(score->points), NUMBER(score->won), TEXT(score->cause),
              TEXT(score->level), NUMBER(score->depth), NUMBER(score->turns),
              NUMBER(score->started), NUMBER(score->ended), TEXT(game->dump), NUMBER(game->account),
              NUMBER(listed)));
}

/* The newest score is behind all its equals. */
static int rank_of_newest(struct database *database, const struct score *score)
{
    return (int)database_number(database,
                                QUERY("SELECT sum(games) FROM score_tallies"
                                      " WHERE world = ? AND board = ? AND day = ? AND points >= ?",
                                      TEXT(score->board.world), NUMBER(score->board.kind),
                                      NUMBER(score->board.day), NUMBER(score->points)));
}

/* Deletes the game that has just dropped out of a name's latest, unless a board shows it. */
static void forget_old_game(struct database *database, const char *name)
{
    database_change(
        database,
        QUERY("DELETE FROM scores AS old WHERE id ="
              " (SELECT id FROM scores WHERE name = ? ORDER BY id DESC LIMIT 1 OFFSET ?)"
              " AND id NOT IN (SELECT id FROM scores"
              " WHERE world = old.world AND board = old.board AND day = old.day AND listed = 1"
              " ORDER BY points DESC, id LIMIT ?)",
              TEXT(name), NUMBER(GAMES_KEPT_A_NAME), NUMBER(BOARD_LENGTH)));
}

static enum store_status write_finish(struct operation *operation, struct database *database)
{
    struct finished_game *game = &score_of(operation)->game;
    if (game->account != 0 && !accounts_exists(database, game->account))
        return STORE_NOT_FOUND;
    database_change(database,
                    QUERY("DELETE FROM snapshots WHERE account = ? AND damaged = 0 AND world = ?"
                          " AND (?3 = 0 OR id < ?3)",
                          NUMBER(game->account), TEXT(game->score.board.world),
                          NUMBER(game->next_snapshot)));
    bool listed = earns_listing(database, game);
    game->score.id = insert_score(database, game, listed);
    game->score.rank = listed ? rank_of_newest(database, &game->score) : 0;
    forget_old_game(database, game->score.name);
    xlogfile_add(operation->store, game);
    return STORE_OK;
}

static void answer_finish(struct operation *operation)
{
    struct score_operation *finish = score_of(operation);
    finish->finished(operation->context, operation->status,
                     operation->status == STORE_OK ? &finish->game.score : NULL);
}

void scores_finish_game(struct store *store, const struct finished_game *game, score_done *done,
                        void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_finish}},
                                               .answer = answer_finish};
    struct score_operation *finish = new_operation(store, &type, game, context);
    finish->finished = done;
    queue_submit(&finish->operation);
}

static void add_score(struct operation *operation, sqlite3_stmt *row, int rank)
{
    *(struct score *)operation_add_row(operation, sizeof(struct score)) = (struct score){
        .id = sqlite3_column_int64(row, COLUMN_ID),
        .rank = rank,
        .board.world = operation_copy_column(operation, row, COLUMN_WORLD),
        .board.kind = (enum board_kind)sqlite3_column_int(row, COLUMN_BOARD),
        .board.day = sqlite3_column_int(row, COLUMN_DAY),
        .name = operation_copy_column(operation, row, COLUMN_NAME),
        .points = sqlite3_column_int64(row, COLUMN_POINTS),
        .won = sqlite3_column_int(row, COLUMN_WON) != 0,
        .cause = operation_copy_column(operation, row, COLUMN_CAUSE),
        .level = operation_copy_column(operation, row, COLUMN_LEVEL),
        .depth = sqlite3_column_int(row, COLUMN_DEPTH),
        .turns = sqlite3_column_int64(row, COLUMN_TURNS),
        .started = sqlite3_column_int64(row, COLUMN_STARTED),
        .ended = sqlite3_column_int64(row, COLUMN_ENDED),
    };
}

static enum store_status read_board(struct operation *operation, struct database *database)
{
    const struct board *board = &score_of(operation)->game.score.board;
    struct query query = QUERY("SELECT " SCORE_COLUMNS " FROM scores"
                               " WHERE world = ? AND board = ? AND day = ? AND listed = 1"
                               " ORDER BY points DESC, id LIMIT ?",
                               TEXT(board->world), NUMBER(board->kind), NUMBER(board->day),
                               NUMBER(score_of(operation)->limit));
    int rank = 0;
    for (sqlite3_stmt *row = database_first(database, query); row != NULL;
         row = database_next(database, row))
        add_score(operation, row, ++rank);
    return STORE_OK;
}

static void answer_list(struct operation *operation)
{
    score_of(operation)->listed(operation->context, operation->status, operation->rows,
                                operation->row_count);
}

void scores_list(struct store *store, const struct board *board, int limit, scores_done *done,
                 void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_board}},
                                               .answer = answer_list};
    struct score_operation *list =
        new_operation(store, &type, &(struct finished_game){.score.board = *board}, context);
    list->limit = limit;
    list->listed = done;
    queue_submit(&list->operation);
}

static enum store_status read_dump(struct operation *operation, struct database *database)
{
    struct finished_game *game = &score_of(operation)->game;
    sqlite3_stmt *row =
        database_first(database, QUERY("SELECT " SCORE_COLUMNS ", dump FROM scores"
                                       " WHERE id = coalesce(nullif(?, 0),"
                                       " (SELECT max(id) FROM scores WHERE name = ?))",
                                       NUMBER(game->score.id), TEXT(game->score.name)));
    if (row == NULL)
        return STORE_NOT_FOUND;
    add_score(operation, row, 0);
    game->dump = operation_copy_column(operation, row, COLUMN_DUMP);
    return STORE_OK;
}

static void answer_dump(struct operation *operation)
{
    struct score_operation *dump = score_of(operation);
    dump->dumped(operation->context, operation->status, operation->rows,
                 operation->status == STORE_OK ? dump->game.dump : NULL);
}

/* By id, or if that is 0 by name. */
static void fetch_dump(struct store *store, int64_t id, const char *name, dump_done *done,
                       void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_dump}},
                                               .answer = answer_dump};
    struct finished_game game = {.score = {.id = id, .name = name}};
    struct score_operation *dump = new_operation(store, &type, &game, context);
    dump->dumped = done;
    queue_submit(&dump->operation);
}

void scores_read_dump(struct store *store, int64_t score, dump_done *done, void *context)
{
    fetch_dump(store, score, NULL, done, context);
}

void scores_read_latest_dump(struct store *store, const char *name, dump_done *done, void *context)
{
    fetch_dump(store, 0, name, done, context);
}
