/*
 * A map file as a grid of codes, before a legend gives them meaning: a .map with one character a
 * cell, or a .csv as any spreadsheet saves it.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/geometry.h"
#include "base/table.h"

enum { MAP_BLANK = 0, MAP_MAX_CODES = 10000, MAP_ASCII_CODES = 128 };

/* A code is the text of one cell, such as "#". Each has a number; MAP_BLANK is " ". */
struct map_code {
    uint16_t number;
    char text[];
};

struct map_row {
    uint16_t *codes; /* their numbers */
    int length;
};

struct map_file {
    bool is_csv;
    struct file_position origin; /* of the top-left cell; a CSV's columns count cells */
    struct point margin; /* the indentation, and the empty lines above, which are left out */
    struct size size;
    struct map_row *rows;
    struct map_code **codes; /* by number */
    int code_count;
    struct table index;                      /* the codes by their text */
    struct map_code *ascii[MAP_ASCII_CODES]; /* a faster index for codes of one byte */
};

/*
 * Reads raw file contents. The extension of `file` picks the format, and `file` is borrowed. Faults
 * are reported; false means that they left no usable grid. Call map_file_free either way.
 */
bool map_file_parse(struct map_file *map, const char *file, const void *bytes, size_t length,
                    struct diagnostics *diagnostics);
void map_file_free(struct map_file *map);

/* True for .map, .csv and .tsv. */
bool map_file_knows_extension(const char *file);

/*
 * Finds the spaces of a .map that lie outside its walls: those that straight steps over spaces join
 * to the edge. Returns a flag a cell, row by row, for the caller to free; NULL for a CSV.
 */
bool *map_file_find_outside(const struct map_file *map);

/* The number of a cell's code. Past the end of a short row, that is MAP_BLANK. */
static inline int map_file_code_at(const struct map_file *map, struct point at)
{
    const struct map_row *row = &map->rows[at.y];
    return at.x < row->length ? row->codes[at.x] : MAP_BLANK;
}
