#include "daemon/lifecycle.h"

#include "base/log.h"
#include "base/worker.h"
#include "daemon/ban_list.h"
#include "daemon/control.h"
#include "daemon/ending.h"
#include "daemon/listeners.h"
#include "daemon/live_game.h"
#include "daemon/reload.h"
#include "daemon/saver.h"
#include "daemon/service.h"
#include "daemon/session.h"
#include "daemon/versions.h"
#include "net/net.h"
#include "store/recorder.h"

#include <errno.h>
#include <event2/event.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>

enum { TICKS_A_TRIM = 5 };

static const int handled_signals[] = {SIGTERM, SIGINT, SIGHUP};

struct lifecycle {
    struct server server;
    struct event *signals[COUNT_OF(handled_signals)];
    struct event *housekeeping;
    struct event *watchdog;
    int ticks;                /* of housekeeping, since memory was last given back */
    uint64_t departures_seen; /* at that time */
};

static void on_net_finished(void *context)
{
    struct server *server = context;
    event_base_loopbreak(server->loop);
}

static void begin_stopping(struct server *server)
{
    log_info("stopping");
    service_notify_stopping();
    server->stopping = true;
    for (struct session *session; (session = TAILQ_FIRST(&server->sessions)) != NULL;)
        session_close(session, "server stopping", "The server is stopping.");
    saver_flush(server->saver);
    net_finish(server->net, on_net_finished);
}

static void on_signal(evutil_socket_t number, short what, void *context)
{
    (void)what;
    struct server *server = context;
    if (server->stopping)
        return;
    if (number == SIGHUP)
        reload_request(server, NULL, NULL);
    else
        begin_stopping(server);
}

/* Sessions and worlds that have gone leave holes in the heap, which the allocator would keep. */
static void give_back_memory(struct lifecycle *lifecycle)
{
    const struct server *server = &lifecycle->server;
    uint64_t departures = server->last_session_id - server->session_count + server->metrics.reloads;
    if (departures == lifecycle->departures_seen || ++lifecycle->ticks < TICKS_A_TRIM)
        return;
    lifecycle->departures_seen = departures;
    lifecycle->ticks = 0;
    memory_trim();
}

/* One timer for all sessions costs less than one for each, and follows a reload by itself. */
static void on_housekeeping(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct lifecycle *lifecycle = context;
    struct server *server = &lifecycle->server;
    session_enforce_timeouts(server);
    versions_sweep(server);
    give_back_memory(lifecycle);
    if (!store_health(server->store).failing) {
        ending_retry(server);
        saver_retry(server->saver);
    }
}

static void on_store_health(void *context, bool failing)
{
    server_announce(context, failing ? saver_failing_notice : "Saving works again.");
}

static struct event_base *new_loop(void)
{
    struct event_config *options = event_config_new();
    if (options == NULL)
        return NULL;
    event_config_set_flag(options, EVENT_BASE_FLAG_NOLOCK);
    struct event_base *loop = event_base_new_with_config(options);
    event_config_free(options);
    return loop;
}

static bool open_store(struct server *server)
{
    struct store_options options = {server->setup.config.server.state_dir, on_store_health, server};
    struct buffer error = {0};
    server->store = store_open(server->loop, &options, &error);
    if (server->store == NULL)
        log_error("%s", buffer_text(&error));
    buffer_free(&error);
    return server->store != NULL;
}

static bool start_workers(struct server *server)
{
    /* No bound is needed on the loader's queue: a session has one request open at most. */
    struct worker_options loader = {.name = "loader", .capacity = SIZE_MAX, .background = true};
    char *recordings = xasprintf("%s/recordings", server->setup.config.server.state_dir);
    if (log_start_writer())
        server->loader = worker_start(server->loop, &loader);
    if (server->loader != NULL)
        server->recorder = recorder_start(server->loop, recordings, server_recorder_limits(server));
    if (server->recorder == NULL)
        log_error("cannot start a thread: %s", strerror(errno));
    free(recordings);
    return server->recorder != NULL;
}

/* Ports are bound while we may still be root, and files are made only after that is given up. */
static bool start_parts(struct server *server, struct diagnostics *diagnostics)
{
    const struct config *config = &server->setup.config;
    server->net = net_new(server->loop, &session_handlers, server);
    server->listeners = listeners_new(server);
    server->saver = saver_new(server);
    if (!listeners_inherit(server->listeners, diagnostics) ||
        !listeners_apply(server->listeners, config, diagnostics) || !service_settle(config) ||
        !open_store(server) || !server_ready_ssh(server, &server->setup, diagnostics) ||
        !start_workers(server))
        return false;
    server->control = ban_list_load(server->bans, server->store) ? control_start(server) : NULL;
    return server->control != NULL;
}

static bool start(struct lifecycle *lifecycle)
{
    struct server *server = &lifecycle->server;
    for (size_t i = 0; i < COUNT_OF(handled_signals); i++) {
        lifecycle->signals[i] = evsignal_new(server->loop, handled_signals[i], on_signal, server);
        event_add(lifecycle->signals[i], NULL);
    }

    struct diagnostics diagnostics = {0};
    bool started = start_parts(server, &diagnostics);
    diagnostics_log(&diagnostics);
    diagnostics_free(&diagnostics);
    if (!started)
        return false;

    lifecycle->housekeeping = event_new(server->loop, -1, EV_PERSIST, on_housekeeping, lifecycle);
    event_add(lifecycle->housekeeping, &(struct timeval){.tv_sec = 1});
    lifecycle->watchdog = service_start_watchdog(server->loop);
    int limit = server_session_limit(server);
    if (limit < server->setup.config.limits.sessions)
        log_warning("only %d descriptors are allowed, so limits.sessions is %d",
                    server->descriptor_limit, limit);
    log_info("ready");
    service_notify_ready();
    return true;
}

/* Closed sessions are freed by the loop, each once its last request has been answered. */
static void finish_work(struct server *server)
{
    saver_flush(server->saver);
    while (server->closed_count > 0)
        event_base_loop(server->loop, EVLOOP_ONCE);
}

static void free_event(struct event *event)
{
    if (event != NULL)
        event_free(event);
}

static void free_parts(struct lifecycle *lifecycle)
{
    struct server *server = &lifecycle->server;
    worker_stop(server->loader);
    store_close(server->store);
    control_stop(server->control);
    recorder_stop(server->recorder);
    ending_free_all(server);
    live_game_free_all(server);
    saver_free(server->saver);
    listeners_free(server->listeners);
    net_free(server->net);
    free_event(lifecycle->housekeeping);
    free_event(lifecycle->watchdog);
    for (size_t i = 0; i < COUNT_OF(handled_signals); i++)
        free_event(lifecycle->signals[i]);
}

int lifecycle_run(const struct config_source *source, struct setup *setup)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    memory_bound_slack();
    struct event_base *loop = new_loop();
    if (loop == NULL) {
        log_error("cannot make the event loop");
        return EXIT_FAILURE;
    }

    struct lifecycle lifecycle = {0};
    struct server *server = &lifecycle.server;
    server_init(server, loop, source);
    server_adopt(server, setup);
    bool served = start(&lifecycle) && event_base_dispatch(loop) == 0 && server->stopping;
    if (served)
        finish_work(server);
    free_parts(&lifecycle);
    server_free(server);
    event_base_free(loop);
    if (served)
        log_info("stopped");
    log_flush();
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
