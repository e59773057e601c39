#include "daemon/control_call.h"

#include "daemon/server.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    READ_TIMEOUT_SECONDS = 10,
    WRITE_TIMEOUT_SECONDS = 300,
    /* Encoding ten thousand rows at once would hold up every player. */
    ROWS_PER_PASS = 100
};

void control_call_free(struct control_call *call)
{
    LIST_REMOVE(call, in_list);
    bufferevent_free(call->stream);
    control_order_free(&call->order);
    free(call->rows.items);
    free(call);
}

static int add_to_output(const char *bytes, size_t length, void *stream)
{
    return bufferevent_write(stream, bytes, length);
}

static void write_json(struct control_call *call, json_t *value)
{
    json_dump_callback(value, add_to_output, call->stream, JSON_COMPACT);
    json_decref(value);
}

static void write_text(struct control_call *call, const char *text)
{
    evbuffer_add_printf(bufferevent_get_output(call->stream), "%s", text);
}

static void write_some_rows(struct control_call *call)
{
    for (int i = 0; i < ROWS_PER_PASS && call->rows_sent < call->rows.count; i++) {
        if (call->rows_sent > 0)
            write_text(call, ",");
        write_json(call, call->rows.to_json(call->rows.items, call->rows_sent++));
    }
    if (call->rows_sent == call->rows.count)
        write_text(call, "]}\n");
}

static void on_written(struct bufferevent *stream, void *context)
{
    (void)stream;
    struct control_call *call = context;
    if (call->rows_sent < call->rows.count)
        write_some_rows(call);
    else
        control_call_free(call);
}

static void on_trouble(struct bufferevent *stream, short what, void *context)
{
    (void)stream;
    (void)what;
    control_call_free(context);
}

/* While a command has the call, the stream neither reads nor writes, so nothing can free it. */
static void on_readable(struct bufferevent *stream, void *context)
{
    struct control_call *call = context;
    struct evbuffer *input = bufferevent_get_input(stream);
    size_t length = 0;
    char *line = evbuffer_readln(input, &length, EVBUFFER_EOL_LF);
    if (!line && evbuffer_get_length(input) < CONTROL_ORDER_MAX_SIZE)
        return;
    bufferevent_disable(stream, EV_READ | EV_WRITE);
    const char *fault =
        line ? control_order_parse(&call->order, line, length) : "the order is too long";
    free(line);
    if (fault)
        control_fail(call, "%s", fault);
    else
        call->dispatch(call);
}

void control_call_start(struct server *server, int socket, struct control_call_list *calls,
                        control_command *dispatch)
{
    struct control_call *call = xcalloc(1, sizeof *call);
    call->server = server;
    call->dispatch = dispatch;
    call->stream = bufferevent_socket_new(server->loop, socket, BEV_OPT_CLOSE_ON_FREE);
    LIST_INSERT_HEAD(calls, call, in_list);
    bufferevent_setcb(call->stream, on_readable, NULL, on_trouble, call);
    bufferevent_set_timeouts(call->stream, &(struct timeval){.tv_sec = READ_TIMEOUT_SECONDS},
                             &(struct timeval){.tv_sec = WRITE_TIMEOUT_SECONDS});
    bufferevent_enable(call->stream, EV_READ);
}

long control_call_user(const struct control_call *call)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(bufferevent_getfd(call->stream), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return -1;
    return (long)peer.uid;
}

static void start_sending(struct control_call *call)
{
    bufferevent_setcb(call->stream, NULL, on_written, on_trouble, call);
    bufferevent_enable(call->stream, EV_WRITE);
}

static void send_line(struct control_call *call, json_t *answer)
{
    write_json(call, answer);
    write_text(call, "\n");
    start_sending(call);
}

void control_answer(struct control_call *call, json_t *result)
{
    send_line(call, json_pack("{so}", "result", result));
}

void control_answer_message(struct control_call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    control_answer(call, json_pack("{so}", "message", json_vsprintf(format, arguments)));
    va_end(arguments);
}

void control_answer_rows(struct control_call *call, struct control_rows rows)
{
    call->rows = rows;
    write_text(call, "{\"result\":[");
    write_some_rows(call);
    start_sending(call);
}

void control_answer_file(struct control_call *call, int descriptor, int64_t size)
{
    struct evbuffer_file_segment *file =
        evbuffer_file_segment_new(descriptor, 0, size, EVBUF_FS_CLOSE_ON_FREE);
    if (!file) {
        close(descriptor);
        control_fail(call, "cannot read the copy");
        return;
    }
    control_answer(call, json_pack("{sI so}", "bytes", (json_int_t)size, "message",
                                   json_sprintf("Copied %" PRId64 " bytes.", size)));
    if (evbuffer_add_file_segment(bufferevent_get_output(call->stream), file, 0, size) == 0)
        evbuffer_file_segment_free(file);
}

void control_fail(struct control_call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    send_line(call, json_pack("{so}", "error", json_vsprintf(format, arguments)));
    va_end(arguments);
}

void control_fail_with_report(struct control_call *call, const char *error, const char *report)
{
    send_line(call, json_pack("{ss ss}", "error", error, "diagnostics", report));
}

bool control_store_failed(struct control_call *call, enum store_status status)
{
    if (status != STORE_OK)
        control_fail(call, "%s failed: %s", call->order.command, store_status_text(status));
    return status != STORE_OK;
}
