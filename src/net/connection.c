#include "base/clock.h"
#include "net/internal.h"
#include "net/links.h"
#include "net/socket.h"

#include <event2/event.h>
#include <string.h>

enum {
    CLOSING_SECONDS = 3,
    PROBE_MICROSECONDS = 500 * 1000,
    INPUT_CHUNK = 4096,
    BUFFER_KEPT = 256, /* an empty buffer that is no larger stays, so that a key needs no malloc */
    TIMER_NOW = 1,     /* as timer_at: long past */

    /* A client's share, in microseconds that must pass for each thing it causes. */
    COST_OF_BYTE = 2,
    COST_OF_EMPTY_READ = 1000,
    COST_OF_REPLY = 30 * 1000, /* three of them may be a key exchange */
    COST_BURST = 2 * MICROSECONDS_PER_SECOND,
};

static struct roster *roster_of(const struct connection *connection)
{
    struct net *net = connection->net;
    if (connection->stage == STAGE_OPEN)
        return &net->open;
    return connection->stage == STAGE_HANDSHAKING ? &net->handshaking : &net->spare;
}

static void join_roster(struct connection *connection)
{
    struct roster *roster = roster_of(connection);
    TAILQ_INSERT_TAIL(&roster->members, connection, in_roster);
    roster->count++;
}

static void leave_roster(struct connection *connection)
{
    struct roster *roster = roster_of(connection);
    TAILQ_REMOVE(&roster->members, connection, in_roster);
    roster->count--;
}

void connection_enter(struct connection *connection, enum stage stage, int seconds)
{
    leave_roster(connection);
    connection->stage = stage;
    join_roster(connection);
    connection->deadline =
        seconds ? clock_microseconds() + (int64_t)seconds * MICROSECONDS_PER_SECOND : 0;
}

static void watch_socket(struct connection *connection, short wanted)
{
    int stopped = connection->watching & ~wanted;
    int begun = wanted & ~connection->watching;
    connection->watching = wanted;
    if (stopped & EV_READ)
        event_del(connection->readable);
    if (stopped & EV_WRITE)
        event_del(connection->writable);
    if ((begun & EV_READ && event_add(connection->readable, NULL) != 0) ||
        (begun & EV_WRITE && event_add(connection->writable, NULL) != 0))
        connection_fail(connection, "too many sockets to watch");
}

void connection_fail(struct connection *connection, const char *reason)
{
    if (!connection->failure)
        connection->failure = reason;
}

void connection_unwatch(struct connection *connection)
{
    watch_socket(connection, 0);
}

static bool has_news(const struct connection *connection)
{
    if (connection->failure)
        return true;
    if (connection->stage == STAGE_FLUSHING)
        return connection_is_drained(connection);
    if (connection->stage != STAGE_OPEN)
        return false;
    if (connection->backed_up && connection_is_drained(connection))
        return true;
    return !connection->paused && (connection->input.length > 0 || connection->terminal_changed);
}

static void set_timer(struct connection *connection)
{
    int64_t at = connection->deadline;
    int64_t throttled_until = connection->busy_until - COST_BURST;
    if (has_news(connection))
        at = TIMER_NOW;
    else if (connection->throttled && (at == 0 || throttled_until < at))
        at = throttled_until;
    if (at == connection->timer_at)
        return;
    connection->timer_at = at;
    if (at == 0) {
        event_del(connection->timer);
        return;
    }
    int64_t left = at - clock_microseconds();
    struct timeval interval = clock_interval(left > 0 ? left : 0);
    event_add(connection->timer, &interval);
}

/* The socket is not read meanwhile, so its end would go unnoticed without probes. */
static bool is_held(const struct connection *connection)
{
    return connection->stage == STAGE_OPEN && (connection->paused || connection->input.length > 0);
}

/* Arranges to be woken for whatever the connection now waits for. */
static void settle(struct connection *connection)
{
    if (!connection_is_drained(connection))
        connection->backed_up = true;
    if (connection->running)
        return;
    int wanted =
        connection->failure || connection->queued ? 0 : connection->link->interest(connection);
    if (is_held(connection) && connection->deadline == 0)
        connection->deadline = clock_microseconds() + PROBE_MICROSECONDS;
    else if (!is_held(connection) && connection->stage == STAGE_OPEN)
        connection->deadline = 0;
    if (is_held(connection) || connection->throttled)
        wanted &= ~EV_READ;
    watch_socket(connection, (short)wanted);
    set_timer(connection);
}

static void consume(struct buffer *buffer, size_t length)
{
    buffer_consume(buffer, length);
    if (buffer->length == 0 && buffer->capacity > BUFFER_KEPT)
        buffer_free(buffer);
}

static void offer_input(struct connection *connection)
{
    /* A copy, since SSH may receive more while the owner writes. */
    uint8_t bytes[INPUT_CHUNK];
    size_t length = connection->input.length < INPUT_CHUNK ? connection->input.length : INPUT_CHUNK;
    memcpy(bytes, connection->input.data, length);
    size_t taken = connection->net->handlers->input(connection->owner, bytes, length);
    consume(&connection->input, taken);
    if (taken < length)
        connection->paused = true;
}

/* Any handler may close or pause the connection, so each step looks again. */
static void tell_owner(struct connection *connection)
{
    const struct connection_handlers *handlers = connection->net->handlers;
    if (connection->stage == STAGE_HANDSHAKING && connection->request && !connection->failure) {
        connection_enter(connection, STAGE_OPEN, 0);
        connection->terminal_changed = connection->backed_up = false;
        handlers->started(connection->owner, connection->request);
    }
    if (connection->stage == STAGE_OPEN && !connection->paused && connection->terminal_changed) {
        connection->terminal_changed = false;
        handlers->terminal_changed(connection->owner);
    }
    if (connection->stage == STAGE_OPEN && !connection->paused && connection->input.length > 0)
        offer_input(connection);
    if (connection->stage == STAGE_OPEN && connection->backed_up &&
        connection_is_drained(connection)) {
        connection->backed_up = false;
        handlers->drained(connection->owner);
    }
}

static void flush(struct connection *connection)
{
    struct buffer *output = &connection->output;
    if (output->length > 0 && !connection->failure)
        consume(output, connection->link->send(connection, output->data, output->length));
}

static void wind_down(struct connection *connection)
{
    buffer_free(&connection->input);
    if (connection->stage == STAGE_FLUSHING && connection_is_drained(connection)) {
        connection->stage = STAGE_LINGERING;
        connection->link->finish(connection);
    }
}

void connection_run(struct connection *connection, bool readable)
{
    connection->running = true;
    if (!connection->failure && connection->stage == STAGE_ARRIVING)
        arrival_read_header(connection);
    else if (!connection->failure)
        connection->link->pump(connection, readable);
    flush(connection);
    tell_owner(connection);
    if (connection->stage >= STAGE_FLUSHING)
        wind_down(connection);
    if (connection->failure) {
        if (connection->owner)
            connection->net->handlers->closed(connection->owner, connection->failure);
        connection_free(connection);
        return;
    }
    connection->running = false;
    settle(connection);
}

static void on_socket(evutil_socket_t descriptor, short what, void *argument)
{
    (void)descriptor;
    struct connection *connection = argument;
    if (connection->stage == STAGE_HANDSHAKING && what & EV_READ) {
        net_queue(connection->net, connection);
        settle(connection);
    } else {
        connection_run(connection, what & EV_READ);
    }
}

static void meet_deadline(struct connection *connection)
{
    connection->deadline = 0;
    connection->net->counters.bad_proxy_headers += connection->stage == STAGE_ARRIVING;
    if (connection->stage != STAGE_OPEN)
        connection_fail(connection, "timed out");
    else if (connection_is_drained(connection))
        connection->link->probe(connection);
}

static void on_timer(evutil_socket_t descriptor, short what, void *argument)
{
    (void)descriptor;
    (void)what;
    struct connection *connection = argument;
    int64_t now = clock_microseconds();
    connection->timer_at = 0;
    connection->throttled = connection->busy_until - now > COST_BURST;
    if (is_held(connection) && !connection->failure && socket_is_broken(connection->descriptor))
        connection_fail(connection, "connection lost");
    if (connection->deadline != 0 && now >= connection->deadline)
        meet_deadline(connection);
    connection_run(connection, false);
}

struct connection *connection_new(struct net *net, enum transport transport, int descriptor,
                                  const struct address *peer)
{
    struct connection *connection = xmalloc(sizeof *connection);
    *connection = (struct connection){
        .net = net,
        .link = &plain_link,
        .descriptor = descriptor,
        .transport = transport,
        .stage = STAGE_ARRIVING,
        .address = *peer,
        .readable = event_new(net->loop, descriptor, EV_READ | EV_PERSIST, on_socket, connection),
        .writable = event_new(net->loop, descriptor, EV_WRITE | EV_PERSIST, on_socket, connection),
        .timer = evtimer_new(net->loop, on_timer, connection),
    };
    join_roster(connection);
    return connection;
}

void connection_free(struct connection *connection)
{
    struct net *net = connection->net;
    watch_socket(connection, 0);
    connection->link->release(connection);
    event_free(connection->readable);
    event_free(connection->writable);
    event_free(connection->timer);
    leave_roster(connection);
    if (connection->queued)
        TAILQ_REMOVE(&net->queue, connection, in_queue);
    buffer_free(&connection->input);
    buffer_free(&connection->output);
    free(connection);
    net_check_finished(net);
}

void connection_charge(struct connection *connection, size_t bytes_read, size_t replies)
{
    int64_t now = clock_microseconds();
    if (connection->busy_until < now)
        connection->busy_until = now;
    connection->busy_until += (int64_t)(bytes_read * COST_OF_BYTE + replies * COST_OF_REPLY);
    if (bytes_read > 0 && connection->input.length == 0)
        connection->busy_until += COST_OF_EMPTY_READ;
    connection->throttled = connection->busy_until - now > COST_BURST;
    connection->net->counters.bytes_in += bytes_read;
}

void connection_send(struct connection *connection, const void *bytes, size_t length)
{
    if (connection->failure || length == 0)
        return;
    size_t sent = connection->output.length ? 0 : connection->link->send(connection, bytes, length);
    if (sent < length)
        buffer_add(&connection->output, (const char *)bytes + sent, length - sent);
}

const char *transport_name(enum transport transport)
{
    return transport == TRANSPORT_SSH ? "ssh" : "telnet";
}

enum transport connection_transport(const struct connection *connection)
{
    return connection->transport;
}

const struct address *connection_address(const struct connection *connection)
{
    return &connection->address;
}

const struct terminal_facts *connection_terminal(const struct connection *connection)
{
    return &connection->terminal;
}

void connection_write(struct connection *connection, const void *bytes, size_t length)
{
    if (connection->stage != STAGE_OPEN || length == 0)
        return;
    connection->link->write(connection, bytes, length);
    settle(connection);
}

bool connection_is_drained(const struct connection *connection)
{
    return !connection->failure && connection->output.length == 0 &&
           !(connection->link->interest(connection) & EV_WRITE);
}

void connection_pause(struct connection *connection)
{
    connection->paused = true;
    settle(connection);
}

void connection_resume(struct connection *connection)
{
    connection->paused = false;
    settle(connection);
}

void connection_close(struct connection *connection, int exit_status)
{
    if (connection->stage == STAGE_HANDSHAKING)
        connection_fail(connection, "closed");
    connection->owner = NULL;
    connection->exit_status = exit_status;
    connection_enter(connection, STAGE_FLUSHING, CLOSING_SECONDS);
    settle(connection);
}
