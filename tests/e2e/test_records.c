/* The daily as an event, players' records, contests, and a board for each seed. */
#include "base/clock.h"
#include "e2e/steps.h"

#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#define SSH(gloamd, ...) client_run_ssh((gloamd), NULL, WORDS(__VA_ARGS__))
#define ASK(gloamd, ...) answer_of(SSH((gloamd), __VA_ARGS__, "--json"))

static const char *answer_of(struct outcome outcome)
{
    json_t *answer = json_loads(outcome.output, 0, NULL);
    REQUIRE(outcome.status == 0 && answer != NULL, "status %d: %s", outcome.status, outcome.output);
    json_decref(answer);
    return outcome.output;
}

/* The only world, of two rooms. In each, a step south is death and a step east leads on. */
static void write_world(const char *keys)
{
    char *settings = xasprintf("[world]\nname = Cup\nstart = top\nformat = 2\nstory = story\n%s\n"
                               "[legend]\n1 = marker pit\n2 = marker gate\n3 = marker lamp\n"
                               "[level top]\nname = Top\nmap = room.map\nlit = yes\nnext = deep\n"
                               "[level deep]\nname = Deep\nmap = room.map\nlit = yes\n",
                               keys);
    test_write_file("maps/cup/world.ini", settings);
    test_write_file("maps/cup/room.map", "#####\n#3@2#\n##1##\n#####\n");
    test_write_file("maps/cup/story", "common\n    on enter pit\n        die You fall.\n"
                                      "    on enter gate\n        goto deep\n"
                                      "    on enter lamp\n        checkpoint\n");
    free(settings);
}

static struct gloamd *start_with(const char *keys, const char *setting)
{
    write_world(keys);
    return GLOAMD_START(gloamd_maps_setting(test_scratch_path("maps")), setting);
}

/* Starts a game with `start`, and stays on its end screen. */
static void play_and_fall(struct client *client, const char *start, bool go_deep)
{
    client_type(client, start);
    client_await(client, "HP ");
    if (go_deep) {
        client_type(client, "l");
        client_await(client, "Deep");
    }
    client_type(client, "j");
    client_await(client, "You died");
}

static void leave_end_screen(struct client *client, const char *name)
{
    client_type(client, "\r");
    await_logged_in(client, name);
}

TEST(the_daily_tells_of_its_field_on_the_stairs_and_at_the_end)
{
    int day = clock_today();
    struct gloamd *gloamd = start_with("daily = yes", NULL);
    struct client *alice = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play_and_fall(alice, "p", false);
    struct client *bob = visit_and_register(gloamd, CLIENT_SOCKET, "bob");
    state_query("INSERT INTO daily_attempts SELECT id, 'cup', %d, 1, 1 FROM accounts"
                " WHERE name = 'bob'",
                day - 1);
    client_type(bob, "p");
    client_await(bob, "HP ");
    /* Nothing below holds for a run across midnight. */
    if (clock_today() == day) {
        client_type(bob, "l");
        client_await(bob, "Of the day's 1 so far, 0 came this far.");
        client_await(bob, "misadventure (1)");
        client_type(bob, "j");
        client_await(bob, "number 1 of 2 so far");
        client_await(bob, "#1 of 2, streak 2");
        REQUIRE_TEXT(SSH(gloamd, "dump", "bob").output, "#1 of 2, streak 2\n");
        REQUIRE_TEXT(ASK(gloamd, "player", "bob"), "\"daily_streak\": {\"current\": 2");
        REQUIRE_TEXT(ASK(gloamd, "scores", "cup"), "\"seed\": null");

        state_query("UPDATE scores SET day = day - 1 WHERE name = 'alice'");
        const char *past = ASK(gloamd, "scores", "cup", "yesterday");
        REQUIRE_TEXT(past, "alice");
        REQUIRE_TEXT(past, "\"seed\": \"");
        ck_assert_ptr_null(strstr(past, "bob"));
        struct time_text date = clock_date((int64_t)(day - 1) * SECONDS_PER_DAY);
        ck_assert_str_eq(ASK(gloamd, "scores", "cup", date.text), past);
    }
    ck_assert_int_eq(SSH(gloamd, "scores", "cup", "2999-01-01").status, EXIT_FAILURE);
    REQUIRE_TEXT(SSH(gloamd, "scores", "cup", "2020-02-30").output, "no such board");
    client_close(alice);
    client_close(bob);
    gloamd_stop(gloamd);
}

TEST(a_record_leads_to_each_game_in_the_lobby_and_over_ssh)
{
    struct gloamd *gloamd = start_with("", NULL);
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "Alice");
    play_and_fall(client, "p", true);
    leave_end_screen(client, "Alice");
    play_and_fall(client, "p", false);
    leave_end_screen(client, "Alice");
    client_type(client, "h");
    client_await(client, "Record: Alice");
    client_type(client, "qs");
    client_await(client, "Scores: Cup");
    client_type(client, "@");
    client_await(client, "Record: Alice");
    client_await(client, "deepest 2, won 0 of 2");
    client_type(client, "b");
    client_await(client, "Deep, depth 2");

    REQUIRE_TEXT(ASK(gloamd, "player", "alice"), "\"best\": {\"id\": 1,");
    REQUIRE_TEXT(ASK(gloamd, "player", "alice"), "\"games\": [{\"id\": 2,");
    REQUIRE_TEXT(SSH(gloamd, "player", "alice").output, "cup: won 0 of 2, deepest 2");
    REQUIRE_TEXT(ASK(gloamd, "game", "1"), "Deep, depth 2");
    REQUIRE_TEXT(ASK(gloamd, "worlds"), "\"field\": 2");
    static const char *const missing[] = {"game 3",  "game 0",       "game -1",
                                          "game 1x", "player guest", "scores cup today"};
    for (size_t i = 0; i < COUNT_OF(missing); i++) {
        struct outcome outcome = SSH(gloamd, missing[i], "--json");
        ck_assert_int_eq(outcome.status, EXIT_FAILURE);
        REQUIRE_TEXT(outcome.output, "{\"error\": ");
    }
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_game_retried_from_a_checkpoint_is_marked_everywhere)
{
    struct gloamd *gloamd = start_with("", NULL);
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    client_type(client, "hlj");
    client_await(client, "You fall.");
    client_type(client, "y");
    settle(client);
    abandon(client);
    client_type(client, "\r");
    client_await(client, LOBBY_OF_GUEST);
    client_type(client, "s");
    client_await(client, "(retried)");
    REQUIRE_TEXT(SSH(gloamd, "scores").output, "(retried)");
    REQUIRE_TEXT(ASK(gloamd, "scores"), "\"retries\": 1");
    REQUIRE_TEXT(SSH(gloamd, "game", "1").output, "Retries from a checkpoint: 1");
    client_close(client);
    gloamd_stop(gloamd);
    REQUIRE_TEXT(xlogfile(), "\tretries=1\t");
}

static void reload_with(const char *keys)
{
    write_world(keys);
    ck_assert_int_eq(GLOAMCTL("reload").status, 0);
}

TEST(a_contest_is_for_accounts_with_tries_left_between_its_dates)
{
    struct gloamd *gloamd = start_with("seed = hush\nopens = 2999-01-01 00:00", NULL);
    struct client *guest = visit(gloamd, CLIENT_SOCKET);
    client_await(guest, "Contest: Cup, opens 2999-01-01 00:00 UTC.");
    struct client *alice = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    client_type(alice, "p\r");
    client_await(alice, "That contest opens 2999-01-01 00:00 UTC.");
    reload_with("seed = hush\ntries = 2");
    client_type(guest, "p\r");
    client_await(guest, "Only accounts play");

    play_and_fall(alice, "\r", true);
    client_await(alice, "number 1 of 1");
    leave_end_screen(alice, "alice");
    play_and_fall(alice, "p\r", false);
    client_await(alice, "still your best");
    leave_end_screen(alice, "alice");
    client_type(alice, "p\r");
    client_await(alice, "Tries left: 0 of 2. You are number 1");
    client_await(alice, "no tries left");
    REQUIRE_TEXT(ASK(gloamd, "scores"), "\"field\": 1");

    reload_with("seed = hush\ntries = 3\ncloses = 2020-01-01 00:00");
    client_type(alice, "\r");
    client_await(alice, "That contest has closed.");
    client_close(alice);
    client_close(guest);
    gloamd_stop(gloamd);
}

TEST(a_contest_keeps_its_secrets_until_it_closes_and_its_board_for_good)
{
    struct gloamd *gloamd =
        start_with("seed = hush\ncloses = 2999-01-01 00:00", "recording.enabled=yes");
    struct client *alice = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play_and_fall(alice, "p\r", false);
    leave_end_screen(alice, "alice");
    client_type(alice, "p\r");
    client_await(alice, "HP ");
    ck_assert_str_eq(ASK(gloamd, "who"), "{\"games\": []}\n");
    REQUIRE_TEXT(ASK(gloamd, "game", "1"), "\"dump\": null");
    REQUIRE_TEXT(ASK(gloamd, "dump", "alice"), "\"dump\": null");
    REQUIRE_TEXT(ASK(gloamd, "scores"), "\"seed\": null");
    struct client *guest = visit(gloamd, CLIENT_SOCKET);
    client_type(guest, "s\r");
    client_await(guest, "secret until the contest closes");
    ck_assert_int_ne(access(test_scratch_path("state/recordings/alice"), F_OK), 0);

    reload_with("seed = hush\ncloses = 2020-01-01 00:00");
    REQUIRE_TEXT(ASK(gloamd, "who"), "alice");
    REQUIRE_TEXT(ASK(gloamd, "game", "1"), "\"dump\": \"alice");
    REQUIRE_TEXT(ASK(gloamd, "scores"), "\"seed\": \"");
    client_type(alice, "lj");
    client_await(alice, "this try does not count");
    client_close(alice);
    client_close(guest);
    gloamd_stop(gloamd);

    gloamd = SHIPPED_START(NULL);
    REQUIRE_TEXT(ASK(gloamd, "scores", "cup"), "\"scores\": [{\"id\": 1,");
    gloamd_stop(gloamd);
}

TEST(a_contestant_is_told_of_being_recorded_only_once_that_is_true)
{
    struct gloamd *gloamd =
        start_with("seed = hush\ncloses = 2999-01-01 00:00", "recording.enabled=yes");
    struct client *alice = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    client_type(alice, "p\r");
    client_await(alice, "HP ");
    ck_assert(!client_shows(alice, "are recorded"));

    reload_with("seed = hush\ncloses = 2020-01-01 00:00");
    client_type(alice, "\f");
    client_await(alice, "are recorded");
    client_close(alice);
    gloamd_stop(gloamd);
}

TEST(a_contest_that_is_not_loaded_stays_secret_until_its_last_known_closing)
{
    struct gloamd *gloamd = start_with("seed = hush\ncloses = 2998-01-01 00:00", NULL);
    struct client *alice = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play_and_fall(alice, "p\r", false);
    client_close(alice);
    reload_with("seed = hush\ncloses = 2999-01-01 00:00");
    reload_with("seed = another\ncloses = 2020-01-01 00:00");
    REQUIRE_TEXT(ASK(gloamd, "game", "1"), "\"dump\": null");
    gloamd_stop(gloamd);
    ck_assert_str_eq(state_query("SELECT date(max(closes), 'unixepoch') FROM contests"),
                     "2999-01-01");

    gloamd = SHIPPED_START(NULL);
    REQUIRE_TEXT(ASK(gloamd, "game", "1"), "\"dump\": null");
    REQUIRE_TEXT(ASK(gloamd, "dump", "alice"), "\"dump\": null");
    state_query("UPDATE contests SET closes = strftime('%%s')");
    REQUIRE_TEXT(ASK(gloamd, "game", "1"), "\"dump\": \"alice");
    gloamd_stop(gloamd);
}

TEST(each_fixed_seed_has_a_board_and_the_earlier_stay_readable)
{
    struct gloamd *gloamd = start_with("", "game.seed=first");
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play_and_fall(client, "p", false);
    client_close(client);
    gloamd_stop(gloamd);
    char *first = xstrdup(state_query("SELECT 'fixed-seed-' || day FROM scores"));

    gloamd = start_with("", "game.seed=second");
    REQUIRE_TEXT(ASK(gloamd, "scores"), "\"scores\": []");
    REQUIRE_TEXT(SSH(gloamd, "scores").output, first);
    REQUIRE_TEXT(ASK(gloamd, "scores", "cup", first), "alice");
    client = visit(gloamd, CLIENT_SOCKET);
    client_type(client, "s");
    client_await(client, "No game has been finished");
    client_type(client, "<");
    client_await(client, "alice");
    client_close(client);
    gloamd_stop(gloamd);
    free(first);
}

TEST(xlogfile_has_a_seed_unless_it_is_a_secret)
{
    static const char *const worlds[] = {"game.world=daily", "game.world=depths"};
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        struct gloamd *gloamd = SHIPPED_START(worlds[i]);
        struct client *client = visit(gloamd, CLIENT_SOCKET);
        client_type(client, "p\r");
        client_await(client, "HP ");
        settle(client);
        abandon(client);
        client_close(client);
        gloamd_stop(gloamd);
        ck_assert_int_eq(strstr(xlogfile(), "\tseed=") != NULL, i == 1);
    }
}
