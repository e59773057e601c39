#include "bench/load/page.h"

#include "support/page.h"

#include <string.h>

enum { MESSAGE_ROWS = 2 };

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
