/* An operator's slips: none may hit the wrong target, and each is pointed out. */
#include "e2e/operator.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>

TEST(kick_refuses_a_target_that_is_both_a_session_and_a_name)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"));
    struct client *first = visit(gloamd, CLIENT_SOCKET);
    struct client *named = visit_and_register(gloamd, CLIENT_SOCKET, "01");
    REQUIRE_TEXT(CONTROL(1, "kick", "01"), "say session:01 or name:01");
    CONTROL(0, "kick", "name:01");
    client_await_exit(named);
    CONTROL(1, "kick", "01");
    CONTROL(1, "kick", "name:1");
    operator_play(first, "Hall");
    CONTROL(0, "kick", "session:01");
    client_await_exit(first);
    operator_stop(gloamd);
}

TEST(a_ban_points_to_what_was_likely_meant)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    REQUIRE_TEXT(CONTROL(0, "ban", "2001:db8::5"), "all of 2001:db8::/64");
    REQUIRE_TEXT(CONTROL(0, "ban", "Ann", "7d", "rude"), "did you mean ban --for 7d Ann?");
    ck_assert_str_eq(CONTROL(0, "ban", "2001:db8::/64", "rude"),
                     "Banned 2001:db8::/64 for good.\n");
    operator_stop(gloamd);
}

/* Makes every connect fail, here and in children, so that no fault can reach a real daemon. */
static void forbid_connecting(void)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_connect, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOENT),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {COUNT_OF(steps), steps};
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L), 0);
    ck_assert_int_eq(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter), 0);
}

TEST(a_named_configuration_leads_to_its_own_socket_and_no_other)
{
    forbid_connecting();
    const char *file = test_write_file("own.conf", "[server]\nstate_dir = absent\n");
    struct outcome outcome = RUN(test_build_path("gloamctl"), "-c", file, "status");
    ck_assert_int_eq(outcome.status, 1);
    const char *tried = strstr(outcome.errors, "cannot reach");
    REQUIRE_TEXT(outcome.errors, "absent/control");
    REQUIRE(tried != NULL && strstr(tried + 1, "cannot reach") == NULL, "%s", outcome.errors);
}

#ifdef HAVE_SYSTEMD
TEST(systemd_is_told_why_a_configuration_is_refused_and_not_to_retry)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", test_scratch_path("notify"));
    int notices = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    ck_assert_int_eq(bind(notices, (struct sockaddr *)&address, sizeof address), 0);
    char *variable = xasprintf("NOTIFY_SOCKET=%s", address.sun_path);
    pid_t process = process_start(gloamd_command(WORDS("limits.sessions=many")).list,
                                  &(struct process_options){.environment = WORDS(variable)});
    ck_assert_int_eq(process_wait(process), 78);
    struct peer *manager = operator_keep((struct peer){.descriptor = notices});
    peer_await(manager, "STATUS=");
    peer_await(manager, "limits.sessions");
    free(variable);
}
#endif
