#include "term/display.h"

#include "term/diff.h"
#include "term/shift.h"

#define PLAIN_ATTRIBUTES "\033[m"
#define CLEAR PLAIN_ATTRIBUTES "\033[H\033[2J"

static const struct {
    enum mode mode;
    const char *on, *off;
} switches[] = {
    {MODE_ALTERNATE_SCREEN, "\033[?1049h", "\033[?1049l"},
    {MODE_OLD_ALTERNATE_SCREEN, "\0337\033[?47h", "\033[?47l\0338"},
    {MODE_BRACKETED_PASTE, "\033[?2004h", "\033[?2004l"},
    {MODE_NO_WRAP, "\033[?7l", "\033[?7h"},
    {MODE_HIDDEN_CURSOR, "\033[?25l", "\033[?25h"},
    {MODE_MOUSE, "\033[?1000h\033[?1006h", "\033[?1006l\033[?1000l"},
};

enum { SCREEN_MODES = MODE_ALTERNATE_SCREEN | MODE_OLD_ALTERNATE_SCREEN };

/* No cell of a grid has this bit, so a cell that is given it will be sent again. */
static const uint32_t stale_mark = UINT32_C(1) << 31;

static size_t cells_needed(struct size size, const struct capabilities *capabilities)
{
    return ((size_t)size.height + !capabilities->safe_corner) * (size_t)size.width;
}

static void add_switches(unsigned from, unsigned to, struct buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if ((from ^ to) & switches[i].mode)
            buffer_add_text(out, to & switches[i].mode ? switches[i].on : switches[i].off);
}

static void set_modes(struct display *display, unsigned modes, struct buffer *out)
{
    add_switches(display->modes, modes, out);
    display->modes = (uint8_t)modes;
}

/* Every mode is set again, but for the alternate screen, which is entered only once. */
static void start_afresh(struct display *display, struct size size,
                         const struct capabilities *capabilities, struct buffer *out)
{
    unsigned modes = display->has_drawn ? display->modes | (capabilities->modes & ~SCREEN_MODES)
                                        : capabilities->modes;

    add_switches(display->modes & SCREEN_MODES, modes, out);
    buffer_add_text(out, CLEAR);
    free(display->terminal.cells);
    *display = (struct display){
        .terminal = {.cells = xcalloc(cells_needed(size, capabilities), sizeof(uint32_t)),
                     .size = size,
                     .capabilities = *capabilities},
        .modes = (uint8_t)modes,
        .has_drawn = true,
        .in_sync = true,
    };
}

/* Telnet learns the capabilities after the first frame, and a clearing then would flicker. */
static void follow_capabilities(struct terminal *terminal, const struct capabilities *capabilities,
                                struct buffer *out)
{
    if (capabilities->safe_corner != terminal->capabilities.safe_corner)
        terminal->cells = xreallocarray(terminal->cells, cells_needed(terminal->size, capabilities),
                                        sizeof *terminal->cells);
    if (!capabilities_color_alike(capabilities, &terminal->capabilities)) {
        buffer_add_text(out, PLAIN_ATTRIBUTES);
        terminal->attributes = CELL_BLANK;
        terminal->shown = (struct style){0};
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
    else
        follow_capabilities(&display->terminal, capabilities, out);
    if ((display->modes ^ capabilities->modes) & MODE_MOUSE)
        set_modes(display, display->modes ^ MODE_MOUSE, out);
    bool cursor_visible = grid->cursor_visible && point_inside(grid->cursor, grid->size);
    if (!cursor_visible)
        set_modes(display, display->modes | (capabilities->modes & MODE_HIDDEN_CURSOR), out);
    shift_apply(&display->terminal, grid, out);
    diff_send(&display->terminal, grid, out);
    if (cursor_visible) {
        ansi_move(&display->terminal, grid->cursor, out);
        set_modes(display, display->modes & ~(unsigned)MODE_HIDDEN_CURSOR, out);
    } else if (!(display->modes & MODE_HIDDEN_CURSOR)) {
        /* A cursor that cannot be hidden waits where it points at nothing. */
        ansi_move(&display->terminal, (struct point){0, 0}, out);
    }
}

void display_invalidate(struct display *display)
{
    display->in_sync = false;
}

void display_restore(struct display *display, struct buffer *out)
{
    if (!display->has_drawn)
        return;
    buffer_add_text(out, CLEAR);
    set_modes(display, 0, out);
    display_free(display);
}

void display_restore_copy(const struct display *display, struct buffer *out)
{
    add_switches(display->modes, 0, out);
    buffer_printf(out, PLAIN_ATTRIBUTES "\033[%dH", display->terminal.size.height + 1);
}

void display_free(struct display *display)
{
    free(display->terminal.cells);
    *display = (struct display){0};
}
