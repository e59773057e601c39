#include "pilot/trip.h"

TEST(a_run_follows_bends_to_the_end_of_a_corridor)
{
    struct trip trip = trip_begin("########\n"
                                  "#@..####\n"
                                  "###.##.#\n"
                                  "###...##\n"
                                  "########\n",
                                  NULL, NULL);
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 6, 2);
    REQUIRE_TEXT(trip.reason.text, "The way ends");
    trip_end(&trip);
}

TEST(a_run_stops_at_a_fork_and_where_the_way_opens_out)
{
    struct trip trip = trip_begin("###########\n"
                                  "###.####..#\n"
                                  "#@........#\n"
                                  "###########\n",
                                  NULL, NULL);
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 3, 2);
    REQUIRE_TEXT(trip.reason.text, "forks");
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 8, 2);
    REQUIRE_TEXT(trip.reason.text, "opens out");
    trip_end(&trip);
}

TEST(a_run_across_a_room_stops_beside_a_door_and_at_the_wall)
{
    struct trip trip = trip_begin("####+####\n"
                                  "#@......#\n"
                                  "#.......#\n"
                                  "#########\n",
                                  NULL, NULL);
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 4, 1);
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 7, 1);
    ck_assert_int_eq(trip_run(&trip, DIRECTION_EAST), 0);
    REQUIRE_TEXT(trip.reason.text, "The wall is in the way");
    trip_end(&trip);
}

TEST(a_run_stops_before_a_door_and_the_next_opens_it)
{
    struct trip trip = trip_begin("#@..+..#\n", NULL, NULL);
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 3, 0);
    ck_assert_int_eq(trip_run(&trip, DIRECTION_EAST), 1);
    ck_assert(knowledge_terrain(trip.hero, (struct point){4, 0})->terrain.walkable);
    trip_end(&trip);
}

TEST(a_run_stops_when_an_item_comes_into_sight_and_again_on_it)
{
    struct trip trip = trip_begin(
        "#@.......k..#\n", "sight = 3\n[legend]\nk = item bell\n[item bell]\ntype = plain\n", NULL);
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 6, 0);
    REQUIRE_TEXT(trip.reason.text, "You see a bell");
    trip_run(&trip, DIRECTION_EAST);
    REQUIRE_AT(trip, 9, 0);
    trip_end(&trip);
}

TEST(a_run_round_a_ring_comes_to_an_end)
{
    struct trip trip = trip_begin("#####\n#@..#\n#.#.#\n#...#\n#####\n", NULL, NULL);
    ck_assert_int_gt(trip_run(&trip, DIRECTION_EAST), 8);
    REQUIRE_TEXT(trip.reason.text, "bearings");
    trip_end(&trip);
}
