#include "support/page.h"

#include "base/memory.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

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
