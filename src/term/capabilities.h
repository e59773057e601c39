/* What a client's terminal can do, judged only from what the client says. */
#pragma once

#include "term/palette.h"

#include <stdbool.h>

/* States of a terminal that a program switches on at its start, and off at its end. */
enum mode {
    MODE_ALTERNATE_SCREEN = 1 << 0,
    MODE_OLD_ALTERNATE_SCREEN = 1 << 1, /* by the sequence of early xterms */
    MODE_BRACKETED_PASTE = 1 << 2,
    MODE_NO_WRAP = 1 << 3,
    MODE_HIDDEN_CURSOR = 1 << 4,
    MODE_MOUSE = 1 << 5, /* no terminal is taken to have it; the player says so */
};

struct capabilities {
    enum color_depth colors;
    struct palette palette;
    uint8_t modes; /* the bits of enum mode that it has */
    bool utf8;
    bool east_asian;       /* lines, Greek and many other signs may take one cell or two */
    bool bright_colors;    /* it has colours 8 to 15; otherwise bold stands for bright */
    bool dim;              /* faint text, which then stands for grey */
    bool erase_characters; /* the ECH sequence blanks a run of cells */
    bool shift_rows;       /* insert and delete line */
    bool shift_columns;    /* insert and delete character */
    bool vertical_tab;     /* it moves the cursor one row down, and keeps its column */
    bool safe_corner;      /* writing the last cell does not scroll */
};

/*
 * `type` is the terminal type in any case, `charset` the name of a character set, and `mtts` the
 * bits of the MUD Terminal Type Standard; "" and 0 are unknown. Unknown means ASCII and 16 colours.
 */
struct capabilities capabilities_detect(const char *type, const char *charset, unsigned mtts);

/* True if both show every style in the same way. */
bool capabilities_color_alike(const struct capabilities *a, const struct capabilities *b);
