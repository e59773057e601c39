#include "limits/refusal_log.h"

#include "base/log.h"

#include <event2/event.h>
#include <stdlib.h>

enum { WINDOW_SECONDS = 10, LINES_PER_WINDOW = 10 };

struct refusal_log {
    struct event *window_end; /* pending from the first line of a window */
    int lines;
    struct {
        unsigned long count;
        struct address last;
    } unlogged[REFUSAL_COUNT];
};

static void end_window(struct refusal_log *log)
{
    char address[ADDRESS_TEXT_SIZE];
    for (enum refusal refusal = 0; refusal < REFUSAL_COUNT; refusal++) {
        if (log->unlogged[refusal].count > 0)
            log_warning("refused %lu more reason=%s last=%s", log->unlogged[refusal].count,
                        metrics_refusal_name(refusal),
                        address_to_text(&log->unlogged[refusal].last, address));
        log->unlogged[refusal].count = 0;
    }
    log->lines = 0;
}

static void on_window_end(evutil_socket_t unused, short events, void *context)
{
    (void)unused;
    (void)events;
    end_window(context);
}

struct refusal_log *refusal_log_new(struct event_base *loop)
{
    struct refusal_log *log = xcalloc(1, sizeof *log);
    log->window_end = evtimer_new(loop, on_window_end, log);
    return log;
}

void refusal_log_add(struct refusal_log *log, enum transport transport,
                     const struct address *address, enum refusal refusal)
{
    if (log->lines == LINES_PER_WINDOW) {
        log->unlogged[refusal].count++;
        log->unlogged[refusal].last = *address;
        return;
    }
    if (log->lines++ == 0)
        evtimer_add(log->window_end, &(struct timeval){.tv_sec = WINDOW_SECONDS});
    char text[ADDRESS_TEXT_SIZE];
    log_info("refused %s %s reason=%s", transport_name(transport), address_to_text(address, text),
             metrics_refusal_name(refusal));
}

void refusal_log_free(struct refusal_log *log)
{
    end_window(log);
    event_free(log->window_end);
    free(log);
}
