/*
 * Private to net/: before 0.12.2, libssh loops for ever when it writes to a channel with a tiny
 * maximum packet size, and has no function to ask for that size.
 */
#pragma once

#include "net/libssh.h"

#include <stdbool.h>

/*
 * False if the size is too small, or cannot be found out. Ask only after the callback that opened
 * the channel has returned.
 */
bool sshd_packet_size_is_safe(ssh_channel channel);
