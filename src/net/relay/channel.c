#include "net/relay/channel.h"

#include "base/json_map.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { WRITE_MAX = 256 * 1024, CLOSING_MILLISECONDS = 1000 };

static const struct json_map terminal_members[] = {
    JSON_MAP("width", NUMBER, struct terminal_info, size.width),
    JSON_MAP("height", NUMBER, struct terminal_info, size.height),
    JSON_MAP("type", TEXT, struct terminal_info, type),
    JSON_MAP("charset", TEXT, struct terminal_info, charset),
    JSON_MAP("east_asian", NUMBER, struct terminal_info, east_asian),
    JSON_MAP("mtts", NUMBER, struct terminal_info, mtts),
    {0},
};

static void on_readable(struct bufferevent *stream, void *context)
{
    const struct channel *channel = context;
    struct evbuffer *input = bufferevent_get_input(stream);
    struct channel_header header;
    while (evbuffer_copyout(input, &header, sizeof header) == sizeof header &&
           evbuffer_get_length(input) - sizeof header >= header.length) {
        size_t size = sizeof header + header.length;
        channel->received(channel->context, &header,
                          evbuffer_pullup(input, (ev_ssize_t)size) + sizeof header);
        evbuffer_drain(input, size);
    }
}

/* After a failed write, the other end's last frames may still wait to be read. */
static void on_event(struct bufferevent *stream, short what, void *context)
{
    struct channel *channel = context;
    if (what & BEV_EVENT_WRITING)
        return;
    bufferevent_free(stream);
    channel->stream = NULL;
    channel->ended(channel->context);
}

void channel_open(struct channel *channel, struct event_base *loop, int socket)
{
    evutil_make_socket_nonblocking(socket);
    evutil_make_socket_closeonexec(socket);
    channel->stream = bufferevent_socket_new(loop, socket, BEV_OPT_CLOSE_ON_FREE);
    bufferevent_set_max_single_write(channel->stream, WRITE_MAX);
    bufferevent_setcb(channel->stream, on_readable, NULL, on_event, channel);
    bufferevent_enable(channel->stream, EV_READ);
}

void channel_close(struct channel *channel)
{
    if (channel->stream == NULL)
        return;
    struct evbuffer *output = bufferevent_get_output(channel->stream);
    struct pollfd socket = {.fd = bufferevent_getfd(channel->stream), .events = POLLOUT};
    evbuffer_unfreeze(output, true);
    while (evbuffer_get_length(output) > 0 && poll(&socket, 1, CLOSING_MILLISECONDS) > 0 &&
           evbuffer_write(output, socket.fd) > 0)
        continue;
    bufferevent_free(channel->stream);
    channel->stream = NULL;
}

void channel_send(struct channel *channel, struct channel_header header, const void *bytes)
{
    if (channel->stream == NULL)
        return;
    bufferevent_write(channel->stream, &header, sizeof header);
    if (header.length > 0)
        bufferevent_write(channel->stream, bytes, header.length);
}

void channel_send_json(struct channel *channel, uint64_t connection, enum channel_kind kind,
                       json_t *object)
{
    char *text = json_dumps(object, JSON_COMPACT);
    channel_send(channel, (struct channel_header){connection, kind, .length = strlen(text)}, text);
    free(text);
    json_decref(object);
}

json_t *channel_describe(const struct connection *connection)
{
    char address[ADDRESS_TEXT_SIZE];
    json_t *description = json_map_write(terminal_members, connection_terminal(connection));
    json_object_set_new(description, "transport",
                        json_string(transport_name(connection_transport(connection))));
    json_object_set_new(description, "address",
                        json_string(address_to_text(connection_address(connection), address)));
    return description;
}

void channel_read_terminal(const json_t *description, struct terminal_info *terminal)
{
    json_map_read(terminal_members, description, terminal);
}
