/*
 * A map file as a grid of codes, before a legend gives them meaning: a .map with one character a
 * cell, a .csv as any spreadsheet saves it, or a map from Tiled, which load/tiled.h reads.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/geometry.h"
#include "base/table.h"

enum { MAP_BLANK = 0, MAP_MAX_CODES = 10000, MAP_ASCII_CODES = 128, MAP_MAX_TILED_NAME = 256 };

enum map_form { MAP_TEXT, MAP_CSV, MAP_TILED };

/* What a code's text is. All but the first are Tiled's. */
enum map_code_kind {
    CODE_PLAIN,
    CODE_TILE,          /* the tileset's name and the tile's ID, as in "props:5" */
    CODE_FIRST_TILESET, /* likewise, and a legend may leave the name out */
    CODE_OBJECT_CLASS,
    CODE_OBJECT_NAME
};

/* A code is the text of one cell, such as "#". Each has a number; MAP_BLANK is " ". */
struct map_code {
    uint16_t number;
    enum map_code_kind kind;
    char *class_name; /* of a tile, or NULL */
    char text[];
};

struct map_row {
    uint16_t *codes; /* their numbers */
    int length;
};

/* One code in one cell of a map whose cells may hold several. */
struct map_tile {
    struct point at;
    int order; /* a later tile lies above an earlier one */
    uint16_t code;
};

struct map_file {
    enum map_form form;
    struct file_position origin; /* of the top-left cell; only a .map's columns count characters */
    struct point margin; /* the indentation, and the empty lines above, which are left out */
    struct size size;
    struct map_row *rows;   /* NULL for MAP_TILED */
    struct map_tile *tiles; /* for MAP_TILED instead: by row, column and order */
    int tile_count;
    size_t tiles_read, tileset_bytes; /* the work that reading those took */
    struct map_code **codes;          /* by number */
    int code_count;
    struct table index;                      /* the codes by their text */
    struct map_code *ascii[MAP_ASCII_CODES]; /* a faster index for codes of one byte */
};

/*
 * Reads raw file contents, of a folder of that `format`. The extension of `file` picks the form,
 * and `file` is borrowed. Faults are reported; false means that they left no usable grid. Call
 * map_file_free either way.
 */
bool map_file_parse(struct map_file *map, const char *file, const void *bytes, size_t length,
                    int format, struct diagnostics *diagnostics);
void map_file_free(struct map_file *map);

/* For other readers: an empty map, and a further code, which is NULL if there are too many. */
void map_file_start(struct map_file *map, enum map_form form, const char *file);
struct map_code *map_file_add_code(struct map_file *map, const char *text, size_t length);

/* True for .map, .csv and .tsv. */
bool map_file_knows_extension(const char *file);

/*
 * Finds the spaces of a .map that lie outside its walls: those that straight steps over spaces join
 * to the edge. Returns a flag a cell, row by row, for the caller to free; NULL for other forms.
 */
bool *map_file_find_outside(const struct map_file *map);

/* The number of a cell's code. Past the end of a short row, that is MAP_BLANK. */
static inline int map_file_code_at(const struct map_file *map, struct point at)
{
    const struct map_row *row = &map->rows[at.y];
    return at.x < row->length ? row->codes[at.x] : MAP_BLANK;
}
