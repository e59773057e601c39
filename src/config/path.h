/* Where files are. Each function gives an absolute path for the caller to free. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

#define PATH_SYSTEM_CONFIG SYSCONFDIR "/gloamd.conf"
#define PATH_SYSTEM_STATE LOCALSTATEDIR "/lib/gloamd"
#define PATH_CONTROL_SOCKET "control" /* in the state folder */

/* Resolves a relative `path` against `folder`, and a relative `folder` against the working one. */
NEVER_NULL char *path_resolve(const char *folder, const char *path);

NEVER_NULL char *path_folder_of(const char *file);

/* The installed folder of worlds if it exists, else ./maps. */
NEVER_NULL char *path_default_maps(void);

/* systemd's state folder, else the system's for root, else the user's; NULL if there is no home. */
char *path_default_state(bool for_root);
