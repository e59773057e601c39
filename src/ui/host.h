/*
 * What the screens ask of the program around them, and how it answers. Nothing else in ui/ knows of
 * sockets, clocks or the database, so a test can play the host.
 *
 * Each request that says "Answer:" gets exactly one, after the request has returned: the one named,
 * or player_refused. Meanwhile the host holds back keys and steps, so one request is open at most
 * and what is typed ahead is kept. Strings and arrays last only for the call, in both directions.
 * The host draws a frame after every answer and notice.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct command;
struct game;
struct player;

enum {
    ACCOUNT_NAME_MIN = 2,
    ACCOUNT_NAME_MAX = 16,
    PASSWORD_MAX = 128, /* bytes */
    WATCHER_LINE_MAX = 120,
};

/* A world to play, or one that is gone but for the account's game in it. */
struct world_choice {
    const char *id;
    const char *name;
    const char *description;    /* or "" */
    const char *saved;          /* a line about the account's game there, or NULL */
    const char *yesterday_seed; /* of a daily world, else NULL */
    bool takes_seed;            /* a seed can be typed, for an unscored game */
    bool daily;
};

struct live_game_entry {
    uint64_t id;
    const char *name; /* of the player */
    const char *world;
    const char *level;
    int idle_seconds;
    int watchers;
};

struct score_entry {
    int64_t id;
    int rank;
    const char *name;
    int64_t points;
    bool won;
    const char *cause;
    int depth;
    int64_t turns;
    const char *date; /* 2026-12-25 */
};

struct key_entry {
    const char *fingerprint;
    const char *date;
};

struct game_ending {
    int rank;         /* from 1; 0 if the game is not listed */
    const char *seed; /* NULL while it is a secret, or where it means nothing */
    const char *note; /* a sentence, such as why the game is not listed; or NULL */
};

/* Each function takes the `context` that the player was made with. */
struct host {
    /* Answer: player_show_worlds. The first is the operator's default. */
    void (*list_worlds)(void *context);

    /* Resumes, or else starts, a game. `seed` is typed text or NULL. Answer: player_enter_game. */
    void (*play)(void *context, const char *world, const char *seed);

    /*
     * The only way to change the game; done when it returns. If the game is then over, the host
     * holds back keys and frames until that is stored, and calls player_game_ended.
     */
    void (*apply)(void *context, const struct command *command);

    /*
     * Lets go of the game that is played or watched, over or not; the player must forget it. An
     * account's game is kept and a guest's is lost, so a guest is offered registration first.
     */
    void (*leave)(void *context);

    /* Answer: player_logged_in. A guest who registers before `leave` keeps the game. */
    void (*log_in)(void *context, const char *name, const char *password);
    void (*create_account)(void *context, const char *name, const char *password);

    /* Answer: player_accepted. link_key links the key that this connection proved. */
    void (*change_password)(void *context, const char *old_password, const char *new_password);
    void (*link_key)(void *context);
    void (*remove_key)(void *context, const char *fingerprint);

    /* Answer: player_show_keys. */
    void (*list_keys)(void *context);

    /* Call after each change, for a guest too: the host stores them and obeys "unwatched". */
    void (*options_changed)(void *context);

    /* `days_ago` counts only for a daily world. Answer: player_show_scores. */
    void (*list_scores)(void *context, const char *world, int days_ago);

    /* Answer: player_show_dump. */
    void (*read_dump)(void *context, int64_t score);

    /* At most `count` of them, oldest first. Answer: player_show_live_games. */
    void (*list_live_games)(void *context, size_t first, size_t count);

    /* Answer: player_enter_watching. */
    void (*watch)(void *context, uint64_t live_game);

    /* From a watcher to the player. Answer: player_accepted. */
    void (*send_line)(void *context, const char *line);

    /* Makes the next frame a whole one. */
    void (*redraw)(void *context);

    /* Ends the connection. The player stays valid until the call that led here has returned. */
    void (*quit)(void *context);
};

/* Answers. `reason` is a whole sentence, to be shown as it is. */
void player_refused(struct player *player, const char *reason);
void player_accepted(struct player *player);
void player_show_worlds(struct player *player, const struct world_choice *worlds, size_t count);
void player_show_keys(struct player *player, const struct key_entry *keys, size_t count);
void player_show_scores(struct player *player, const char *title, const struct score_entry *scores,
                        size_t count);
void player_show_dump(struct player *player, const char *dump);
void player_show_live_games(struct player *player, const struct live_game_entry *games,
                            size_t count, size_t total);

/* The game is the host's, and valid until `leave` or player_lose_game. */
void player_enter_game(struct player *player, const struct game *game, bool resumed);
void player_enter_watching(struct player *player, const struct game *game, const char *name);

/*
 * Also comes unasked, before any key, when the SSH key is a known one. `options` is the account's
 * text; if that is empty the present options stay. `key_linked` is about this connection's key.
 */
void player_logged_in(struct player *player, const char *name, const char *options,
                      bool key_linked);

/* Notices, which come at any time. Their text is not to be trusted. */
void player_game_ended(struct player *player, const struct game_ending *ending);

/* To a watcher: the game is gone and the player must forget it, without calling `leave`. */
void player_lose_game(struct player *player, const char *reason);

/* From the operator or about saving: shown on whatever screen is up, and kept in the history. */
void player_notify(struct player *player, const char *text);
void player_hear_watcher(struct player *player, const char *name, const char *line);
void player_set_watcher_count(struct player *player, int count);
