#include "bench/load/link.h"

#include "base/buffer.h"
#include "bench/load/page.h"
#include "support/page.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* As in page/connection.js. The daemon's headers for them use our names for other things. */
enum { PROTOCOL = 1, ACK_EVERY = 4 };

struct web_client {
    struct link link;
    struct page *page;
    struct buffer unread;
    bool is_open;
    int frames;
};

/* The text is short, and its mask is all zeros. */
static bool say(struct link *link, const char *start, const char *rest, size_t length)
{
    char frame[128] = {(char)0x81, (char)(0x80 | (strlen(start) + length))};
    int size = 6 + snprintf(frame + 6, sizeof frame - 6, "%s%.*s", start, (int)length, rest);
    return write(link->descriptor, frame, (size_t)size) == size;
}

static bool take_handshake(struct web_client *web)
{
    const char *end = strstr(web->unread.data, "\r\n\r\n");
    if (end == NULL)
        return false;
    buffer_consume(&web->unread, (size_t)(end + 4 - web->unread.data));
    return say(&web->link, PAGE_SIZE_MESSAGE, "", 0) && say(&web->link, "start /", "", 0);
}

/* Returns the bytes of the frame, or 0 if it has not come whole or there is none. */
static size_t take_frame(struct web_client *web)
{
    const uint8_t *bytes = (const uint8_t *)web->unread.data;
    if (web->unread.length < 2)
        return 0;
    size_t header = bytes[1] == 127 ? 10 : bytes[1] == 126 ? 4 : 2;
    size_t length = header == 2 ? bytes[1] : 0;
    for (size_t i = 2; i < header && i < web->unread.length; i++)
        length = length << 8 | bytes[i];
    if (web->unread.length < header + length)
        return 0;
    if (bytes[0] == 0x82 && length > 0) {
        page_read(web->page, bytes + header, length);
        if (++web->frames % ACK_EVERY == 0)
            say(&web->link, "ack", "", 0);
    }
    buffer_consume(&web->unread, header + length);
    return header + length;
}

static ssize_t web_read(struct link *link, char *bytes, size_t size)
{
    struct web_client *web = (struct web_client *)link;
    ssize_t length = read(link->descriptor, bytes, size);
    if (length <= 0)
        return length < 0 && errno == EAGAIN ? 0 : LINK_CLOSED;
    buffer_add(&web->unread, bytes, (size_t)length);
    web->is_open = web->is_open || take_handshake(web);
    int frames = web->frames;
    while (web->is_open && take_frame(web) > 0)
        continue;
    return web->frames > frames ? length : 0;
}

static bool web_write(struct link *link, const char *bytes, size_t length)
{
    return say(link, "keys ", bytes, length);
}

static void web_show(struct link *link, struct screen *screen)
{
    page_show(((struct web_client *)link)->page, screen);
}

static void web_close(struct link *link)
{
    struct web_client *web = (struct web_client *)link;
    close(link->descriptor);
    page_free(web->page);
    buffer_free(&web->unread);
    free(web);
}

struct link *link_web(int descriptor)
{
    struct web_client web = {.link = {descriptor, web_read, web_write, web_close, web_show},
                             .page = page_new()};
    dprintf(descriptor,
            "GET /socket?protocol=%d HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
            PROTOCOL);
    return xmemdup(&web, sizeof web);
}
