/*
 * The server's side of the telnet protocol, without I/O: RFC 854 with the negotiation of RFC 1143,
 * NAWS, terminal type (and MTTS) and CHARSET. No input is an error, and any split of it gives the
 * same result.
 */
#pragma once

#include "base/buffer.h"
#include "net/terminal_facts.h"

#include <stdint.h>

enum { TELNET_OPTION_COUNT = 8, TELNET_SUBNEGOTIATION_MAX = 48 };

/* Starts zeroed. The fields are private. */
struct telnet {
    uint8_t state, verb;
    uint8_t options[TELNET_OPTION_COUNT];
    uint8_t types_heard;
    uint8_t length;
    uint8_t subnegotiation[TELNET_SUBNEGOTIATION_MAX];
};

struct telnet_sink {
    struct buffer *typed;   /* what is left for the keyboard */
    struct buffer *replies; /* for the client */
    struct terminal_facts *terminal;
    bool terminal_changed;
};

/* Adds the opening requests. Nothing depends on their being answered. */
void telnet_start(struct telnet *telnet, struct buffer *replies);

void telnet_receive(struct telnet *telnet, const uint8_t *bytes, size_t length,
                    struct telnet_sink *sink);

/* Adds data as it must be sent. */
void telnet_escape(const uint8_t *bytes, size_t length, struct buffer *out);
