/*
 * The stack of screens that a player has open. The top one takes the keys. Each kind of screen is
 * a const table of functions in a file of its own, and each open one has state, which the stack
 * owns. Closing a screen frees its state at once, so a function that does so must touch it no more.
 */
#pragma once

#include "ui/player.h"

#include <stdalign.h>

struct screen {
    void (*key)(struct player *player, void *state, uint32_t key);
    void (*draw)(struct player *player, void *state, const struct canvas *canvas);

    /* Optional: the host's answers, where a hint with the reason is not enough. */
    void (*accepted)(struct player *player, void *state);
    void (*refused)(struct player *player, void *state);

    /* Optional: frees what the state points to. */
    void (*release)(void *state);

    size_t state_size;
    bool waits;     /* it is hidden until screen_answered, and a refusal before that closes it */
    bool over_game; /* the game, if there is one, shows behind it */
    bool is_form;   /* it takes pasted text, and is never recorded */
};

struct open_screen {
    const struct screen *kind;
    struct open_screen *below;
    bool waiting;
    alignas(max_align_t) unsigned char state[];
};

/* Returns the new screen's state, zeroed. */
NEVER_NULL void *screen_open(struct player *player, const struct screen *kind);
void screen_close(struct player *player);

/* Closes all but the bottom one. */
void screen_close_to_lobby(struct player *player);

/* The state of the top screen if it is of that kind, else NULL. */
void *screen_on_top(const struct player *player, const struct screen *kind);

/* The same, for a host's answer that gives that screen something to show. */
void *screen_answered(struct player *player, const struct screen *kind);

/* Esc, and the keys that stand in for it outside a text field. */
bool screen_is_cancel(uint32_t key);
