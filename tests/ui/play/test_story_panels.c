/* Menus, speakers, the goal and the offer of a retry, as a player meets them. */
#include "game/plot.h"
#include "ui/rig.h"

static struct rig *rig_in_story(const char *story)
{
    static const char ini[] =
        "[world]\nformat = 2\nname = W\nstart = a\n[level a]\nname = A\nmap = a.map\nlit = yes\n"
        "story = a.story\n[item coin]\ntype = plain\n[monster pedlar]\nglyph = p\npeaceful = yes\n"
        "[legend]\np = monster pedlar\n";
    return rig_in_world(WORLD_OF("world.ini", ini, "a.map", "p@p\n~.~\n", "a.story", story));
}

static const char shop[] = "common\n"
                           "  on enter pedlar\n"
                           "    speaker Old Meg\n"
                           "    choose wares She lifts the lid.\n"
                           "    option coin A coin, please.\n"
                           "    option key The key.\n"
                           "      if has 2 coin\n"
                           "  on answer wares coin\n"
                           "    give coin\n"
                           "    goal Get two coins. You have {=coin}; {get} takes things.\n"
                           "  on answer wares key\n"
                           "    say Sold.\n";

TEST(a_menu_shows_its_speaker_and_options_and_takes_a_letter)
{
    struct rig *rig = rig_in_story(shop);

    rig_type(rig, "l");
    REQUIRE_SHOWN(rig, "Old Meg");
    REQUIRE_SHOWN(rig, "a  A coin, please.");
    REQUIRE_SHOWN(rig, "b  The key. (not now)");
    rig_type(rig, "b");
    REQUIRE_SHOWN(rig, "You cannot choose that now.");
    rig_type(rig, "alalb");
    REQUIRE_SHOWN(rig, "Sold.");
    rig_free(rig);
}

TEST(esc_closes_a_menu_and_neither_enter_nor_the_key_that_opened_it_chooses)
{
    struct rig *rig = rig_in_story(shop);

    rig_type(rig, "l");
    rig_press(rig, KEY_ENTER);
    REQUIRE_SHOWN(rig, "She lifts the lid.");
    rig_press(rig, KEY_ESCAPE);
    REQUIRE_HIDDEN(rig, "She lifts the lid.");
    rig_type(rig, "aaa");
    ck_assert_int_eq(rig->hero->actor.item_count, 0);
    rig_press(rig, KEY_ENTER);
    ck_assert_int_eq(rig->hero->actor.item_count, 1);
    rig_type(rig, "l");
    rig_press(rig, KEY_DOWN);
    rig_press(rig, KEY_ENTER);
    ck_assert_int_eq(rig->hero->actor.item_count, 2);
    rig_free(rig);
}

TEST(the_goal_can_be_looked_up_with_fresh_numbers)
{
    struct rig *rig = rig_in_story(shop);

    rig_type(rig, "I");
    REQUIRE_SHOWN(rig, "no goal");
    rig_type(rig, "lalaI");
    REQUIRE_SHOWN(rig, "Get two coins. You have 2; g takes things.");
    rig_free(rig);
}

static const char drowning[] = "common\nonce arrive\ncheckpoint\non enter water\ndie You drown.\n";

TEST(no_single_key_turns_down_a_retry)
{
    struct rig *rig = rig_in_story(drowning);

    rig_type(rig, "b");
    REQUIRE_SHOWN(rig, "Try again from the last checkpoint?");
    rig_press(rig, KEY_ESCAPE);
    rig_press(rig, KEY_ENTER);
    rig_type(rig, "ny");
    REQUIRE_SHOWN(rig, "You are back at the checkpoint.");
    rig_type(rig, "bn");
    ck_assert(rig->hero->game->outcome == OUTCOME_PLAYING);
    rig_press(rig, KEY_ENTER);
    REQUIRE_SHOWN(rig, "You drown.");
    REQUIRE_HIDDEN(rig, "Try again");
    rig_free(rig);
}
