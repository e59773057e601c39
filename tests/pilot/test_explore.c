#include "pilot/trip.h"

#include "base/buffer.h"
#include "rules/rules.h"

static const char items[] = "sight = 3\n"
                            "[legend]\n"
                            "k = item iron-key\n1 = locked-door iron-key\n"
                            "s = item sword\nc = item club\nb = item bell\n"
                            "T = teleporter far\nf = marker far\nm = marker ward\n"
                            "[item iron-key]\ntype = key\n"
                            "[item bell]\ntype = plain\n"
                            "[item sword]\ntype = weapon\ndamage = 5\n"
                            "[item club]\ntype = weapon\ndamage = 2\n";

TEST(exploring_fetches_a_key_and_opens_its_door)
{
    struct trip trip = trip_begin("###############\n"
                                  "#k....+@.1...>#\n"
                                  "###############\n",
                                  items, NULL);
    trip_explore_all(&trip);
    ck_assert_str_eq(trip.reason.text, "Nothing is left to explore.");
    ck_assert_ptr_nonnull(knowledge_terrain(trip.hero, (struct point){13, 1}));
    trip_end(&trip);
}

TEST(exploring_leaves_a_unique_treasure_and_names_it)
{
    struct trip trip = trip_begin("#@...*..#\n",
                                  "[legend]\n* = item crown\n"
                                  "[item crown]\ntype = plain\nworth = 500\nunique = yes\n",
                                  NULL);
    trip_explore_all(&trip);
    REQUIRE_TEXT(trip.reason.text, "You have not taken the crown");
    trip_end(&trip);
}

TEST(exploring_stops_for_stairs)
{
    struct trip trip = trip_begin("#@.......>.....#\n", items, NULL);
    trip_task(&trip, PILOT_EXPLORE);
    REQUIRE_AT(trip, 6, 0);
    REQUIRE_TEXT(trip.reason.text, "You find the staircase");
    trip_end(&trip);
}

TEST(exploring_keeps_off_teleporters_and_names_what_bars_the_way)
{
    struct trip trip = trip_begin("#@..T.......#f#\n", items, NULL);
    trip_explore_all(&trip);
    ck_assert_int_lt(trip.hero->actor.position.x, 4);
    REQUIRE_TEXT(trip.reason.text, "this side of the teleporter");
    trip_end(&trip);
}

TEST(exploring_leaves_worse_gear_and_story_items)
{
    struct trip trip = trip_begin("#@.s......c..b..#\n", items, NULL);
    trip_explore_all(&trip);
    ck_assert(trip_has(&trip, "sword"));
    ck_assert(!trip_has(&trip, "club") && !trip_has(&trip, "bell"));
    REQUIRE_TEXT(trip.reason.text, "You have not taken the bell");
    trip_end(&trip);
}

TEST(exploring_names_the_teleporter_rather_than_an_item_beyond_it)
{
    struct trip trip = trip_begin("#@Tb#f#\n", items, NULL);
    trip_explore_all(&trip);
    ck_assert_ptr_nonnull(knowledge_cell(trip.hero, (struct point){3, 0}).item);
    REQUIRE_TEXT(trip.reason.text, "this side of the teleporter");
    trip_end(&trip);
}

TEST(exploring_leaves_what_the_hero_put_down)
{
    struct trip trip = trip_begin("#@s.......#\n", items, NULL);
    trip_task(&trip, PILOT_EXPLORE);
    ck_assert(trip_has(&trip, "sword"));
    rules_apply(trip.hero, (struct command){.kind = COMMAND_DROP, .letter = 'a'});
    trip_explore_all(&trip);
    ck_assert(!trip_has(&trip, "sword"));
    trip_end(&trip);
}

TEST(exploring_goes_on_after_a_story_refuses_an_item)
{
    struct trip trip = trip_begin("#@.s...........#\n", items,
                                  "state only\non take sword\nsay It is stuck.\nblock\n");
    trip_explore_all(&trip);
    ck_assert(!trip_has(&trip, "sword"));
    ck_assert_ptr_nonnull(knowledge_terrain(trip.hero, (struct point){14, 0}));
    trip_end(&trip);
}

TEST(exploring_tries_another_way_after_a_story_refuses_a_step)
{
    struct trip trip =
        trip_begin("#.............@m........#\n", items, "state only\non enter ward\nblock\n");
    for (int i = 0; i < 3; i++)
        trip_task(&trip, PILOT_EXPLORE);
    REQUIRE_TEXT(trip.reason.text, "Something prevents you");
    ck_assert_ptr_nonnull(knowledge_terrain(trip.hero, (struct point){1, 0}));
    trip_end(&trip);
}

TEST(exploring_stops_for_a_panel_and_waits_until_it_is_read)
{
    struct trip trip =
        trip_begin("#@.m..........#\n", items, "state only\non enter ward\ntell Hark.\n");
    trip_task(&trip, PILOT_EXPLORE);
    REQUIRE_AT(trip, 3, 0);
    ck_assert_int_eq(trip_task(&trip, PILOT_EXPLORE), 0);
    trip_end(&trip);
}

/* Whatever the rubble, no cell beside a reachable one stays unseen. */
TEST_LOOP(exploring_sees_all_that_can_be_reached, 20)
{
    enum { SIDE = 30, WALL_PERCENT = 45 };
    struct random random = random_stream(&(struct seed){{0}}, "rubble", (uint64_t)iteration);
    struct buffer map = {0};
    bool reached[SIDE][SIDE] = {[SIDE / 2][SIDE / 2] = true};

    for (int i = 0; i < SIDE * SIDE; i++) {
        const char *code = random_chance(&random, WALL_PERCENT) ? "#" : ".";
        buffer_printf(&map, "%s%s", reached[i / SIDE][i % SIDE] ? "@" : code,
                      i % SIDE == SIDE - 1 ? "\n" : "");
    }
    struct trip trip = trip_begin(map.data, "sight = 2\n", NULL);
    trip_explore_all(&trip);

    struct point pending[SIDE * SIDE] = {{SIDE / 2, SIDE / 2}};
    for (int count = 1; count > 0;) {
        struct point from = pending[--count];
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            struct point to = point_step(from, direction);
            if (!point_inside(to, (struct size){SIDE, SIDE}) || reached[to.y][to.x])
                continue;
            const struct thing *terrain = knowledge_terrain(trip.hero, to);
            REQUIRE(terrain, "%d,%d was not seen: \"%s\"", to.x, to.y, trip.reason.text);
            reached[to.y][to.x] = true;
            if (terrain->terrain.walkable)
                pending[count++] = to;
        }
    }
    buffer_free(&map);
    trip_end(&trip);
}

TEST(exploring_stops_for_a_lever_but_not_for_what_looks_like_scenery)
{
    struct trip trip = trip_begin("#@......:.......L...#\n",
                                  "sight = 3\n[legend]\n\":\" = moss\nL = lever\n"
                                  "[terrain moss]\nlike = floor\nglyph = :\n"
                                  "[terrain lever]\nlike = floor\nglyph = L\nnotable = yes\n",
                                  "state only\non enter lever\nsay Click.\n"
                                  "on enter moss\nset trodden\n");
    trip_task(&trip, PILOT_EXPLORE);
    REQUIRE_AT(trip, 13, 0);
    REQUIRE_TEXT(trip.reason.text, "You find the lever");
    trip_end(&trip);
}

TEST(exploring_goes_back_to_a_gate_that_a_story_has_raised)
{
    struct trip trip = trip_begin(
        "#k..........@=......>#\n", items,
        "state only\non take iron-key\nreplace all gate with floor\nsay Chains rattle.\n");
    trip_explore_all(&trip);
    ck_assert_ptr_nonnull(knowledge_terrain(trip.hero, (struct point){20, 0}));
    trip_end(&trip);
}

TEST(exploring_does_not_know_of_a_wall_that_opened_out_of_sight)
{
    struct trip trip = trip_begin("#k..........@#......>#\n", items,
                                  "state only\non take iron-key\nreplace all wall with floor\n"
                                  "say Stone grinds.\n");
    trip_explore_all(&trip);
    ck_assert(trip_has(&trip, "iron-key"));
    ck_assert_ptr_null(knowledge_terrain(trip.hero, (struct point){20, 0}));
    trip_end(&trip);
}

TEST(exploring_between_two_shut_gates_comes_to_an_end)
{
    struct trip trip = trip_begin("#.=......@.........=.#\n", items, NULL);
    trip_explore_all(&trip);
    REQUIRE_TEXT(trip.reason.text, "this side of the gate");
    trip_end(&trip);
}

TEST(exploring_says_what_a_hazard_is_when_no_way_leads_round_it)
{
    struct trip trip = trip_begin("###########\n#@.W......#\n###########\n",
                                  "sight = 3\n[legend]\nW = deep\n"
                                  "[terrain deep]\nlike = water\nlingers = yes\ncauses = harm 2\n"
                                  "description = It is very cold.\n",
                                  NULL);
    trip_explore_all(&trip);
    REQUIRE_AT(trip, 2, 1);
    REQUIRE_TEXT(trip.reason.text, "no way round. It is very cold.");
    trip_end(&trip);
}
