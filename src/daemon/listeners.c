#include "daemon/listeners.h"

#include "base/log.h"
#include "daemon/server.h"
#include "daemon/service.h"
#include "metrics/metrics_http.h"
#include "net/net.h"
#include "net/socket.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

struct metrics_socket {
    struct address asked; /* its port may be 0 */
    int descriptor;
    bool yielded; /* it has stopped listening for the sake of its successor */
};

struct metrics_sockets {
    struct metrics_socket *items;
    size_t count;
};

struct listeners {
    struct server *server;
    struct metrics_http *http;
    struct metrics_sockets metrics;
    bool metrics_inherited;
};

struct listeners *listeners_new(struct server *server)
{
    struct listeners *listeners = xcalloc(1, sizeof *listeners);
    listeners->server = server;
    listeners->http = metrics_http_start(server->loop, &server->metrics, server_gauges, server);
    return listeners;
}

/* Its descriptor, or -1. */
static int find_socket(const struct metrics_sockets *sockets, const struct address *asked)
{
    for (size_t i = 0; i < sockets->count; i++) {
        if (address_equal(&sockets->items[i].asked, asked))
            return sockets->items[i].descriptor;
    }
    return -1;
}

static void serve_metrics(struct listeners *listeners, int descriptor)
{
    char text[ADDRESS_TEXT_SIZE];
    struct address address = socket_address(descriptor);
    metrics_http_attach(listeners->http, descriptor);
    log_info("listening metrics %s", address_to_text(&address, text));
}

bool listeners_inherit(struct listeners *listeners, struct diagnostics *diagnostics)
{
    struct server *server = listeners->server;
    struct service_sockets inherited = {0};
    bool fine = service_inherit_sockets(&server->files.config, &inherited);
    for (size_t i = 0; fine && i < inherited.count; i++) {
        const struct service_socket *socket = &inherited.items[i];
        if (socket->role == SERVICE_METRICS) {
            listeners->metrics_inherited = true;
            *APPEND(listeners->metrics.items, listeners->metrics.count) =
                (struct metrics_socket){.asked = socket->address, .descriptor = socket->descriptor};
            serve_metrics(listeners, socket->descriptor);
        } else {
            enum transport transport =
                socket->role == SERVICE_SSH ? TRANSPORT_SSH : TRANSPORT_TELNET;
            fine = net_adopt(server->net, transport, socket->descriptor, diagnostics);
        }
    }
    free(inherited.items);
    return fine;
}

static bool is_listed(const struct address_list *list, const struct address *address)
{
    for (size_t i = 0; i < list->count; i++) {
        if (address_equal(&list->items[i], address))
            return true;
    }
    return false;
}

/* As for the game's own ports: a socket that is shut down is out of the way, and can come back. */
static int listen_in_place(struct listeners *listeners, const struct address_list *staying,
                           const struct address *address)
{
    for (size_t i = 0; i < listeners->metrics.count; i++) {
        struct metrics_socket *old = &listeners->metrics.items[i];
        if (!old->yielded && old->asked.port == address->port && address->port != 0 &&
            !is_listed(staying, &old->asked))
            old->yielded = shutdown(old->descriptor, SHUT_RD) == 0;
    }
    return socket_listen(address);
}

static void take_ports_back(struct listeners *listeners)
{
    for (size_t i = 0; i < listeners->metrics.count; i++) {
        struct metrics_socket *old = &listeners->metrics.items[i];
        if (old->yielded && listen(old->descriptor, SOMAXCONN) != 0)
            log_error("cannot listen for metrics again: %s", strerror(errno));
        old->yielded = false;
    }
}

/* Fills `wanted` with the sockets that stay and with new ones. */
static bool open_metrics(struct listeners *listeners, const struct config *config,
                         struct metrics_sockets *wanted, struct diagnostics *diagnostics)
{
    bool fine = true;
    for (size_t i = 0; i < config->metrics_listen.count; i++) {
        const struct address *address = &config->metrics_listen.items[i];
        if (find_socket(wanted, address) >= 0)
            continue;
        int descriptor = find_socket(&listeners->metrics, address);
        if (descriptor < 0)
            descriptor = listen_in_place(listeners, &config->metrics_listen, address);
        if (descriptor >= 0) {
            *APPEND(wanted->items, wanted->count) =
                (struct metrics_socket){.asked = *address, .descriptor = descriptor};
            continue;
        }
        const char *problem = strerror(errno);
        char text[ADDRESS_TEXT_SIZE];
        diagnostics_error(diagnostics, config_place(config, "metrics.listen"),
                          "cannot listen for metrics on %s: %s", address_to_text(address, text),
                          problem);
        fine = false;
    }
    return fine;
}

/* Frees the list, and closes each of its sockets that is not also in `kept`. */
static void drop_sockets(struct listeners *listeners, struct metrics_sockets *sockets,
                         const struct metrics_sockets *kept)
{
    for (size_t i = 0; i < sockets->count; i++) {
        if (find_socket(kept, &sockets->items[i].asked) >= 0)
            continue;
        if (sockets == &listeners->metrics)
            metrics_http_detach(listeners->http, sockets->items[i].descriptor);
        close(sockets->items[i].descriptor);
    }
    free(sockets->items);
}

static struct net_endpoints endpoints_of(const struct config_transport *transport)
{
    return (struct net_endpoints){transport->listen.items, transport->listen.count,
                                  transport->proxy_from.items, transport->proxy_from.count};
}

bool listeners_apply(struct listeners *listeners, const struct config *config,
                     struct diagnostics *diagnostics)
{
    struct net *net = listeners->server->net;
    const struct net_endpoints endpoints[TRANSPORT_COUNT] = {
        [TRANSPORT_TELNET] = endpoints_of(&config->telnet),
        [TRANSPORT_SSH] = endpoints_of(&config->ssh),
    };
    if (listeners->metrics_inherited)
        return net_listen(net, endpoints, diagnostics);

    struct metrics_sockets wanted = {0};
    if (!open_metrics(listeners, config, &wanted, diagnostics) ||
        !net_listen(net, endpoints, diagnostics)) {
        drop_sockets(listeners, &wanted, &listeners->metrics);
        take_ports_back(listeners);
        return false;
    }
    for (size_t i = 0; i < wanted.count; i++) {
        if (find_socket(&listeners->metrics, &wanted.items[i].asked) < 0)
            serve_metrics(listeners, wanted.items[i].descriptor);
    }
    drop_sockets(listeners, &listeners->metrics, &wanted);
    listeners->metrics = wanted;
    return true;
}

void listeners_free(struct listeners *listeners)
{
    if (listeners == NULL)
        return;
    drop_sockets(listeners, &listeners->metrics, &(struct metrics_sockets){0});
    metrics_http_stop(listeners->http);
    free(listeners);
}
