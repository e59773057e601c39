/* The command lines of the real clients, cut off from the settings of whoever runs the tests. */
#pragma once

#include "support/client.h"

/* `options` has its defaults filled in. The words are valid until the next call. */
struct words client_command(const struct client_options *options);
