/* Inside net/: the SSH server's host key and algorithms, which all its sessions share. */
#pragma once

#include "base/diagnostics.h"

struct ssh_session_struct;
struct sshd;

/* NULL after reporting why. Sessions do not depend on it once they are made. */
struct sshd *sshd_new(const char *host_key_path, struct diagnostics *diagnostics);

/* Takes NULL. */
void sshd_free(struct sshd *sshd);

/* A non-blocking session, or NULL. Either way the descriptor is no longer the caller's to close. */
struct ssh_session_struct *sshd_accept(const struct sshd *sshd, int descriptor);
