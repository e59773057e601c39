#include "term/display.h"

#include "term/diff.h"
#include "term/shift.h"

#define ALTERNATE_SCREEN_ON "\033[?1049h"
#define ALTERNATE_SCREEN_OFF "\033[?1049l"
#define BRACKETED_PASTE_ON "\033[?2004h"
#define BRACKETED_PASTE_OFF "\033[?2004l"
#define WRAP_ON "\033[?7h"
#define WRAP_OFF "\033[?7l"
#define CURSOR_ON "\033[?25h"
#define CURSOR_OFF "\033[?25l"
#define PLAIN_ATTRIBUTES "\033[m"
#define CLEAR PLAIN_ATTRIBUTES "\033[H\033[2J"

/* No cell of a grid has this bit, so a cell that is given it will be sent again. */
static const uint32_t stale_mark = UINT32_C(1) << 31;

static size_t cells_needed(struct size size, const struct capabilities *capabilities)
{
    return ((size_t)size.height + !capabilities->safe_corner) * (size_t)size.width;
}

static void start_afresh(struct display *display, struct size size,
                         const struct capabilities *capabilities, struct buffer *out)
{
    bool switching = capabilities->alternate_screen && !display->modes_set;
    if (switching)
        buffer_add_text(out, ALTERNATE_SCREEN_ON);
    buffer_add_text(out, BRACKETED_PASTE_ON WRAP_OFF CURSOR_OFF CLEAR);
    free(display->terminal.cells);
    *display = (struct display){
        .terminal = {.cells = xcalloc(cells_needed(size, capabilities), sizeof(uint32_t)),
                     .size = size,
                     .capabilities = *capabilities},
        .on_alternate_screen = display->on_alternate_screen || switching,
        .modes_set = true,
        .in_sync = true,
    };
}

/* Telnet learns the capabilities after the first frame, and clearing the screen then would flicker.
 */
static void change_capabilities(struct terminal *terminal, const struct capabilities *capabilities,
                                struct buffer *out)
{
    terminal->cells = xreallocarray(terminal->cells, cells_needed(terminal->size, capabilities),
                                    sizeof *terminal->cells);
    if (capabilities->colors != terminal->capabilities.colors) {
        buffer_add_text(out, PLAIN_ATTRIBUTES);
        terminal->attributes = CELL_BLANK;
        for (int i = 0; i < terminal->size.width * terminal->size.height; i++)
            if (terminal->cells[i] != CELL_BLANK)
                terminal->cells[i] |= stale_mark;
    }
    terminal->capabilities = *capabilities;
}

void display_update(struct display *display, const struct grid *grid,
                    const struct capabilities *capabilities, struct buffer *out)
{
    if (grid->size.width == 0 || grid->size.height == 0)
        return;
    if (!display->in_sync || !size_equal(display->terminal.size, grid->size))
        start_afresh(display, grid->size, capabilities, out);
    else if (!capabilities_equal(&display->terminal.capabilities, capabilities))
        change_capabilities(&display->terminal, capabilities, out);
    bool cursor_visible = grid->cursor_visible && point_inside(grid->cursor, grid->size);
    if (display->cursor_visible && !cursor_visible)
        buffer_add_text(out, CURSOR_OFF);
    shift_apply(&display->terminal, grid, out);
    diff_send(&display->terminal, grid, out);
    if (cursor_visible)
        ansi_move(&display->terminal, grid->cursor, out);
    if (cursor_visible && !display->cursor_visible)
        buffer_add_text(out, CURSOR_ON);
    display->cursor_visible = cursor_visible;
}

void display_invalidate(struct display *display)
{
    display->in_sync = false;
}

void display_restore(struct display *display, struct buffer *out)
{
    if (!display->modes_set)
        return;
    buffer_add_text(out, CLEAR BRACKETED_PASTE_OFF WRAP_ON CURSOR_ON);
    if (display->on_alternate_screen)
        buffer_add_text(out, ALTERNATE_SCREEN_OFF);
    display_free(display);
}

void display_free(struct display *display)
{
    free(display->terminal.cells);
    *display = (struct display){0};
}
