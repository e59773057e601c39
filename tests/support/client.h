/*
 * A person at a terminal: a real client on a pty, or a bare socket, seen through libvterm. Every
 * wait has a deadline, and a missed one fails the test and shows the screen. While a test waits for
 * one client, the others go on reading too.
 */
#pragma once

#include "support/gloamd.h"
#include "support/vt.h"

enum client_kind {
    CLIENT_TELNET,
    CLIENT_BUSYBOX,
    CLIENT_SSH,
    CLIENT_DBCLIENT,
    CLIENT_PLINK, /* over SSH */
    CLIENT_PLINK_TELNET,
    CLIENT_SOCKET /* to the telnet port; it reports its size and answers nothing */
};

/* Whatever is left zero has a default. */
struct client_options {
    enum client_kind kind;
    struct size size;           /* 80x24 */
    const char *terminal;       /* TERM: xterm */
    const char *language;       /* LANG: C */
    const char *user;           /* for SSH: visitor */
    const char *key;            /* for CLIENT_SSH: a private key's file, from client_make_key */
    bool certified;             /* for CLIENT_SSH: offers only the certificate beside the key */
    const char *host;           /* 127.0.0.1; a socket goes nowhere else */
    const char *const *command; /* instead of a client: a program that needs no daemon */
    int port;                   /* the daemon's own */
};

struct client {
    struct client_options options;
    struct vt *vt;
    struct buffer received; /* every byte that the terminal got */
    int descriptor;         /* the pty or the socket */
    pid_t process;          /* 0 for a socket */
    bool closed;            /* by the other end */
    enum { TELNET_DATA, TELNET_COMMAND, TELNET_OPTION, TELNET_SUBNEGOTIATION } telnet;
    struct client *next;
};

/* CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .size = {100, 30}) */
#define CLIENT_OPEN(gloamd, ...) client_open((gloamd), &(struct client_options){__VA_ARGS__})

/* It does not wait for anything to be shown. */
struct client *client_open(const struct gloamd *gloamd, const struct client_options *options);

/* Cuts the connection without a word, if it is still there, and frees the client. */
void client_close(struct client *client);

/* Enter is "\r". */
void client_type(struct client *client, const char *keys);
void client_send(struct client *client, const void *bytes, size_t length);
void client_resize(struct client *client, struct size size);

/* Text is looked for within one row of the screen. */
bool client_shows(struct client *client, const char *text);
void client_await(struct client *client, const char *text);
void client_await_gone(struct client *client, const char *text);

/* For any other condition on the screen: CLIENT_AWAIT_THAT(client, vt_cursor(client->vt).y == 3) */
#define CLIENT_AWAIT_THAT(client, condition)                                                       \
    for (int64_t deadline_ = deadline_start(); !(condition);)                                      \
    client_read_more((client), deadline_, #condition)

void client_read_more(struct client *client, int64_t deadline, const char *awaited);

/* Lets every client read what has come, waiting this long if nothing has. */
void client_read_all(int milliseconds);

/* Waits for the connection and the program to end, and gives its status; 0 for a socket. */
int client_await_exit(struct client *client);

/* Makes an Ed25519 key in the scratch folder, and gives the path of its private half. */
const char *client_make_key(const char *name);

/* `ssh host WORD...` without a pty. `key` and `words` may be NULL. */
struct outcome client_run_ssh(const struct gloamd *gloamd, const char *key,
                              const char *const *words);
