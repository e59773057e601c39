#include "base/random.h"
#include "support/test.h"
#include "support/vt.h"
#include "term/display.h"

/* A display with the terminal at its other end. */
struct rig {
    struct capabilities capabilities;
    struct display display;
    struct grid grid;
    struct vt *vt;
    struct buffer sent;
};

static struct rig rig_new(const char *type, struct size size)
{
    struct rig rig = {.capabilities = capabilities_detect(type, "UTF-8", 0), .vt = vt_new(size)};
    grid_reset(&rig.grid, size, true);
    return rig;
}

static void rig_free(struct rig *rig)
{
    display_free(&rig->display);
    grid_free(&rig->grid);
    vt_free(rig->vt);
    buffer_free(&rig->sent);
}

static int vt_color(uint8_t color)
{
    return color == COLOR_DEFAULT ? VT_DEFAULT_COLOR : color;
}

static uint32_t expected_cell(const struct rig *rig, struct point at)
{
    if (!point_inside(at, rig->grid.size))
        return CELL_BLANK;
    const uint32_t *row = grid_row(&rig->grid, at.y);
    int last = rig->grid.size.width - 1;
    bool in_corner = at.y == rig->grid.size.height - 1 && at.x >= last - cell_is_tail(row[last]);
    return in_corner && !rig->capabilities.safe_corner ? CELL_BLANK : row[at.x];
}

static bool shows_cell(const struct rig *rig, struct point at)
{
    uint32_t cell = expected_cell(rig, at);
    struct vt_cell shown = vt_cell(rig->vt, at);
    if (cell_is_tail(cell))
        return shown.character == 0;
    struct style style = ansi_style(cell, &rig->capabilities);
    int color = vt_color(style.color);
    bool inked = cell_character(cell) != ' ' || style.reverse;
    if (color == COLOR_GREY && !rig->capabilities.bright_colors) /* dim, or bold black */
        color = rig->capabilities.dim ? VT_DEFAULT_COLOR : 0;
    return shown.character == cell_character(cell) && shown.reverse == style.reverse &&
           shown.background == vt_color(style.background) &&
           (!inked || (shown.bold == style.bold && shown.color == color));
}

static void require_no_bare_line_end(const char *sent)
{
    for (const char *at = sent; *at; at++)
        REQUIRE((*at != '\r' || at[1] == '\n') && (*at != '\n' || (at > sent && at[-1] == '\r')),
                "a bare CR or LF was sent");
}

/* Sends the grid, requires that the terminal then shows it, and returns the number of bytes. */
static size_t show(struct rig *rig)
{
    buffer_clear(&rig->sent);
    display_update(&rig->display, &rig->grid, &rig->capabilities, &rig->sent);
    vt_feed(rig->vt, rig->sent.data, rig->sent.length);
    require_no_bare_line_end(buffer_text(&rig->sent));
    struct size size = vt_size(rig->vt);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            REQUIRE(shows_cell(rig, (struct point){x, y}), "wrong cell at %d,%d of %dx%d", x, y,
                    size.width, size.height);
    bool can_hide = rig->capabilities.modes & MODE_HIDDEN_CURSOR;
    REQUIRE(vt_modes(rig->vt).cursor_visible == rig->grid.cursor_visible || !can_hide,
            "cursor's visibility");
    REQUIRE(!rig->grid.cursor_visible || point_equal(vt_cursor(rig->vt), rig->grid.cursor),
            "cursor's place");
    return rig->sent.length;
}

static struct point random_point(struct random *random, struct size size)
{
    int x = random_below(random, size.width);
    return (struct point){x, random_below(random, size.height)};
}

static struct style random_style(struct random *random)
{
    static const uint8_t colors[] = {
        COLOR_DEFAULT, COLOR_RED, COLOR_GREY, COLOR_BRIGHT_CYAN, 16, 94, 255};
    struct style style = {.color = colors[random_below(random, COUNT_OF(colors))]};
    if (random_chance(random, 20))
        style.background = (uint8_t)random_below(random, BACKGROUND_COUNT);
    style.bold = random_chance(random, 15);
    style.reverse = random_chance(random, 10);
    return style;
}

static void scribble(struct grid *grid, struct random *random, int strokes)
{
    static const char *const texts[] = {"#",   "@",   "a b  c", "#.##..#...",
                                        "é·─", "   ", "灯",     "日本語"};
    while (strokes-- > 0) {
        struct point at = random_point(random, grid->size);
        struct style style = random_chance(random, 40) ? (struct style){0} : random_style(random);
        int choice = random_below(random, COUNT_OF(texts) - (random_chance(random, 90) ? 2 : 0));
        if (random_chance(random, 4))
            grid_fill(grid, at, (struct size){random_below(random, 40), 2}, ' ', style);
        else
            grid_text(grid, at, grid->size.width, texts[choice], style);
    }
}

static void random_shift(struct grid *grid, struct random *random)
{
    struct grid_shift shift = {.top = random_below(random, 3), .width = grid->size.width};
    shift.height = grid->size.height - shift.top - random_below(random, 2);
    shift.width -= random_chance(random, 50) ? random_below(random, shift.width) : 0;
    shift.by = point_subtract(random_point(random, (struct size){5, 5}), (struct point){2, 2});
    uint32_t *old = xmemdup(grid->cells, grid->capacity * sizeof *old);
    grid_fill(grid, (struct point){0, shift.top}, (struct size){shift.width, shift.height}, ' ',
              (struct style){0});
    for (int y = 0; y < shift.height; y++) {
        for (int x = 0; x < shift.width; x++) {
            struct point from = {x - shift.by.x, y - shift.by.y};
            if (!point_inside(from, (struct size){shift.width, shift.height}))
                continue;
            uint32_t cell = old[(from.y + shift.top) * grid->size.width + from.x];
            if (!cell_is_tail(cell))
                grid_put(grid, (struct point){x, y + shift.top}, cell_character(cell),
                         cell_style(cell));
        }
    }
    free(old);
    shift.by.x += random_chance(random, 10); /* a wrong hint must do no harm */
    grid->shift = shift;
}

static void change_at_random(struct grid *grid, struct random *random)
{
    int area = grid->size.width * grid->size.height;
    grid->shift = (struct grid_shift){0};
    if (random_chance(random, 10))
        grid_reset(grid, grid->size, true);
    if (random_chance(random, 50))
        random_shift(grid, random);
    scribble(grid, random, random_below(random, random_chance(random, 30) ? 2 + area / 4 : 6));
    grid->cursor_visible = random_chance(random, 30);
    grid->cursor = random_point(random, grid->size);
}

static const char *const types[] = {"xterm-256color", "xterm", "screen", "vt100", "ansi", ""};

TEST_LOOP(any_grid_after_any_other_is_what_the_terminal_shows, COUNT_OF(types))
{
    struct seed seed = seed_from_text(types[iteration]);
    for (long round = 0; round < test_setting("GLOAMD_ROUNDS", 30); round++) {
        struct random random = random_stream(&seed, "grids", (uint64_t)round);
        struct point corner = random_point(&random, (struct size){round % 2 ? 12 : 110, 26});
        struct size size = {corner.x + 1, corner.y + 1};
        if (round == 0)
            size = (struct size){320, 100};
        int margin = random_chance(&random, 25) ? 3 : 0; /* the player chose a smaller size */
        struct rig rig =
            rig_new(types[iteration], (struct size){size.width + margin, size.height + margin});
        grid_reset(&rig.grid, size, true);
        for (int frame = 0; frame < (round == 0 ? 4 : 20); frame++) {
            change_at_random(&rig.grid, &random);
            if (random_chance(&random, 5))
                rig.capabilities =
                    capabilities_detect(types[random_below(&random, COUNT_OF(types))], "", 0);
            show(&rig);
            REQUIRE(frame == 0 || !strstr(buffer_text(&rig.sent), "[2J"), "the screen was cleared");
        }
        rig.grid.shift = (struct grid_shift){0};
        REQUIRE(show(&rig) == 0, "bytes were sent for no change");
        rig_free(&rig);
    }
}

/* A lit level of scattered walls, seen from `origin`, between message rows and a status row. */
static void draw_level(struct grid *grid, struct point origin, struct point hero)
{
    grid_reset(grid, grid->size, true);
    for (int y = 2; y < grid->size.height - 1; y++) {
        for (int x = 0; x < grid->size.width; x++) {
            int level_x = origin.x + x + 100;
            int level_y = origin.y + y + 100;
            bool wall = (level_x % 9 == 0 && level_y % 4) || (level_y % 6 == 0 && level_x % 7);
            grid_put(grid, (struct point){x, y}, wall ? '#' : '.',
                     (struct style){.color = wall ? COLOR_YELLOW : COLOR_WHITE});
        }
    }
    grid_put(grid, hero, '@', (struct style){.color = COLOR_BRIGHT_WHITE});
    grid_text(grid, (struct point){0, grid->size.height - 1}, 20, "HP 17/20", (struct style){0});
}

TEST(a_step_takes_at_most_17_bytes)
{
    struct rig rig = rig_new("xterm", (struct size){80, 24});
    struct point hero = {38, 10};
    size_t most = 0;
    for (int step = 0; step < 2 + 2 * DIRECTION_COUNT; step++) {
        draw_level(&rig.grid, (struct point){0, 0}, hero);
        size_t bytes = show(&rig);
        most = step >= 2 && bytes > most ? bytes : most;
        hero = point_step(hero, step % 2 * 4 + step / 2 % 4);
    }
    ck_assert_uint_le(most, 17);
    rig_free(&rig);
}

TEST_LOOP(a_step_that_moves_the_view_takes_a_third_of_a_redraw, DIRECTION_COUNT)
{
    struct rig rig = rig_new("xterm", (struct size){80, 24});
    struct point hero = {40, 12};
    draw_level(&rig.grid, (struct point){0, 0}, hero);
    size_t redraw = show(&rig);
    struct point origin = point_step((struct point){0, 0}, iteration);
    draw_level(&rig.grid, origin, hero);
    rig.grid.shift = (struct grid_shift){2, 21, 80, {-origin.x, -origin.y}};
    ck_assert_uint_le(show(&rig), redraw / 3);
    rig_free(&rig);
}

TEST(the_corner_is_not_written_where_it_would_scroll)
{
    struct rig rig = rig_new("ansi", (struct size){4, 2});
    grid_fill(&rig.grid, (struct point){0, 0}, rig.grid.size, '#', (struct style){0});
    show(&rig);
    ck_assert_str_eq(vt_screen(rig.vt), "####\n###\n");
    rig_free(&rig);
}

TEST(a_new_size_new_capabilities_or_a_redraw_mend_the_whole_screen)
{
    struct rig rig = rig_new("", (struct size){80, 24});
    draw_level(&rig.grid, (struct point){0, 0}, (struct point){5, 5});
    show(&rig);
    rig.capabilities = capabilities_detect("vt100", "", 0);
    show(&rig);
    vt_feed(rig.vt, "\033[41mnoise", strlen("\033[41mnoise"));
    display_invalidate(&rig.display);
    show(&rig);
    vt_resize(rig.vt, (struct size){40, 12});
    grid_reset(&rig.grid, (struct size){40, 12}, true);
    ck_assert_uint_gt(show(&rig), 0);
    rig_free(&rig);
}

TEST_LOOP(the_terminal_is_given_back_as_it_was, COUNT_OF(types))
{
    struct rig rig = rig_new(types[iteration], (struct size){80, 24});
    vt_feed(rig.vt, "$ telnet\r\n", strlen("$ telnet\r\n"));
    draw_level(&rig.grid, (struct point){0, 0}, (struct point){5, 5});
    show(&rig);
    ck_assert(vt_modes(rig.vt).bracketed_paste ==
              ((rig.capabilities.modes & MODE_BRACKETED_PASTE) != 0));

    struct vt *player = vt_new(rig.grid.size);
    display_restore_copy(&rig.display, &rig.sent);
    vt_feed(player, rig.sent.data, rig.sent.length);
    ck_assert(vt_is_restored(player));
    vt_free(player);

    buffer_clear(&rig.sent);
    display_restore(&rig.display, &rig.sent);
    vt_feed(rig.vt, rig.sent.data, rig.sent.length);
    ck_assert(vt_is_restored(rig.vt));
    ck_assert_str_eq(vt_row(rig.vt, 0),
                     rig.capabilities.modes & MODE_ALTERNATE_SCREEN ? "$ telnet" : "");
    ck_assert_str_eq(vt_row(rig.vt, 5), "");
    buffer_clear(&rig.sent);
    display_restore(&rig.display, &rig.sent);
    ck_assert_uint_eq(rig.sent.length, 0);
    rig_free(&rig);
}
