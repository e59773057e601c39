/* Private to net/: takes a PROXY header (proxy.h) off a link, before its own protocol starts. */
#pragma once

#include "net/link.h"
#include "net/proxy.h"

/*
 * Reads as much of the header as has come, and no byte beyond it. The part read so far is kept in
 * link->input. A complete header may set `client`. If the proxy has hung up, the link fails.
 */
enum proxy_status proxy_link_read_header(struct link *link, struct address *client);

/* True if a whole header waits in the socket. Takes nothing from it. */
bool proxy_link_sees_header(const struct link *link);
