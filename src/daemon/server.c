#include "daemon/server.h"

#include "base/log.h"
#include "base/worker.h"
#include "daemon/service.h"
#include "handover/handover.h"
#include "limits/ban_list.h"
#include "live/live.h"
#include "live/world_cache.h"
#include "net/net.h"
#include "report/boards.h"
#include "session/session_game.h"
#include "session/social/publisher.h"
#include "store/figures.h"
#include "store/livelog.h"
#include "web/web.h"

#include <time.h>

/* For listeners, the database, workers, and the control and metrics clients. */
enum { OWN_DESCRIPTORS = 64 };

void server_init(struct server *server, struct event_base *loop, const struct config_source *source)
{
    *server = (struct server){
        .loop = loop,
        .source = source,
        .descriptor_limit = service_raise_descriptor_limit(),
        .start_time = time(NULL),
        .admission = admission_new(loop, &server->metrics),
        .bans = ban_list_new(),
    };
    live_init(&server->live, loop, &server->metrics, &session_game_handlers);
    server->live.worlds = &server->files.worlds;
    server->sessions = (struct session_shared){
        .loop = loop,
        .config = &server->files.config,
        .worlds = &server->files.worlds,
        .admission = server->admission,
        .bans = server->bans,
        .metrics = &server->metrics,
        .live = &server->live,
    };
    session_shared_init(&server->sessions);
    handover_init(&server->handover, &server->sessions);
    publisher_init(&server->sessions);
}

void server_free(struct server *server)
{
    handover_free(&server->handover);
    operator_files_free(&server->files);
    publisher_free(&server->sessions.publisher);
    session_shared_free(&server->sessions);
    live_free(&server->live);
    admission_free(server->admission);
    ban_list_free(server->bans);
}

void server_stop_threads(struct server *server)
{
    worker_stop(server->loader);
    store_close(server->store);
    recorder_stop(server->recorder);
    livelog_stop(server->sessions.publisher.livelog);
}

struct metrics_gauges server_gauges(void *context)
{
    struct server *server = context;
    const struct net_counters *counters = net_counters(server->net);
    struct store_health health = store_health(server->store);
    server->metrics.bytes_received = counters->bytes_in;
    server->metrics.bytes_sent = counters->bytes_out;
    server->metrics.refusals[REFUSAL_PROXY_HEADER] = counters->bad_proxy_headers;
    server->metrics.refusals[REFUSAL_DESCRIPTORS] = counters->accept_pauses;

    struct store_figures figures = figures_get(server->store);
    struct metrics_gauges gauges = {
        .session_limit = (uint64_t)server->sessions.limit,
        .save_queue = health.queued,
        .accounts = figures.accounts,
        .database_bytes = figures.database_bytes,
        .recording_bytes = (uint64_t)recorder_size(server->recorder),
        .free_bytes = figures.free_bytes,
        .last_backup = figures.last_backup,
        .start_time = server->start_time,
        .store_healthy = !health.failing && !health.damaged,
        .draining = server->sessions.draining,
    };
    const struct session *session;
    TAILQ_FOREACH (session, &server->sessions.open, in_open) {
        gauges.sessions[session->transport]++;
        gauges.games += session->playing != NULL;
        gauges.watchers += session->watching != NULL;
    }
    return gauges;
}

static int session_limit(const struct server *server)
{
    int for_web = server->files.config.web.listen.count > 0 ? WEB_CLIENTS_MAX : 0;
    int reserve =
        min_int(OWN_DESCRIPTORS + NET_SPARE_DESCRIPTORS + for_web, server->descriptor_limit / 2);
    return min_int(server->files.config.limits.sessions, server->descriptor_limit - reserve);
}

struct recorder_limits server_recorder_limits(const struct server *server)
{
    const struct config *config = &server->files.config;
    return (struct recorder_limits){config->recording.keep, config->recording.max_size,
                                    session_guest_name};
}

bool server_load_host_key(struct server *server, const struct operator_files *files,
                          struct diagnostics *diagnostics)
{
    bool served =
        files->config.ssh.listen.count > 0 || net_listener(server->net, TRANSPORT_SSH, 0) != NULL;
    if (server->has_host_key || !served)
        return true;
    char *path = operator_files_host_key_path(files);
    server->has_host_key = net_load_host_key(server->net, path, true, diagnostics);
    free(path);
    return server->has_host_key;
}

void server_apply_files(struct server *server, struct operator_files *files)
{
    for (size_t i = 0; i < files->worlds.count; i++)
        files->worlds.items[i] = world_cache_intern(&server->live, files->worlds.items[i]);
    operator_files_free(&server->files);
    server->files = *files;
    *files = (struct operator_files){0};

    const struct config *config = &server->files.config;
    log_set_level((enum log_level)config->server.log_level);
    admission_set_limits(server->admission, &config->limits);
    if (server->recorder != NULL)
        recorder_set_limits(server->recorder, server_recorder_limits(server));
    server->sessions.limit = session_limit(server);
    session_shared_configure(&server->sessions, &server->files.keymap);
    if (server->store != NULL)
        boards_note_contests(session_shared_sources(&server->sessions));
    publisher_review(&server->sessions);
    publisher_note_change(&server->sessions);
}
