/*
 * Joins a connection to a player. A session belongs to the server from admission until
 * session_close, and is freed on a later pass of the loop, once the store has answered it.
 */
#pragma once

#include "daemon/admission.h"
#include "daemon/request.h"
#include "daemon/server.h"
#include "net/connection.h"
#include "term/display.h"
#include "term/keyboard.h"

enum session_state {
    SESSION_HANDSHAKE,
    SESSION_COMMAND, /* "ssh host scores" */
    SESSION_SCREEN,  /* only now is there a player */
    SESSION_CLOSED
};

/* Times are from clock_microseconds. */
struct session {
    TAILQ_ENTRY(session) in_server, in_silent, in_watchers;
    struct server *server;
    struct connection *connection;
    struct event *wake;
    uint64_t id;
    enum session_state state;
    enum transport transport;
    struct address address;
    int64_t active_at; /* the last key, or else the connection */
    bool has_typed;
    bool identifying;  /* its key is being looked up */
    int routine_lines; /* in the log's window */
    int64_t log_window_end;

    int64_t account;                 /* 0 for a guest */
    char name[ACCOUNT_NAME_MAX + 1]; /* "guest" for a guest */
    bool key_is_known;               /* some account has its key, so no link is offered */
    char *fingerprint;               /* of the key that SSH proved, or NULL */
    struct live_game *playing, *watching;
    struct recording *recording;
    int64_t next_line_at; /* when a watcher may speak again */
    struct request request;

    struct keyboard keyboard;
    int64_t settle_at;  /* when a lone Esc is taken as one; 0 if none waits */
    int64_t paid_until; /* the key budget: each key moves it on, and it must not pass the present */
    int64_t wake_at;    /* 0 while no wake-up is set */
    int64_t unanswered_since; /* the first key that no frame has shown yet, or 0 */
    bool input_held;
    bool needs_frame;
    struct size window, screen; /* as the client last reported it, and as last drawn */
    struct display display;
    struct player player;
};

extern const char session_guest_name[];
extern const struct connection_handlers session_handlers;

/* For a connection that has been admitted. */
struct session *session_new(struct server *server, struct connection *connection, int64_t now);

/*
 * The one way out: saves the game, restores the terminal, shows `farewell` (a sentence) unless it
 * is NULL, and logs `reason` (a few words). It takes the session out of the server's list, and no
 * other session, so a loop over that list must fetch the next one first. Closing twice is harmless.
 */
void session_close(struct session *session, const char *reason, const char *farewell);

/* The same, with an exit status for SSH, which otherwise is 0. */
void session_exit(struct session *session, const char *reason, const char *farewell, int status);

/* For the pump: frees a closed session. */
void session_free(struct session *session);

/* Closes those that have been idle too long. Call about once a second. */
void session_enforce_timeouts(struct server *server);

/* "session 12 192.0.2.1:5555 " and then the message. */
void session_log(const struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for what a player can repeat at will: past so many a minute, lines are only counted. */
void session_log_routine(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Says how many were only counted, if any, and starts counting anew. */
void session_log_omissions(struct session *session);

void session_note_key(struct session *session, int64_t now);

/* True until a key's account is known, and while an ending is not yet on disk. */
bool session_frames_held(const struct session *session);

/* Makes it the one session that may play as its account; any other that did is told, and closed. */
void session_claim_account(struct session *session);
void session_give_up_account(struct session *session);

struct applicant session_applicant(const struct session *session);
bool session_passwords_allowed(const struct session *session);

/* Stops playing or watching. */
void session_leave_game(struct session *session);

/* The id of the world that it plays in. */
const char *session_world(const struct session *session);

/* "connecting", "command", "lobby", "playing" or "watching". */
const char *session_activity(const struct session *session);
int session_idle_seconds(const struct session *session);
