/* The protocols by which a player can connect, and what differs between them. */
#pragma once

#include <stdbool.h>

struct link_ops;

enum transport { TRANSPORT_TELNET, TRANSPORT_SSH, TRANSPORT_WEB, TRANSPORT_COUNT };

struct transport_type {
    /* In logs, metrics and gloamctl; also its section of the configuration. */
    const char *name;
    const struct link_ops *link;
    bool encrypted;
    bool costly_handshake; /* holds much memory, so unfinished ones are capped */
    bool starts_as_http;   /* its clients go to the HTTP server, which hands some of them back */
    int keepalive_seconds; /* if not 0, the time between probes that keep a proxy from hanging up */
};

extern const struct transport_type transport_types[TRANSPORT_COUNT];

const char *transport_name(enum transport transport);
