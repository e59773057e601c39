/* The SHA-256 fingerprints of clients' keys. The caller frees each. */
#pragma once

#include "net/libssh.h"

/* As `ssh-keygen -l` prints it: for a certificate, that of the key in it. NULL on failure. */
char *fingerprint_of_key(ssh_key key);

/* Of a whole certificate, which changes at each renewal. NULL for a plain key. */
char *fingerprint_of_certificate(ssh_key key);
