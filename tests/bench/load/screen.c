#include "bench/load/screen.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int put_glyph(VTermGlyphInfo *glyph, VTermPos position, void *data)
{
    struct screen *screen = data;
    screen->cells[position.row][position.col] =
        (char)(glyph->chars[0] <= '~' ? glyph->chars[0] : '?');
    return 1;
}

static int move_rectangle(VTermRect to, VTermRect from, void *data)
{
    struct screen *screen = data;
    const struct screen before = *screen;

    for (int row = 0; row < to.end_row - to.start_row; row++)
        memcpy(&screen->cells[to.start_row + row][to.start_col],
               &before.cells[from.start_row + row][from.start_col],
               (size_t)(to.end_col - to.start_col));
    return 1;
}

static int erase_rectangle(VTermRect area, int selective, void *data)
{
    struct screen *screen = data;
    (void)selective;

    for (int row = area.start_row; row < area.end_row; row++)
        memset(&screen->cells[row][area.start_col], ' ', (size_t)(area.end_col - area.start_col));
    return 1;
}

struct screen *screen_new(void)
{
    static const VTermStateCallbacks callbacks = {
        .putglyph = put_glyph, .moverect = move_rectangle, .erase = erase_rectangle};
    struct screen *screen = xmalloc(sizeof *screen);

    screen->terminal = vterm_new(SCREEN_HEIGHT, SCREEN_WIDTH);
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
    if (!point_inside(point, (struct size){SCREEN_WIDTH, SCREEN_HEIGHT}))
        return ' ';
    return screen->cells[point.y][point.x];
}

struct point screen_cursor(const struct screen *screen)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(screen->terminal), &cursor);
    return (struct point){cursor.col, cursor.row};
}

bool screen_find(const struct screen *screen, int first_row, const char *text, struct point *where)
{
    const char *cells = (const char *)screen->cells;
    size_t skipped = (size_t)first_row * SCREEN_WIDTH;
    const char *found = memmem(cells + skipped, sizeof screen->cells - skipped, text, strlen(text));

    if (found && where) {
        int index = (int)(found - cells);
        *where = (struct point){index % SCREEN_WIDTH, index / SCREEN_WIDTH};
    }
    return found != NULL;
}

bool screen_shows(const struct screen *screen, const char *text)
{
    return screen_find(screen, 0, text, NULL);
}

void screen_dump(const struct screen *screen)
{
    for (int row = 0; row < SCREEN_HEIGHT; row++)
        fprintf(stderr, "|%.*s|\n", SCREEN_WIDTH, screen->cells[row]);
}
