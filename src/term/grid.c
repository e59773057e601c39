#include "term/grid.h"

#include "base/text.h"

#include <assert.h>
#include <string.h>

enum { UNPRINTABLE = '?' };

void grid_reset_partial(struct grid *grid, struct size size, bool utf8)
{
    assert(size.width >= 0 && size.height >= 0);
    size_t count = (size_t)size.width * (size_t)size.height;
    uint32_t *cells = grid->cells;
    size_t capacity = grid->capacity;
    if (count >= capacity) {
        capacity = count + 1;
        cells = xreallocarray(cells, capacity, sizeof *cells);
    }
    *grid = (struct grid){
        .size = size, .utf8 = utf8, .cells = cells, .capacity = capacity, .partial = true};
}

void grid_reset(struct grid *grid, struct size size, bool utf8)
{
    grid_reset_partial(grid, size, utf8);
    grid->partial = false;
    memset(grid->cells, CELL_BLANK, (size_t)size.width * (size_t)size.height * sizeof *grid->cells);
}

void grid_add_patch(struct grid *grid, struct box box)
{
    if (!grid->partial || box_is_empty(box))
        return;
    assert(grid->patch_count < GRID_PATCHES_MAX);
    grid->patches[grid->patch_count++] = box;
    for (int y = box.corner.y; y < box_end(box).y; y++)
        memset(grid_row(grid, y) + box.corner.x, CELL_BLANK,
               (size_t)box.size.width * sizeof *grid->cells);
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}

static bool is_plain_ascii(uint32_t character)
{
    return character >= ' ' && character <= '~';
}

static int cells_for(uint32_t character)
{
    return character <= CELL_CHARACTER_MASK ? text_character_width(character) : 0;
}

/* Before cells `from` to `to` are overwritten: blanks the rest of any wide character they cut. */
static void free_span(uint32_t *row, int width, int from, int to)
{
    if (cell_is_tail(row[from]))
        row[from - 1] &= CELL_BACKGROUND_MASK;
    if (to < width && cell_is_tail(row[to]))
        row[to] &= CELL_BACKGROUND_MASK;
}

static void put_narrow(struct grid *grid, struct point at, uint32_t cell)
{
    if (!point_inside(at, grid->size))
        return;
    uint32_t *row = grid_row(grid, at.y);
    free_span(row, grid->size.width, at.x, at.x + 1);
    row[at.x] = cell;
}

static void put_wide(struct grid *grid, struct point at, uint32_t character, struct style style)
{
    struct point tail = {at.x + 1, at.y};
    put_narrow(grid, at, cell_make(' ', style));
    put_narrow(grid, tail, cell_make(' ', style));
    if (point_inside(at, grid->size) && point_inside(tail, grid->size)) {
        grid_row(grid, at.y)[at.x] = cell_make(character, style);
        grid_row(grid, at.y)[tail.x] = cell_make(CELL_WIDE_TAIL, style);
    }
}

/*
 * Of the narrow characters that Unicode gives an ambiguous width, none lies between Armenian and
 * the general punctuation, or among the half-width kana and hangul.
 */
static bool is_drawn_as_it_is(const struct grid *grid, uint32_t character)
{
    if (!grid->utf8 || !grid->east_asian)
        return grid->utf8;
    return cells_for(character) == 2 || (character >= 0x0530 && character < 0x2000) ||
           (character >= 0xff61 && character <= 0xffdc);
}

/* The character that is drawn for one that is not plain ASCII. */
static uint32_t showable(const struct grid *grid, uint32_t character)
{
    if (cells_for(character) == 0)
        return UNPRINTABLE;
    if (is_drawn_as_it_is(grid, character))
        return character;
    char ascii[TEXT_STAND_IN_SIZE];
    text_stand_in(character, ascii);
    return is_plain_ascii((uint8_t)ascii[0]) ? (uint8_t)ascii[0] : UNPRINTABLE;
}

int grid_put(struct grid *grid, struct point at, uint32_t character, struct style style)
{
    if (!is_plain_ascii(character)) {
        character = showable(grid, character);
        if (cells_for(character) == 2) {
            put_wide(grid, at, character, style);
            return 2;
        }
    }
    put_narrow(grid, at, cell_make(character, style));
    return 1;
}

int grid_character_width(const struct grid *grid, uint32_t character)
{
    if (is_plain_ascii(character))
        return 1;
    int cells = cells_for(character);
    if (cells == 0 || is_drawn_as_it_is(grid, character))
        return cells;
    char ascii[TEXT_STAND_IN_SIZE];
    text_stand_in(character, ascii);
    return (int)strlen(ascii);
}

int grid_text_width(const struct grid *grid, const char *text)
{
    int width = 0;
    while (*text)
        width += grid_character_width(grid, text_next(&text));
    return width;
}

static void put_stand_in(struct grid *grid, struct point at, uint32_t character, struct style style)
{
    char ascii[TEXT_STAND_IN_SIZE];
    text_stand_in(character, ascii);
    for (const char *letter = ascii; *letter; letter++)
        at.x += grid_put(grid, at, (uint8_t)*letter, style);
}

/* Draws the plain ASCII that text starts with, which is nearly all text, a span at a time. */
static int put_ascii(struct grid *grid, struct point at, int width, const char *text,
                     struct style style)
{
    int length = 0;
    while (length < width && is_plain_ascii((uint8_t)text[length]))
        length++;
    int from = max_int(at.x, 0);
    int to = min_int(at.x + length, grid->size.width);
    if (from >= to || at.y < 0 || at.y >= grid->size.height)
        return length;
    uint32_t *row = grid_row(grid, at.y);
    free_span(row, grid->size.width, from, to);
    for (int x = from; x < to; x++)
        row[x] = cell_make((uint8_t)text[x - at.x], style);
    return length;
}

int grid_text(struct grid *grid, struct point at, int width, const char *text, struct style style)
{
    int used = 0;
    for (;;) {
        int length = put_ascii(grid, (struct point){at.x + used, at.y}, width - used, text, style);
        used += length;
        text += length;
        if (*text == '\0')
            return used;
        uint32_t character = text_next(&text);
        int cells = grid_character_width(grid, character);
        if (used + cells > width)
            return used;
        if (cells > 0 && is_drawn_as_it_is(grid, character))
            grid_put(grid, (struct point){at.x + used, at.y}, character, style);
        else if (cells > 0)
            put_stand_in(grid, (struct point){at.x + used, at.y}, character, style);
        used += cells;
    }
}

void grid_fill(struct grid *grid, struct point at, struct size size, uint32_t character,
               struct style style)
{
    int from = max_int(at.x, 0);
    int to = min_int(at.x + size.width, grid->size.width);
    if (from >= to)
        return;
    if (!is_plain_ascii(character))
        character = cells_for(character) == 1 ? showable(grid, character) : UNPRINTABLE;
    uint32_t cell = cell_make(character, style);
    for (int y = max_int(at.y, 0); y < min_int(at.y + size.height, grid->size.height); y++) {
        uint32_t *row = grid_row(grid, y);
        free_span(row, grid->size.width, from, to);
        for (int x = from; x < to; x++)
            row[x] = cell;
    }
}
