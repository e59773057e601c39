#include "net/telnet_link.h"

#include "net/plain_link.h"
#include "net/telnet.h"

#include <arpa/telnet.h>
#include <string.h>

static void send_and_free(struct link *link, struct buffer *bytes)
{
    link_send(link, bytes->data, bytes->length);
    buffer_free(bytes);
}

static void telnet_link_refuse(const char *reason, struct buffer *out)
{
    buffer_printf(out, "%s\r\n", reason);
}

static void telnet_link_open(struct link *link, void *server)
{
    (void)server;
    static const struct connection_request request = {.has_terminal = true};
    struct buffer replies = {0};
    link->state = xcalloc(1, sizeof(struct telnet));
    link->request = &request;
    telnet_start(link->state, &replies);
    send_and_free(link, &replies);
}

static void telnet_link_advance(struct link *link, bool readable)
{
    if (!readable || link->phase != PHASE_OPEN) {
        plain_link_advance(link, readable);
        return;
    }
    uint8_t bytes[PLAIN_LINK_READ_SIZE];
    size_t length = plain_link_receive(link, bytes);
    struct buffer replies = {0};
    struct telnet_sink sink = {&link->input, &replies, &link->terminal, false};
    telnet_receive(link->state, bytes, length, &sink);
    link->terminal_changed |= sink.terminal_changed;
    send_and_free(link, &replies);
    link_charge(link, length, 0);
}

static void telnet_link_write(struct link *link, const void *bytes, size_t length)
{
    if (memchr(bytes, IAC, length) == NULL) {
        link_send(link, bytes, length);
        return;
    }
    struct buffer escaped = {0};
    telnet_escape(bytes, length, &escaped);
    send_and_free(link, &escaped);
}

static void telnet_link_probe(struct link *link)
{
    static const uint8_t nothing[] = {IAC, NOP};
    link_send(link, nothing, sizeof nothing);
}

const struct link_ops telnet_link = {
    .refuse = telnet_link_refuse,
    .open = telnet_link_open,
    .advance = telnet_link_advance,
    .write = telnet_link_write,
    .probe = telnet_link_probe,
    .send = plain_link_send,
    .wanted_events = plain_link_wanted_events,
    .finish = plain_link_finish,
    .release = plain_link_release,
};
