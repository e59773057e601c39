/* Private to net/: takes a PROXY header (proxy.h) off a link, before its own protocol starts. */
#pragma once

#include "net/link.h"
#include "net/proxy.h"

/*
 * Reads as much of the header as has come, and no byte beyond it. The part read so far is kept in
 * link->input. A complete header may set `client`. If the proxy has hung up, the link fails.
 */
enum proxy_status proxy_link_read_header(struct link *link, struct address *client);

/* What the bytes that wait in the socket amount to. Takes nothing from it. */
enum proxy_status proxy_link_peek(const struct link *link);
