/* Layers of objects. An object's tile, class and name each put a code on the cells it covers. */
#include "load/tiled_reader.h"

#include "base/text.h"

#include <string.h>

/* In tiles from the map's origin. */
struct outline {
    double left, top, width, height;
    bool is_ellipse;
};

static bool is_start(const char *word)
{
    return text_equal_nocase(word, "start") || strcmp(word, "@") == 0;
}

static bool is_hidden(const json_t *object)
{
    return json_is_false(json_object_get(object, "visible"));
}

const char *tiled_objects_marker(const json_t *object)
{
    const char *name = tiled_text(object, "name");

    return *name != '\0' && !is_start(name) && !is_hidden(object) ? name : NULL;
}

/* NULL if the map has too many codes. */
static const struct map_code *find_code(struct tiled_reader *reader, enum map_code_kind kind,
                                        const char *text)
{
    char *key = xasprintf("%d %s", (int)kind, text);
    struct map_code *code = table_get(&reader->object_codes, key, strlen(key));

    if (code == NULL) {
        code = map_file_add_code(reader->map, text, strlen(text));
        table_put(&reader->object_codes, key, strlen(key), code);
    }
    if (code != NULL)
        code->kind = kind;
    free(key);
    return code;
}

static double number_of(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static struct outline box_of(const struct tiled_reader *reader, const struct tiled_layer *layer,
                             const json_t *object)
{
    struct outline box = {(layer->x + number_of(object, "x")) / reader->tile_width,
                          (layer->y + number_of(object, "y")) / reader->tile_height,
                          number_of(object, "width") / reader->tile_width,
                          number_of(object, "height") / reader->tile_height,
                          json_is_true(json_object_get(object, "ellipse"))};

    /* An object with a tile stands on its bottom-left corner. */
    if (json_object_get(object, "gid") != NULL)
        box.top -= box.height;
    return box;
}

static struct point middle_of(struct outline box)
{
    return (struct point){tiled_cell(box.left + box.width / 2),
                          tiled_cell(box.top + box.height / 2)};
}

/* A box covers the cells whose middles are in it, and always the cell of its own middle. */
static bool covers(struct outline box, struct point at)
{
    if (point_equal(at, middle_of(box)))
        return true;

    double half_width = box.width > 1 ? box.width / 2 : 0.5;
    double half_height = box.height > 1 ? box.height / 2 : 0.5;
    double x = (at.x + 0.5 - box.left - box.width / 2) / half_width;
    double y = (at.y + 0.5 - box.top - box.height / 2) / half_height;

    return box.is_ellipse ? x * x + y * y < 1 : x > -1 && x <= 1 && y > -1 && y <= 1;
}

static bool cover(struct tiled_reader *reader, struct outline box, const struct map_code *code)
{
    struct point min = {tiled_cell(box.left), tiled_cell(box.top)};
    struct point max = {tiled_cell(box.left + box.width), tiled_cell(box.top + box.height)};

    if (!tiled_count(reader, (size_t)(abs(max.x - min.x) + 1) * (size_t)(abs(max.y - min.y) + 1)))
        return false;
    for (struct point at = min; at.y <= max.y; at.y++)
        for (at.x = min.x; at.x <= max.x; at.x++)
            if (covers(box, at) && !tiled_stack(reader, at, code))
                return false;
    return true;
}

/* What keeps an object from being read, or NULL. */
static const char *fault_of(const json_t *object)
{
    bool is_tile = json_object_get(object, "gid") != NULL;

    if (json_object_get(object, "template") != NULL)
        return "comes from a template; expected it detached, as by 'tiled --export-map json "
               "--detach-templates MAP.tmx MAP.tmj'";
    if (!is_tile && *tiled_text(object, "name") == '\0' && *tiled_class(object) == '\0')
        return NULL;
    if (json_object_get(object, "polygon") != NULL || json_object_get(object, "polyline") != NULL)
        return "is a polygon or a line; expected points, rectangles or ellipses, which may share a "
               "name";
    if (json_object_get(object, "x") != NULL && !json_is_number(json_object_get(object, "x")))
        return "has an x that is no number; expected one in pixels";
    if (json_object_get(object, "y") != NULL && !json_is_number(json_object_get(object, "y")))
        return "has a y that is no number; expected one in pixels";
    if (number_of(object, "rotation") != 0)
        return "is rotated; expected a rotation of 0";
    return NULL;
}

static bool read_object(struct tiled_reader *reader, const struct tiled_layer *layer,
                        const json_t *object)
{
    const char *fault = fault_of(object);
    const char *marker = tiled_objects_marker(object);
    const char *class_name = tiled_class(object);
    uint32_t tile = (uint32_t)json_integer_value(json_object_get(object, "gid"));
    struct outline box = box_of(reader, layer, object);

    if (fault != NULL)
        return tiled_fail(reader, layer, "object %lld %s",
                          (long long)json_integer_value(json_object_get(object, "id")), fault);
    if (!tiled_count(reader, 1) || !tiled_tiles_stack(reader, middle_of(box), tile))
        return false;
    if ((is_start(tiled_text(object, "name")) || is_start(class_name)) &&
        !tiled_stack(reader, middle_of(box), find_code(reader, CODE_PLAIN, "@")))
        return false;
    /* The class of an object with a tile may be a copy of the tile's, which is placed already. */
    if (tile == 0 && *class_name != '\0' && !is_start(class_name) &&
        !text_equal_nocase(class_name, "marker") &&
        !cover(reader, box, find_code(reader, CODE_OBJECT_CLASS, class_name)))
        return false;
    return marker == NULL || cover(reader, box, find_code(reader, CODE_OBJECT_NAME, marker));
}

bool tiled_objects_read_layer(struct tiled_reader *reader, const struct tiled_layer *layer)
{
    const json_t *objects = json_object_get(layer->contents, "objects");

    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);

        if (!is_hidden(object) && !read_object(reader, layer, object))
            return false;
    }
    return true;
}
