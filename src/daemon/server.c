#include "daemon/server.h"

#include "base/log.h"
#include "daemon/ban_list.h"
#include "daemon/live_game.h"
#include "daemon/pump.h"
#include "daemon/service.h"
#include "daemon/session.h"
#include "daemon/versions.h"
#include "generate/level_cache.h"
#include "net/net.h"
#include "pilot/pilot.h"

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
        .levels = level_cache_new(),
        .ui.pilot_scratch = pilot_scratch_new(),
    };
    TAILQ_INIT(&server->sessions);
    TAILQ_INIT(&server->silent);
    TAILQ_INIT(&server->games);
    TAILQ_INIT(&server->endings);
}

void server_free(struct server *server)
{
    setup_free(&server->setup);
    versions_sweep(server);
    table_free(&server->versions, NULL);
    table_free(&server->players, NULL);
    table_free(&server->saved_games, NULL);
    admission_free(server->admission);
    ban_list_free(server->bans);
    level_cache_free(server->levels);
    pilot_scratch_free(server->ui.pilot_scratch);
    grid_free(&server->grid);
    buffer_free(&server->frame);
}

struct metrics_gauges server_gather(void *context)
{
    struct server *server = context;
    const struct net_counters *counters = net_counters(server->net);
    struct store_health health = store_health(server->store);
    server->metrics.bytes_received = counters->bytes_in;
    server->metrics.bytes_sent = counters->bytes_out;
    server->metrics.refusals[REFUSAL_PROXY_HEADER] = counters->bad_proxy_headers;
    server->metrics.refusals[REFUSAL_DESCRIPTORS] = counters->accept_pauses;

    struct metrics_gauges gauges = {
        .session_limit = (uint64_t)server_session_limit(server),
        .save_queue = health.queued,
        .start_time = server->start_time,
        .store_healthy = !health.failing,
        .draining = server->draining,
    };
    const struct session *session;
    TAILQ_FOREACH (session, &server->sessions, in_server) {
        gauges.sessions[session->transport]++;
        gauges.games += session->playing != NULL;
        gauges.watchers += session->watching != NULL;
    }
    return gauges;
}

int server_session_limit(const struct server *server)
{
    int reserve = min_int(OWN_DESCRIPTORS + NET_SPARE_DESCRIPTORS, server->descriptor_limit / 2);
    return min_int(server->setup.config.limits.sessions, server->descriptor_limit - reserve);
}

struct recorder_limits server_recorder_limits(const struct server *server)
{
    const struct config *config = &server->setup.config;
    return (struct recorder_limits){config->recording.keep, config->recording.max_size};
}

size_t server_announce(struct server *server, const char *text)
{
    size_t told = 0;
    struct session *session;
    TAILQ_FOREACH (session, &server->sessions, in_server) {
        if (session->state != SESSION_SCREEN)
            continue;
        player_notify(&session->player, text);
        pump_redraw_in_turn(session, told++);
    }
    return told;
}

bool server_ready_ssh(struct server *server, const struct setup *setup,
                      struct diagnostics *diagnostics)
{
    bool served =
        setup->config.ssh.listen.count > 0 || net_listener(server->net, TRANSPORT_SSH, 0) != NULL;
    if (server->has_host_key || !served)
        return true;
    char *path = setup_host_key_path(setup);
    server->has_host_key = net_load_host_key(server->net, path, true, diagnostics);
    free(path);
    return server->has_host_key;
}

void server_adopt(struct server *server, struct setup *setup)
{
    for (size_t i = 0; i < setup->world_count; i++)
        setup->worlds[i] = versions_share(server, setup->worlds[i]);
    setup_free(&server->setup);
    server->setup = *setup;
    *setup = (struct setup){0};

    const struct config *config = &server->setup.config;
    log_set_level((enum log_level)config->server.log_level);
    admission_set_limits(server->admission, &config->limits);
    if (server->recorder != NULL)
        recorder_set_limits(server->recorder, server_recorder_limits(server));
    server->ui.server_name = config->server.name;
    server->ui.motd = config->server.motd.text;
    server->ui.guests = config->accounts.guests;
    server->ui.registration = config->accounts.registration;
    server->ui.keymap = &server->setup.keymap;
    server->ui.default_options =
        options_default((enum viewport_style)config->game.viewport, config->game.border);
}
