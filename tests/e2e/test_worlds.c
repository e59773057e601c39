/* Playing the sample worlds and the shipped ones through real clients. */
#include "e2e/steps.h"

#include <stdio.h>

enum { MOST_STEPS = 60 };

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

/*
 * Walks straight to the cell at `offset` from the hero, through whatever gets in the way. The level
 * must not scroll meanwhile.
 */
static void walk_by(struct client *client, struct point offset)
{
    static const char *const keys[3][3] = {{"y", "k", "u"}, {"h", ".", "l"}, {"b", "j", "n"}};
    struct point goal = point_add(hero_cell(client), offset);
    for (int steps = 0; !point_equal(hero_cell(client), goal); steps++) {
        REQUIRE(steps < MOST_STEPS, "the way is blocked:\n%s", vt_screen(client->vt));
        struct point way = point_subtract(goal, hero_cell(client));
        client_type(client, keys[sign(way.y) + 1][sign(way.x) + 1]);
        settle(client);
    }
}

static uint32_t seen_at(struct client *client, struct point offset)
{
    return vt_cell(client->vt, point_add(hero_cell(client), offset)).character;
}

static struct client *enter_keep(struct gloamd *gloamd, struct client_options options, char style)
{
    struct client *client = client_open(gloamd, &options);
    client_await(client, LOBBY_OF_GUEST);
    play_world(client, "The Keep");
    settle(client);
    type_format(client, "V%c", style);
    client_type(client, "lllllllllllllgea");
    client_await(client, "You equip the dagger.");
    return client;
}

static void walk_route(struct client *client, const struct point *legs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        walk_by(client, legs[i]);
}

/* The routes follow maps/keep/ward.map, all of which fits on both screens. */
TEST(one_player_takes_the_keeps_key_and_the_other_still_sees_it)
{
    static const struct point to_gate[] = {{28, 0}, {22, -1}};
    static const struct point to_key[] = {{-17, 0}, {0, -8}, {11, 0}, {3, -3}, {10, 0}};
    static const struct point to_stairs[] = {{-11, 0}, {-3, 3}, {-11, 0}, {0, 8}, {33, 0},
                                             {3, -3},  {8, 0},  {4, 4},   {-8, 0}};
    static const struct point east = {1, 0};
    struct gloamd *gloamd = SHIPPED_START("game.seed=1", "limits.keys_per_second=0");
    struct client *quick =
        enter_keep(gloamd, (struct client_options){.kind = CLIENT_TELNET, .size = {150, 38}}, 'b');
    struct client *slow =
        enter_keep(gloamd, (struct client_options){.kind = CLIENT_SSH, .size = {160, 50}}, 's');
    walk_route(slow, to_gate, COUNT_OF(to_gate));
    ck_assert_uint_eq(seen_at(slow, east), '=');

    walk_route(quick, to_gate, COUNT_OF(to_gate));
    walk_route(quick, to_key, COUNT_OF(to_key));
    walk_by(quick, east);
    client_type(quick, "g");
    client_await(quick, "You draw the key");
    settle(quick);
    walk_route(quick, to_stairs, COUNT_OF(to_stairs));
    client_type(quick, ">");
    client_await(quick, "The Great Hall");

    client_type(slow, "l");
    client_await(slow, "It will not lift.");
    ck_assert_uint_eq(seen_at(slow, east), '=');
    walk_route(slow, to_key, COUNT_OF(to_key));
    ck_assert_uint_eq(seen_at(slow, east), '(');
    walk_by(slow, east);
    client_type(slow, ";");
    client_await(slow, "winch key");
    client_close(quick);
    client_close(slow);
    gloamd_stop(gloamd);
}

/* The released keep gives no goals, and its ward says this of the gates. */
TEST(a_game_under_way_in_the_released_keep_goes_on_in_it)
{
    static const struct point to_drawbridge[] = {{28, 0}, {22, -1}};
    struct gloamd *gloamd =
        GLOAMD_START(gloamd_maps_setting(test_source_path("tests/golden/1/maps")), "game.seed=1",
                     "limits.keys_per_second=0");
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play_world(client, "The Keep");
    settle(client);
    client_type(client, "lllllllllllllgea");
    client_await(client, "You equip the dagger.");
    client_close(client);
    gloamd_stop(gloamd);

    gloamd = SHIPPED_START("limits.keys_per_second=0");
    client =
        client_open(gloamd, &(struct client_options){.kind = CLIENT_TELNET, .size = {150, 38}});
    client_await(client, LOBBY_OF_GUEST);
    log_in_as(client, "alice", PASSWORD);
    await_logged_in(client, "alice");
    play_world(client, "The Keep");
    settle(client);
    walk_route(client, to_drawbridge, COUNT_OF(to_drawbridge));
    client_await(client, "The gates are worked from the winch house");
    ck_assert(!was_sent(client, "Goal:"));
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(the_gate_plays_to_its_end)
{
    struct gloamd *gloamd = GLOAMD_START("game.seed=1");
    struct client *client = visit(gloamd, CLIENT_TELNET);
    play_world(client, "The Gate");
    walk_by(client, (struct point){2, 0});
    client_type(client, "bj");
    client_await(client, "The gate will not move.");

    walk_by(client, (struct point){0, -1});
    walk_by(client, (struct point){8, 0});
    walk_by(client, (struct point){-8, 0});
    walk_by(client, (struct point){0, 3});
    client_type(client, "l");
    client_await(client, "Cellar");
    client_type(client, "n");
    settle(client);
    client_type(client, "lllj");
    client_await(client, "You find the way out.");
    client_await(client, "Victory");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(the_armoury_plays_to_its_end)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    struct client *client = visit(gloamd, CLIENT_SSH);
    play_world(client, "The Armoury");
    walk_by(client, (struct point){11, 0});
    client_type(client, "ol");
    client_await(client, "iron key");

    walk_by(client, (struct point){-11, 0});
    client_type(client, "tk");
    walk_by(client, (struct point){15, 0});
    client_type(client, "tki");
    client_await(client, "leather cap");
    client_type(client, CANCEL "nl");
    client_await(client, "Armed at last");
    client_await(client, "Victory");
    client_close(client);
    gloamd_stop(gloamd);
}

static const char *const shipped_worlds[] = {"keep", "depths", "daily", "lodger"};

TEST_LOOP(each_shipped_world_starts_and_takes_turns, COUNT_OF(shipped_worlds))
{
    char setting[sizeof "game.world=depths"];
    snprintf(setting, sizeof setting, "game.world=%s", shipped_worlds[iteration]);
    struct gloamd *gloamd = SHIPPED_START(setting);
    struct client *client = visit(gloamd, CLIENT_TELNET);
    client_type(client, "p\r");
    client_await(client, "HP ");
    settle(client);
    ck_assert_int_ge(hero_cell(client).x, 0);
    client_type(client, ".");
    settle(client);
    abandon(client);
    REQUIRE_TEXT(xlogfile(), "\tturns=1\t");
    REQUIRE_TEXT(xlogfile(), strchr(setting, '.') + 1);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_world_that_was_shipped_later_takes_no_letter_from_an_operators_own)
{
    test_write_file("own/zoo/world.ini",
                    "[world]\nname = The Zoo\nstart = a\n[level a]\nname = A\nmap = a.map\n");
    test_write_file("own/zoo/a.map", "@\n");
    char *setting = xasprintf("server.extra_maps_dir=%s", test_scratch_path("own"));
    struct gloamd *gloamd = SHIPPED_START(setting);
    struct client *client = visit(gloamd, CLIENT_TELNET);

    client_type(client, "p");
    client_await(client, "a  The Keep");
    client_type(client, "\x1b[B\x1b[B\x1b[B");
    client_await(client, "d  The Zoo");
    client_type(client, "e");
    client_await(client, "Cold Harrow");
    client_close(client);
    gloamd_stop(gloamd);
    free(setting);
}
