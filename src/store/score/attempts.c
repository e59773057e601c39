#include "store/score/attempts.h"

#include "store/account/accounts.h"
#include "store/queue.h"

struct attempt_operation {
    struct operation operation;
    int64_t account;
    struct board board;
    int tries;
    int64_t closes;
};

static struct attempt_operation *new_operation(struct store *store,
                                               const struct operation_type *type, int64_t account,
                                               const struct board *board, void *context)
{
    struct attempt_operation *attempt = operation_new(store, type, sizeof *attempt, context);
    attempt->account = account;
    attempt->board = *board;
    attempt->board.world = operation_copy_text(&attempt->operation, board->world);
    return attempt;
}

/* Counts daily games begun and finished. True while the account has had only one that day. */
static bool count_daily(struct database *database, int64_t account, const struct board *board,
                        int begun, int finished)
{
    return database_number(
        database, QUERY("INSERT INTO daily_attempts VALUES (?1, ?2, ?3, 1, ?5)"
                        " ON CONFLICT DO UPDATE SET begun = begun + ?4, finished = finished + ?5"
                        " RETURNING begun = 1 AND finished <= 1",
                        NUMBER(account), TEXT(board->world), NUMBER(board->edition), NUMBER(begun),
                        NUMBER(finished)));
}

static enum store_status write_daily(struct operation *operation, struct database *database)
{
    const struct attempt_operation *attempt = (struct attempt_operation *)operation;
    if (!accounts_exists(database, attempt->account))
        return STORE_NOT_FOUND;
    count_daily(database, attempt->account, &attempt->board, 1, 0);
    database_change(database,
                    QUERY("DELETE FROM daily_attempts WHERE account = ? AND world = ? AND day <= ?",
                          NUMBER(attempt->account), TEXT(attempt->board.world),
                          NUMBER(attempt->board.edition - ATTEMPTS_DAYS_KEPT)));
    return STORE_OK;
}

void attempts_begin_daily(struct store *store, int64_t account, const struct board *board)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_daily}}};
    queue_submit(&new_operation(store, &type, account, board, NULL)->operation);
}

bool attempts_finish_daily(struct database *database, int64_t account, const struct board *board)
{
    return count_daily(database, account, board, 0, 1);
}

static enum store_status write_try(struct operation *operation, struct database *database)
{
    const struct attempt_operation *attempt = (struct attempt_operation *)operation;
    if (!accounts_exists(database, attempt->account))
        return STORE_NOT_FOUND;
    return store_status_found(database_change(
        database, QUERY("INSERT INTO contest_tries VALUES (?1, ?2, ?3, 1)"
                        " ON CONFLICT DO UPDATE SET begun = begun + 1 WHERE ?4 = 0 OR begun < ?4",
                        NUMBER(attempt->account), TEXT(attempt->board.world),
                        NUMBER(attempt->board.edition), NUMBER(attempt->tries))));
}

void attempts_spend_try(struct store *store, int64_t account, const struct board *board, int tries,
                        store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_try}}};
    struct attempt_operation *attempt = new_operation(store, &type, account, board, context);
    attempt->tries = tries;
    attempt->operation.done = done;
    queue_submit(&attempt->operation);
}

static enum store_status write_contest(struct operation *operation, struct database *database)
{
    const struct attempt_operation *contest = (struct attempt_operation *)operation;
    database_change(database, QUERY("INSERT INTO contests VALUES (?1, ?2, ?3)"
                                    " ON CONFLICT DO UPDATE SET closes = ?3 WHERE closes != ?3",
                                    TEXT(contest->board.world), NUMBER(contest->board.edition),
                                    NUMBER(contest->closes)));
    return STORE_OK;
}

void attempts_note_contest(struct store *store, const struct board *board, int64_t closes)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_contest}}};
    struct attempt_operation *contest = new_operation(store, &type, 0, board, NULL);
    contest->closes = closes;
    queue_submit(&contest->operation);
}

int attempts_count(struct database *database, int64_t account, const struct board *board)
{
    const char *sql =
        board->kind == BOARD_DAILY
            ? "SELECT begun FROM daily_attempts WHERE account = ? AND world = ? AND day = ?"
            : "SELECT begun FROM contest_tries WHERE account = ? AND world = ? AND edition = ?";
    return (int)database_number(
        database, QUERY(sql, NUMBER(account), TEXT(board->world), NUMBER(board->edition)));
}

struct streak attempts_streak(struct database *database, int64_t account, const char *world,
                              int day)
{
    struct streak streak = {0};
    int last_played = 0;
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT day FROM daily_attempts"
                             " WHERE account = ? AND world = ? AND day <= ? ORDER BY day",
                             NUMBER(account), TEXT(world), NUMBER(day)));
         row != NULL; row = database_next(database, row)) {
        int played = sqlite3_column_int(row, 0);
        streak.current = played == last_played + 1 ? streak.current + 1 : 1;
        if (streak.current > streak.longest)
            streak.longest = streak.current;
        last_played = played;
    }
    if (last_played < day - 1)
        streak.current = 0;
    return streak;
}
