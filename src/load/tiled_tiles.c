/* Tilesets, which name the tiles, and the layers of tiles in each of their encodings. */
#include "load/tiled_reader.h"

#include "base/text.h"
#include "load/filename.h"

#include <sodium.h>
#include <string.h>
#include <zlib.h>

enum {
    NUMBER_MASK = 0x0fffffff, /* the four bits above say how the tile is flipped or turned */
    NUMBER_SIZE = 4,
    ZLIB_OR_GZIP = MAX_WBITS + 32
};

/* The contents of a tileset in a file of its own, as a new reference; or NULL. */
static json_t *fetch_tileset(struct tiled_reader *reader, const char *source,
                             const struct bundle_file *map_file, struct bundle *bundle)
{
    const char *slash = strrchr(map_file->path, '/');
    char *folder = xstrndup(map_file->path, slash != NULL ? (size_t)(slash - map_file->path) : 0);
    const struct bundle_file *file = NULL;

    if (filename_has_extension(source, "tsx"))
        tiled_fail(reader, NULL,
                   "the tileset %s is XML; expected it embedded, as by 'tiled --export-map json "
                   "--embed-tilesets MAP.tmx MAP.tmj', or saved as JSON",
                   source);
    else
        file = bundle_fetch(bundle, folder, source,
                            (struct file_position){.file = reader->map->origin.file},
                            reader->diagnostics);
    free(folder);
    if (file == NULL)
        return NULL;
    reader->map->tileset_bytes += file->bytes.length;
    if (reader->map->tileset_bytes <= BUNDLE_MAX_SIZE)
        return tiled_read_json(file, reader->diagnostics);
    tiled_fail(reader, NULL, "the tilesets are too large together; expected at most %d MiB",
               BUNDLE_MAX_SIZE / (1024 * 1024));
    return NULL;
}

static void index_classes(struct tileset *tileset)
{
    const json_t *tiles = json_object_get(tileset->contents, "tiles");

    for (size_t i = 0; i < json_array_size(tiles); i++) {
        json_t *tile = json_array_get(tiles, i);
        uint32_t id = (uint32_t)json_integer_value(json_object_get(tile, "id"));

        table_put(&tileset->classes, &id, sizeof id, (void *)tiled_class(tile));
    }
}

bool tiled_tiles_read_tilesets(struct tiled_reader *reader, const json_t *list,
                               const struct bundle_file *file, struct bundle *bundle)
{
    if (json_array_size(list) > TILED_MAX_TILESETS)
        return tiled_fail(reader, NULL, "the map has too many tilesets; expected at most %d",
                          TILED_MAX_TILESETS);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        const char *source = tiled_text(item, "source");
        json_t *contents =
            *source != '\0' ? fetch_tileset(reader, source, file, bundle) : json_incref(item);
        if (contents == NULL)
            return false;

        struct tileset *tileset = APPEND(reader->tilesets, reader->tileset_count);
        tileset->first_number = (uint32_t)json_integer_value(json_object_get(item, "firstgid"));
        tileset->name = tiled_text(contents, "name");
        tileset->contents = contents;
        index_classes(tileset);
    }
    return true;
}

void tiled_tiles_free_tilesets(struct tiled_reader *reader)
{
    for (int i = 0; i < reader->tileset_count; i++) {
        table_free(&reader->tilesets[i].classes, NULL);
        json_decref(reader->tilesets[i].contents);
    }
    free(reader->tilesets);
}

/* NULL if the map has too many codes. */
static struct map_code *add_code(struct tiled_reader *reader, const struct tileset *tileset,
                                 uint32_t number)
{
    uint32_t id = number - tileset->first_number;
    const char *class_name = table_get(&tileset->classes, &id, sizeof id);

    if (class_name != NULL && text_equal_nocase(class_name, "start"))
        class_name = "@";

    char *text = xasprintf("%.*s:%u", MAP_MAX_TILED_NAME, tileset->name, (unsigned)id);
    struct map_code *code = map_file_add_code(reader->map, text, strlen(text));
    free(text);
    if (code == NULL)
        return NULL;
    code->kind = tileset == reader->tilesets ? CODE_FIRST_TILESET : CODE_TILE;
    if (class_name != NULL && *class_name != '\0')
        code->class_name = xstrndup(class_name, strnlen(class_name, MAP_MAX_TILED_NAME));
    table_put(&reader->tile_codes, &number, sizeof number, code);
    return code;
}

bool tiled_tiles_stack(struct tiled_reader *reader, struct point at, uint32_t number)
{
    number &= NUMBER_MASK;
    if (number == 0)
        return true;

    const struct map_code *code = table_get(&reader->tile_codes, &number, sizeof number);
    if (code != NULL)
        return tiled_stack(reader, at, code);
    for (int i = reader->tileset_count - 1; i >= 0; i--)
        if (reader->tilesets[i].first_number <= number)
            return tiled_stack(reader, at, add_code(reader, &reader->tilesets[i], number));
    return tiled_fail(reader, NULL,
                      "the tile at %d,%d is in no tileset; expected one that holds it", at.x, at.y);
}

static bool read_list(const json_t *list, uint32_t *numbers, size_t count)
{
    if (json_array_size(list) != count)
        return false;
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_array_get(list, i);

        if (!json_is_integer(item) || json_integer_value(item) < 0 ||
            json_integer_value(item) > UINT32_MAX)
            return false;
        numbers[i] = (uint32_t)json_integer_value(item);
    }
    return true;
}

/* False unless the input unpacks to exactly `size` bytes. No more than that is ever unpacked. */
static bool unpack(uint8_t *packed, size_t packed_size, uint8_t *bytes, size_t size)
{
    z_stream stream = {.avail_in = (uInt)packed_size, .avail_out = (uInt)size};

    stream.next_in = packed;
    stream.next_out = bytes;

    bool whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool read_base64(const char *text, bool is_packed, uint32_t *numbers, size_t count)
{
    size_t length = strlen(text);
    size_t size = 0;
    uint8_t *decoded = xmalloc(length + 1);
    uint8_t *unpacked = is_packed ? xcalloc(count + 1, NUMBER_SIZE) : NULL;
    const uint8_t *bytes = is_packed ? unpacked : decoded;
    bool whole = sodium_base642bin(decoded, length, text, length, " \r\n", &size, NULL,
                                   sodium_base64_VARIANT_ORIGINAL) == 0 &&
                 (is_packed ? unpack(decoded, size, unpacked, count * NUMBER_SIZE)
                            : size == count * NUMBER_SIZE);

    /* The low byte comes first. */
    for (size_t i = 0; whole && i < count * NUMBER_SIZE; i++)
        numbers[i / NUMBER_SIZE] |= (uint32_t)bytes[i] << (i % NUMBER_SIZE * 8);
    free(unpacked);
    free(decoded);
    return whole;
}

static int cells_of(const json_t *object, const char *key)
{
    return tiled_cell(json_number_value(json_object_get(object, key)));
}

/* A block is a whole layer, or one chunk of a layer of an infinite map. */
static bool read_block(struct tiled_reader *reader, const struct tiled_layer *layer,
                       const json_t *block)
{
    const json_t *data = json_object_get(block, "data");
    bool is_packed = *tiled_text(layer->contents, "compression") != '\0';
    int width = max_int(cells_of(block, "width"), 0);
    int height = max_int(cells_of(block, "height"), 0);
    /* A layer that is shifted goes to the nearest cells. */
    struct point corner = {cells_of(block, "x") + tiled_cell(layer->x / reader->tile_width + 0.5),
                           cells_of(block, "y") + tiled_cell(layer->y / reader->tile_height + 0.5)};
    size_t count = (size_t)width * (size_t)height;

    if (!tiled_count(reader, count))
        return false;

    uint32_t *numbers = xcalloc(count + 1, sizeof *numbers);
    bool sound = json_is_string(data)
                     ? read_base64(json_string_value(data), is_packed, numbers, count)
                     : read_list(data, numbers, count);
    if (!sound)
        tiled_fail(reader, layer, "the data is damaged; expected %dx%d tiles", width, height);
    for (int i = 0; sound && i < (int)count; i++)
        sound = tiled_tiles_stack(reader, point_add(corner, (struct point){i % width, i / width}),
                                  numbers[i]);
    free(numbers);
    return sound;
}

bool tiled_tiles_read_layer(struct tiled_reader *reader, const struct tiled_layer *layer)
{
    const char *compression = tiled_text(layer->contents, "compression");
    const json_t *chunks = json_object_get(layer->contents, "chunks");

    if (*compression != '\0' && strcmp(compression, "zlib") != 0 &&
        strcmp(compression, "gzip") != 0)
        return tiled_fail(reader, layer,
                          "the compression is %s; expected CSV, zlib or gzip as the Tile Layer "
                          "Format, under Map > Map Properties",
                          compression);
    if (chunks == NULL)
        return read_block(reader, layer, layer->contents);
    for (size_t i = 0; i < json_array_size(chunks); i++)
        if (!read_block(reader, layer, json_array_get(chunks, i)))
            return false;
    return true;
}
