/* The pretend host: it notes each call, and keeps the answer until the call has returned. */
#include "ui/rig.h"

#include "base/text.h"

#include <stdio.h>

PRINTF_LIKE(3, 4)
static struct rig *note(void *context, void (*answer)(struct rig *rig), const char *format, ...)
{
    struct rig *rig = context;
    va_list arguments;

    REQUIRE(!rig->answer, "a call was made while a request was open");
    rig->answer = answer;
    va_start(arguments, format);
    buffer_vprintf(&rig->calls, format, arguments);
    va_end(arguments);
    buffer_add_byte(&rig->calls, '\n');
    return rig;
}

static void keep_argument(struct rig *rig, const char *text)
{
    text_copy(rig->argument, sizeof rig->argument, text);
}

static void agree(struct rig *rig)
{
    player_accepted(&rig->player);
}

static void show_worlds(struct rig *rig)
{
    static const struct world_choice worlds[] = {
        {"first", "The First", "A plain place.", .saved = "Hall, turn 9"},
        {"second", "The Second", "", .takes_seed = true},
        {"third", "The Third", "Another each day.", .yesterday_seed = "00ff00ff", .daily = true},
    };
    player_show_worlds(&rig->player, worlds, rig->world_count);
}

static void list_worlds(void *context)
{
    note(context, show_worlds, "list_worlds");
}

static void make_game(struct rig *rig)
{
    struct seed seed = seed_from_text("rig");

    REQUIRE(!rig->game, "the last game was never left");
    rig->game = game_new(rig->world, rig->cache, &seed);
}

static void enter_game(struct rig *rig)
{
    make_game(rig);
    player_enter_game(&rig->player, rig->game, false);
}

static void play(void *context, const char *world, const char *seed)
{
    note(context, enter_game, "play %s %s", world, seed ? seed : "-");
}

static void apply(void *context, const struct command *command)
{
    struct rig *rig = context;

    REQUIRE(!rig->player.watched, "a watcher gave a command");
    REQUIRE(rig->game->outcome == OUTCOME_PLAYING, "a command came after the end");
    rig->commands++;
    game_apply(rig->game, *command);
    if (rig->game->outcome != OUTCOME_PLAYING)
        player_game_ended(&rig->player,
                          &(struct game_ending){3, "0123456789abcdef0123456789abcdef", "A note."});
}

static void leave(void *context)
{
    struct rig *rig = note(context, NULL, "leave");

    REQUIRE(rig->game, "there is no game to leave");
    game_free(rig->game);
    rig->game = NULL;
}

static void admit(struct rig *rig)
{
    player_logged_in(&rig->player, rig->argument, rig->account_options, rig->has_own_key);
}

static void turn_away(struct rig *rig)
{
    player_refused(&rig->player, "Wrong name or password.");
}

static void log_in(void *context, const char *name, const char *password)
{
    bool right = strcmp(password, RIG_PASSWORD) == 0;
    keep_argument(note(context, right ? admit : turn_away, "log_in %s %s", name, password), name);
}

static void create_account(void *context, const char *name, const char *password)
{
    struct rig *rig = note(context, admit, "create_account %s %s", name, password);

    keep_argument(rig, name);
    rig->has_own_key = rig->player.fingerprint != NULL;
}

static void change_password(void *context, const char *old_password, const char *new_password)
{
    note(context, agree, "change_password %s %s", old_password, new_password);
}

static void link_key(void *context)
{
    note(context, agree, "link_key")->has_own_key = true;
}

static void remove_key(void *context, const char *fingerprint)
{
    note(context, agree, "remove_key %s", fingerprint)->has_own_key &=
        strcmp(fingerprint, RIG_KEY) != 0;
}

static void show_keys(struct rig *rig)
{
    static const struct key_entry keys[] = {{"SHA256:other", "2020-01-02"},
                                            {RIG_KEY, "2021-03-04"}};
    player_show_keys(&rig->player, keys, rig->has_own_key ? 2 : 1);
}

static void list_keys(void *context)
{
    note(context, show_keys, "list_keys");
}

static void options_changed(void *context)
{
    note(context, NULL, "options_changed");
}

static void show_scores(struct rig *rig)
{
    static const struct score_entry scores[] = {
        {70, 1, "Ada", 9000, true, "Won the prize", 15, 8000, "2026-01-02"},
        {71, 2, "Bo", 120, false, "Killed by a rat", 2, 345, "2026-01-03"},
    };
    player_show_scores(&rig->player, rig->argument, scores,
                       strcmp(rig->argument, "second") == 0 ? 0 : COUNT_OF(scores));
}

static void list_scores(void *context, const char *world, int days_ago)
{
    keep_argument(note(context, show_scores, "list_scores %s %d", world, days_ago), world);
}

static void show_dump(struct rig *rig)
{
    player_show_dump(&rig->player, "Bo, rank 1\n  Weapon   a stick\n");
}

static void read_dump(void *context, int64_t score)
{
    note(context, show_dump, "read_dump %d", (int)score);
}

static void show_live_games(struct rig *rig)
{
    struct live_game_entry games[RIG_LIVE_GAMES_MAX];
    char names[RIG_LIVE_GAMES_MAX][ACCOUNT_NAME_MAX];
    size_t count = 0;

    for (size_t i = rig->first; i < rig->live_game_count && count < rig->count; i++, count++) {
        snprintf(names[count], sizeof names[count], "player%02d", (int)i);
        games[count] = (struct live_game_entry){i, names[count], "keep", "Cellar", 100 * (int)i, 0};
    }
    player_show_live_games(&rig->player, games, count, rig->live_game_count);
}

static void list_live_games(void *context, size_t first, size_t count)
{
    struct rig *rig = note(context, show_live_games, "list_live_games %zu", first);

    rig->first = first;
    rig->count = count;
}

static void enter_watching(struct rig *rig)
{
    make_game(rig);
    player_enter_watching(&rig->player, rig->game, "Ada");
}

static void watch(void *context, uint64_t live_game)
{
    note(context, enter_watching, "watch %d", (int)live_game);
}

static void send_line(void *context, const char *line)
{
    note(context, agree, "send_line %s", line);
}

static void redraw(void *context)
{
    note(context, NULL, "redraw");
}

static void quit(void *context)
{
    note(context, NULL, "quit");
}

const struct host rig_host = {
    .list_worlds = list_worlds,
    .play = play,
    .apply = apply,
    .leave = leave,
    .log_in = log_in,
    .create_account = create_account,
    .change_password = change_password,
    .link_key = link_key,
    .remove_key = remove_key,
    .list_keys = list_keys,
    .options_changed = options_changed,
    .list_scores = list_scores,
    .read_dump = read_dump,
    .list_live_games = list_live_games,
    .watch = watch,
    .send_line = send_line,
    .redraw = redraw,
    .quit = quit,
};
