#include "net/link.h"

#include "base/clock.h"

#include <event2/event.h>

enum {
    BUFFER_KEPT = 256, /* an empty buffer that is no larger stays, so that a key needs no malloc */

    /* For link_charge, in microseconds. */
    COST_OF_BYTE = 2,
    COST_OF_EMPTY_READ = 1000, /* a read that brought nothing for the owner */
    COST_OF_REPLY = 30 * 1000, /* three of them may be a key exchange */
    COST_BURST = 2 * MICROSECONDS_PER_SECOND,
};

void link_watch(struct link *link, short events)
{
    int stopped = link->watching & ~events;
    int begun = events & ~link->watching;
    link->watching = events;
    if (stopped & EV_READ)
        event_del(link->readable);
    if (stopped & EV_WRITE)
        event_del(link->writable);
    if ((begun & EV_READ && event_add(link->readable, NULL) != 0) ||
        (begun & EV_WRITE && event_add(link->writable, NULL) != 0))
        link_fail(link, "too many sockets to watch");
}

void link_fail(struct link *link, const char *reason)
{
    if (link->failure == NULL)
        link->failure = reason;
}

void link_unwatch(struct link *link)
{
    link_watch(link, 0);
}

static void consume(struct buffer *buffer, size_t length)
{
    buffer_consume(buffer, length);
    if (buffer->length == 0 && buffer->capacity > BUFFER_KEPT)
        buffer_free(buffer);
}

void link_flush(struct link *link)
{
    struct buffer *output = &link->output;
    if (output->length > 0 && link->failure == NULL)
        consume(output, link->ops->send(link, output->data, output->length));
}

void link_charge(struct link *link, size_t bytes_read, size_t replies)
{
    int64_t now = clock_microseconds();
    int64_t cost = (int64_t)(bytes_read * COST_OF_BYTE + replies * COST_OF_REPLY);
    if (bytes_read > 0 && link->input.length == 0)
        cost += COST_OF_EMPTY_READ;
    rate_limit_charge(&link->budget, cost, COST_BURST, now);
    link->throttled = rate_limit_delay(&link->budget, now) > 0;
    link->counters->bytes_in += bytes_read;
}

void link_send(struct link *link, const void *bytes, size_t length)
{
    if (link->failure != NULL || length == 0)
        return;
    size_t sent = link->output.length ? 0 : link->ops->send(link, bytes, length);
    if (sent < length)
        buffer_add(&link->output, (const char *)bytes + sent, length - sent);
}

void link_consume_input(struct link *link, size_t length)
{
    consume(&link->input, length);
    if (link->ops->input_taken != NULL)
        link->ops->input_taken(link, length);
}

bool link_is_drained(const struct link *link)
{
    return link->failure == NULL && link->output.length == 0 &&
           !(link->client_lags && link->phase == PHASE_OPEN) &&
           !(link->ops->wanted_events(link) & EV_WRITE);
}
