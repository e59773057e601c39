#include "store/score/career.h"

#include "base/clock.h"
#include "base/geometry.h"
#include "store/account/bans.h"
#include "store/queue.h"
#include "store/score/score_row.h"

#include <string.h>
#include <time.h>

/* Past this many worlds, further ones are left out of the summary. */
enum { MAX_WORLDS = 100 };

struct career_operation {
    struct operation operation;
    const char *name;
    struct career career;
    struct career_world worlds[MAX_WORLDS];
    career_done *done;
};

static struct career_world *find_world(struct operation *operation, struct career *career,
                                       const char *id)
{
    for (size_t i = 0; i < career->world_count; i++) {
        if (strcmp(career->worlds[i].best.board.world, id) == 0)
            return &career->worlds[i];
    }
    if (career->world_count == MAX_WORLDS)
        return NULL;
    struct career_world *world = &career->worlds[career->world_count++];
    *world = (struct career_world){.best.board.world = operation_copy_text(operation, id)};
    return world;
}

/* Adds up the games, the oldest first. Of each world's best it keeps only the id and the points. */
static void add_up_games(struct operation *operation, struct database *database, int64_t account,
                         struct career *career)
{
    enum { ID, WORLD, POINTS, WON, DEEPEST };
    for (sqlite3_stmt *row = database_first(
             database,
             QUERY("SELECT id, world, points, won, coalesce(deepest, depth)" SCORES_OF_ACCOUNT
                   " AND board != ?3 ORDER BY id",
                   NUMBER(account), TEXT(career->name), NUMBER(BOARD_UNSCORED)));
         row != NULL; row = database_next(database, row)) {
        struct career_world *world =
            find_world(operation, career, (const char *)sqlite3_column_text(row, WORLD));
        if (world == NULL)
            continue;
        if (world->games++ == 0 || sqlite3_column_int64(row, POINTS) > world->best.points) {
            world->best.id = sqlite3_column_int64(row, ID);
            world->best.points = sqlite3_column_int64(row, POINTS);
        }
        bool won = sqlite3_column_int(row, WON) != 0;
        struct streak *streak = &world->wins_in_a_row;
        world->wins += won;
        streak->current = won ? streak->current + 1 : 0;
        streak->longest = max_int(streak->longest, streak->current);
        world->deepest = max_int(world->deepest, sqlite3_column_int(row, DEEPEST));
    }
}

static void complete_world(struct operation *operation, struct database *database, int64_t account,
                           struct career_world *world)
{
    sqlite3_stmt *row =
        database_first(database, QUERY("SELECT " SCORE_COLUMNS " FROM scores WHERE id = ?",
                                       NUMBER(world->best.id)));
    if (row != NULL)
        world->best = score_row_read(operation, row);
    world->days_in_a_row =
        attempts_streak(database, account, world->best.board.world, clock_today());
}

static enum store_status read_career(struct operation *operation, struct database *database)
{
    struct career_operation *reading = (struct career_operation *)operation;
    struct career *career = &reading->career;
    sqlite3_stmt *row =
        database_first(database, QUERY("SELECT id, name, created FROM accounts WHERE name = ?"
                                       " AND" BANS_NAME_SHOWN("accounts.name"),
                                       TEXT(reading->name)));
    if (row == NULL)
        return STORE_NOT_FOUND;
    int64_t account = sqlite3_column_int64(row, 0);
    *career = (struct career){.name = operation_copy_column(operation, row, 1),
                              .registered = sqlite3_column_int64(row, 2),
                              .worlds = reading->worlds};
    add_up_games(operation, database, account, career);
    for (size_t i = 0; i < career->world_count; i++)
        complete_world(operation, database, account, &career->worlds[i]);

    for (row = database_first(
             database, QUERY("SELECT " SCORE_COLUMNS SCORES_OF_ACCOUNT " ORDER BY id DESC LIMIT ?3",
                             NUMBER(account), TEXT(career->name), NUMBER(CAREER_GAMES_LISTED)));
         row != NULL; row = database_next(database, row))
        *(struct score *)operation_add_row(operation, sizeof(struct score)) =
            score_row_read(operation, row);
    career->games = operation->rows;
    career->game_count = operation->row_count;
    return STORE_OK;
}

static void answer_career(struct operation *operation)
{
    const struct career_operation *reading = (struct career_operation *)operation;
    reading->done(operation->context, operation->status,
                  operation->status == STORE_OK ? &reading->career : NULL);
}

void career_read(struct store *store, const char *name, career_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_career}},
                                               .answer = answer_career};
    struct career_operation *reading = operation_new(store, &type, sizeof *reading, context);
    reading->name = operation_copy_text(&reading->operation, name);
    reading->done = done;
    queue_submit(&reading->operation);
}
