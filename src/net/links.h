/* Inside net/: the transports. */
#pragma once

#include "net/internal.h"

/* A bare socket that discards what it reads: for a client that is not, or not yet, admitted. */
extern const struct link plain_link;

extern const struct link telnet_link;
extern const struct link sshd_link;

/* Adds what makes an SSH client show `reason` and leave, without any key exchange. */
void sshd_refusal(const char *reason, struct buffer *out);
