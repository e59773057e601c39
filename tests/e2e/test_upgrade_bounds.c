/* What an upgrade may cost, and what it may leave behind. */
#include "base/clock.h"
#include "e2e/upgrader.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

TEST(a_game_goes_on_with_its_journal_which_then_survives_a_crash)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *ann = upgrader_play(gloamd, CLIENT_SOCKET, "Ann");
    upgrader_run(gloamd, 0, (struct client *[]){ann, NULL});
    CONTROL(0, "upgrade");
    char *newest = xstrdup(state_query("SELECT max(id) FROM snapshots"));
    operator_step(ann);
    state_await("SELECT count(*) FROM journal_batches", "1");
    ck_assert_str_eq(state_query("SELECT max(id) FROM snapshots"), newest);
    free(newest);

    gloamd_kill(gloamd);
    client_await_exit(ann);
    gloamd = UPGRADER_START(NULL);
    ann = visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    track_await_position(ann, 3);
    operator_stop(gloamd);
}

TEST(games_of_a_world_that_has_changed_all_go_on_in_the_old_one)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *players[] = {upgrader_play(gloamd, CLIENT_SOCKET, "Ann"),
                                upgrader_play(gloamd, CLIENT_SOCKET, "Bob"),
                                upgrader_play(gloamd, CLIENT_SOCKET, NULL), NULL};
    track_write("Gallery");
    upgrader_run(gloamd, 0, players);
    for (size_t i = 0; players[i] != NULL; i++)
        client_await(players[i], "Hall");
    operator_play(visit(gloamd, CLIENT_SOCKET), "Gallery");
    operator_stop(gloamd);
}

static size_t count_descriptors(pid_t process)
{
    glob_t found;
    char *pattern = xasprintf("/proc/%d/fd/*", (int)process);
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    size_t count = found.gl_pathc;
    globfree(&found);
    free(pattern);
    return count;
}

static void await_descriptors(pid_t process, size_t most)
{
    for (int64_t deadline = deadline_start(); count_descriptors(process) > most;)
        REQUIRE(deadline_pause(deadline), "%zu descriptors; expected %zu at most",
                count_descriptors(process), most);
}

TEST(no_descriptor_strays_into_the_new_daemon_or_a_relay)
{
    enum { OF_A_RELAY = 3 + 4 + 2 }; /* the standard ones, the loop's, and two channels */
    struct gloamd *gloamd = UPGRADER_START("recording.enabled=yes", "web.listen=127.0.0.1:0");
    struct client *players[] = {upgrader_play(gloamd, CLIENT_SSH, "Ann"),
                                upgrader_play(gloamd, CLIENT_TELNET, NULL), NULL};
    size_t before = count_descriptors(gloamd->process);
    for (size_t i = 0; i < 3; i++) {
        upgrader_run(gloamd, 0, players);
        await_descriptors(gloamd->process, before - 2 + 1); /* a channel for two connections */
        await_descriptors(upgrader_relay(i), OF_A_RELAY + (i == 0 ? 2 - 1 : 0));
    }
    operator_stop(gloamd);
}

TEST(resizes_wait_in_the_relay_while_the_daemon_is_held_up_and_the_last_one_counts)
{
    struct gloamd *gloamd = UPGRADER_START(NULL);
    struct client *ann = upgrader_play(gloamd, CLIENT_TELNET, "Ann");
    CONTROL(0, "upgrade");
    operator_step(ann);
    kill(gloamd->process, SIGSTOP);
    for (int width = 80; width >= 40; width--) {
        client_resize(ann, (struct size){width, 10});
        client_read_all(10);
    }
    kill(gloamd->process, SIGCONT);
    client_await(ann, "40x10");
    client_resize(ann, (struct size){80, 24});
    operator_step(ann);
    operator_stop(gloamd);
}

/* Upgrades by a script that makes every relay that old, by editing the hand-over. */
static void upgrade_and_age_relays(int seconds)
{
    char *script = xasprintf("file=/proc/$$/fd/$GLOAMD_HANDOVER\n"
                             "text=$(sed 's/\"since\":[0-9]*/\"since\":%lld/g' $file)\n"
                             "printf %%s \"$text\" >$file\n"
                             "exec $gloamd \"$@\"",
                             (long long)time(NULL) - seconds);
    upgrader_install_script(script);
    free(script);
    CONTROL(0, "upgrade");
}

TEST(past_seven_days_the_connections_of_a_relay_get_a_countdown)
{
    enum { WEEK = 7 * SECONDS_PER_DAY, MARGIN = 6 };
    struct gloamd *gloamd = UPGRADER_START("limits.relay_notice=2s");
    struct client *ann = upgrader_play(gloamd, CLIENT_TELNET, "Ann");
    time_t start = time(NULL);
    upgrade_and_age_relays(WEEK - MARGIN);
    struct client *bob = upgrader_play(gloamd, CLIENT_SOCKET, "Bob");
    client_await(ann, "Please reconnect within 2 seconds.");
    ck_assert_int_ge(time(NULL), start + MARGIN);
    client_await(ann, "to an old version of the server");
    gloamd_await_log(gloamd, "has ended");

    operator_step(bob);
    ck_assert(!was_sent(bob, "Please reconnect"));
    ann = visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    track_await_position(ann, 1);
    operator_stop(gloamd);
}
