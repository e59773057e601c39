/* The floor over SSH: libssh lets any key in, and answers each byte of a shell with 32. */
#pragma once

#include <event2/listener.h>

enum { FLOOR_ANSWER_SIZE = 32, FLOOR_KEYS_PER_READ = 64 };

/* A listener's callback, whose argument is what floor_ssh_new gave. */
void floor_ssh_admit(struct evconnlistener *listener, evutil_socket_t socket,
                     struct sockaddr *address, int length, void *bind);

/* Makes a host key. Exits if it cannot. */
void *floor_ssh_new(void);
