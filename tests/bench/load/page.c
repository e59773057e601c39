#include "bench/load/page.h"

#include "base/memory.h"
#include "scene/tiles.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_ROWS = 2, LOOK_MASK = (1 << LOOK_BITS) - 1 };
enum { VIEW_ORIGIN = 4, VIEW_HERO = 6, VIEW_FLOOR = 9, VIEW_NUMBERS };

struct page {
    struct grid text, map;
    int view[VIEW_NUMBERS];
    bool is_passage[LOOK_MASK + 1]; /* by look: a door or water */
    const uint8_t *next;
};

struct page *page_new(void)
{
    return xcalloc(1, sizeof(struct page));
}

void page_free(struct page *page)
{
    grid_free(&page->text);
    grid_free(&page->map);
    free(page);
}

static uint64_t read_number(struct page *page)
{
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        number |= (uint64_t)(*page->next & 0x7f) << shift;
        if (*page->next++ < 0x80)
            return number;
    }
}

static int read_signed(struct page *page)
{
    int number = (int)read_number(page);
    return number % 2 != 0 ? ~(number / 2) : number / 2;
}

static void read_shift(struct page *page, struct grid *plane)
{
    int top = (int)read_number(page);
    int height = (int)read_number(page);
    int width = (int)read_number(page);
    struct point by = {read_signed(page), 0};
    by.y = read_signed(page);
    if (height == 0)
        return;
    struct grid before = *plane;
    before.cells = xmemdup(plane->cells, plane->capacity * sizeof *plane->cells);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            struct point from = {x - by.x, y - by.y};
            grid_row(plane, top + y)[x] = point_inside(from, (struct size){width, height})
                                              ? grid_row(&before, top + from.y)[from.x]
                                              : 0;
        }
    }
    grid_free(&before);
}

static void read_plane(struct page *page, struct grid *plane)
{
    struct size size = {(int)read_number(page), 0};
    size.height = (int)read_number(page);
    if (!size_equal(size, plane->size))
        grid_reset(plane, size, true);
    read_shift(page, plane);
    uint32_t last = 0;
    for (int at = 0; at < size.width * size.height;) {
        uint64_t step = read_number(page);
        if (step % 2 != 0)
            plane->cells[at++] = last ^= (uint32_t)(step / 2);
        else if (step % 4 == 0)
            at += (int)(step / 4);
        else
            for (step /= 4; step > 0; step--)
                plane->cells[at++] = last;
    }
}

static void read_json(struct page *page, bool is_look)
{
    size_t length = read_number(page);
    json_t *look = is_look ? json_loadb((const char *)page->next, length, 0, NULL) : NULL;
    const char *role = NULL;
    int number = 0;
    if (look != NULL && json_unpack(look, "{si ss}", "number", &number, "role", &role) == 0)
        page->is_passage[number] = strcmp(role, "door") == 0 || strcmp(role, "water") == 0;
    json_decref(look);
    page->next += length;
}

void page_read(struct page *page, const uint8_t *message, size_t length)
{
    for (page->next = message; page->next < message + length;) {
        uint8_t letter = *page->next++;
        if (letter == 'T' || letter == 'M')
            read_plane(page, letter == 'T' ? &page->text : &page->map);
        else if (letter != 'V')
            read_json(page, letter == 'L');
        else
            for (int i = 0; i < VIEW_NUMBERS; i++)
                page->view[i] = read_signed(page);
    }
}

static void copy_text(const struct grid *text, struct point from, char row[SCREEN_WIDTH])
{
    for (int x = 0; x < SCREEN_WIDTH && from.x + x < text->size.width; x++) {
        uint32_t character = cell_character(grid_row(text, from.y)[from.x + x]);
        row[x] = (char)(character >= ' ' && character <= '~' ? character : ' ');
    }
}

/* False if there is none. */
static bool show_dialog(const struct grid *text, struct screen *screen)
{
    int row = MESSAGE_ROWS;
    for (int y = MESSAGE_ROWS; y < text->size.height - 1 && row < SCREEN_HEIGHT - 1; y++) {
        int x = 0;
        while (x < text->size.width / 2 && grid_row(text, y)[x] == CELL_CLEAR)
            x++;
        if (x < text->size.width / 2)
            copy_text(text, (struct point){x, y}, screen_row(screen, row++));
    }
    return row > MESSAGE_ROWS;
}

/* A look does not say what can be walked on, so all that is in doubt shows as wall. */
static char glyph_of(const struct page *page, uint32_t tile)
{
    int terrain = (int)(tile >> TILE_TERRAIN_SHIFT & LOOK_MASK);
    if ((tile >> TILE_STATE_SHIFT & 3) != TILE_ITEM)
        return (tile >> TILE_STATE_SHIFT & 3) == TILE_FRIEND ? '#' : 'm';
    return terrain == page->view[VIEW_FLOOR] || page->is_passage[terrain] ? '.' : '#';
}

void page_show(const struct page *page, struct screen *screen)
{
    memset(screen->cells, ' ', (size_t)SCREEN_WIDTH * SCREEN_HEIGHT);
    if (page->text.size.height == 0)
        return;
    for (int y = 0; y < MESSAGE_ROWS; y++)
        copy_text(&page->text, (struct point){0, y}, screen_row(screen, y));
    copy_text(&page->text, (struct point){0, page->text.size.height - 1},
              screen_row(screen, SCREEN_HEIGHT - 1));
    if (show_dialog(&page->text, screen) || page->map.size.width == 0)
        return;
    for (int y = 0; y < page->map.size.height; y++)
        for (int x = 0; x < page->map.size.width; x++)
            screen_row(screen, MESSAGE_ROWS + y)[x] = glyph_of(page, grid_row(&page->map, y)[x]);
    screen_row(
        screen,
        MESSAGE_ROWS + 1 + page->view[VIEW_HERO + 1] -
            page->view[VIEW_ORIGIN + 1])[1 + page->view[VIEW_HERO] - page->view[VIEW_ORIGIN]] = '@';
}
