/* What a client's terminal can do, judged only from what the client says. */
#pragma once

#include "term/color.h"

#include <stdbool.h>

struct capabilities {
    enum color_depth colors;
    bool utf8;
    bool alternate_screen;
    bool erase_characters; /* the ECH sequence blanks a run of cells */
    bool shift_rows;       /* insert and delete line */
    bool shift_columns;    /* insert and delete character */
    bool safe_corner;      /* wrapping can be switched off, so the last cell does not scroll */
};

/*
 * `type` is the terminal type in any case, `charset` the name of a character set, and `mtts` the
 * bits of the MUD Terminal Type Standard; "" and 0 are unknown. Unknown means ASCII and 16 colours.
 */
struct capabilities capabilities_detect(const char *type, const char *charset, unsigned mtts);

bool capabilities_equal(const struct capabilities *a, const struct capabilities *b);
