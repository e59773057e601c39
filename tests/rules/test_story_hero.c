/* What a story can learn of the hero's place, flame and time left, `remove all`, and `everyone`. */
#include "rules/rules.h"
#include "rules/scenery.h"
#include "support/play.h"

static const char ini[] =
    "[world]\nformat = 2\nname = W\nstart = a\nparty = yes\nstory = w.story\n[hero]\noil = 500\n"
    "[level a]\nname = A\nmap = a.map\n[item coin]\ntype = plain\n"
    "[monster dog]\nglyph = d\npeaceful = yes\n"
    "[legend]\nd = monster dog\nm = marker mat\n$ = item coin\n";

static struct hero *play_story(const char *map, const char *story)
{
    return play_world(WORLD_OF("world.ini", ini, "a.map", map, "w.story", story), 1);
}

static bool level_has(const struct hero *hero, const char *id)
{
    return scenery_any(hero->game->stage, catalogue_find(&hero->game->world->catalogue, id), NULL);
}

TEST(at_holds_on_a_marker_a_terrain_or_an_item_and_nowhere_else)
{
    struct hero *hero = play_story("@.m~$.\n", "common\non turn if at mat or at water or at coin\n"
                                               "add found 1\nsay Found {=found}.\n"
                                               "on turn\nsay Still {=found}.\n");
    play(hero, "ll");
    REQUIRE_SAID(hero, "Found 1.");
    play(hero, "lll");
    REQUIRE_SAID(hero, "Still 3.");
}

TEST(flame_tells_the_three_settings_apart)
{
    struct hero *hero = play_story("@\n", "common\non turn if flame shuttered\nsay Is shuttered.\n"
                                          "on turn if flame low\nsay Is low.\n"
                                          "on turn if flame bright\nsay Is bright.\n");
    static const char *const said[FLAME_COUNT] = {"Is shuttered.", "Is low.", "Is bright."};

    for (enum flame flame = 0; flame < FLAME_COUNT; flame++) {
        rules_apply(hero, (struct command){.kind = COMMAND_LANTERN, .flame = flame});
        play(hero, ".");
        REQUIRE_SAID(hero, said[flame]);
    }
}

TEST(a_text_shows_the_turns_that_a_timer_has_left)
{
    struct hero *hero =
        play_story("@m\n", "common\non arrive\nstart tide 5\nsay Began at {=tide}.\n"
                           "on enter mat\nsay {=tide} left.\nblock\n");
    REQUIRE_SAID(hero, "Began at 5.");
    play(hero, "..l");
    REQUIRE_SAID(hero, "3 left.");
    play(hero, "......l");
    REQUIRE_SAID(hero, "0 left.");
}

TEST(a_property_that_is_set_goes_before_a_timer_of_its_name)
{
    struct hero *hero = play_story("@\n", "common\non arrive\nstart tide 5\nset tide high\n"
                                          "say It is {=tide}.\n");
    REQUIRE_SAID(hero, "It is high.");
}

TEST(remove_all_takes_every_monster_item_or_terrain_of_a_kind_and_allies_too)
{
    static const char *const ids[] = {"dog", "coin", "water"};
    struct hero *hero = play_story("@d$~.d$~\n", "common\non arrive\nally dog\non turn\n"
                                                 "remove all dog\nremove all coin\n"
                                                 "remove all water\n");
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        ck_assert(level_has(hero, ids[i]));
    play(hero, ".");
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        ck_assert(!level_has(hero, ids[i]));
}

TEST(a_friend_is_shown_only_the_panels_after_everyone_in_the_same_rule)
{
    struct hero *ann =
        play_story("@m.\n...\n", "common\non enter mat\ntell Before.\neveryone\n"
                                 "tell Shared.\ncontinue\non enter mat\ntell After.\n");
    rules_seat(ann->game, 0, "Ann");
    struct hero *bob = rules_seat(ann->game, 1, "Bob");
    rules_apply(bob, (struct command){.kind = COMMAND_RETURN});
    bob->actor.position = (struct point){2, 1};

    play(ann, "l");
    ck_assert_int_eq(ann->panel_count, 3);
    ck_assert_int_eq(bob->panel_count, 1);
    ck_assert_str_eq(bob->panels[0].text, "Shared.");
}
