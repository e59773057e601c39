/* Finds out whether this version could open a database that another daemon is still using. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* Any migration is tried on a copy in the same folder. Blocks. False, with a sentence in `error`.
 */
bool rehearsal_run(const char *folder, struct buffer *error);
