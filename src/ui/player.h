/*
 * One person at one terminal: keys go in, and a grid comes out. All else that a player needs is
 * asked of the host (host.h). The holder calls player_init and player_free, and may read any field.
 */
#pragma once

#include "pilot/pilot.h"
#include "term/grid.h"
#include "ui/feed.h"
#include "ui/host.h"
#include "ui/keymap.h"
#include "ui/options.h"
#include "ui/viewport.h"

struct open_screen;

/* What all players have in common. Its holder may change it between calls, as a reload does. */
struct ui_shared {
    const char *server_name;
    const char *motd; /* or NULL */
    bool guests;
    bool registration;
    const struct keymap *keymap;
    struct options default_options;
    struct pilot_scratch *pilot_scratch;
};

/* What the connection tells of the person. */
struct visitor {
    const char *ssh_user;    /* or NULL */
    const char *fingerprint; /* of the SSH key that was proven, or NULL */
    bool passwords_allowed;
};

struct player {
    const struct ui_shared *shared;
    const struct host *host;
    void *context;

    char name[ACCOUNT_NAME_MAX + 1]; /* "" for a guest */
    char *ssh_user, *fingerprint;    /* or NULL */
    bool passwords_allowed;
    bool key_linked;

    struct options options;
    struct size reported_size, size; /* before and after the options have had their say */
    struct capabilities reported_capabilities, capabilities;

    struct open_screen *screen; /* the one that takes keys; the lobby lies at the bottom */
    struct feed feed;

    const struct game *game; /* played or watched, or NULL */
    char *watched;           /* whose game it is, or NULL if it is this player's own */
    uint32_t arrivals;       /* the game's, when the viewport was last worked out */
    struct viewport viewport;
    struct point drawn_origin; /* of the map in the last frame */
    struct pilot pilot;
    int watcher_count;
};

/* Starts in the lobby, at 80x24. It copies the visitor's strings, and keeps the other pointers. */
void player_init(struct player *player, const struct ui_shared *shared, const struct host *host,
                 void *context, struct visitor visitor);

/* Calls nothing of the host's, and does not look at the game. */
void player_free(struct player *player);

/* As the client reports them: any size will do. */
void player_set_terminal(struct player *player, struct size size, struct capabilities capabilities);

/* Interrupts a long command, and then counts as any key does. */
void player_key(struct player *player, uint32_t key);

/* While a long command is under way, each player_step takes one step of it. */
bool player_is_busy(const struct player *player);
void player_step(struct player *player);

/* Resets the grid and draws a whole frame, to be sent with `player->capabilities`. */
void player_draw(struct player *player, struct grid *grid);

/* Whether the frame is of the player's own game, and has no form on it: fit to be recorded. */
bool player_shows_game(const struct player *player);

/* For the screens: makes a change to `options` take effect, and tells the host. */
void player_options_changed(struct player *player);

static inline bool player_is_guest(const struct player *player)
{
    return player->name[0] == '\0';
}

static inline bool player_can_register(const struct player *player)
{
    return player_is_guest(player) && player->passwords_allowed && player->shared->registration;
}

static inline bool player_has_option(const struct player *player, enum option option)
{
    return player->options.values[option] != 0;
}
