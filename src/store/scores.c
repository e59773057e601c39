#include "store/internal.h"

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

struct score_request {
    struct request request;
    struct finished_game game;
    int limit;
    score_done *finished;
    scores_done *listed;
    dump_done *dumped;
};

static struct score_request *score_of(struct request *request)
{
    return (struct score_request *)request;
}

static struct score_request *new_request(struct store *store, const struct request_type *type,
                                         const struct finished_game *game, void *context)
{
    struct score_request *copy = request_new(store, type, sizeof *copy, context);
    struct request *request = &copy->request;
    struct score *score = &copy->game.score;
    copy->game = *game;
    copy->game.dump = request_copy_text(request, game->dump);
    score->board.world = request_copy_text(request, score->board.world);
    score->name = request_copy_text(request, score->name);
    score->cause = request_copy_text(request, score->cause);
    score->level = request_copy_text(request, score->level);
    return copy;
}

/* Adds to an account's tally for the day, and tells whether that is still of one game only. */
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

static enum store_status write_attempt(struct request *request, struct database *database)
{
    struct score_request *attempt = score_of(request);
    if (!accounts_exists(database, attempt->game.account))
        return STORE_NOT_FOUND;
    count_attempt(database, &attempt->game, 1, 0);
    return STORE_OK;
}

void scores_begin_attempt(struct store *store, int64_t account, const struct board *board)
{
    static const struct request_type type = {.steps = {{STEP_WRITE, write_attempt}}};
    struct finished_game game = {.account = account, .score.board = *board};
    request_submit(&new_request(store, &type, &game, NULL)->request);
}

static bool earns_listing(struct database *database, const struct finished_game *game)
{
    if (game->score.board.kind == BOARD_DAILY)
        return game->account != 0 && count_attempt(database, game, 0, 1);
    return game->score.board.kind != BOARD_UNSCORED;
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
    return (int)database_number(
        database, QUERY("SELECT count(*) FROM scores"
                        " WHERE world = ? AND board = ? AND day = ? AND listed = 1 AND points >= ?",
                        TEXT(score->board.world), NUMBER(score->board.kind),
                        NUMBER(score->board.day), NUMBER(score->points)));
}

/* Each new game pushes one out of a name's latest, and that one stays only if a board shows it. */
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

static enum store_status write_finish(struct request *request, struct database *database)
{
    struct finished_game *game = &score_of(request)->game;
    if (game->account != 0 && !accounts_exists(database, game->account))
        return STORE_NOT_FOUND;
    database_change(database,
                    QUERY("DELETE FROM snapshots WHERE account = ? AND damaged = 0 AND world = ?",
                          NUMBER(game->account), TEXT(game->score.board.world)));
    bool listed = earns_listing(database, game);
    game->score.id = insert_score(database, game, listed);
    game->score.rank = listed ? rank_of_newest(database, &game->score) : 0;
    forget_old_game(database, game->score.name);
    xlogfile_add(request->store, game);
    return STORE_OK;
}

static void answer_finish(struct request *request)
{
    struct score_request *finish = score_of(request);
    finish->finished(request->context, request->status,
                     request->status == STORE_OK ? &finish->game.score : NULL);
}

void scores_finish_game(struct store *store, const struct finished_game *game, score_done *done,
                        void *context)
{
    static const struct request_type type = {.steps = {{STEP_WRITE, write_finish}},
                                             .answer = answer_finish};
    struct score_request *finish = new_request(store, &type, game, context);
    finish->finished = done;
    request_submit(&finish->request);
}

static void add_score(struct request *request, sqlite3_stmt *row, int rank)
{
    *(struct score *)request_add_row(request, sizeof(struct score)) = (struct score){
        .id = sqlite3_column_int64(row, COLUMN_ID),
        .rank = rank,
        .board.world = request_copy_column(request, row, COLUMN_WORLD),
        .board.kind = (enum board_kind)sqlite3_column_int(row, COLUMN_BOARD),
        .board.day = sqlite3_column_int(row, COLUMN_DAY),
        .name = request_copy_column(request, row, COLUMN_NAME),
        .points = sqlite3_column_int64(row, COLUMN_POINTS),
        .won = sqlite3_column_int(row, COLUMN_WON) != 0,
        .cause = request_copy_column(request, row, COLUMN_CAUSE),
        .level = request_copy_column(request, row, COLUMN_LEVEL),
        .depth = sqlite3_column_int(row, COLUMN_DEPTH),
        .turns = sqlite3_column_int64(row, COLUMN_TURNS),
        .started = sqlite3_column_int64(row, COLUMN_STARTED),
        .ended = sqlite3_column_int64(row, COLUMN_ENDED),
    };
}

static enum store_status read_board(struct request *request, struct database *database)
{
    const struct board *board = &score_of(request)->game.score.board;
    struct query query = QUERY("SELECT " SCORE_COLUMNS " FROM scores"
                               " WHERE world = ? AND board = ? AND day = ? AND listed = 1"
                               " ORDER BY points DESC, id LIMIT ?",
                               TEXT(board->world), NUMBER(board->kind), NUMBER(board->day),
                               NUMBER(score_of(request)->limit));
    int rank = 0;
    for (sqlite3_stmt *row = database_first(database, query); row;
         row = database_next(database, row))
        add_score(request, row, ++rank);
    return STORE_OK;
}

static void answer_list(struct request *request)
{
    score_of(request)->listed(request->context, request->status, request->rows, request->row_count);
}

void scores_list(struct store *store, const struct board *board, int limit, scores_done *done,
                 void *context)
{
    static const struct request_type type = {.steps = {{STEP_READ, read_board}},
                                             .answer = answer_list};
    struct score_request *list =
        new_request(store, &type, &(struct finished_game){.score.board = *board}, context);
    list->limit = limit;
    list->listed = done;
    request_submit(&list->request);
}

static enum store_status read_dump(struct request *request, struct database *database)
{
    struct finished_game *game = &score_of(request)->game;
    sqlite3_stmt *row =
        database_first(database, QUERY("SELECT " SCORE_COLUMNS ", dump FROM scores"
                                       " WHERE id = coalesce(nullif(?, 0),"
                                       " (SELECT max(id) FROM scores WHERE name = ?))",
                                       NUMBER(game->score.id), TEXT(game->score.name)));
    if (!row)
        return STORE_NOT_FOUND;
    add_score(request, row, 0);
    game->dump = request_copy_column(request, row, COLUMN_DUMP);
    return STORE_OK;
}

static void answer_dump(struct request *request)
{
    struct score_request *dump = score_of(request);
    dump->dumped(request->context, request->status, request->rows,
                 request->status == STORE_OK ? dump->game.dump : NULL);
}

/* By id, or if that is 0 by name. */
static void request_dump(struct store *store, int64_t id, const char *name, dump_done *done,
                         void *context)
{
    static const struct request_type type = {.steps = {{STEP_READ, read_dump}},
                                             .answer = answer_dump};
    struct finished_game game = {.score = {.id = id, .name = name}};
    struct score_request *dump = new_request(store, &type, &game, context);
    dump->dumped = done;
    request_submit(&dump->request);
}

void scores_read_dump(struct store *store, int64_t score, dump_done *done, void *context)
{
    request_dump(store, score, NULL, done, context);
}

void scores_read_latest_dump(struct store *store, const char *name, dump_done *done, void *context)
{
    request_dump(store, 0, name, done, context);
}
