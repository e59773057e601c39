/*
 * Private to net/: drives libssh from the loop, so that it never blocks and never holds more than a
 * packet of output. Its server is a struct sshd.
 */
#pragma once

#include "net/link.h"

extern const struct link_ops sshd_link;
