/*
 * A session joins one connection (net/) to one player (ui/). session_accept.c makes it, and
 * session_io.c drives it. After session_close it is freed on a later pass of the loop, once any
 * request that it has open has been answered.
 */
#pragma once

#include "base/backlog.h"
#include "base/rate_limit.h"
#include "limits/admission.h"
#include "live/live_game.h"
#include "net/connection.h"
#include "scene/scene.h"
#include "session/rejoin/rejoin.h"
#include "session/session_shared.h"
#include "session/typing.h"
#include "store/score/scores.h"
#include "term/burst.h"
#include "term/display.h"
#include "term/keyboard.h"
#include "ui/frame.h"

enum session_state {
    SESSION_HANDSHAKE,
    SESSION_COMMAND, /* answering "ssh host COMMAND" */
    SESSION_SCREEN,  /* the only state in which `player` is in use */
    SESSION_CLOSED
};

typedef void pending_step(struct session *session);

/* What the session is waiting for. See pending.h. */
struct pending {
    bool open;
    pending_step *next; /* to run from the loop at `due`; NULL while a worker has the job */
    int64_t due;
    struct request request; /* zeroed if no screen asked */
    char *refusal;          /* while it waits to be delivered */
    pending_step *in_turn;  /* to run at the head of the hash queue */
    bool told_place;        /* in that queue */

    /* While its game is yet to be opened after an upgrade: no frame is sent, and a key calls this.
     */
    void (*hurry)(void *context);
    void *hurry_context;

    /* What a request's later steps need from its earlier ones. */
    bool save_was_damaged;     /* REQUEST_PLAY */
    bool try_spent;            /* REQUEST_PLAY, in a contest */
    struct live_game *claimed; /* REQUEST_REGISTER: the guest's game, or NULL */
    struct board board;        /* REQUEST_LIST_SCORES */
    int earlier_boards;        /* likewise: how many the world has, besides those of days */
};

/* Times are from clock_microseconds. */
struct session {
    TAILQ_ENTRY(session) in_open, in_never_typed, in_hash_queue;
    struct session_shared *shared;
    struct connection *connection; /* NULL once closed */
    uint64_t id;
    enum session_state state;
    enum transport transport;
    struct address address;
    int64_t active_at; /* the time of the last key, or else of connecting */
    bool has_typed;
    int relay; /* the number of the first upgrade that it crossed, or 0 */
    bool told_of_recording;
    int routine_lines; /* calls of session_log_routine in the minute that ends at log_window_end */
    int64_t log_window_end;

    int64_t account;                     /* 0 for a guest */
    char *fingerprint;                   /* of the client's SSH key, or NULL */
    char name[ACCOUNT_NAME_MAX + 1];     /* "guest" for a guest */
    bool identifying;                    /* that key is being looked up */
    bool key_is_known;                   /* some account has that key, so no link is offered */
    char invitation[TYPED_CODE_MAX + 1]; /* a party's code that came with the connection, or "" */
    struct pending pending;
    struct rejoin rejoin;

    struct live_game *playing, *watching; /* at least one of them is NULL */
    struct member member;                 /* its place in that game */
    struct recording *recording;          /* NULL unless a game is being recorded */

    struct rate_limit lines, watcher_lines; /* what it says: while watching, the second */
    int64_t muted_until; /* a Unix time, for a guest; an account has a BAN_MUTE */
    struct reader reader;

    struct task turn;    /* in the backlog; see schedule.h */
    struct event *wake;  /* puts it there, */
    enum lane wake_lane; /* in this lane, */
    int64_t wake_at;     /* at this time; 0 while it is not set */
    struct keyboard keyboard;
    struct burst burst;
    struct typing typing;
    int64_t escape_due;           /* when a lone Esc byte counts as the Esc key; 0 if none waits */
    struct rate_limit key_budget; /* while this is overdrawn, input waits */
    bool input_held;              /* the connection is paused, and may have input waiting */
    bool needs_frame;
    int64_t first_unshown_key_at; /* for the key-to-frame metric; 0 if all keys have been shown */
    struct size window;           /* as the client last reported it */
    struct size screen;           /* as last drawn */
    struct display display;       /* in a browser, it serves only the recording */
    struct frame_memory drawn;    /* for that display */
    struct scene *scene;          /* NULL unless the client is a browser */
    struct player player;
};

extern const char session_guest_name[];

/* For a connection that has been admitted. Call session_io_init next. */
struct session *session_new(struct session_shared *shared, struct connection *connection,
                            int64_t now);

/* The same for one that has crossed an upgrade, and so is neither counted nor logged anew. */
struct session *session_adopt(struct session_shared *shared, struct connection *connection,
                              uint64_t id, bool has_typed);

/* The session must be closed, with no request open. */
void session_free(struct session *session);

/* Logs "session 12 192.0.2.1:5555 " and then the message. */
void session_log(const struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for what a player can repeat at will: past so many a minute, lines are only counted. */
void session_log_routine(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Logs how many routine lines were left out, if any, and starts counting anew. */
void session_log_omissions(struct session *session);

/* Records that a key was pressed, for the timeouts and the metrics. */
void session_note_key(struct session *session, int64_t now);

/* Takes keys from the key budget (limits.keys_per_second). Costly work counts as several keys. */
void session_charge_keys(struct session *session, int keys);

/* The session that may play as this one's account, or NULL. See sessions_claim_account. */
struct session *session_account_holder(const struct session *session);

/* Stops being that session, if it is. */
void session_release_account(struct session *session);

struct admission_client session_admission_client(const struct session *session);
bool session_passwords_allowed(const struct session *session);

/* The sentence that refuses a guest on a server by invitation; NULL for anyone else. */
const char *session_stranger_refusal(const struct session *session);

/* False if the game, which this session plays or played, is kept from watchers and from the news.
 */
bool session_plays_in_public(const struct session *session, const struct live_game *live);

/* "connecting", "command", "lobby", "playing" or "watching". */
const char *session_activity(const struct session *session);
int session_idle_seconds(const struct session *session);
