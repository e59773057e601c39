#include "widget/canvas.h"

static const struct {
    uint8_t of_256, of_16;
    bool bold, reverse;
    bool bold_without_color;
} inks[INK_COUNT] = {
    [INK_PLAIN] = {.of_256 = COLOR_DEFAULT, .of_16 = COLOR_DEFAULT},
    [INK_DIM] = {.of_256 = 245, .of_16 = COLOR_GREY},
    [INK_FRAME] = {.of_256 = 60, .of_16 = COLOR_GREY},
    [INK_TITLE] = {.of_256 = 221, .of_16 = COLOR_BRIGHT_YELLOW, .bold = true},
    [INK_KEY] = {.of_256 = 215, .of_16 = COLOR_YELLOW, .bold = true},
    [INK_STRONG] = {.of_256 = COLOR_DEFAULT, .of_16 = COLOR_DEFAULT, .bold = true},
    [INK_GOOD] = {.of_256 = 114, .of_16 = COLOR_GREEN},
    [INK_WARNING] = {.of_256 = 221, .of_16 = COLOR_BRIGHT_YELLOW},
    [INK_BAD] = {.of_256 = 203, .of_16 = COLOR_BRIGHT_RED, .bold_without_color = true},
    [INK_ALARM] = {.of_256 = 203, .of_16 = COLOR_BRIGHT_RED, .bold = true, .reverse = true},
    [INK_STORY] = {.of_256 = 230, .of_16 = COLOR_BRIGHT_WHITE},
    [INK_NOTICE] = {.of_256 = 117, .of_16 = COLOR_BRIGHT_CYAN, .bold_without_color = true},
    [INK_FLAME] = {.of_256 = 214, .of_16 = COLOR_YELLOW},
};

struct line_set {
    uint32_t horizontal, vertical;
    uint32_t top_left, top_right, bottom_left, bottom_right;
    uint32_t full, empty;
};

static const struct line_set *line_set(const struct canvas *canvas)
{
    static const struct line_set unicode = {U'─', U'│', U'┌', U'┐', U'└', U'┘', U'█', U'░'};
    static const struct line_set ascii = {'-', '|', '+', '+', '+', '+', '=', '-'};
    static const struct line_set blank = {' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '};

    if (canvas->screen_reader)
        return &blank;
    return canvas->line_drawing ? &unicode : &ascii;
}

struct style canvas_style(const struct canvas *canvas, enum ink ink)
{
    struct style style = {.bold = inks[ink].bold, .reverse = inks[ink].reverse};

    if (canvas->colors == COLOR_DEPTH_256)
        style.color = inks[ink].of_256;
    else if (canvas->colors == COLOR_DEPTH_16)
        style.color = inks[ink].of_16;
    else if (inks[ink].bold_without_color)
        style.bold = true;
    return style;
}

struct style canvas_rgb_style(const struct canvas *canvas, uint32_t rgb)
{
    return (struct style){.color = color_from_rgb(rgb, canvas->colors)};
}

void canvas_clear(const struct canvas *canvas, struct box box)
{
    grid_fill(canvas->grid, box.corner, box.size, ' ', (struct style){0});
    if (canvas->buttons != NULL)
        buttons_cover(canvas->buttons, box.corner, box.size);
}

void canvas_vertical_line(const struct canvas *canvas, struct point top, int height)
{
    grid_fill(canvas->grid, top, (struct size){1, height}, line_set(canvas)->vertical,
              canvas_style(canvas, INK_FRAME));
}

static void draw_title(const struct canvas *canvas, struct box box, const char *title)
{
    enum { INSET = 3 };
    struct point at = {box.corner.x + INSET, box.corner.y};
    int width = min_int(grid_text_width(canvas->grid, title), box.size.width - 2 * INSET);

    canvas_clear(canvas, (struct box){{at.x - 1, at.y}, {width + 2, 1}});
    grid_text(canvas->grid, at, width, title, canvas_style(canvas, INK_TITLE));
}

void canvas_frame(const struct canvas *canvas, struct box box, const char *title)
{
    const struct line_set *lines = line_set(canvas);
    struct style style = canvas_style(canvas, INK_FRAME);
    struct size edge = {box.size.width, 1};
    int left = box.corner.x;
    int top = box.corner.y;
    int right = left + box.size.width - 1;
    int bottom = top + box.size.height - 1;

    canvas_clear(canvas, box);
    grid_fill(canvas->grid, box.corner, edge, lines->horizontal, style);
    grid_fill(canvas->grid, (struct point){left, bottom}, edge, lines->horizontal, style);
    canvas_vertical_line(canvas, box.corner, box.size.height);
    canvas_vertical_line(canvas, (struct point){right, top}, box.size.height);
    grid_put(canvas->grid, box.corner, lines->top_left, style);
    grid_put(canvas->grid, (struct point){right, top}, lines->top_right, style);
    grid_put(canvas->grid, (struct point){left, bottom}, lines->bottom_left, style);
    grid_put(canvas->grid, (struct point){right, bottom}, lines->bottom_right, style);
    if (title != NULL)
        draw_title(canvas, box, title);
}

int canvas_gauge_fill(struct gauge gauge)
{
    if (gauge.value <= 0)
        return 0;
    if (gauge.value >= gauge.maximum)
        return gauge.width;
    int nearest = (int)(((long long)gauge.value * gauge.width + gauge.maximum / 2) / gauge.maximum);
    return clamp_int(nearest, 1, gauge.width - 1);
}

void canvas_gauge(const struct canvas *canvas, struct point at, struct gauge gauge)
{
    const struct line_set *lines = line_set(canvas);
    int filled = canvas_gauge_fill(gauge);

    grid_fill(canvas->grid, at, (struct size){filled, 1}, lines->full,
              canvas_style(canvas, gauge.ink));
    at.x += filled;
    grid_fill(canvas->grid, at, (struct size){gauge.width - filled, 1}, lines->empty,
              canvas_style(canvas, INK_FRAME));
}

void canvas_place_cursor(const struct canvas *canvas, struct point at)
{
    canvas->grid->cursor = at;
    canvas->grid->cursor_visible = point_inside(at, canvas->grid->size);
}
