#include "pilot/trip.h"

#include "base/buffer.h"

static const char lit[] = "lit = yes\n"
                          "[legend]\n"
                          "T = teleporter far\nf = marker far\n^ = fire\nH = monster hermit\n"
                          "[monster hermit]\nglyph = H\npeaceful = yes\n";

TEST(travel_takes_the_shortest_way_and_opens_doors)
{
    struct trip trip = trip_begin("#######\n"
                                  "#@#...#\n"
                                  "#.+.#.#\n"
                                  "#######\n",
                                  lit, NULL);
    ck_assert_int_eq(trip_travel(&trip, 5, 2), 5);
    REQUIRE_AT(trip, 5, 2);
    REQUIRE_TEXT(trip.reason.text, "You arrive");
    trip_end(&trip);
}

TEST_LOOP(travel_goes_round_what_it_should_not_step_on, 3)
{
    char *map = xasprintf("#########\n"
                          "#@.%c..#f#\n"
                          "#.###.###\n"
                          "#.....#\n"
                          "#######\n",
                          "T^H"[iteration]);
    struct trip trip = trip_begin(map, lit, NULL);

    /* The hermit coming back into view is worth a stop. */
    int steps = trip_travel(&trip, 5, 1);
    steps += trip_travel(&trip, 5, 1);
    REQUIRE_AT(trip, 5, 1);
    ck_assert_int_eq(steps, 6);
    free(map);
    trip_end(&trip);
}

TEST_LOOP(travel_goes_on_ahead_of_a_stalker_only_if_it_cannot_be_hurt, 2)
{
    char *ini = xasprintf("%s[monster doom]\nglyph = D\nhunt = 90\nstalk = 80\nshield = %d\n"
                          "[legend test]\nD = monster doom\n",
                          lit, iteration ? 999 : 0);
    struct trip trip = trip_begin("#D...@......#f#\n", ini, NULL);

    trip_travel(&trip, 10, 0);
    trip_travel(&trip, 10, 0);
    REQUIRE_AT(trip, iteration ? 10 : 5, 0);
    free(ini);
    trip_end(&trip);
}

TEST(travel_stops_before_a_hazard_on_the_only_way)
{
    struct trip trip = trip_begin("#@..^..#f#\n", lit, NULL);
    trip_travel(&trip, 6, 0);
    REQUIRE_AT(trip, 3, 0);
    REQUIRE_TEXT(trip.reason.text, "The fire is in the way");
    trip_end(&trip);
}

TEST(travel_enters_a_teleporter_only_as_its_goal)
{
    struct trip trip = trip_begin("#@..T.#f#\n", lit, NULL);
    ck_assert_int_eq(trip_travel(&trip, 5, 0), 0);
    REQUIRE_TEXT(trip.reason.text, "no way there on this side of the teleporter");
    trip_travel(&trip, 4, 0);
    REQUIRE_AT(trip, 7, 0);
    trip_end(&trip);
}

TEST(travel_to_someone_ends_beside_them)
{
    struct trip trip = trip_begin("#@...H#f#\n", lit, NULL);
    trip_travel(&trip, 5, 0);
    REQUIRE_AT(trip, 4, 0);
    REQUIRE_TEXT(trip.reason.text, "beside the hermit");
    trip_end(&trip);
}

TEST(only_what_was_seen_can_be_travelled_to)
{
    struct trip trip = trip_begin("#@........>#\n", "sight = 2\n", NULL);
    ck_assert_int_eq(trip_travel(&trip, 9, 0), 0);
    REQUIRE_TEXT(trip.reason.text, "not seen");
    ck_assert_int_eq(trip_travel(&trip, -70000, 70000), 0);
    ck_assert_int_eq(trip_task(&trip, PILOT_STAIRS_DOWN), 0);
    REQUIRE_TEXT(trip.reason.text, "no way down");
    trip_end(&trip);
}

TEST(the_walk_to_the_stairs_picks_the_nearest_of_the_right_kind)
{
    struct trip trip = trip_begin("#>....@<.>#f#\n", lit, NULL);
    trip_task(&trip, PILOT_STAIRS_DOWN);
    REQUIRE_AT(trip, 9, 0);
    trip_task(&trip, PILOT_STAIRS_UP);
    REQUIRE_AT(trip, 7, 0);
    trip_end(&trip);
}

TEST(the_largest_level_can_be_crossed_and_a_hopeless_search_is_given_up)
{
    enum { SIDE = 1000 };
    struct buffer map = {0};

    for (int y = 0; y < SIDE; y++) {
        memset(buffer_reserve(&map, SIDE), '.', SIDE);
        buffer_commit(&map, SIDE);
        buffer_add_byte(&map, '\n');
    }
    map.data[0] = '@';
    struct trip trip = trip_begin(map.data, "lit = yes\n", NULL);
    ck_assert_int_eq(trip_travel(&trip, SIDE - 1, 700), SIDE - 1);
    ck_assert_int_eq(trip_task(&trip, PILOT_STAIRS_DOWN), 0);
    REQUIRE_TEXT(trip.reason.text, "short enough");
    buffer_free(&map);
    trip_end(&trip);
}

TEST(travel_changes_places_with_an_ally_in_a_corridor)
{
    struct trip trip =
        trip_begin("#######\n#@d...#\n#######\n",
                   "[legend]\nd = monster dog\n[monster dog]\nglyph = d\npeaceful = yes\n", NULL);
    trip.hero->game->stage->monsters[0]->mind.ally = true;
    trip_travel(&trip, 4, 1);
    REQUIRE_AT(trip, 4, 1);
    trip_end(&trip);
}
