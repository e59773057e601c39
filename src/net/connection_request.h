/* What a client asks for once its handshake is over. */
#pragma once

#include <stdbool.h>

/* The strings are valid only while `started` runs. All but the last two are untrusted. */
struct connection_request {
    bool has_terminal;       /* false for SSH without a pty */
    const char *command;     /* of "ssh host COMMAND", else NULL */
    const char *route;       /* the address of a browser's page, such as "/watch/bob", else NULL */
    const char *cookie;      /* the token of a log-in that the browser remembers, else NULL */
    const char *user;        /* the SSH user name, else NULL */
    const char *fingerprint; /* "SHA256:..." of a key that the client proved to hold, else NULL */
    const char *certificate; /* the same of the certificate that the key came in, else NULL */
};
