/* A level as bytes: its size and start, its palette, its cells in runs, and its placements. */
#include "world/level.h"

#include "base/codec.h"
#include "world/catalogue.h"

enum { LEVEL_FORMAT = 1 };

static void encode_point(struct buffer *out, struct point at)
{
    encode_unsigned(out, (uint64_t)at.x);
    encode_unsigned(out, (uint64_t)at.y);
}

/* A world may give a built-in terrain's name to another thing, so the name alone will not do. */
static void encode_palette(const struct level *level, struct buffer *out)
{
    encode_unsigned(out, (uint64_t)level->palette_count);
    for (int i = 0; i < level->palette_count; i++) {
        const struct thing *terrain = level->palette[i].thing;
        encode_unsigned(out, terrain == thing_find_builtin(terrain->id));
        encode_text(out, terrain->id);
    }
}

static void encode_cells(const struct level *level, struct buffer *out)
{
    int count = level->size.width * level->size.height;

    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && level->cells[end] == level->cells[first])
            end++;
        encode_unsigned(out, level->cells[first]);
        encode_unsigned(out, (uint64_t)(end - first - 1));
    }
}

void level_encode(const struct level *level, struct buffer *out)
{
    encode_unsigned(out, LEVEL_FORMAT);
    encode_point(out, (struct point){level->size.width - 1, level->size.height - 1});
    encode_point(out, level->start);
    encode_palette(level, out);
    encode_cells(level, out);
    for (int kind = 0; kind < PLACEMENT_KIND_COUNT; kind++) {
        const struct placements *list = &level->placements[kind];

        encode_unsigned(out, (uint64_t)list->count);
        for (int i = 0; i < list->count; i++) {
            encode_point(out, list->all[i].at);
            encode_text(out, list->all[i].thing->id);
        }
    }
}

static struct point decode_point(struct decoder *in, struct size within)
{
    int x = decode_at_most(in, within.width - 1);

    return (struct point){x, decode_at_most(in, within.height - 1)};
}

static bool decode_palette(struct level *level, struct decoder *in,
                           const struct catalogue *catalogue)
{
    int count = decode_at_most(in, LEVEL_MAX_TERRAINS);

    level->palette_count = 0;
    for (int i = 0; i < count; i++) {
        bool builtin = decode_at_most(in, 1) == 1;
        const char *id = decode_text(in);
        const struct thing *thing =
            builtin ? thing_find_builtin(id) : catalogue_find(catalogue, id);

        if (thing == NULL || thing->kind != THING_TERRAIN)
            return false;
        APPEND(level->palette, level->palette_count)->thing = thing;
    }
    return count > 0 && level->palette[0].thing->terrain.like == TERRAIN_VOID;
}

static bool decode_cells(struct level *level, struct decoder *in)
{
    uint8_t *cell = level->cells;

    for (int left = level->size.width * level->size.height; left > 0 && !in->failed;) {
        int index = decode_at_most(in, level->palette_count - 1);
        int run = decode_at_most(in, left - 1) + 1;

        level->palette[index].cell_count += run;
        for (left -= run; run > 0; run--)
            *cell++ = (uint8_t)index;
    }
    return !in->failed;
}

static bool decode_placements(struct level *level, enum placement_kind kind, struct decoder *in,
                              const struct catalogue *catalogue)
{
    int last_cell = 0;

    for (size_t left = decode_count(in); left > 0; left--) {
        struct point at = decode_point(in, level->size);
        const struct thing *thing = catalogue_find(catalogue, decode_text(in));
        int cell = at.y * level->size.width + at.x;

        if (thing == NULL || thing->kind != level_placed_kind(kind) || cell < last_cell)
            return false;
        level_place(level, kind, at, thing);
        last_cell = cell;
    }
    return !in->failed;
}

struct level *level_decode(const void *bytes, size_t length, const struct catalogue *catalogue)
{
    struct decoder in = decoder_over(bytes, length);
    if (decode_unsigned(&in) != LEVEL_FORMAT)
        return NULL;

    struct point corner = decode_point(&in, (struct size){LEVEL_MAX_SIDE, LEVEL_MAX_SIDE});
    struct level *level = level_create((struct size){corner.x + 1, corner.y + 1}, catalogue);
    level->start = decode_point(&in, level->size);

    bool valid = decode_palette(level, &in, catalogue) && decode_cells(level, &in);
    for (enum placement_kind kind = 0; valid && kind < PLACEMENT_KIND_COUNT; kind++)
        valid = decode_placements(level, kind, &in, catalogue);
    if (!valid || in.left > 0) {
        level_release(level);
        return NULL;
    }
    level_finish_from(level, bytes, length);
    return level;
}
