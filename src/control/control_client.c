#include "control/control_client.h"

#include "base/clock.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { READ_TIMEOUT_SECONDS = 10, WRITE_TIMEOUT_SECONDS = 300 };

void control_client_free(struct control_client *client)
{
    LIST_REMOVE(client, in_list);
    bufferevent_free(client->stream);
    /* At a stop the store may be closed already, and nobody is left to be held up. */
    if (client->backup >= 0 && client->shared->stopping)
        close(client->backup);
    else if (client->backup >= 0)
        store_backup_close(client->shared->store, client->backup);
    control_request_free(&client->request);
    long_list_free(&client->rows);
    json_decref(client->result);
    free(client);
}

static int add_to_output(const char *bytes, size_t length, void *stream)
{
    return bufferevent_write(stream, bytes, length);
}

static void write_json(struct control_client *client, json_t *value)
{
    json_dump_callback(value, add_to_output, client->stream, JSON_COMPACT);
    json_decref(value);
}

static void write_text(struct control_client *client, const char *text)
{
    evbuffer_add_printf(bufferevent_get_output(client->stream), "%s", text);
}

static void write_row(void *context, const void *row, size_t index)
{
    struct control_client *client = context;
    if (index > 0)
        write_text(client, ",");
    write_json(client, client->row_to_json(row));
}

static void write_some_rows(struct control_client *client)
{
    if (!long_list_print_some(&client->rows, write_row, client))
        write_text(client, "]}\n");
}

static void on_piece_read(void *context, enum store_status status, const void *bytes, size_t length)
{
    struct control_client *client = context;
    if (status != STORE_OK || length == 0) {
        control_client_free(client);
        return;
    }
    bufferevent_write(client->stream, bytes, length);
    bufferevent_enable(client->stream, EV_WRITE);
}

static void on_written(struct bufferevent *stream, void *context)
{
    struct control_client *client = context;
    if (client->rows.printed < client->rows.count) {
        write_some_rows(client);
    } else if (client->backup >= 0) {
        bufferevent_disable(stream, EV_WRITE);
        store_backup_read(client->shared->store, client->backup, on_piece_read, client);
    } else {
        control_client_free(client);
    }
}

static void on_error(struct bufferevent *stream, short what, void *context)
{
    (void)stream;
    (void)what;
    control_client_free(context);
}

/* While a command has the client, the stream neither reads nor writes, so nothing can free it. */
static void on_readable(struct bufferevent *stream, void *context)
{
    struct control_client *client = context;
    struct evbuffer *input = bufferevent_get_input(stream);
    size_t length = 0;
    char *line = evbuffer_readln(input, &length, EVBUFFER_EOL_LF);
    if (line == NULL && evbuffer_get_length(input) < CONTROL_REQUEST_MAX_SIZE)
        return;
    bufferevent_disable(stream, EV_READ | EV_WRITE);
    const char *fault = line != NULL ? control_request_parse(&client->request, line, length)
                                     : "the order is too long";
    free(line);
    if (fault != NULL)
        control_client_fail(client, "%s", fault);
    else
        client->dispatch(client);
}

void control_client_start(const struct control_shared *shared, int socket,
                          struct control_client_list *clients, control_command *dispatch)
{
    struct control_client *client = xcalloc(1, sizeof *client);
    client->shared = shared;
    client->dispatch = dispatch;
    client->backup = -1;
    client->connected_at = clock_microseconds();
    client->stream = bufferevent_socket_new(shared->loop, socket, BEV_OPT_CLOSE_ON_FREE);
    LIST_INSERT_HEAD(clients, client, in_list);
    bufferevent_setcb(client->stream, on_readable, NULL, on_error, client);
    bufferevent_set_timeouts(client->stream, &(struct timeval){.tv_sec = READ_TIMEOUT_SECONDS},
                             &(struct timeval){.tv_sec = WRITE_TIMEOUT_SECONDS});
    bufferevent_enable(client->stream, EV_READ);
}

bool control_client_is_silent(const struct control_client *client)
{
    return (bufferevent_get_enabled(client->stream) & EV_READ) != 0 &&
           clock_microseconds() - client->connected_at > MICROSECONDS_PER_SECOND;
}

long control_client_user(const struct control_client *client)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(bufferevent_getfd(client->stream), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return -1;
    return (long)peer.uid;
}

int control_client_socket(const struct control_client *client)
{
    return bufferevent_getfd(client->stream);
}

static void start_sending(struct control_client *client)
{
    bufferevent_setcb(client->stream, NULL, on_written, on_error, client);
    bufferevent_enable(client->stream, EV_WRITE);
}

static void send_line(struct control_client *client, json_t *answer)
{
    write_json(client, answer);
    write_text(client, "\n");
    start_sending(client);
}

void control_client_answer(struct control_client *client, json_t *result)
{
    send_line(client, json_pack("{so}", "result", result));
}

void control_client_answer_message(struct control_client *client, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    control_client_answer(client, json_pack("{so}", "message", json_vsprintf(format, arguments)));
    va_end(arguments);
}

void control_client_answer_rows(struct control_client *client,
                                json_t *(*row_to_json)(const void *row))
{
    client->row_to_json = row_to_json;
    write_text(client, "{\"result\":[");
    write_some_rows(client);
    start_sending(client);
}

void control_client_answer_backup(struct control_client *client, int descriptor, int64_t size)
{
    client->backup = descriptor;
    control_client_answer(client, json_pack("{sI so}", "bytes", (json_int_t)size, "message",
                                            json_sprintf("Copied %" PRId64 " bytes.", size)));
}

void control_client_fail(struct control_client *client, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    send_line(client, json_pack("{so}", "error", json_vsprintf(format, arguments)));
    va_end(arguments);
}

void control_client_fail_with_report(struct control_client *client, const char *error,
                                     const char *report)
{
    send_line(client, json_pack("{ss ss}", "error", error, "diagnostics", report));
}

bool control_client_store_failed(struct control_client *client, enum store_status status)
{
    if (status != STORE_OK)
        control_client_fail(client, "%s failed: %s", client->request.command,
                            store_status_text(status));
    return status != STORE_OK;
}
