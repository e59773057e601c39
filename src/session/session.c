#include "session/session.h"

#include "base/clock.h"
#include "base/text.h"

#include <assert.h>
#include <event2/event.h>

/* How many keys may come at once, as in a paste, before limits.keys_per_second applies. */
enum { KEY_BURST = 1000 };

const char session_guest_name[] = "guest";

struct session *session_adopt(struct session_shared *shared, struct connection *connection,
                              uint64_t id, bool has_typed)
{
    struct session *session = xcalloc(1, sizeof *session);
    session->shared = shared;
    session->connection = connection;
    session->id = id;
    session->transport = connection_transport(connection);
    session->address = *connection_address(connection);
    session->has_typed = has_typed;
    text_copy(session->name, sizeof session->name, session_guest_name);
    session->member = (struct member){.owner = session, .name = session->name};

    TAILQ_INSERT_TAIL(&shared->open, session, in_open);
    if (!has_typed)
        TAILQ_INSERT_TAIL(&shared->never_typed, session, in_never_typed);
    shared->open_count++;
    return session;
}

struct session *session_new(struct session_shared *shared, struct connection *connection,
                            int64_t now)
{
    struct session *session = session_adopt(shared, connection, ++shared->last_id, false);
    session->active_at = now;
    shared->metrics->connections[session->transport]++;
    session_log(session, "connected %s", transport_name(session->transport));
    return session;
}

void session_free(struct session *session)
{
    assert(session->state == SESSION_CLOSED && !session->pending.open);
    session->shared->closed_count--;
    player_free(&session->player);
    display_free(&session->display);
    scene_free(session->scene);
    event_free(session->wake);
    free(session->fingerprint);
    free(session->rejoin.route);
    free(session);
}

void session_note_key(struct session *session, int64_t now)
{
    if (!session->has_typed)
        TAILQ_REMOVE(&session->shared->never_typed, session, in_never_typed);
    session->has_typed = true;
    session->active_at = now;
    session->shared->metrics->keys++;
}

void session_charge_keys(struct session *session, int keys)
{
    int rate = session->shared->config->limits.keys_per_second;
    if (rate == 0)
        return;
    int64_t cost = MICROSECONDS_PER_SECOND / rate;
    rate_limit_charge(&session->key_budget, keys * cost, KEY_BURST * cost, clock_microseconds());
}

struct session *session_account_holder(const struct session *session)
{
    return table_get(&session->shared->players, &session->account, sizeof session->account);
}

void session_release_account(struct session *session)
{
    if (session_account_holder(session) == session)
        table_remove(&session->shared->players, &session->account, sizeof session->account);
}

struct admission_client session_admission_client(const struct session *session)
{
    return (struct admission_client){session->transport, &session->address};
}

const char *session_stranger_refusal(const struct session *session)
{
    if (session->account != 0 || session->shared->config->accounts.strangers)
        return NULL;
    return "This server is by invitation. Log in first.";
}

bool session_passwords_allowed(const struct session *session)
{
    const struct config *config = session->shared->config;
    if (session->transport == TRANSPORT_WEB)
        return config->web_passwords;
    return transport_types[session->transport].encrypted || config->telnet_passwords;
}

bool session_plays_in_public(const struct session *session, const struct live_game *live)
{
    for (const struct member *player = NULL;
         (player = live_game_next_player(live, player)) != NULL;) {
        if (player_has_option(&((const struct session *)player->owner)->player, OPTION_UNWATCHED))
            return false;
    }
    return !player_has_option(&session->player, OPTION_UNWATCHED) && !live_game_is_secret(live);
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
