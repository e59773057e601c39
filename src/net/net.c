#include "base/clock.h"
#include "net/host_key.h"
#include "net/internal.h"
#include "net/sshd.h"

#include <event2/event.h>

/* What handshakes may take of one pass of the loop, so that a crowd arriving never holds up play.
 */
enum { TURN_MICROSECONDS = 1000 };

static const struct timeval next_pass = {0, 0};

static void on_turn(evutil_socket_t descriptor, short what, void *argument)
{
    (void)descriptor;
    (void)what;
    struct net *net = argument;
    int64_t end = clock_microseconds() + TURN_MICROSECONDS;
    while (!TAILQ_EMPTY(&net->queue)) {
        if (clock_microseconds() > end) {
            event_add(net->turn, &next_pass);
            return;
        }
        struct connection *connection = TAILQ_FIRST(&net->queue);
        TAILQ_REMOVE(&net->queue, connection, in_queue);
        connection->queued = false;
        connection_run(connection, true);
    }
}

void net_queue(struct net *net, struct connection *connection)
{
    if (TAILQ_EMPTY(&net->queue))
        event_add(net->turn, &next_pass);
    TAILQ_INSERT_TAIL(&net->queue, connection, in_queue);
    connection->queued = true;
}

static void on_finished(evutil_socket_t descriptor, short what, void *argument)
{
    (void)descriptor;
    (void)what;
    struct net *net = argument;
    net->done(net->context);
}

void net_check_finished(struct net *net)
{
    if (net->done && net->spare.count + net->handshaking.count + net->open.count == 0)
        event_add(net->finished, &next_pass);
}

struct net *net_new(struct event_base *loop, const struct connection_handlers *handlers,
                    void *context)
{
    struct net *net = xmalloc(sizeof *net);
    *net = (struct net){
        .loop = loop,
        .handlers = handlers,
        .context = context,
        .turn = evtimer_new(loop, on_turn, net),
        .finished = evtimer_new(loop, on_finished, net),
    };
    TAILQ_INIT(&net->spare.members);
    TAILQ_INIT(&net->handshaking.members);
    TAILQ_INIT(&net->open.members);
    TAILQ_INIT(&net->queue);
    return net;
}

bool net_load_host_key(struct net *net, const char *path, bool create,
                       struct diagnostics *diagnostics)
{
    if (create && !host_key_create(path, diagnostics))
        return false;
    struct sshd *sshd = sshd_new(path, diagnostics);
    if (!sshd)
        return false;
    sshd_free(net->sshd);
    net->sshd = sshd;
    return true;
}

const struct net_counters *net_counters(const struct net *net)
{
    return &net->counters;
}

void net_finish(struct net *net, void (*done)(void *context))
{
    listeners_close(net);
    /* Those whose PROXY header is still to come must not be admitted after all. */
    for (struct connection *next = TAILQ_FIRST(&net->spare.members); next;) {
        struct connection *connection = next;
        next = TAILQ_NEXT(connection, in_roster);
        if (connection->stage == STAGE_ARRIVING)
            connection_free(connection);
    }
    net->done = done;
    net_check_finished(net);
}

static void drop_all(struct roster *roster)
{
    while (roster->count > 0)
        connection_free(TAILQ_FIRST(&roster->members));
}

void net_free(struct net *net)
{
    if (!net)
        return;
    listeners_close(net);
    drop_all(&net->spare);
    drop_all(&net->handshaking);
    drop_all(&net->open);
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++)
        free(net->proxies[transport]);
    sshd_free(net->sshd);
    event_free(net->turn);
    event_free(net->finished);
    free(net);
}
