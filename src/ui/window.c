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

#define MORE_MARK " v more "

const struct choice window_reading_choices[] = {{"Esc", "back"}, {0}};

/* The hint, or else the notice, which may be NULL. */
static int write_banner(struct pen pen, const struct player *player, const char *notice)
{
    if (player->feed.hint[0])
        pen_text(&pen, INK_WARNING, player->feed.hint);
    else if (notice)
        pen_text(&pen, INK_NOTICE, notice);
    return pen_rows(&pen);
}

static bool is_over_game(const struct player *player)
{
    return player->game && player->screen->kind->over_game;
}

static struct pen write_choices(struct pen pen, const struct window *window)
{
    if (window->choices)
        pen_choices(&pen, window->choices);
    return pen;
}

/* Over a game, a window spares the status row, and the message rows too if it can. */
static struct box available_room(const struct player *player, int height)
{
    struct box room = {{0, 0}, player->size};

    if (!is_over_game(player))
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
        mark_more(canvas, frame, frame.corner.y, canvas->lines ? " ↑ " : " ^ ");
    if (scroll->has_below)
        mark_more(canvas, frame, frame.corner.y + frame.size.height - 1,
                  canvas->lines ? " ↓ more " : MORE_MARK);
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

/* Where room is short, the spacing goes, and the keys move into the frame if they fit there. */
static struct rows fit_rows(struct rows rows, int height, bool choices_fit_frame)
{
    rows.spacing = 1;
    if (total_rows(rows) > height) {
        rows.spacing = 0;
        rows.choices = choices_fit_frame ? 0 : rows.choices;
    }
    rows.text -= max_int(0, total_rows(rows) - height);
    return rows;
}

/* Where everything goes. */
struct plan {
    struct box frame;
    struct rows rows;
    struct size choices;
    struct scroll scroll;
    const char *notice;
};

static struct plan make_plan(const struct player *player, const struct canvas *canvas,
                             const struct window *window, const char *notice)
{
    int width = min_int(window->width, available_room(player, 0).size.width - 2 * SIDE_WIDTH);
    const struct pen ruler = pen_make(canvas, (struct box){.size = {width, 0}});
    const struct pen keys = write_choices(ruler, window);
    struct pen text = ruler;

    window->write(&text, player, window->state);
    struct rows rows = {.text = pen_rows(&text),
                        .banner =
                            min_int(write_banner(ruler, player, notice), player->size.height / 3),
                        .choices = pen_rows(&keys)};
    struct box room = available_room(player, total_rows(rows));
    rows = fit_rows(rows, room.size.height,
                    rows.choices == 1 && keys.widest + (int)sizeof MORE_MARK <= width);
    struct scroll scroll = *window->scroll;
    settle_scroll(&scroll, &text, rows.text);

    struct size size = {width + 2 * SIDE_WIDTH, total_rows(rows)};
    struct point corner = {(room.size.width - size.width) / 2,
                           room.corner.y + (room.size.height - size.height) / 2};
    return (struct plan){{corner, size}, rows, {keys.widest, pen_rows(&keys)}, scroll, notice};
}

/* A window that leaves the message rows free leaves notices to them. */
static struct plan plan_with_notice(const struct player *player, const struct canvas *canvas,
                                    const struct window *window)
{
    const char *notice = feed_current_notice(&player->feed);
    struct plan plan = make_plan(player, canvas, window, NULL);

    if (notice && (!is_over_game(player) || plan.frame.corner.y < LAYOUT_MESSAGE_ROWS))
        return make_plan(player, canvas, window, notice);
    return plan;
}

void window_draw(const struct player *player, const struct canvas *canvas, struct window window)
{
    struct scroll unkept = {0};

    window.scroll = window.scroll ? window.scroll : &unkept;

    struct plan plan = plan_with_notice(player, canvas, &window);
    struct box part = {
        point_add(plan.frame.corner, (struct point){SIDE_WIDTH, 1 + plan.rows.spacing}),
        {plan.frame.size.width - 2 * SIDE_WIDTH, plan.rows.text}};
    struct pen pen = pen_make(canvas, part);

    *window.scroll = plan.scroll;
    /* Half a message, left above a window, would only mislead. */
    if (plan.frame.corner.y < LAYOUT_MESSAGE_ROWS)
        canvas_clear(canvas, layout_messages(player->size));
    draw_frame(canvas, plan.frame, window.title, window.scroll);
    if (canvas->for_reader)
        canvas_place_cursor(canvas, part.corner);
    pen.skipped_rows = window.scroll->top;
    window.write(&pen, player, window.state);

    part.corner.y += plan.rows.text + plan.rows.spacing;
    part.size.height = plan.rows.banner;
    write_banner(pen_make(canvas, part), player, plan.notice);

    part.corner.y += plan.rows.banner;
    part.size = plan.choices;
    canvas_clear(canvas, (struct box){{part.corner.x - 1, part.corner.y},
                                      {part.size.width + 2, part.size.height}});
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
