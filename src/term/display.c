#include "term/display.h"

#include "term/diff.h"
#include "term/shift.h"

#include <assert.h>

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
    picture_free(&display->terminal.picture);
    *display = (struct display){
        .terminal = {.size = size, .capabilities = *capabilities},
        .modes = (uint8_t)modes,
        .has_drawn = true,
        .in_sync = true,
    };
    picture_reset(&display->terminal.picture, size);
}

static void mark_stale(struct terminal *terminal)
{
    uint32_t row[PICTURE_WIDTH_MAX];

    for (struct point at = {0}; at.y < terminal->size.height; at.y++) {
        picture_read(&terminal->picture, at, terminal->size.width, row);
        for (int x = 0; x < terminal->size.width; x++)
            if (row[x] != CELL_BLANK)
                row[x] |= stale_mark;
        picture_write(&terminal->picture, at, row, terminal->size.width);
    }
}

/* Telnet learns the capabilities after the first frame, and a clearing then would flicker. */
static void follow_capabilities(struct terminal *terminal, const struct capabilities *capabilities,
                                struct buffer *out)
{
    if (!capabilities_color_alike(capabilities, &terminal->capabilities)) {
        buffer_add_text(out, PLAIN_ATTRIBUTES);
        terminal->attributes = CELL_BLANK;
        terminal->shown = (struct style){0};
        memset(terminal->styles, 0, sizeof terminal->styles);
        mark_stale(terminal);
    }
    terminal->capabilities = *capabilities;
}

bool display_takes_partial(const struct display *display, struct size size,
                           const struct capabilities *capabilities)
{
    return display->in_sync && size_equal(display->terminal.size, size) &&
           capabilities_color_alike(capabilities, &display->terminal.capabilities) &&
           capabilities->safe_corner == display->terminal.capabilities.safe_corner;
}

void display_update(struct display *display, const struct grid *grid,
                    const struct capabilities *capabilities, struct buffer *out)
{
    if (grid->size.width == 0 || grid->size.height == 0)
        return;
    assert(!grid->partial || display_takes_partial(display, grid->size, capabilities));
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
    picture_free(&display->terminal.picture);
    *display = (struct display){0};
}
