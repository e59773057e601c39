#include "bench/load/screen.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int put_glyph(VTermGlyphInfo *glyph, VTermPos position, void *data)
{
    struct screen *screen = data;
    screen_row(screen, position.row)[position.col] =
        (char)(glyph->chars[0] <= '~' ? glyph->chars[0] : '?');
    return 1;
}

static int move_rectangle(VTermRect to, VTermRect from, void *data)
{
    struct screen *screen = data;
    int rows = to.end_row - to.start_row;

    for (int i = 0; i < rows; i++) {
        int row = to.start_row > from.start_row ? rows - 1 - i : i;
        memmove(screen_row(screen, to.start_row + row) + to.start_col,
                screen_row(screen, from.start_row + row) + from.start_col,
                (size_t)(to.end_col - to.start_col));
    }
    return 1;
}

static int erase_rectangle(VTermRect area, int selective, void *data)
{
    struct screen *screen = data;
    (void)selective;

    for (int row = area.start_row; row < area.end_row; row++)
        memset(screen_row(screen, row) + area.start_col, ' ',
               (size_t)(area.end_col - area.start_col));
    return 1;
}

struct screen *screen_new(struct size size)
{
    static const VTermStateCallbacks callbacks = {
        .putglyph = put_glyph, .moverect = move_rectangle, .erase = erase_rectangle};
    struct screen *screen = xmalloc(sizeof *screen + (size_t)size.width * (size_t)size.height);

    screen->size = size;
    screen->terminal = vterm_new(size.height, size.width);
    vterm_set_utf8(screen->terminal, 1);
    VTermState *state = vterm_obtain_state(screen->terminal);
    vterm_state_set_callbacks(state, &callbacks, screen);
    vterm_state_reset(state, 1);
    return screen;
}

void screen_free(struct screen *screen)
{
    vterm_free(screen->terminal);
    free(screen);
}

void screen_feed(struct screen *screen, const char *bytes, size_t length)
{
    vterm_input_write(screen->terminal, bytes, length);
}

char screen_at(const struct screen *screen, struct point point)
{
    if (!point_inside(point, screen->size))
        return ' ';
    return screen->cells[point.y * screen->size.width + point.x];
}

struct point screen_cursor(const struct screen *screen)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(screen->terminal), &cursor);
    return (struct point){cursor.col, cursor.row};
}

bool screen_find(const struct screen *screen, int first_row, const char *text, struct point *where)
{
    const char *cells = screen->cells;
    int width = screen->size.width;
    int skipped = first_row * width;
    const char *found = memmem(cells + skipped, (size_t)(screen->size.height * width - skipped),
                               text, strlen(text));

    if (found && where) {
        int index = (int)(found - cells);
        *where = (struct point){index % width, index / width};
    }
    return found != NULL;
}

bool screen_shows(const struct screen *screen, const char *text)
{
    return screen_find(screen, 0, text, NULL);
}

void screen_dump(const struct screen *screen)
{
    for (int row = 0; row < screen->size.height; row++)
        fprintf(stderr, "|%.*s|\n", screen->size.width,
                screen->cells + (ptrdiff_t)row * screen->size.width);
}
