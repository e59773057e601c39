/* The SSH host key's file: Ed25519, without a passphrase. */
#pragma once

#include "base/diagnostics.h"

#include <stdbool.h>

struct ssh_key_struct;

/* Makes a new key, unless the file exists. The file appears complete, and with mode 0600. */
bool host_key_create(const char *path, struct diagnostics *diagnostics);

/* The key, for the caller to free with ssh_key_free; or NULL after reporting why. */
struct ssh_key_struct *host_key_read(const char *path, struct diagnostics *diagnostics);

/* For gloamd -t: reports any fault that host_key_read would. */
bool host_key_check(const char *path, struct diagnostics *diagnostics);
