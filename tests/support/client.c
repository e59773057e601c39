#include "support/client.h"

#include "base/clock.h"
#include "support/client_command.h"
#include "support/test.h"

#include <arpa/inet.h>
#include <arpa/telnet.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_CLIENTS = 4096, READ_WAIT_MILLISECONDS = 20 };

static const struct size default_size = {80, 24};

static struct client *open_clients;

void client_send(struct client *client, const void *bytes, size_t length)
{
    ssize_t sent = client->process ? write(client->descriptor, bytes, length)
                                   : send(client->descriptor, bytes, length, MSG_NOSIGNAL);
    REQUIRE(sent == (ssize_t)length, "cannot type: %s\n%s", strerror(errno), vt_screen(client->vt));
}

void client_type(struct client *client, const char *keys)
{
    client_send(client, keys, strlen(keys));
}

static void add_telnet_number(struct buffer *out, int number)
{
    for (int shift = CHAR_BIT; shift >= 0; shift -= CHAR_BIT) {
        unsigned char byte = (unsigned char)(number >> shift);
        buffer_add(out, (unsigned char[]){byte, byte}, byte == IAC ? 2 : 1);
    }
}

static void report_size(struct client *client)
{
    struct buffer report = {0};
    buffer_add(&report, (unsigned char[]){IAC, SB, TELOPT_NAWS}, 3);
    add_telnet_number(&report, client->options.size.width);
    add_telnet_number(&report, client->options.size.height);
    buffer_add(&report, (unsigned char[]){IAC, SE}, 2);
    /* A daemon that refuses the connection may have closed it already. */
    send(client->descriptor, report.data, report.length, MSG_NOSIGNAL);
    buffer_free(&report);
}

static void connect_socket(struct client *client)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)client->options.port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    client->descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    REQUIRE(client->descriptor >= 0 &&
                connect(client->descriptor, (struct sockaddr *)&address, sizeof address) == 0,
            "cannot connect to port %d: %s", client->options.port, strerror(errno));
    setsockopt(client->descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    send(client->descriptor, (unsigned char[]){IAC, WILL, TELOPT_NAWS}, 3, MSG_NOSIGNAL);
    report_size(client);
}

static void size_pty(const struct client *client)
{
    struct winsize size = {.ws_col = (unsigned short)client->options.size.width,
                           .ws_row = (unsigned short)client->options.size.height};
    REQUIRE(ioctl(client->descriptor, TIOCSWINSZ, &size) == 0, "resize: %s", strerror(errno));
}

static void start_on_pty(struct client *client)
{
    client->descriptor = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    REQUIRE(client->descriptor >= 0 && unlockpt(client->descriptor) == 0, "no pty: %s",
            strerror(errno));
    size_pty(client);
    char *terminal = xasprintf("TERM=%s", client->options.terminal);
    char *language = xasprintf("LANG=%s", client->options.language);
    char *home = xasprintf("HOME=%s", test_scratch_path(""));
    struct words command = {0};
    if (client->options.command != NULL)
        words_add(&command, client->options.command);
    else
        command = client_command(&client->options);
    client->process = process_start(
        command.list,
        &(struct process_options){.environment = WORDS(terminal, language, home, "SSH_AUTH_SOCK"),
                                  .terminal = ptsname(client->descriptor)});
    free(terminal);
    free(language);
    free(home);
}

static struct client_options with_defaults(const struct gloamd *gloamd,
                                           struct client_options options)
{
    bool over_ssh = options.kind == CLIENT_SSH || options.kind == CLIENT_DBCLIENT ||
                    options.kind == CLIENT_PLINK;
    if (options.port == 0 && options.command == NULL)
        options.port = over_ssh ? gloamd->ssh_port : gloamd->telnet_port;
    if (options.size.width == 0)
        options.size = default_size;
    options.host = options.host ? options.host : "127.0.0.1";
    options.terminal = options.terminal ? options.terminal : "xterm";
    options.language = options.language ? options.language : "C";
    options.user = options.user ? options.user : "visitor";
    return options;
}

struct client *client_open(const struct gloamd *gloamd, const struct client_options *options)
{
    struct client *client = xcalloc(1, sizeof *client);
    client->options = with_defaults(gloamd, *options);
    client->vt = vt_new(client->options.size);
    if (options->kind == CLIENT_SOCKET)
        connect_socket(client);
    else
        start_on_pty(client);
    client->next = open_clients;
    open_clients = client;
    return client;
}

void client_close(struct client *client)
{
    struct client **link = &open_clients;
    while (*link != client)
        link = &(*link)->next;
    *link = client->next;
    if (client->process) {
        kill(client->process, SIGKILL);
        process_wait(client->process);
    }
    close(client->descriptor);
    buffer_free(&client->received);
    vt_free(client->vt);
    free(client);
}

void client_resize(struct client *client, struct size size)
{
    client->options.size = size;
    vt_resize(client->vt, size);
    if (client->options.kind == CLIENT_SOCKET)
        report_size(client);
    else
        size_pty(client);
}

/* Enough of telnet for what a server sends: no IAC is data, and none is inside a subnegotiation. */
static bool is_telnet_data(struct client *client, unsigned char byte)
{
    if (byte == IAC)
        client->telnet = TELNET_COMMAND;
    else if (client->telnet == TELNET_DATA)
        return true;
    else if (client->telnet == TELNET_COMMAND && byte >= SB)
        client->telnet = byte == SB ? TELNET_SUBNEGOTIATION : TELNET_OPTION;
    else if (client->telnet != TELNET_SUBNEGOTIATION)
        client->telnet = TELNET_DATA;
    return false;
}

static void read_once(struct client *client)
{
    unsigned char bytes[BUFSIZ];
    ssize_t count = read(client->descriptor, bytes, sizeof bytes);
    client->closed = count <= 0;
    /* As a real client would, so that the daemon need not wait for it. */
    if (client->closed && client->options.kind == CLIENT_SOCKET)
        shutdown(client->descriptor, SHUT_WR);
    size_t kept = 0;
    for (ssize_t i = 0; i < count; i++) {
        if (client->options.kind != CLIENT_SOCKET || is_telnet_data(client, bytes[i]))
            bytes[kept++] = bytes[i];
    }
    buffer_add(&client->received, bytes, kept);
    vt_feed(client->vt, bytes, kept);
}

void client_read_all(int milliseconds)
{
    struct pollfd polled[MAX_CLIENTS];
    struct client *clients[MAX_CLIENTS];
    nfds_t count = 0;
    for (struct client *client = open_clients; client; client = client->next) {
        REQUIRE(count < MAX_CLIENTS, "too many clients");
        clients[count] = client;
        polled[count++] = (struct pollfd){client->closed ? -1 : client->descriptor, POLLIN, 0};
    }
    /* A frame may come in parts, so this reads on for as long as there is more. */
    for (; poll(polled, count, milliseconds) > 0; milliseconds = 0) {
        for (nfds_t i = 0; i < count; i++) {
            if (polled[i].revents)
                read_once(clients[i]);
            if (clients[i]->closed)
                polled[i].fd = -1;
        }
    }
}

void client_read_more(struct client *client, int64_t deadline, const char *awaited)
{
    REQUIRE(!client->closed && clock_microseconds() < deadline, "%s while waiting for: %s\n%s",
            client->closed ? "disconnected" : "out of time", awaited, vt_screen(client->vt));
    client_read_all(READ_WAIT_MILLISECONDS);
}

bool client_shows(struct client *client, const char *text)
{
    return vt_find(client->vt, text, 0, NULL);
}

void client_await(struct client *client, const char *text)
{
    for (int64_t deadline = deadline_start(); !client_shows(client, text);)
        client_read_more(client, deadline, text);
}

void client_await_gone(struct client *client, const char *text)
{
    char *awaited = xasprintf("the end of \"%s\"", text);
    for (int64_t deadline = deadline_start(); client_shows(client, text);)
        client_read_more(client, deadline, awaited);
    free(awaited);
}

int client_await_exit(struct client *client)
{
    CLIENT_AWAIT_THAT(client, client->closed);
    int status = client->process ? process_wait(client->process) : 0;
    client->process = 0;
    return status;
}
