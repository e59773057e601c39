/* Keys as numbers, and their names for the configuration and the help. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A key is a uint32_t: a printable Unicode character, KEY_CONTROL of a letter, or one of these. */
enum {
    KEY_NONE = 0,
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 0x1b,
    KEY_BACKSPACE = 0x7f,
    KEY_UNREADABLE = 0xfffd, /* the character that stands for bytes which are not UTF-8 text */

    KEY_UP = 0x110000, /* past the last character */
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_INSERT,
    KEY_DELETE,
    KEY_CENTRE, /* keypad 5 without Num Lock; the keypad's digits arrive as digits */
    KEY_F1,
    KEY_F12 = KEY_F1 + 11,
    KEY_ENTRY = KEY_UP + 256, /* plus an index: a click on a menu's entry that has no letter */

    KEY_SHIFT = 1 << 24,    /* added to KEY_UP and those after it; Alt and Ctrl are dropped there */
    KEY_PASTED = 1 << 25,   /* added to a printable character that was pasted, not typed */
    KEY_ALT = 1 << 26,      /* added to an ASCII character or Backspace that came right after Esc */
    KEY_IN_BURST = 1 << 27, /* added by term/burst.h to a character that came with several others */
    KEY_IN_PROSE = 1 << 28, /* added with KEY_IN_BURST if those characters read like words */
    KEY_MOUSE = 1 << 29,    /* the other bits are those of term/mouse.h */
    KEY_IN_WORD = 1 << 30,  /* added with KEY_IN_BURST if those characters could be one word */
};

#define KEY_CONTROL(letter) ((uint32_t)(letter) % 32)

enum { KEY_NAME_SIZE = 16 };

/* "x", "Space", "Comma", "Ctrl-P", "Shift-Up", "PgDn", "F1": text that key_from_name reads back. */
void key_name(uint32_t key, char name[KEY_NAME_SIZE]);

/*
 * One character stands for itself; longer names are read in any case. KEY_NONE for an unknown name,
 * and for a Ctrl key that cannot be told from another key (H, I, J and M) or is not a letter.
 */
uint32_t key_from_name(const char *name);

/* True for a typed character that can be shown, the space included. */
bool key_is_character(uint32_t key);
