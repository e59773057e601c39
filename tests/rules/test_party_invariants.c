/* Random commands, joins, drops and time-outs from four seats. GLOAMD_RANDOM_COMMANDS sets how
 * many. */
#include "game/party.h"
#include "live/journal.h"
#include "rules/rules.h"
#include "save/snapshot.h"
#include "support/census.h"
#include "support/chaos.h"

enum { GAME_LENGTH = 1500, COMMANDS_PER_REPLAY = 250, STORY_WORLD = CHAOS_WORLD_COUNT };

static const struct world *story_world(void)
{
    return WORLD_OF("world.ini",
                    "[world]\nname = T\nformat = 2\nstart = a\nstory = a.story\n[level a]\nname = "
                    "L\nmap = a.map\n",
                    "a.map",
                    "############\n#@.........#\n#..........#\n#..........#\n############\n",
                    "a.story",
                    "common\n"
                    "    on enter floor if chance 3\n"
                    "        ask way Which way?\n"
                    "    on yes way\n"
                    "        die The wrong one.\n"
                    "    on no way\n"
                    "        checkpoint\n"
                    "        start flood 40\n"
                    "    on timer flood\n"
                    "        die The water finds you.\n");
}

static struct game *load(const struct game *like, const struct buffer *snapshot)
{
    const struct level *levels[WORLD_MAX_LEVELS];
    struct snapshot_sources sources = {like->world, like->cache, levels, 0};
    struct game *game = NULL;
    for (size_t cursor = 0; (levels[sources.level_count] = snapshot_next_level(like, &cursor));)
        sources.level_count++;
    REQUIRE(snapshot_decode(snapshot->data, snapshot->length, &sources, &game) == SNAPSHOT_OK,
            "the snapshot does not load");
    return game;
}

/* The last snapshot and the journal since must give this very game. Then both start anew. */
static void check_replay(const struct game *game, struct buffer *snapshot, struct buffer *journal)
{
    struct game *copy = load(game, snapshot);
    struct buffer replayed = {0};
    REQUIRE(journal_replay(copy, journal->data, journal->length), "the journal does not replay");
    snapshot_encode(copy, &replayed);
    buffer_clear(snapshot);
    buffer_clear(journal);
    snapshot_encode(game, snapshot);
    REQUIRE(replayed.length == snapshot->length &&
                memcmp(replayed.data, snapshot->data, replayed.length) == 0,
            "the replay is another game");
    buffer_free(&replayed);
    game_free(copy);
}

static void check_hero(const struct hero *hero)
{
    const struct game *game = hero->game;
    REQUIRE(stage_contains(game->stage, hero->actor.position), "a hero is off the map");
    REQUIRE(hero->actor.dead == (play_health(&hero->actor) == 0), "a hero is undead");
    REQUIRE(!hero->away || hero->seat.attendance != ATTENDANCE_PLAYING, "a player has no hero");
    if (!party_is_standing(hero))
        return;
    REQUIRE(party_hero_at(game, hero->actor.position, false) == hero &&
                stage_monster_at(game->stage, hero->actor.position) == NULL,
            "a hero shares a cell");
    /* No deadlock: whoever waits, waits for someone who can act and whose clock is running. */
    REQUIRE(!party_must_wait(hero) || party_awaited(hero).text[0] != '\0' ||
                !party_is_attentive(hero),
            "%s waits for nobody", hero->seat.name);
    REQUIRE(!party_must_wait(hero) || hero->round.fight != 0, "a hero waits outside any fight");
}

static struct command party_command(const struct hero *hero, struct random *random)
{
    static const enum command_kind rare[] = {COMMAND_HANG_UP,  COMMAND_TIME_OUT, COMMAND_TIME_OUT,
                                             COMMAND_TIME_OUT, COMMAND_CLIMB,    COMMAND_STAY,
                                             COMMAND_GIVE,     COMMAND_GIVE,     COMMAND_CHOOSE};
    const struct game *game = hero->game;
    struct command command = chaos_command(hero, random);
    if (hero->seat.attendance != ATTENDANCE_PLAYING && random_chance(random, 15))
        command.kind = COMMAND_RETURN;
    else if (game->hero_count > 1 && random_below(random, 400) == 0)
        command.kind = COMMAND_ABANDON;
    else if (random_chance(random, 15))
        command.kind = rare[random_below(random, COUNT_OF(rare))];
    if (command.kind == COMMAND_GIVE) {
        command.target = game->heroes[random_below(random, (int)game->hero_count)]->actor.position;
        command.letter = (char)random_between(random, 'a', 'c');
    }
    return command;
}

static int count_extra_heroes(const struct game *game)
{
    int count = 0;
    for (size_t i = 0; i < game->stage_count; i++)
        count += 1 + game->stages[i]->extra_heroes;
    return count;
}

static void apply_checked(struct hero *hero, struct command command)
{
    struct game *game = hero->game;
    struct census before = census_take(game);
    int growth = count_extra_heroes(game);
    bool retries = game_awaits_retry(game);
    rules_apply(hero, command);

    struct census_change change = census_compare(&before, game);
    bool is_story = game->scratch.story_ran || retries;
    bool may_use = command.kind == COMMAND_USE || command.kind == COMMAND_THROW ||
                   command.kind == COMMAND_MOVE || command.kind == COMMAND_OPEN;
    bool may_choose = command.kind == COMMAND_TAKE || command.kind == COMMAND_TAKE_HERE;
    REQUIRE(is_story || (may_choose && strstr(play_said(hero), "prizes") != NULL) ||
                change.lost <= may_use,
            "%d items were lost", change.lost);
    REQUIRE(is_story || change.made == 0 || count_extra_heroes(game) > growth, "%d items were made",
            change.made);
    if (game->outcome != OUTCOME_PLAYING || game_awaits_retry(game))
        return;
    for (size_t i = 0; i < game->hero_count; i++)
        check_hero(game->heroes[i]);
}

/* Returns how many commands it took. */
static int play_party(struct game *game, struct random *random, int *waits)
{
    static const char *const names[PARTY_MAX] = {"Ann", "Bob", "Cy", "Di"};
    struct buffer snapshot = {0}, journal = {0};
    int count = 0;
    rules_seat(game, 0, names[0]);
    snapshot_encode(game, &snapshot);
    while (count < GAME_LENGTH && game->outcome == OUTCOME_PLAYING) {
        int seat = random_below(random, min_int((int)game->hero_count + 1, PARTY_MAX));
        if ((size_t)seat == game->hero_count && !game_awaits_retry(game))
            journal_add_seat(&journal, rules_seat(game, seat, names[seat]));
        struct hero *hero = game->heroes[(size_t)seat % game->hero_count];
        struct command command = party_command(hero, random);
        journal_add(&journal, hero, command);
        apply_checked(hero, command);
        *waits += party_must_wait(hero);
        if (++count % COMMANDS_PER_REPLAY == 0)
            check_replay(game, &snapshot, &journal);
    }
    check_replay(game, &snapshot, &journal);
    buffer_free(&snapshot);
    buffer_free(&journal);
    return count;
}

TEST_LOOP(four_random_seats_break_no_invariant, CHAOS_WORLD_COUNT + 1)
{
    const struct world *world = iteration == STORY_WORLD ? story_world() : chaos_world(iteration);
    struct random random = random_stream(&(struct seed){0}, "party", (uint64_t)iteration);
    int waits = 0;
    for (long left = test_setting("GLOAMD_RANDOM_COMMANDS", 50000) / CHAOS_WORLD_COUNT; left > 0;) {
        struct game *game = chaos_new_game(world, iteration, &random)->game;
        left -= play_party(game, &random, &waits) + 1;
        game_free(game);
    }
    REQUIRE(waits > 0 || iteration != CHAOS_WORLD_COUNT - 1, "the arena saw no shared fight");
    world_release(world);
}
