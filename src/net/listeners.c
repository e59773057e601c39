/* The listening sockets: net_adopt, net_listen and net_listener. */
#include "base/clock.h"
#include "base/log.h"
#include "net/internal.h"
#include "net/socket.h"

#include <errno.h>
#include <event2/event.h>
#include <string.h>
#include <unistd.h>

enum { ACCEPTS_PER_PASS = 16, PAUSE_MICROSECONDS = 100 * 1000 };

/* What a call of net_listen is about to do with a listener. */
enum fate {
    FATE_STAYS,
    FATE_NEW,
    FATE_GOES,
    FATE_YIELDED, /* goes, and has already stopped listening so that a new one can have its port */
};

struct listener {
    struct net *net;
    enum transport transport;
    struct address asked, bound;
    int descriptor;
    enum fate fate;
    bool adopted, starved;
    struct event *readable, *retry;
    struct listener *next;
};

/* The waiting client keeps the socket readable, so watching it would spin. */
static void pause_accepting(struct listener *listener, int error)
{
    if (!listener->starved)
        log_warning("not accepting %s connections for now: %s", transport_name(listener->transport),
                    strerror(error));
    listener->starved = true;
    listener->net->counters.accept_pauses++;
    struct timeval interval = clock_interval(PAUSE_MICROSECONDS);
    event_del(listener->readable);
    event_add(listener->retry, &interval);
}

static void on_client(evutil_socket_t unused, short what, void *argument)
{
    (void)unused;
    struct listener *listener = argument;
    if (what & EV_TIMEOUT)
        event_add(listener->readable, NULL);
    for (int i = 0; i < ACCEPTS_PER_PASS; i++) {
        struct address peer;
        int descriptor = socket_accept(listener->descriptor, &peer);
        if (descriptor >= 0) {
            arrival_begin(listener->net, listener->transport, descriptor, &peer);
        } else if (errno == EAGAIN) {
            listener->starved = false;
            return;
        } else if (errno != ECONNABORTED && errno != EINTR && errno != EPROTO) {
            pause_accepting(listener, errno);
            return;
        }
    }
}

static struct listener *add_listener(struct net *net, enum transport transport, int descriptor)
{
    struct listener *listener = xmalloc(sizeof *listener);
    *listener = (struct listener){
        .net = net,
        .transport = transport,
        .bound = socket_address(descriptor),
        .descriptor = descriptor,
        .readable = event_new(net->loop, descriptor, EV_READ | EV_PERSIST, on_client, listener),
        .retry = evtimer_new(net->loop, on_client, listener),
    };
    event_add(listener->readable, NULL);
    struct listener **end = &net->listeners;
    while (*end)
        end = &(*end)->next;
    *end = listener;
    return listener;
}

static void remove_listener(struct listener **place)
{
    struct listener *listener = *place;
    *place = listener->next;
    event_free(listener->readable);
    event_free(listener->retry);
    close(listener->descriptor);
    free(listener);
}

static void announce(const struct listener *listener, const char *event)
{
    char address[ADDRESS_TEXT_SIZE];
    log_info("%s %s %s", event, transport_name(listener->transport),
             address_to_text(&listener->bound, address));
}

bool net_adopt(struct net *net, enum transport transport, int descriptor,
               struct diagnostics *diagnostics)
{
    if (!socket_adopt(descriptor)) {
        diagnostics_error(diagnostics, (struct place){0},
                          "the socket passed for %s is not one that listens for TCP",
                          transport_name(transport));
        close(descriptor);
        return false;
    }
    struct listener *listener = add_listener(net, transport, descriptor);
    listener->adopted = true;
    announce(listener, "listening");
    return true;
}

/* Keeps a listener that already serves the address, if there is one. */
static bool keep_listener(struct net *net, enum transport transport, const struct address *address)
{
    for (struct listener *listener = net->listeners; listener; listener = listener->next) {
        if (listener->transport != transport)
            continue;
        if (listener->adopted)
            return true;
        if (listener->fate == FATE_GOES && address_equal(&listener->asked, address)) {
            listener->fate = FATE_STAYS;
            return true;
        }
    }
    return false;
}

/*
 * From 127.0.0.1:23 to 0.0.0.0:23 the old socket is in the way. Shut down, it lets the new one bind
 * and yet stays bound itself, so it can listen again if the reload fails.
 */
static void yield_port(struct net *net, uint16_t port)
{
    for (struct listener *listener = net->listeners; listener; listener = listener->next)
        if (listener->fate == FATE_GOES && listener->asked.port == port &&
            shutdown(listener->descriptor, SHUT_RD) == 0)
            listener->fate = FATE_YIELDED;
}

static bool open_listener(struct net *net, enum transport transport, const struct address *address,
                          struct diagnostics *diagnostics)
{
    int descriptor = socket_listen(address);
    if (descriptor < 0 && errno == EADDRINUSE) {
        yield_port(net, address->port);
        descriptor = socket_listen(address);
    }
    if (descriptor < 0) {
        const char *cause = strerror(errno);
        char text[ADDRESS_TEXT_SIZE];
        diagnostics_error(diagnostics, (struct place){0}, "cannot listen for %s on %s: %s",
                          transport_name(transport), address_to_text(address, text), cause);
        return false;
    }
    struct listener *listener = add_listener(net, transport, descriptor);
    listener->asked = *address;
    listener->fate = FATE_NEW;
    return true;
}

static bool prepare(struct net *net, const struct net_endpoints endpoints[TRANSPORT_COUNT],
                    struct diagnostics *diagnostics)
{
    struct wanted {
        enum transport transport;
        const struct address *address;
    } *missing = NULL;
    size_t missing_count = 0;
    for (struct listener *listener = net->listeners; listener; listener = listener->next)
        listener->fate = listener->adopted ? FATE_STAYS : FATE_GOES;
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        for (size_t i = 0; i < endpoints[transport].address_count; i++) {
            const struct address *address = &endpoints[transport].addresses[i];
            if (!keep_listener(net, transport, address))
                *APPEND(missing, missing_count) = (struct wanted){transport, address};
        }
    }
    bool opened = true;
    for (size_t i = 0; i < missing_count; i++)
        opened &= open_listener(net, missing[i].transport, missing[i].address, diagnostics);
    free(missing);
    return opened;
}

static void commit(struct net *net)
{
    for (struct listener **place = &net->listeners; *place;) {
        enum fate fate = (*place)->fate;
        if (fate != FATE_STAYS)
            announce(*place, fate == FATE_NEW ? "listening" : "closed");
        if (fate == FATE_STAYS || fate == FATE_NEW)
            place = &(*place)->next;
        else
            remove_listener(place);
    }
}

static void roll_back(struct net *net)
{
    for (struct listener **place = &net->listeners; *place;) {
        if ((*place)->fate == FATE_NEW)
            remove_listener(place);
        else
            place = &(*place)->next;
    }
    for (struct listener *listener = net->listeners; listener; listener = listener->next)
        if (listener->fate == FATE_YIELDED && listen(listener->descriptor, SOMAXCONN) != 0)
            log_error("cannot listen again on port %u: %s", listener->bound.port, strerror(errno));
}

bool net_listen(struct net *net, const struct net_endpoints endpoints[TRANSPORT_COUNT],
                struct diagnostics *diagnostics)
{
    if (!prepare(net, endpoints, diagnostics)) {
        roll_back(net);
        return false;
    }
    commit(net);
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        size_t count = endpoints[transport].proxy_count;
        free(net->proxies[transport]);
        net->proxies[transport] =
            count ? xmemdup(endpoints[transport].proxies, count * sizeof(struct network)) : NULL;
        net->proxy_count[transport] = count;
    }
    return true;
}

const struct address *net_listener(const struct net *net, enum transport transport, size_t index)
{
    for (const struct listener *listener = net->listeners; listener; listener = listener->next)
        if (listener->transport == transport && index-- == 0)
            return &listener->bound;
    return NULL;
}

void listeners_close(struct net *net)
{
    while (net->listeners)
        remove_listener(&net->listeners);
}
