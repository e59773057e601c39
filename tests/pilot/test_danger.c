#include "pilot/trip.h"
#include "rules/rules.h"

static const char foes[] = "sight = 4\n"
                           "[legend]\n"
                           "r = monster rat\nz = monster sleeper\n"
                           "[monster rat]\nglyph = r\nhealth = 3\nhunt = 100\n"
                           "[monster sleeper]\nglyph = z\nsleeps = 100\nsight = 0\n";

static void wound(struct trip *trip, int health)
{
    trip->hero->actor.stats[STAT_HEALTH].current = (int16_t)health;
}

TEST_LOOP(nothing_but_fighting_starts_with_an_enemy_about, 5)
{
    static const enum pilot_task tasks[] = {PILOT_RUN, PILOT_EXPLORE, PILOT_TRAVEL,
                                            PILOT_STAIRS_DOWN, PILOT_REST};
    struct trip trip = trip_begin("#....>.@..r#\n", foes, NULL);
    struct pilot_order order = {
        .task = tasks[iteration], .direction = DIRECTION_WEST, .goal = {5, 0}};

    ck_assert_int_eq(trip_order(&trip, order), 0);
    REQUIRE_TEXT(trip.reason.text, "with a rat about");
    trip_end(&trip);
}

TEST(an_enemy_behind_a_gate_is_no_hindrance)
{
    struct trip trip = trip_begin("#.......@=r#\n", foes, NULL);
    trip_run(&trip, DIRECTION_WEST);
    REQUIRE_AT(trip, 1, 0);
    trip_end(&trip);
}

TEST_LOOP(a_peaceful_creature_stops_a_run_once_and_travel_never, 2)
{
    struct trip trip = trip_begin("#@..............#\n"
                                  "#...............#\n"
                                  "#........c......#\n",
                                  "sight = 4\n[legend]\nc = monster cook\n"
                                  "[monster cook]\nglyph = c\npeaceful = yes\n",
                                  NULL);
    if (iteration == 0) {
        trip_run(&trip, DIRECTION_EAST);
        REQUIRE_TEXT(trip.reason.text, "A cook comes into view");
        trip_run(&trip, DIRECTION_EAST);
    } else {
        for (int step = 0; step < 28; step++) /* by hand, there and back, to learn the way */
            rules_apply(trip.hero,
                        (struct command){.kind = COMMAND_MOVE,
                                         .direction = step < 14 ? DIRECTION_EAST : DIRECTION_WEST});
        trip_travel(&trip, 15, 0);
    }
    REQUIRE_AT(trip, 15, 0);
    trip_run(&trip, DIRECTION_WEST);
    REQUIRE_AT(trip, 1, 0);
    trip_end(&trip);
}

TEST(a_sleeper_is_worth_one_stop)
{
    struct trip trip = trip_begin("#@..............#\n"
                                  "#...............#\n"
                                  "#........z......#\n",
                                  foes, NULL);
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_TEXT(trip.reason.text, "A sleeper comes into view");
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 15, 0);
    trip_end(&trip);
}

TEST(fighting_is_one_command_at_a_time_until_no_enemy_is_left)
{
    struct trip trip = trip_begin("#@...z#\n", foes, NULL);
    int count;

    while ((count = trip_task(&trip, PILOT_FIGHT)) > 0)
        ck_assert_int_eq(count, 1);
    ck_assert_int_eq(trip.hero->kills, 1);
    REQUIRE_TEXT(trip.reason.text, "No enemy");
    trip_end(&trip);
}

TEST(fighting_says_that_there_is_no_way_to_an_enemy_behind_a_wall)
{
    struct trip trip =
        trip_begin("#######\n#@.#.z#\n#######\n",
                   "lit = yes\n[legend]\nz = monster rat\n[monster rat]\nglyph = z\n", NULL);
    trip_task(&trip, PILOT_FIGHT);
    REQUIRE_TEXT(trip.reason.text, "You know of no way to the rat.");
    trip_end(&trip);
}

TEST(fighting_makes_for_a_glow_across_the_dark)
{
    struct trip trip = trip_begin("#@.........z#\n",
                                  "sight = 12\n[hero]\noil = 500\n[legend]\nz = monster wisp\n"
                                  "[monster wisp]\nglyph = z\nglow = 1\nsleeps = 100\n",
                                  NULL);
    ck_assert_ptr_null(knowledge_terrain(trip.hero, (struct point){8, 0}));
    trip_task(&trip, PILOT_FIGHT);
    REQUIRE_AT(trip, 2, 0);
    trip_end(&trip);
}

TEST(a_badly_hurt_hero_neither_fights_blindly_nor_explores)
{
    struct trip trip = trip_begin("#........@.z#\n", foes, NULL);
    wound(&trip, 3);
    ck_assert_int_eq(trip_task(&trip, PILOT_FIGHT), 0);
    REQUIRE_TEXT(trip.reason.text, "too badly hurt");
    ck_assert_int_eq(trip_task(&trip, PILOT_EXPLORE), 0);
    REQUIRE_TEXT(trip.reason.text, "too badly hurt");
    trip_end(&trip);
}

TEST(resting_lasts_until_health_is_full)
{
    struct trip trip = trip_begin("#@.#\n", "lit = yes\n", NULL);
    ck_assert_int_eq(trip_task(&trip, PILOT_REST), 0);
    REQUIRE_TEXT(trip.reason.text, "no rest");
    wound(&trip, 15);
    trip_task(&trip, PILOT_REST);
    ck_assert_int_eq(trip.hero->actor.stats[STAT_HEALTH].current, 20);
    REQUIRE_TEXT(trip.reason.text, "rested");
    trip_end(&trip);
}

TEST(resting_in_the_dark_is_refused)
{
    struct trip trip = trip_begin("#@.#\n", "[hero]\noil = 500\n", NULL);
    rules_apply(trip.hero, (struct command){.kind = COMMAND_LANTERN, .flame = FLAME_SHUTTERED});
    wound(&trip, 15);
    ck_assert_int_eq(trip_task(&trip, PILOT_REST), 0);
    REQUIRE_TEXT(trip.reason.text, "only in light");
    trip_end(&trip);
}

TEST_LOOP(a_hunter_out_of_reach_stops_a_rest_unless_it_only_swims, 2)
{
    struct trip trip = trip_begin(
        iteration ? "#####\n#@.e#\n#####\n" : "#####\n#@_r#\n#####\n",
        "[hero]\nmend_distance = 8\n[terrain gap]\nlike = obstacle\n"
        "[monster rat]\nglyph = r\nhunt = 50\n[monster eel]\nglyph = e\nhunt = 50\naquatic = yes\n"
        "[legend]\n_ = gap\nr = monster rat\ne = water, monster eel\n",
        NULL);
    trip.hero->game->stage->monsters[0]->mind.awareness = AWARENESS_HUNTING;
    wound(&trip, 15);
    trip_task(&trip, PILOT_REST);
    REQUIRE_TEXT(trip.reason.text, iteration ? "rested" : "while the rat hunts you");
    trip_end(&trip);
}

TEST(a_confused_hero_may_rest_but_not_run)
{
    struct trip trip = trip_begin("#@....#\n", NULL, NULL);
    trip.hero->actor.effects[EFFECT_CONFUSION] = 5;
    ck_assert_int_eq(trip_run(&trip, DIRECTION_EAST), 0);
    REQUIRE_TEXT(trip.reason.text, "confused");
    ck_assert_int_eq(trip_task(&trip, PILOT_REST), 5);
    trip_end(&trip);
}

TEST(exploring_walks_up_to_a_sleeper_in_the_only_way)
{
    struct trip trip = trip_begin("#@.....z........#\n", foes, NULL);
    trip_task(&trip, PILOT_EXPLORE);
    trip_task(&trip, PILOT_EXPLORE);
    REQUIRE_AT(trip, 6, 0);
    trip_end(&trip);
}

TEST(fighting_makes_for_an_enemy_that_a_lit_level_shows_round_a_corner)
{
    struct trip trip = trip_begin(
        "#######\n#@.#.z#\n#.....#\n#######\n",
        "lit = yes\nsight = 2\n[legend]\nz = monster rat\n[monster rat]\nglyph = z\n", NULL);
    ck_assert(!knowledge_in_line_of_sight(trip.hero, (struct point){5, 1}));
    ck_assert_int_eq(trip_task(&trip, PILOT_FIGHT), 1);
    ck_assert_int_eq(trip.hero->actor.position.x, 2);
    trip_end(&trip);
}

static const char folk[] = "sight = 3\n[legend]\nw = monster wren\n"
                           "[monster wren]\nname = Wren\nglyph = w\npeaceful = yes\n";

TEST(exploring_and_travel_name_whoever_stands_in_the_only_way)
{
    struct trip trip = trip_begin("#@w.........#\n", folk, NULL);
    trip_explore_all(&trip);
    REQUIRE_TEXT(trip.reason.text, "Wren is in the way");
    ck_assert_int_eq(trip_travel(&trip, 3, 0), 0);
    REQUIRE_TEXT(trip.reason.text, "Wren is in the way");
    trip_end(&trip);
}

TEST(exploring_does_not_blame_one_who_hides_nothing)
{
    struct trip trip = trip_begin("#####\n#@w.#\n#####\n", folk, NULL);
    trip_explore_all(&trip);
    ck_assert_str_eq(trip.reason.text, "Nothing is left to explore.");
    trip_end(&trip);
}

TEST(resting_stops_before_poison_kills)
{
    struct trip trip = trip_begin("#@.#\n", "lit = yes\n", NULL);
    wound(&trip, 1);
    trip.hero->actor.effects[EFFECT_POISON] = 5;
    ck_assert_int_eq(trip_task(&trip, PILOT_REST), 0);
    REQUIRE_TEXT(trip.reason.text, "poison could kill you");
    trip_end(&trip);
}

/* Else monsters that keep coming would keep the explorer from ever saying that it is done. */
TEST(only_a_story_sends_the_explorer_back_to_a_gate)
{
    struct trip trip = trip_begin("#.=@............#\n", "sight = 3\n", NULL);
    hero_say(trip.hero, TONE_PLAIN, "You set out.");
    trip_explore_all(&trip);
    hero_say(trip.hero, TONE_BAD, "Something takes shape in the dark.");
    ck_assert_int_eq(trip_task(&trip, PILOT_EXPLORE), 0);
    hero_say(trip.hero, TONE_STORY, "A chain rattles.");
    ck_assert_int_gt(trip_task(&trip, PILOT_EXPLORE), 0);
    trip_end(&trip);
}
