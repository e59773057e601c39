/* Where files are. Each function gives an absolute path for the caller to free. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

#define PATH_SYSTEM_CONFIG SYSCONFDIR "/gloamd.conf"
#define PATH_SYSTEM_STATE LOCALSTATEDIR "/lib/gloamd"
#define PATH_CONTROL_SOCKET "control" /* in the state folder */

/* `path` as seen from `folder`, which if relative starts at the working directory. */
NEVER_NULL char *path_resolve(const char *folder, const char *path);

NEVER_NULL char *path_folder_of(const char *file);

NEVER_NULL char *path_default_maps(void);

/* NULL for a user who has no home. */
char *path_default_state(bool for_root);
