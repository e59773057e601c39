#include "session/session_accept.h"
#include "session/planned_stop.h"

#include "base/clock.h"
#include "base/text.h"
#include "limits/ban_list.h"
#include "session/host.h"
#include "session/session.h"
#include "session/session_browser.h"
#include "session/session_close.h"
#include "session/session_io.h"
#include "session/ssh_command.h"
#include "ui/lobby/screen_lobby.h"

#include <string.h>
#include <time.h>

/* On a full server, closes the oldest session that has never typed. False if there is no room. */
static bool make_room(struct session_shared *shared)
{
    size_t limit = (size_t)shared->limit;
    if (limit == 0 || shared->open_count < limit)
        return true;
    if (shared->open_count > limit || TAILQ_EMPTY(&shared->never_typed))
        return false;
    session_close(TAILQ_FIRST(&shared->never_typed), "gave way",
                  "The server is full, and your place went to someone else.");
    return true;
}

static const char *find_refusal(struct session_shared *shared, struct admission_client client,
                                int64_t now)
{
    const char *refusal = ban_list_match_address(shared->bans, client.address, time(NULL));
    if (refusal != NULL) {
        admission_note_refusal(shared->admission, client, REFUSAL_BANNED);
        return refusal;
    }
    refusal = admission_enter(shared->admission, client, now);
    if (refusal != NULL || make_room(shared))
        return refusal;
    admission_leave(shared->admission, client.address);
    admission_note_refusal(shared->admission, client, REFUSAL_FULL);
    return "The server is full. Please try again later.";
}

static void *on_admit(void *context, struct connection *connection, const char **refusal)
{
    struct session_shared *shared = context;
    struct admission_client client = {connection_transport(connection),
                                      connection_address(connection)};
    int64_t now = clock_microseconds();
    *refusal = find_refusal(shared, client, now);
    if (*refusal != NULL)
        return NULL;
    struct session *session = session_new(shared, connection, now);
    session_io_init(session);
    return session;
}

static void open_screen(struct session *session, const struct connection_request *request)
{
    struct visitor visitor = {
        .ssh_user = request->user,
        .fingerprint = request->fingerprint,
        .passwords_allowed = session_passwords_allowed(session),
    };
    session->state = SESSION_SCREEN;
    if (request->route != NULL)
        session->scene = scene_new();
    player_init(&session->player, &session->shared->ui, &session_host, session, visitor);
    screen_lobby_open(&session->player);
    planned_stop_greet(session);
    if (request->fingerprint != NULL) {
        session->fingerprint = xstrdup(request->fingerprint);
        host_identify_by_key(session, request->certificate);
    }
    session_io_terminal_changed(session);
    if (request->route != NULL)
        session_browser_start(session, request->route, request->cookie);
}

/* Whether the command is "join CODE", which opens a screen where the others only answer. */
static bool take_invitation(struct session *session, const char *command)
{
    char *line = xstrdup(command);
    char *rest = line;
    const char *verb = text_next_word(&rest);
    bool joins = verb != NULL && strcmp(verb, "join") == 0 && rest[strspn(rest, " \t")] != '\0';
    if (joins)
        text_copy(session->invitation, sizeof session->invitation, rest);
    free(line);
    return joins;
}

static void on_started(void *owner, const struct connection_request *request)
{
    struct session *session = owner;
    if (request->command != NULL && !take_invitation(session, request->command)) {
        session->state = SESSION_COMMAND;
        ssh_command_run(session, request);
    } else if (request->has_terminal) {
        open_screen(session, request);
    } else {
        session_close_with_status(session, "no terminal", "The game needs a terminal: use ssh -t.",
                                  EXIT_FAILURE);
    }
}

static void on_closed(void *owner, const char *reason)
{
    struct session *session = owner;
    session->connection = NULL;
    session_close(session, reason, NULL);
}

const struct connection_handlers session_accept_handlers = {
    .admit = on_admit,
    .started = on_started,
    .input = session_io_input,
    .terminal_changed = session_io_terminal_changed,
    .drained = session_io_drained,
    .closed = on_closed,
};
