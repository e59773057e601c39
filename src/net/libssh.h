/* libssh's headers, for every file that needs them. */
#pragma once

/* Despite its name this leaves out the names of libssh 0.4, one of which is our buffer_free. */
#define LIBSSH_LEGACY_0_4

#include <libssh/callbacks.h>
#include <libssh/server.h>
