#include "widget/window.h"

#include "term/key.h"

#include <limits.h>

enum {
    SIDE_WIDTH = 2, /* the frame and a blank */
    FRAME_ROWS = 2,
    SPACING_ROWS = 3, /* above the text, and above and below the foot, where there is room */
    SCROLL_END = INT_MAX / 2,
};

#define MORE_MARK " v more "

/* Writes the hint, or else `notice` unless that is NULL. Returns the rows taken. */
static int write_banner(struct pen pen, const struct window *window, const char *notice)
{
    if (window->hint[0] != '\0')
        pen_text(&pen, INK_WARNING, window->hint);
    else if (notice != NULL)
        pen_text(&pen, INK_NOTICE, notice);
    return pen_rows(&pen);
}

static struct pen write_choices(struct pen pen, const struct window *window)
{
    if (window->choices != NULL)
        pen_choices(&pen, window->choices);
    return pen;
}

static struct box available_room(struct box room, int height)
{
    if (height > room.size.height) {
        room.size.height += room.corner.y;
        room.corner.y = 0;
    }
    return room;
}

static void clamp_scroll(struct scroll *scroll, const struct pen *measured, int page)
{
    int rows = pen_rows(measured);

    if (measured->focus_top >= 0)
        scroll->top =
            min_int(max_int(scroll->top, measured->focus_bottom - page + 1), measured->focus_top);
    scroll->top = clamp_int(scroll->top, 0, max_int(0, rows - page));
    scroll->page = page;
    scroll->has_below = scroll->top + page < rows;
}

static void mark_more(const struct canvas *canvas, struct box frame, int row, const char *mark,
                      uint32_t key)
{
    int width = grid_text_width(canvas->grid, mark);
    struct point at = {frame.corner.x + frame.size.width - SIDE_WIDTH - width, row};

    grid_text(canvas->grid, at, width, mark, canvas_style(canvas, INK_KEY));
    if (canvas->buttons != NULL)
        buttons_add(canvas->buttons, (struct button){at, width, key});
}

static void draw_frame(const struct canvas *canvas, struct box frame, const char *title,
                       const struct scroll *scroll)
{
    canvas_frame(canvas, frame, title);
    if (scroll->top > 0)
        mark_more(canvas, frame, frame.corner.y, canvas->line_drawing ? " ↑ " : " ^ ", KEY_PAGE_UP);
    if (scroll->has_below)
        mark_more(canvas, frame, frame.corner.y + frame.size.height - 1,
                  canvas->line_drawing ? " ↓ more " : MORE_MARK, KEY_PAGE_DOWN);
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

/* Where the parts of a window go, worked out before anything is drawn. */
struct plan {
    struct box frame;
    struct rows rows;
    struct size choices;
    struct scroll scroll;
    const char *notice;
};

/*
 * Measures the text, the banner and the keys by writing them with a pen that has no height. Then
 * shares out the rows that the screen has, scrolls the text within its share, and centres the
 * frame.
 */
static struct plan make_plan(const struct canvas *canvas, const struct window *window,
                             struct scroll scroll, const char *notice)
{
    int width = min_int(window->width, window->room.size.width - 2 * SIDE_WIDTH);
    const struct pen ruler = pen_make(canvas, (struct box){.size = {width, 0}});
    const struct pen keys = write_choices(ruler, window);
    struct pen text = ruler;

    window->write(&text, window->context);
    struct rows rows = {
        .text = pen_rows(&text),
        .banner = min_int(write_banner(ruler, window, notice), canvas->grid->size.height / 3),
        .choices = pen_rows(&keys)};
    struct box room = available_room(window->room, total_rows(rows));
    rows = fit_rows(rows, room.size.height,
                    rows.choices == 1 && keys.widest + (int)sizeof MORE_MARK <= width);

    clamp_scroll(&scroll, &text, rows.text);

    struct size size = {width + 2 * SIDE_WIDTH, total_rows(rows)};
    struct point corner = {(room.size.width - size.width) / 2,
                           room.corner.y + (room.size.height - size.height) / 2};
    return (struct plan){{corner, size}, rows, {keys.widest, pen_rows(&keys)}, scroll, notice};
}

struct scroll window_draw(const struct canvas *canvas, const struct window *window,
                          struct scroll scroll)
{
    int rows_above = window->room.corner.y;
    struct plan plan = make_plan(canvas, window, scroll, NULL);

    if (window->notice != NULL && (rows_above == 0 || plan.frame.corner.y < rows_above))
        plan = make_plan(canvas, window, scroll, window->notice);

    struct box part = {
        point_add(plan.frame.corner, (struct point){SIDE_WIDTH, 1 + plan.rows.spacing}),
        {plan.frame.size.width - 2 * SIDE_WIDTH, plan.rows.text}};
    struct pen pen = pen_make(canvas, part);

    /* The rows above are cleared whole, since half a message would mislead. */
    if (plan.frame.corner.y < rows_above)
        canvas_clear(canvas, (struct box){.size = {canvas->grid->size.width, rows_above}});
    draw_frame(canvas, plan.frame, window->title, &plan.scroll);
    if (canvas->screen_reader)
        canvas_place_cursor(canvas, part.corner);
    pen.skipped_rows = plan.scroll.top;
    window->write(&pen, window->context);

    part.corner.y += plan.rows.text + plan.rows.spacing;
    part.size.height = plan.rows.banner;
    write_banner(pen_make(canvas, part), window, plan.notice);

    part.corner.y += plan.rows.banner;
    part.size = plan.choices;
    canvas_clear(canvas, (struct box){{part.corner.x - 1, part.corner.y},
                                      {part.size.width + 2, part.size.height}});
    write_choices(pen_make(canvas, part), window);
    return plan.scroll;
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
