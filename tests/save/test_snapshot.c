#include "game/stage.h"
#include "live/journal.h"
#include "rules/rules.h"
#include "save/snapshot.h"
#include "save/snapshot_body.h"
#include "support/chaos.h"

#include <zlib.h>

enum { GAMES = 12, GAME_LENGTH = 400, LEVELS_MAX = 16 };

struct save {
    struct buffer bytes;
    const struct level *levels[LEVELS_MAX];
    struct snapshot_sources sources;
};

/* The save borrows the game's world and levels. */
static void save_game(const struct hero *hero, struct save *save)
{
    *save = (struct save){.sources = {hero->game->world, hero->game->cache, save->levels, 0}};
    snapshot_encode(hero->game, &save->bytes);
    size_t cursor = 0;
    while ((save->levels[save->sources.level_count] = snapshot_next_level(hero->game, &cursor)) !=
           NULL)
        save->sources.level_count++;
}

static enum snapshot_status try_load(const struct save *save, size_t length)
{
    struct game *game = NULL;
    enum snapshot_status status = snapshot_decode(save->bytes.data, length, &save->sources, &game);
    game_free(game);
    return status;
}

static struct hero *copy_by_saving(const struct hero *hero)
{
    struct save save;
    struct game *copy = NULL;
    save_game(hero, &save);
    REQUIRE(snapshot_decode(save.bytes.data, save.bytes.length, &save.sources, &copy) ==
                SNAPSHOT_OK,
            "the snapshot does not load");
    buffer_free(&save.bytes);
    return copy->heroes[0];
}

static void require_same(const struct hero *a, const struct hero *b)
{
    struct buffer first = {0};
    struct buffer second = {0};
    snapshot_write_body(a->game, &first);
    snapshot_write_body(b->game, &second);
    REQUIRE(first.length == second.length && memcmp(first.data, second.data, first.length) == 0,
            "the games differ on turn %d", a->game->turns);
    buffer_free(&first);
    buffer_free(&second);
}

TEST(a_vast_replacement_costs_nothing_by_the_cell_and_is_saved)
{
    char *map = xasprintf("@+%0900d\n%0900d\n%0900d\n", 0, 0, 0);
    struct hero *hero = play_map(map, "[legend]\n0 = water\n",
                                 "state s\nonce turn\nreplace all open-door with water\n"
                                 "replace all water with gate\n"
                                 "once turn if any gate and not any water\nsay Barred.\n");
    free(map);
    play(hero, "l");
    ck_assert_int_eq(hero->game->stage->change_count, 1);

    struct hero *copy = copy_by_saving(hero);
    require_same(hero, copy);
    ck_assert_str_eq(play_terrain(copy, 1, 0), "gate");
    ck_assert_str_eq(play_terrain(copy, 899, 2), "gate");
    ck_assert_str_eq(knowledge_cell(copy, (struct point){0, 1}).terrain->id, "gate");
    ck_assert_str_eq(level_terrain(copy->game->stage->level, (struct point){0, 1})->id, "water");
    play(copy, ".");
    REQUIRE_SAID(copy, "Barred.");
    game_free(copy->game);
}

/* One twin is never saved, so this also shows that the same seed and commands give the same game.
 */
TEST_LOOP(saving_and_loading_at_random_turns_gives_the_same_future, CHAOS_WORLD_COUNT)
{
    const struct world *world = chaos_world(iteration);
    struct random random = random_stream(&(struct seed){0}, "saves", (uint64_t)iteration);
    for (int round = 0; round < GAMES; round++) {
        struct random same = random;
        struct hero *steady = chaos_new_game(world, iteration, &same);
        struct hero *saved = chaos_new_game(world, iteration, &random);
        for (int i = 0; i < GAME_LENGTH; i++) {
            struct command command = chaos_command(steady, &random);
            REQUIRE(rules_apply(steady, command) == rules_apply(saved, command), "results differ");
            if (random_chance(&random, 4)) {
                struct hero *copy = copy_by_saving(saved);
                game_free(saved->game);
                saved = copy;
                require_same(steady, saved);
            }
        }
        require_same(steady, saved);
        game_free(steady->game);
        game_free(saved->game);
    }
    world_release(world);
}

TEST_LOOP(a_journal_brings_a_snapshot_up_to_date, CHAOS_WORLD_COUNT)
{
    const struct world *world = chaos_world(iteration);
    struct random random = random_stream(&(struct seed){0}, "journal", (uint64_t)iteration);
    struct hero *hero = chaos_new_game(world, iteration, &random);
    struct hero *copy = copy_by_saving(hero);
    struct buffer journal = {0};
    for (int i = 0; i < GAME_LENGTH; i++) {
        struct command command = chaos_command(hero, &random);
        journal_add(&journal, hero, command);
        rules_apply(hero, command);
    }
    ck_assert_int_lt(journal.length, 2 * GAME_LENGTH);
    ck_assert(journal_replay(copy->game, journal.data, journal.length));
    require_same(hero, copy);
    buffer_free(&journal);
    game_free(copy->game);
    game_free(hero->game);
    world_release(world);
}

TEST(a_journal_cut_short_is_replayed_as_far_as_it_goes)
{
    struct hero *hero = play_map("@.\n", NULL, NULL);
    struct buffer journal = {0};
    journal_add(&journal, hero, (struct command){COMMAND_MOVE, .direction = DIRECTION_EAST});
    journal_add(&journal, hero, (struct command){COMMAND_THROW, .letter = 'a'});
    ck_assert(!journal_replay(hero->game, journal.data, journal.length - 1));
    REQUIRE_AT(&hero->actor, 1, 0);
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
    save.sources.world = play_map("@\n", NULL, NULL)->game->world;
    ck_assert_int_eq(try_load(&save, save.bytes.length), SNAPSHOT_INCOMPLETE);
    buffer_free(&save.bytes);
}

TEST(a_resumed_game_keeps_its_question_and_does_not_arrive_again)
{
    struct hero *hero =
        play_map("@\n", NULL, "state s\non arrive\nask q Well?\non yes q\nwin Yes.\n");
    struct hero *copy = copy_by_saving(hero);
    ck_assert_int_eq(copy->panel_count, 1);
    play(copy, "Y");
    ck_assert_int_eq(copy->game->outcome, OUTCOME_WON);
    game_free(copy->game);
}

/* Whether a body is understood, and if so whether it is sound. Frees `body`. */
static enum snapshot_status read_body(const struct game *like, struct buffer *body)
{
    struct snapshot_reader reader = {.in = decoder_over(body->data, body->length),
                                     .game = game_allocate(like->world, like->cache)};
    bool understood = snapshot_read_body(&reader, SNAPSHOT_VERSION);
    game_free(reader.game);
    buffer_free(body);
    return !understood ? SNAPSHOT_TOO_NEW : reader.in.failed ? SNAPSHOT_DAMAGED : SNAPSHOT_OK;
}

/* The game's blocks, with the one called `name` left out, or if `version` is not 0 given that. */
static enum snapshot_status read_altered(const struct game *game, const char *name, int version)
{
    struct buffer whole = {0};
    struct buffer body = {0};
    snapshot_write_body(game, &whole);
    for (struct decoder in = decoder_over(whole.data, whole.length); in.left > 0;) {
        const char *found = decode_text(&in);
        uint64_t own_version = decode_unsigned(&in);
        struct decoder block = decode_block(&in);
        bool named = strcmp(found, name) == 0;
        if (named && version == 0)
            continue;
        encode_text(&body, found);
        encode_unsigned(&body, named ? (uint64_t)version : own_version);
        encode_block(&body, block.next, block.left);
    }
    buffer_free(&whole);
    return read_body(game, &body);
}

TEST(blocks_are_told_by_name_and_version)
{
    const struct game *game = play_map("@\n", NULL, NULL)->game;
    ck_assert_int_eq(read_altered(game, "disguises", 0), SNAPSHOT_OK);
    ck_assert_int_eq(read_altered(game, "disguises", 99), SNAPSHOT_TOO_NEW);
    ck_assert_int_eq(read_altered(game, "levels", 0), SNAPSHOT_DAMAGED);
    ck_assert_int_eq(read_altered(game, "heroes", 0), SNAPSHOT_DAMAGED);

    struct buffer body = {0};
    snapshot_write_body(game, &body);
    encode_text(&body, "weather");
    encode_unsigned(&body, 1);
    encode_block(&body, "", 0);
    ck_assert_int_eq(read_body(game, &body), SNAPSHOT_TOO_NEW);
}

TEST(a_second_hero_is_saved_and_journalled)
{
    struct hero *first = play_map("@...\n", NULL, NULL);
    struct hero *second = game_add_hero(first->game, ++first->game->last_id);
    second->actor.position = (struct point){2, 0};
    struct hero *copy = copy_by_saving(first);

    struct buffer journal = {0};
    journal_add(&journal, second, (struct command){COMMAND_MOVE, .direction = DIRECTION_EAST});
    ck_assert(journal_replay(copy->game, journal.data, journal.length));
    REQUIRE_AT(&copy->actor, 0, 0);
    REQUIRE_AT(&copy->game->heroes[1]->actor, 3, 0);
    ck_assert(!journal_replay(copy->game, journal.data, journal.length - 1));
    buffer_free(&journal);
    game_free(copy->game);
}

TEST(the_rules_move_up_by_a_record_in_the_journal)
{
    struct hero *hero = play_map("@\n", NULL, NULL);
    hero->game->rules_version = RULES_VERSION - 1;
    struct hero *copy = copy_by_saving(hero);
    ck_assert_int_eq(copy->game->rules_version, RULES_VERSION - 1);

    struct buffer journal = {0};
    journal_upgrade_rules(&journal, hero->game);
    ck_assert(journal_replay(copy->game, journal.data, journal.length));
    ck_assert_int_eq(hero->game->rules_version, RULES_VERSION);
    ck_assert_int_eq(copy->game->rules_version, RULES_VERSION);
    buffer_free(&journal);
    game_free(copy->game);
}

TEST(a_chosen_lens_and_a_pursuit_survive_both_journal_and_snapshot)
{
    const char *ini =
        "[world]\nname = W\nstart = a\n[level a]\nname = A\nmap = a.map\nnext = b\n"
        "[level b]\nname = B\nmap = b.map\n[hero]\nlens_depths = 1\n"
        "[item one]\ntype = lens\nfrequency = 1\n[item two]\ntype = lens\nfrequency = 1\n"
        "[monster shade]\nglyph = S\nstalk = 90\n[legend]\nS = monster shade\n";
    const struct world *world = WORLD_OF("world.ini", ini, "a.map", "S...@>\n", "b.map", "..@..\n");
    struct hero *hero = play_world(world, 1);
    struct hero *replayed = copy_by_saving(hero);
    struct command choice = {.kind = COMMAND_LENS, .letter = 'b'};
    struct buffer journal = {0};
    journal_add(&journal, hero, choice);
    ck_assert_int_eq(rules_apply(hero, choice), COMMAND_INSTANT);
    ck_assert(journal_replay(replayed->game, journal.data, journal.length));
    require_same(hero, replayed);

    play(hero, "l>");
    struct hero *loaded = copy_by_saving(hero);
    play_repeat(loaded, ".", 10);
    ck_assert_int_eq(play_count_monsters(loaded, "shade"), 1);
    ck_assert_int_eq(rules_apply(loaded, (struct command){.kind = COMMAND_LENS, .letter = 'a'}),
                     COMMAND_REFUSED);
    buffer_free(&journal);
    game_free(replayed->game);
    game_free(loaded->game);
}
