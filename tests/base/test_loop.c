#include "base/loop.h"
#include "support/test.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A coarse clock gives the same reading for a millisecond or more, and then jumps by as much. */
TEST(the_loop_has_a_fine_clock)
{
    struct event_base *loop = loop_new();
    bool fine = false;
    for (int i = 0; i < 10000 && !fine; i++) {
        struct timeval before;
        struct timeval after;
        struct timeval step;
        event_gettime_monotonic(loop, &before);
        event_gettime_monotonic(loop, &after);
        timersub(&after, &before, &step);
        fine = step.tv_usec > 0 && step.tv_usec < 500;
    }
    ck_assert(fine);
    event_base_free(loop);
}

#ifndef SANITIZED /* which reports so large a request by itself */
TEST(libevent_never_sees_an_allocation_fail)
{
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        close(STDERR_FILENO);
        loop_new();
        evbuffer_expand(evbuffer_new(), SIZE_MAX / 8);
        _exit(0);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}
#endif
