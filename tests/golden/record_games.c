/* `make golden`: records the set of golden games for RULES_VERSION. It is no part of the checks. */
#include "bot/company.h"
#include "golden/golden.h"
#include "live/journal.h"
#include "rules/rules.h"
#include "save/snapshot.h"
#include "support/chaos.h"
#include "support/test.h"
#include "world/level.h"

#include <sodium.h>
#include <stdio.h>

enum { COMMANDS_PER_LINE = 100, JOURNAL_COMMANDS = 500, CHAOS_COMMANDS = 1500 };

static const struct {
    const char *world, *seed;
    struct bot_style style;
} bot_games[] = {
    {"keep", "1", {0}},
    {"keep", "2", {0}},
    {"keep", "3", {0}},
    {"keep", "4", {.items = BOT_NO_ITEMS}},
    {"depths", "14", {0}},
    {"depths", "2", {0}},
    {"depths", "3", {0}},
    {"depths", "4", {0}},
    {"depths", "5", {.light = BOT_ALWAYS_BRIGHT}},
    {"depths", "6", {.light = BOT_MOSTLY_SHUTTERED}},
    {"daily", "7", {0}},
    {"daily", "8", {0}},
    {"daily", "9", {0}},
    {"lodger", "1", {0}},
    {"lodger", "2", {0}},
};

static const struct {
    const char *world;
    int size;
} party_games[] = {{"depths", 2}, {"lodger", 3}};

/* By the index of chaos_world. The last is the crowded arena, which has most to show. */
static const struct {
    const char *world;
    int index, games;
} chaos_games[] = {{"keep", 2, 4}, {"depths", 3, 2}, {"depths", 4, 8}};

struct commands {
    struct command *all;
    size_t count;
};

static void note_command(void *context, const struct hero *hero, struct command command)
{
    (void)hero;
    struct commands *commands = context;
    *APPEND(commands->all, commands->count) = command;
}

/* Empties `bytes`. */
static void write_base64(FILE *file, const char *keyword, struct buffer *bytes)
{
    size_t size = sodium_base64_encoded_len(bytes->length, sodium_base64_VARIANT_ORIGINAL);
    char *text = sodium_bin2base64(xmalloc(size), size, (const uint8_t *)buffer_text(bytes),
                                   bytes->length, sodium_base64_VARIANT_ORIGINAL);
    fprintf(file, "%s %s", keyword, text);
    free(text);
    buffer_free(bytes);
}

static void write_save(FILE *file, const struct hero *hero)
{
    struct buffer bytes = {0};
    const struct level *level;
    for (size_t cursor = 0; (level = snapshot_next_level(hero->game, &cursor)) != NULL;) {
        level_encode(level, &bytes);
        write_base64(file, "level", &bytes);
        fputc('\n', file);
    }
    snapshot_encode(hero->game, &bytes);
    write_base64(file, "snapshot", &bytes);
    fputc('\n', file);
}

/* Applies the commands, and writes them with their digests. */
static void write_play(FILE *file, struct hero *hero, const struct commands *commands)
{
    for (size_t i = 0; i < commands->count;) {
        struct buffer text = {0}, said = {0};
        do {
            golden_write_command(&text, commands->all[i]);
            golden_apply(hero, commands->all[i], &said);
        } while (++i < commands->count && i % COMMANDS_PER_LINE != 0);
        fprintf(file, "play %s %s %s\n", text.data, golden_state(hero).text, digest_of(&said).text);
        buffer_free(&text);
        buffer_free(&said);
    }
    if (hero->game->ending != NULL)
        fprintf(file, "end %s\n", hero->game->ending);
}

/* Writes what a crash would leave: a snapshot after `first` commands, and a journal. */
static void write_crash(FILE *file, struct hero *hero, const struct commands *commands,
                        size_t first)
{
    struct buffer journal = {0};
    for (size_t i = 0; i < commands->count && i < first + JOURNAL_COMMANDS; i++) {
        if (i == first)
            write_save(file, hero);
        if (i >= first)
            journal_add(&journal, hero, commands->all[i]);
        rules_apply(hero, commands->all[i]);
    }
    write_base64(file, "journal", &journal);
    fprintf(file, " %s\n", golden_state(hero).text);
}

static FILE *create(const char *folder, const char *world, const char *kind, size_t number)
{
    char *path = xasprintf("%s/%s-%s-%zu.game", folder, world, kind, number);
    FILE *file = fopen(path, "wxe");
    REQUIRE(file != NULL, "cannot make %s", path);
    free(path);
    fprintf(file, "world %s\n", world);
    return file;
}

static void finish(FILE *file, struct hero *hero)
{
    ck_assert_int_eq(fclose(file), 0);
    game_free(hero->game);
}

static void record_bot(const char *folder, size_t number)
{
    const char *id = bot_games[number].world;
    const struct world *world = worlds_shipped(id);
    struct seed seed = seed_from_text(bot_games[number].seed);
    struct commands commands = {0};
    struct bot_style style = bot_games[number].style;
    style.on_command = note_command;
    style.context = &commands;

    struct hero *hero = rules_start(world, play_cache(), &seed, RULES_VERSION)->heroes[0];
    bot_play(hero, style);
    game_free(hero->game);

    FILE *file = create(folder, id, "bot", number);
    hero = rules_start(world, play_cache(), &seed, RULES_VERSION)->heroes[0];
    write_save(file, hero);
    fprintf(file, "seed %d %s\n", RULES_VERSION, bot_games[number].seed);
    write_play(file, hero, &commands);
    finish(file, hero);

    if (number % 2 == 0) {
        file = create(folder, id, "crash", number);
        hero = rules_start(world, play_cache(), &seed, RULES_VERSION)->heroes[0];
        write_crash(file, hero, &commands, commands.count / 3);
        finish(file, hero);
    }
    free(commands.all);
    world_release(world);
}

/* No command can set up such a game, so its file has no seed. */
static void record_chaos(const char *folder, const char *id, int index, size_t number)
{
    const struct world *world = worlds_shipped(id);
    const struct random start = random_stream(&(struct seed){{0}}, "golden", number);
    struct commands commands = {0};

    struct random random = start;
    struct hero *hero = chaos_new_game(world, index, &random);
    while (hero->game->ending == NULL && commands.count < CHAOS_COMMANDS) {
        note_command(&commands, hero, chaos_command(hero, &random));
        rules_apply(hero, commands.all[commands.count - 1]);
    }
    game_free(hero->game);

    FILE *file = create(folder, id, "chaos", number);
    random = start;
    hero = chaos_new_game(world, index, &random);
    write_save(file, hero);
    write_play(file, hero, &commands);
    finish(file, hero);

    if (number % 2 == 0) {
        file = create(folder, id, "chaos-crash", number);
        random = start;
        hero = chaos_new_game(world, index, &random);
        write_crash(file, hero, &commands, commands.count / 3);
        finish(file, hero);
    }
    free(commands.all);
    world_release(world);
}

/* A bot returns only once, when it has just taken its seat. */
static void note_in_journal(void *journal, const struct hero *hero, struct command command)
{
    if (command.kind == COMMAND_RETURN)
        journal_add_seat(journal, hero);
    journal_add(journal, hero, command);
}

/* A whole game as one journal. That has no names, so the digest is taken from its replay. */
static void record_party(const char *folder, size_t number)
{
    const char *id = party_games[number].world;
    const struct world *world = worlds_shipped(id);
    struct seed seed = seed_from_text("party");
    struct buffer journal = {0};
    struct bot_style style = {.on_command = note_in_journal, .context = &journal};
    struct game *played = rules_start(world, play_cache(), &seed, RULES_VERSION);
    company_play(played, style, party_games[number].size, 0);

    FILE *file = create(folder, id, "party", number);
    struct hero *hero = rules_start(world, play_cache(), &seed, RULES_VERSION)->heroes[0];
    write_save(file, hero);
    ck_assert(journal_replay(hero->game, journal.data, journal.length));
    ck_assert_int_eq(hero->game->turns, played->turns);
    write_base64(file, "journal", &journal);
    fprintf(file, " %s\nend %s\n", golden_state(hero).text, played->ending);
    finish(file, hero);
    game_free(played);
    world_release(world);
}

TEST(record)
{
    char *folder = xasprintf("%s/%d", test_source_path("tests/golden"), RULES_VERSION);
    for (size_t i = 0; i < COUNT_OF(bot_games); i++)
        record_bot(folder, i);
    for (size_t i = 0; i < COUNT_OF(party_games); i++)
        record_party(folder, i);
    for (size_t i = 0, number = 0; i < COUNT_OF(chaos_games); i++) {
        for (int j = 0; j < chaos_games[i].games; j++)
            record_chaos(folder, chaos_games[i].world, chaos_games[i].index, number++);
    }
    free(folder);
}
