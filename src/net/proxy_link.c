#include "net/proxy_link.h"

#include "net/socket.h"

#include <errno.h>

/* Peeks before it reads, since what follows the header must stay in the socket for libssh. */
enum proxy_status proxy_link_read_header(struct link *link, struct address *client)
{
    struct buffer *header = &link->input;
    size_t room = PROXY_HEADER_MAX - header->length;
    char *end = buffer_reserve(header, room);
    ssize_t seen = recv(link->descriptor, end, room, MSG_PEEK);
    if (seen < 0 && socket_error_is_transient(errno))
        return PROXY_INCOMPLETE;
    size_t length = header->length + (size_t)(seen > 0 ? seen : 0);
    enum proxy_status status = proxy_parse((const uint8_t *)header->data, length, &length, client);
    size_t taken = length - header->length;
    if (seen <= 0 || recv(link->descriptor, end, taken, 0) != (ssize_t)taken) {
        link_fail(link, "hung up");
        return PROXY_INCOMPLETE;
    }
    buffer_commit(header, taken);
    if (status == PROXY_COMPLETE)
        buffer_free(header);
    return status;
}

enum proxy_status proxy_link_peek(const struct link *link)
{
    uint8_t bytes[PROXY_HEADER_MAX];
    ssize_t seen = recv(link->descriptor, bytes, sizeof bytes, MSG_PEEK);
    size_t length = 0;
    struct address client = {0};
    return seen > 0 ? proxy_parse(bytes, (size_t)seen, &length, &client) : PROXY_INCOMPLETE;
}
