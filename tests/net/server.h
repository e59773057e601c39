/* net/ in the test's own process, with an owner that notes all it hears of the latest connection.
 */
#pragma once

#include "net/net.h"
#include "support/secure_peer.h"
#include "support/test.h"

struct server {
    struct event_base *loop;
    struct net *net;

    const char *refusal; /* set it to refuse */
    size_t appetite;     /* the bytes of input that the owner will still take */
    bool echoes;

    struct connection *connection; /* NULL once closed */
    int admitted, started, terminal_changes, drains, closes;
    char address[ADDRESS_TEXT_SIZE];
    char request[256]; /* "pty|no-pty COMMAND USER FINGERPRINT", with - for what is missing */
    const char *close_reason;
    struct buffer input;
    bool finished;
};

extern struct server server;

/* Listens for both transports on free ports. `proxies` is a network to trust, or NULL. */
void server_start(const char *proxies);

/* Waits for every connection to end. */
void server_finish(void);

/* The same; then frees all, and requires that no descriptor is left over. */
void server_stop(void);

/* Open in the whole process. */
int server_descriptors(void);

struct listener_wanted server_wanted(enum transport transport, struct address address);
int server_port(enum transport transport);

/* One pass of the loop, without waiting. */
void server_turn(void);

void server_wait(int64_t deadline, const char *awaited);

#define SERVER_AWAIT(condition)                                                                    \
    for (int64_t deadline_ = deadline_start(); !(condition);)                                      \
    server_wait(deadline_, #condition)

/* The first two only connect; the last waits until the owner has heard `started`. */
struct peer server_telnet(void);
struct secure_peer server_ssh(void);
void server_start_shell(struct secure_peer *ssh);

void server_write(const char *text);
void server_close(int exit_status);
