#include "daemon/listeners.h"

#include "config/config_section.h"
#include "daemon/server.h"
#include "daemon/service.h"
#include "metrics/metrics_http.h"
#include "net/net.h"

struct listeners {
    struct server *server;
    struct metrics_http *http;
};

struct listeners *listeners_new(struct server *server)
{
    struct listeners *listeners = xcalloc(1, sizeof *listeners);
    listeners->server = server;
    listeners->http = metrics_http_start(server->loop, &server->metrics, server_gauges, server);
    return listeners;
}

bool listeners_inherit(struct listeners *listeners, struct diagnostics *diagnostics)
{
    struct net *net = listeners->server->net;
    struct service_sockets inherited = {0};
    bool fine = service_inherit_sockets(&listeners->server->files.config, &inherited);
    for (size_t i = 0; fine && i < inherited.count; i++) {
        int role = inherited.items[i].role;
        const struct listener_service *service = role == SERVICE_METRICS
                                                     ? metrics_http_service(listeners->http)
                                                     : net_service(net, (enum transport)role);
        fine = listener_set_adopt(net_listener_set(net), service, inherited.items[i].descriptor,
                                  diagnostics);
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
    for (enum transport transport = 0; fine && transport < TRANSPORT_COUNT; transport++) {
        const struct network_list *proxies =
            config_section_proxy_from(config, transport_name(transport));
        net_set_proxies(net, transport, proxies->items, proxies->count);
    }
    return fine;
}

void listeners_free(struct listeners *listeners)
{
    if (listeners == NULL)
        return;
    listener_set_close(net_listener_set(listeners->server->net),
                       metrics_http_service(listeners->http));
    metrics_http_stop(listeners->http);
    free(listeners);
}
