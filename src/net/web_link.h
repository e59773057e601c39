/*
 * Private to net/: the link of a browser, on a socket that has already become a WebSocket.
 *
 * Each write of the owner is one binary message. An empty one only shows that the server is alive,
 * and a text message is a refusal. The page sends text messages:
 *
 *     size COLUMNS ROWS CELL_WIDTH CELL_HEIGHT TILE    the last three in pixels; TILE 0 for letters
 *     start ROUTE                                      once, after the first size: "start /"
 *     keys BYTES                                       as a terminal would send them
 *     ack                                              it has shown WEB_LINK_ACK_EVERY more writes
 */
#pragma once

#include "net/link.h"

enum { WEB_LINK_ACK_EVERY = 4, WEB_LINK_MESSAGE_MAX = 2048 };

extern const struct link_ops web_link;
