#include "daemon/session.h"

#include "base/clock.h"
#include "base/text.h"
#include "daemon/admission.h"
#include "daemon/live_game.h"
#include "daemon/pump.h"
#include "world/world.h"

#include <event2/event.h>

const char session_guest_name[] = "guest";

struct session *session_new(struct server *server, struct connection *connection, int64_t now)
{
    struct session *session = xcalloc(1, sizeof *session);
    session->server = server;
    session->connection = connection;
    session->id = ++server->last_session_id;
    session->transport = connection_transport(connection);
    session->address = *connection_address(connection);
    session->active_at = now;
    text_copy(session->name, sizeof session->name, session_guest_name);
    pump_init(session);

    TAILQ_INSERT_TAIL(&server->sessions, session, in_server);
    TAILQ_INSERT_TAIL(&server->silent, session, in_silent);
    server->session_count++;
    server->metrics.connections[session->transport]++;
    session_log(session, "connected %s", transport_name(session->transport));
    return session;
}

static void say_farewell(struct session *session, const char *farewell)
{
    bool is_kept = session->playing != NULL && session->playing->account != 0 &&
                   !store_health(session->server->store).failing;
    struct buffer text = {0};
    display_restore(&session->display, &text);
    if (farewell != NULL) {
        text_add_escaped(&text, farewell);
        buffer_printf(&text, "%s\r\n", is_kept ? " Your game is kept." : "");
    }
    if (text.length > 0)
        connection_write(session->connection, text.data, text.length);
    buffer_free(&text);
}

static void leave_server(struct session *session)
{
    struct server *server = session->server;
    session_give_up_account(session);
    admission_leave(server->admission, &session->address);
    TAILQ_REMOVE(&server->sessions, session, in_server);
    if (!session->has_typed)
        TAILQ_REMOVE(&server->silent, session, in_silent);
    server->session_count--;
    server->closed_count++;
}

void session_exit(struct session *session, const char *reason, const char *farewell, int status)
{
    if (session->state == SESSION_CLOSED)
        return;
    if (session->connection != NULL) {
        if (session->state != SESSION_HANDSHAKE || status != EXIT_SUCCESS)
            say_farewell(session, farewell);
        connection_close(session->connection, status);
        session->connection = NULL;
    }
    session_leave_game(session);
    leave_server(session);
    session->state = SESSION_CLOSED;
    session_log_omissions(session);
    session_log(session, "closed: %s", reason);
    if (session->request.next != NULL)
        request_end(session);
    pump_wake(session, 0);
}

void session_close(struct session *session, const char *reason, const char *farewell)
{
    session_exit(session, reason, farewell, EXIT_SUCCESS);
}

void session_free(struct session *session)
{
    session->server->closed_count--;
    player_free(&session->player);
    display_free(&session->display);
    event_free(session->wake);
    free(session->fingerprint);
    free(session);
}

void session_note_key(struct session *session, int64_t now)
{
    if (!session->has_typed)
        TAILQ_REMOVE(&session->server->silent, session, in_silent);
    session->has_typed = true;
    session->active_at = now;
    session->server->metrics.keys++;
}

static struct session *account_player(const struct session *session)
{
    return table_get(&session->server->players, &session->account, sizeof session->account);
}

void session_claim_account(struct session *session)
{
    struct session *other = account_player(session);
    if (other != NULL && other != session && (other->playing != NULL || other->request.to_play))
        session_close(other, "taken over",
                      "Your account has logged in from elsewhere, and the game was taken over.");
    table_put(&session->server->players, &session->account, sizeof session->account, session);
}

void session_give_up_account(struct session *session)
{
    if (account_player(session) == session)
        table_remove(&session->server->players, &session->account, sizeof session->account);
}

void session_leave_game(struct session *session)
{
    recording_end(session->recording);
    session->recording = NULL;
    if (session->playing != NULL)
        live_game_detach(session->playing);
    if (session->watching != NULL)
        live_game_remove_watcher(session);
}

bool session_frames_held(const struct session *session)
{
    const struct live_game *live = session->playing != NULL ? session->playing : session->watching;
    return session->identifying || (live != NULL && live->ending);
}

struct applicant session_applicant(const struct session *session)
{
    return (struct applicant){session->transport, &session->address};
}

bool session_passwords_allowed(const struct session *session)
{
    return session->transport == TRANSPORT_SSH || session->server->setup.config.telnet_passwords;
}

const char *session_world(const struct session *session)
{
    return session->playing->game->world->id;
}

const char *session_activity(const struct session *session)
{
    if (session->state != SESSION_SCREEN)
        return session->state == SESSION_COMMAND ? "command" : "connecting";
    if (session->playing != NULL)
        return "playing";
    return session->watching != NULL ? "watching" : "lobby";
}

int session_idle_seconds(const struct session *session)
{
    return (int)((clock_microseconds() - session->active_at) / MICROSECONDS_PER_SECOND);
}
