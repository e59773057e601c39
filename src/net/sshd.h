/* Private to net/: the SSH server's host key and algorithms, which all its sessions share. */
#pragma once

#include "base/diagnostics.h"

struct ssh_session_struct;
struct sshd;

/* NULL after reporting why. It may be freed while sessions made from it go on. */
struct sshd *sshd_new(const char *host_key_path, struct diagnostics *diagnostics);

/* Takes NULL. */
void sshd_free(struct sshd *sshd);

/* A non-blocking session, or NULL. Either way the descriptor is no longer the caller's to close. */
struct ssh_session_struct *sshd_accept(const struct sshd *sshd, int descriptor);

/* Adds what makes an SSH client show `reason` and leave, without any key exchange. */
void sshd_refusal(const char *reason, struct buffer *out);
