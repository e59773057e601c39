#include "bench/load/link.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <arpa/inet.h>
#include <arpa/telnet.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <unistd.h>

enum telnet_state { IN_TEXT, AFTER_IAC, AFTER_VERB, IN_SUBNEGOTIATION };

struct telnet_link {
    struct link link;
    const char *terminal;
    struct size size;
    enum telnet_state state;
    unsigned char verb;
};

int link_connect(int port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (descriptor < 0 || connect(descriptor, (struct sockaddr *)&address, sizeof address) != 0)
        err(EXIT_FAILURE, "cannot connect to port %d", port);
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    return descriptor;
}

static ssize_t plain_read(struct link *link, char *bytes, size_t size)
{
    ssize_t length = read(link->descriptor, bytes, size);
    if (length > 0)
        return length;
    return length < 0 && errno == EAGAIN ? 0 : LINK_CLOSED;
}

static bool plain_write(struct link *link, const char *bytes, size_t length)
{
    return write(link->descriptor, bytes, length) == (ssize_t)length;
}

static void plain_close(struct link *link)
{
    close(link->descriptor);
    free(link);
}

struct link *link_plain(int descriptor)
{
    struct link link = {descriptor, plain_read, plain_write, plain_close, NULL};
    return xmemdup(&link, sizeof link);
}

static void telnet_negotiate(struct telnet_link *telnet, unsigned char option)
{
    struct buffer reply = {0};
    bool offered = option == TELOPT_NAWS || option == TELOPT_TTYPE;

    if (telnet->verb == WILL)
        buffer_printf(&reply, "%c%c%c", IAC,
                      option == TELOPT_ECHO || option == TELOPT_SGA ? DO : DONT, option);
    if (telnet->verb == DO)
        buffer_printf(&reply, "%c%c%c", IAC, offered ? WILL : WONT, option);
    if (telnet->verb == DO && option == TELOPT_NAWS)
        buffer_printf(&reply, "%c%c%c%c%c%c%c%c%c", IAC, SB, option, telnet->size.width >> 8,
                      telnet->size.width & 0xff, 0, telnet->size.height, IAC, SE);
    if (telnet->verb == SB && option == TELOPT_TTYPE)
        buffer_printf(&reply, "%c%c%c%c%s%c%c", IAC, SB, option, TELQUAL_IS, telnet->terminal, IAC,
                      SE);
    if (reply.length > 0)
        plain_write(&telnet->link, reply.data, reply.length);
    buffer_free(&reply);
}

/* Whether the byte is terminal output. The daemon sends no escaped IAC, since UTF-8 has none. */
static bool telnet_passes(struct telnet_link *telnet, unsigned char byte)
{
    switch (telnet->state) {
    case IN_TEXT:
        if (byte != IAC)
            return true;
        telnet->state = AFTER_IAC;
        break;
    case AFTER_IAC:
        telnet->verb = byte;
        telnet->state = byte >= SB ? AFTER_VERB : IN_TEXT;
        break;
    case AFTER_VERB:
        telnet_negotiate(telnet, byte);
        telnet->state = telnet->verb == SB ? IN_SUBNEGOTIATION : IN_TEXT;
        break;
    case IN_SUBNEGOTIATION:
        if (byte == IAC)
            telnet->state = AFTER_IAC;
        break;
    }
    return false;
}

static ssize_t telnet_read(struct link *link, char *bytes, size_t size)
{
    ssize_t length = plain_read(link, bytes, size);
    ssize_t kept = 0;

    for (ssize_t i = 0; i < length; i++)
        if (telnet_passes((struct telnet_link *)link, (unsigned char)bytes[i]))
            bytes[kept++] = bytes[i];
    return length == LINK_CLOSED ? LINK_CLOSED : kept;
}

struct link *link_telnet(int descriptor, const char *terminal, struct size size)
{
    struct telnet_link telnet = {.link = {descriptor, telnet_read, plain_write, plain_close, NULL},
                                 .terminal = terminal,
                                 .size = size};
    return xmemdup(&telnet, sizeof telnet);
}
