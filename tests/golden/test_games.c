/* Replays every set of golden games. golden.h describes the files. */
#include "base/text.h"
#include "base/textfile.h"
#include "generate/level_cache.h"
#include "golden/golden.h"
#include "live/journal.h"
#include "load/load.h"
#include "rules/rules.h"
#include "save/snapshot.h"
#include "support/test.h"
#include "world/level.h"

#include <glob.h>
#include <libgen.h>
#include <sodium.h>

struct replay {
    const char *path;
    int line;
    int commands; /* applied so far */
    struct hero *hero;
    const struct world *world;
    struct level_cache *cache;
    const struct level **levels; /* for the next snapshot */
    size_t level_count;
};

#define REQUIRE_AT(replay, condition, format, ...)                                                 \
    REQUIRE(condition, "%s:%d: " format, (replay)->path, (replay)->line, __VA_ARGS__)

static struct game *game_of(const struct replay *replay)
{
    REQUIRE_AT(replay, replay->hero != NULL, "%s", "a snapshot must come first");
    return replay->hero->game;
}

static void load_world(struct replay *replay, const char *id)
{
    struct diagnostics diagnostics = {0};
    char *path = xstrdup(replay->path);
    char *maps = xasprintf("%s/maps", dirname(path));
    replay->world = load_from_folder(maps, id, &diagnostics);
    REQUIRE_AT(replay, replay->world != NULL, "%.1500s", buffer_text(&diagnostics.text));
    diagnostics_free(&diagnostics);
    free(maps);
    free(path);
}

static struct buffer read_base64(const struct replay *replay, char **cursor)
{
    const char *text = text_next_word(cursor);
    struct buffer bytes = {0};
    size_t length = strlen(text);
    int status = sodium_base642bin((uint8_t *)buffer_reserve(&bytes, length), length, text, length,
                                   NULL, &length, NULL, sodium_base64_VARIANT_ORIGINAL);
    REQUIRE_AT(replay, status == 0, "%s", "bad base64");
    buffer_commit(&bytes, length);
    return bytes;
}

/* This and the next two free `bytes`. */
static void add_level(struct replay *replay, struct buffer bytes)
{
    struct level *level = level_decode(bytes.data, bytes.length, &replay->world->catalogue);
    REQUIRE_AT(replay, level != NULL, "%s", "the level does not open");
    *APPEND(replay->levels, replay->level_count) =
        level_cache_adopt(replay->cache, replay->world, level);
    buffer_free(&bytes);
}

static void open_snapshot(struct replay *replay, struct buffer bytes)
{
    struct snapshot_sources sources = {replay->world, replay->cache, replay->levels,
                                       replay->level_count};
    struct game *game = NULL;
    enum snapshot_status status = snapshot_decode(bytes.data, bytes.length, &sources, &game);
    REQUIRE_AT(replay, status == SNAPSHOT_OK, "the snapshot does not open: %s",
               snapshot_status_text(status));
    if (replay->hero != NULL)
        game_free(replay->hero->game);
    replay->hero = game->heroes[0];
    while (replay->level_count > 0)
        level_release(replay->levels[--replay->level_count]);
    buffer_free(&bytes);
}

static void replay_journal(struct replay *replay, struct buffer bytes, const char *state)
{
    REQUIRE_AT(replay, journal_replay(game_of(replay), bytes.data, bytes.length), "%s",
               "the journal is refused");
    REQUIRE_AT(replay, strcmp(golden_state(replay->hero).text, state) == 0, "%s",
               "the journal leads to another game");
    buffer_free(&bytes);
}

static void save_and_reopen(struct replay *replay)
{
    struct buffer bytes = {0};
    const struct level *level;
    for (size_t cursor = 0; (level = snapshot_next_level(game_of(replay), &cursor)) != NULL;)
        *APPEND(replay->levels, replay->level_count) = level_retain(level);
    snapshot_encode(replay->hero->game, &bytes);
    open_snapshot(replay, bytes);
}

static void start_from_seed(struct replay *replay, char *rest)
{
    int version = (int)strtol(text_next_word(&rest), NULL, 10);
    struct seed seed = seed_from_text(rest);
    game_free(game_of(replay));
    replay->hero = rules_start(replay->world, replay->cache, &seed, version)->heroes[0];
}

static void play(struct replay *replay, char *rest)
{
    struct buffer said = {0};
    int first = replay->commands + 1;
    for (const char *cursor = text_next_word(&rest); *cursor != '\0'; replay->commands++)
        golden_apply(replay->hero, golden_read_command(&cursor), &said);

    bool same_state = strcmp(golden_state(replay->hero).text, text_next_word(&rest)) == 0;
    bool same_said = strcmp(digest_of(&said).text, text_next_word(&rest)) == 0;
    REQUIRE_AT(replay, same_state && same_said, "commands %d to %d give %s", first,
               replay->commands, same_state ? "other messages" : "another game");
    buffer_free(&said);
}

static void carry_out(struct replay *replay, char *rest, bool reopening)
{
    const char *keyword = text_next_word(&rest);
    if (strcmp(keyword, "world") == 0) {
        load_world(replay, rest);
    } else if (strcmp(keyword, "seed") == 0) {
        start_from_seed(replay, rest);
    } else if (strcmp(keyword, "level") == 0) {
        add_level(replay, read_base64(replay, &rest));
    } else if (strcmp(keyword, "snapshot") == 0) {
        open_snapshot(replay, read_base64(replay, &rest));
    } else if (strcmp(keyword, "journal") == 0) {
        struct buffer bytes = read_base64(replay, &rest);
        replay_journal(replay, bytes, rest);
    } else if (strcmp(keyword, "play") == 0) {
        if (reopening)
            save_and_reopen(replay);
        play(replay, rest);
    } else {
        const char *ending = replay->hero != NULL ? replay->hero->game->ending : NULL;
        REQUIRE_AT(replay, ending != NULL && strcmp(ending, rest) == 0, "expected \"%s\"", rest);
    }
}

static void replay_all(bool reopening)
{
    glob_t files;
    ck_assert_int_eq(glob(test_source_path("tests/golden/*/*.game"), 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct replay replay = {.path = files.gl_pathv[i], .cache = level_cache_new()};
        char *text = xstrdup(test_read_file(replay.path));
        for (char *cursor = text, *line; (line = textfile_next_line(&cursor)) != NULL;) {
            replay.line++;
            carry_out(&replay, line, reopening);
        }
        free(text);
        free(replay.levels);
        game_free(game_of(&replay));
        level_cache_free(replay.cache);
        world_release(replay.world);
    }
    globfree(&files);
}

TEST(recorded_games_and_journals_replay)
{
    replay_all(false);
}

TEST(saving_and_reopening_on_the_way_changes_nothing)
{
    replay_all(true);
}
