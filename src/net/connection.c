/*
 * Every event on a connection leads to connection_run, which always does the same three things: it
 * lets the link advance its protocol, tells the owner what came of that, and sets the socket events
 * and the one timer for whatever is awaited next. The owner's calls only change state and schedule.
 */
#include "net/connection.h"

#include "base/clock.h"
#include "base/log.h"
#include "net/plain_link.h"
#include "net/pool.h"
#include "net/proxy_link.h"
#include "net/socket.h"

#include <assert.h>
#include <event2/event.h>
#include <fcntl.h>
#include <string.h>

enum {
    PROXY_HEADER_SECONDS = 5,
    PROXY_WARNING_MICROSECONDS = MICROSECONDS_PER_SECOND, /* the least time between two */
    CLOSING_SECONDS = 3,
    PROBE_MICROSECONDS = 500 * 1000,
    COSTLY_HANDSHAKES_MAX = 1024, /* each may make libssh hold some 100 KB */
    INPUT_CHUNK = 4096,
    TIMER_NOW = 1, /* as timer_at: long past */
};

struct connection {
    struct pool *pool;
    struct pool_entry in_phase, in_waiting;
    struct link link;
    enum transport transport;
    struct address address;
    void *owner; /* NULL before `admit` and after connection_close */

    bool from_proxy;
    bool has_spoken; /* the socket has been readable */
    bool paused;
    bool owes_drained; /* output has had to wait, so the owner must hear when it is all sent */
    bool running;      /* inside connection_run, which will schedule at its end */

    /* Times are by clock_microseconds, and 0 is never. */
    struct event *timer;
    int64_t timer_at;
    int64_t deadline; /* for the phase to end; while open, for the next probe */
};

/* The connection fails if it is still in that phase after `seconds`, unless that is 0. */
static void enter_phase(struct connection *connection, enum link_phase phase, int seconds)
{
    struct pool *pool = connection->pool;
    assert(phase >= connection->link.phase);
    connection->link.phase = phase;
    pool_move(&connection->in_phase, phase == PHASE_OPEN          ? &pool->open
                                     : phase == PHASE_HANDSHAKING ? &pool->handshaking
                                                                  : &pool->ownerless);
    connection->deadline =
        seconds != 0 ? clock_microseconds() + (int64_t)seconds * MICROSECONDS_PER_SECOND : 0;
}

/* True if connection_run has something to do without any event on the socket. */
static bool has_work_now(const struct connection *connection)
{
    const struct link *link = &connection->link;
    if (link->failure != NULL)
        return true;
    if (link->phase == PHASE_FLUSHING)
        return connection_is_drained(connection);
    if (link->phase != PHASE_OPEN)
        return false;
    if (connection->owes_drained && connection_is_drained(connection))
        return true;
    return !connection->paused && (link->input.length > 0 || link->terminal_changed);
}

static void set_timer(struct connection *connection)
{
    int64_t at = connection->deadline;
    int64_t throttled_until = connection->link.budget.empty_at;
    if (has_work_now(connection))
        at = TIMER_NOW;
    else if (connection->link.throttled && (at == 0 || throttled_until < at))
        at = throttled_until;
    if (at == connection->timer_at)
        return;
    connection->timer_at = at;
    if (at == 0) {
        event_del(connection->timer);
        return;
    }
    int64_t left = at - clock_microseconds();
    struct timeval interval = clock_timeval(left > 0 ? left : 0);
    event_add(connection->timer, &interval);
}

/*
 * True while the owner is not ready for more input. The socket is not read then, so only a probe
 * can show that the client has gone.
 */
static bool input_is_held(const struct connection *connection)
{
    return connection->link.phase == PHASE_OPEN &&
           (connection->paused || connection->link.input.length > 0);
}

static void plan_probe(struct connection *connection)
{
    int64_t interval = input_is_held(connection)
                           ? PROBE_MICROSECONDS
                           : (int64_t)transport_types[connection->transport].keepalive_seconds *
                                 MICROSECONDS_PER_SECOND;
    int64_t at = interval != 0 ? clock_microseconds() + interval : 0;
    if (connection->deadline == 0 || at < connection->deadline)
        connection->deadline = at;
}

/* Arranges to be woken for whatever the connection now waits for. */
static void schedule(struct connection *connection)
{
    struct link *link = &connection->link;
    if (!connection_is_drained(connection))
        connection->owes_drained = true;
    if (connection->running)
        return;
    int wanted = link->failure != NULL || connection->in_waiting.list != NULL
                     ? 0
                     : link->ops->wanted_events(link);
    if (link->phase == PHASE_OPEN)
        plan_probe(connection);
    if (input_is_held(connection) || link->throttled)
        wanted &= ~EV_READ;
    link_watch(link, (short)wanted);
    set_timer(connection);
}

static void offer_input(struct connection *connection)
{
    /* A copy, since SSH may receive more while the owner writes. */
    uint8_t bytes[INPUT_CHUNK];
    size_t length =
        connection->link.input.length < INPUT_CHUNK ? connection->link.input.length : INPUT_CHUNK;
    memcpy(bytes, connection->link.input.data, length);
    size_t taken = connection->pool->handlers->input(connection->owner, bytes, length);
    assert(taken <= length);
    link_consume_input(&connection->link, taken);
    if (taken < length)
        connection->paused = true;
}

/* Any handler may close or pause the connection, so each step looks again. */
static void tell_owner(struct connection *connection)
{
    struct link *link = &connection->link;
    const struct connection_handlers *handlers = connection->pool->handlers;
    if (link->phase == PHASE_HANDSHAKING && link->request != NULL && link->failure == NULL) {
        enter_phase(connection, PHASE_OPEN, 0);
        link->terminal_changed = connection->owes_drained = false;
        handlers->started(connection->owner, link->request);
    }
    if (link->phase == PHASE_OPEN && !connection->paused && link->terminal_changed) {
        link->terminal_changed = false;
        handlers->terminal_changed(connection->owner);
    }
    if (link->phase == PHASE_OPEN && !connection->paused && link->input.length > 0)
        offer_input(connection);
    if (link->phase == PHASE_OPEN && connection->owes_drained &&
        connection_is_drained(connection)) {
        connection->owes_drained = false;
        handlers->drained(connection->owner);
    }
}

static void wind_down(struct connection *connection)
{
    struct link *link = &connection->link;
    buffer_free(&link->input);
    if (link->phase == PHASE_FLUSHING && connection_is_drained(connection)) {
        link->phase = PHASE_LINGERING;
        link->ops->finish(link);
    }
}

static void refuse(struct connection *connection, const char *reason)
{
    transport_types[connection->transport].link->refuse(reason, &connection->link.output);
    connection_close(connection, EXIT_FAILURE);
}

static void admit(struct connection *connection)
{
    struct pool *pool = connection->pool;
    const struct transport_type *type = &transport_types[connection->transport];
    void *server = pool->servers[connection->transport];
    const char *refusal = "This server takes no connections now.";
    if (server != NULL || type->link->free_server == NULL)
        connection->owner = pool->handlers->admit(pool->context, connection, &refusal);
    if (connection->owner == NULL) {
        refuse(connection, refusal);
        return;
    }
    if (type->costly_handshake && pool->handshaking.count >= COSTLY_HANDSHAKES_MAX) {
        struct connection *oldest = pool_oldest(&pool->handshaking);
        link_fail(&oldest->link, "too many unfinished handshakes");
        connection_run(oldest, false);
    }
    enter_phase(connection, PHASE_HANDSHAKING, 0);
    connection->link.ops = type->link;
    type->link->open(&connection->link, server);
}

/* The line reads: EVENT from ADDRESS, which RELATION telnet.proxy_from. */
static void warn_of_proxy(struct connection *connection, const char *event, const char *relation)
{
    char peer[ADDRESS_TEXT_SIZE];
    if (rate_limit_take(&connection->pool->proxy_warnings, PROXY_WARNING_MICROSECONDS,
                        PROXY_WARNING_MICROSECONDS, clock_microseconds()))
        log_warning("%s from %s, which %s %s.proxy_from", event,
                    address_to_text(&connection->address, peer), relation,
                    transport_name(connection->transport));
}

static void warn_of_stray_header(struct connection *connection)
{
    if (!connection->from_proxy && proxy_link_peek(&connection->link) == PROXY_COMPLETE)
        warn_of_proxy(connection, "a PROXY header came", "is not in");
}

static void refuse_without_header(struct connection *connection)
{
    connection->pool->counters.bad_proxy_headers++;
    warn_of_proxy(connection, "no valid PROXY header came", "is in");
    refuse(connection, "A PROXY header was expected from this address.");
}

/* The connection only waited for the PROXY header, and ends here. */
static void pass_to_http(struct connection *connection, bool is_proxy)
{
    int copy = fcntl(connection->link.descriptor, F_DUPFD_CLOEXEC, 0);
    link_fail(&connection->link, "passed on");
    if (copy >= 0)
        pool_pass_to_http(connection->pool, copy, &connection->address, is_proxy);
}

/* A proxy of HTTP may name its client in each request instead. */
static void read_proxy_header(struct connection *connection)
{
    bool is_http = transport_types[connection->transport].starts_as_http;
    if (is_http && connection->link.input.length == 0 &&
        proxy_link_peek(&connection->link) == PROXY_INVALID) {
        pass_to_http(connection, true);
        return;
    }
    enum proxy_status status = proxy_link_read_header(&connection->link, &connection->address);
    if (status == PROXY_COMPLETE && is_http)
        pass_to_http(connection, false);
    else if (status == PROXY_COMPLETE)
        admit(connection);
    else if (status == PROXY_INVALID)
        refuse_without_header(connection);
}

void connection_run(struct connection *connection, bool readable)
{
    struct link *link = &connection->link;
    assert(!connection->running);
    connection->running = true;
    if (link->failure == NULL && link->phase == PHASE_ARRIVING)
        read_proxy_header(connection);
    else if (link->failure == NULL)
        link->ops->advance(link, readable);
    link_flush(link);
    tell_owner(connection);
    if (link->phase >= PHASE_FLUSHING)
        wind_down(connection);
    if (link->failure != NULL) {
        if (connection->owner != NULL)
            connection->pool->handlers->closed(connection->owner, link->failure);
        connection_free(connection);
        return;
    }
    connection->running = false;
    schedule(connection);
}

static void on_socket(evutil_socket_t descriptor, short what, void *argument)
{
    (void)descriptor;
    struct connection *connection = argument;
    if (what & EV_READ && !connection->has_spoken) {
        connection->has_spoken = true;
        warn_of_stray_header(connection);
    }
    if (connection->link.phase == PHASE_HANDSHAKING && what & EV_READ) {
        if (connection->pool->waiting.count == 0)
            pool_schedule_waiting(connection->pool);
        pool_move(&connection->in_waiting, &connection->pool->waiting);
        schedule(connection);
    } else {
        connection_run(connection, what & EV_READ);
    }
}

static void on_deadline(struct connection *connection)
{
    struct link *link = &connection->link;
    connection->deadline = 0;
    if (link->phase == PHASE_ARRIVING)
        refuse_without_header(connection);
    else if (link->phase != PHASE_OPEN)
        link_fail(link, "timed out");
    else if (connection_is_drained(connection) || (link->client_lags && link->output.length == 0))
        link->ops->probe(link);
}

static void on_timer(evutil_socket_t descriptor, short what, void *argument)
{
    (void)descriptor;
    (void)what;
    struct connection *connection = argument;
    int64_t now = clock_microseconds();
    connection->timer_at = 0;
    connection->link.throttled = rate_limit_delay(&connection->link.budget, now) > 0;
    if (input_is_held(connection) && connection->link.failure == NULL &&
        socket_is_broken(connection->link.descriptor))
        link_fail(&connection->link, "connection lost");
    if (connection->deadline != 0 && now >= connection->deadline)
        on_deadline(connection);
    connection_run(connection, false);
}

static struct connection *connection_new(struct pool *pool, enum transport transport,
                                         int descriptor, const struct address *peer)
{
    struct connection *connection = xmalloc(sizeof *connection);
    *connection = (struct connection){
        .pool = pool,
        .in_phase.connection = connection,
        .in_waiting.connection = connection,
        .link.ops = &plain_link,
        .link.descriptor = descriptor,
        .link.counters = &pool->counters,
        .link.readable =
            event_new(pool->loop, descriptor, EV_READ | EV_PERSIST, on_socket, connection),
        .link.writable =
            event_new(pool->loop, descriptor, EV_WRITE | EV_PERSIST, on_socket, connection),
        .transport = transport,
        .address = *peer,
        .timer = evtimer_new(pool->loop, on_timer, connection),
    };
    return connection;
}

void connection_accept(struct pool *pool, enum transport transport, int descriptor,
                       const struct address *peer, bool from_proxy)
{
    struct connection *connection = connection_new(pool, transport, descriptor, peer);
    connection->from_proxy = from_proxy;
    enter_phase(connection, PHASE_ARRIVING, PROXY_HEADER_SECONDS);
    warn_of_stray_header(connection); /* SSH reads what has come as soon as it is admitted */
    if (!from_proxy)
        admit(connection);
    connection_run(connection, false);
}

struct connection *connection_adopt(struct pool *pool, enum transport transport,
                                    const struct address *peer, const struct link_ops *ops,
                                    void *state)
{
    struct connection *connection = connection_new(pool, transport, -1, peer);
    connection->link.ops = ops;
    connection->link.state = state;
    enter_phase(connection, PHASE_OPEN, 0);
    return connection;
}

struct link *connection_link(struct connection *connection)
{
    return &connection->link;
}

void connection_set_owner(struct connection *connection, void *owner)
{
    connection->owner = owner;
}

void connection_follow_loop(struct connection *connection)
{
    struct event *events[] = {connection->link.readable, connection->link.writable,
                              connection->timer};
    link_unwatch(&connection->link);
    event_del(connection->timer);
    connection->timer_at = 0;
    for (size_t i = 0; i < COUNT_OF(events); i++)
        event_base_set(connection->pool->loop, events[i]);
    schedule(connection);
}

void connection_free(struct connection *connection)
{
    struct link *link = &connection->link;
    struct pool *pool = connection->pool;
    link_unwatch(link);
    link->ops->release(link);
    event_free(link->readable);
    event_free(link->writable);
    event_free(connection->timer);
    pool_move(&connection->in_phase, NULL);
    pool_move(&connection->in_waiting, NULL);
    buffer_free(&link->input);
    buffer_free(&link->output);
    free(connection);
    pool_check_empty(pool);
}

enum transport connection_transport(const struct connection *connection)
{
    return connection->transport;
}

const struct address *connection_address(const struct connection *connection)
{
    return &connection->address;
}

const struct terminal_info *connection_terminal(const struct connection *connection)
{
    return &connection->link.terminal;
}

void connection_write(struct connection *connection, const void *bytes, size_t length)
{
    if (connection->link.phase != PHASE_OPEN || length == 0)
        return;
    connection->link.ops->write(&connection->link, bytes, length);
    schedule(connection);
}

bool connection_is_drained(const struct connection *connection)
{
    return link_is_drained(&connection->link);
}

void connection_pause(struct connection *connection)
{
    connection->paused = true;
    schedule(connection);
}

void connection_resume(struct connection *connection)
{
    connection->paused = false;
    schedule(connection);
}

void connection_close(struct connection *connection, int exit_status)
{
    if (connection->link.phase == PHASE_HANDSHAKING)
        link_fail(&connection->link, "closed");
    connection->owner = NULL;
    connection->link.exit_status = exit_status;
    enter_phase(connection, PHASE_FLUSHING, CLOSING_SECONDS);
    schedule(connection);
}

void connection_drop_if_arriving(struct connection *connection)
{
    if (connection->link.phase == PHASE_ARRIVING)
        connection_free(connection);
}
