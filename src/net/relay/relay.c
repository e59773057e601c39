#include "net/relay/relay.h"

#include "base/loop.h"
#include "base/table.h"
#include "base/text.h"
#include "net/link.h"
#include "net/relay/channel.h"
#include "net/relay/relay_source.h"

#include <dirent.h>
#include <event2/event.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

struct relay {
    struct net *net;
    struct event_base *loop;
    int socket;
    struct channel channel;
    struct relay_source *earlier;
    struct table clients; /* by id */
    uint64_t last_id;
    struct table unwanted; /* the old daemon's descriptors, until relay_run closes them */
};

struct client {
    struct relay *relay;
    uint64_t id;
    struct connection *connection;
    size_t input_credit;
    size_t output_taken; /* since credit was last granted */
    bool terminal_owed;  /* it has changed, and there was no credit to say so */
};

json_t *relay_describe(const struct connection *connection)
{
    return channel_describe(connection);
}

static struct client *add_client(struct relay *relay, uint64_t id, struct connection *connection)
{
    struct client *client = xmalloc(sizeof *client);
    *client = (struct client){relay, id, connection, .input_credit = CHANNEL_INPUT_CREDIT};
    table_put(&relay->clients, &id, sizeof id, client);
    if (id > relay->last_id)
        relay->last_id = id;
    return client;
}

static void remove_client(struct client *client)
{
    free(table_remove(&client->relay->clients, &client->id, sizeof client->id));
}

/* The limits are left to the new daemon, which sees the client once it has started. */
static void *on_admit(void *context, struct connection *connection, const char **refusal)
{
    struct relay *relay = context;
    *refusal = "The server has stopped.";
    return relay->channel.stream != NULL ? add_client(relay, relay->last_id + 1, connection) : NULL;
}

/* JSON takes only UTF-8, so other bytes are escaped. */
static void set_text(json_t *object, const char *name, const char *text)
{
    if (text == NULL || json_object_set_new(object, name, json_string(text)) == 0)
        return;
    struct buffer escaped = {0};
    text_add_escaped(&escaped, text);
    json_object_set_new(object, name, json_string(buffer_text(&escaped)));
    buffer_free(&escaped);
}

static void on_started(void *owner, const struct connection_request *request)
{
    struct client *client = owner;
    json_t *start = channel_describe(client->connection);
    json_object_set_new(start, "has_terminal", json_integer(request->has_terminal));
    set_text(start, "command", request->command);
    set_text(start, "user", request->user);
    set_text(start, "fingerprint", request->fingerprint);
    set_text(start, "certificate", request->certificate);
    channel_send_json(&client->relay->channel, client->id, CHANNEL_START, start);
}

static size_t on_input(void *owner, const uint8_t *bytes, size_t length)
{
    struct client *client = owner;
    size_t taken = length < client->input_credit ? length : client->input_credit;
    client->input_credit -= taken;
    channel_send(&client->relay->channel,
                 (struct channel_header){client->id, CHANNEL_INPUT, .length = taken}, bytes);
    return taken;
}

static void on_terminal_changed(void *owner)
{
    struct client *client = owner;
    client->terminal_owed = client->input_credit < CHANNEL_TERMINAL_COST;
    if (client->terminal_owed) {
        connection_pause(client->connection);
        return;
    }
    client->input_credit -= CHANNEL_TERMINAL_COST;
    channel_send_json(&client->relay->channel, client->id, CHANNEL_TERMINAL,
                      channel_describe(client->connection));
}

static void grant_output(void *owner)
{
    struct client *client = owner;
    if (client->output_taken < CHANNEL_OUTPUT_CREDIT / 2 ||
        !connection_is_drained(client->connection))
        return;
    channel_send(&client->relay->channel,
                 (struct channel_header){client->id, CHANNEL_MORE_OUTPUT,
                                         .number = (uint32_t)client->output_taken},
                 NULL);
    client->output_taken = 0;
}

static void on_closed(void *owner, const char *reason)
{
    (void)reason;
    struct client *client = owner;
    channel_send(&client->relay->channel,
                 (struct channel_header){client->id, CHANNEL_CLOSED, .length = 0}, NULL);
    remove_client(client);
}

static void on_frame(void *context, const struct channel_header *header, const void *bytes)
{
    const struct relay *relay = context;
    struct client *client =
        table_get(&relay->clients, &header->connection, sizeof header->connection);
    if (client == NULL)
        return;
    if (header->kind == CHANNEL_OUTPUT) {
        connection_write(client->connection, bytes, header->length);
        client->output_taken += header->length;
        grant_output(client);
    } else if (header->kind == CHANNEL_MORE_INPUT) {
        client->input_credit += header->number;
        connection_resume(client->connection);
        if (client->terminal_owed)
            on_terminal_changed(client);
    } else if (header->kind == CHANNEL_CLOSE) {
        connection_close(client->connection, (int)header->number);
        remove_client(client);
    }
}

static void close_client(void *value)
{
    struct client *client = value;
    connection_close(client->connection, EXIT_FAILURE);
    free(client);
}

static void on_daemon_gone(void *context)
{
    struct relay *relay = context;
    table_free(&relay->clients, close_client);
}

static void list_descriptors(struct table *descriptors)
{
    DIR *folder = opendir("/proc/self/fd");
    if (folder == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        long long number = 0;
        if (!text_to_number(entry->d_name, STDERR_FILENO + 1, INT_MAX, &number) ||
            number == dirfd(folder))
            continue;
        int descriptor = (int)number;
        table_put(descriptors, &descriptor, sizeof descriptor,
                  xmemdup(&descriptor, sizeof descriptor));
    }
    closedir(folder);
}

static void keep_descriptor(struct relay *relay, int descriptor)
{
    free(table_remove(&relay->unwanted, &descriptor, sizeof descriptor));
}

static void keep_connection(void *relay, struct connection *connection)
{
    keep_descriptor(relay, connection_link(connection)->descriptor);
}

static void close_descriptor(void *descriptor)
{
    close(*(int *)descriptor);
    free(descriptor);
}

struct relay *relay_new(struct net *net, int socket, struct relay_source *earlier)
{
    static const struct connection_handlers handlers = {
        .admit = on_admit,
        .started = on_started,
        .input = on_input,
        .terminal_changed = on_terminal_changed,
        .drained = grant_output,
        .closed = on_closed,
    };
    struct relay *relay = xmalloc(sizeof *relay);
    *relay = (struct relay){
        .net = net,
        .socket = socket,
        .channel = {.received = on_frame, .ended = on_daemon_gone, .context = relay},
        .earlier = earlier,
    };
    list_descriptors(&relay->unwanted);
    relay->loop = loop_new();
    if (relay->loop == NULL)
        _exit(EXIT_FAILURE);
    net_move(net, relay->loop, &handlers, relay);
    channel_open(&relay->channel, relay->loop, socket);
    return relay;
}

void relay_add(struct relay *relay, uint64_t id, struct connection *connection)
{
    connection_set_owner(connection, add_client(relay, id, connection));
    connection_resume(connection);
}

struct event_base *relay_loop(const struct relay *relay)
{
    return relay->loop;
}

/* An earlier relay may yet bring a client whose handshake is not over. */
static void end_if_idle(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    const struct relay *relay = context;
    if (net_connection_count(relay->net) == 0 &&
        (relay->channel.stream == NULL || relay_source_socket(relay->earlier) < 0))
        event_base_loopbreak(relay->loop);
}

void relay_run(struct relay *relay)
{
    keep_descriptor(relay, relay->socket);
    keep_descriptor(relay, relay_source_socket(relay->earlier));
    net_each_connection(relay->net, keep_connection, relay);
    relay_source_move(relay->earlier, relay->loop);
    table_free(&relay->unwanted, close_descriptor);

    event_add(event_new(relay->loop, -1, EV_PERSIST, end_if_idle, relay),
              &(struct timeval){.tv_sec = 1});
    event_base_dispatch(relay->loop);
    channel_close(&relay->channel);
    relay_source_free(relay->earlier);
}
