#include "limits/refusal_log.h"

#include "base/log.h"

#include <event2/event.h>
#include <stdlib.h>

enum { WINDOW_SECONDS = 10, COMMON_LINES = 10, LINES_PER_WINDOW = 100 };

struct refusal_log {
    struct event *window_end; /* pending from the first line of a window */
    int lines;
    struct network logged[LINES_PER_WINDOW]; /* whom each line was about */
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

static bool has_room(const struct refusal_log *log, const struct address *address)
{
    if (log->lines < COMMON_LINES)
        return true;
    for (int i = 0; i < log->lines; i++)
        if (network_contains(&log->logged[i], address))
            return false;
    return log->lines < LINES_PER_WINDOW;
}

void refusal_log_add(struct refusal_log *log, enum transport transport,
                     const struct address *address, enum refusal refusal)
{
    if (!has_room(log, address)) {
        log->unlogged[refusal].count++;
        log->unlogged[refusal].last = *address;
        return;
    }
    log->logged[log->lines] = network_site(address);
    if (log->lines++ == 0)
        evtimer_add(log->window_end, &(struct timeval){.tv_sec = WINDOW_SECONDS});
    char text[ADDRESS_TEXT_SIZE];
    log_always("refused %s %s reason=%s", transport_name(transport), address_to_text(address, text),
               metrics_refusal_name(refusal));
}

void refusal_log_free(struct refusal_log *log)
{
    end_window(log);
    event_free(log->window_end);
    free(log);
}
