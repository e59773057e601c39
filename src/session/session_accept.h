/* Decides who is let in, and gives each new session a screen or the answer to its SSH command. */
#pragma once

#include "net/connection.h"

/* For net_new, whose `context` must be the struct session_shared. */
extern const struct connection_handlers session_accept_handlers;
