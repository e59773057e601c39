#include "load/sheet.h"

#include "base/text.h"
#include "base/textfile.h"
#include "load/csv.h"
#include "load/filename.h"
#include "world/level.h"

#include <string.h>

/* With fewer lines than this, every second one may be empty by design. */
enum { DOUBLE_SPACING_LEAST_LINES = 5 };

/* NULL if the code is new and the sheet has too many. */
static struct sheet_code *intern_code(struct sheet *sheet, const char *text, size_t length)
{
    unsigned char first = (unsigned char)text[0];
    bool is_ascii = length == 1 && first < SHEET_ASCII_CODES;
    struct sheet_code *code =
        is_ascii ? sheet->ascii[first] : table_get(&sheet->index, text, length);

    if (code != NULL || sheet->code_count == SHEET_MAX_CODES)
        return code;
    code = xcalloc(1, sizeof *code + length + 1);
    code->number = (uint16_t)sheet->code_count;
    memcpy(code->text, text, length);
    *APPEND(sheet->codes, sheet->code_count) = code;
    table_put(&sheet->index, text, length, code);
    if (is_ascii)
        sheet->ascii[first] = code;
    return code;
}

static struct place next_cell_place(const struct sheet *sheet)
{
    int y = sheet->size.height - 1;

    return sheet_place(sheet->origin, (struct point){sheet->rows[y].length, y});
}

/* Adds to the last row. */
static bool add_cell(struct sheet *sheet, const char *text, size_t length,
                     struct diagnostics *diagnostics)
{
    struct sheet_row *row = &sheet->rows[sheet->size.height - 1];

    if (row->length == LEVEL_MAX_SIDE) {
        diagnostics_error(diagnostics, next_cell_place(sheet),
                          "the map is too wide; expected at most %d columns", LEVEL_MAX_SIDE);
        return false;
    }

    const struct sheet_code *code = length > 0 ? intern_code(sheet, text, length) : sheet->codes[0];
    if (code == NULL) {
        diagnostics_error(diagnostics, next_cell_place(sheet),
                          "the map has too many different codes; expected at most %d",
                          SHEET_MAX_CODES);
        return false;
    }
    *APPEND(row->codes, row->length) = code->number;
    sheet->size.width = max_int(sheet->size.width, row->length);
    return true;
}

static size_t length_without_blanks(const char *text, const char *blanks)
{
    size_t length = strlen(text);

    while (length > 0 && strchr(blanks, text[length - 1]) != NULL)
        length--;
    return length;
}

static bool read_map_row(struct sheet *sheet, char *line, struct diagnostics *diagnostics)
{
    bool tab_reported = false;

    line[length_without_blanks(line, " \t")] = '\0';
    for (const char *cursor = line + strnlen(line, (size_t)sheet->margin.x); *cursor != '\0';) {
        const char *start = cursor;
        bool is_tab = text_next(&cursor) == '\t';

        if (is_tab && !tab_reported) {
            diagnostics_error(diagnostics, next_cell_place(sheet),
                              "a tab has no fixed width in a .map; expected spaces");
            tab_reported = true;
        }
        if (!add_cell(sheet, start, is_tab ? 0 : (size_t)(cursor - start), diagnostics))
            return false;
    }
    return true;
}

static bool read_csv_row(struct sheet *sheet, char *line, char separator,
                         struct diagnostics *diagnostics)
{
    if (line[strspn(line, separator == '\t' ? " " : " \t")] == '\0')
        return true;
    for (char *cursor = line; cursor != NULL;) {
        const char *cell = csv_next_cell(&cursor, separator);

        if (cell == NULL)
            diagnostics_error(diagnostics, next_cell_place(sheet),
                              "wrong quotes; expected a closing quote at the end of this cell");
        else if (!add_cell(sheet, cell, strlen(cell), diagnostics))
            return false;
    }
    return true;
}

/* Gives the separator, and moves past a line that declares it. */
static char choose_separator(struct sheet *sheet, char **cursor)
{
    char separator = csv_declared_separator(*cursor);

    if (separator == 0)
        return csv_guess_separator(*cursor);
    textfile_next_line(cursor);
    sheet->origin.line++;
    return separator;
}

/* Empty lines at either end are no rows, but for a spreadsheet's, which are all tabs. */
static char *cut_empty_lines(struct sheet *sheet, char *text, char separator)
{
    const char *blanks = separator == '\t' ? " \n" : " \t\n";
    char *first_line = text;

    text[length_without_blanks(text, blanks)] = '\0';
    for (size_t left = strspn(text, blanks); left > 0; left--) {
        if (*text++ == '\n') {
            first_line = text;
            sheet->margin.y++;
        }
    }
    sheet->origin.line += sheet->margin.y;
    return first_line;
}

/* The spaces that every line with anything on it starts with. */
static int measure_indentation(const char *text)
{
    int least = TEXTFILE_MAX_LINE;

    for (const char *line = text; *line != '\0'; line += strspn(line, "\n")) {
        char first = line[strspn(line, " \t")];

        if (first != '\n')
            least = min_int(least, (int)strspn(line, " "));
        line += strcspn(line, "\n");
    }
    return *text != '\0' ? least : 0;
}

static bool read_rows(struct sheet *sheet, char *text, struct diagnostics *diagnostics)
{
    char separator = 0;

    if (sheet->is_csv)
        separator = choose_separator(sheet, &text);
    text = cut_empty_lines(sheet, text, separator);
    if (!sheet->is_csv)
        sheet->margin.x = measure_indentation(text);
    sheet->origin.column += sheet->margin.x;
    for (char *line; (line = textfile_next_line(&text)) != NULL;) {
        APPEND(sheet->rows, sheet->size.height)->length = 0;
        if (sheet->size.height > LEVEL_MAX_SIDE) {
            diagnostics_error(diagnostics, next_cell_place(sheet),
                              "the map is too tall; expected at most %d rows", LEVEL_MAX_SIDE);
            return false;
        }
        if (sheet->is_csv ? !read_csv_row(sheet, line, separator, diagnostics)
                          : !read_map_row(sheet, line, diagnostics))
            return false;
    }
    return true;
}

/* As a file is after its line ends were converted twice. */
static bool is_double_spaced(const struct sheet *sheet)
{
    for (int y = 0; y < sheet->size.height; y++)
        if ((sheet->rows[y].length == 0) != (y % 2 == 1))
            return false;
    return sheet->size.height >= DOUBLE_SPACING_LEAST_LINES;
}

static bool check_shape(const struct sheet *sheet, struct diagnostics *diagnostics)
{
    if (sheet->size.width == 0) {
        diagnostics_error(diagnostics, sheet->origin, "the map is empty; expected a grid of codes");
        return false;
    }
    if (is_double_spaced(sheet)) {
        diagnostics_error(diagnostics, sheet_place(sheet->origin, (struct point){0, 1}),
                          "every second line is empty; expected one row a line");
        return false;
    }
    for (int y = 0; sheet->is_csv && sheet->size.width > 1 && y < sheet->size.height; y++)
        if (sheet->rows[y].length == 0)
            diagnostics_warning(diagnostics, sheet_place(sheet->origin, (struct point){0, y}),
                                "this empty line is a row of floor; remove it, or give it a "
                                "separator if that is meant");
    return true;
}

static bool is_csv(const char *file)
{
    return filename_has_extension(file, "csv") || filename_has_extension(file, "tsv");
}

bool sheet_knows_extension(const char *file)
{
    return is_csv(file) || filename_has_extension(file, "map");
}

bool sheet_parse(struct sheet *sheet, const char *file, const void *bytes, size_t length,
                 struct diagnostics *diagnostics)
{
    char *text = textfile_decode(file, bytes, length, diagnostics);

    *sheet = (struct sheet){.is_csv = is_csv(file), .origin = {file, 1, 1}};
    intern_code(sheet, " ", 1);

    bool usable =
        text != NULL && read_rows(sheet, text, diagnostics) && check_shape(sheet, diagnostics);
    free(text);
    return usable;
}

struct flood {
    const struct sheet *sheet;
    bool *reached;
    struct point *pending;
    size_t pending_count;
};

static void flood_into(struct flood *flood, struct point at)
{
    struct size size = flood->sheet->size;

    if (!point_inside(at, size) || flood->reached[at.y * size.width + at.x] ||
        sheet_code_at(flood->sheet, at) != SHEET_BLANK)
        return;
    flood->reached[at.y * size.width + at.x] = true;
    flood->pending[flood->pending_count++] = at;
}

bool *sheet_find_outside(const struct sheet *sheet)
{
    if (sheet->is_csv)
        return NULL;

    struct size size = sheet->size;
    size_t count = (size_t)size.width * (size_t)size.height;
    struct flood flood = {sheet, xcalloc(count, sizeof(bool)), xcalloc(count, sizeof(struct point)),
                          0};

    for (int x = 0; x < size.width; x++) {
        flood_into(&flood, (struct point){x, 0});
        flood_into(&flood, (struct point){x, size.height - 1});
    }
    for (int y = 0; y < size.height; y++) {
        flood_into(&flood, (struct point){0, y});
        flood_into(&flood, (struct point){size.width - 1, y});
    }
    while (flood.pending_count > 0) {
        struct point at = flood.pending[--flood.pending_count];
        for (enum direction way = DIRECTION_NORTH; way < DIRECTION_COUNT; way += 2)
            flood_into(&flood, point_step(at, way));
    }
    free(flood.pending);
    return flood.reached;
}

void sheet_free(struct sheet *sheet)
{
    for (int y = 0; y < sheet->size.height; y++)
        free(sheet->rows[y].codes);
    free(sheet->rows);
    free(sheet->codes);
    table_free(&sheet->index, free);
}
