/*
 * Groups are flattened into one list of layers, bottom first. Each layer adds its codes to one list
 * of tiles, which is at last sorted by cell.
 */
#include "load/tiled.h"

#include "load/filename.h"
#include "load/tiled_reader.h"
#include "world/level.h"

#include <string.h>

struct layers {
    struct tiled_layer *all;
    size_t count;
};

bool tiled_knows_extension(const char *file)
{
    return filename_has_extension(file, "tmj") || filename_has_extension(file, "json");
}

static struct file_position whole_file(const struct tiled_reader *reader)
{
    return (struct file_position){.file = reader->map->origin.file};
}

bool tiled_fail(const struct tiled_reader *reader, const struct tiled_layer *layer,
                const char *format, ...)
{
    struct buffer message = {0};
    va_list arguments;

    if (layer != NULL)
        buffer_printf(&message, "in layer '%s', ", tiled_text(layer->contents, "name"));
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    diagnostics_error(reader->diagnostics, whole_file(reader), "%s", buffer_text(&message));
    buffer_free(&message);
    return false;
}

/* Not by textfile_decode, which limits lines: Tiled writes a whole layer on one. */
json_t *tiled_read_json(const struct bundle_file *file, struct diagnostics *diagnostics)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const char *bytes = buffer_text(&file->bytes);
    size_t skipped = strncmp(bytes, byte_order_mark, 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *root = json_loadb(bytes + skipped, file->bytes.length - skipped, 0, &error);
    struct file_position place = {.file = file->shown_path};

    if (json_is_object(root))
        return root;
    if (bytes[skipped] == '<')
        diagnostics_error(diagnostics, place,
                          "this is XML; expected JSON, which Tiled writes with File > Export As");
    else if (root == NULL)
        diagnostics_error(diagnostics, (struct file_position){place.file, error.line, error.column},
                          "%s; expected JSON in UTF-8, as Tiled writes it", error.text);
    else
        diagnostics_error(diagnostics, place, "this is a list; expected a file from Tiled");
    json_decref(root);
    return NULL;
}

const char *tiled_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text != NULL ? text : "";
}

const char *tiled_class(const json_t *object)
{
    return tiled_text(object, *tiled_text(object, "class") != '\0' ? "class" : "type");
}

int tiled_cell(double coordinate)
{
    if (!(coordinate >= -TILED_MAX_COORDINATE && coordinate <= TILED_MAX_COORDINATE))
        return TILED_MAX_COORDINATE + 1;
    return (int)coordinate - (coordinate < (int)coordinate ? 1 : 0);
}

bool tiled_count(struct tiled_reader *reader, size_t tiles)
{
    if (tiles > TILED_MAX_TILES - reader->map->tiles_read)
        return tiled_fail(reader, NULL, "the layers have too many tiles; expected at most %d",
                          TILED_MAX_TILES);
    reader->map->tiles_read += tiles;
    return true;
}

bool tiled_stack(struct tiled_reader *reader, struct point at, const struct map_code *code)
{
    struct map_file *map = reader->map;
    struct map_tile tile = {at, map->tile_count, code != NULL ? code->number : 0};

    if (code == NULL)
        return tiled_fail(reader, NULL,
                          "the map has too many different tiles and objects; expected at most %d",
                          MAP_MAX_CODES);
    if (abs(at.x) > TILED_MAX_COORDINATE || abs(at.y) > TILED_MAX_COORDINATE)
        return tiled_fail(reader, NULL,
                          "something lies too far out; expected it within %d tiles of 0,0",
                          TILED_MAX_COORDINATE);
    *APPEND(map->tiles, map->tile_count) = tile;
    return true;
}

/* Lists the layers, a level of groups in each pass. False, unreported, if groups lie too deep. */
static bool flatten(const json_t *root, struct layers *layers, struct layers *hidden)
{
    bool has_groups = true;

    *APPEND(layers->all, layers->count) = (struct tiled_layer){.contents = root};
    for (int depth = 0; has_groups && depth <= TILED_MAX_GROUP_DEPTH; depth++) {
        struct layers outer = *layers;

        *layers = (struct layers){0};
        has_groups = false;
        for (size_t i = 0; i < outer.count; i++) {
            const json_t *list = json_object_get(outer.all[i].contents, "layers");

            if (list == NULL)
                *APPEND(layers->all, layers->count) = outer.all[i];
            for (size_t j = 0; j < json_array_size(list); j++) {
                const json_t *inner = json_array_get(list, j);
                struct layers *into =
                    json_is_false(json_object_get(inner, "visible")) ? hidden : layers;

                *APPEND(into->all, into->count) = (struct tiled_layer){
                    inner, outer.all[i].x + json_number_value(json_object_get(inner, "offsetx")),
                    outer.all[i].y + json_number_value(json_object_get(inner, "offsety"))};
                has_groups |= into == layers && json_object_get(inner, "layers") != NULL;
            }
        }
        free(outer.all);
    }
    return !has_groups;
}

static bool is_of_type(const struct tiled_layer *layer, const char *type)
{
    return strcmp(tiled_text(layer->contents, "type"), type) == 0;
}

static bool read_layers(struct tiled_reader *reader, const json_t *root)
{
    struct layers layers = {0};
    struct layers hidden = {0};
    bool sound = flatten(root, &layers, &hidden) ||
                 tiled_fail(reader, NULL, "groups lie too deep in each other; expected at most %d",
                            TILED_MAX_GROUP_DEPTH);

    for (size_t i = 0; i < hidden.count; i++)
        if (!is_of_type(&hidden.all[i], "imagelayer"))
            diagnostics_warning(reader->diagnostics, whole_file(reader),
                                "layer '%s' is hidden, and so left out; show it, or delete it",
                                tiled_text(hidden.all[i].contents, "name"));
    for (size_t i = 0; sound && i < layers.count; i++) {
        const struct tiled_layer *layer = &layers.all[i];

        if (is_of_type(layer, "tilelayer"))
            sound = tiled_tiles_read_layer(reader, layer);
        else if (is_of_type(layer, "objectgroup"))
            sound = tiled_objects_read_layer(reader, layer);
        else if (!is_of_type(layer, "imagelayer"))
            sound = tiled_fail(reader, layer,
                               "the type is '%s'; expected tiles, objects, an image or a group",
                               tiled_text(layer->contents, "type"));
    }
    free(layers.all);
    free(hidden.all);
    return sound;
}

static bool read_header(struct tiled_reader *reader, const json_t *root)
{
    reader->tile_width = json_number_value(json_object_get(root, "tilewidth"));
    reader->tile_height = json_number_value(json_object_get(root, "tileheight"));
    if (!json_is_array(json_object_get(root, "layers")) || reader->tile_width < 1 ||
        reader->tile_height < 1)
        return tiled_fail(reader, NULL,
                          "this JSON has no layers or no size of tiles; expected a map from "
                          "Tiled's File > Export As");
    if (strcmp(tiled_text(root, "orientation"), "orthogonal") != 0)
        return tiled_fail(
            reader, NULL,
            "the orientation is '%s'; expected Orthogonal, under Map > Map Properties",
            tiled_text(root, "orientation"));
    return true;
}

/* A map of fixed size is that size. An infinite one is as large as what is drawn on it. */
static bool measure(struct tiled_reader *reader, const json_t *root)
{
    struct map_file *map = reader->map;
    struct point min = {0, 0};
    struct point max = {tiled_cell(json_number_value(json_object_get(root, "width"))) - 1,
                        tiled_cell(json_number_value(json_object_get(root, "height"))) - 1};

    if (map->tile_count == 0)
        return tiled_fail(reader, NULL, "the map is empty; expected some tiles");
    if (json_is_true(json_object_get(root, "infinite"))) {
        min = max = map->tiles[0].at;
        for (int i = 1; i < map->tile_count; i++) {
            struct point at = map->tiles[i].at;

            min = (struct point){min_int(min.x, at.x), min_int(min.y, at.y)};
            max = (struct point){max_int(max.x, at.x), max_int(max.y, at.y)};
        }
    }

    struct size size = {max.x - min.x + 1, max.y - min.y + 1};
    if (min_int(size.width, size.height) < 1 || max_int(size.width, size.height) > LEVEL_MAX_SIDE)
        return tiled_fail(reader, NULL, "the map is %dx%d; expected from 1x1 to %dx%d", size.width,
                          size.height, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    map->margin = min;
    map->size = size;
    return true;
}

static int compare_tiles(const void *first, const void *second)
{
    const struct map_tile *a = first;
    const struct map_tile *b = second;

    if (a->at.y != b->at.y)
        return a->at.y - b->at.y;
    return a->at.x != b->at.x ? a->at.x - b->at.x : a->order - b->order;
}

/* Counts from the map's top-left cell, drops what overhangs its edge, and sorts the rest. */
static void arrange(struct map_file *map)
{
    int kept = 0;

    for (int i = 0; i < map->tile_count; i++) {
        map->tiles[i].at = point_subtract(map->tiles[i].at, map->margin);
        if (point_inside(map->tiles[i].at, map->size))
            map->tiles[kept++] = map->tiles[i];
    }
    map->tile_count = kept;
    qsort(map->tiles, (size_t)kept, sizeof *map->tiles, compare_tiles);
}

bool tiled_parse(struct map_file *map, const char *shown_path, const struct bundle_file *file,
                 struct bundle *bundle, struct diagnostics *diagnostics)
{
    struct tiled_reader reader = {.map = map, .diagnostics = diagnostics};
    json_t *root = tiled_read_json(file, diagnostics);

    map_file_start(map, MAP_TILED, shown_path);

    bool usable =
        root != NULL && read_header(&reader, root) &&
        tiled_tiles_read_tilesets(&reader, json_object_get(root, "tilesets"), file, bundle) &&
        read_layers(&reader, root) && measure(&reader, root);
    if (usable)
        arrange(map);
    tiled_tiles_free_tilesets(&reader);
    table_free(&reader.tile_codes, NULL);
    table_free(&reader.object_codes, NULL);
    json_decref(root);
    return usable;
}

void tiled_list_markers(const struct bundle_file *file,
                        void (*declare)(void *context, const char *name), void *context)
{
    struct diagnostics ignored = {0};
    struct layers layers = {0};
    struct layers hidden = {0};
    json_t *root = tiled_read_json(file, &ignored);

    flatten(root, &layers, &hidden);
    for (size_t i = 0; i < layers.count; i++) {
        const json_t *objects = json_object_get(layers.all[i].contents, "objects");

        for (size_t j = 0; j < json_array_size(objects); j++) {
            const char *name = tiled_objects_marker(json_array_get(objects, j));
            if (name != NULL)
                declare(context, name);
        }
    }
    free(layers.all);
    free(hidden.all);
    json_decref(root);
    diagnostics_free(&ignored);
}
