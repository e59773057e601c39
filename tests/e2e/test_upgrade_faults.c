/* Upgrades that fail, and relays in trouble. */
#include "e2e/upgrader.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

TEST(a_binary_that_cannot_take_over_changes_nothing_and_the_command_says_why)
{
    static const char *const cases[][2] = {
        {"exit 0", "is no gloamd that can take over"},
        {"kill -ABRT $$", "was ended by a signal: Aborted"},
        {"yes", "does not finish its check"},
        {"exec $gloamd \"$@\" -o server.colour=blue", "colour"},
        {"exec $gloamd \"$@\" -o server.state_dir=\"$0.state\"", "which needs a restart"},
        {"touch \"$0\"; exec $gloamd \"$@\"", "was replaced after its check"},
    };
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *players[] = {upgrader_play(gloamd, CLIENT_SSH, "Ann"),
                                upgrader_play(gloamd, CLIENT_TELNET, NULL), NULL};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        upgrader_install_script(cases[i][0]);
        const char *answer = upgrader_run(gloamd, 1, players);
        REQUIRE_TEXT(answer, cases[i][1]);
        REQUIRE_TEXT(answer, "nothing has changed");
    }
    upgrader_install(NULL);
    REQUIRE_TEXT(upgrader_run(gloamd, 1, players), "cannot be run: No such file");
    upgrader_install(test_build_path("gloamd"));
    test_write_file("maps/track/track.story", "nonsense\n");
    REQUIRE_TEXT(upgrader_run(gloamd, 1, players), "track.story:1");
    ck_assert_int_eq(upgrader_relay_count(), 0);
    operator_stop(gloamd);
}

TEST(a_binary_that_gives_up_after_its_check_hands_back_to_the_old_one)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *players[] = {upgrader_play(gloamd, CLIENT_SSH, "Ann"),
                                upgrader_play(gloamd, CLIENT_TELNET, NULL), NULL};
    upgrader_install_script("case \"$*\" in *' -t') exec $gloamd \"$@\" ;; esac\n"
                            "exec $gloamd \"$@\" -o server.colour=blue");
    const char *answer = upgrader_run(gloamd, 1, players);
    REQUIRE_TEXT(answer, "the old one serves again");
    REQUIRE_TEXT(answer, "colour");
    upgrader_install(test_build_path("gloamd"));
    upgrader_run(gloamd, 0, players);
    operator_stop(gloamd);
}

TEST(a_port_that_is_taken_leaves_the_old_listeners)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    int port;
    operator_listen(&port);
    char *script = xasprintf("exec $gloamd \"$@\" -o telnet.listen=127.0.0.1:%d", port);
    upgrader_install_script(script);
    free(script);
    REQUIRE_TEXT(CONTROL(0, "upgrade"), "the listeners stay as they were");
    upgrader_play(gloamd, CLIENT_SOCKET, NULL);
    operator_stop(gloamd);
}

TEST(games_that_cannot_be_saved_call_the_upgrade_off)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *guest = upgrader_play(gloamd, CLIENT_SOCKET, NULL);
    gloamd_set_disk_full(gloamd, true);
    REQUIRE_TEXT(CONTROL(1, "upgrade"), "the games cannot be saved just now");
    operator_step(guest);
    gloamd_set_disk_full(gloamd, false);
    client_await(guest, "Saving works again.");
    upgrader_run(gloamd, 0, (struct client *[]){guest, NULL});
    operator_stop(gloamd);
}

/* Asks for redraws and reads none of them, until the daemon sends no more. */
static void stall(struct gloamd *gloamd, struct peer *peer)
{
    static char redraws[4096];
    memset(redraws, '\f', sizeof redraws);
    for (long sent = -1, before = -2; sent != before;) {
        long keys = operator_metric(gloamd, "keys_total") + (long)sizeof redraws;
        ck_assert_int_eq(peer_offer(peer, redraws, sizeof redraws), sizeof redraws);
        for (int64_t deadline = deadline_start(); operator_metric(gloamd, "keys_total") < keys;)
            REQUIRE(deadline_pause(deadline), "the keys are not taken");
        before = sent;
        sent = operator_metric(gloamd, "sent_bytes_total");
    }
}

TEST(a_stalled_client_holds_up_nobody_and_catches_up)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *ann = upgrader_play(gloamd, CLIENT_SSH, "Ann");
    struct peer stalled = peer_connect(gloamd->telnet_port, NULL);
    setsockopt(stalled.descriptor, SOL_SOCKET, SO_RCVBUF, &(int){32768}, sizeof(int));
    dprintf(stalled.descriptor, "p");
    gloamd_await_log_count(gloamd, "started world=", 2);
    CONTROL(0, "upgrade");
    operator_step(ann);
    stall(gloamd, &stalled);
    operator_step(ann);
    upgrader_run(gloamd, 0, (struct client *[]){ann, NULL});

    CONTROL(0, "wall", "Still there?");
    peer_await(&stalled, "Still there?");
    peer_close(&stalled);
    operator_stop(gloamd);
}

TEST(a_killed_relay_costs_only_its_own_connections_and_no_move)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *ann = upgrader_play(gloamd, CLIENT_SSH, "Ann");
    upgrader_run(gloamd, 0, (struct client *[]){ann, NULL});
    struct client *bob = upgrader_play(gloamd, CLIENT_TELNET, "Bob");
    upgrader_run(gloamd, 0, (struct client *[]){ann, bob, NULL});
    struct client *cid = upgrader_play(gloamd, CLIENT_SOCKET, "Cid");

    kill(upgrader_relay(0), SIGKILL);
    client_await_exit(ann);
    gloamd_await_log(gloamd, "was killed by signal 9");
    operator_step(bob);
    kill(upgrader_relay(0), SIGKILL);
    client_await_exit(bob);
    gloamd_await_log(gloamd, "closed: relay ended");
    upgrader_run(gloamd, 0, (struct client *[]){cid, NULL});
    ann = visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    track_await_position(ann, 3);

    gloamd_kill(gloamd);
    client_await_exit(cid);
}
