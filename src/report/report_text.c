#include "report/report_text.h"

#include "base/clock.h"

const char *report_text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

long long report_number_of(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

void report_text_contest(const json_t *contest, const char *indent, struct buffer *out)
{
    if (!json_is_object(contest))
        return;
    buffer_printf(out, "%sContest, %s", indent, report_text_of(contest, "state"));
    if (report_number_of(contest, "opens") != 0)
        buffer_printf(out, ", from %s UTC", clock_minute(report_number_of(contest, "opens")).text);
    if (report_number_of(contest, "closes") != 0)
        buffer_printf(out, ", until %s UTC",
                      clock_minute(report_number_of(contest, "closes")).text);
    if (report_number_of(contest, "tries") != 0)
        buffer_printf(out, ", tries: %lld", report_number_of(contest, "tries"));
    buffer_add_byte(out, '\n');
}

void report_text_worlds(const json_t *answer, struct buffer *out)
{
    size_t i;
    const json_t *world;
    buffer_printf(out, "%-16s %6s  %s\n", "WORLD", "SCORES", "NAME");
    json_array_foreach (json_object_get(answer, "worlds"), i, world) {
        buffer_printf(out, "%-16s %6lld  %s\n", report_text_of(world, "id"),
                      report_number_of(world, "field"), report_text_of(world, "name"));
        report_text_contest(json_object_get(world, "contest"), "  ", out);
    }
}

/* A table of games, whose first two columns show the number and the text under those keys. */
static void add_games(const json_t *games, const char *number_key, const char *text_key,
                      int number_width, struct buffer *out)
{
    size_t i;
    const json_t *game;
    json_array_foreach (games, i, game) {
        buffer_printf(out, "%*lld  %-16s %7lld %5lld %6lld  %-10s  %s%s\n", number_width,
                      report_number_of(game, number_key), report_text_of(game, text_key),
                      report_number_of(game, "points"), report_number_of(game, "depth"),
                      report_number_of(game, "turns"),
                      clock_date(report_number_of(game, "ended")).text,
                      report_text_of(game, "cause"),
                      report_number_of(game, "retries") > 0 ? " (retried)" : "");
    }
}

void report_text_scores(const json_t *answer, struct buffer *out)
{
    buffer_printf(out, "%s\n", report_text_of(answer, "title"));
    report_text_contest(json_object_get(answer, "contest"), "", out);
    buffer_add_text(out, "RANK  NAME              POINTS DEPTH  TURNS  DATE        END\n");
    add_games(json_object_get(answer, "scores"), "rank", "name", sizeof "RANK" - 1, out);
    if (report_text_of(answer, "seed")[0] != '\0')
        buffer_printf(out, "Seed: %s\n", report_text_of(answer, "seed"));

    size_t i, shown = 0;
    const json_t *name;
    json_array_foreach (json_object_get(answer, "boards"), i, name) {
        if (!json_equal(name, json_object_get(answer, "board")))
            buffer_printf(out, "%s %s", shown++ == 0 ? "Other boards:" : "",
                          json_string_value(name));
    }
    buffer_add_text(out, shown > 0 ? "\n" : "");
}

static void add_streak(const json_t *streak, const char *unit, struct buffer *out)
{
    if (report_number_of(streak, "longest") > 0)
        buffer_printf(out, "  %s in a row: %lld, at most %lld\n", unit,
                      report_number_of(streak, "current"), report_number_of(streak, "longest"));
}

void report_text_player(const json_t *answer, struct buffer *out)
{
    enum { ID_WIDTH = 8 };
    size_t i;
    const json_t *world;
    buffer_printf(out, "%s, here since %s\n", report_text_of(answer, "name"),
                  clock_date(report_number_of(answer, "registered")).text);
    json_array_foreach (json_object_get(answer, "worlds"), i, world) {
        const json_t *best = json_object_get(world, "best");
        buffer_printf(out, "%s: won %lld of %lld, deepest %lld, best %lld points (game %lld)\n",
                      report_text_of(world, "world"), report_number_of(world, "wins"),
                      report_number_of(world, "games"), report_number_of(world, "deepest"),
                      report_number_of(best, "points"), report_number_of(best, "id"));
        add_streak(json_object_get(world, "win_streak"), "wins", out);
        add_streak(json_object_get(world, "daily_streak"), "days", out);
    }
    buffer_add_text(out, "\n    GAME  WORLD             POINTS DEPTH  TURNS  DATE        END\n");
    add_games(json_object_get(answer, "games"), "id", "world", ID_WIDTH, out);
}

void report_text_game(const json_t *answer, struct buffer *out)
{
    if (json_is_string(json_object_get(answer, "dump")))
        buffer_add_text(out, report_text_of(answer, "dump"));
    else
        buffer_printf(out,
                      "%s in %s\n%s\n\nScore %lld\nThe dump is secret until the contest closes.\n",
                      report_text_of(answer, "name"), report_text_of(answer, "world"),
                      report_text_of(answer, "cause"), report_number_of(answer, "points"));
}
