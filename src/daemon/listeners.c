#include "daemon/listeners.h"

#include "base/json_map.h"
#include "base/log.h"
#include "config/config_section.h"
#include "daemon/server.h"
#include "daemon/service.h"
#include "metrics/metrics_http.h"
#include "net/net.h"
#include "web/web.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

struct listeners {
    struct server *server;
    struct metrics_http *http;
    struct web *web;
    bool inherited[SERVICE_METRICS + 1]; /* by role */
};

struct listeners *listeners_new(struct server *server)
{
    struct listeners *listeners = xcalloc(1, sizeof *listeners);
    listeners->server = server;
    listeners->http = metrics_http_start(server->loop, &server->metrics, server_gauges, server);
    listeners->web = web_new(server->loop, server->net, &server->sessions);
    if (listeners->http != NULL && listeners->web != NULL)
        return listeners;
    log_error("cannot start the HTTP server: %s", strerror(errno));
    if (listeners->http != NULL)
        metrics_http_stop(listeners->http);
    web_free(listeners->web);
    free(listeners);
    return NULL;
}

static const struct listener_service *service_of(const struct listeners *listeners, int role)
{
    return role == SERVICE_METRICS ? metrics_http_service(listeners->http)
                                   : net_service(listeners->server->net, (enum transport)role);
}

bool listeners_inherit(struct listeners *listeners, struct diagnostics *diagnostics)
{
    struct net *net = listeners->server->net;
    struct service_sockets inherited = {0};
    bool fine = service_inherit_sockets(&listeners->server->files.config, &inherited);
    for (size_t i = 0; fine && i < inherited.count; i++) {
        int role = inherited.items[i].role;
        listeners->inherited[role] = true;
        fine = listener_set_adopt(net_listener_set(net), service_of(listeners, role),
                                  inherited.items[i].descriptor, diagnostics);
    }
    free(inherited.items);
    return fine;
}

/* Only an address with port 0 can be listed twice. For metrics, that opens one listener. */
static bool repeats_earlier(const struct address_list *list, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (address_equal(&list->items[i], &list->items[index]))
            return true;
    return false;
}

static bool is_listed(const struct address_list *list, const struct address *address)
{
    for (size_t i = 0; i < list->count; i++)
        if (address_equal(&list->items[i], address))
            return true;
    return false;
}

/* Warns if the operator has set a listen key to something other than the inherited sockets. */
static void warn_if_overruled(const struct listener_set *set,
                              const struct listener_service *service, const struct config *config,
                              struct diagnostics *diagnostics)
{
    const struct address_list *list = config_section_listen(config, service->name);
    struct buffer held = {0};
    bool same = true;
    size_t count = 0;
    for (const struct address *address;
         (address = listener_set_address(set, service, count)) != NULL; count++) {
        char text[ADDRESS_TEXT_SIZE];
        buffer_printf(&held, "%s%s", count > 0 ? ", " : "", address_to_text(address, text));
        same &= is_listed(list, address);
    }
    char *key = xasprintf("%s.listen", service->name);
    struct file_position place = config_place(config, key);
    bool is_default = place.line == 0 && place.file == config->file;
    if (!is_default && (!same || count != list->count))
        diagnostics_warning(diagnostics, place,
                            "%s is ignored, because systemd passed the socket %s; change "
                            "ListenStream= in the socket unit instead",
                            key, buffer_text(&held));
    free(key);
    buffer_free(&held);
}

static void set_proxies(struct net *net, const struct config *config)
{
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        const struct network_list *proxies =
            config_section_proxy_from(config, transport_name(transport));
        net_set_proxies(net, transport, proxies->items, proxies->count);
    }
}

bool listeners_apply(struct listeners *listeners, const struct config *config,
                     struct diagnostics *diagnostics)
{
    struct net *net = listeners->server->net;
    struct listener_wanted *wanted = NULL;
    size_t count = 0;
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        const struct address_list *list = config_section_listen(config, transport_name(transport));
        for (size_t i = 0; i < list->count; i++)
            *APPEND(wanted, count) = (struct listener_wanted){
                .service = net_service(net, transport), .address = list->items[i]};
    }
    for (size_t i = 0; i < config->metrics_listen.count; i++)
        if (!repeats_earlier(&config->metrics_listen, i))
            *APPEND(wanted, count) = (struct listener_wanted){
                metrics_http_service(listeners->http), config->metrics_listen.items[i],
                config_place(config, "metrics.listen")};
    bool fine = listener_set_update(net_listener_set(net), wanted, count, diagnostics);
    free(wanted);
    if (fine)
        set_proxies(net, config);
    const struct listener_set *set = net_listener_set(net);
    for (int role = 0; role <= SERVICE_METRICS; role++)
        if (listeners->inherited[role])
            warn_if_overruled(set, service_of(listeners, role), config, diagnostics);
    metrics_http_measure_lag(listeners->http,
                             listener_set_address(set, service_of(listeners, SERVICE_METRICS), 0) !=
                                 NULL);
    return fine;
}

json_t *listeners_write(const struct listeners *listeners)
{
    const struct listener_set *set = net_listener_set(listeners->server->net);
    json_t *sockets = json_array();
    struct listener_socket socket;
    char text[ADDRESS_TEXT_SIZE];
    for (size_t i = 0; listener_set_get(set, i, &socket); i++)
        json_array_append_new(
            sockets,
            json_pack("{ss si ss?}", "service", socket.service->name, "descriptor",
                      socket.descriptor, "address",
                      socket.asked.family != 0 ? address_to_text(&socket.asked, text) : NULL));
    return sockets;
}

static void take_over_socket(struct listeners *listeners, int role, const json_t *record)
{
    const char *address = json_map_text(record, "address");
    struct listener_socket socket = {
        .service = service_of(listeners, role),
        .descriptor = fcntl((int)json_map_number(record, "descriptor"), F_DUPFD_CLOEXEC, 0)};
    listeners->inherited[role] = address == NULL || !address_parse(address, &socket.asked);
    listener_set_take_over(net_listener_set(listeners->server->net), socket);
}

void listeners_take_over(struct listeners *listeners, const json_t *sockets,
                         struct diagnostics *diagnostics)
{
    const struct config *config = &listeners->server->files.config;
    for (size_t i = 0; i < json_array_size(sockets); i++) {
        const json_t *record = json_array_get(sockets, i);
        for (int role = 0; role <= SERVICE_METRICS; role++)
            if (strcmp(service_of(listeners, role)->name, json_map_text(record, "service")) == 0)
                take_over_socket(listeners, role, record);
    }
    set_proxies(listeners->server->net, config);
    if (!listeners_apply(listeners, config, diagnostics))
        diagnostics_warning(diagnostics, (struct file_position){0},
                            "the listeners stay as they were");
}

void listeners_free(struct listeners *listeners)
{
    if (listeners == NULL)
        return;
    listener_set_close(net_listener_set(listeners->server->net),
                       metrics_http_service(listeners->http));
    metrics_http_stop(listeners->http);
    web_free(listeners->web);
    free(listeners);
}
