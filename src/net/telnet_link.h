/* Private to net/: joins the telnet protocol (telnet.h) to a socket. */
#pragma once

#include "net/link.h"

extern const struct link_ops telnet_link;
