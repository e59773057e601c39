/*
 * The floor: a libevent server that answers each key with 32 bytes and does nothing else.
 * It listens on a free loopback port and announces it in the daemon's words.
 */
#include <arpa/inet.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { ANSWER_SIZE = 32, KEYS_PER_READ = 64 };

static void answer(evutil_socket_t socket, short what, void *event)
{
    static const char answers[KEYS_PER_READ * ANSWER_SIZE];
    char keys[KEYS_PER_READ];
    (void)what;

    ssize_t count = read(socket, keys, sizeof keys);
    if (count <= 0 || send(socket, answers, (size_t)count * ANSWER_SIZE, MSG_NOSIGNAL) < 0) {
        event_free(event);
        close(socket);
    }
}

static void admit(struct evconnlistener *listener, evutil_socket_t socket, struct sockaddr *address,
                  int length, void *base)
{
    static const char greeting[ANSWER_SIZE];
    (void)listener, (void)address, (void)length;

    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    event_add(event_new(base, socket, EV_READ | EV_PERSIST, answer, event_self_cbarg()), NULL);
    send(socket, greeting, sizeof greeting, MSG_NOSIGNAL);
}

int main(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    struct event_base *base = event_base_new();
    struct evconnlistener *listener = evconnlistener_new_bind(
        base, admit, base, 0, SOMAXCONN, (struct sockaddr *)&address, sizeof address);

    if (!listener ||
        getsockname(evconnlistener_get_fd(listener), (struct sockaddr *)&address, &length) != 0) {
        perror("floor: cannot listen");
        return EXIT_FAILURE;
    }
    fprintf(stderr, "listening telnet 127.0.0.1:%d\nready\n", ntohs(address.sin_port));
    return event_base_dispatch(base) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
