/*
 * Turns the bytes that a terminal sends into keys, whatever its type and however they are split.
 * Nothing fails and nothing is allocated: what is not a known key is swallowed whole.
 */
#pragma once

#include "base/text.h"
#include "term/key.h"

#include <stddef.h>

/* Characters of one paste that are passed on; no text field is longer. */
enum { KEYBOARD_PASTE_MAX = 256 };

/* A zeroed struct is ready for use. All fields but the first are private. */
struct keyboard {
    bool mouse_is_on; /* so ESC [ M is an old terminal's report of it, and not a function key */
    uint16_t parameters[3];
    uint16_t pasted;
    uint8_t state;
    uint8_t parameter_index;
    uint8_t character_length;
    char character[TEXT_CHARACTER_MAX + 1];
    bool unrecognised; /* the sequence being read is no key */
    bool is_mouse;     /* it began ESC [ < */
    bool pasting;
    bool after_return; /* so that CR LF is one Enter */
};

/*
 * Reads from *next, and moves it, until a key is complete. KEY_NONE means that `end` was reached
 * first; a sequence that was begun is remembered.
 */
uint32_t keyboard_next(struct keyboard *keyboard, const uint8_t **next, const uint8_t *end);

/*
 * Ask once all input has been read: the microseconds of silence after which the caller must call
 * keyboard_flush, or 0 if nothing is unfinished.
 */
int keyboard_timeout(const struct keyboard *keyboard);

/* Stops waiting for the rest of a sequence. Returns what it was, such as a lone Esc, or KEY_NONE.
 */
uint32_t keyboard_flush(struct keyboard *keyboard);
