/* What the tiled*.c files share. A function that returns false has reported why. */
#pragma once

#include "load/bundle.h"
#include "load/map_file.h"

#include <jansson.h>

enum {
    TILED_MAX_TILES = 4000000, /* in all layers, counting empty ones and cells under objects */
    TILED_MAX_TILESETS = 100,
    TILED_MAX_GROUP_DEPTH = 16
};

/* How far from the origin a tile may lie, so that no sum of coordinates overflows. */
enum { TILED_MAX_COORDINATE = 1000000 };

struct tileset {
    uint32_t first_number; /* maps number the tiles of all tilesets in one series */
    const char *name;
    json_t *contents;     /* a reference of its own */
    struct table classes; /* each tile's class, by its ID */
};

struct tiled_reader {
    struct map_file *map;
    struct diagnostics *diagnostics;
    double tile_width, tile_height; /* in pixels */
    struct tileset *tilesets;
    int tileset_count;
    struct table tile_codes;   /* by a tile's number */
    struct table object_codes; /* by kind and text */
};

/* A layer of tiles or objects, with the offset in pixels that it and its groups have. */
struct tiled_layer {
    const json_t *contents;
    double x, y;
};

/* Reports a fault of the map, or of the layer unless that is NULL. Returns false. */
bool tiled_fail(const struct tiled_reader *reader, const struct tiled_layer *layer,
                const char *format, ...) PRINTF_LIKE(3, 4);

/* NULL, with an error, unless the file holds a JSON object. The caller has the reference. */
json_t *tiled_read_json(const struct bundle_file *file, struct diagnostics *diagnostics);

/* A member's text, or "" if it is absent or no string. */
const char *tiled_text(const json_t *object, const char *key);

/* The class of a tile or object, which all versions of Tiled but 1.9 write as "type". */
const char *tiled_class(const json_t *object);

/* The cell of a coordinate that counts tiles, held to just past TILED_MAX_COORDINATE. */
int tiled_cell(double coordinate);

/* Counts tiles towards TILED_MAX_TILES, before the work on them is done. */
bool tiled_count(struct tiled_reader *reader, size_t tiles);

/* Puts a code on top of a cell. `code` is NULL if the map has too many. */
bool tiled_stack(struct tiled_reader *reader, struct point at, const struct map_code *code);

bool tiled_tiles_read_tilesets(struct tiled_reader *reader, const json_t *list,
                               const struct bundle_file *file, struct bundle *bundle);
void tiled_tiles_free_tilesets(struct tiled_reader *reader);

/* Puts the tile of that number on a cell. The number may have flip bits, and 0 is no tile. */
bool tiled_tiles_stack(struct tiled_reader *reader, struct point at, uint32_t number);
bool tiled_tiles_read_layer(struct tiled_reader *reader, const struct tiled_layer *layer);

bool tiled_objects_read_layer(struct tiled_reader *reader, const struct tiled_layer *layer);

/* The marker that an object's name stands for, or NULL. */
const char *tiled_objects_marker(const json_t *object);
