#include "report/report.h"

#include "base/clock.h"
#include "base/text.h"
#include "live/world_list.h"
#include "report/boards.h"
#include "store/score/career.h"
#include "world/world.h"

#include <string.h>
#include <time.h>

/* One answer being made. */
struct report {
    struct report_sources sources;
    const char *missing; /* the error for STORE_NOT_FOUND */
    json_t *answer;
    char *world, *board_name; /* these and `board` are for report_scores */
    struct board board;
    report_done *done;
    void *context;
};

static struct report *begin(struct report_sources sources, const char *missing, report_done *done,
                            void *context)
{
    struct report *report = xmalloc(sizeof *report);
    *report = (struct report){.sources = sources,
                              .missing = missing,
                              .answer = json_object(),
                              .done = done,
                              .context = context};
    return report;
}

/* Takes over the reference to `value`. */
static void set(struct report *report, const char *key, json_t *value)
{
    json_object_set_new(report->answer, key, value != NULL ? value : json_null());
}

/* Answers, and frees the report. */
static void finish(struct report *report, enum store_status status)
{
    if (status != STORE_OK) {
        json_object_clear(report->answer);
        set(report, "error",
            json_string(status == STORE_NOT_FOUND ? report->missing : store_status_text(status)));
    }
    report->done(report->context, status, report->answer);
    json_decref(report->answer);
    free(report->world);
    free(report->board_name);
    free(report);
}

static json_t *score_to_json(const struct score *score)
{
    json_t *game = json_pack(
        "{sI ss ss ss sI sb ss ss si sI sI sI si}", "id", (json_int_t)score->id, "name",
        score->name, "world", score->board.world, "board", boards_name(&score->board).text,
        "points", (json_int_t)score->points, "won", score->won, "cause", score->cause, "level",
        score->level, "depth", score->depth, "turns", (json_int_t)score->turns, "started",
        (json_int_t)score->started, "ended", (json_int_t)score->ended, "retries", score->retries);
    if (score->rank > 0)
        json_object_set_new(game, "rank", json_integer(score->rank));
    return game;
}

static json_t *scores_to_json(const struct score *scores, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, score_to_json(&scores[i]));
    return list;
}

static json_t *number_or_null(int64_t number)
{
    return number != 0 ? json_integer(number) : json_null();
}

/* NULL for any other board. */
static json_t *contest_to_json(struct report_sources sources, const struct board *board)
{
    static const char *const phases[] = {
        [CONTEST_COMING] = "coming", [CONTEST_OPEN] = "open", [CONTEST_CLOSED] = "closed"};
    const struct contest *contest = boards_contest(sources, board);
    if (contest == NULL)
        return NULL;
    return json_pack("{ss so so so}", "state", phases[contest_phase(contest, time(NULL))], "opens",
                     number_or_null(contest->opens), "closes", number_or_null(contest->closes),
                     "tries", number_or_null(contest->tries));
}

static json_t *seed_to_json(struct report_sources sources, const struct board *board)
{
    char seed[SEED_TEXT_SIZE];
    return boards_public_seed(sources, board, seed) ? json_string(seed) : NULL;
}

static void on_worlds(void *context, enum store_status status, const struct standing *standings,
                      size_t count)
{
    struct report *report = context;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        const struct board *board = &standings[i].board;
        const struct world *world = world_list_find(report->sources.worlds, board->world);
        if (world == NULL)
            continue; /* a reload has just removed it */
        json_array_append_new(
            list, json_pack("{ss ss ss? sb so? ss si}", "id", world->id, "name", world->name,
                            "description", world->description, "daily", world->daily, "contest",
                            contest_to_json(report->sources, board), "board",
                            boards_name(board).text, "field", standings[i].field));
    }
    set(report, "worlds", list);
    finish(report, status);
}

void report_worlds(struct report_sources sources, report_done *done, void *context)
{
    size_t count = sources.worlds->count;
    struct board *boards = xcalloc(count, sizeof *boards);
    for (size_t i = 0; i < count; i++)
        boards[i] = boards_current(sources, sources.worlds->items[i]->id, 0);
    standings_read(sources.store, 0, boards, count, on_worlds, begin(sources, "", done, context));
    free(boards);
}

static void on_field(void *context, enum store_status status, const struct standing *standings,
                     size_t count)
{
    if (count > 0)
        set(context, "field", json_integer(standings->field));
    finish(context, status);
}

static void on_scores(void *context, enum store_status status, const struct score *scores,
                      size_t count)
{
    struct report *report = context;
    const struct board *board = &report->board;
    const struct world *world = world_list_find(report->sources.worlds, board->world);
    if (world == NULL)
        world = world_list_find_party(report->sources.worlds, board->world);
    /* A world that has been removed still has its scores. */
    if (status == STORE_OK && count == 0 &&
        (world == NULL || (board->kind == BOARD_DAILY && !world->daily)))
        status = STORE_NOT_FOUND;
    if (status != STORE_OK) {
        finish(report, status);
        return;
    }
    char *title = boards_title(report->sources, board);
    set(report, "title", json_string(title));
    free(title);
    set(report, "board", json_string(boards_name(board).text));
    set(report, "day", board->kind == BOARD_DAILY ? json_string(boards_name(board).text) : NULL);
    set(report, "fixed_seed", json_boolean(board->kind == BOARD_FIXED_SEED));
    set(report, "contest", contest_to_json(report->sources, board));
    set(report, "seed", seed_to_json(report->sources, board));
    set(report, "scores", scores_to_json(scores, count));
    standings_read(report->sources.store, 0, board, 1, on_field, report);
}

/* The day that a word names, or -1. */
static int read_day(const char *word)
{
    int64_t seconds;
    if (strcmp(word, "today") == 0 || strcmp(word, "yesterday") == 0)
        return clock_today() - (word[0] == 'y');
    return clock_parse(word, &seconds) ? (int)(seconds / SECONDS_PER_DAY) : -1;
}

/* Sets the board that was asked for. `stored` are the world's others, the newest first. */
static bool choose_board(struct report *report, const struct board *stored, size_t count)
{
    const char *name = report->board_name;
    struct board *board = &report->board;
    bool is_loaded = world_list_find(report->sources.worlds, report->world) != NULL ||
                     world_list_find_party(report->sources.worlds, report->world) != NULL;
    *board = boards_current(report->sources, report->world, 0);
    for (size_t i = 0; i < count; i++) {
        if (name != NULL ? strcmp(name, boards_name(&stored[i]).text) == 0 : !is_loaded) {
            *board = (struct board){report->world, stored[i].kind, stored[i].edition};
            return true;
        }
    }
    if (name == NULL || strcmp(name, boards_name(board).text) == 0)
        return true;
    if (is_loaded)
        report->missing = "that world has no such board; a day is written as 2027-01-31";
    *board = (struct board){report->world, BOARD_DAILY, read_day(name)};
    return board->edition >= 0 && board->edition <= clock_today();
}

static void on_boards(void *context, enum store_status status, const struct board *boards,
                      size_t count)
{
    struct report *report = context;
    if (status == STORE_OK && !choose_board(report, boards, count))
        status = STORE_NOT_FOUND;
    if (status != STORE_OK) {
        finish(report, status);
        return;
    }
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(names, json_string(boards_name(&boards[i]).text));
    set(report, "world", json_string(report->world));
    set(report, "boards", names);
    scores_list(report->sources.store, &report->board, BOARD_LENGTH, on_scores, report);
}

void report_scores(struct report_sources sources, const char *world, const char *board,
                   report_done *done, void *context)
{
    struct report *report = begin(sources, "there is no such world", done, context);
    report->world = xstrdup(world != NULL ? world : sources.worlds->items[0]->id);
    report->board_name = board != NULL ? xstrdup(board) : NULL;
    standings_list_boards(sources.store, report->world, on_boards, report);
}

static json_t *streak_to_json(struct streak streak)
{
    return json_pack("{si si}", "current", streak.current, "longest", streak.longest);
}

static void on_career(void *context, enum store_status status, const struct career *career)
{
    struct report *report = context;
    if (status != STORE_OK) {
        finish(report, status);
        return;
    }
    json_t *worlds = json_array();
    for (size_t i = 0; i < career->world_count; i++) {
        const struct career_world *world = &career->worlds[i];
        json_array_append_new(worlds,
                              json_pack("{ss si si si so so so}", "world", world->best.board.world,
                                        "games", world->games, "wins", world->wins, "deepest",
                                        world->deepest, "best", score_to_json(&world->best),
                                        "win_streak", streak_to_json(world->wins_in_a_row),
                                        "daily_streak", streak_to_json(world->days_in_a_row)));
    }
    set(report, "name", json_string(career->name));
    set(report, "registered", json_integer(career->registered));
    set(report, "worlds", worlds);
    set(report, "games", scores_to_json(career->games, career->game_count));
    finish(report, STORE_OK);
}

void report_player(struct report_sources sources, const char *name, report_done *done,
                   void *context)
{
    career_read(sources.store, name, on_career,
                begin(sources, "there is no player of that name", done, context));
}

static void on_dump(void *context, enum store_status status, const struct score *score,
                    const char *dump)
{
    struct report *report = context;
    if (status == STORE_OK) {
        json_t *fields = score_to_json(score);
        json_object_update(report->answer, fields);
        json_decref(fields);
        set(report, "dump", boards_is_secret(report->sources, score) ? NULL : json_string(dump));
    }
    finish(report, status);
}

void report_game(struct report_sources sources, const char *id, report_done *done, void *context)
{
    long long number;
    if (!text_to_number(id, 1, INT64_MAX, &number))
        number = -1; /* no game has it */
    scores_read_dump(sources.store, number, on_dump,
                     begin(sources, "there is no game with that id", done, context));
}

void report_last_game(struct report_sources sources, const char *name, report_done *done,
                      void *context)
{
    scores_read_latest_dump(
        sources.store, name, on_dump,
        begin(sources, "nobody of that name has finished a game", done, context));
}
