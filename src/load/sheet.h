/*
 * A map file as a grid of codes, before a legend gives them meaning: a .map with one character a
 * cell, or a .csv as any spreadsheet saves it.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/geometry.h"
#include "base/table.h"

enum { SHEET_BLANK = 0, SHEET_MAX_CODES = 10000, SHEET_ASCII_CODES = 128 };

/* Each distinct code of a sheet has a number; SHEET_BLANK is " ". */
struct sheet_code {
    uint16_t number;
    char text[];
};

struct sheet_row {
    uint16_t *codes;
    int length;
};

struct sheet {
    bool is_csv;
    struct place origin; /* of the top-left cell; a CSV's columns count cells */
    struct point margin; /* the indentation, and the empty lines above, which are left out */
    struct size size;
    struct sheet_row *rows;
    struct sheet_code **codes;
    int code_count;
    struct table index;
    struct sheet_code *ascii[SHEET_ASCII_CODES]; /* spares most cells the index */
};

/*
 * Reads raw file contents, in the form that the extension of `file` names; it borrows `file`. What
 * is wrong is reported. False if that leaves no grid to go on with; sheet_free is always needed.
 */
bool sheet_parse(struct sheet *sheet, const char *file, const void *bytes, size_t length,
                 struct diagnostics *diagnostics);
void sheet_free(struct sheet *sheet);

bool sheet_knows_extension(const char *file);

/*
 * Row by row, true for each space of a .map that connects to the grid's edge, but not by a corner.
 * The caller frees it. NULL for a CSV, which has no such cells.
 */
bool *sheet_find_outside(const struct sheet *sheet);

/* Short rows are padded with blanks. */
static inline int sheet_code_at(const struct sheet *sheet, struct point at)
{
    const struct sheet_row *row = &sheet->rows[at.y];
    return at.x < row->length ? row->codes[at.x] : SHEET_BLANK;
}

/* Where a cell stands in a file whose top-left cell is at `origin`. */
static inline struct place sheet_place(struct place origin, struct point at)
{
    return (struct place){origin.file, origin.line + at.y, origin.column + at.x};
}
