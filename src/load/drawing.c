#include "load/drawing.h"

#include "base/text.h"

#include <string.h>

/* A code that is wrong all over a map should not push every other error off the list. */
enum { MOST_REPORTS_OF_A_CODE = 5, SHOWN_CODE_SIZE = 48 };

static const struct {
    int most;
    const char *plural;
} placement_limits[PLACEMENT_KIND_COUNT] = {
    [PLACEMENT_ITEM] = {DRAWING_MAX_ITEMS, "items"},
    [PLACEMENT_MONSTER] = {DRAWING_MAX_MONSTERS, "monsters"},
    [PLACEMENT_MARKER] = {DRAWING_MAX_OTHERS, "marker cells"},
    [PLACEMENT_LOCK] = {DRAWING_MAX_OTHERS, "locks"},
    [PLACEMENT_TELEPORTER] = {DRAWING_MAX_OTHERS, "teleporters"},
};

/* One code of the sheet. */
struct meaning {
    const struct legend_entry *entry; /* NULL if the code is unknown */
    struct point first;
    int count;
    int reports;
};

struct painter {
    struct drawing *drawing;
    const struct sheet *sheet;
    struct meaning *meanings;
    struct level *level;
    struct diagnostics *diagnostics;
};

static struct place place_of(const struct painter *painter, struct point at)
{
    return sheet_place(painter->sheet->origin, at);
}

static struct meaning *meaning_at(const struct painter *painter, struct point at)
{
    return &painter->meanings[sheet_code_at(painter->sheet, at)];
}

static const char *code_at(const struct painter *painter, struct point at)
{
    return painter->sheet->codes[sheet_code_at(painter->sheet, at)]->text;
}

static const struct legend_entry *find_entry(const struct drawing *drawing, const char *code)
{
    const struct legend_entry *own = legend_find(drawing->own_legend, code);

    return own != NULL ? own : legend_find(drawing->world_legend, code);
}

static void look_up_codes(struct painter *painter)
{
    const struct sheet *sheet = painter->sheet;

    painter->meanings = xcalloc((size_t)sheet->code_count, sizeof *painter->meanings);
    for (int i = 0; i < sheet->code_count; i++)
        painter->meanings[i].entry = find_entry(painter->drawing, sheet->codes[i]->text);
    for (struct point at = {0, 0}; at.y < sheet->size.height; at.y++)
        for (at.x = 0; at.x < sheet->size.width; at.x++)
            if (meaning_at(painter, at)->count++ == 0)
                meaning_at(painter, at)->first = at;
}

static void report_code(const struct painter *painter, struct point at, const char *advice)
{
    const char *code = code_at(painter, at);
    const char *cursor = code;
    uint32_t character = text_next(&cursor);
    struct buffer shown = {0};
    char start[SHOWN_CODE_SIZE];
    bool whole = text_copy(start, sizeof start, code);

    buffer_printf(&shown, "'%s%s'", start, whole ? "" : "...");
    /* Its number tells a dash from the hyphen that it looks like. */
    if (character >= SHEET_ASCII_CODES && *cursor == '\0')
        buffer_printf(&shown, " (U+%04X)", (unsigned)character);
    if (meaning_at(painter, at)->count > MOST_REPORTS_OF_A_CODE)
        buffer_printf(&shown, ", in %d cells", meaning_at(painter, at)->count);
    diagnostics_error(painter->diagnostics, place_of(painter, at), "unknown code %s; %s",
                      buffer_text(&shown), advice);
    buffer_free(&shown);
}

/* The column of the row's first unknown code, if most of what it holds is unknown; else -1. */
static int first_of_foreign_row(const struct painter *painter, int y)
{
    int first = -1;
    int balance = 0;

    for (struct point at = {0, y}; at.x < painter->sheet->rows[y].length; at.x++) {
        bool unknown = meaning_at(painter, at)->entry == NULL;

        if (unknown && first < 0)
            first = at.x;
        if (sheet_code_at(painter->sheet, at) != SHEET_BLANK)
            balance += unknown ? 1 : -1;
    }
    return balance > 0 ? first : -1;
}

/* A code that comes up again and again is a wall without a legend, not a word. */
static bool report_title(const struct painter *painter)
{
    struct point at = {first_of_foreign_row(painter, 0), 0};

    if (at.x < 0 || meaning_at(painter, at)->count > MOST_REPORTS_OF_A_CODE)
        return false;
    report_code(painter, at, "if this row is a title or a heading, remove it");
    return true;
}

static const char *advice_for(const struct painter *painter, struct point at)
{
    char *code = xstrdup(code_at(painter, at));

    for (char *letter = code; *letter != '\0'; letter++)
        if ((*letter >= 'a' && *letter <= 'z') || (*letter >= 'A' && *letter <= 'Z'))
            *letter ^= 'a' - 'A';

    bool known_in_other_case = find_entry(painter->drawing, code) != NULL;
    free(code);
    return known_in_other_case ? "the legend has it in the other letter case, which is another code"
                               : "expected a built-in code or one from the legend";
}

static void report_unknown_codes(const struct painter *painter)
{
    const struct sheet *sheet = painter->sheet;

    for (struct point at = {0, report_title(painter) ? 1 : 0}; at.y < sheet->size.height; at.y++) {
        for (at.x = 0; at.x < sheet->rows[at.y].length; at.x++) {
            struct meaning *meaning = meaning_at(painter, at);

            if (meaning->entry == NULL && meaning->reports++ < MOST_REPORTS_OF_A_CODE)
                report_code(painter, at, advice_for(painter, at));
        }
    }
}

static bool paint_cell(struct painter *painter, struct point at, const struct legend_entry *entry)
{
    struct level *level = painter->level;

    if (!level_set_terrain(level, at, entry->terrain)) {
        diagnostics_error(painter->diagnostics, place_of(painter, at),
                          "the map has too many kinds of terrain; expected at most %d",
                          LEVEL_MAX_TERRAINS);
        return false;
    }
    for (int i = 0; i < entry->placement_count; i++) {
        enum placement_kind kind = entry->placements[i].kind;

        if (level->placements[kind].count == placement_limits[kind].most) {
            diagnostics_error(painter->diagnostics, place_of(painter, at),
                              "the map has too many %s; expected at most %d",
                              placement_limits[kind].plural, placement_limits[kind].most);
            return false;
        }
        level_place(level, kind, at, entry->placements[i].thing);
    }
    return true;
}

/* False if a limit cut it short. */
static bool paint(struct painter *painter)
{
    const struct legend *world_legend = painter->drawing->world_legend;
    const struct legend_entry *blank = painter->meanings[SHEET_BLANK].entry;
    struct size size = painter->sheet->size;
    bool blank_is_builtin = blank->place.file == NULL;
    bool *outside = blank_is_builtin ? sheet_find_outside(painter->sheet) : NULL;
    bool whole = true;

    for (int cell = 0; whole && cell < size.width * size.height; cell++) {
        struct point at = {cell % size.width, cell / size.width};
        const struct legend_entry *entry = meaning_at(painter, at)->entry;

        /* An unknown code is floor, so that it raises no second error. */
        if (outside == NULL || !outside[cell])
            whole = paint_cell(painter, at, entry != NULL ? entry : legend_find(world_legend, "."));
    }
    free(outside);
    return whole;
}

static bool parse_point(const char *text, struct point least, struct point most,
                        struct point *point)
{
    char *copy = xstrdup(text);
    char *rest = copy;
    char *first = strsep(&rest, ",");
    long long x = 0;
    long long y = 0;
    bool sound = rest != NULL && text_to_number(text_trim(first), least.x, most.x, &x) &&
                 text_to_number(text_trim(rest), least.y, most.y, &y);

    if (sound)
        *point = (struct point){(int)x, (int)y};
    free(copy);
    return sound;
}

static void check_start_cell(const struct painter *painter, struct place place)
{
    const struct level *level = painter->level;
    const struct thing *obstacle = level_first_placed(level, PLACEMENT_MONSTER, level->start);

    if (!level_terrain(level, level->start)->terrain.walkable)
        obstacle = level_terrain(level, level->start);
    if (obstacle != NULL)
        diagnostics_error(painter->diagnostics, place,
                          "the start is taken by %s; expected a free cell", obstacle->id);
}

/* The key counts from the file's top-left corner, margins included. */
static void start_by_key(struct painter *painter, const struct ini_entry *key)
{
    struct size size = painter->sheet->size;
    struct point least = painter->sheet->margin;
    struct point most = point_add(least, (struct point){size.width - 1, size.height - 1});
    struct point start;

    if (!parse_point(key->value, least, most, &start)) {
        diagnostics_error(painter->diagnostics, key->place,
                          "start is '%s'; expected X,Y from %d,%d to %d,%d", key->value, least.x,
                          least.y, most.x, most.y);
        return;
    }
    painter->level->start = point_subtract(start, least);
    check_start_cell(painter, key->place);
}

static void start_by_sign(struct painter *painter, const struct meaning *sign)
{
    struct place first = place_of(painter, sign->first);
    struct size size = painter->sheet->size;

    painter->level->start = sign->first;
    check_start_cell(painter, first);
    for (struct point at = {0, 0}; at.y < size.height && sign->count > 1; at.y++)
        for (at.x = 0; at.x < size.width; at.x++)
            if (meaning_at(painter, at) == sign && !point_equal(at, sign->first))
                diagnostics_error(painter->diagnostics, place_of(painter, at),
                                  "two starts: the first @ is on line %d, column %d; expected one",
                                  first.line, first.column);
}

/* A legend may give @ other ground; it stays the start unless the level has a key for that. */
static void find_start(struct painter *painter)
{
    const struct ini_entry *key = painter->drawing->start_key;
    const struct sheet_code *code = painter->sheet->ascii['@'];
    const struct meaning *sign = code != NULL ? &painter->meanings[code->number] : NULL;

    if (key != NULL && sign != NULL && sign->entry->place.file == NULL) {
        struct place first = place_of(painter, sign->first);
        diagnostics_error(painter->diagnostics, key->place,
                          "two starts: this key and the @ at %s:%d:%d; expected one", first.file,
                          first.line, first.column);
    } else if (key != NULL) {
        start_by_key(painter, key);
    } else if (sign != NULL) {
        start_by_sign(painter, sign);
    }
    painter->drawing->has_start = key != NULL || sign != NULL;
}

static void check_teleporters(const struct painter *painter)
{
    for (int i = 0; i < painter->sheet->code_count; i++) {
        const struct meaning *meaning = &painter->meanings[i];
        const struct thing *marker =
            meaning->count > 0
                ? level_first_placed(painter->level, PLACEMENT_TELEPORTER, meaning->first)
                : NULL;

        if (marker != NULL && level_next_marker(painter->level, marker, NULL) == NULL)
            diagnostics_error(painter->diagnostics, place_of(painter, meaning->first),
                              "this teleporter leads to '%s'; expected that marker on this map",
                              marker->id);
    }
}

struct level *drawing_to_level(struct drawing *drawing)
{
    struct painter painter = {.drawing = drawing,
                              .sheet = drawing->sheet,
                              .level = level_create(drawing->sheet->size, drawing->catalogue),
                              .diagnostics = drawing->diagnostics};

    look_up_codes(&painter);
    report_unknown_codes(&painter);

    bool whole = paint(&painter);
    drawing->has_start = true;
    if (whole)
        find_start(&painter);
    level_finish(painter.level);
    if (whole)
        check_teleporters(&painter);
    free(painter.meanings);
    return painter.level;
}
