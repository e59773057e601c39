/*
 * The floor: a libevent server that answers each key with 32 bytes and does nothing else.
 * It listens on free loopback ports, for plain TCP and SSH, and names them in the daemon's words.
 */
#include "bench/floor_ssh.h"

#include <arpa/inet.h>
#include <err.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void answer(evutil_socket_t socket, short what, void *event)
{
    static const char answers[FLOOR_KEYS_PER_READ * FLOOR_ANSWER_SIZE];
    char keys[FLOOR_KEYS_PER_READ];
    (void)what;

    ssize_t count = read(socket, keys, sizeof keys);
    if (count <= 0 || send(socket, answers, (size_t)count * FLOOR_ANSWER_SIZE, MSG_NOSIGNAL) < 0) {
        event_free(event);
        close(socket);
    }
}

static void admit(struct evconnlistener *listener, evutil_socket_t socket, struct sockaddr *address,
                  int length, void *base)
{
    static const char greeting[FLOOR_ANSWER_SIZE];
    (void)listener, (void)address, (void)length;

    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    event_add(event_new(base, socket, EV_READ | EV_PERSIST, answer, event_self_cbarg()), NULL);
    send(socket, greeting, sizeof greeting, MSG_NOSIGNAL);
}

static void listen_for(struct event_base *base, const char *transport, evconnlistener_cb callback,
                       void *argument)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    struct evconnlistener *listener = evconnlistener_new_bind(
        base, callback, argument, 0, SOMAXCONN, (struct sockaddr *)&address, sizeof address);

    if (!listener ||
        getsockname(evconnlistener_get_fd(listener), (struct sockaddr *)&address, &length) != 0)
        err(EXIT_FAILURE, "cannot listen");
    fprintf(stderr, "listening %s 127.0.0.1:%d\n", transport, ntohs(address.sin_port));
}

int main(void)
{
    struct event_base *base = event_base_new();

    listen_for(base, "telnet", admit, base);
    listen_for(base, "ssh", floor_ssh_admit, floor_ssh_new());
    fputs("ready\n", stderr);
    return event_base_dispatch(base) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
