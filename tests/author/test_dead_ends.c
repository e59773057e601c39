/*
 * No shipped story can be spoilt: wherever the bot or a reckless player leaves off, an ending can
 * still be reached. Running out of oil does not count as one.
 */
#include "author/rummage.h"

#include "bot/bot.h"
#include "load/bundle.h"
#include "rules/rules.h"
#include "support/play.h"

#include <stdlib.h>

enum { USUAL_GAMES = 4, BOT_COMMANDS_MAX = 3000, RECKLESS_DEEDS_MAX = 300, PATIENCE = 5000 };

/* It stops short of a death, which would prove nothing. */
static void let_the_bot_play(struct hero *hero, int commands)
{
    struct bot *bot = bot_new(hero, (struct bot_style){0});

    while (commands-- > 0 && walker_outcome(hero->game) == OUTCOME_PLAYING &&
           play_health(&hero->actor) > hero->actor.stats[STAT_HEALTH].maximum / 2) {
        struct command command = bot_choose(bot);

        if (command.kind == COMMAND_ABANDON)
            break;
        rules_apply(hero, command);
    }
    bot_free(bot);
}

/* The level on which the game of that number is stuck, or NULL if it ends. */
static const char *find_dead_end(const struct world *world, int number)
{
    struct seed seed = {{(uint8_t)number}};
    struct hero *hero = rules_start(world, play_cache(), &seed, RULES_VERSION)->heroes[0];
    struct walker walker = {.hero = hero, .invincible = true};
    struct random random = random_stream(&seed, "rummage", (uint64_t)number);

    if (number % 2 == 1)
        let_the_bot_play(hero, random_below(&random, BOT_COMMANDS_MAX));
    else
        rummage_recklessly(&walker, &random, random_below(&random, RECKLESS_DEEDS_MAX));

    const char *level =
        rummage_to_the_end(&walker, &random, PATIENCE) ? NULL : hero->game->stage->plan->id;
    walker_free(&walker);
    game_free(hero->game);
    return level;
}

TEST(every_shipped_story_can_still_be_ended)
{
    int games = (int)test_setting("GLOAMD_STORY_GAMES", USUAL_GAMES), stories = 0;
    struct diagnostics diagnostics = {0};
    struct listing worlds;

    ck_assert(bundle_list_worlds(test_source_path("maps"), &worlds, &diagnostics));
    for (size_t i = 0; i < worlds.count; i++) {
        const struct world *world = worlds_shipped(worlds.names[i]);

        stories += !world->generated;
        for (int seed = 0; seed < games && !world->generated; seed++) {
            const char *level = find_dead_end(world, seed);
            REQUIRE(level == NULL, "%s, game %d: no ending; last in %s", world->id, seed, level);
        }
        world_release(world);
    }
    ck_assert_int_gt(stories, 0);
    listing_free(&worlds);
}

/* The only coin opens the way, but a wishing well will take it too. */
TEST_LOOP(a_dead_end_is_found_if_there_is_one, 2)
{
    bool greedy = iteration == 1;
    char *story = xasprintf("state only\n"
                            "on enter well\n%s\n"
                            "on enter gate if has coin\nwin Out.\n",
                            greedy ? "spend coin" : "say Splash.");
    const struct world *world =
        worlds_from_map("######\n#@$.w#\n#....=\n######\n",
                        "[legend]\n$ = item coin\nw = well\n[item coin]\ntype = plain\n"
                        "[terrain well]\nlike = obstacle\n",
                        story);
    int stuck = 0;

    for (int seed = 0; seed < 20; seed++)
        stuck += find_dead_end(world, seed) != NULL;
    ck_assert_int_eq(stuck > 0, greedy);
    world_release(world);
    free(story);
}
