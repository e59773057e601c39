#include "daemon/upgrade.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "base/worker.h"
#include "control/control.h"
#include "control/control_client.h"
#include "daemon/listeners.h"
#include "daemon/relay_main.h"
#include "daemon/server.h"
#include "daemon/service.h"
#include "daemon/takeover.h"
#include "daemon/upgrade_check.h"
#include "handover/handover.h"
#include "handover/handover_games.h"
#include "handover/handover_relays.h"
#include "handover/handover_sessions.h"
#include "session/rejoin/guest_keeping.h"
#include "session/session_close.h"
#include "session/session_game.h"
#include "session/sessions.h"

#include <errno.h>
#include <event2/event.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    STEP_MICROSECONDS = 2000,
    QUIET_SECONDS = 45,             /* the longest wait for other work to end */
    PAUSE_MICROSECONDS = 250 * 1000 /* and then for open requests, which are dropped after that */
};

struct upgrade {
    struct server *server;
    struct control_client *client;
    struct event *timer;
    void (*step)(struct upgrade *upgrade); /* what the timer does next */
    int64_t deadline;                      /* of that step */
    struct upgrade_check check;
};

static void go_to(struct upgrade *upgrade, void (*step)(struct upgrade *upgrade), int64_t allowed)
{
    upgrade->step = step;
    upgrade->deadline = clock_microseconds() + allowed;
}

/* A signal that came during the exec would kill the process, so they wait for the new daemon. */
static void pause_input(struct server *server, bool paused)
{
    service_hold_signals(paused);
    sessions_pause(&server->sessions, paused);
}

/* Frees the upgrade. The reason follows `subject`, unless that is "". */
static void fail(struct upgrade *upgrade, const char *subject, const char *reason)
{
    struct server *server = upgrade->server;
    struct buffer error = {0};
    text_add_escaped(&error, subject);
    buffer_printf(&error, "%s%s; nothing has changed", *subject != '\0' ? " " : "", reason);
    log_error("upgrade failed: %s", buffer_text(&error));
    control_client_fail_with_report(upgrade->client, buffer_text(&error),
                                    buffer_text(&upgrade->check.report));
    buffer_free(&error);
    handover_games_cancel(&server->handover);
    if (server->sessions.paused)
        pause_input(server, false);
    upgrade_check_free(&upgrade->check);
    event_free(upgrade->timer);
    free(upgrade);
    server->upgrade = NULL;
}

static bool has_player_who_crosses(const struct live_game *live)
{
    for (const struct member *next = NULL; (next = live_game_next_player(live, next)) != NULL;)
        if (handover_sessions_crosses(next->owner))
            return true;
    return false;
}

/* Their games are left as they were saved, so these sessions only lose their connections. */
static void dismiss_those_who_stay_behind(struct session_shared *shared)
{
    struct session *session;
    shared->stopping = true;
    TAILQ_FOREACH (session, &shared->open, in_open) {
        session_game_end_recording(session);
        const struct live_game *live = session->playing;
        if (live != NULL && live->player == &session->member && !has_player_who_crosses(live))
            guest_keeping_store(session, live, guest_keeping_code(session));
        if (session->state != SESSION_HANDSHAKE && !handover_sessions_crosses(session))
            session_hang_up(session, "The server is being upgraded.", EXIT_FAILURE);
    }
}

static _Noreturn void hand_over(struct upgrade *upgrade, const int sockets[2])
{
    struct server *server = upgrade->server;
    struct relay_process *relay = handover_relays_add(&server->handover);
    json_t *document = takeover_begin_document(server);
    handover_write(&server->handover, document);
    json_object_set_new(document, "listeners", listeners_write(server->listeners));
    json_object_set_new(document, "descriptors",
                        json_pack("{si si si si}", "relay", sockets[0], "control",
                                  control_socket(server->control), "operator",
                                  control_client_socket(upgrade->client), "binary",
                                  open("/proc/self/exe", O_PATH | O_CLOEXEC)));
    dismiss_those_who_stay_behind(&server->sessions);
    server_stop_threads(server);
    log_stop_writer();

    relay->pid = fork();
    if (relay->pid == 0)
        relay_main(server, sockets[1], document);
    if (relay->pid < 0)
        log_error("cannot fork a relay, so the connections are lost: %s", strerror(errno));
    json_object_set_new(document, "relays", handover_relays_write(&server->handover));
    takeover_execute(server->takeover, document);
    _exit(EXIT_FAILURE);
}

static bool has_open_requests(const struct session_shared *shared)
{
    const struct session *session;
    TAILQ_FOREACH (session, &shared->open, in_open)
        if (session->pending.open)
            return true;
    return false;
}

/* A backup, a reload, or the opening of games after the last upgrade would be cut short. */
static bool is_quiet(const struct server *server)
{
    return control_client_count(server->control) == 1 && server->reload == NULL &&
           server->handover.awaited.count == 0;
}

static void await_quiet(struct upgrade *upgrade);

static void await_requests(struct upgrade *upgrade)
{
    struct server *server = upgrade->server;
    int sockets[2];
    if (has_open_requests(&server->sessions) && clock_microseconds() < upgrade->deadline)
        return;
    if (!is_quiet(server)) {
        pause_input(server, false);
        go_to(upgrade, await_quiet, (int64_t)QUIET_SECONDS * MICROSECONDS_PER_SECOND);
        return;
    }
    store_wait(server->store);
    worker_drain(server->loader);
    if (!handover_games_finish(&server->handover))
        fail(upgrade, "", "the games cannot be saved just now");
    else if (!upgrade_check_holds(&upgrade->check))
        fail(upgrade, upgrade->check.program, "was replaced after its check");
    else if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        fail(upgrade, "no socket can be made:", strerror(errno));
    else
        hand_over(upgrade, sockets);
}

static void await_quiet(struct upgrade *upgrade)
{
    if (is_quiet(upgrade->server)) {
        if (!handover_games_prepare(&upgrade->server->handover))
            return;
        pause_input(upgrade->server, true);
        go_to(upgrade, await_requests, PAUSE_MICROSECONDS);
    } else if (clock_microseconds() > upgrade->deadline) {
        fail(upgrade, "", "another command, such as a backup, is still at work");
    }
}

static void await_check(struct upgrade *upgrade)
{
    if (!upgrade_check_is_over(&upgrade->check))
        return;
    if (upgrade->check.fault.length > 0)
        fail(upgrade, upgrade->check.program, buffer_text(&upgrade->check.fault));
    else
        go_to(upgrade, await_quiet, (int64_t)QUIET_SECONDS * MICROSECONDS_PER_SECOND);
}

static void on_timer(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct upgrade *upgrade = context;
    upgrade->step(upgrade);
}

void upgrade_request(void *daemon, struct control_client *client)
{
    struct server *server = daemon;
    if (server->upgrade != NULL) {
        control_client_fail(client, "an upgrade is under way already");
        return;
    }
    log_info("upgrading");
    struct upgrade *upgrade = server->upgrade = xmalloc(sizeof *upgrade);
    *upgrade = (struct upgrade){server, client, .step = await_check};
    upgrade->timer = event_new(server->loop, -1, EV_PERSIST, on_timer, upgrade);
    event_add(upgrade->timer, &(struct timeval){.tv_usec = STEP_MICROSECONDS});
    upgrade_check_start(&upgrade->check, server);
}

void upgrade_cancel(struct server *server)
{
    if (server->upgrade != NULL)
        fail(server->upgrade, "", "the daemon is stopping");
}
