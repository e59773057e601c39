/* libssh's headers, for every file that needs them. */
#pragma once

/* Despite its name, this hides libssh 0.4's functions. One would clash with our buffer_free. */
#define LIBSSH_LEGACY_0_4

#include <libssh/callbacks.h>
#include <libssh/server.h>

static inline int libssh_generate_ed25519(ssh_key *key)
{
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
    return ssh_pki_generate_key(SSH_KEYTYPE_ED25519, NULL, key);
#else
    return ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, key);
#endif
}
