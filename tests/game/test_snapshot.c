#include "game/chaos.h"
#include "game/stage.h"
#include "save/journal.h"
#include "save/snapshot_body.h"

#include <zlib.h>

enum { GAMES = 12, GAME_LENGTH = 400, LEVELS_MAX = 16 };

struct save {
    struct buffer bytes;
    const struct level *levels[LEVELS_MAX];
    struct snapshot_sources sources;
};

/* The save borrows the game's world and levels. */
static void save_game(const struct game *game, struct save *save)
{
    *save = (struct save){.sources = {game->world, game->cache, save->levels, 0}};
    snapshot_encode(game, &save->bytes);
    size_t cursor = 0;
    while ((save->levels[save->sources.level_count] = snapshot_next_level(game, &cursor)) != NULL)
        save->sources.level_count++;
}

static enum snapshot_status try_load(const struct save *save, size_t length)
{
    struct game *game = NULL;
    enum snapshot_status status = snapshot_decode(save->bytes.data, length, &save->sources, &game);
    game_free(game);
    return status;
}

static struct game *copy_by_saving(const struct game *game)
{
    struct save save;
    struct game *copy = NULL;
    save_game(game, &save);
    REQUIRE(snapshot_decode(save.bytes.data, save.bytes.length, &save.sources, &copy) ==
                SNAPSHOT_OK,
            "the snapshot does not load");
    buffer_free(&save.bytes);
    return copy;
}

static void require_same(const struct game *a, const struct game *b)
{
    struct buffer first = {0};
    struct buffer second = {0};
    snapshot_write_body(a, &first);
    snapshot_write_body(b, &second);
    REQUIRE(first.length == second.length && memcmp(first.data, second.data, first.length) == 0,
            "the games differ on turn %d", a->turns);
    buffer_free(&first);
    buffer_free(&second);
}

TEST(a_vast_replacement_costs_nothing_by_the_cell_and_is_saved)
{
    char *map = xasprintf("@+%0900d\n%0900d\n%0900d\n", 0, 0, 0);
    struct game *game = play_map(map, "[legend]\n0 = water\n",
                                 "state s\nonce turn\nreplace all open-door with water\n"
                                 "replace all water with gate\n"
                                 "once turn if any gate and not any water\nsay Barred.\n");
    free(map);
    play(game, "l");
    ck_assert_int_eq(game->stage->change_count, 1);

    struct game *copy = copy_by_saving(game);
    require_same(game, copy);
    ck_assert_str_eq(play_terrain(copy, 1, 0), "gate");
    ck_assert_str_eq(play_terrain(copy, 899, 2), "gate");
    ck_assert_str_eq(knowledge_cell(copy, (struct point){0, 1}).terrain->id, "gate");
    ck_assert_str_eq(level_terrain(copy->stage->level, (struct point){0, 1})->id, "water");
    play(copy, ".");
    REQUIRE_SAID(copy, "Barred.");
    game_free(copy);
}

/* One twin is never saved, so this also shows that the same seed and commands give the same game.
 */
TEST_LOOP(saving_and_loading_at_random_turns_gives_the_same_future, CHAOS_WORLD_COUNT)
{
    const struct world *world = chaos_world(iteration);
    struct random random = random_stream(&(struct seed){0}, "saves", (uint64_t)iteration);
    for (int round = 0; round < GAMES; round++) {
        struct random same = random;
        struct game *steady = chaos_new_game(world, iteration, &same);
        struct game *saved = chaos_new_game(world, iteration, &random);
        for (int i = 0; i < GAME_LENGTH; i++) {
            struct command command = chaos_command(steady, &random);
            REQUIRE(game_apply(steady, command) == game_apply(saved, command), "results differ");
            if (random_chance(&random, 4)) {
                struct game *copy = copy_by_saving(saved);
                game_free(saved);
                saved = copy;
                require_same(steady, saved);
            }
        }
        require_same(steady, saved);
        game_free(steady);
        game_free(saved);
    }
    world_release(world);
}

TEST_LOOP(a_journal_brings_a_snapshot_up_to_date, CHAOS_WORLD_COUNT)
{
    const struct world *world = chaos_world(iteration);
    struct random random = random_stream(&(struct seed){0}, "journal", (uint64_t)iteration);
    struct game *game = chaos_new_game(world, iteration, &random);
    struct game *copy = copy_by_saving(game);
    struct buffer journal = {0};
    for (int i = 0; i < GAME_LENGTH; i++) {
        struct command command = chaos_command(game, &random);
        journal_add(&journal, command);
        game_apply(game, command);
    }
    ck_assert_int_lt(journal.length, 2 * GAME_LENGTH);
    ck_assert(journal_replay(copy, journal.data, journal.length));
    require_same(game, copy);
    buffer_free(&journal);
    game_free(copy);
    game_free(game);
    world_release(world);
}

TEST(a_journal_cut_short_is_replayed_as_far_as_it_goes)
{
    struct game *game = play_map("@.\n", NULL, NULL);
    struct buffer journal = {0};
    journal_add(&journal, (struct command){COMMAND_MOVE, .direction = DIRECTION_EAST});
    journal_add(&journal, (struct command){COMMAND_THROW, .letter = 'a'});
    ck_assert(!journal_replay(game, journal.data, journal.length - 1));
    REQUIRE_AT(&game->hero, 1, 0);
    buffer_free(&journal);
}

TEST(any_changed_or_missing_byte_is_found)
{
    struct save save;
    save_game(play_world(worlds_sample("gate"), 1), &save);
    for (size_t i = 0; i < save.bytes.length; i++) {
        REQUIRE(try_load(&save, i) == SNAPSHOT_DAMAGED, "cut at %zu", i);
        save.bytes.data[i] ^= 1;
        REQUIRE(try_load(&save, save.bytes.length) == SNAPSHOT_DAMAGED, "changed at %zu", i);
        save.bytes.data[i] ^= 1;
    }
    ck_assert_int_eq(try_load(&save, save.bytes.length), SNAPSHOT_OK);
    buffer_free(&save.bytes);
}

TEST(a_later_format_is_told_from_damage)
{
    struct save save;
    save_game(play_map("@\n", NULL, NULL), &save);
    struct snapshot_header header;
    ck_assert_int_eq(snapshot_read_header(save.bytes.data, save.bytes.length, &header),
                     SNAPSHOT_OK);
    ck_assert(header.rules_version == RULES_VERSION &&
              hash_equal(&header.world, &save.sources.world->version));

    save.bytes.data[sizeof "gloam"] = SNAPSHOT_VERSION + 1;
    save.bytes.length -= 4;
    uLong sum = crc32_z(0, (const Bytef *)save.bytes.data, save.bytes.length);
    for (int i = 0; i < 4; i++)
        buffer_add_byte(&save.bytes, (unsigned char)(sum >> 8 * i));
    ck_assert_int_eq(try_load(&save, save.bytes.length), SNAPSHOT_TOO_NEW);
    buffer_free(&save.bytes);
}

TEST(a_snapshot_needs_its_own_world_and_generated_levels)
{
    struct save save;
    save_game(play_world(worlds_shipped("depths"), 1), &save);
    ck_assert_int_eq(save.sources.level_count, 1);
    save.sources.level_count = 0;
    ck_assert_int_eq(try_load(&save, save.bytes.length), SNAPSHOT_INCOMPLETE);
    save.sources.level_count = 1;
    save.sources.world = play_map("@\n", NULL, NULL)->world;
    ck_assert_int_eq(try_load(&save, save.bytes.length), SNAPSHOT_INCOMPLETE);
    buffer_free(&save.bytes);
}

TEST(a_resumed_game_keeps_its_question_and_does_not_arrive_again)
{
    struct game *game =
        play_map("@\n", NULL, "state s\non arrive\nask q Well?\non yes q\nwin Yes.\n");
    struct game *copy = copy_by_saving(game);
    ck_assert_int_eq(copy->panel_count, 1);
    play(copy, "Y");
    ck_assert_int_eq(copy->outcome, OUTCOME_WON);
    game_free(copy);
}
