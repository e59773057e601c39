/*
 * The server's side of the telnet protocol, without I/O: RFC 854 with the negotiation of RFC 1143,
 * window size (NAWS), terminal type (with MTTS) and CHARSET. Every sequence of bytes is accepted,
 * and gives the same result however it is split into reads.
 */
#pragma once

#include "base/buffer.h"
#include "net/terminal_info.h"

#include <stdint.h>

enum { TELNET_OPTION_COUNT = 8, TELNET_SUBNEGOTIATION_MAX = 48 };

/* Starts zeroed. The fields are private. */
struct telnet {
    uint8_t state;
    uint8_t verb; /* the WILL, WONT, DO or DONT whose option comes next */
    uint8_t options[TELNET_OPTION_COUNT];
    uint8_t types_heard; /* answers so far to our questions for the terminal type */
    uint8_t length;      /* of the subnegotiation so far */
    uint8_t subnegotiation[TELNET_SUBNEGOTIATION_MAX];
};

/* Where telnet_receive puts its results. */
struct telnet_sink {
    struct buffer *typed;   /* the bytes that are not protocol */
    struct buffer *replies; /* to be sent to the client */
    struct terminal_info *terminal;
    bool terminal_changed;
};

/* Adds the opening requests. Nothing depends on their being answered. */
void telnet_start(struct telnet *telnet, struct buffer *replies);

void telnet_receive(struct telnet *telnet, const uint8_t *bytes, size_t length,
                    struct telnet_sink *sink);

/* Adds data as it must be sent: with each byte 255 (IAC) doubled. */
void telnet_escape(const uint8_t *bytes, size_t length, struct buffer *out);
