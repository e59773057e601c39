/* Upgrades that work, and what crosses them. */
#include "e2e/upgrader.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define PLAYERS(...) ((struct client *const[]){__VA_ARGS__, NULL})

static void await_relays(size_t count)
{
    for (int64_t deadline = deadline_start(); upgrader_relay_count() != count; client_read_all(20))
        REQUIRE(deadline_pause(deadline), "there are not %zu relays", count);
}

TEST(real_clients_type_through_three_upgrades_in_a_row)
{
    struct gloamd *gloamd = UPGRADER_START("recording.enabled=yes");
    struct client *ann = upgrader_play(gloamd, CLIENT_TELNET, "Ann");
    struct client *watcher = visit(gloamd, CLIENT_BUSYBOX);
    client_type(watcher, "w");
    client_await(watcher, "Ann");
    client_type(watcher, "\r");
    track_await_position(watcher, 1);
    struct client *bob = upgrader_play(gloamd, CLIENT_SSH, "Bob");
    struct client *guest = upgrader_play(gloamd, CLIENT_DBCLIENT, NULL);

    REQUIRE_TEXT(upgrader_run(gloamd, 0, PLAYERS(ann, bob, guest)), "Sessions kept: 4.");
    struct client *second = upgrader_play(gloamd, CLIENT_PLINK, NULL);
    upgrader_run(gloamd, 0, PLAYERS(ann, bob, guest, second));
    struct client *third = upgrader_play(gloamd, CLIENT_SOCKET, "Cid");
    upgrader_run(gloamd, 0, PLAYERS(ann, bob, guest, second, third));
    track_await_position(watcher, 4);
    ck_assert_int_eq(json_integer_value(json_object_get(operator_json("status"), "pid")),
                     gloamd->process);
    REQUIRE_TEXT(CONTROL(0, "status"), " sessions=4 retiring=no, pid=");
    ck_assert_int_eq(operator_metric(gloamd, "games"), 5);
    ck_assert_int_eq(operator_metric(gloamd, "watchers"), 1);

    client_resize(bob, (struct size){40, 10});
    client_await(bob, "40x10");
    client_resize(bob, (struct size){80, 24});
    track_await_position(bob, 4);
    CONTROL(0, "kick", "Bob");
    ck_assert_int_eq(client_await_exit(bob), 0);
    ck_assert(vt_is_restored(bob->vt));
    REQUIRE_TEXT(CONTROL(0, "--json", "user", "Bob"), "\"recordings\": 1,");

    /* The last relay still carries the others, and then each ends with its last connection. */
    client_close(third);
    client_close(second);
    client_close(guest);
    client_close(watcher);
    operator_step(ann);
    client_close(ann);
    await_relays(0);
    struct client *back = visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(back, "Hall");
    track_await_position(back, 5);
    operator_stop(gloamd);
}

TEST(players_type_through_a_migration_and_the_old_version_is_then_refused)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *const *players = PLAYERS(upgrader_play(gloamd, CLIENT_SSH, "Ann"),
                                            upgrader_play(gloamd, CLIENT_TELNET, NULL));
    upgrader_install(test_build_path("tests/e2e/gloamd-next"));
    state_query("CREATE TABLE later (in_the_way)");
    REQUIRE_TEXT(upgrader_run(gloamd, 1, players), "table later already exists");
    state_query("DROP TABLE later");
    upgrader_run(gloamd, 0, players);
    ck_assert_str_eq(state_query("SELECT name FROM later"), "Ann");
    ck_assert_ptr_null(strstr(RUN("ls", test_scratch_path("state")).output, "upgrade.tmp"));

    upgrader_install(test_build_path("gloamd"));
    REQUIRE_TEXT(upgrader_run(gloamd, 1, players), "is from a later version");
    kill(gloamd->process, SIGTERM);
    client_await(players[0], "The server is stopping. Your game is kept.");
    ck_assert_int_eq(client_await_exit(players[0]), 0);
    gloamd_await_exit(gloamd);
}

TEST(keys_meant_for_a_form_that_has_gone_are_dropped_and_half_a_key_is_not)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *typist = visit(gloamd, CLIENT_TELNET);
    client_type(typist, "lAn");
    client_await(typist, "Name:     An");
    struct client *browser = upgrader_play(gloamd, CLIENT_SOCKET, NULL);
    client_type(browser, "?");
    CLIENT_AWAIT_THAT(browser, track_position(browser) < 0);
    struct client *paster = upgrader_play(gloamd, CLIENT_SOCKET, NULL);
    client_type(paster, "l\033[200~j");
    track_await_position(paster, 2);

    CONTROL(0, "upgrade");
    client_type(paster, "jj\033[201~l");
    track_await_position(paster, 3);
    client_await(typist, "An upgrade closed your menu.");
    client_type(typist, "n\rqqq\r");
    client_type(browser, "jjj\r");
    CONTROL(0, "upgrade");
    client_type(browser, "j\033");
    client_type(typist, "\033");
    client_await_gone(typist, "An upgrade closed");
    operator_play(typist, "Hall");
    client_await_gone(browser, "An upgrade closed");
    track_walk_to(browser, 2);
    ck_assert_int_eq(gloamd_count_log(gloamd, "died"), 0);
    operator_stop(gloamd);
}

TEST(talk_mutes_limits_drain_and_a_planned_stop_cross)
{
    struct gloamd *gloamd = UPGRADER_START("chat.talk=everyone", "limits.registrations_per_hour=1");
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    struct client *guest = visit(gloamd, CLIENT_SOCKET);
    client_type(ann, "tGood evening\r");
    client_await(guest, "<Ann> Good evening");
    CONTROL(0, "mute", "2");
    CONTROL(0, "drain");
    CONTROL(0, "stop", "--in", "1h", "Moving house.");
    CONTROL(0, "upgrade");

    struct client *late = visit(gloamd, CLIENT_SOCKET);
    client_await(late, "<Ann> Good evening");
    client_await(late, "minutes. Moving house.");
    type_format(late, "rBob\r%s\r%s\r", PASSWORD, PASSWORD);
    client_await(late, "Too many accounts");
    client_type(guest, "tHello\r");
    client_await(guest, "muted");
    ck_assert(json_is_true(json_object_get(operator_json("status"), "draining")));
    REQUIRE_TEXT(CONTROL(0, "who"), "\n3 ");
    operator_stop(gloamd);
}

TEST(a_handshake_that_an_upgrade_interrupts_is_finished_by_the_relay)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    const char *gate = test_scratch_path("gate");
    char *proxy = xasprintf("ProxyCommand=bash -c 'exec 3<>/dev/tcp/127.0.0.1/%d; "
                            "until [ -e %s ]; do sleep 0.05; done; cat <&3 & exec cat >&3'",
                            gloamd->ssh_port, gate);
    struct client *slow = CLIENT_OPEN(
        gloamd,
        .command = WORDS("ssh", "-F", "none", "-o", proxy, "-o", "StrictHostKeyChecking=no", "-o",
                         "UserKnownHostsFile=/dev/null", "-o", "PubkeyAuthentication=no", "-o",
                         "RekeyLimit=1K", "visitor@127.0.0.1"));
    gloamd_await_log(gloamd, "connected ssh");
    CONTROL(0, "upgrade");
    CONTROL(0, "upgrade");
    test_write_file("gate", "");
    client_await(slow, LOBBY_OF_GUEST);
    operator_play(slow, "Hall");
    operator_step(slow);
    upgrader_run(gloamd, 0, PLAYERS(slow));
    free(proxy);
    operator_stop(gloamd);
}

TEST(past_four_relays_the_oldest_connections_get_a_countdown)
{
    struct gloamd *gloamd = UPGRADER_START("limits.relay_notice=2s");
    struct client *ann = upgrader_play(gloamd, CLIENT_TELNET, "Ann");
    CONTROL(0, "upgrade");
    struct client *bob = upgrader_play(gloamd, CLIENT_SOCKET, "Bob");
    for (int i = 0; i < 4; i++)
        CONTROL(0, "upgrade");
    client_await(ann, "Please reconnect within 2 seconds.");
    client_await(ann, "to an old version of the server");
    await_relays(4);
    operator_step(bob);
    ck_assert(!was_sent(bob, "Please reconnect"));
    operator_stop(gloamd);
}

/* Once with an account in the party, whose save it then is, and once with guests alone. */
TEST_LOOP(a_party_goes_on_in_its_seats_and_keeps_its_code, 2)
{
    test_write_file("maps/duo/world.ini",
                    "[world]\nname = Duo\ninclude = track\nstart = track\nparty = yes\n");
    struct gloamd *gloamd = UPGRADER_START("server.hidden_worlds=track");
    struct client *first =
        iteration == 0 ? visit_and_register(gloamd, CLIENT_SSH, "Ann") : visit(gloamd, CLIENT_SSH);
    client_type(first, "g");
    client_await(first, "Party code ");
    char *code = xstrndup(strstr(vt_screen(first->vt), "Party code ") + strlen("Party code "), 6);
    struct client *second = visit(gloamd, CLIENT_TELNET);
    type_format(second, "J%s\r", code);
    client_await(second, "HP ");
    client_type(second, "nllll");
    CLIENT_AWAIT_THAT(first, client_shows(first, "#@....@") && client_shows(second, "#@....@"));

    CONTROL(0, "upgrade");
    client_type(second, "l");
    client_await(first, "#@.....@");
    CONTROL(0, "upgrade");
    client_type(first, "l");
    client_await(second, "#.@....@");
    ck_assert(!was_sent(first, "gone for now") && !was_sent(second, "gone for now"));
    struct client *third = visit(gloamd, CLIENT_SOCKET);
    type_format(third, "J%s\r", code);
    client_await(third, "HP ");
    free(code);
    operator_stop(gloamd);
}

TEST(a_choice_of_lenses_that_was_put_off_does_not_come_back_to_take_keys)
{
    char *shipped = xasprintf("server.maps_dir=%s", test_source_path("maps"));
    struct gloamd *gloamd = UPGRADER_START(shipped);
    free(shipped);
    struct client *guest = visit(gloamd, CLIENT_SOCKET);
    play_world(guest, "The Depths");
    client_await(guest, "Enter go on");
    client_type(guest, "\r");
    client_await(guest, "Choose a lens");
    client_type(guest, CANCEL);
    client_await_gone(guest, "Choose a lens");
    CONTROL(0, "upgrade");
    CONTROL(0, "wall", "Upgraded.");
    client_await(guest, "Upgraded.");
    ck_assert(!client_shows(guest, "Choose a lens"));
    operator_stop(gloamd);
}

/* The clocks start afresh. A step north calls up an ogre, and the stairs are seven steps east. */
TEST(a_round_and_the_count_at_the_stairs_go_on_for_a_party)
{
    test_write_file("maps/duo/world.ini",
                    "[world]\nname = Duo\nstart = hall\nparty = yes\nstory = hall.story\n"
                    "[level hall]\nname = Hall\nmap = hall.map\nlit = yes\nnext = cellar\n"
                    "[level cellar]\nname = Cellar\nmap = hall.map\nlit = yes\n"
                    "[monster ogre]\nglyph = O\nhealth = 900\ndamage = 0\nhunt = 100\n"
                    "[terrain bell]\nglyph = B\nlike = wall\n[legend]\nB = bell\n");
    test_write_file("maps/duo/hall.map", "#B########\n#@......>#\n##########\n");
    test_write_file("maps/duo/hall.story",
                    "common\n    on enter bell\n        replace bell with ogre\n");
    struct gloamd *gloamd = UPGRADER_START("server.hidden_worlds=track");
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "ann");
    client_type(ann, "g");
    client_await(ann, "Party code ");
    struct client *guest = visit(gloamd, CLIENT_SOCKET);
    type_format(guest, "J%.6s\r",
                strstr(vt_screen(ann->vt), "Party code ") + strlen("Party code "));
    client_await(guest, "HP ");
    client_type(guest, "llllll");
    client_await(ann, "7 east");
    client_type(guest, ">");
    client_await(ann, "is taking the party down");
    CONTROL(0, "upgrade");
    client_await(ann, "Cellar");

    client_type(guest, "k.");
    client_await(guest, "Waiting for ann");
    CONTROL(0, "upgrade");
    client_await(ann, "Time is up");
    client_await_gone(guest, "Waiting for");
    operator_stop(gloamd);
}
