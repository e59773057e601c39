#include "store/score/standings.h"

#include "store/account/bans.h"
#include "store/queue.h"
#include "store/score/attempts.h"
#include "store/score/score_row.h"

struct standings_operation {
    struct operation operation;
    struct board board;
    int64_t account;
    struct standing *standings;
    size_t standing_count;
    int depth;
    struct daily_progress progress;
    standings_done *stood;
    standings_boards_done *listed;
    standings_progress_done *progressed;
};

static struct standings_operation *standings_of(struct operation *operation)
{
    return (struct standings_operation *)operation;
}

int standings_count_hidden(struct database *database, const struct board *board, int64_t points,
                           int64_t id)
{
    return (int)database_number(
        database, QUERY("SELECT count(*) FROM bans CROSS JOIN scores INDEXED BY scores_by_name"
                        " ON name = target WHERE kind = ? AND" BANS_IN_FORCE
                        " AND world = ? AND board = ? AND day = ? AND listed = 1"
                        " AND (-points, scores.id) < (-?, ?)",
                        NUMBER(BAN_ACCOUNT), BOARD_PARAMETERS(board), NUMBER(points), NUMBER(id)));
}

int standings_count_field(struct database *database, const struct board *board)
{
    return (int)database_number(
               database,
               QUERY(
                   "SELECT sum(games) FROM score_tallies WHERE world = ? AND board = ? AND day = ?",
                   BOARD_PARAMETERS(board))) -
           standings_count_hidden(database, board, -INT64_MAX, 0);
}

/* Behind all with more points, and behind the earlier of its equals. */
static int rank_of_account(struct database *database, int64_t account, const struct board *board)
{
    sqlite3_stmt *row = database_first(
        database,
        QUERY("SELECT (SELECT total(games) FROM score_tallies"
              " WHERE world = ?1 AND board = ?2 AND day = ?3 AND points > own.points)"
              " + (SELECT count(*) FROM scores WHERE world = ?1 AND board = ?2 AND day = ?3"
              " AND listed = 1 AND points = own.points AND id <= own.id), points, id"
              " FROM scores AS own"
              " WHERE world = ?1 AND board = ?2 AND day = ?3 AND listed = 1 AND account = ?4",
              BOARD_PARAMETERS(board), NUMBER(account)));
    if (row == NULL)
        return 0;
    return sqlite3_column_int(row, 0) - standings_count_hidden(database, board,
                                                               sqlite3_column_int64(row, 1),
                                                               sqlite3_column_int64(row, 2));
}

static enum store_status read_standings(struct operation *operation, struct database *database)
{
    int64_t account = standings_of(operation)->account;
    for (size_t i = 0; i < standings_of(operation)->standing_count; i++) {
        struct standing *standing = &standings_of(operation)->standings[i];
        const struct board *board = &standing->board;
        standing->field = standings_count_field(database, board);
        standing->rank = rank_of_account(database, account, board);
        standing->begun = attempts_count(database, account, board);
        if (board->kind == BOARD_DAILY)
            standing->streak =
                attempts_streak(database, account, board->world, board->edition).current;
    }
    return STORE_OK;
}

static void answer_standings(struct operation *operation)
{
    const struct standings_operation *reading = standings_of(operation);
    reading->stood(operation->context, operation->status, reading->standings,
                   operation->status == STORE_OK ? reading->standing_count : 0);
}

void standings_read(struct store *store, int64_t account, const struct board *boards, size_t count,
                    standings_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_standings}},
                                               .answer = answer_standings};
    struct standings_operation *reading = operation_new(store, &type, sizeof *reading, context);
    reading->account = account;
    reading->standings =
        operation_own(&reading->operation, xcalloc(count, sizeof *reading->standings));
    reading->standing_count = count;
    for (size_t i = 0; i < count; i++) {
        reading->standings[i].board = boards[i];
        reading->standings[i].board.world =
            operation_copy_text(&reading->operation, boards[i].world);
    }
    reading->stood = done;
    queue_submit(&reading->operation);
}

static enum store_status read_boards(struct operation *operation, struct database *database)
{
    const char *world = standings_of(operation)->board.world;
    for (sqlite3_stmt *row = database_first(
             database,
             QUERY("SELECT board, day FROM boards WHERE world = ? ORDER BY id DESC LIMIT ?",
                   TEXT(world), NUMBER(STANDINGS_BOARDS_LISTED)));
         row != NULL; row = database_next(database, row))
        *(struct board *)operation_add_row(operation, sizeof(struct board)) = (struct board){
            world, (enum board_kind)sqlite3_column_int(row, 0), sqlite3_column_int(row, 1)};
    return STORE_OK;
}

static void answer_boards(struct operation *operation)
{
    standings_of(operation)->listed(operation->context, operation->status, operation->rows,
                                    operation->row_count);
}

void standings_list_boards(struct store *store, const char *world, standings_boards_done *done,
                           void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_boards}},
                                               .answer = answer_boards};
    struct standings_operation *reading = operation_new(store, &type, sizeof *reading, context);
    reading->board.world = operation_copy_text(&reading->operation, world);
    reading->listed = done;
    queue_submit(&reading->operation);
}

/* Puts a killer in its place among the commonest, if it is one of them. */
static void rank_killer(struct daily_progress *progress, struct daily_killer killer)
{
    int at = progress->killer_count;
    if (at < STANDINGS_KILLERS_LISTED)
        progress->killer_count++;
    for (; at > 0 && progress->killers[at - 1].games < killer.games; at--) {
        if (at < STANDINGS_KILLERS_LISTED)
            progress->killers[at] = progress->killers[at - 1];
    }
    if (at < STANDINGS_KILLERS_LISTED)
        progress->killers[at] = killer;
}

static enum store_status read_progress(struct operation *operation, struct database *database)
{
    struct standings_operation *reading = standings_of(operation);
    struct daily_progress *progress = &reading->progress;
    *progress = (struct daily_progress){0};
    for (sqlite3_stmt *row = database_first(
             database,
             QUERY("SELECT killer, sum(games), sum(games * (deepest < ?)) FROM daily_fates"
                   " WHERE world = ? AND day = ? GROUP BY killer",
                   NUMBER(reading->depth), TEXT(reading->board.world),
                   NUMBER(reading->board.edition)));
         row != NULL; row = database_next(database, row)) {
        int games = sqlite3_column_int(row, 1);
        struct daily_killer killer = {operation_copy_column(operation, row, 0),
                                      sqlite3_column_int(row, 2)};
        progress->field += games;
        progress->reached += games - killer.games;
        if (killer.games > 0 && killer.name[0] != '\0')
            rank_killer(progress, killer);
    }
    return STORE_OK;
}

static void answer_progress(struct operation *operation)
{
    const struct standings_operation *reading = standings_of(operation);
    reading->progressed(operation->context, operation->status,
                        operation->status == STORE_OK ? &reading->progress : NULL);
}

void standings_read_progress(struct store *store, const struct board *day, int depth,
                             standings_progress_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_progress}},
                                               .answer = answer_progress};
    struct standings_operation *reading = operation_new(store, &type, sizeof *reading, context);
    reading->board = *day;
    reading->board.world = operation_copy_text(&reading->operation, day->world);
    reading->depth = depth;
    reading->progressed = done;
    queue_submit(&reading->operation);
}
