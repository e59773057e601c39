#include "ui/window.h"

#include "ui/layout.h"
#include "ui/screen.h"

#include <limits.h>

enum {
    SIDE_WIDTH = 2, /* the frame and a blank */
    FRAME_ROWS = 2,
    SPACING_ROWS = 3, /* above the text, and above and below the foot, where there is room */
    SCROLL_END = INT_MAX / 2,
};

const struct choice window_reading_choices[] = {{"Esc", "back"}, {0}};

/* The hint or a notice, and under it the keys. */
static int write_banner(struct pen pen, const struct player *player)
{
    const char *notice = feed_current_notice(&player->feed);

    if (player->feed.hint[0])
        pen_text(&pen, INK_WARNING, player->feed.hint);
    else if (notice)
        pen_text(&pen, INK_NOTICE, notice);
    return pen_rows(&pen);
}

static int write_choices(struct pen pen, const struct window *window)
{
    if (window->choices)
        pen_choices(&pen, window->choices);
    return pen_rows(&pen);
}

/* Over a game, a window spares the status row, and the message rows too if it can. */
static struct box available_room(const struct player *player, int height)
{
    struct box room = {{0, 0}, player->size};

    if (!player->game || !player->screen->kind->over_game)
        return room;
    room = layout_map(player->size);
    if (height > room.size.height) {
        room.corner.y = 0;
        room.size.height += LAYOUT_MESSAGE_ROWS;
    }
    return room;
}

static void settle_scroll(struct scroll *scroll, const struct pen *measured, int page)
{
    int rows = pen_rows(measured);

    if (measured->focus_top >= 0)
        scroll->top =
            min_int(max_int(scroll->top, measured->focus_bottom - page + 1), measured->focus_top);
    scroll->top = clamp_int(scroll->top, 0, max_int(0, rows - page));
    scroll->page = page;
    scroll->has_below = scroll->top + page < rows;
}

static void mark_more(const struct canvas *canvas, struct box frame, int row, const char *mark)
{
    int width = grid_text_width(canvas->grid, mark);
    struct point at = {frame.corner.x + frame.size.width - SIDE_WIDTH - width, row};

    grid_text(canvas->grid, at, width, mark, canvas_style(canvas, INK_KEY));
}

static void draw_frame(const struct canvas *canvas, struct box frame, const char *title,
                       const struct scroll *scroll)
{
    canvas_frame(canvas, frame, title);
    if (scroll->top > 0)
        mark_more(canvas, frame, frame.corner.y, canvas->lines ? " ↑ " : " Up ");
    if (scroll->has_below)
        mark_more(canvas, frame, frame.corner.y + frame.size.height - 1,
                  canvas->lines ? " ↓ more " : " Down: more ");
}

/* How many rows each part of a window gets. */
struct rows {
    int text, banner, choices;
    int spacing; /* 1 or 0 */
};

static int total_rows(struct rows rows)
{
    int foot = rows.banner + rows.choices;
    return FRAME_ROWS + rows.text + foot + rows.spacing * (foot > 0 ? SPACING_ROWS : 2);
}

static struct rows fit_rows(struct rows rows, int height)
{
    rows.spacing = 1;
    if (total_rows(rows) > height)
        rows.spacing = 0;
    rows.text -= max_int(0, total_rows(rows) - height);
    return rows;
}

void window_draw(const struct player *player, const struct canvas *canvas, struct window window)
{
    struct scroll unkept = {0};
    struct scroll *scroll = window.scroll ? window.scroll : &unkept;
    int width = min_int(window.width, available_room(player, 0).size.width - 2 * SIDE_WIDTH);
    const struct pen ruler = pen_make(canvas, (struct box){.size = {width, 0}});
    struct pen measured = ruler;

    window.write(&measured, player, window.state);
    struct rows rows = {.text = pen_rows(&measured),
                        .banner = min_int(write_banner(ruler, player), player->size.height / 3),
                        .choices = write_choices(ruler, &window)};
    struct box room = available_room(player, total_rows(rows));
    rows = fit_rows(rows, room.size.height);
    settle_scroll(scroll, &measured, rows.text);

    struct box frame = {.size = {width + 2 * SIDE_WIDTH, total_rows(rows)}};
    frame.corner = (struct point){(room.size.width - frame.size.width) / 2,
                                  room.corner.y + (room.size.height - frame.size.height) / 2};
    draw_frame(canvas, frame, window.title, scroll);

    struct box part = {{frame.corner.x + SIDE_WIDTH, frame.corner.y + 1 + rows.spacing},
                       {width, rows.text}};
    struct pen pen = pen_make(canvas, part);
    pen.skipped_rows = scroll->top;
    canvas_place_cursor(canvas, part.corner);
    canvas->grid->cursor_visible = canvas->for_reader;
    window.write(&pen, player, window.state);

    part.corner.y += rows.text + rows.spacing;
    part.size.height = rows.banner;
    write_banner(pen_make(canvas, part), player);
    part.corner.y += rows.banner;
    part.size.height = rows.choices;
    write_choices(pen_make(canvas, part), &window);
}

bool window_scroll(struct scroll *scroll, uint32_t key)
{
    int page = max_int(1, scroll->page - 1);
    int top = scroll->top;

    if (key == KEY_UP || key == 'k' || key == '8')
        top--;
    else if (key == KEY_DOWN || key == 'j' || key == '2')
        top++;
    else if (key == KEY_PAGE_UP)
        top -= page;
    else if (key == KEY_PAGE_DOWN || key == ' ')
        top += page;
    else if (key == KEY_HOME)
        top = 0;
    else if (key == KEY_END)
        top = SCROLL_END;
    else
        return false;
    scroll->top = clamp_int(top, 0, SCROLL_END);
    return true;
}

void window_read(struct player *player, struct scroll *scroll, uint32_t key)
{
    if (screen_is_cancel(key) || key == KEY_ENTER || key == 'q')
        screen_close(player);
    else
        window_scroll(scroll, key);
}
