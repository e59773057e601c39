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

/* The bug wanders, and may be standing on it. */
static uint32_t ground_at(struct client *client, struct point offset)
{
    for (int turns = 0; seen_at(client, offset) == 'b' && turns < MOST_STEPS; turns++) {
        client_type(client, ".");
        settle(client);
    }
    return seen_at(client, offset);
}

static struct client *enter_gate(struct gloamd *gloamd, struct client_options options, char style)
{
    struct client *client = client_open(gloamd, &options);
    client_await(client, LOBBY_OF_GUEST);
    play_world(client, "The Gate");
    type_format(client, "V%c", style);
    settle(client);
    return client;
}

TEST(one_player_takes_the_key_and_the_other_still_sees_it)
{
    static const struct point key = {7, 0}, gate = {-1, 2};
    struct gloamd *gloamd = GLOAMD_START("game.seed=1");
    struct client *quick =
        enter_gate(gloamd, (struct client_options){.kind = CLIENT_TELNET, .size = {60, 20}}, 's');
    struct client *slow =
        enter_gate(gloamd, (struct client_options){.kind = CLIENT_SSH, .size = {90, 33}}, 'c');
    client_type(slow, "ll");
    settle(slow);
    uint32_t key_glyph = ground_at(slow, key);
    ck_assert(key_glyph != '.' && key_glyph != ' ');

    walk_by(quick, (struct point){9, 0});
    walk_by(quick, (struct point){-8, 0});
    walk_by(quick, (struct point){0, 3});
    client_type(quick, "l");
    client_await(quick, "Cellar");

    client_type(slow, ".\f");
    settle(slow);
    ck_assert(point_equal(hero_cell(slow), (struct point){45, 17}));
    ck_assert_uint_eq(ground_at(slow, key), key_glyph);
    ck_assert_uint_eq(seen_at(slow, gate), '=');
    client_type(slow, "bj");
    client_await(slow, "The gate will not move.");
    client_await(slow, "Hall");

    client_type(quick, "n");
    settle(quick);
    client_type(quick, "lllj");
    client_await(quick, "You find the way out.");
    client_await(quick, "Victory");
    client_close(quick);
    client_close(slow);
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

static const char *const shipped_worlds[] = {"keep", "depths", "daily"};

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
