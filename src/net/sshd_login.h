/*
 * Private to net/: libssh drops a log-in request with a key of a type that it lacks, or with a bad
 * signature, and calls no callback. The client would wait for an answer until it timed out.
 */
#pragma once

#include "net/sshd_client.h"

/*
 * ssh_event_dopoll for a client that has not logged in. A request that libssh drops is refused, so
 * the client goes on to its next key or method. Too many bad signatures fail the link.
 */
int sshd_login_poll(struct sshd_client *client);
