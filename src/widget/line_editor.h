/*
 * One line of text, edited with the keys of a shell. The cursor moves over a character and its
 * combining marks as one. An editor owns no memory; start one with {.longest = ...}.
 */
#pragma once

#include "widget/pen.h"

enum { LINE_EDITOR_SIZE = 129 };

struct line_editor {
    char text[LINE_EDITOR_SIZE]; /* zero past its end, so nothing erased stays in memory */
    size_t cursor;               /* an offset in `text` */
    size_t longest;              /* in bytes, below LINE_EDITOR_SIZE */
};

enum line_editor_result {
    LINE_EDITOR_IGNORED, /* the key is not for editing, such as Enter or Esc */
    LINE_EDITOR_MOVED,
    LINE_EDITOR_INSERTED,
    LINE_EDITOR_ERASED,
    LINE_EDITOR_FULL, /* the character did not fit */
};

enum line_editor_result line_editor_key(struct line_editor *editor, uint32_t key);

/* Replaces the line with as much of `text` as fits, and puts the cursor at the end. */
void line_editor_set(struct line_editor *editor, const char *text);

/* Cuts the blanks from both ends. */
void line_editor_trim(struct line_editor *editor);

/* Writes the line, wrapped at the edge of the pen's box, with the terminal's cursor in it. */
void line_editor_write(struct pen *pen, const struct line_editor *editor, enum ink ink);
