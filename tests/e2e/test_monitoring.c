/* What a supervisor and a monitor see: notices, the log's style, metrics and health. */
#include "e2e/operator.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <time.h>

static void await_health(const struct gloamd *gloamd, const char *status_line)
{
    for (int64_t deadline = deadline_start();
         !strstr(operator_fetch(gloamd, "/healthz"), status_line);)
        REQUIRE(deadline_pause(deadline), "/healthz does not say %s", status_line);
}

TEST(metrics_follow_play)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"), WITH_METRICS);
    struct client *client = visit(gloamd, CLIENT_SSH);
    operator_play(client, "Hall");
    operator_step(client);
    ck_assert_int_eq(operator_metric(gloamd, "sessions{transport=\"ssh\"}"), 1);
    ck_assert_int_eq(operator_metric(gloamd, "sessions{transport=\"telnet\"}"), 0);
    ck_assert_int_eq(operator_metric(gloamd, "games"), 1);
    ck_assert_int_eq(operator_metric(gloamd, "keys_total"), 2);
    ck_assert_int_eq(operator_metric(gloamd, "turns_total"), 1);
    ck_assert_int_eq(operator_metric(gloamd, "key_to_frame_seconds_count"), 2);
    ck_assert_int_gt(operator_metric(gloamd, "received_bytes_total"), 0);
    ck_assert_int_gt(operator_metric(gloamd, "sent_bytes_total"), 100);
    for (int64_t deadline = deadline_start(); !operator_metric(gloamd, "loop_lag_seconds_count");)
        REQUIRE(deadline_pause(deadline), "the loop's lag is not measured");
    REQUIRE_TEXT(operator_fetch(gloamd, "/"), " 404 ");
    operator_stop(gloamd);
}

TEST(health_fails_with_the_store_and_recovers_with_it)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"), WITH_METRICS);
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    await_health(gloamd, " 200 ");
    gloamd_set_disk_full(gloamd, true);
    operator_play(ann, "Hall");
    operator_step(ann);
    await_health(gloamd, " 503 ");
    ck_assert_int_gt(operator_metric(gloamd, "save_failures_total"), 0);
    gloamd_set_disk_full(gloamd, false);
    await_health(gloamd, " 200 ");
    operator_stop(gloamd);
}

TEST_LOOP(in_the_journal_a_priority_replaces_the_time, 2)
{
    static const struct {
        const char *script, *ready;
    } streams[] = {
        {"export JOURNAL_STREAM=$(stat -L -c %d:%i /proc/$$/fd/2); exec \"$@\"", "\n<6>ready\n"},
        {"export JOURNAL_STREAM=1:1; exec \"$@\"", "Z ready\n"},
    };
    struct words usual = gloamd_command(NULL);
    struct words command = {0};
    words_add(&command, WORDS("sh", "-c", streams[iteration].script, "sh"));
    words_add(&command, usual.list);
    struct gloamd *gloamd = gloamd_start_command(command.list, NULL);
    REQUIRE_TEXT(gloamd_log(gloamd), streams[iteration].ready);
    operator_stop(gloamd);

    words_add(&command, WORDS("-o", "game.border=wide"));
    const char *errors = process_run(command.list).errors;
    ck_assert_ptr_eq(strstr(errors, iteration == 0 ? "<3>" : "-o: game.border"), errors);
}

#ifdef HAVE_SYSTEMD
TEST(systemd_hears_of_readiness_reloads_the_watchdog_and_the_end)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", test_scratch_path("notify"));
    int notices = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    ck_assert_int_eq(bind(notices, (struct sockaddr *)&address, sizeof address), 0);
    char *variable = xasprintf("NOTIFY_SOCKET=%s", address.sun_path);
    struct gloamd *gloamd =
        gloamd_start_command(gloamd_command(NULL).list, WORDS(variable, "WATCHDOG_USEC=200000"));
    free(variable);

    struct peer *manager = operator_keep((struct peer){.descriptor = notices});
    peer_await(manager, "WATCHDOG=1WATCHDOG=1");
    const char *start = "EXTEND_TIMEOUT_USEC=3600000000WATCHDOG_USEC=3600000000"
                        "WATCHDOG_USEC=200000READY=1";
    ck_assert_mem_eq(manager->received.data, start, strlen(start));
    buffer_clear(&manager->received);
    CONTROL(0, "upgrade");
    peer_await(manager, start);
    buffer_clear(&manager->received);
    kill(gloamd->process, SIGHUP);
    peer_await(manager, "READY=1");
    ck_assert(peer_has(manager, "RELOADING=1\nMONOTONIC_USEC="));
    kill(gloamd->process, SIGTERM);
    peer_await(manager, "STOPPING=1");
    gloamd_await_exit(gloamd);
}
#endif

TEST(metrics_tell_of_endings_accounts_the_disk_the_last_backup_and_the_version)
{
    struct gloamd *gloamd =
        GLOAMD_START(operator_write_world("Hall"), WITH_METRICS, "recording.enabled=yes");
    client_close(visit_and_register(gloamd, CLIENT_SOCKET, "Bob"));
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    client_type(ann, "j");
    gloamd_await_log(gloamd, "died world=");
    client_close(ann);
    ck_assert_int_eq(operator_metric(gloamd, "finished_games_total{outcome=\"died\"}"), 1);
    ck_assert_int_eq(operator_metric(gloamd, "finished_games_total{outcome=\"won\"}"), 0);
    ck_assert_int_eq(operator_metric(gloamd, "build_info{version=\"" PACKAGE_VERSION "\"}"), 1);
    ck_assert_int_eq(operator_metric(gloamd, "accounts"), 2);
    ck_assert_int_gt(operator_metric(gloamd, "database_bytes"), 50000);
    ck_assert_int_gt(operator_metric(gloamd, "disk_free_bytes"), 0);
    for (int64_t deadline = deadline_start(); operator_metric(gloamd, "recording_bytes") == 0;)
        REQUIRE(deadline_pause(deadline), "the recording is not counted");

    CONTROL(1, "backup", test_scratch_path("no/such/folder"));
    ck_assert_int_eq(operator_metric(gloamd, "last_backup_time_seconds"), 0);
    long before = time(NULL);
    CONTROL(0, "backup", test_scratch_path("copy.db"));
    CONTROL(0, "deluser", "Bob");
    operator_stop(gloamd);
    gloamd = GLOAMD_START(operator_write_world("Hall"), WITH_METRICS);
    ck_assert_int_ge(operator_metric(gloamd, "last_backup_time_seconds"), before);
    ck_assert_int_eq(operator_metric(gloamd, "accounts"), 1);
    operator_stop(gloamd);
}
