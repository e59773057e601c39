/*
 * kill -9. GLOAMD_CRASH_PLAYERS asks for a larger crowd, GLOAMD_CRASH_ROUNDS for more kills, and
 * GLOAMD_CRASH_SEED for other keys and moments.
 */
#include "base/clock.h"
#include "base/random.h"
#include "e2e/steps.h"

#include <sodium.h>
#include <stdlib.h>

enum {
    MOST_LOST = 2 * MICROSECONDS_PER_SECOND,
    STEP_INTERVAL = MICROSECONDS_PER_SECOND / 20,
    LONGEST_ROUND = 3 * MICROSECONDS_PER_SECOND / 2,
    WALKING_TIME = 7 * MICROSECONDS_PER_SECOND / 2,
    USUAL_CROWD = 50,
    USUAL_ROUNDS = 12
};

static const char *const names[] = {"alice", "bob", "carol", "dave"};

static void let_time_pass(int64_t microseconds)
{
    for (int64_t until = clock_microseconds() + microseconds; deadline_pause(until);)
        client_read_all(0);
}

static void enter_default_world(struct client *client)
{
    client_type(client, "p\r");
    client_await(client, "HP ");
}

/* Made from outside, with the cheapest hash there is, so that thousands can log in quickly. */
static void make_accounts(size_t count)
{
    char hash[crypto_pwhash_STRBYTES];
    ck_assert_int_eq(crypto_pwhash_str(hash, PASSWORD, strlen(PASSWORD), crypto_pwhash_OPSLIMIT_MIN,
                                       crypto_pwhash_MEMLIMIT_MIN),
                     0);
    state_query("WITH RECURSIVE numbers (n) AS (SELECT 0 UNION SELECT n + 1 FROM numbers LIMIT %zu)"
                " INSERT INTO accounts (name, password_hash, options, created, last_login)"
                " SELECT 'player' || n, '%s', '', 0, 0 FROM numbers",
                count, hash);
}

static struct client *join_track(struct gloamd *gloamd, size_t number)
{
    struct client *client = CLIENT_OPEN(gloamd, .kind = CLIENT_SOCKET);
    type_format(client, "lplayer%zu\r" PASSWORD "\rp", number);
    CLIENT_AWAIT_THAT(client, track_position(client) >= 0);
    return client;
}

/* Walks the crowd east, kills the daemon, and gives the steps taken too long before to be lost. */
static int walk_until_killed(struct gloamd *gloamd, struct client *const *crowd, size_t count)
{
    int64_t taken_at[TRACK_LENGTH];
    int steps = 0;
    int64_t until = clock_microseconds() + WALKING_TIME;
    for (; steps + 1 < TRACK_LENGTH && clock_microseconds() < until; steps++) {
        let_time_pass(STEP_INTERVAL);
        for (size_t i = 0; i < count; i++)
            client_type(crowd[i], "l");
        track_await_position(crowd[count - 1], steps + 1);
        taken_at[steps] = clock_microseconds();
    }
    int64_t killed_at = clock_microseconds();
    gloamd_kill(gloamd);
    while (steps > 0 && taken_at[steps - 1] > killed_at - MOST_LOST)
        steps--;
    return steps;
}

TEST(at_most_two_seconds_of_a_crowds_play_are_lost)
{
    size_t count = (size_t)test_setting("GLOAMD_CRASH_PLAYERS", USUAL_CROWD);
    struct gloamd *gloamd = TRACK_START(NULL);
    make_accounts(count);
    struct client **crowd = xcalloc(count, sizeof(struct client *));
    for (size_t i = 0; i < count; i++)
        crowd[i] = join_track(gloamd, i);
    int safe_steps = walk_until_killed(gloamd, crowd, count);
    ck_assert_int_gt(safe_steps, 0);
    for (size_t i = count; i > 0; i--)
        client_close(crowd[i - 1]);
    free(crowd);

    gloamd = TRACK_START(NULL);
    for (size_t i = 0; i < count; i++) {
        struct client *client = join_track(gloamd, i);
        ck_assert_int_ge(track_position(client), safe_steps);
        client_close(client);
    }
    gloamd_stop(gloamd);
}

TEST(a_generated_game_is_replayed_to_the_same_screen)
{
    const char *const *settings = WORDS("game.world=depths", "game.seed=1", "game.viewport=centre");
    struct gloamd *gloamd = shipped_start(settings);
    struct client *client = visit_and_register(gloamd, CLIENT_SSH, "alice");
    enter_default_world(client);
    settle(client);
    client_type(client, "lljjhhhhkkkg.");
    settle(client);
    let_time_pass(MOST_LOST);
    char *before = map_area(client);
    gloamd_kill(gloamd);
    client_close(client);
    REQUIRE_TEXT(state_query("SELECT summary FROM snapshots"), "turn 0");

    gloamd = shipped_start(settings);
    client = visit_and_log_in(gloamd, CLIENT_SSH, "alice");
    enter_default_world(client);
    settle(client);
    char *after = map_area(client);
    ck_assert_str_eq(after, before);
    free(before);
    free(after);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_death_that_was_shown_is_on_disk)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play(client);
    client_type(client, "j");
    client_await(client, "You fall into the pit.");
    gloamd_kill(gloamd);
    client_close(client);
    ck_assert_str_eq(state_query("SELECT cause FROM scores"), "You fall into the pit.");
    ck_assert_str_eq(state_query("SELECT count(*) FROM snapshots"), "0");
    REQUIRE_TEXT(xlogfile(), "\tname=alice\t");
}

/* After a death, Enter leads through the lobby to a new game. */
static void play_at_random(struct client *const *clients, struct random *random)
{
    static const char *const keys[] = {"h", "j", "k", "l",  "y",  "u", "n",  "g",  "x",
                                       "x", "x", "x", "\t", "\t", ">", "\r", "\r", "Qyp\r"};
    int64_t until = clock_microseconds() + random_below(random, LONGEST_ROUND);
    while (deadline_pause(until)) {
        for (size_t i = 0; i < COUNT_OF(names); i++)
            client_type(clients[i], keys[random_below(random, COUNT_OF(keys))]);
        client_read_all(0);
    }
}

static struct client *come_back(struct gloamd *gloamd, const char *name)
{
    bool has_save = *state_query("SELECT 1 FROM snapshots JOIN accounts ON account = accounts.id"
                                 " WHERE name = '%s' AND world = 'depths'",
                                 name);
    struct client *client = visit_and_log_in(gloamd, CLIENT_SOCKET, name);
    enter_default_world(client);
    char *line = xasprintf("%s world=depths name=%s", has_save ? "resumed" : "started", name);
    gloamd_await_log(gloamd, line);
    free(line);
    REQUIRE(!was_sent(client, "recovered"), "moves were lost:\n%s", vt_screen(client->vt));
    return client;
}

TEST(after_kills_at_random_moments_every_account_and_game_opens)
{
    struct random random = random_stream(&(struct seed){{0}}, "crashes",
                                         (uint64_t)test_setting("GLOAMD_CRASH_SEED", 0));
    const char *const *settings = WORDS("game.world=depths", "limits.keys_per_second=0");
    struct gloamd *gloamd = shipped_start(settings);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        client_close(visit_and_register(gloamd, CLIENT_SOCKET, names[i]));

    for (long round = test_setting("GLOAMD_CRASH_ROUNDS", USUAL_ROUNDS); round > 0; round--) {
        struct client *clients[COUNT_OF(names)];
        for (size_t i = 0; i < COUNT_OF(names); i++)
            clients[i] = come_back(gloamd, names[i]);
        play_at_random(clients, &random);
        gloamd_kill(gloamd);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            client_close(clients[i]);

        gloamd = shipped_start(settings);
        ck_assert_str_eq(state_query("PRAGMA integrity_check; PRAGMA foreign_key_check"), "ok");
    }
    for (size_t i = 0; i < COUNT_OF(names); i++)
        client_close(come_back(gloamd, names[i]));
    ck_assert_str_eq(state_query("SELECT max(damaged) FROM snapshots"), "0");
    gloamd_stop(gloamd);
}
