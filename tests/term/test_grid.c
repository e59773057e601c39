#include "base/text.h"
#include "support/test.h"
#include "term/grid.h"

static const struct style plain;

/* The first row, with _ for the second cell of a wide character. Frees the grid. */
static void require_row(struct grid *grid, const char *expected)
{
    struct buffer row = {0};
    for (int x = 0; x < grid->size.width; x++) {
        uint32_t cell = grid_row(grid, 0)[x];
        text_add_character(&row, cell_is_tail(cell) ? '_' : cell_character(cell));
    }
    ck_assert_str_eq(buffer_text(&row), expected);
    buffer_free(&row);
    grid_free(grid);
}

static struct grid one_row(int width, bool utf8)
{
    struct grid grid = {0};
    grid_reset(&grid, (struct size){width, 1}, utf8);
    return grid;
}

TEST(text_is_clipped_on_every_side)
{
    struct grid grid = one_row(6, true);
    ck_assert_int_eq(grid_text(&grid, (struct point){-2, 0}, 4, "abcdef", plain), 4);
    grid_text(&grid, (struct point){4, 0}, 9, "xyz", plain);
    grid_text(&grid, (struct point){0, 1}, 9, "below", plain);
    grid_text(&grid, (struct point){0, -1}, 9, "above", plain);
    ck_assert_int_eq(grid_text(&grid, (struct point){0, 0}, -3, "no room", plain), 0);
    grid_fill(&grid, (struct point){3, -5}, (struct size){1, 50}, '#', plain);
    require_row(&grid, "cd #xy");
}

TEST(a_wide_character_is_never_left_in_halves)
{
    struct grid grid = one_row(9, true);
    ck_assert_int_eq(grid_text(&grid, (struct point){0, 0}, 9, "日本語灯火", plain), 8);
    grid_put(&grid, (struct point){1, 0}, 'a', plain);
    grid_fill(&grid, (struct point){2, 0}, (struct size){1, 1}, 'b', plain);
    grid_put(&grid, (struct point){8, 0}, 0x706B, plain);
    require_row(&grid, " ab 語_灯_ ");
}

TEST(an_ascii_grid_gets_stand_ins)
{
    struct grid grid = one_row(14, false);
    ck_assert_int_eq(grid_text_width(&grid, "Café Straße"), 12);
    ck_assert_int_eq(grid_text(&grid, (struct point){0, 0}, 14, "Café Straße", plain), 12);
    ck_assert_int_eq(grid_put(&grid, (struct point){13, 0}, 0x706B, plain), 1);
    require_row(&grid, "Cafe Strasse ?");
}

TEST(controls_cannot_get_into_a_grid)
{
    struct grid grid = one_row(8, true);
    grid_text(&grid, (struct point){0, 0}, 8, "a\033[2J\r\n\xc2\x9b\177b", plain);
    grid_put(&grid, (struct point){6, 0}, '\033', plain);
    grid_fill(&grid, (struct point){7, 0}, (struct size){1, 1}, '\a', plain);
    require_row(&grid, "a[2Jb ??");
}
