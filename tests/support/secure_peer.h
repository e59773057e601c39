/*
 * Just enough of an SSH client, over a peer, to send any message at any time, which libssh's own
 * client would refuse to do. It knows one set of algorithms and does not check the host key.
 */
#pragma once

#include "support/peer.h"

enum message {
    MESSAGE_DISCONNECT = 1,
    MESSAGE_IGNORE = 2,
    MESSAGE_SERVICE_REQUEST = 5,
    MESSAGE_SERVICE_ACCEPT = 6,
    MESSAGE_KEX_INIT = 20,
    MESSAGE_NEW_KEYS = 21,
    MESSAGE_ECDH_INIT = 30,
    MESSAGE_ECDH_REPLY = 31,
    MESSAGE_AUTH_REQUEST = 50,
    MESSAGE_AUTH_FAILURE = 51,
    MESSAGE_AUTH_SUCCESS = 52,
    MESSAGE_AUTH_KEY_OK = 60,
    MESSAGE_AUTH_RESPONSE = 61,
    MESSAGE_GLOBAL_REQUEST = 80,
    MESSAGE_GLOBAL_FAILURE = 82,
    MESSAGE_OPEN = 90,
    MESSAGE_OPEN_CONFIRMATION = 91,
    MESSAGE_OPEN_FAILURE = 92,
    MESSAGE_WINDOW_ADJUST = 93,
    MESSAGE_DATA = 94,
    MESSAGE_EOF = 96,
    MESSAGE_CLOSE = 97,
    MESSAGE_REQUEST = 98,
    MESSAGE_REQUEST_SUCCESS = 99,
    MESSAGE_REQUEST_FAILURE = 100,
};

/* How far secure_peer_advance goes. */
enum handshake_step {
    STEP_CONNECTED,
    STEP_BANNER,
    STEP_ALGORITHMS,
    STEP_KEYS,
    STEP_SERVICE,
    STEP_LOGIN, /* as guest */
    STEP_CHANNEL,
    STEP_TERMINAL, /* an xterm of 80x24 */
    STEP_SHELL,
};

enum { SECURE_HASH_SIZE = 32, SECURE_KEY_SIZE = 64, SECURE_PACKET_SIZE = 32 * 1024 };

struct secure_stream {
    uint8_t key[SECURE_KEY_SIZE];
    uint32_t sequence;
    bool keyed;
};

struct secure_peer {
    struct peer peer;
    enum handshake_step step;
    uint32_t window;       /* may be changed before STEP_CHANNEL */
    uint32_t channel;      /* the server's number for it */
    struct buffer message; /* the last that came, from its type on */
    struct buffer data;    /* all that came over the channel */

    struct secure_stream in, out;
    struct buffer transcript, server_banner; /* for the exchange hash */
    uint8_t session_id[SECURE_HASH_SIZE];
};

struct secure_peer secure_peer_connect(int port, void (*meanwhile)(void));
void secure_peer_close(struct secure_peer *ssh);
void secure_peer_reset(struct secure_peer *ssh);

void secure_peer_advance(struct secure_peer *ssh, enum handshake_step step);

/* From STEP_LOGIN, with a packet size for which some versions of libssh open no channel. */
bool secure_peer_try_shell(struct secure_peer *ssh, uint32_t packet_size);

/* A whole further key exchange. */
void secure_peer_rekey(struct secure_peer *ssh);

/*
 * Adds a field for each letter of the format: b a byte and u a 32-bit number, both from an int; s a
 * string; and d a string from a pointer and a size_t.
 */
void secure_pack(struct buffer *out, const char *format, ...);

/* Sends a message of such fields, the first of which is its type. */
void secure_peer_send(struct secure_peer *ssh, const char *format, ...);

/* Adds the same to `out` instead, as the next packet to send. */
void secure_peer_seal(struct secure_peer *ssh, struct buffer *out, const char *format, ...);

/* The type of the next message; 0 if the server has closed. */
int secure_peer_receive(struct secure_peer *ssh);

/* Passes over other messages. */
void secure_peer_expect(struct secure_peer *ssh, enum message type);

/* Until the handshake begins these use the bare socket, so one test can serve both transports. */
void secure_peer_await(struct secure_peer *ssh, const char *text);
void secure_peer_type(struct secure_peer *ssh, const char *keys);
void secure_peer_add_keys(struct secure_peer *ssh, struct buffer *out, const char *keys,
                          size_t length);
