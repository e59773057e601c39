/*
 * Each distinct code is looked up in the legends once, and the unknown ones are reported. Then each
 * cell gets its code's terrain and things. Last come the start, and the teleporters' targets.
 */
#include "load/map_convert.h"

#include "base/text.h"

#include <string.h>

/* A code that is wrong all over a map should not push every other error off the list. */
enum { MAX_REPORTS_OF_A_CODE = 5, SHOWN_CODE_SIZE = 48 };

static const struct {
    int max;
    const char *plural;
} placement_limits[PLACEMENT_KIND_COUNT] = {
    [PLACEMENT_ITEM] = {MAP_MAX_ITEMS, "items"},
    [PLACEMENT_MONSTER] = {MAP_MAX_MONSTERS, "monsters"},
    [PLACEMENT_MARKER] = {MAP_MAX_OTHERS, "marker cells"},
    [PLACEMENT_LOCK] = {MAP_MAX_OTHERS, "locks"},
    [PLACEMENT_TELEPORTER] = {MAP_MAX_OTHERS, "teleporters"},
};

/* What one code means, and where and how often the map uses it. */
struct code_use {
    const struct legend_entry *entry; /* NULL if the code is unknown */
    struct point first;
    int count;
    int reports;
    int choice; /* for a random code, 1 + its index among the vault's choices; 0 until it has one */
};

struct converter {
    struct map_conversion *conversion;
    const struct map_file *map;
    struct code_use *code_uses;
    struct level *level;
    int chosen[PLACEMENT_KIND_COUNT]; /* the most that random codes can add */
    struct diagnostics *diagnostics;
};

static struct file_position place_of(const struct converter *converter, struct point at)
{
    return level_file_place(converter->map->origin, at);
}

static struct code_use *code_use_at(const struct converter *converter, struct point at)
{
    return &converter->code_uses[map_file_code_at(converter->map, at)];
}

static const char *code_at(const struct converter *converter, struct point at)
{
    return converter->map->codes[map_file_code_at(converter->map, at)]->text;
}

static const struct legend_entry *find_entry(const struct map_conversion *conversion,
                                             const char *code)
{
    /* A range of format 1 comes last, so that it never changes what a code meant without it. */
    for (int format = 2; format >= 1; format--) {
        const struct legend_entry *entry = legend_match(conversion->own_legend, code, format);

        if (entry == NULL)
            entry = legend_match(conversion->world_legend, code, format);
        if (entry != NULL)
            return entry;
    }
    return NULL;
}

static void look_up_codes(struct converter *converter)
{
    const struct map_file *map = converter->map;

    converter->code_uses = xcalloc((size_t)map->code_count, sizeof *converter->code_uses);
    for (int i = 0; i < map->code_count; i++)
        converter->code_uses[i].entry = find_entry(converter->conversion, map->codes[i]->text);
    for (struct point at = {0, 0}; at.y < map->size.height; at.y++)
        for (at.x = 0; at.x < map->size.width; at.x++)
            if (code_use_at(converter, at)->count++ == 0)
                code_use_at(converter, at)->first = at;
}

static void report_code(const struct converter *converter, struct point at, const char *advice)
{
    const char *code = code_at(converter, at);
    const char *cursor = code;
    uint32_t character = text_next(&cursor);
    struct buffer shown = {0};
    char start[SHOWN_CODE_SIZE];
    bool whole = text_copy(start, sizeof start, code);

    buffer_printf(&shown, "'%s%s'", start, whole ? "" : "...");
    /* The code point tells a dash from the hyphen that it looks like. */
    if (character >= MAP_ASCII_CODES && *cursor == '\0')
        buffer_printf(&shown, " (U+%04X)", (unsigned)character);
    if (code_use_at(converter, at)->count > MAX_REPORTS_OF_A_CODE)
        buffer_printf(&shown, ", in %d cells", code_use_at(converter, at)->count);
    diagnostics_error(converter->diagnostics, place_of(converter, at), "unknown code %s; %s",
                      buffer_text(&shown), advice);
    buffer_free(&shown);
}

/* The column of the row's first unknown code, if most of what it holds is unknown; else -1. */
static int first_of_foreign_row(const struct converter *converter, int y)
{
    int first = -1;
    int balance = 0;

    for (struct point at = {0, y}; at.x < converter->map->rows[y].length; at.x++) {
        bool unknown = code_use_at(converter, at)->entry == NULL;

        if (unknown && first < 0)
            first = at.x;
        if (map_file_code_at(converter->map, at) != MAP_BLANK)
            balance += unknown ? 1 : -1;
    }
    return balance > 0 ? first : -1;
}

/* Reports a first row that looks like a title. A frequent unknown code is more likely a wall. */
static bool report_title(const struct converter *converter)
{
    struct point at = {first_of_foreign_row(converter, 0), 0};

    if (at.x < 0 || code_use_at(converter, at)->count > MAX_REPORTS_OF_A_CODE)
        return false;
    report_code(converter, at, "if this row is a title or a heading, remove it");
    return true;
}

static const char *advice_for(const struct converter *converter, struct point at)
{
    char *code = xstrdup(code_at(converter, at));

    for (char *letter = code; *letter != '\0'; letter++)
        if ((*letter >= 'a' && *letter <= 'z') || (*letter >= 'A' && *letter <= 'Z'))
            *letter ^= 'a' - 'A';

    bool known_in_other_case = find_entry(converter->conversion, code) != NULL;
    free(code);
    return known_in_other_case ? "the legend has it in the other letter case, which is another code"
                               : "expected a built-in code or one from the legend";
}

static void report_unknown_codes(const struct converter *converter)
{
    const struct map_file *map = converter->map;

    for (struct point at = {0, report_title(converter) ? 1 : 0}; at.y < map->size.height; at.y++) {
        for (at.x = 0; at.x < map->rows[at.y].length; at.x++) {
            struct code_use *code_use = code_use_at(converter, at);

            if (code_use->entry == NULL && code_use->reports++ < MAX_REPORTS_OF_A_CODE)
                report_code(converter, at, advice_for(converter, at));
        }
    }
}

/* Counts the most that a random code may place in one cell. False if that passes a limit. */
static bool count_options(struct converter *converter, const struct legend_entry *entry)
{
    for (int kind = 0; kind < PLACEMENT_KIND_COUNT; kind++) {
        int most = 0;

        for (int i = 0; i < entry->option_count; i++)
            most = max_int(most, entry->options[i].cell->placements[kind].count);
        converter->chosen[kind] += most;
        if (converter->level->placements[kind].count + converter->chosen[kind] >
            placement_limits[kind].max) {
            diagnostics_error(converter->diagnostics, entry->place,
                              "this code may give %s too many %s; expected at most %d",
                              converter->map->origin.file, placement_limits[kind].plural,
                              placement_limits[kind].max);
            return false;
        }
    }
    return true;
}

/* Notes a cell of a random code in the vault. False after an error. */
static bool add_choice(struct converter *converter, struct point at, struct code_use *code_use)
{
    const struct legend_entry *entry = code_use->entry;
    struct vault *vault = converter->conversion->vault;

    if (vault == NULL) {
        diagnostics_error(converter->diagnostics, place_of(converter, at),
                          "the code of %s:%d chooses at random; expected it only in a vault",
                          entry->place.file, entry->place.line);
        return false;
    }
    if (code_use->choice == 0) {
        struct vault_choice *added = APPEND(vault->choices, vault->choice_count);

        for (int i = 0; i < entry->option_count; i++)
            *APPEND(added->options, added->option_count) = (struct vault_option){
                level_retain(entry->options[i].cell), entry->options[i].weight};
        code_use->choice = vault->choice_count;
    }

    struct vault_choice *choice = &vault->choices[code_use->choice - 1];
    *APPEND(choice->cells, choice->cell_count) = at;
    return count_options(converter, entry);
}

static bool fill_cell(struct converter *converter, struct point at,
                      const struct legend_entry *entry)
{
    struct level *level = converter->level;

    if (!level_set_terrain(level, at, entry->terrain)) {
        diagnostics_error(converter->diagnostics, place_of(converter, at),
                          "the map has too many kinds of terrain; expected at most %d",
                          LEVEL_MAX_TERRAINS);
        return false;
    }
    for (int i = 0; i < entry->placement_count; i++) {
        enum placement_kind kind = entry->placements[i].kind;

        if (level->placements[kind].count + converter->chosen[kind] == placement_limits[kind].max) {
            diagnostics_error(converter->diagnostics, place_of(converter, at),
                              "the map has too many %s; expected at most %d",
                              placement_limits[kind].plural, placement_limits[kind].max);
            return false;
        }
        level_place(level, kind, at, entry->placements[i].thing);
    }
    return true;
}

/* False if a limit was reached before every cell was filled. */
static bool fill_level(struct converter *converter)
{
    const struct legend *world_legend = converter->conversion->world_legend;
    const struct legend_entry *blank = converter->code_uses[MAP_BLANK].entry;
    struct size size = converter->map->size;
    bool blank_is_builtin = blank->place.file == NULL;
    bool *outside = blank_is_builtin ? map_file_find_outside(converter->map) : NULL;
    bool whole = true;

    for (int cell = 0; whole && cell < size.width * size.height; cell++) {
        struct point at = {cell % size.width, cell / size.width};
        const struct legend_entry *entry = code_use_at(converter, at)->entry;

        /* An unknown code is floor, so that it raises no second error. */
        if (outside == NULL || !outside[cell])
            whole =
                fill_cell(converter, at, entry != NULL ? entry : legend_find(world_legend, "."));
        if (whole && entry != NULL && entry->option_count > 0)
            whole = add_choice(converter, at, code_use_at(converter, at));
    }
    free(outside);
    return whole;
}

static bool parse_point(const char *text, struct point min, struct point max, struct point *point)
{
    char *copy = xstrdup(text);
    char *rest = copy;
    char *first = strsep(&rest, ",");
    long long x = 0;
    long long y = 0;
    bool valid = rest != NULL && text_to_number(text_trim(first), min.x, max.x, &x) &&
                 text_to_number(text_trim(rest), min.y, max.y, &y);

    if (valid)
        *point = (struct point){(int)x, (int)y};
    free(copy);
    return valid;
}

static void check_start_cell(const struct converter *converter, struct file_position place)
{
    const struct level *level = converter->level;
    const struct thing *obstacle = level_first_placed(level, PLACEMENT_MONSTER, level->start);

    if (!level_terrain(level, level->start)->terrain.walkable)
        obstacle = level_terrain(level, level->start);
    if (obstacle != NULL)
        diagnostics_error(converter->diagnostics, place,
                          "the start is taken by %s; expected a free cell", obstacle->id);
}

/* The key counts from the file's top-left corner, margins included. */
static void start_by_key(struct converter *converter, const struct ini_entry *key)
{
    struct size size = converter->map->size;
    struct point min = converter->map->margin;
    struct point max = point_add(min, (struct point){size.width - 1, size.height - 1});
    struct point start;

    if (!parse_point(key->value, min, max, &start)) {
        diagnostics_error(converter->diagnostics, key->place,
                          "start is '%s'; expected X,Y from %d,%d to %d,%d", key->value, min.x,
                          min.y, max.x, max.y);
        return;
    }
    converter->level->start = point_subtract(start, min);
    check_start_cell(converter, key->place);
}

static void start_by_at_sign(struct converter *converter, const struct code_use *sign)
{
    struct file_position first = place_of(converter, sign->first);
    struct size size = converter->map->size;

    converter->level->start = sign->first;
    check_start_cell(converter, first);
    for (struct point at = {0, 0}; at.y < size.height && sign->count > 1; at.y++)
        for (at.x = 0; at.x < size.width; at.x++)
            if (code_use_at(converter, at) == sign && !point_equal(at, sign->first))
                diagnostics_error(converter->diagnostics, place_of(converter, at),
                                  "two starts: the first @ is on line %d, column %d; expected one",
                                  first.line, first.column);
}

/* A legend may give @ other ground; it stays the start unless the level has a key for that. */
static void find_start(struct converter *converter)
{
    const struct ini_entry *key = converter->conversion->start_key;
    const struct map_code *code = converter->map->ascii['@'];
    const struct code_use *sign = code != NULL ? &converter->code_uses[code->number] : NULL;

    if (key != NULL && sign != NULL && sign->entry->place.file == NULL) {
        struct file_position first = place_of(converter, sign->first);
        diagnostics_error(converter->diagnostics, key->place,
                          "two starts: this key and the @ at %s:%d:%d; expected one", first.file,
                          first.line, first.column);
    } else if (key != NULL) {
        start_by_key(converter, key);
    } else if (sign != NULL) {
        start_by_at_sign(converter, sign);
    }
    converter->conversion->has_start = key != NULL || sign != NULL;
}

static void check_teleporters(const struct converter *converter)
{
    for (int i = 0; i < converter->map->code_count; i++) {
        const struct code_use *code_use = &converter->code_uses[i];
        const struct thing *marker =
            code_use->count > 0
                ? level_first_placed(converter->level, PLACEMENT_TELEPORTER, code_use->first)
                : NULL;

        if (marker != NULL && level_next_marker(converter->level, marker, NULL) == NULL)
            diagnostics_error(converter->diagnostics, place_of(converter, code_use->first),
                              "this teleporter leads to '%s'; expected that marker on this map",
                              marker->id);
    }
}

struct level *map_convert(struct map_conversion *conversion)
{
    struct converter converter = {.conversion = conversion,
                                  .map = conversion->map,
                                  .level =
                                      level_create(conversion->map->size, conversion->catalogue),
                                  .diagnostics = conversion->diagnostics};

    look_up_codes(&converter);
    report_unknown_codes(&converter);

    bool whole = fill_level(&converter);
    conversion->has_start = true;
    if (whole)
        find_start(&converter);
    level_finish(converter.level);
    if (whole)
        check_teleporters(&converter);
    free(converter.code_uses);
    return converter.level;
}
