#include "store/xlogfile.h"
#include "base/clock.h"
#include "base/log.h"
#include "store/append.h"
#include "store/state.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* While the file cannot be written, every commit reads all waiting lines again: hence a limit. */
enum { MAX_WAITING_LINES = 4096 };

/* Many lines' worth, for reading only the end of the file. */
enum { TAIL_SIZE = 16384 };

static void add_number(struct buffer *line, const char *key, int64_t value)
{
    buffer_printf(line, "\t%s=%lld", key, (long long)value);
}

static void add_date(struct buffer *line, const char *key, int64_t seconds)
{
    append_field(line, key, clock_format(seconds, "%Y%m%d").text);
}

static void add_line(struct buffer *line, const struct finished_game *game, int64_t account,
                     const char *name)
{
    const struct score *score = &game->score;
    buffer_add_text(line, "version=" PACKAGE_VERSION);
    add_number(line, "points", score->points);
    add_number(line, "deathlev", score->depth);
    add_number(line, "maxlvl", game->deepest);
    add_number(line, "hp", game->health);
    add_number(line, "maxhp", game->max_health);
    add_date(line, "deathdate", score->ended);
    add_date(line, "birthdate", score->started);
    add_number(line, "uid", account);
    append_field(line, "name", name);
    append_field(line, "death", score->cause);
    add_number(line, "turns", score->turns);
    add_number(line, "starttime", score->started);
    add_number(line, "endtime", score->ended);
    append_field(line, "world", score->board.world);
    append_field(line, "level", score->level);
    add_number(line, "won", score->won);
    append_field(line, "mode", board_kind_words[score->board.kind]);
    if (score->board.kind == BOARD_DAILY)
        add_date(line, "day", (int64_t)score->board.edition * SECONDS_PER_DAY);
    if (game->seed[0] != '\0')
        append_field(line, "seed", game->seed);
    if (score->retries > 0)
        add_number(line, "retries", score->retries);
    if (game->member_count > 0)
        add_number(line, "party", game->member_count);
    add_number(line, "listed", score->rank > 0);
    add_number(line, "id", score->id);
    buffer_add_byte(line, '\n');
}

static void queue_line(struct store *store, const struct finished_game *game, int64_t account,
                       const char *name)
{
    struct buffer line = {0};
    add_line(&line, game, account, name);
    database_change(&store->database, QUERY("INSERT INTO xlogfile_lines SELECT NULL, ?"
                                            " WHERE (SELECT count(*) FROM xlogfile_lines) < ?",
                                            TEXT(line.data), NUMBER(MAX_WAITING_LINES)));
    buffer_free(&line);
    store->xlogfile_up_to_date = false;
}

void xlogfile_add(struct store *store, const struct finished_game *game)
{
    if (game->member_count == 0)
        queue_line(store, game, game->account, game->score.name);
    for (int i = 0; i < game->member_count; i++)
        queue_line(store, game, game->members[i].account, game->members[i].name);
}

static bool ends_with(int file, const char *line, size_t length)
{
    char *tail = xmalloc(length);
    off_t start = lseek(file, 0, SEEK_END) - (off_t)length;
    bool same =
        pread(file, tail, length, start) == (ssize_t)length && memcmp(tail, line, length) == 0;
    free(tail);
    return same;
}

/*
 * Collects the waiting lines that the file lacks. After a crash it may have the first few already,
 * so all up to the one that it ends with are skipped. No two lines are equal: each has its id and
 * name.
 */
static void gather_unwritten(struct database *database, const char *path, struct buffer *lines)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    for (sqlite3_stmt *row =
             database_first(database, PLAIN_QUERY("SELECT line FROM xlogfile_lines ORDER BY id"));
         row != NULL; row = database_next(database, row)) {
        const char *line = sqlite3_column_blob(row, 0);
        size_t length = (size_t)sqlite3_column_bytes(row, 0);
        if (file >= 0 && ends_with(file, line, length))
            buffer_clear(lines);
        else
            buffer_add(lines, line, length);
    }
    if (file >= 0)
        close(file);
}

void xlogfile_flush(struct store *store)
{
    if (store->xlogfile_up_to_date)
        return;
    /* Opened each time, so that the operator can rotate it. */
    char *path = xasprintf("%s/xlogfile", store->folder);
    struct buffer lines = {0};
    gather_unwritten(&store->database, path, &lines);
    bool written = lines.length == 0 || append_whole(path, O_CREAT | O_DSYNC, &lines);
    if (written)
        database_change(&store->database, PLAIN_QUERY("DELETE FROM xlogfile_lines"));
    else if (!store->xlogfile_failing)
        log_warning("cannot write %s, will try again: %s", path, strerror(errno));
    store->xlogfile_failing = !written;
    store->xlogfile_up_to_date = database_reset(&store->database) && written;
    buffer_free(&lines);
    free(path);
}

struct highest_ids {
    int64_t game, account;
};

static void raise_to_field(int64_t *highest, const char *line, const char *field)
{
    enum { DECIMAL = 10 };
    const char *found = strstr(line, field);
    int64_t value = found != NULL ? strtoll(found + strlen(field), NULL, DECIMAL) : 0;
    if (value > *highest)
        *highest = value;
}

static struct highest_ids read_highest_ids(const char *folder, bool tails_only)
{
    static const char *const names[] = {"xlogfile", "xlogfile.1"};
    struct highest_ids ids = {0};
    char *line = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *path = xasprintf("%s/%s", folder, names[i]);
        FILE *file = fopen(path, "re");
        free(path);
        if (file == NULL)
            continue;
        /* In a shorter file this fails, and all is read. */
        if (tails_only)
            (void)fseek(file, -TAIL_SIZE, SEEK_END);
        while (getline(&line, &capacity, file) > 0) {
            raise_to_field(&ids.game, line, "\tid=");
            raise_to_field(&ids.account, line, "\tuid=");
        }
        (void)fclose(file);
    }
    free(line);
    return ids;
}

static int64_t last_id(struct database *database, const char *table)
{
    return database_number(database,
                           QUERY("SELECT seq FROM sqlite_sequence WHERE name = ?", TEXT(table)));
}

static void raise_last_id(struct database *database, const char *table, int64_t id)
{
    if (id > last_id(database, table))
        database_change(database,
                        QUERY("REPLACE INTO sqlite_sequence (rowid, name, seq) VALUES"
                              " ((SELECT rowid FROM sqlite_sequence WHERE name = ?1), ?1, ?2)",
                              TEXT(table), NUMBER(id)));
}

void xlogfile_reserve_ids(struct store *store)
{
    struct database *database = &store->database;
    if (read_highest_ids(store->folder, true).game <= last_id(database, "scores"))
        return;
    struct highest_ids ids = read_highest_ids(store->folder, false);
    log_info("xlogfile is ahead of the database, so ids of games go on after %lld",
             (long long)ids.game);
    /* Lines are appended in order, so the file has those that waited when the copy was made. */
    database_change(database, PLAIN_QUERY("DELETE FROM xlogfile_lines"));
    raise_last_id(database, "accounts", ids.account);
    raise_last_id(database, "scores", ids.game);
}
