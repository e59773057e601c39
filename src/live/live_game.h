/*
 * A game in memory, with its player and watchers. It outlives its player's connection for as long
 * as saving takes, and is freed once nobody plays it and nothing is left to write.
 */
#pragma once

#include "base/rate_limit.h"
#include "game/game.h"
#include "live/live_shared.h"
#include "live/start_info.h"
#include "store/save/saves.h"

struct live_game;

/* Someone who plays or watches a game. The owner, a session, embeds it; see member.h. */
struct member {
    TAILQ_ENTRY(member) in_watchers;
    void *owner;       /* the first argument of each handler */
    const char *name;  /* borrowed from the owner */
    struct hero *hero; /* of a player */
    int follows;       /* of a party's watcher: the seat, for as long as someone plays it */
};

/* What the player is told about a finished game. The strings last only for the call. */
struct ending_summary {
    int64_t score;       /* the id of the stored game; 0 if it could not be stored */
    int64_t best_before; /* the account's most points in this world until now, or 0 */
    int rank;            /* from 1; 0 if the game is not listed */
    int field;           /* how many games its board lists, in a daily world or a contest; else 0 */
    const char *share;   /* a line to paste to friends, or NULL */
    const char *seed;    /* NULL if it is secret or means nothing */
    const char *note;    /* why the game is not listed, or NULL */
};

/*
 * The only way in which a game reaches its members. `position` counts the watchers from 0, so that
 * the frames of a crowd can be spread out.
 */
struct member_handlers {
    /* To a watcher: the game has changed. */
    void (*game_changed)(void *owner, size_t position);

    /* To a watcher, who has been taken off the list. `reason` is a sentence. */
    void (*dismissed)(void *owner, const char *reason, size_t position);

    /* To a player in a party: a friend or the clock has changed the game, or the roster has. */
    void (*party_changed)(void *owner);

    /* To a player whose seat is given up, and who must now leave. `reason` is a sentence. */
    void (*unseated)(void *owner, const char *reason);

    /* To the player: a watcher has come or gone. */
    void (*watchers_changed)(void *owner, int count);

    /* To the player: the last command has added this to the timeline. */
    void (*milestone)(void *owner, const struct live_game *live, const struct milestone *milestone);

    /* To the player: a line to show as a notice. */
    void (*notify)(void *owner, const char *text);

    /* To the player: adds the text to `out`, with the player's own key for each {command}. */
    void (*name_keys)(void *owner, const char *text, struct buffer *out);

    /*
     * To the player: the game is over. `show_ending` follows once the store has answered, even if
     * the player has left by then, so the owner must stay valid until that call. In a party,
     * each goes to those who are playing at the time, and no owner need wait.
     */
    void (*game_over)(void *owner, const struct live_game *live);
    void (*show_ending)(void *owner, const struct live_game *live,
                        const struct ending_summary *summary);
};

/* How far a game has been saved. Only saver.c changes it. */
struct save_state {
    TAILQ_ENTRY(live_game) in_journaling, in_snapshotting;
    struct buffer journal; /* commands that the store has not been given */
    struct store_journal_position position;
    int commands;            /* since the last snapshot */
    int writes;              /* snapshots that the store has not answered */
    bool journaling, queued; /* whether the game is in each of the two lists above */
    bool owed;               /* a snapshot is needed, and waits for the store to recover */
};

/* What the game of a party has besides. seating.h changes it. */
struct live_party {
    struct roster roster;
    struct member *members[PARTY_MAX]; /* by seat; NULL where nobody is playing */
    struct party_clock *clock;
    bool
        expects_more; /* several are being seated at once, so an empty seat is not yet an absence */
};

struct live_game {
    TAILQ_ENTRY(live_game) in_games;
    struct live_shared *shared;
    uint64_t id;
    struct game *game;
    struct start_info start;
    int64_t account;          /* whose save this is; 0 for a guest's game, or one that is over */
    struct member *player;    /* NULL once all have left. In a party, any one of its players */
    struct live_party *party; /* NULL for a game that is played alone */
    TAILQ_HEAD(, member) watchers;
    int watcher_count;
    struct rate_limit watcher_lines; /* what all watchers together say to the player */
    bool ending;      /* the game is over, which may not be shown until the store has answered */
    int reads;        /* what the store has been asked about the game, and has not answered */
    bool registering; /* its guest is making an account, which gets the game even after a hang-up */
    bool runaway_logged; /* a story whose rules loop has been reported */
    struct save_state save;
};

/* Takes over `game`. Call member_play next. */
struct live_game *live_game_new(struct live_shared *shared, struct game *game,
                                struct start_info start);

/* The game that holds an account's save of that world, or NULL. */
struct live_game *live_game_find(const struct live_shared *shared, int64_t account,
                                 const char *world);

/* The board for the game's score. It points into the game's world. */
struct board live_game_board(const struct live_game *live);

/* Whether it is a try in a contest that has yet to close, and so is shown to nobody else. */
bool live_game_is_secret(const struct live_game *live);

/* Sets whose save the game is. To start or stop saving a game, see saver.h. */
void live_game_set_account(struct live_game *live, int64_t account);

/* Sets who belongs to a party. Its `account` becomes any one of theirs. */
void live_game_set_roster(struct live_game *live, struct roster roster);

/* The party under way that has this id, or NULL. */
struct live_game *live_game_find_party(const struct live_shared *shared, int64_t party);

/* The name under which the game is saved and scored: the id of its world, or of its parties. */
const char *live_game_slot(const struct live_game *live);

/* Walks over those who are playing: start with NULL, and go on until NULL. */
struct member *live_game_next_player(const struct live_game *live, const struct member *previous);

/* Calls `party_changed` for each player but `except`, which may be NULL. */
void live_game_tell_party(struct live_game *live, const struct member *except);

/* Calls `game_changed` for each watcher. */
void live_game_tell_watchers(struct live_game *live);

/* Frees the game, unless it still has a player or something to write. */
void live_game_free_if_unused(struct live_game *live);

/* At exit: frees the games that could not be saved, and logs each. */
void live_game_free_all(struct live_shared *shared);
