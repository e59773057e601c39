#include "widget/line_editor.h"

#include "base/text.h"
#include "term/key.h"

#include <assert.h>
#include <string.h>

/* The offset after the character at `at` and its combining marks. */
static size_t next_character(const char *text, size_t at)
{
    const char *end = text + at;

    if (*end != '\0')
        text_next(&end);
    for (const char *next = end; *end != '\0' && text_character_width(text_next(&next)) == 0;)
        end = next;
    return (size_t)(end - text);
}

static size_t previous_character(const char *text, size_t at)
{
    size_t start = 0;

    while (next_character(text, start) < at)
        start = next_character(text, start);
    return start;
}

static size_t next_word_end(const char *text, size_t at)
{
    at += strspn(text + at, " ");
    return at + strcspn(text + at, " ");
}

static size_t previous_word_start(const char *text, size_t at)
{
    while (at > 0 && text[at - 1] == ' ')
        at--;
    while (at > 0 && text[at - 1] != ' ')
        at--;
    return at;
}

static enum line_editor_result move_to(struct line_editor *editor, size_t at)
{
    editor->cursor = at;
    return LINE_EDITOR_MOVED;
}

static enum line_editor_result erase(struct line_editor *editor, size_t from, size_t to)
{
    memmove(editor->text + from, editor->text + to, sizeof editor->text - to);
    explicit_bzero(editor->text + sizeof editor->text - (to - from), to - from);
    editor->cursor = from;
    return LINE_EDITOR_ERASED;
}

static enum line_editor_result insert(struct line_editor *editor, uint32_t character)
{
    char bytes[TEXT_CHARACTER_MAX];
    size_t size = text_encode(character, bytes);
    char *at = editor->text + editor->cursor;

    assert(editor->longest < sizeof editor->text);
    if (strlen(editor->text) + size > editor->longest)
        return LINE_EDITOR_FULL;
    memmove(at + size, at, strlen(at));
    memcpy(at, bytes, size);
    editor->cursor += size;
    return LINE_EDITOR_INSERTED;
}

enum line_editor_result line_editor_key(struct line_editor *editor, uint32_t key)
{
    const char *text = editor->text;
    size_t at = editor->cursor;

    switch (key) {
    case KEY_LEFT:
    case KEY_CONTROL('B'):
        return move_to(editor, previous_character(text, at));
    case KEY_RIGHT:
    case KEY_CONTROL('F'):
        return move_to(editor, next_character(text, at));
    case KEY_ALT | 'b':
        return move_to(editor, previous_word_start(text, at));
    case KEY_ALT | 'f':
        return move_to(editor, next_word_end(text, at));
    case KEY_HOME:
    case KEY_CONTROL('A'):
        return move_to(editor, 0);
    case KEY_END:
    case KEY_CONTROL('E'):
        return move_to(editor, strlen(text));
    case KEY_BACKSPACE:
        return erase(editor, previous_character(text, at), at);
    case KEY_DELETE:
    case KEY_CONTROL('D'):
        return erase(editor, at, next_character(text, at));
    case KEY_CONTROL('W'):
    case KEY_ALT | KEY_BACKSPACE:
        return erase(editor, previous_word_start(text, at), at);
    case KEY_ALT | 'd':
        return erase(editor, at, next_word_end(text, at));
    case KEY_CONTROL('U'):
        return erase(editor, 0, at);
    case KEY_CONTROL('K'):
        return erase(editor, at, strlen(text));
    default:
        return key_is_character(key) ? insert(editor, key) : LINE_EDITOR_IGNORED;
    }
}

void line_editor_set(struct line_editor *editor, const char *text)
{
    explicit_bzero(editor->text, sizeof editor->text);
    text_copy(editor->text, editor->longest + 1, text);
    editor->cursor = strlen(editor->text);
}

void line_editor_trim(struct line_editor *editor)
{
    struct line_editor copy = *editor;

    line_editor_set(editor, text_trim(copy.text));
}

/* Rows break between any two characters, so that every blank has a cell for the cursor. */
void line_editor_write(struct pen *pen, const struct line_editor *editor, enum ink ink)
{
    for (size_t at = 0, end;; at = end) {
        char character[LINE_EDITOR_SIZE] = "";

        end = next_character(editor->text, at);
        memcpy(character, editor->text + at, end - at);

        int width = max_int(text_width(character), 1);
        if (pen->at.x + width > pen->box.size.width)
            pen->at = (struct point){pen->indent, pen->at.y + 1};
        if (at <= editor->cursor && (editor->cursor < end || at == end)) {
            pen_focus(pen);
            pen_place_cursor(pen);
        }
        if (at == end)
            return;
        pen_clipped(pen, ink, pen->box.size.width, character);
    }
}
