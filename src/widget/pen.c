#include "widget/pen.h"

#include "base/text.h"
#include "term/key.h"

#include <stdio.h>
#include <string.h>

enum { WORD_SIZE = 128, FORMATTED_SIZE = 512, CHOICE_GAP = 2, VALUE_COLUMN = 14 };

struct pen pen_make(const struct canvas *canvas, struct box box)
{
    return (struct pen){.canvas = canvas, .box = box, .focus_top = -1, .focus_bottom = -1};
}

int pen_rows(const struct pen *pen)
{
    return pen->at.y + (pen->at.x > 0);
}

static bool is_in_view(const struct pen *pen)
{
    int row = pen->at.y - pen->skipped_rows;
    return row >= 0 && row < pen->box.size.height;
}

static struct point on_screen(const struct pen *pen)
{
    return point_add(pen->box.corner, (struct point){pen->at.x, pen->at.y - pen->skipped_rows});
}

static int room_left(const struct pen *pen)
{
    return max_int(0, pen->box.size.width - pen->at.x);
}

static void advance(struct pen *pen, int width)
{
    pen->at.x += width;
    pen->widest = max_int(pen->widest, pen->at.x);
}

static void wrap(struct pen *pen)
{
    pen->at = (struct point){pen->indent, pen->at.y + 1};
}

static void put(struct pen *pen, struct style style, const char *text, int width)
{
    if (is_in_view(pen))
        grid_text(pen->canvas->grid, on_screen(pen), width, text, style);
    if (pen->button != KEY_NONE && pen->canvas->buttons != NULL && is_in_view(pen))
        buttons_add(pen->canvas->buttons, (struct button){on_screen(pen), width, pen->button});
    advance(pen, width);
}

/* A word that is longer than a row comes in pieces of a row each. */
static const char *write_word(struct pen *pen, struct style style, const char *text)
{
    int row_width = pen->box.size.width - pen->indent;
    const char *end = text;
    int width = 0;

    while (*end && strchr(" \t\n", *end) == NULL && end - text < WORD_SIZE - TEXT_CHARACTER_MAX) {
        const char *next = end;
        int cells = grid_character_width(pen->canvas->grid, text_next(&next));
        if (width > 0 && width + cells > row_width)
            break;
        width += cells;
        end = next;
    }
    if (width > room_left(pen) && pen->at.x > pen->indent)
        wrap(pen);

    char word[WORD_SIZE];
    memcpy(word, text, (size_t)(end - text));
    word[end - text] = '\0';
    put(pen, style, word, min_int(width, room_left(pen)));
    return end;
}

static void write_space(struct pen *pen, struct style style)
{
    if (style.reverse && room_left(pen) > 0)
        put(pen, style, " ", 1);
    else
        pen->at.x++;
}

void pen_styled_text(struct pen *pen, struct style style, const char *text)
{
    while (*text) {
        if (*text == '\n') {
            pen_end_line(pen);
            text++;
        } else if (*text == ' ' || *text == '\t') {
            write_space(pen, style);
            text++;
        } else {
            text = write_word(pen, style, text);
        }
    }
}

void pen_button(struct pen *pen, uint32_t key)
{
    pen->button = key;
    pen->button_spans_lines = key != KEY_NONE;
}

/* In the first column, ">" only marks the selected row. */
static void note_key(struct pen *pen, enum ink ink, const char *text)
{
    if (ink == INK_KEY && pen->canvas->buttons != NULL && !pen->button_spans_lines)
        pen->button = pen->at.x == 0 && strcmp(text, ">") == 0 ? KEY_NONE : key_from_name(text);
}

void pen_text(struct pen *pen, enum ink ink, const char *text)
{
    note_key(pen, ink, text);
    pen_styled_text(pen, canvas_style(pen->canvas, ink), text);
}

void pen_printf(struct pen *pen, enum ink ink, const char *format, ...)
{
    char text[FORMATTED_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_text(pen, ink, text);
}

void pen_clipped(struct pen *pen, enum ink ink, int width, const char *text)
{
    int needed = grid_text_width(pen->canvas->grid, text);

    note_key(pen, ink, text);
    put(pen, canvas_style(pen->canvas, ink), text,
        clamp_int(min_int(needed, width), 0, room_left(pen)));
}

void pen_cell(struct pen *pen, uint32_t cell)
{
    if (room_left(pen) == 0)
        wrap(pen);
    if (is_in_view(pen))
        grid_put(pen->canvas->grid, on_screen(pen), cell_character(cell), cell_style(cell));
    advance(pen, 1);
}

void pen_gauge(struct pen *pen, struct gauge gauge)
{
    gauge.width = min_int(gauge.width, room_left(pen));
    if (is_in_view(pen) && gauge.width > 1)
        canvas_gauge(pen->canvas, on_screen(pen), gauge);
    advance(pen, gauge.width);
}

void pen_end_line(struct pen *pen)
{
    pen->indent = 0;
    if (!pen->button_spans_lines)
        pen->button = KEY_NONE;
    wrap(pen);
}

void pen_paragraph(struct pen *pen)
{
    if (pen->at.x > 0)
        pen_end_line(pen);
    if (pen->at.y > 0)
        pen_end_line(pen);
}

void pen_heading(struct pen *pen, const char *text)
{
    pen_paragraph(pen);
    pen_text(pen, INK_TITLE, text);
    pen_end_line(pen);
}

void pen_tab(struct pen *pen, int column)
{
    pen->at.x = max_int(column, pen->at.x > 0 ? pen->at.x + 1 : 0);
    pen->indent = min_int(column, pen->box.size.width / 2);
}

void pen_label(struct pen *pen, const char *label)
{
    pen_text(pen, INK_DIM, label);
    pen_tab(pen, VALUE_COLUMN);
}

void pen_make_room(struct pen *pen, int gap, int width)
{
    if (pen->at.x <= pen->indent)
        return;
    if (gap + width > room_left(pen))
        wrap(pen);
    else
        pen->at.x += gap;
}

void pen_choice(struct pen *pen, struct choice choice)
{
    const struct grid *grid = pen->canvas->grid;

    pen_make_room(pen, CHOICE_GAP,
                  grid_text_width(grid, choice.key) + 1 + grid_text_width(grid, choice.label));
    pen_text(pen, INK_KEY, choice.key);
    pen->at.x++;
    pen_text(pen, INK_PLAIN, choice.label);
    pen_button(pen, KEY_NONE);
}

void pen_choices(struct pen *pen, const struct choice *choices)
{
    for (; choices->key != NULL; choices++)
        pen_choice(pen, *choices);
}

void pen_focus(struct pen *pen)
{
    pen->focus_top = pen->focus_bottom = pen->at.y;
    if (pen->canvas->screen_reader)
        pen_place_cursor(pen);
}

void pen_extend_focus(struct pen *pen)
{
    pen->focus_bottom = pen_rows(pen) - 1;
}

void pen_place_cursor(const struct pen *pen)
{
    if (is_in_view(pen))
        canvas_place_cursor(pen->canvas, on_screen(pen));
}
