/*
 * Stands between the keyboard and the screens, and keeps text that was meant for one place from
 * acting as commands in another: a paste without brackets, the lines pasted after a form's last,
 * and the rest of a line whose form was closed under the typist.
 */
#pragma once

#include "ui/player.h"

/* A zeroed struct is ready for use. */
struct typing {
    uint32_t form;       /* the id of the form that was on top after the last key, or 0 */
    bool submitted;      /* that key was Enter in the form, which may have closed since */
    bool skipping_input; /* keys are dropped until typing_note_pause */
    bool skipping_line;  /* keys are dropped up to an Enter or Esc */
    bool was_held;       /* by an upgrade, so that keys which come together were not pasted */
    bool lost_screen; /* an upgrade has closed a menu or form, so keys are dropped up to an Esc */
};

/* Gives the player a key from term/burst.h, or drops it and says so. */
void typing_key(struct typing *typing, struct player *player, uint32_t key);

/* Shows the hint that says why keys are dropped, if `lost_screen` is set. */
void typing_remind(const struct typing *typing, struct player *player);

/* Call when all the input that has come has been read. */
void typing_note_pause(struct typing *typing);
