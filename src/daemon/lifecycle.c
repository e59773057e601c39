#include "daemon/lifecycle.h"

#include "base/log.h"
#include "base/loop.h"
#include "base/worker.h"
#include "control/control.h"
#include "daemon/listeners.h"
#include "daemon/reload.h"
#include "daemon/server.h"
#include "daemon/service.h"
#include "daemon/takeover.h"
#include "daemon/upgrade.h"
#include "handover/handover_relays.h"
#include "limits/ban_list.h"
#include "live/live.h"
#include "live/saver.h"
#include "net/net.h"
#include "net/relay/relay_source.h"
#include "report/boards.h"
#include "session/hash_queue.h"
#include "session/planned_stop.h"
#include "session/session_accept.h"
#include "session/session_close.h"
#include "session/sessions.h"
#include "session/social/publisher.h"
#include "store/livelog.h"
#include "store/recording/recorder.h"

#include <errno.h>
#include <event2/event.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>

enum { TICKS_PER_TRIM = 5 };

struct lifecycle {
    struct server server;
    struct event *signals[SERVICE_SIGNAL_COUNT];
    struct event *housekeeping;
    struct event *watchdog;
    int ticks;                /* rounds of housekeeping since memory became worth trimming */
    uint64_t departures_seen; /* sessions closed and reloads done, at the last trim */
};

static void on_net_finished(void *context)
{
    struct server *server = context;
    event_base_loopbreak(server->loop);
}

static void begin_stopping(struct server *server)
{
    upgrade_cancel(server);
    log_info("stopping");
    service_notify_stopping();
    server->stopping = server->control_shared.stopping = server->sessions.stopping = true;
    /* Saving comes first, so that each farewell can say how it went. */
    saver_flush(server->live.saver);
    for (struct session *session; (session = TAILQ_FIRST(&server->sessions.open)) != NULL;)
        session_close(session, "server stopping", "The server is stopping.");
    saver_flush(server->live.saver);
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
    uint64_t departures =
        server->sessions.last_id - server->sessions.open_count + server->metrics.reloads;
    if (departures == lifecycle->departures_seen || ++lifecycle->ticks < TICKS_PER_TRIM)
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
    sessions_enforce_timeouts(&server->sessions);
    publisher_review(&server->sessions);
    live_housekeeping(&server->live);
    handover_relays_tend(&server->handover);
    hash_queue_tell_places(&server->sessions);
    give_back_memory(lifecycle);
    if (!server->stopping && planned_stop_tick(&server->sessions))
        begin_stopping(server);
}

static void on_store_health(void *context, struct store_health health)
{
    const char *warning = saver_warning(health);
    sessions_announce(context, warning != NULL ? warning : "Saving works again.");
}

static bool open_store(struct server *server)
{
    struct store_options options = {server->files.config.server.state_dir, on_store_health,
                                    &server->sessions};
    struct buffer error = {0};
    service_ask_for_time();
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
    char *recordings = xasprintf("%s/recordings", server->files.config.server.state_dir);
    struct publisher *publisher = &server->sessions.publisher;
    if (log_start_writer())
        server->loader = worker_start(server->loop, &loader);
    if (server->loader != NULL)
        publisher->livelog = livelog_start(server->loop, server->files.config.server.state_dir);
    if (publisher->livelog != NULL)
        server->recorder = recorder_start(server->loop, recordings, server_recorder_limits(server));
    if (server->recorder == NULL)
        log_error("cannot start a thread: %s", strerror(errno));
    free(recordings);
    return server->recorder != NULL;
}

static bool start_control(struct server *server)
{
    server->control_shared = (struct control_shared){
        .loop = server->loop,
        .net = server->net,
        .store = server->store,
        .bans = server->bans,
        .saver = server->live.saver,
        .sessions = &server->sessions,
        .read_gauges = server_gauges,
        .reload = reload_request,
        .upgrade = upgrade_request,
        .handover = &server->handover,
        .daemon = server,
    };
    server->control = control_start(&server->control_shared, server->files.config.server.state_dir,
                                    takeover_descriptor(server->takeover, "control"));
    return server->control != NULL;
}

static bool start_listening(struct server *server, struct diagnostics *diagnostics)
{
    const json_t *inherited = json_object_get(server->takeover->document, "listeners");
    if (inherited == NULL)
        return listeners_inherit(server->listeners, diagnostics) &&
               listeners_apply(server->listeners, &server->files.config, diagnostics);
    listeners_take_over(server->listeners, inherited, diagnostics);
    return true;
}

/* Ports are bound while we may still be root, and files are made only after that is given up. */
static bool start_parts(struct server *server, struct diagnostics *diagnostics)
{
    const struct config *config = &server->files.config;
    server->net = net_new(server->loop, &session_accept_handlers, &server->sessions);
    server->listeners = listeners_new(server);

    if (server->listeners == NULL || !start_listening(server, diagnostics) ||
        !service_drop_privileges(config) || !open_store(server) ||
        !server_load_host_key(server, &server->files, diagnostics) || !start_workers(server))
        return false;
    server->sessions.store = server->live.store = server->store;
    server->sessions.recorder = server->recorder;
    server->live.loader = server->loader;
    boards_note_contests(session_shared_sources(&server->sessions));
    return ban_list_load(server->bans, server->store) && start_control(server);
}

static bool start(struct lifecycle *lifecycle)
{
    struct server *server = &lifecycle->server;
    for (size_t i = 0; i < SERVICE_SIGNAL_COUNT; i++) {
        lifecycle->signals[i] = evsignal_new(server->loop, service_signals[i], on_signal, server);
        event_add(lifecycle->signals[i], NULL);
    }

    struct diagnostics diagnostics = {0};
    bool started = start_parts(server, &diagnostics);
    diagnostics_log(&diagnostics);
    if (started)
        takeover_finish(server, buffer_text(&diagnostics.text));
    else
        takeover_give_up(server->takeover, buffer_text(&diagnostics.text));
    diagnostics_free(&diagnostics);
    if (!started)
        return false;

    lifecycle->housekeeping = event_new(server->loop, -1, EV_PERSIST, on_housekeeping, lifecycle);
    event_add(lifecycle->housekeeping, &(struct timeval){.tv_sec = 1});
    lifecycle->watchdog = service_start_watchdog(server->loop);
    int limit = server->sessions.limit;
    if (limit < server->files.config.limits.sessions)
        log_warning("only %d descriptors are allowed, so limits.sessions is %d",
                    server->descriptor_limit, limit);
    service_hold_signals(false);
    log_info("ready");
    service_notify_ready();
    return true;
}

/* Closed sessions are freed by the loop, each once its last request has been answered. */
static void finish_work(struct server *server)
{
    saver_flush(server->live.saver);
    while (server->sessions.closed_count > 0)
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
    server_stop_threads(server);
    control_stop(server->control);

    listeners_free(server->listeners);
    net_free(server->net);
    relay_source_free(server->handover.source);
    free_event(lifecycle->housekeeping);
    free_event(lifecycle->watchdog);
    for (size_t i = 0; i < SERVICE_SIGNAL_COUNT; i++)
        free_event(lifecycle->signals[i]);
}

int lifecycle_run(const struct config_source *source, struct operator_files *files,
                  struct takeover *takeover)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    memory_limit_unused();
    struct event_base *loop = loop_new();
    if (loop == NULL) {
        log_error("cannot make the event loop");
        return EXIT_FAILURE;
    }

    struct lifecycle lifecycle = {0};
    struct server *server = &lifecycle.server;
    server_init(server, loop, source);
    server->takeover = takeover;
    server_apply_files(server, files);
    bool served = start(&lifecycle) && event_base_dispatch(loop) == 0 && server->stopping;
    if (served)
        finish_work(server);
    service_hold_signals(true);
    free_parts(&lifecycle);
    bool lost_play = live_has_unsaved(&server->live);
    server_free(server);
    event_base_free(loop);
    if (served)
        log_info("stopped");
    log_flush();
    return served && !lost_play ? EXIT_SUCCESS : EXIT_FAILURE;
}
