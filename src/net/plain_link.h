/* Private to net/: a socket with no protocol on it. */
#pragma once

#include "net/link.h"

enum { PLAIN_LINK_READ_SIZE = 4096 };

/* For a client that is not, or not yet, admitted. It sends `output`, and discards what it reads. */
extern const struct link_ops plain_link;

/* Reads once, and returns the length. At the end of the stream or on an error the link fails. */
size_t plain_link_receive(struct link *link, uint8_t bytes[PLAIN_LINK_READ_SIZE]);

/* The operations of plain_link, for other links that use the socket directly. */
void plain_link_advance(struct link *link, bool readable);
size_t plain_link_send(struct link *link, const void *bytes, size_t length);
short plain_link_wanted_events(const struct link *link);
void plain_link_finish(struct link *link);
void plain_link_release(struct link *link);
