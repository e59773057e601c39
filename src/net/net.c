#include "net/net.h"

#include "base/clock.h"
#include "base/loop.h"
#include "net/host_key.h"
#include "net/link.h"
#include "net/pool.h"
#include "net/sshd.h"

#include <assert.h>
#include <event2/event.h>
#include <unistd.h>

/* Where the clients of one transport come in. */
struct entrance {
    struct listener_service service;
    struct pool *pool;
    enum transport transport;
    struct network *proxies;
    size_t proxy_count;
};

struct net {
    struct pool pool;
    struct listener_set listeners;
    struct entrance entrances[TRANSPORT_COUNT];
    void (*done)(void *context); /* set by net_finish */
};

/* For one slice of each pass, so that a crowd arriving never stalls play. */
static void run_waiting_handshakes(evutil_socket_t descriptor, short what, void *argument)
{
    (void)descriptor, (void)what;
    struct pool *pool = argument;
    int64_t end = clock_microseconds() + LOOP_SLICE;
    while (pool->waiting.count > 0) {
        if (clock_microseconds() > end) {
            pool_schedule_waiting(pool);
            return;
        }
        struct pool_entry *entry = TAILQ_FIRST(&pool->waiting.entries);
        pool_move(entry, NULL);
        connection_run(entry->connection, true);
    }
}

static void drop_oldest_beyond(struct pool_list *list, size_t kept)
{
    while (list->count > kept)
        connection_free(pool_oldest(list));
}

/* An address that floods us pushes out its own connections, and leaves those of others. */
static struct connection *choose_to_drop(const struct pool_list *list, const struct address *peer)
{
    struct network site = network_site(peer);
    const struct pool_entry *entry;
    TAILQ_FOREACH (entry, &list->entries, in_list)
        if (network_contains(&site, connection_address(entry->connection)))
            return entry->connection;
    return pool_oldest(list);
}

static void add_connection(struct pool *pool, enum transport transport, int descriptor,
                           const struct address *peer, bool from_proxy)
{
    struct pool_list *ownerless = &pool->ownerless;
    drop_oldest_beyond(ownerless, NET_SPARE_DESCRIPTORS);
    if (ownerless->count == NET_SPARE_DESCRIPTORS)
        connection_free(from_proxy ? pool_oldest(ownerless) : choose_to_drop(ownerless, peer));
    connection_accept(pool, transport, descriptor, peer, from_proxy);
}

static void on_accept(void *context, int descriptor, const struct address *peer)
{
    const struct entrance *entrance = context;
    bool from_proxy = false;
    for (size_t i = 0; i < entrance->proxy_count; i++)
        from_proxy |= network_contains(&entrance->proxies[i], peer);
    if (transport_types[entrance->transport].starts_as_http && !from_proxy)
        pool_pass_to_http(entrance->pool, descriptor, peer, false);
    else
        add_connection(entrance->pool, entrance->transport, descriptor, peer, from_proxy);
}

void net_set_http(struct net *net,
                  void (*add_client)(void *server, int descriptor, const struct address *peer,
                                     bool is_proxy),
                  void *server)
{
    net->pool.add_http_client = add_client;
    net->pool.http = server;
}

void net_take_websocket(struct net *net, int descriptor, const struct address *client,
                        const char *cookie)
{
    if (net->done != NULL) {
        close(descriptor);
        return;
    }
    net->pool.servers[TRANSPORT_WEB] =
        (void *)cookie; /* for web_link's `open`, which comes at once */
    add_connection(&net->pool, TRANSPORT_WEB, descriptor, client, false);
    net->pool.servers[TRANSPORT_WEB] = NULL;
}

struct net *net_new(struct event_base *loop, const struct connection_handlers *handlers,
                    void *context)
{
    struct net *net = xcalloc(1, sizeof *net);
    struct pool *pool = &net->pool;
    *pool = (struct pool){
        .loop = loop,
        .handlers = handlers,
        .context = context,
        .waiting_timer = evtimer_new(loop, run_waiting_handshakes, pool),
    };
    TAILQ_INIT(&pool->ownerless.entries);
    TAILQ_INIT(&pool->handshaking.entries);
    TAILQ_INIT(&pool->open.entries);
    TAILQ_INIT(&pool->waiting.entries);
    net->listeners.loop = loop;
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++)
        net->entrances[transport] = (struct entrance){
            .service.name = transport_name(transport),
            .service.context = &net->entrances[transport],
            .service.accept = on_accept,
            .service.pause_count = &pool->counters.accept_pauses,
            .pool = pool,
            .transport = transport,
        };
    return net;
}

struct listener_set *net_listener_set(struct net *net)
{
    return &net->listeners;
}

const struct listener_service *net_service(const struct net *net, enum transport transport)
{
    return &net->entrances[transport].service;
}

const struct address *net_listener(const struct net *net, enum transport transport, size_t index)
{
    return listener_set_address(&net->listeners, net_service(net, transport), index);
}

void net_set_proxies(struct net *net, enum transport transport, const struct network *proxies,
                     size_t count)
{
    struct entrance *entrance = &net->entrances[transport];
    free(entrance->proxies);
    entrance->proxies = count > 0 ? xmemdup(proxies, count * sizeof *proxies) : NULL;
    entrance->proxy_count = count;
}

bool net_load_host_key(struct net *net, const char *path, bool create,
                       struct diagnostics *diagnostics)
{
    if (create && !host_key_create(path, diagnostics))
        return false;
    struct sshd *sshd = sshd_new(path, diagnostics);
    if (sshd == NULL)
        return false;
    sshd_free(net->pool.servers[TRANSPORT_SSH]);
    net->pool.servers[TRANSPORT_SSH] = sshd;
    return true;
}

const struct net_counters *net_counters(const struct net *net)
{
    return &net->pool.counters;
}

static void on_empty(evutil_socket_t descriptor, short what, void *argument)
{
    (void)descriptor, (void)what;
    struct net *net = argument;
    net->done(net->pool.context);
}

void net_finish(struct net *net, void (*done)(void *context))
{
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++)
        listener_set_close(&net->listeners, net_service(net, transport));
    /* Those whose PROXY header is still to come must not be admitted after all. */
    for (struct pool_entry *next = TAILQ_FIRST(&net->pool.ownerless.entries); next != NULL;) {
        struct connection *connection = next->connection;
        next = TAILQ_NEXT(next, in_list);
        connection_drop_if_arriving(connection);
    }
    net->done = done;
    if (net->pool.empty_timer == NULL)
        net->pool.empty_timer = evtimer_new(net->pool.loop, on_empty, net);
    pool_check_empty(&net->pool);
}

struct pool *net_pool(struct net *net)
{
    return &net->pool;
}

size_t net_connection_count(const struct net *net)
{
    return net->pool.ownerless.count + net->pool.handshaking.count + net->pool.open.count;
}

void net_each_connection(struct net *net,
                         void (*visit)(void *context, struct connection *connection), void *context)
{
    const struct pool_list *lists[] = {&net->pool.ownerless, &net->pool.handshaking,
                                       &net->pool.open};
    const struct pool_entry *entry;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        TAILQ_FOREACH (entry, &lists[i]->entries, in_list)
            visit(context, entry->connection);
}

static void follow_loop(void *unused, struct connection *connection)
{
    (void)unused;
    connection_follow_loop(connection);
}

void net_move(struct net *net, struct event_base *loop, const struct connection_handlers *handlers,
              void *context)
{
    struct pool *pool = &net->pool;
    pool->loop = loop;
    pool->handlers = handlers;
    pool->context = context;
    net_set_http(net, NULL, NULL);
    event_free(pool->waiting_timer);
    pool->waiting_timer = evtimer_new(loop, run_waiting_handshakes, pool);
    pool_schedule_waiting(pool);
    net_each_connection(net, follow_loop, NULL);
}

void net_free(struct net *net)
{
    if (net == NULL)
        return;
    struct pool *pool = &net->pool;
    drop_oldest_beyond(&pool->ownerless, 0);
    drop_oldest_beyond(&pool->handshaking, 0);
    drop_oldest_beyond(&pool->open, 0);
    for (enum transport transport = 0; transport < TRANSPORT_COUNT; transport++) {
        listener_set_close(&net->listeners, net_service(net, transport));
        free(net->entrances[transport].proxies);
        if (pool->servers[transport] != NULL)
            transport_types[transport].link->free_server(pool->servers[transport]);
    }
    assert(net->listeners.members == NULL);
    event_free(pool->waiting_timer);
    if (pool->empty_timer != NULL)
        event_free(pool->empty_timer);
    free(net);
}
