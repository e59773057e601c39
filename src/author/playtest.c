#include "author/playtest.h"

#include "author/console.h"
#include "author/screen_author.h"
#include "author/trace.h"
#include "author/trial.h"
#include "base/clock.h"
#include "check/check.h"
#include "generate/level_cache.h"
#include "rules/rules.h"
#include "term/keyboard.h"
#include "ui/frame.h"
#include "ui/play/play.h"
#include "ui/play/screen_end.h"
#include "ui/play/screen_game.h"
#include "ui/story_keys.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { WATCH_MILLISECONDS = 200, STEPS_PER_FRAME = 4, VIEWPORT_MARGIN = 2 };

struct playtest {
    struct world_folder *folder;
    const struct playtest_options *options;
    struct level_cache *cache;
    const struct world *world; /* of `game`, or of one that is being started; not owned */
    struct game *game;
    struct buffer traced; /* the rules that have run since the last frame */

    struct hash loaded_stamp; /* of the files just before they were last loaded */
    struct hash last_stamp;   /* of the files at the last look */
    int64_t next_look_at;
    char *errors; /* of the last load, or NULL */

    struct console console;
    struct keyboard keyboard;
    struct player player;
    struct request request;
    bool request_open, finished;
};

static void on_rule(void *context, const struct story *story, const struct story_rule *rule,
                    const struct story_event *event)
{
    struct playtest *test = context;
    char *line = trace_line(test->world, story, rule, event);

    if (!isatty(STDERR_FILENO))
        fprintf(stderr, "%s\n", line);
    buffer_printf(&test->traced, "%s[%s]", test->traced.length > 0 ? " " : "", line);
    free(line);
}

/* The game that the command line asks for; NULL if that names what the world lacks. */
static struct game *start_game(struct playtest *test, const struct world *world,
                               struct diagnostics *diagnostics)
{
    const struct playtest_options *options = test->options;
    struct trial trial = {.world = world,
                          .seed = seed_from_text(options->seed),
                          .trace = {options->trace ? on_rule : NULL, test}};

    if (options->level != NULL)
        trial_choose_level(&trial, options->level, (struct file_position){.file = "--level"},
                           diagnostics);
    for (size_t i = 0; i < options->set_count; i++) {
        char *copy = xstrdup(options->sets[i]);
        char *value = copy;
        const char *name = strsep(&value, "=");
        trial_set(&trial, name, value, (struct file_position){.file = "--set"}, diagnostics);
        free(copy);
    }
    for (size_t i = 0; i < options->give_count; i++)
        trial_give(&trial, options->gives[i], (struct file_position){.file = "--give"},
                   diagnostics);

    struct game *game = diagnostics->errors == 0 ? trial_start(&trial, test->cache) : NULL;
    trial_free(&trial);
    return game;
}

static void show_any_ending(struct playtest *test)
{
    struct game_ending ending = {.note = "Save a file to try again from this cell."};

    if (test->game->outcome != OUTCOME_PLAYING)
        screen_end_open(&test->player, &ending);
}

/* A notice lingers for several keys, and so a trace would seem to be of a later one. */
static void hide_old_trace(struct playtest *test)
{
    test->player.message_bar.current_notices = 0;
}

static void enter_game(struct playtest *test, struct game *game)
{
    struct game *old = test->game;

    hide_old_trace(test);
    test->game = game;
    screen_game_open(&test->player, game->heroes[0], false);
    game_free(old);
    show_any_ending(test);
}

static void on_request(void *context, const struct request *request)
{
    struct playtest *test = context;

    test->request = *request;
    test->request_open = true;
}

static void on_apply(void *context, const struct command *command)
{
    struct playtest *test = context;

    rules_apply(test->game->heroes[0], *command);
    show_any_ending(test);
}

/* After an ending, the author's screen offers another game. */
static void on_leave(void *context)
{
    struct playtest *test = context;

    test->finished = test->game->outcome == OUTCOME_PLAYING;
}

static void on_options_changed(void *context)
{
    (void)context;
}

static void on_redraw(void *context)
{
    display_invalidate(&((struct playtest *)context)->console.display);
}

static void on_quit(void *context)
{
    ((struct playtest *)context)->finished = true;
}

/* The one request that can be met is the author's screen's, for a game from the start. */
static void answer_request(struct playtest *test)
{
    struct answer answer = {.kind = test->request.kind, .asker = test->request.asker};
    struct diagnostics diagnostics = {0};
    struct game *game = NULL;

    test->request_open = false;
    if (answer.kind == REQUEST_PLAY)
        game = start_game(test, test->world, &diagnostics);
    else
        answer.refusal = "That needs a server.";
    player_answer(&test->player, &answer);
    if (game != NULL)
        enter_game(test, game);
    else if (diagnostics.errors > 0)
        screen_author_show_errors(&test->player, diagnostics.text.data);
    diagnostics_free(&diagnostics);
}

static void hint_at_warnings(struct playtest *test, const char *news)
{
    struct diagnostics diagnostics = {0};

    check_world(test->world, &diagnostics);
    story_keys_check(test->world, &diagnostics);
    if (diagnostics.warnings > 0)
        player_hint(&test->player, "%s %d warning%s: see gloamworld check.", news,
                    diagnostics.warnings, diagnostics.warnings == 1 ? "" : "s");
    else
        player_hint(&test->player, "%s", news);
    diagnostics_free(&diagnostics);
}

/* Goes on in a version that has loaded; from the start if it lacks the hero's level. */
static void adopt(struct playtest *test, const struct world *world, struct diagnostics *diagnostics)
{
    struct game *game = NULL;

    if (!hash_equal(&world->version, &test->world->version)) {
        test->world = world;
        game = trial_carry_over(world, test->game);
        if (game == NULL)
            game = start_game(test, world, diagnostics);
        test->world = (game != NULL ? game : test->game)->world;
    }
    if (game != NULL) {
        enter_game(test, game);
        hint_at_warnings(test, "Reloaded.");
    }
}

/* The errors are shown once, and again only if they change; the old game can be played meanwhile.
 */
static void reload(struct playtest *test)
{
    struct diagnostics diagnostics = {0};
    const struct world *world = world_folder_load(test->folder, &diagnostics);

    if (world != NULL)
        adopt(test, world, &diagnostics);
    world_release(world);
    if (diagnostics.errors == 0)
        screen_author_hide_errors(&test->player);
    else if (test->errors == NULL || strcmp(test->errors, diagnostics.text.data) != 0)
        screen_author_show_errors(&test->player, diagnostics.text.data);
    free(test->errors);
    test->errors = diagnostics.errors > 0 ? buffer_take(&diagnostics.text) : NULL;
    diagnostics_free(&diagnostics);
}

/*
 * Files are loaded once two looks agree, since an editor may save in several steps. A world with
 * errors is tried at every look: the cure may be a file that no load has read yet.
 */
static void watch_files(struct playtest *test)
{
    if (clock_microseconds() < test->next_look_at)
        return;

    struct hash stamp = world_folder_stamp(test->folder);
    if (hash_equal(&stamp, &test->last_stamp) &&
        (test->errors != NULL || !hash_equal(&stamp, &test->loaded_stamp))) {
        test->loaded_stamp = stamp;
        reload(test);
    }
    test->last_stamp = stamp;
    test->next_look_at = clock_microseconds() + (int64_t)WATCH_MILLISECONDS * 1000;
}

static void press(struct playtest *test, uint32_t key)
{
    hide_old_trace(test);
    player_key(&test->player, key);
    while (test->request_open)
        answer_request(test);
}

static void take_keys(struct playtest *test)
{
    int unfinished = keyboard_timeout(&test->keyboard) / 1000;
    int wait = player_is_busy(&test->player) ? 0 : WATCH_MILLISECONDS;
    uint8_t bytes[BUFSIZ];
    int count = console_read(bytes, sizeof bytes, unfinished > 0 ? unfinished : wait);

    test->finished |= count < 0;
    if (count == 0 && unfinished > 0)
        press(test, keyboard_flush(&test->keyboard));
    for (const uint8_t *next = bytes; next - bytes < count && !test->finished;)
        press(test, keyboard_next(&test->keyboard, &next, bytes + count));
}

static void draw(struct playtest *test, struct grid *grid)
{
    if (test->traced.length > 0)
        player_notify(&test->player, test->traced.data);
    buffer_clear(&test->traced);
    console_refresh(&test->console);
    player_set_terminal(&test->player, test->console.size, test->console.capabilities);
    frame_draw(&test->player, grid);
    console_show(&test->console, grid, &test->player.capabilities);
}

static int64_t on_now(void *context)
{
    (void)context;
    return clock_microseconds();
}

static void play(struct playtest *test, struct game *game, struct diagnostics *diagnostics)
{
    static const struct host host = {.request = on_request,
                                     .apply = on_apply,
                                     .leave = on_leave,
                                     .options_changed = on_options_changed,
                                     .redraw = on_redraw,
                                     .now = on_now,
                                     .quit = on_quit};
    struct keymap keymap;
    struct ui_shared shared = {.server_name = "gloamworld",
                               .guests = true,
                               .operator_keymap = &keymap,
                               .default_options = options_default(VIEWPORT_BORDER, VIEWPORT_MARGIN),
                               .pathfinder = pathfinder_new()};
    struct grid grid = {0};

    keymap_build(&keymap, NULL, 0, diagnostics);
    player_init(&test->player, &shared, &host, test, (struct visitor){0});
    player_set_terminal(&test->player, test->console.size, test->console.capabilities);
    screen_author_open(&test->player);
    enter_game(test, game);
    hint_at_warnings(test, "Save a file to reload. Ctrl-C quits.");
    while (!test->finished) {
        draw(test, &grid);
        take_keys(test);
        for (int i = 0; i < STEPS_PER_FRAME; i++)
            play_step(&test->player);
        watch_files(test);
    }
    player_free(&test->player);
    pathfinder_free(shared.pathfinder);
    grid_free(&grid);
}

void playtest_run(struct world_folder *folder, const struct world *world,
                  const struct playtest_options *options, struct diagnostics *diagnostics)
{
    struct playtest test = {
        .folder = folder, .options = options, .cache = level_cache_new(), .world = world};
    struct game *game = start_game(&test, world, diagnostics);

    if (game != NULL && console_open(&test.console)) {
        play(&test, game, diagnostics);
        console_close(&test.console);
        game = test.game;
    } else if (game != NULL) {
        diagnostics_error(diagnostics, (struct file_position){.file = "gloamworld"},
                          "play needs a terminal for its input and output");
    }
    game_free(game);
    level_cache_free(test.cache);
    buffer_free(&test.traced);
    free(test.errors);
}
