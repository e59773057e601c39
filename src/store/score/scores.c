#include "store/score/scores.h"
#include "base/clock.h"
#include "store/account/accounts.h"
#include "store/account/bans.h"
#include "store/queue.h"
#include "store/score/attempts.h"
#include "store/score/score_row.h"
#include "store/score/standings.h"
#include "store/xlogfile.h"

enum { GAMES_KEPT_A_NAME = 1000 };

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
    copy->game.killer = operation_copy_text(operation, game->killer);
    copy->game.seed = operation_copy_text(operation, game->seed);
    score->board.world = operation_copy_text(operation, score->board.world);
    score->name = operation_copy_text(operation, score->name);
    score->cause = operation_copy_text(operation, score->cause);
    score->level = operation_copy_text(operation, score->level);
    return copy;
}

/* A try takes the place of the account's best so far, if it has more points. */
static enum listing list_try(struct database *database, const struct finished_game *game)
{
    sqlite3_stmt *best = database_first(
        database, QUERY("SELECT id, points FROM scores WHERE account = ?"
                        " AND world = ? AND board = ? AND day = ? AND listed = 1",
                        NUMBER(game->account), BOARD_PARAMETERS(&game->score.board)));
    if (best == NULL)
        return LISTING_SHOWN;
    if (sqlite3_column_int64(best, 1) >= game->score.points)
        return LISTING_BETTERED;
    database_change(database,
                    QUERY("UPDATE scores SET listed = ? WHERE id = ?", NUMBER(LISTING_BETTERED),
                          NUMBER(sqlite3_column_int64(best, 0))));
    return LISTING_SHOWN;
}

static enum listing choose_listing(struct database *database, const struct finished_game *game)
{
    const struct board *board = &game->score.board;
    if (board->kind == BOARD_DAILY &&
        (game->account == 0 || !attempts_finish_daily(database, game->account, board)))
        return LISTING_NONE;
    if (board->kind == BOARD_UNSCORED || game->unplayed || game->late)
        return LISTING_NONE;
    return board->kind == BOARD_CONTEST ? list_try(database, game) : LISTING_SHOWN;
}

static int64_t insert_score(struct database *database, const struct finished_game *game,
                            enum listing listing)
{
    const struct score *score = &game->score;
    return database_number(
        database,
        QUERY("INSERT INTO scores (world, board, day, name, points, won, cause, level, depth,"
              " turns, started, ended, retries, dump, deepest, killer, account, listed)"
              " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?)"
              " RETURNING id",
              BOARD_PARAMETERS(&score->board), TEXT(score->name), NUMBER(score->points),
              NUMBER(score->won), TEXT(score->cause), TEXT(score->level), NUMBER(score->depth),
              NUMBER(score->turns), NUMBER(score->started), NUMBER(score->ended),
              NUMBER(score->retries), TEXT(game->dump), NUMBER(game->deepest), TEXT(game->killer),
              NUMBER(game->account), NUMBER(listing)));
}

char *scores_share_line(const struct score *score)
{
    return xasprintf("gloam %s %s: %s %d, %lld points, #%d of %d, streak %d", score->board.world,
                     clock_date((int64_t)score->board.edition * SECONDS_PER_DAY).text,
                     score->won ? "won at depth" : "depth", score->depth, (long long)score->points,
                     score->rank, score->field, score->streak);
}

/* Sets the streak, and adds the line to the dump. The rank and the field must be known. */
static void note_daily(struct operation *operation, struct database *database)
{
    struct finished_game *game = &score_of(operation)->game;
    struct score *score = &game->score;
    score->streak =
        attempts_streak(database, game->account, score->board.world, score->board.edition).current;
    char *line = scores_share_line(score);
    database_change(database,
                    QUERY("UPDATE scores SET dump = dump || char(10) || ? || char(10) WHERE id = ?",
                          TEXT(operation_own(operation, line)), NUMBER(score->id)));
}

/* Sets the account's best so far, and adds a line on it to the dump. */
static void note_best(struct database *database, struct finished_game *game)
{
    struct score *score = &game->score;
    score->best_before = database_number(
        database, QUERY("SELECT max(points) FROM scores"
                        " WHERE account = ? AND world = ? AND listed != ? AND id != ?",
                        NUMBER(game->account), TEXT(score->board.world), NUMBER(LISTING_NONE),
                        NUMBER(score->id)));
    if (score->best_before > 0)
        database_change(database,
                        QUERY("UPDATE scores SET dump = dump || char(10) ||"
                              " 'Personal best before this game: ' || ? || char(10) WHERE id = ?",
                              NUMBER(score->best_before), NUMBER(score->id)));
}

/* The newest score is behind all its equals. */
static int rank_of_newest(struct database *database, const struct score *score)
{
    return (int)database_number(database,
                                QUERY("SELECT sum(games) FROM score_tallies"
                                      " WHERE world = ? AND board = ? AND day = ? AND points >= ?",
                                      BOARD_PARAMETERS(&score->board), NUMBER(score->points))) -
           standings_count_hidden(database, &score->board, score->points, score->id);
}

/* Deletes a game that has just dropped out of someone's latest, unless it is of note. */
static void forget_old_game(struct database *database, int64_t id)
{
    database_change(
        database,
        QUERY("DELETE FROM scores AS old WHERE id = ? AND id NOT IN (SELECT id FROM scores"
              " WHERE world = old.world AND board = old.board AND day = old.day AND listed = 1"
              " ORDER BY points DESC, id LIMIT ?)"
              " AND (listed != 1 OR account IS NULL OR EXISTS (SELECT 1 FROM scores"
              " WHERE account = old.account AND world = old.world AND listed = 1"
              " AND points >= old.points AND id != old.id))",
              NUMBER(id), NUMBER(BOARD_LENGTH)));
}

/* All parties share the empty name, but only those without an account are forgotten by it. */
static void forget_old_games(struct database *database, const struct finished_game *game)
{
    forget_old_game(
        database,
        database_number(
            database,
            QUERY("SELECT id FROM scores AS old WHERE id ="
                  " (SELECT id FROM scores WHERE name = ? ORDER BY id DESC LIMIT 1 OFFSET ?)"
                  " AND NOT EXISTS (SELECT 1 FROM score_members"
                  " WHERE score = old.id AND +account IS NOT NULL)",
                  TEXT(game->score.name), NUMBER(GAMES_KEPT_A_NAME))));
    for (int i = 0; i < game->member_count; i++)
        forget_old_game(
            database,
            database_number(database,
                            QUERY("SELECT score FROM score_members WHERE account = ?"
                                  " ORDER BY score DESC LIMIT 1 OFFSET ?",
                                  NUMBER(game->members[i].account), NUMBER(GAMES_KEPT_A_NAME))));
}

/* An account may have been deleted while the score waited, and then leaves no name. */
static void insert_members(struct database *database, struct finished_game *game)
{
    for (int i = 0; i < game->member_count; i++) {
        struct finished_member *member = &game->members[i];
        bool is_guest = member->account == 0;
        if (!is_guest && !accounts_exists(database, member->account))
            *member = (struct finished_member){.name = "?"};
        database_change(database, QUERY("INSERT INTO score_members VALUES (?, ?, nullif(?, 0), ?)",
                                        NUMBER(game->score.id), NUMBER(i), NUMBER(member->account),
                                        NUMBER(is_guest)));
    }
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
    if (game->party != 0) {
        database_change(database,
                        QUERY("DELETE FROM snapshots WHERE party = ?", NUMBER(game->party)));
        database_change(database,
                        QUERY("DELETE FROM party_members WHERE party = ?", NUMBER(game->party)));
    }
    enum listing listing = choose_listing(database, game);
    game->score.id = insert_score(database, game, listing);
    insert_members(database, game);
    game->score.rank = listing == LISTING_SHOWN ? rank_of_newest(database, &game->score) : 0;
    game->score.field = standings_count_field(database, &game->score.board);
    if (game->account != 0)
        note_best(database, game);
    if (game->score.board.kind == BOARD_DAILY && listing == LISTING_SHOWN)
        note_daily(operation, database);
    forget_old_games(database, game);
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
    struct score *score = operation_add_row(operation, sizeof *score);
    *score = score_row_read(operation, row);
    score->rank = rank;
}

static enum store_status read_board(struct operation *operation, struct database *database)
{
    const struct board *board = &score_of(operation)->game.score.board;
    struct query query =
        QUERY("SELECT " SCORE_COLUMNS " FROM scores"
              " WHERE world = ? AND board = ? AND day = ? AND listed = 1"
              " AND" BANS_NAME_SHOWN("scores.name") "ORDER BY points DESC, id LIMIT ?",
              BOARD_PARAMETERS(board), NUMBER(score_of(operation)->limit));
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
    sqlite3_stmt *row = database_first(
        database,
        QUERY("SELECT " SCORE_COLUMNS ", iif(name = '', " SCORE_MEMBER_NAMES ", '') || dump"
              " FROM scores WHERE id = coalesce(nullif(?1, 0), max("
              "ifnull((SELECT max(id) FROM scores WHERE name = nullif(?2, '')), 0),"
              " ifnull((SELECT max(score) FROM score_members WHERE account ="
              " (SELECT id FROM accounts WHERE name = ?2 AND" BANS_NAME_SHOWN(
                  "accounts.name") ")), 0)))"
                                   " AND" BANS_NAME_SHOWN("scores.name"),
              NUMBER(game->score.id), TEXT(game->score.name)));
    if (row == NULL)
        return STORE_NOT_FOUND;
    add_score(operation, row, 0);
    game->dump = operation_copy_column(operation, row, SCORE_COLUMN_COUNT);
    struct score *score = operation->rows;
    score->closes = database_number(
        database, QUERY("SELECT closes FROM contests WHERE world = ? AND edition = ?",
                        TEXT(score->board.world), NUMBER(score->board.edition)));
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
