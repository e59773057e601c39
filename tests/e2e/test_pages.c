/* The plain pages and the JSON routes of the web port. */
#include "e2e/operator.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#define WITH_WEB "web.listen=127.0.0.1:0"

static struct peer ask(struct gloamd *gloamd, const char *from, const char *path)
{
    static const char announcement[] = "listening web 127.0.0.1:";
    long port = strtol(strstr(gloamd_log(gloamd), announcement) + strlen(announcement), NULL, 10);
    struct peer peer = peer_connect_from(from, (int)port);
    ck_assert_int_gt(dprintf(peer.descriptor, "GET %s HTTP/1.0\r\n\r\n", path), 0);
    return peer;
}

/* The whole answer, valid until the next call. */
static const char *fetch(struct gloamd *gloamd, const char *path)
{
    static struct buffer answer;
    struct peer peer = ask(gloamd, "127.0.0.1", path);
    buffer_free(&answer);
    buffer_add_text(&answer, operator_last_words(&peer));
    peer_close(&peer);
    return buffer_text(&answer);
}

static void lose_a_game(struct gloamd *gloamd)
{
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play(client);
    client_type(client, "j");
    client_await(client, "You died");
    client_close(client);
}

TEST(the_api_gives_what_the_ssh_commands_give)
{
    static const char *const twins[][2] = {
        {"/api/who", "who"},          {"/api/worlds", "worlds"},
        {"/api/events", "events"},    {"/api/scores/track", "scores track"},
        {"/api/game/1", "game 1"},    {"/api/player/ALICE", "player alice"},
        {"/api/game/2", "game 2"},    {"/api/scores/track/normal", "scores track normal"},
        {"/api/scores/x", "scores x"}};
    struct gloamd *gloamd = TRACK_START(WITH_WEB);
    lose_a_game(gloamd);
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        struct outcome outcome = client_run_ssh(gloamd, NULL, WORDS(twins[i][1], "--json"));
        const char *answer = fetch(gloamd, twins[i][0]);
        REQUIRE_TEXT(answer, outcome.status == 0 ? " 200 OK" : " 404 Not Found");
        REQUIRE_TEXT(answer, "Content-Type: application/json");
        ck_assert_str_eq(strstr(answer, "\r\n\r\n") + strlen("\r\n\r\n"), outcome.output);
    }
    gloamd_stop(gloamd);
}

TEST(what_does_not_exist_is_404_and_so_is_a_banned_name)
{
    static const char *const paths[] = {"/scores/x",         "/scores/track/2020-01-01",
                                        "/scores/track/a/b", "/game/0",
                                        "/game/1x",          "/game/",
                                        "/player/guest",     "/player/%ff%3Cb",
                                        "/api/nothing",      "/api/game/-1",
                                        "/player/alice",     "/game/1",
                                        "/api/scores/%ff"};
    struct gloamd *gloamd = TRACK_START(WITH_WEB);
    lose_a_game(gloamd);
    CONTROL(0, "ban", "alice");
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        REQUIRE(strstr(fetch(gloamd, paths[i]), " 404 Not Found"), "%s is there", paths[i]);
    gloamd_stop(gloamd);
}

TEST(text_stays_text_on_every_page)
{
    static const char *const paths[] = {"/scores/track", "/player/alice", "/game/1"};
    struct gloamd *gloamd = TRACK_START(WITH_WEB, "server.name=<i>'Inn'");
    lose_a_game(gloamd);
    state_query("UPDATE scores SET cause = '<i>\"&' || char(27, 8238), dump = '</pre><i>'");
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const char *page = fetch(gloamd, paths[i]);
        REQUIRE_TEXT(page, "Content-Security-Policy: default-src 'none'");
        REQUIRE_TEXT(page, "&#60;i&#62;&#34;&#38;\uFFFD\uFFFD");
        ck_assert_ptr_null(strstr(page, "<i>"));
    }
    gloamd_stop(gloamd);
}

TEST(pages_wait_outside_the_store_and_too_many_are_refused)
{
    enum { CROWD = 24, TAKEN = 16 };
    struct gloamd *gloamd = TRACK_START(WITH_WEB, WITH_METRICS);
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);

    /* The guest's save waits for this lock, and all else in the store waits behind it. */
    sqlite3 *database;
    ck_assert_int_eq(sqlite3_open(test_scratch_path("state/gloamd.db"), &database), SQLITE_OK);
    sqlite3_busy_timeout(database, 5000);
    ck_assert_int_eq(sqlite3_exec(database, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    client_close(client);
    gloamd_await_log(gloamd, "closed: ");
    long queued = operator_metric(gloamd, "save_queue");
    struct peer crowd[CROWD];
    for (int i = 0; i < CROWD; i++)
        crowd[i] = ask(gloamd, "127.0.0.2", "/scores/track");
    REQUIRE_TEXT(operator_last_words(&crowd[CROWD - 1]), "Retry-After");
    ck_assert_int_le(operator_metric(gloamd, "save_queue"), queued + 1);
    peer_reset(&crowd[0]);
    peer_reset(&crowd[1]);
    struct peer other = ask(gloamd, "127.0.0.3", "/scores/track");
    sqlite3_close(database);

    REQUIRE_TEXT(operator_last_words(&other), " 200 OK");
    peer_close(&other);
    for (int i = 2; i < CROWD; i++) {
        REQUIRE_TEXT(operator_last_words(&crowd[i]), i < TAKEN ? " 200 OK" : " 503 ");
        peer_close(&crowd[i]);
    }
    gloamd_stop(gloamd);
}
