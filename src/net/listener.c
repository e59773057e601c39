#include "net/listener.h"

#include "base/log.h"
#include "net/socket.h"

#include <errno.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ACCEPTS_PER_PASS = 16 };

static const struct timeval pause_interval = {.tv_usec = 100000};

struct listener {
    const struct listener_service *service;
    int descriptor;
    bool warned; /* of a shortage; cleared once every waiting client has been accepted */
    struct event *readable, *retry;
};

static void pause_accepting(struct listener *listener)
{
    event_del(listener->readable);
    event_add(listener->retry, &pause_interval);
}

static void note_shortage(struct listener *listener, int error)
{
    const struct listener_service *service = listener->service;
    if (!listener->warned)
        log_warning("not accepting %s connections for now: %s", service->name, strerror(error));
    listener->warned = true;
    if (service->pause_count != NULL)
        ++*service->pause_count;
}

static void on_client(evutil_socket_t unused, short what, void *argument)
{
    (void)unused;
    struct listener *listener = argument;
    const struct listener_service *service = listener->service;
    if (what & EV_TIMEOUT)
        event_add(listener->readable, NULL);
    for (int i = 0; i < ACCEPTS_PER_PASS; i++) {
        if (service->is_full != NULL && service->is_full(service->context)) {
            pause_accepting(listener);
            return;
        }
        struct address peer = {0};
        int descriptor = socket_accept(listener->descriptor, &peer);
        if (descriptor >= 0) {
            service->accept(service->context, descriptor, &peer);
        } else if (errno == EAGAIN) {
            listener->warned = false;
            return;
        } else if (errno != ECONNABORTED && errno != EINTR && errno != EPROTO) {
            note_shortage(listener, errno);
            pause_accepting(listener);
            return;
        }
    }
}

struct listener *listener_new(struct event_base *loop, const struct listener_service *service,
                              int descriptor)
{
    struct listener *listener = xmalloc(sizeof *listener);
    *listener = (struct listener){
        .service = service,
        .descriptor = descriptor,
        .readable = event_new(loop, descriptor, EV_READ | EV_PERSIST, on_client, listener),
        .retry = evtimer_new(loop, on_client, listener),
    };
    event_add(listener->readable, NULL);
    return listener;
}

void listener_free(struct listener *listener)
{
    event_free(listener->readable);
    event_free(listener->retry);
    close(listener->descriptor);
    free(listener);
}
