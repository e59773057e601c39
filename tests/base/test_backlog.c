#include "base/backlog.h"
#include "base/buffer.h"
#include "base/clock.h"
#include "base/loop.h"
#include "support/test.h"

#include <event2/event.h>
#include <unistd.h>

/* A task that writes its letter, and takes a whole slice, so that a pass has room for no other. */
struct slow_task {
    struct task task;
    char letter;
    int repeats; /* times that it adds itself again */
    enum lane lane;
};

static struct event_base *loop;
static struct backlog *backlog;
static struct buffer order;

static void run(void *context)
{
    struct slow_task *slow = context;
    buffer_add(&order, &slow->letter, 1);
    for (int64_t end = clock_microseconds() + LOOP_SLICE; clock_microseconds() <= end;)
        continue;
    if (slow->repeats-- > 0)
        backlog_add(backlog, &slow->task, slow->lane);
}

static void add(struct slow_task *slow, char letter, enum lane lane, int repeats)
{
    if (loop == NULL) {
        loop = loop_new();
        backlog = backlog_new(loop);
    }
    *slow = (struct slow_task){{.run = run, .context = slow}, letter, repeats, lane};
    backlog_add(backlog, &slow->task, lane);
}

/* Runs the loop until it has nothing left to do. */
static void expect_order(const char *expected)
{
    event_base_dispatch(loop);
    ck_assert_str_eq(buffer_text(&order), expected);
    buffer_free(&order);
    backlog_free(backlog);
    event_base_free(loop);
    loop = NULL;
}

TEST(tasks_that_come_again_take_turns)
{
    struct slow_task a, b, c;
    add(&a, 'a', LANE_BULK, 2);
    add(&b, 'b', LANE_BULK, 0);
    add(&c, 'c', LANE_BULK, 1);
    expect_order("abcaca");
}

TEST(a_prompt_task_passes_bulk_work_but_cannot_starve_it)
{
    struct slow_task a, b, c, prompt;
    add(&a, 'a', LANE_BULK, 0);
    add(&b, 'b', LANE_BULK, 0);
    add(&c, 'c', LANE_BULK, 0);
    add(&prompt, 'P', LANE_PROMPT, 4);
    expect_order("PaPbPcPP");
}

TEST(a_waiting_task_runs_once_and_never_moves_back)
{
    struct slow_task a, b, c, d;
    add(&a, 'a', LANE_BULK, 0);
    add(&b, 'b', LANE_BULK, 0);
    add(&c, 'c', LANE_BULK, 0);
    add(&d, 'd', LANE_BULK, 0);
    backlog_add(backlog, &a.task, LANE_BULK);
    backlog_add(backlog, &d.task, LANE_PROMPT);
    backlog_add(backlog, &d.task, LANE_BULK);
    backlog_remove(&b.task);
    expect_order("dac");
}

/* Takes one key a pass, and stops listening after the last. */
static void read_key(evutil_socket_t keys, short what, void *event)
{
    (void)what;
    char key;
    if (read(keys, &key, 1) == 1)
        buffer_add(&order, &key, 1);
    else
        event_free(event);
}

TEST(a_key_waits_for_one_slice_and_a_stream_of_keys_stops_no_task)
{
    struct slow_task a, b;
    int keys[2];
    add(&a, 'a', LANE_BULK, 2);
    add(&b, 'b', LANE_PROMPT, 2);
    ck_assert(pipe(keys) == 0 && write(keys[1], "1234", 4) == 4 && close(keys[1]) == 0);
    event_add(event_new(loop, keys[0], EV_READ | EV_PERSIST, read_key, event_self_cbarg()), NULL);
    expect_order("1b2a3b4aba");
    close(keys[0]);
}
