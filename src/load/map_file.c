/*
 * Empty lines at both ends and the common indentation are cut off first. Each line then becomes a
 * row of code numbers, and the text of each distinct code is stored once.
 */
#include "load/map_file.h"

#include "base/csv.h"
#include "base/text.h"
#include "base/textfile.h"
#include "load/filename.h"
#include "world/level.h"

#include <string.h>

/* With fewer lines than this, every second one may be empty by design. */
enum { DOUBLE_SPACING_MIN_LINES = 5 };

struct map_code *map_file_add_code(struct map_file *map, const char *text, size_t length)
{
    if (map->code_count == MAP_MAX_CODES)
        return NULL;

    struct map_code *code = xcalloc(1, sizeof *code + length + 1);
    code->number = (uint16_t)map->code_count;
    memcpy(code->text, text, length);
    *APPEND(map->codes, map->code_count) = code;
    return code;
}

/* NULL if the code is new and the map has too many. */
static struct map_code *intern_code(struct map_file *map, const char *text, size_t length)
{
    unsigned char first = (unsigned char)text[0];
    bool is_ascii = length == 1 && first < MAP_ASCII_CODES;
    struct map_code *code = is_ascii ? map->ascii[first] : table_get(&map->index, text, length);

    if (code != NULL || map->code_count == MAP_MAX_CODES)
        return code;
    code = map_file_add_code(map, text, length);
    table_put(&map->index, text, length, code);
    if (is_ascii)
        map->ascii[first] = code;
    return code;
}

void map_file_start(struct map_file *map, enum map_form form, const char *file)
{
    *map = (struct map_file){.form = form, .origin = {file, 1, 1}};
    intern_code(map, " ", 1);
}

static struct file_position next_cell_place(const struct map_file *map)
{
    int y = map->size.height - 1;

    return level_file_place(map->origin, (struct point){map->rows[y].length, y});
}

/* Adds to the last row. */
static bool add_cell(struct map_file *map, const char *text, size_t length,
                     struct diagnostics *diagnostics)
{
    struct map_row *row = &map->rows[map->size.height - 1];

    if (row->length == LEVEL_MAX_SIDE) {
        diagnostics_error(diagnostics, next_cell_place(map),
                          "the map is too wide; expected at most %d columns", LEVEL_MAX_SIDE);
        return false;
    }

    const struct map_code *code = length > 0 ? intern_code(map, text, length) : map->codes[0];
    if (code == NULL) {
        diagnostics_error(diagnostics, next_cell_place(map),
                          "the map has too many different codes; expected at most %d",
                          MAP_MAX_CODES);
        return false;
    }
    *APPEND(row->codes, row->length) = code->number;
    map->size.width = max_int(map->size.width, row->length);
    return true;
}

static size_t length_without_blanks(const char *text, const char *blanks)
{
    size_t length = strlen(text);

    while (length > 0 && strchr(blanks, text[length - 1]) != NULL)
        length--;
    return length;
}

static bool read_map_row(struct map_file *map, char *line, struct diagnostics *diagnostics)
{
    bool tab_reported = false;

    line[length_without_blanks(line, " \t")] = '\0';
    for (const char *cursor = line + strnlen(line, (size_t)map->margin.x); *cursor != '\0';) {
        const char *start = cursor;
        bool is_tab = text_next(&cursor) == '\t';

        if (is_tab && !tab_reported) {
            diagnostics_error(diagnostics, next_cell_place(map),
                              "a tab has no fixed width in a .map; expected spaces");
            tab_reported = true;
        }
        if (!add_cell(map, start, is_tab ? 0 : (size_t)(cursor - start), diagnostics))
            return false;
    }
    return true;
}

static bool read_csv_row(struct map_file *map, char *line, char separator,
                         struct diagnostics *diagnostics)
{
    if (line[strspn(line, separator == '\t' ? " " : " \t")] == '\0')
        return true;
    for (char *cursor = line; cursor != NULL;) {
        const char *cell = csv_next_cell(&cursor, separator);

        if (cell == NULL)
            diagnostics_error(diagnostics, next_cell_place(map),
                              "wrong quotes; expected a closing quote at the end of this cell");
        else if (!add_cell(map, cell, strlen(cell), diagnostics))
            return false;
    }
    return true;
}

/* Gives the separator, and moves past a line that declares it. */
static char choose_separator(struct map_file *map, char **cursor)
{
    char separator = csv_declared_separator(*cursor);

    if (separator == 0)
        return csv_guess_separator(*cursor);
    textfile_next_line(cursor);
    map->origin.line++;
    return separator;
}

/* Empty lines at either end are no rows, but for a spreadsheet's, which are all tabs. */
static char *cut_empty_lines(struct map_file *map, char *text, char separator)
{
    const char *blanks = separator == '\t' ? " \n" : " \t\n";
    char *first_line = text;

    text[length_without_blanks(text, blanks)] = '\0';
    for (size_t left = strspn(text, blanks); left > 0; left--) {
        if (*text++ == '\n') {
            first_line = text;
            map->margin.y++;
        }
    }
    map->origin.line += map->margin.y;
    return first_line;
}

/* The spaces that every line with anything on it starts with. */
static int measure_indentation(const char *text)
{
    int min = TEXTFILE_MAX_LINE;

    for (const char *line = text; *line != '\0'; line += strspn(line, "\n")) {
        char first = line[strspn(line, " \t")];

        if (first != '\n')
            min = min_int(min, (int)strspn(line, " "));
        line += strcspn(line, "\n");
    }
    return *text != '\0' ? min : 0;
}

static bool read_rows(struct map_file *map, char *text, int format, struct diagnostics *diagnostics)
{
    char separator = 0;

    if (map->form == MAP_CSV)
        separator = choose_separator(map, &text);
    text = cut_empty_lines(map, text, separator);
    if (map->form == MAP_TEXT)
        map->margin.x = measure_indentation(text);
    map->origin.column += map->margin.x;

    bool has_terminators = map->form == MAP_CSV && csv_rows_end_in_separator(text, separator);
    if (has_terminators && format < 2)
        diagnostics_warning(diagnostics,
                            (struct file_position){map->origin.file, map->origin.line, 0},
                            "the rows end in a separator, which adds a column of floor; remove "
                            "those, or have them ignored with 'format = 2'");
    for (char *line; (line = textfile_next_line(&text)) != NULL;) {
        if (has_terminators && format >= 2)
            csv_cut_last_separator(line, separator);
        APPEND(map->rows, map->size.height)->length = 0;
        if (map->size.height > LEVEL_MAX_SIDE) {
            diagnostics_error(diagnostics, next_cell_place(map),
                              "the map is too tall; expected at most %d rows", LEVEL_MAX_SIDE);
            return false;
        }
        if (map->form == MAP_CSV ? !read_csv_row(map, line, separator, diagnostics)
                                 : !read_map_row(map, line, diagnostics))
            return false;
    }
    return true;
}

/* True if every second line is empty, as happens when line ends are converted twice. */
static bool is_double_spaced(const struct map_file *map)
{
    for (int y = 0; y < map->size.height; y++)
        if ((map->rows[y].length == 0) != (y % 2 == 1))
            return false;
    return map->size.height >= DOUBLE_SPACING_MIN_LINES;
}

/* A spreadsheet saves rows that were once used, or only formatted, as separators alone. */
static void check_rows_of_separators(const struct map_file *map, struct diagnostics *diagnostics)
{
    for (int y = 0; y < map->size.height; y++) {
        int x = 0;

        while (x < map->rows[y].length && map->rows[y].codes[x] == MAP_BLANK)
            x++;
        if (x > 0 && x == map->rows[y].length) {
            diagnostics_warning(diagnostics, level_file_place(map->origin, (struct point){0, y}),
                                "this row of empty cells is floor; remove it, or put a . in it if "
                                "that is meant");
            return;
        }
    }
}

static bool check_shape(const struct map_file *map, struct diagnostics *diagnostics)
{
    if (map->size.width == 0) {
        diagnostics_error(diagnostics, map->origin, "the map is empty; expected a grid of codes");
        return false;
    }
    if (is_double_spaced(map)) {
        diagnostics_error(diagnostics, level_file_place(map->origin, (struct point){0, 1}),
                          "every second line is empty; expected one row a line");
        return false;
    }
    for (int y = 0; map->form == MAP_CSV && map->size.width > 1 && y < map->size.height; y++)
        if (map->rows[y].length == 0)
            diagnostics_warning(diagnostics, level_file_place(map->origin, (struct point){0, y}),
                                "this empty line is a row of floor; remove it, or put a . in it "
                                "if that is meant");
    if (map->form == MAP_CSV)
        check_rows_of_separators(map, diagnostics);
    return true;
}

static bool is_csv(const char *file)
{
    return filename_has_extension(file, "csv") || filename_has_extension(file, "tsv");
}

bool map_file_knows_extension(const char *file)
{
    return is_csv(file) || filename_has_extension(file, "map");
}

bool map_file_parse(struct map_file *map, const char *file, const void *bytes, size_t length,
                    int format, struct diagnostics *diagnostics)
{
    char *text = textfile_decode(file, bytes, length, diagnostics);

    map_file_start(map, is_csv(file) ? MAP_CSV : MAP_TEXT, file);

    bool usable =
        text != NULL && read_rows(map, text, format, diagnostics) && check_shape(map, diagnostics);
    free(text);
    return usable;
}

struct flood {
    const struct map_file *map;
    bool *reached;
    struct point *pending;
    size_t pending_count;
};

static void flood_into(struct flood *flood, struct point at)
{
    struct size size = flood->map->size;

    if (!point_inside(at, size) || flood->reached[at.y * size.width + at.x] ||
        map_file_code_at(flood->map, at) != MAP_BLANK)
        return;
    flood->reached[at.y * size.width + at.x] = true;
    flood->pending[flood->pending_count++] = at;
}

bool *map_file_find_outside(const struct map_file *map)
{
    if (map->form != MAP_TEXT)
        return NULL;

    struct size size = map->size;
    size_t count = (size_t)size.width * (size_t)size.height;
    struct flood flood = {map, xcalloc(count, sizeof(bool)), xcalloc(count, sizeof(struct point)),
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
        for (enum direction side = DIRECTION_NORTH; side < DIRECTION_COUNT; side += 2)
            flood_into(&flood, point_step(at, side));
    }
    free(flood.pending);
    return flood.reached;
}

void map_file_free(struct map_file *map)
{
    for (int y = 0; map->rows != NULL && y < map->size.height; y++)
        free(map->rows[y].codes);
    free(map->rows);
    free(map->tiles);
    for (int i = 0; i < map->code_count; i++) {
        free(map->codes[i]->class_name);
        free(map->codes[i]);
    }
    free(map->codes);
    table_free(&map->index, NULL);
}
