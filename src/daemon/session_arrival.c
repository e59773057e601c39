/* Who is let in, and what a new connection is given: a screen, or the answer to a command. */
#include "daemon/session.h"

#include "base/clock.h"
#include "daemon/ban_list.h"
#include "daemon/host.h"
#include "daemon/pump.h"
#include "daemon/remote.h"

#include <time.h>

static bool make_room(struct server *server)
{
    size_t limit = (size_t)server_session_limit(server);
    if (limit == 0 || server->session_count < limit)
        return true;
    if (server->session_count > limit || TAILQ_EMPTY(&server->silent))
        return false;
    session_close(TAILQ_FIRST(&server->silent), "gave way",
                  "The server is full, and your place went to someone else.");
    return true;
}

static const char *find_refusal(struct server *server, struct applicant applicant, int64_t now)
{
    const char *refusal = ban_list_match_address(server->bans, applicant.address, time(NULL));
    if (refusal != NULL) {
        admission_note_refusal(server->admission, applicant, REFUSAL_BANNED);
        return refusal;
    }
    refusal = admission_enter(server->admission, applicant, now);
    if (refusal != NULL || make_room(server))
        return refusal;
    admission_leave(server->admission, applicant.address);
    admission_note_refusal(server->admission, applicant, REFUSAL_FULL);
    return "The server is full. Please try again later.";
}

static void *on_admit(void *context, struct connection *connection, const char **refusal)
{
    struct server *server = context;
    struct applicant applicant = {connection_transport(connection), connection_address(connection)};
    int64_t now = clock_microseconds();
    *refusal = find_refusal(server, applicant, now);
    return *refusal == NULL ? session_new(server, connection, now) : NULL;
}

static void open_screen(struct session *session, const struct connection_request *request)
{
    struct visitor visitor = {
        .ssh_user = request->user,
        .fingerprint = request->fingerprint,
        .passwords_allowed = session_passwords_allowed(session),
    };
    session->state = SESSION_SCREEN;
    player_init(&session->player, &session->server->ui, &session_host, session, visitor);
    if (request->fingerprint != NULL) {
        session->fingerprint = xstrdup(request->fingerprint);
        host_identify_by_key(session);
    }
    pump_terminal_changed(session);
}

static void on_started(void *owner, const struct connection_request *request)
{
    struct session *session = owner;
    if (request->command != NULL) {
        session->state = SESSION_COMMAND;
        remote_run(session, request->command, request->has_terminal);
    } else if (request->has_terminal) {
        open_screen(session, request);
    } else {
        session_exit(session, "no terminal", "The game needs a terminal: use ssh -t.",
                     EXIT_FAILURE);
    }
}

static void on_closed(void *owner, const char *reason)
{
    struct session *session = owner;
    session->connection = NULL;
    session_close(session, reason, NULL);
}

const struct connection_handlers session_handlers = {
    .admit = on_admit,
    .started = on_started,
    .input = pump_input,
    .terminal_changed = pump_terminal_changed,
    .drained = pump_drained,
    .closed = on_closed,
};
