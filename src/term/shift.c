#include "term/shift.h"

#include <string.h>

/* What a shift costs, as a number of changed cells that take as many bytes to send. */
enum { SIDEWAYS_COST = 3, VERTICAL_COST = 6 };

static void read_row(const struct terminal *terminal, int y, uint32_t row[PICTURE_WIDTH_MAX])
{
    picture_read(&terminal->picture, (struct point){0, y}, terminal->size.width, row);
}

static int count_differences(const uint32_t *a, const uint32_t *b, int length)
{
    int count = 0;
    for (int x = 0; x < length; x++)
        count += a[x] != b[x];
    return count;
}

static int count_filled(const uint32_t *cells, int length)
{
    int count = 0;
    for (int x = 0; x < length; x++)
        count += cells[x] != CELL_BLANK;
    return count;
}

static bool has_wide_character(const uint32_t *cells, int length)
{
    int count = 0;
    for (int x = 0; x < length; x++)
        count += cell_is_tail(cells[x]);
    return count > 0;
}

/* The cells that get cheaper to mend if a shown row is first shifted sideways; 0 if none. */
static int sideways_gain(const uint32_t *shown, const uint32_t *wanted,
                         const struct grid_shift *shift)
{
    if (shift->by.x == 0)
        return 0;
    int in_place = count_differences(shown, wanted, shift->width);
    if (in_place <= SIDEWAYS_COST)
        return 0;
    int count = abs(shift->by.x);
    int kept = shift->width - count;
    int shifted =
        shift->by.x < 0
            ? count_differences(shown + count, wanted, kept) + count_filled(wanted + kept, count)
            : count_differences(shown, wanted + count, kept) + count_filled(wanted, count);
    return max_int(0, in_place - shifted - SIDEWAYS_COST);
}

static int row_cost(const struct terminal *terminal, const struct grid *grid,
                    const struct grid_shift *shift, int shown_y, int y)
{
    const uint32_t *wanted = grid_row(grid, y);
    if (shown_y < shift->top || shown_y >= shift->top + shift->height)
        return count_filled(wanted, grid->size.width);
    uint32_t shown[PICTURE_WIDTH_MAX];
    read_row(terminal, shown_y, shown);
    return count_differences(shown, wanted, terminal->size.width) -
           sideways_gain(shown, wanted, shift);
}

static bool vertical_pays(const struct terminal *terminal, const struct grid *grid,
                          const struct grid_shift *shift)
{
    int gain = 0;
    for (int y = shift->top; y < shift->top + shift->height; y++)
        gain += row_cost(terminal, grid, shift, y, y) -
                row_cost(terminal, grid, shift, y - shift->by.y, y);
    return gain > VERTICAL_COST;
}

/* Moves `length` cells by `distance` within their own span, and blanks what that opens. */
static void slide(uint32_t *cells, int length, int distance)
{
    size_t opened = (size_t)abs(distance);
    size_t kept = (size_t)length - opened;
    memmove(distance < 0 ? cells : cells + opened, distance < 0 ? cells + opened : cells,
            kept * sizeof *cells);
    memset(distance < 0 ? cells + kept : cells, CELL_BLANK, opened * sizeof *cells);
}

/*
 * Deleting at one end and inserting at the other needs no scroll region, and leaves the rest in
 * place even if the terminal is larger than the grid.
 */
static void shift_rows(struct terminal *terminal, const struct grid_shift *shift,
                       struct buffer *out)
{
    int count = abs(shift->by.y);
    struct point top = {0, shift->top};
    struct point bottom = {0, shift->top + shift->height - count};
    ansi_edit(terminal, shift->by.y < 0 ? top : bottom, EDIT_DELETE_ROWS, count, out);
    ansi_edit(terminal, shift->by.y < 0 ? bottom : top, EDIT_INSERT_ROWS, count, out);
    for (int i = 0; i < shift->height; i++) {
        struct point at = {0, shift->top + (shift->by.y < 0 ? i : shift->height - 1 - i)};
        uint32_t row[PICTURE_WIDTH_MAX];
        if (i < shift->height - count)
            read_row(terminal, at.y - shift->by.y, row);
        else
            memset(row, CELL_BLANK, sizeof row);
        picture_write(&terminal->picture, at, row, terminal->size.width);
    }
}

/* Likewise within a row, where the edit at the far end is needless if all is blank from there on.
 */
static void shift_columns(struct terminal *terminal, const struct grid_shift *shift, int y,
                          uint32_t *row, struct buffer *out)
{
    int width = terminal->size.width;
    int count = abs(shift->by.x);
    struct point start = {0, y};
    struct point end = {shift->width - count, y};
    if (shift->by.x < 0) {
        ansi_edit(terminal, start, EDIT_DELETE_CELLS, count, out);
        slide(row, shift->width, shift->by.x);
        picture_write(&terminal->picture, start, row, shift->width);
        if (count_filled(row + end.x, width - end.x) > 0)
            ansi_edit(terminal, end, EDIT_INSERT_CELLS, count, out);
    } else {
        if (count_filled(row + end.x, width - end.x) > 0)
            ansi_edit(terminal, end, EDIT_DELETE_CELLS, count, out);
        ansi_edit(terminal, start, EDIT_INSERT_CELLS, count, out);
        slide(row, shift->width, shift->by.x);
        picture_write(&terminal->picture, start, row, shift->width);
    }
}

static bool is_usable(const struct grid_shift *shift, struct size size)
{
    return (shift->by.x != 0 || shift->by.y != 0) && shift->top >= 0 &&
           shift->height <= size.height - shift->top && shift->width <= size.width &&
           abs(shift->by.x) < shift->width && abs(shift->by.y) < shift->height;
}

/*
 * Estimates bytes by counting the cells that would differ with a shift and without. The rows are
 * first moved up or down together if that pays; then each row is moved sideways if that pays.
 * diff_send mends whatever still differs, so a wrong hint cannot spoil the picture.
 */
void shift_apply(struct terminal *terminal, const struct grid *grid, struct buffer *out)
{
    struct grid_shift shift = grid->shift;
    if (grid->partial || !is_usable(&shift, grid->size))
        return;
    if (!terminal->capabilities.shift_columns)
        shift.by.x = 0;
    if (shift.by.y != 0 && terminal->capabilities.shift_rows &&
        vertical_pays(terminal, grid, &shift))
        shift_rows(terminal, &shift, out);
    for (int y = shift.top; y < shift.top + shift.height; y++) {
        uint32_t shown[PICTURE_WIDTH_MAX];
        read_row(terminal, y, shown);
        /* Terminals do not agree on what becomes of a wide character that an edit cuts. */
        if (sideways_gain(shown, grid_row(grid, y), &shift) > 0 &&
            !has_wide_character(shown, terminal->size.width))
            shift_columns(terminal, &shift, y, shown, out);
    }
}
