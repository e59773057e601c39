/* A line for each finished game in NetHack's form: `key=value` fields with tabs between them. */
#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "store/append.h"
#include "store/internal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Lines wait in memory while the file cannot take them; the database has their games anyway. */
enum { MAX_UNLOGGED_BYTES = 1024 * 1024 };

static const char *const board_names[] = {
    [BOARD_NORMAL] = "normal",
    [BOARD_FIXED_SEED] = "fixed-seed",
    [BOARD_DAILY] = "daily",
    [BOARD_UNSCORED] = "unscored",
};

static void add_text(struct buffer *line, const char *key, const char *value)
{
    buffer_printf(line, "\t%s=", key);
    for (uint32_t character = text_next(&value); character; character = text_next(&value))
        text_add_character(line,
                           character != '=' && text_is_printable(character) ? character : '_');
}

static void add_number(struct buffer *line, const char *key, int64_t value)
{
    buffer_printf(line, "\t%s=%lld", key, (long long)value);
}

static void add_date(struct buffer *line, const char *key, int64_t seconds)
{
    time_t time = (time_t)seconds;
    struct tm parts;
    char date[sizeof "YYYYMMDD"];
    if (gmtime_r(&time, &parts) && strftime(date, sizeof date, "%Y%m%d", &parts) > 0)
        add_text(line, key, date);
}

static void add_line(struct buffer *line, const struct finished_game *game)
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
    add_number(line, "uid", game->account);
    add_text(line, "name", score->name);
    add_text(line, "death", score->cause);
    add_number(line, "turns", score->turns);
    add_number(line, "starttime", score->started);
    add_number(line, "endtime", score->ended);
    add_text(line, "world", score->board.world);
    add_text(line, "level", score->level);
    add_number(line, "won", score->won);
    add_text(line, "mode", board_names[score->board.kind]);
    if (score->board.kind == BOARD_DAILY)
        add_date(line, "day", (int64_t)score->board.day * SECONDS_PER_DAY);
    add_number(line, "listed", score->rank > 0);
    buffer_add_byte(line, '\n');
}

void xlogfile_add(struct store *store, const struct finished_game *game)
{
    if (store->unlogged_games.length < MAX_UNLOGGED_BYTES)
        add_line(&store->unlogged_games, game);
}

void xlogfile_flush(struct store *store)
{
    if (store->unlogged_games.length == 0)
        return;
    /* Opened each time, so that the operator can rotate it. */
    char *path = xasprintf("%s/xlogfile", store->folder);
    bool written = append_whole(path, O_CREAT | O_DSYNC, &store->unlogged_games);
    if (written)
        buffer_clear(&store->unlogged_games);
    else if (!store->xlogfile_failing)
        log_warning("cannot write %s, will try again: %s", path, strerror(errno));
    store->xlogfile_failing = !written;
    free(path);
}
