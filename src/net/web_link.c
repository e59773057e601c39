#include "net/web_link.h"

#include "base/text.h"
#include "net/plain_link.h"

#include <string.h>
#include <wslay/wslay.h>

enum {
    /* A browser reads all that comes, so only its acknowledgements can hold frames back. */
    UNSHOWN_MAX = 4 * WEB_LINK_ACK_EVERY,
    ROUTE_SIZE = 128,
    COOKIE_SIZE = 40,
    SIZE_NUMBERS = 5,
};

struct web {
    wslay_event_context_ptr frames;
    const uint8_t *unread, *end; /* what was just read from the socket, for wslay to take */
    int unshown;                 /* writes that the page has not acknowledged */
    struct connection_request request;
    char route[ROUTE_SIZE], cookie[COOKIE_SIZE];
};

/* wslay would copy each message and write its header apart, so a server's frames are made here. */
static void add_frame(struct buffer *out, enum wslay_opcode opcode, const void *bytes,
                      size_t length)
{
    enum { FINAL = 0x80, LENGTH_IN_2_BYTES = 126, LENGTH_IN_8_BYTES = 127, BYTE_BITS = 8 };
    int length_bytes = length < LENGTH_IN_2_BYTES ? 0 : length <= UINT16_MAX ? 2 : BYTE_BITS;
    buffer_add_byte(out, FINAL | opcode);
    buffer_add_byte(out, length_bytes == 0   ? (uint8_t)length
                         : length_bytes == 2 ? LENGTH_IN_2_BYTES
                                             : LENGTH_IN_8_BYTES);
    while (length_bytes-- > 0)
        buffer_add_byte(out, (uint8_t)((uint64_t)length >> BYTE_BITS * length_bytes));
    buffer_add(out, bytes, length);
}

static void send_frame(struct link *link, enum wslay_opcode opcode, const void *bytes,
                       size_t length)
{
    struct buffer frame = {0};
    add_frame(&frame, opcode, bytes, length);
    link_send(link, frame.data, frame.length);
    buffer_free(&frame);
}

static bool read_size(struct link *link, char *words)
{
    int numbers[SIZE_NUMBERS];
    for (int i = 0; i < SIZE_NUMBERS; i++) {
        const char *word = text_next_word(&words);
        long long number = 0;
        if (word == NULL || !text_to_number(word, 0, UINT16_MAX, &number))
            return false;
        numbers[i] = (int)number;
    }
    link->terminal.size = (struct size){numbers[0], numbers[1]};
    link->terminal.cell_pixels = (struct size){numbers[2], numbers[3]};
    link->terminal.tile_pixels = numbers[4];
    link->terminal_changed = true;
    return true;
}

/* Returns what follows `start` in the text, or NULL if it does not begin so. */
static char *after(char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* False if the text is none of the page's messages. */
static bool take_message(struct link *link, char *text)
{
    struct web *web = link->state;
    char *rest = after(text, "keys ");
    if (rest != NULL && link->request != NULL) {
        buffer_add_text(&link->input, rest);
        return true;
    }
    if (strcmp(text, "ack") == 0) {
        web->unshown = max_int(0, web->unshown - WEB_LINK_ACK_EVERY);
        link->client_lags = web->unshown >= UNSHOWN_MAX;
        return true;
    }
    rest = after(text, "start ");
    if (rest != NULL && link->request == NULL) {
        text_copy(web->route, sizeof web->route, rest);
        web->request =
            (struct connection_request){.has_terminal = true,
                                        .route = web->route,
                                        .cookie = web->cookie[0] != '\0' ? web->cookie : NULL};
        link->request = &web->request;
        return true;
    }
    rest = after(text, "size ");
    return rest != NULL && read_size(link, rest);
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *link)
{
    (void)frames;
    if (wslay_is_ctrl_frame(message->opcode))
        return;
    char text[WEB_LINK_MESSAGE_MAX + 1] = "";
    if (message->opcode == WSLAY_TEXT_FRAME && message->msg_length > 0 &&
        message->msg_length < sizeof text)
        memcpy(text, message->msg, message->msg_length);
    if (!take_message(link, text))
        link_fail(link, "sent an unknown message");
}

static ssize_t on_receive(wslay_event_context_ptr frames, uint8_t *bytes, size_t room, int flags,
                          void *context)
{
    (void)flags;
    struct web *web = ((struct link *)context)->state;
    size_t length = (size_t)(web->end - web->unread);
    if (length == 0) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    length = length < room ? length : room;
    memcpy(bytes, web->unread, length);
    web->unread += length;
    return (ssize_t)length;
}

/* Carries wslay's own replies, to a ping or a close. They go out after this advance. */
static ssize_t on_send(wslay_event_context_ptr frames, const uint8_t *bytes, size_t length,
                       int flags, void *context)
{
    (void)frames, (void)flags;
    buffer_add(&((struct link *)context)->output, bytes, length);
    return (ssize_t)length;
}

static void web_link_refuse(const char *reason, struct buffer *out)
{
    add_frame(out, WSLAY_TEXT_FRAME, reason, strlen(reason));
    add_frame(out, WSLAY_CONNECTION_CLOSE, "", 0);
}

static void web_link_open(struct link *link, void *cookie)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = on_receive, .send_callback = on_send, .on_msg_recv_callback = on_message};
    struct web *web = xcalloc(1, sizeof *web);
    link->state = web;
    if (cookie != NULL)
        text_copy(web->cookie, sizeof web->cookie, cookie);
    if (wslay_event_context_server_init(&web->frames, &callbacks, link) != 0)
        link_fail(link, "out of memory");
    else
        wslay_event_config_set_max_recv_msg_length(web->frames, WEB_LINK_MESSAGE_MAX);
}

static void web_link_advance(struct link *link, bool readable)
{
    if (!readable || link->phase > PHASE_OPEN) {
        plain_link_advance(link, readable);
        return;
    }
    struct web *web = link->state;
    uint8_t bytes[PLAIN_LINK_READ_SIZE];
    size_t length = plain_link_receive(link, bytes);
    web->unread = bytes;
    web->end = bytes + length;
    bool fine = wslay_event_recv(web->frames) == 0;
    web->unread = web->end = NULL;
    link_charge(link, length, wslay_event_get_queued_msg_count(web->frames));
    fine = fine && wslay_event_send(web->frames) == 0;
    link_flush(link);
    if (wslay_event_get_close_received(web->frames))
        link_fail(link, "hung up");
    else if (!fine || !wslay_event_get_read_enabled(web->frames))
        link_fail(link, "sent a malformed or oversized frame");
}

static void web_link_write(struct link *link, const void *bytes, size_t length)
{
    struct web *web = link->state;
    link->client_lags = ++web->unshown >= UNSHOWN_MAX;
    send_frame(link, WSLAY_BINARY_FRAME, bytes, length);
}

static void web_link_probe(struct link *link)
{
    send_frame(link, WSLAY_BINARY_FRAME, "", 0);
}

static void web_link_finish(struct link *link)
{
    send_frame(link, WSLAY_CONNECTION_CLOSE, "", 0);
    plain_link_finish(link);
}

static void web_link_release(struct link *link)
{
    wslay_event_context_free(((struct web *)link->state)->frames);
    plain_link_release(link);
}

const struct link_ops web_link = {
    .refuse = web_link_refuse,
    .open = web_link_open,
    .advance = web_link_advance,
    .write = web_link_write,
    .probe = web_link_probe,
    .send = plain_link_send,
    .wanted_events = plain_link_wanted_events,
    .finish = web_link_finish,
    .release = web_link_release,
};
