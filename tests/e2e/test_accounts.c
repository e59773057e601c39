/* Guests, registering, passwords, SSH keys and options. */
#include "base/clock.h"
#include "e2e/steps.h"

#include <stdlib.h>

#define WRONG_LOG_IN "Wrong name or password."
#define LINK_OFFER "Link your SSH key"

static void fail_to_log_in(struct gloamd *gloamd, const char *name, const char *password)
{
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    type_format(client, "l%s\r%s\r", name, password);
    client_await(client, WRONG_LOG_IN);
    ck_assert(!was_sent(client, "Logged in"));
    client_close(client);
}

static struct client *visit_with_key(struct gloamd *gloamd, const char *key, const char *greeting)
{
    struct client *client = CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .key = key, .user = "alice");
    client_await(client, greeting);
    return client;
}

TEST(a_guest_who_registers_on_leaving_keeps_the_game)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit(gloamd, CLIENT_TELNET);
    play(client);
    track_walk_to(client, 7);
    client_type(client, "Qy");
    client_await(client, "Register, and keep this game?");
    client_type(client, "yalice\r" PASSWORD "\r" PASSWORD "\r");
    await_logged_in(client, "alice");
    client_close(client);
    gloamd_stop(gloamd);

    gloamd = TRACK_START(NULL);
    client = visit_and_log_in(gloamd, CLIENT_SSH, "alice");
    play(client);
    track_await_position(client, 7);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_guest_who_is_cut_off_while_registering_keeps_the_game)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    track_walk_to(client, 7);
    client_type(client, "Qyyalice\r" PASSWORD "\r");
    client_await(client, "Password again:");
    client_type(client, PASSWORD "\r");
    client_close(client);
    state_await("SELECT summary FROM snapshots", "Corridor, turn 7");

    client = visit_and_log_in(gloamd, CLIENT_SOCKET, "alice");
    play(client);
    track_await_position(client, 7);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_name_must_be_plain_free_and_allowed)
{
    static const struct {
        const char *name, *refusal;
    } attempts[] = {
        {"ALICE", "taken"}, {"x", "2 to 16"},         {"seventeen-letters", "2 to 16"},
        {"a b", "2 to 16"}, {"zoë", "2 to 16"},       {"TheAdmin", "not allowed"},
        {"a=b", "2 to 16"}, {"Guest", "not allowed"},
    };
    char *deny = xasprintf("accounts.deny_file=%s", test_write_file("deny", "*admin*\n"));
    struct gloamd *gloamd = TRACK_START(deny);
    client_close(visit_and_register(gloamd, CLIENT_TELNET, "alice"));
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        struct client *client = visit(gloamd, CLIENT_SOCKET);
        type_format(client, "r%s\r" PASSWORD "\r" PASSWORD "\r", attempts[i].name);
        client_await(client, attempts[i].refusal);
        client_close(client);
    }
    ck_assert_str_eq(state_query("SELECT name FROM accounts"), "alice");
    gloamd_stop(gloamd);
    free(deny);
}

TEST(a_password_is_never_echoed_logged_stored_or_shown_to_watchers)
{
    struct gloamd *gloamd = TRACK_START("recording.enabled=yes", "server.log_level=debug");
    struct client *player = visit(gloamd, CLIENT_TELNET);
    struct client *watcher = visit(gloamd, CLIENT_SSH);
    play(player);
    client_type(watcher, "wa");
    client_await(player, "1 watching");
    client_type(player, "Qyyalice\r" PASSWORD "\r" PASSWORD);
    client_await(player, "Password again:");
    client_type(player, "\r");
    await_logged_in(player, "alice");
    fail_to_log_in(gloamd, "horse", "typed in the wrong field");
    client_await(watcher, "left the game");
    ck_assert(!was_sent(player, "horse") && !was_sent(watcher, "horse"));
    ck_assert_int_eq(gloamd_count_log(gloamd, "horse"), 0);
    client_close(player);
    client_close(watcher);
    gloamd_stop(gloamd);

    const char *state = test_scratch_path("state");
    const char *search = "cd \"$0\" && gzip -dcf gloamd.db recordings/*/* | grep -ac \"$1\"";
    ck_assert_str_eq(RUN("sh", "-c", search, state, "horse").output, "0\n");
    ck_assert_str_ne(RUN("sh", "-c", search, state, "Corridor").output, "0\n");
}

TEST(the_stored_hash_is_not_a_password)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(visit_and_register(gloamd, CLIENT_SSH, "alice"));
    const char *hash = state_query("SELECT password_hash FROM accounts");
    REQUIRE_TEXT(hash, "$argon2id$");
    fail_to_log_in(gloamd, "alice", hash);
    client_close(visit_and_log_in(gloamd, CLIENT_BUSYBOX, "alice"));
    gloamd_stop(gloamd);
}

TEST(guesses_are_slowed_and_the_owner_still_gets_in)
{
    enum { GUESSES = 4, LEAST_DELAY = MICROSECONDS_PER_SECOND / 4 };
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(visit_and_register(gloamd, CLIENT_SOCKET, "alice"));
    for (int i = 0; i < GUESSES; i++)
        fail_to_log_in(gloamd, "alice", "guess");
    int64_t start = clock_microseconds();
    client_close(visit_and_log_in(gloamd, CLIENT_SOCKET, "alice"));
    ck_assert_int_ge(clock_microseconds() - start, LEAST_DELAY);
    ck_assert_int_eq(gloamd_count_log(gloamd, "login failed name=alice"), GUESSES);
    gloamd_stop(gloamd);
}

TEST(an_account_changes_its_password)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    struct client *intruder = visit_and_log_in(gloamd, CLIENT_SOCKET, "alice");
    client_type(client, "aPguess\rnew one\rnew one\r");
    client_await(client, "That is not your present password.");
    client_type(client, PASSWORD "\rnew one\rnew one\r");
    client_await(client, "Your password is changed.");
    client_await(intruder, "Your password has been changed.");
    client_close(intruder);
    client_close(client);

    fail_to_log_in(gloamd, "alice", PASSWORD);
    client = visit(gloamd, CLIENT_SSH);
    log_in_as(client, "alice", "new one");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(registering_over_ssh_offers_the_user_name_and_links_the_key)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    const char *key = client_make_key("key");
    struct client *client = visit_with_key(gloamd, key, LOBBY_OF_GUEST);
    client_await(client, "Key SHA256:");
    client_type(client, "r\r" PASSWORD "\r" PASSWORD "\r");
    await_logged_in(client, "alice");
    client_close(client);

    client_close(visit_with_key(gloamd, key, "Logged in as alice"));
    client_close(visit_with_key(gloamd, client_make_key("other"), LOBBY_OF_GUEST));
    gloamd_stop(gloamd);
}

TEST(logging_in_offers_to_link_the_key_and_the_account_can_remove_it)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    const char *key = client_make_key("key");
    client_close(visit_and_register(gloamd, CLIENT_TELNET, "alice"));
    struct client *client = visit_with_key(gloamd, key, LOBBY_OF_GUEST);
    log_in_as(client, "alice", PASSWORD);
    client_await(client, LINK_OFFER);
    client_type(client, "y");
    client_await(client, "This key now logs you in.");
    client_close(client);

    client = visit_with_key(gloamd, key, "Logged in as alice");
    client_type(client, "a");
    const char *fingerprint = state_query("SELECT fingerprint FROM keys");
    REQUIRE_TEXT(RUN("ssh-keygen", "-l", "-f", key).output, fingerprint);
    client_await(client, fingerprint);
    client_type(client, "ay");
    client_await(client, "No SSH key is linked.");
    client_close(client);
    client_close(visit_with_key(gloamd, key, LOBBY_OF_GUEST));
    gloamd_stop(gloamd);
}

/* ssh offers the public half that it finds, and then has nothing to sign with. */
TEST(a_key_that_is_offered_but_not_proven_is_nobody)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    const char *key = client_make_key("key");
    struct client *client = visit_with_key(gloamd, key, LOBBY_OF_GUEST);
    register_as(client, "alice");
    client_close(client);

    test_write_file("key", "not a private key\n");
    client = visit_with_key(gloamd, key, LOBBY_OF_GUEST);
    ck_assert_int_eq(gloamd_count_log(gloamd, "login by key"), 0);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(options_belong_to_the_account)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    play(client);
    client_type(client, "Vc");
    client_await(client, "Viewport: centre");
    client_close(client);
    gloamd_stop(gloamd);

    gloamd = TRACK_START(NULL);
    client = visit_and_log_in(gloamd, CLIENT_SSH, "alice");
    struct client *guest = visit(gloamd, CLIENT_SSH);
    play(client);
    play(guest);
    CLIENT_AWAIT_THAT(client, point_equal(hero_cell(client), (struct point){40, 12}));
    track_await_position(guest, 0);
    ck_assert_int_lt(hero_cell(guest).x, 10);
    client_close(client);
    client_close(guest);
    gloamd_stop(gloamd);
}

TEST(a_second_log_in_takes_the_live_game_over)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *first = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    play(first);
    track_walk_to(first, 5);
    struct client *second = visit_and_log_in(gloamd, CLIENT_SSH, "alice");
    play(second);
    track_await_position(second, 5);
    client_await_exit(first);
    ck_assert(client_shows(first, "logged in from elsewhere"));
    ck_assert(vt_is_restored(first->vt));
    client_close(first);
    client_close(second);
    gloamd_stop(gloamd);
}

TEST(two_sessions_that_ask_for_one_game_at_once_never_both_get_it)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *a = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    struct client *b = visit_and_log_in(gloamd, CLIENT_SOCKET, "alice");
    client_type(a, "p");
    client_type(b, "p");
    for (int64_t deadline = deadline_start(); !a->closed && !b->closed; client_read_all(0))
        REQUIRE(deadline_pause(deadline), "both are still connected");
    track_walk_to(a->closed ? b : a, 3);
    client_close(a);
    client_close(b);
    gloamd_stop(gloamd);
}

TEST(the_operator_can_close_the_ways_in)
{
    struct gloamd *gloamd = TRACK_START("telnet.passwords=no", "accounts.guests=no");
    struct client *client = visit(gloamd, CLIENT_TELNET);
    client_type(client, "l");
    client_await(client, "no passwords over telnet");
    client_type(client, "p");
    client_await(client, "Guests cannot play");
    client_close(client);
    client_close(visit_and_register(gloamd, CLIENT_SSH, "alice"));
    gloamd_stop(gloamd);

    gloamd = TRACK_START("accounts.registration=no");
    client = visit(gloamd, CLIENT_TELNET);
    client_type(client, "r");
    client_await(client, "Registration is closed");
    log_in_as(client, "alice", PASSWORD);
    client_close(client);
    gloamd_stop(gloamd);
}
