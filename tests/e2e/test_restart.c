/* A planned stop, and the crowd that comes back after it. */
#include "e2e/operator.h"

#include <stdio.h>
#include <stdlib.h>

TEST(a_planned_stop_counts_down_for_all_and_can_be_called_off)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"));
    struct client *ann = visit_and_register(gloamd, CLIENT_TELNET, "Ann");
    operator_play(ann, "Hall");
    REQUIRE_TEXT(CONTROL(2, "stop"), "usage: gloamctl stop --in DURATION");
    REQUIRE_TEXT(CONTROL(2, "stop", "--in", "5"), "--in is \"5\"");
    REQUIRE_TEXT(CONTROL(2, "stop", "--for", "5m"), "usage");
    REQUIRE_TEXT(CONTROL(1, "unstop"), "no stop is planned");

    REQUIRE_TEXT(CONTROL(0, "stop", "--in", "10m", "Back", "at", "noon."), "10 minutes");
    client_await(ann, "The server stops in 10 minutes. Back at noon.");
    struct client *late = visit(gloamd, CLIENT_SSH);
    client_await(late, "The server stops in 10 minutes. Back at");
    ck_assert_int_gt(json_integer_value(json_object_get(operator_json("status"), "stop_seconds")),
                     500);
    CONTROL(0, "unstop");
    client_await(late, "The stop is called off.");

    CONTROL(0, "stop", "--in", "6s");
    client_await(late, "The server stops in 6 seconds.");
    CLIENT_AWAIT_THAT(late,
                      client_shows(late, "in 5 seconds") || client_shows(late, "in 4 seconds"));
    operator_step(ann);
    client_await(ann, "The server is stopping. Your game is kept.");
    gloamd_await_exit(gloamd);
}

TEST(a_crowd_of_log_ins_all_get_in_in_turn)
{
    enum { CROWD = 500, ADDRESSES = 125 };
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"));
    client_close(visit_and_register(gloamd, CLIENT_SOCKET, "Ann"));
    state_query("WITH n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
                " INSERT INTO accounts (name, password_hash, options, created, last_login)"
                " SELECT 'p' || i, password_hash, '', 0, 0 FROM n, accounts",
                CROWD - 1);

    static struct peer crowd[CROWD];
    struct client *last = visit(gloamd, CLIENT_SOCKET);
    for (int i = 0; i < CROWD; i++) {
        char *from = xasprintf("127.0.1.%d", 1 + i % ADDRESSES);
        crowd[i] = peer_connect_from(from, gloamd->telnet_port);
        free(from);
    }
    gloamd_await_log_count(gloamd, " connected ", CROWD + 2);
    for (int i = 0; i < CROWD; i++)
        dprintf(crowd[i].descriptor, "lp%d\r" PASSWORD "\r", i);
    type_format(last, "lAnn\r%s\r", PASSWORD);
    client_await(last, "Please wait: you are number");
    for (int count = 1; count <= CROWD + 1; count += 20)
        gloamd_await_log_count(gloamd, "login by password", count);
    await_logged_in(last, "Ann");
    ck_assert(!client_shows(last, "Please wait"));
    ck_assert_int_eq(gloamd_count_log(gloamd, "login by password"), CROWD + 1);
    ck_assert_ptr_null(strstr(strstr(gloamd_log(gloamd), "password name=p450\n"), "name=p50\n"));
    for (int i = 0; i < CROWD; i++)
        peer_close(&crowd[i]);
    operator_stop(gloamd);
}
