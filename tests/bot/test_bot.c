/* A few games of each world. The bounds are loose: `survey` gives the figures. */
#include "bot/bot.h"
#include "bot/company.h"
#include "generate/level_cache.h"
#include "rules/rules.h"
#include "support/test.h"
#include "support/worlds.h"

enum { KEEP_GAMES = 4, DEPTHS_GAMES = 8 };

static const struct bot_style best = {0};

struct results {
    int wins;
    int mean_depth, least_depth;
    int ran_dry;
};

/* Fails the test if a game gets stuck. Releases the world. */
static struct results play(const struct world *world, struct bot_style style, int games)
{
    struct level_cache *cache = level_cache_new();
    int wins = 0, depths = 0, least_depth = WORLD_MAX_LEVELS, ran_dry = 0;

    for (int i = 0; i < games; i++) {
        struct hero *hero =
            rules_start(world, cache, &(struct seed){{(uint8_t)i}}, RULES_VERSION)->heroes[0];
        ran_dry += bot_play(hero, style).ran_dry;
        REQUIRE(hero->game->outcome != OUTCOME_ABANDONED, "game %d got stuck in %s", i,
                game_level_name(hero->game));
        wins += hero->game->outcome == OUTCOME_WON;
        depths += hero->game->deepest;
        least_depth = min_int(least_depth, hero->game->deepest);
        game_free(hero->game);
    }
    level_cache_free(cache);
    world_release(world);
    return (struct results){wins, depths / games, least_depth, ran_dry};
}

TEST(the_bot_wins_the_keep_on_most_seeds)
{
    ck_assert_int_gt(play(worlds_shipped("keep"), best, KEEP_GAMES).wins, KEEP_GAMES / 2);
}

TEST(tab_alone_reaches_the_gloam_and_loses)
{
    const struct world *world = worlds_shipped("keep");
    int well = world->level_count - 1;
    struct results results = play(world, (struct bot_style){.only_tabs = true}, 2);

    ck_assert_int_eq(results.wins, 0);
    ck_assert_int_eq(results.least_depth, well);
}

TEST(the_depths_are_deadly_and_items_take_a_player_further)
{
    struct results thorough = play(worlds_shipped("depths"), best, DEPTHS_GAMES);
    struct results bare =
        play(worlds_shipped("depths"), (struct bot_style){.items = BOT_NO_ITEMS}, DEPTHS_GAMES);

    ck_assert_int_lt(thorough.wins, DEPTHS_GAMES);
    ck_assert_int_eq(bare.wins, 0);
    ck_assert_int_ge(thorough.mean_depth, bare.mean_depth + 3);
}

TEST_LOOP(no_build_or_habit_of_light_gets_stuck, BOT_LIGHT_COUNT)
{
    struct bot_style style = {.build = iteration % BOT_BUILD_COUNT, .light = iteration};

    ck_assert_int_gt(play(worlds_shipped("depths"), style, 2).mean_depth, 1);
}

TEST(tab_alone_gets_past_the_first_level_and_never_wins)
{
    struct results results =
        play(worlds_shipped("depths"), (struct bot_style){.only_tabs = true}, DEPTHS_GAMES);

    ck_assert_int_eq(results.wins, 0);
    ck_assert_int_gt(results.least_depth, 1);
}

TEST_LOOP(a_bright_flame_or_long_dawdling_empties_the_lantern, 2)
{
    static const struct bot_style wasteful[] = {{.light = BOT_ALWAYS_BRIGHT}, {.idle_turns = 1500}};

    ck_assert_int_gt(play(worlds_shipped("depths"), wasteful[iteration], DEPTHS_GAMES).ran_dry,
                     DEPTHS_GAMES / 2);
}

TEST_LOOP(the_bot_plays_the_sample_worlds_to_their_ends, 2)
{
    ck_assert_int_eq(play(worlds_sample(iteration ? "gate" : "armoury"), best, 1).wins, 1);
}

TEST_LOOP(parties_of_two_to_four_play_the_depths_to_an_end, PARTY_MAX - 1)
{
    const struct world *world = worlds_shipped("depths");
    struct level_cache *cache = level_cache_new();
    struct game *game = rules_start(world, cache, &(struct seed){{1}}, RULES_VERSION);

    company_play(game, best, iteration + 2, 0);
    REQUIRE(game->outcome != OUTCOME_ABANDONED, "stuck in %s", game_level_name(game));
    ck_assert_int_gt(game->deepest, 2);
    game_free(game);
    level_cache_free(cache);
    world_release(world);
}
