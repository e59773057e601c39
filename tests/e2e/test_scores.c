/* Scores, dumps, xlogfile, the daily run, and commands over SSH. */
#include "e2e/steps.h"

#include <jansson.h>
#include <stdlib.h>

#define SSH(gloamd, ...) client_run_ssh((gloamd), NULL, WORDS(__VA_ARGS__))

static const char *output_of(struct outcome outcome)
{
    REQUIRE(outcome.status == 0, "status %d: %s%s", outcome.status, outcome.output, outcome.errors);
    REQUIRE(!strpbrk(outcome.output, "\033\r"), "not plain text: %s", outcome.output);
    return outcome.output;
}

/* The names in one list of a JSON answer, each followed by a comma. */
static void require_names(struct outcome outcome, const char *list, const char *expected)
{
    json_t *answer = json_loads(output_of(outcome), 0, NULL);
    REQUIRE(json_is_array(json_object_get(answer, list)), "no %s in %s", list, outcome.output);
    struct buffer names = {0};
    size_t index;
    json_t *entry;
    json_array_foreach (json_object_get(answer, list), index, entry)
        buffer_printf(&names, "%s,", json_string_value(json_object_get(entry, "name")));
    ck_assert_str_eq(buffer_text(&names), expected);
    buffer_free(&names);
    json_decref(answer);
}

static void finish_two_games(struct gloamd *gloamd)
{
    struct client *client = visit_and_register(gloamd, CLIENT_TELNET, "loser");
    play(client);
    client_type(client, "j");
    client_await(client, "You died");
    client_close(client);

    client = visit_and_register(gloamd, CLIENT_SSH, "winner");
    play(client);
    track_walk_to(client, TRACK_LENGTH - 1);
    client_type(client, "l");
    client_await(client, "Victory");
    client_await(client, "number 1 in the scores");
    client_close(client);
}

TEST(a_finished_game_has_a_score_a_dump_and_a_line_in_xlogfile)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    finish_two_games(gloamd);
    gloamd_stop(gloamd);
    REQUIRE_TEXT(xlogfile(), "\tname=loser\tdeath=You fall into the pit.\t");
    REQUIRE_TEXT(strchr(xlogfile(), '\n'), "\tname=winner\tdeath=You reach the end.\t");
    REQUIRE_TEXT(state_query("SELECT dump FROM scores"), "Too late to press <.");
    ck_assert_str_eq(state_query("SELECT count(*) FROM scores WHERE instr(dump, '{')"), "0");

    gloamd = TRACK_START(NULL);
    struct client *client = visit(gloamd, CLIENT_TELNET);
    client_type(client, "s");
    client_await(client, "loser");
    REQUIRE_TEXT(strstr(vt_screen(client->vt), "winner"), "loser");
    client_type(client, "\033[B\r");
    client_await(client, "Character dump");
    client_await(client, "You fall into the pit.");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(ssh_commands_print_plain_text_or_json)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    finish_two_games(gloamd);
    struct client *client = visit_and_log_in(gloamd, CLIENT_TELNET, "loser");
    play(client);

    REQUIRE_TEXT(strstr(output_of(SSH(gloamd, "scores")), "winner"), "loser");
    REQUIRE_TEXT(strstr(output_of(SSH(gloamd, "who")), "loser"), "Corridor");
    REQUIRE_TEXT(output_of(SSH(gloamd, "dump", "WINNER")), "You reach the end.");
    REQUIRE_TEXT(output_of(SSH(gloamd, "help")), "scores [WORLD [DAY]]");
    require_names(SSH(gloamd, "scores", "track", "--json"), "scores", "winner,loser,");
    require_names(SSH(gloamd, "--json", "who"), "games", "loser,");
    require_names(SSH(gloamd, "help", "--json"), "commands",
                  "worlds,scores,player,game,who,dump,events,help,");
    json_t *dump = json_loads(output_of(SSH(gloamd, "dump", "loser", "--json")), 0, NULL);
    REQUIRE_TEXT(json_string_value(json_object_get(dump, "dump")), "You fall into the pit.");
    REQUIRE_TEXT(json_string_value(json_object_get(dump, "dump")), "Too late to press <.");
    json_decref(dump);
    client_close(client);
    gloamd_stop(gloamd);
}

/* A listing is printed a hundred rows at a time. */
TEST(who_lists_no_game_and_more_games_than_one_pass_prints)
{
    enum { GAMES = 101 };
    struct gloamd *gloamd = TRACK_START("limits.sessions_per_address=0");
    ck_assert_str_eq(output_of(SSH(gloamd, "who", "--json")), "{\"games\": []}\n");
    struct client *clients[GAMES];
    struct buffer names = {0};
    for (int i = 0; i < GAMES; i++) {
        clients[i] = visit(gloamd, CLIENT_SOCKET);
        play(clients[i]);
        buffer_add_text(&names, "guest,");
    }

    require_names(SSH(gloamd, "who", "--json"), "games", buffer_text(&names));
    int rows = 0;
    for (const char *at = output_of(SSH(gloamd, "who")); (at = strstr(at, "\nguest ")) != NULL;
         at++)
        rows++;
    ck_assert_int_eq(rows, GAMES);
    for (int i = 0; i < GAMES; i++)
        client_close(clients[i]);
    buffer_free(&names);
    gloamd_stop(gloamd);
}

TEST(any_other_ssh_command_fails)
{
    static const char *const misuses[] = {"ls", "dump", "who am i", "help; id", "x\nready"};
    struct gloamd *gloamd = TRACK_START(NULL);
    for (size_t i = 0; i < COUNT_OF(misuses); i++) {
        struct outcome outcome = SSH(gloamd, misuses[i]);
        ck_assert_int_ne(outcome.status, 0);
        REQUIRE_TEXT(outcome.output, "usage:");
    }
    ck_assert_int_eq(SSH(gloamd, "dump", "nobody").status, EXIT_FAILURE);
    ck_assert_int_eq(SSH(gloamd, "scores", "nowhere").status, EXIT_FAILURE);
    ck_assert_int_eq(gloamd_count_log(gloamd, "ready\n"), 1);
    gloamd_stop(gloamd);
}

TEST(games_with_the_operators_seed_are_scored_apart)
{
    struct gloamd *gloamd = TRACK_START("game.seed=contest");
    finish_two_games(gloamd);
    require_names(SSH(gloamd, "scores", "--json"), "scores", "winner,loser,");
    gloamd_stop(gloamd);
    gloamd = TRACK_START(NULL);
    require_names(SSH(gloamd, "scores", "--json"), "scores", "");
    gloamd_stop(gloamd);
}

/* From the lobby, with keys that start a game: gives its first map, and stays on the end screen. */
static char *glance_and_abandon(struct client *client, const char *keys)
{
    client_type(client, keys);
    client_await(client, "HP ");
    settle(client);
    char *map = map_area(client);
    client_type(client, ".");
    settle(client);
    abandon(client);
    return map;
}

TEST(the_daily_run_is_one_for_all_and_only_a_first_attempt_counts)
{
    struct gloamd *gloamd = SHIPPED_START("game.world=daily");
    struct client *client = visit(gloamd, CLIENT_TELNET);
    char *map = glance_and_abandon(client, "p\r");
    client_await(client, "Only accounts are scored");
    ck_assert(!client_shows(client, "Seed"));
    client_close(client);
    gloamd_stop(gloamd);

    gloamd = SHIPPED_START("game.world=daily");
    client = visit_and_register(gloamd, CLIENT_SSH, "alice");
    char *first = glance_and_abandon(client, "p\r");
    client_await(client, "number 1 of 1 so far");
    client_type(client, "\r");
    await_logged_in(client, "alice");
    char *second = glance_and_abandon(client, "p\r");
    /* Nothing below holds for a run across midnight. */
    if (strcmp(state_query("SELECT count(DISTINCT day) FROM scores"), "1") == 0) {
        ck_assert_str_eq(first, map);
        ck_assert_str_eq(second, map);
        client_await(client, "Only your first attempt");
        require_names(SSH(gloamd, "scores", "daily", "--json"), "scores", "alice,");
        ck_assert_ptr_null(strstr(output_of(SSH(gloamd, "dump", "alice")), "Seed"));
    }
    free(map);
    free(first);
    free(second);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(the_seed_of_an_end_screen_gives_the_same_game_unscored)
{
    enum { SEED_DIGITS = 32 };
    struct gloamd *gloamd = SHIPPED_START("game.world=depths");
    struct client *client = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    char *map = glance_and_abandon(client, "p\r");
    client_await(client, "Seed");
    const char *label = strstr(vt_screen(client->vt), "Seed") + strlen("Seed");
    char *keys = xasprintf("pS%.*s\r", SEED_DIGITS, strpbrk(label, "0123456789abcdef"));
    client_type(client, "\r");
    await_logged_in(client, "alice");
    char *again = glance_and_abandon(client, keys);
    ck_assert_str_eq(again, map);
    client_await(client, "not scored");
    require_names(SSH(gloamd, "scores", "--json"), "scores", "alice,");
    free(keys);
    free(again);
    free(map);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_typed_seed_never_replaces_a_saved_game)
{
    struct gloamd *gloamd = SHIPPED_START("game.world=depths");
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    client_type(client, "p\r");
    client_await(client, "HP ");
    settle(client);
    char *map = map_area(client);
    client_type(client, "Qy");
    await_logged_in(client, "alice");
    client_type(client, "pSanother\r");
    client_await(client, "You have a game in that world.");
    client_close(client);

    client = visit_and_log_in(gloamd, CLIENT_SOCKET, "alice");
    char *again = glance_and_abandon(client, "p\r");
    ck_assert_str_eq(again, map);
    free(again);
    free(map);
    client_close(client);
    gloamd_stop(gloamd);
}
