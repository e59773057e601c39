#include "author/level_print.h"

#include "base/table.h"

#include <string.h>

enum { RULER_STEP = 10 };

static const struct thing *topmost(const struct level *level, struct point at)
{
    const struct thing *monster = level_first_placed(level, PLACEMENT_MONSTER, at);
    struct placements items = level_placed(level, PLACEMENT_ITEM, at);

    if (monster != NULL)
        return monster;
    return items.count > 0 ? items.all[items.count - 1].thing : level_terrain(level, at);
}

static bool is_void(const struct thing *thing)
{
    return thing->kind == THING_TERRAIN && thing->terrain.like == TERRAIN_VOID;
}

/* Adds each thing to `key` as it first appears. `seen` holds those, by id. */
static void print_row(const struct level *level, int y, struct table *seen, struct buffer *key,
                      struct buffer *out)
{
    int width = level->size.width;

    while (width > 0 && is_void(topmost(level, (struct point){width - 1, y})))
        width--;
    buffer_printf(out, "%3d%s", y, width > 0 ? " " : "");
    for (struct point at = {0, y}; at.x < width; at.x++) {
        const struct thing *thing = topmost(level, at);

        if (is_void(thing) || point_equal(at, level->start)) {
            buffer_add_byte(out, is_void(thing) ? ' ' : '@');
            continue;
        }
        buffer_add_byte(out, (unsigned char)thing->ascii_glyph);
        if (table_get(seen, thing->id, strlen(thing->id)) == NULL) {
            table_put(seen, thing->id, strlen(thing->id), seen);
            buffer_printf(key, "%c  %s %s\n", thing->ascii_glyph, thing_kind_words[thing->kind],
                          thing->id);
        }
    }
    buffer_add_byte(out, '\n');
}

static void print_markers(const struct level *level, struct buffer *out)
{
    for (int i = 0, next = 0; i < level->placements[PLACEMENT_MARKER].count; i = next) {
        const struct placement *first = &level->marker_cells[i];

        while (next < level->placements[PLACEMENT_MARKER].count &&
               level->marker_cells[next].thing == first->thing)
            next++;
        buffer_printf(out, "   marker %s at %d,%d", first->thing->id, first->at.x, first->at.y);
        if (next - i > 1)
            buffer_printf(out, " and %d more", next - i - 1);
        buffer_add_byte(out, '\n');
    }
}

void level_print(const struct level *level, struct buffer *out)
{
    struct table seen = {0};
    struct buffer key = {0};

    buffer_add_text(out, "    0");
    for (int x = RULER_STEP; x < level->size.width; x += RULER_STEP)
        buffer_printf(out, "%*d", RULER_STEP, x);
    buffer_add_byte(out, '\n');
    for (int y = 0; y < level->size.height; y++)
        print_row(level, y, &seen, &key, out);
    buffer_printf(out, "\n%s", buffer_text(&key));
    print_markers(level, out);
    buffer_free(&key);
    table_free(&seen, NULL);
}
