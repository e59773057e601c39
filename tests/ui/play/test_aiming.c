/* The cursor: aiming a throw, and the places that Tab offers for travel. */
#include "ui/rig.h"

static const char things[] =
    "lit = yes\nsight = 20\n[hero]\nattack = 0\ndamage = 2\nitems = javelin javelin cap\n"
    "[item javelin]\ntype = missile\ndamage = 7\n"
    "[item cap]\ntype = missile\ncauses = harm 16\nradius = 1\n"
    "[legend]\np = monster pig\ns = monster sow\nF = terrain flood\nM = terrain mirror\n"
    "[terrain flood]\nlike = water\nglyph = F\nnotable = yes\n"
    "[terrain mirror]\nlike = obstacle\nglyph = M\nnotable = yes\n"
    "[monster pig]\nglyph = p\nhealth = 90\nhunt = 0\nwander = 0\n"
    "[monster sow]\nglyph = s\nhealth = 90\nhunt = 0\nwander = 0\n";

TEST(the_aim_starts_on_an_enemy_that_can_be_hit_and_gives_the_odds_of_the_throw)
{
    struct rig *rig = rig_in_game("p#.@....s\n", things, NULL);

    rig_type(rig, "fa");
    REQUIRE_SHOWN(rig, "Sow: ");
    REQUIRE_SHOWN(rig, "@****s");
    REQUIRE_SHOWN(rig, "Your throw hits 75% for 9");
    rig_free(rig);
}

TEST(a_blocked_line_is_named_and_asked_about)
{
    struct rig *rig = rig_in_game("p#.@....s\n", things, NULL);

    rig_type(rig, "fa\t");
    REQUIRE_SHOWN(rig, "The wall is in the way.");
    rig_press(rig, KEY_ENTER);
    REQUIRE_SHOWN(rig, "Go on?");
    ck_assert_int_eq(rig->commands, 0);
    rig_free(rig);
}

TEST(a_target_out_of_range_is_called_so)
{
    struct rig *rig = rig_in_game("@..........s\n", things, NULL);

    rig_type(rig, "fa");
    REQUIRE_SHOWN(rig, "That is out of range.");
    rig_free(rig);
}

TEST(the_aim_cycles_both_ways_and_remembers_the_last_target)
{
    struct rig *rig = rig_in_game("p..@....s\n", things, NULL);

    rig_type(rig, "fa");
    REQUIRE_SHOWN(rig, "Pig: ");
    rig_type(rig, "-");
    REQUIRE_SHOWN(rig, "Sow: ");
    rig_type(rig, "++f");
    ck_assert_int_eq(rig->commands, 1);
    rig_type(rig, "fa");
    REQUIRE_SHOWN(rig, "Sow: ");
    rig_free(rig);
}

TEST(a_blast_is_drawn_and_first_aimed_where_it_is_safe)
{
    struct rig *rig = rig_in_game("........\np@...s..\n........\n", things, NULL);

    rig_type(rig, "fb");
    REQUIRE_SHOWN(rig, "p@***sx.");
    REQUIRE_SHOWN(rig, "....xxx.");
    REQUIRE_SHOWN(rig, "100% for 16");
    rig_free(rig);
}

TEST(a_throw_finds_a_line_past_a_corner)
{
    struct rig *rig = rig_in_game("@..\n.#s\n", things, NULL);

    rig_type(rig, "fa");
    REQUIRE_SHOWN(rig, "Your throw hits");
    rig_press(rig, KEY_ENTER);
    REQUIRE_SHOWN(rig, " the sow");
    rig_free(rig);
}

TEST(travel_offers_one_stop_a_patch_and_what_is_in_reach_first)
{
    struct rig *rig = rig_in_game("M#@.FFF..>\n##..FFF...\n", things, NULL);
    static const char *const stops[] = {"flood", "staircase", "mirror", "flood"};

    rig_type(rig, "_");
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        rig_type(rig, "\t");
        REQUIRE_TEXT(rig_row(rig, 0), stops[i]);
    }
    rig_free(rig);
}
