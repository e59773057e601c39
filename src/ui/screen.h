/*
 * The stack of screens that a player has open: the lobby at the bottom, and on top the one that
 * takes keys and is drawn. A kind of screen is a const table of functions. Each open screen has
 * `state`, which the stack owns; closing the screen frees it at once, so touch it no more after
 * that.
 */
#pragma once

#include "term/mouse.h"
#include "widget/window.h"

#include <stdalign.h>

struct answer;
struct player;

struct screen {
    void (*key)(struct player *player, void *state, uint32_t key);

    /* Changes nothing but `scroll`, which a dialog brings within its text. */
    void (*draw)(const struct player *player, const void *state, const struct canvas *canvas,
                 struct scroll *scroll);

    /* The other functions are optional. */

    /* The mouse is at this point of the level. Buttons need no function: they come as keys. */
    void (*point)(struct player *player, void *state, struct point point, enum mouse_action action);

    /* Before each frame: brings the state up to date with the game and the terminal's size. */
    void (*prepare)(struct player *player, void *state);

    /* Whether `draw` would draw nothing just now, so that the game alone is seen. */
    bool (*is_clear)(const struct player *player, const void *state);

    /* A request of this screen succeeded, or was refused and the reason is now the hint. */
    void (*answered)(struct player *player, void *state, const struct answer *answer);
    void (*refused)(struct player *player, void *state);

    /* Frees what the state points to. */
    void (*release)(void *state);

    size_t state_size;
    bool starts_hidden; /* it needs an answer to have anything to show; see `hidden` */
    bool over_game;     /* the game, if there is one, is drawn behind it */
    bool takes_any_key; /* even the one that redraws, and letters of any alphabet */
    bool is_form;       /* it takes pasted text, and is never recorded */
    bool shows_news;    /* it is drawn again when the news changes */
};

struct open_screen {
    const struct screen *kind;
    struct open_screen *below;
    uint32_t id; /* not reused, so an answer cannot reach a later screen by mistake */
    bool hidden; /* it takes no keys, the screen below is drawn, and a refusal closes it */
    struct scroll scroll;
    alignas(max_align_t) unsigned char state[];
};

/* A zeroed struct is empty. */
struct screen_stack {
    struct open_screen *top;
    uint32_t last_id;
};

/* Puts a screen on top, and returns its state, zeroed. */
NEVER_NULL void *screen_open(struct screen_stack *stack, const struct screen *kind);

/* Closes the top screen. */
void screen_close(struct screen_stack *stack);

/* Closes the screen that has this state, wherever it lies: one that is answered may not be on top.
 */
void screen_remove(struct screen_stack *stack, const void *state);

/* Closes all but the bottom screen. */
void screen_close_to_lobby(struct screen_stack *stack);

/* The open screen that has this state. */
NEVER_NULL struct open_screen *screen_of(void *state);

/* NULL if the screen with this id has been closed. */
struct open_screen *screen_find(const struct screen_stack *stack, uint32_t id);

/* True for Esc, and for the keys that act as Esc outside a text field. */
bool screen_is_cancel(uint32_t key);
