#include "net/relay/relay_source.h"

#include "base/json_map.h"
#include "base/table.h"
#include "net/link.h"
#include "net/pool.h"
#include "net/relay/channel.h"

#include <event2/bufferevent.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

struct relay_source {
    struct pool *pool;
    struct channel channel;
    struct table clients; /* by id */
};

/* The state of one link. */
struct client {
    struct relay_source *source;
    uint64_t id;
    struct connection *connection;
    size_t output_credit;
    size_t input_taken; /* since credit was last granted */
};

static void send_number(const struct client *client, enum channel_kind kind, size_t number)
{
    channel_send(&client->source->channel,
                 (struct channel_header){client->id, kind, .number = (uint32_t)number}, NULL);
}

static void relay_link_advance(struct link *link, bool readable)
{
    (void)link, (void)readable;
}

static void relay_link_input_taken(struct link *link, size_t length)
{
    struct client *client = link->state;
    client->input_taken += length;
    if (client->input_taken < CHANNEL_INPUT_CREDIT / 2)
        return;
    send_number(client, CHANNEL_MORE_INPUT, client->input_taken);
    client->input_taken = 0;
}

static size_t relay_link_send(struct link *link, const void *bytes, size_t length)
{
    struct client *client = link->state;
    size_t sent = length < client->output_credit ? length : client->output_credit;
    client->output_credit -= sent;
    link->counters->bytes_out += sent;
    if (sent > 0)
        channel_send(&client->source->channel,
                     (struct channel_header){client->id, CHANNEL_OUTPUT, .length = sent}, bytes);
    return sent;
}

static short relay_link_wanted_events(const struct link *link)
{
    (void)link;
    return 0;
}

/* The relay probes a client itself, once it has to hold its input. */
static void relay_link_probe(struct link *link)
{
    (void)link;
}

static void relay_link_finish(struct link *link)
{
    link_fail(link, "closed");
}

static void relay_link_release(struct link *link)
{
    struct client *client = link->state;
    send_number(client, CHANNEL_CLOSE, (size_t)link->exit_status);
    free(table_remove(&client->source->clients, &client->id, sizeof client->id));
}

static const struct link_ops relay_link = {
    .advance = relay_link_advance,
    .input_taken = relay_link_input_taken,
    .write = link_send,
    .send = relay_link_send,
    .wanted_events = relay_link_wanted_events,
    .probe = relay_link_probe,
    .finish = relay_link_finish,
    .release = relay_link_release,
};

struct connection *relay_source_adopt(struct relay_source *source, uint64_t id,
                                      const json_t *description)
{
    struct address address = {.family = AF_INET};
    address_parse(json_map_text(description, "address"), &address);
    enum transport transport = TRANSPORT_COUNT - 1;
    while (transport > 0 &&
           strcmp(transport_name(transport), json_map_text(description, "transport")) != 0)
        transport--;

    struct client *client = xmalloc(sizeof *client);
    *client = (struct client){source, id, .output_credit = CHANNEL_OUTPUT_CREDIT};
    table_put(&source->clients, &id, sizeof id, client);
    client->connection = connection_adopt(source->pool, transport, &address, &relay_link, client);
    channel_read_terminal(description, &connection_link(client->connection)->terminal);
    return client->connection;
}

bool relay_source_carries(struct connection *connection)
{
    return connection_link(connection)->ops == &relay_link;
}

static void start(struct relay_source *source, uint64_t id, const json_t *description)
{
    const struct pool *pool = source->pool;
    struct connection *connection = relay_source_adopt(source, id, description);
    const char *refusal = "The server is stopping.";
    void *owner = pool->empty_timer == NULL
                      ? pool->handlers->admit(pool->context, connection, &refusal)
                      : NULL;
    if (owner == NULL) {
        connection_write(connection, refusal, strlen(refusal));
        connection_write(connection, "\r\n", 2);
        connection_close(connection, EXIT_FAILURE);
        return;
    }
    struct connection_request request = {
        .has_terminal = json_map_number(description, "has_terminal") != 0,
        .command = json_map_text(description, "command"),
        .user = json_map_text(description, "user"),
        .fingerprint = json_map_text(description, "fingerprint"),
        .certificate = json_map_text(description, "certificate"),
    };
    connection_set_owner(connection, owner);
    pool->handlers->started(owner, &request);
}

static void give_to_link(struct client *client, const struct channel_header *header,
                         const void *bytes, const json_t *description)
{
    struct link *link = connection_link(client->connection);
    if (header->kind == CHANNEL_INPUT) {
        buffer_add(&link->input, bytes, header->length);
        link->counters->bytes_in += header->length;
    } else if (header->kind == CHANNEL_TERMINAL) {
        channel_read_terminal(description, &link->terminal);
        link->terminal_changed = true;
        relay_link_input_taken(link, CHANNEL_TERMINAL_COST);
    } else if (header->kind == CHANNEL_MORE_OUTPUT) {
        client->output_credit += header->number;
    } else if (header->kind == CHANNEL_CLOSED) {
        link_fail(link, "hung up");
    }
    connection_run(client->connection, false);
}

static void on_frame(void *context, const struct channel_header *header, const void *bytes)
{
    struct relay_source *source = context;
    json_t *description = header->kind == CHANNEL_START || header->kind == CHANNEL_TERMINAL
                              ? json_loadb(bytes, header->length, 0, NULL)
                              : NULL;
    struct client *client =
        table_get(&source->clients, &header->connection, sizeof header->connection);
    if (header->kind == CHANNEL_START)
        start(source, header->connection, description);
    else if (client != NULL)
        give_to_link(client, header, bytes, description);
    json_decref(description);
}

/* Resuming has the loop run the connection, which then finds its link dead. */
static void fail_client(void *unused, const void *id, void *value)
{
    (void)unused, (void)id;
    const struct client *client = value;
    link_fail(connection_link(client->connection), "relay ended");
    connection_resume(client->connection);
}

static void on_relay_gone(void *context)
{
    const struct relay_source *source = context;
    table_each(&source->clients, fail_client, NULL);
}

struct relay_source *relay_source_new(struct net *net, int socket)
{
    struct relay_source *source = xmalloc(sizeof *source);
    *source = (struct relay_source){
        .pool = net_pool(net),
        .channel = {.received = on_frame, .ended = on_relay_gone, .context = source},
    };
    channel_open(&source->channel, source->pool->loop, socket);
    return source;
}

int relay_source_socket(const struct relay_source *source)
{
    if (source == NULL || source->channel.stream == NULL)
        return -1;
    return bufferevent_getfd(source->channel.stream);
}

void relay_source_hold(struct relay_source *source, bool held)
{
    if (relay_source_socket(source) >= 0)
        (held ? bufferevent_disable : bufferevent_enable)(source->channel.stream, EV_READ);
}

void relay_source_move(struct relay_source *source, struct event_base *loop)
{
    if (relay_source_socket(source) < 0)
        return;
    bufferevent_disable(source->channel.stream, EV_READ | EV_WRITE);
    bufferevent_base_set(loop, source->channel.stream);
    bufferevent_enable(source->channel.stream, EV_READ | EV_WRITE);
}

void relay_source_free(struct relay_source *source)
{
    if (source == NULL)
        return;
    channel_close(&source->channel);
    table_free(&source->clients, NULL);
    free(source);
}
