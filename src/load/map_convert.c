/*
 * Each cell gets the terrain and things of its code, or of its stack of codes. Then come the start,
 * and the teleporters' targets.
 */
#include "load/map_convert.h"

#include "base/text.h"
#include "load/map_codes.h"

#include <string.h>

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

struct converter {
    struct map_conversion *conversion;
    const struct map_file *map;
    struct code_use *code_uses;
    struct level *level;
    struct point *starts; /* the cells with an @ */
    int start_count;
    bool start_is_builtin;            /* no legend gives @ a meaning */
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

static void note_start(struct converter *converter, struct point at, const struct code_use *use)
{
    int count = converter->start_count;

    if (!use->is_start || use->entry == NULL ||
        (count > 0 && point_equal(converter->starts[count - 1], at)))
        return;
    *APPEND(converter->starts, converter->start_count) = at;
    converter->start_is_builtin = use->entry->place.file == NULL;
}

/* Adds what a higher tile puts in a cell. Its ground and its monster replace those below. */
static void merge(struct legend_entry *cell, const struct legend_entry *upper)
{
    int kept = 0;

    for (int i = 0; i < cell->placement_count; i++) {
        struct legend_placement lower = cell->placements[i];
        bool is_buried = upper->names_terrain &&
                         (lower.kind == PLACEMENT_LOCK || lower.kind == PLACEMENT_TELEPORTER);

        for (int j = 0; j < upper->placement_count; j++)
            is_buried |=
                lower.kind == upper->placements[j].kind &&
                (lower.kind == PLACEMENT_MONSTER ||
                 (lower.kind == PLACEMENT_MARKER && lower.thing == upper->placements[j].thing));
        if (!is_buried)
            cell->placements[kept++] = lower;
    }
    cell->placement_count = kept;
    for (int i = 0; i < upper->placement_count; i++)
        *APPEND(cell->placements, cell->placement_count) = upper->placements[i];
    if (upper->names_terrain)
        cell->terrain = upper->terrain;
}

/* Fills the cell that `count` tiles lie on. */
static bool fill_stack(struct converter *converter, const struct map_tile *tiles, int count)
{
    struct legend_entry cell = {.terrain = level_terrain(converter->level, tiles->at)};
    struct code_use *choice = NULL;
    bool has_ground = false;
    const char *fault = NULL;

    for (int i = 0; i < count && fault == NULL; i++) {
        struct code_use *use = &converter->code_uses[tiles[i].code];
        const struct legend_entry *entry = use->entry;

        /* An unknown code is floor, so that it raises no second error. */
        if (entry == NULL)
            entry = legend_find(converter->conversion->world_legend, " ");
        /* What is placed needs ground, but an object's marker may overhang the void. */
        if (!has_ground &&
            (entry->placement_count > 0 || entry->option_count > 0 || use->is_start) &&
            converter->map->codes[tiles[i].code]->kind != CODE_OBJECT_NAME)
            cell.terrain = entry->terrain;
        has_ground |= entry->names_terrain;
        if (entry->names_terrain || entry->option_count > 0)
            choice = entry->option_count > 0 ? use : NULL;
        merge(&cell, entry);
        note_start(converter, tiles->at, use);
        if (cell.placement_count > 2 * LEGEND_MAX_PLACEMENTS)
            fault = "too much is stacked in this cell; expected at most 200 things";
    }
    if (choice != NULL && cell.placement_count > 0)
        fault = "this cell chooses at random; expected nothing else in it but ground";
    if (fault != NULL)
        diagnostics_error(converter->diagnostics, place_of(converter, tiles->at), "%s", fault);

    bool whole = fault == NULL && fill_cell(converter, tiles->at, &cell) &&
                 (choice == NULL || add_choice(converter, tiles->at, choice));
    free(cell.placements);
    return whole;
}

/* False if a limit was reached before every cell was filled. */
static bool fill_from_tiles(struct converter *converter)
{
    const struct map_file *map = converter->map;

    for (int first = 0, next = 0; first < map->tile_count; first = next) {
        while (next < map->tile_count && point_equal(map->tiles[next].at, map->tiles[first].at))
            next++;
        if (!fill_stack(converter, &map->tiles[first], next - first))
            return false;
    }
    return true;
}

/* Likewise. */
static bool fill_from_rows(struct converter *converter)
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
        note_start(converter, at, code_use_at(converter, at));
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

static void start_by_at_sign(struct converter *converter)
{
    struct file_position first = place_of(converter, converter->starts[0]);

    converter->level->start = converter->starts[0];
    check_start_cell(converter, first);
    for (int i = 1; i < converter->start_count; i++)
        diagnostics_error(converter->diagnostics, place_of(converter, converter->starts[i]),
                          "two starts: the first @ is on line %d, column %d; expected one",
                          first.line, first.column);
}

/* A legend may give @ other ground; it stays the start unless the level has a key for that. */
static void find_start(struct converter *converter)
{
    const struct ini_entry *key = converter->conversion->start_key;
    bool has_sign = converter->start_count > 0;

    if (key != NULL && has_sign && converter->start_is_builtin) {
        struct file_position first = place_of(converter, converter->starts[0]);
        diagnostics_error(converter->diagnostics, key->place,
                          "two starts: this key and the @ at %s:%d:%d; expected one", first.file,
                          first.line, first.column);
    } else if (key != NULL) {
        start_by_key(converter, key);
    } else if (has_sign) {
        start_by_at_sign(converter);
    }
    converter->conversion->has_start = key != NULL || has_sign;
}

static void check_teleporters(const struct converter *converter)
{
    const struct placements *teleporters = &converter->level->placements[PLACEMENT_TELEPORTER];
    struct names checked = {0};

    for (int i = 0; i < teleporters->count; i++) {
        const struct thing *marker = teleporters->all[i].thing;
        int known = checked.count;

        if (names_add(&checked, marker->id) == known &&
            level_next_marker(converter->level, marker, NULL) == NULL)
            diagnostics_error(converter->diagnostics, place_of(converter, teleporters->all[i].at),
                              "this teleporter leads to '%s'; expected that marker on this map",
                              marker->id);
    }
    names_free(&checked);
}

struct level *map_convert(struct map_conversion *conversion)
{
    const struct map_file *map = conversion->map;
    struct converter converter = {.conversion = conversion,
                                  .map = map,
                                  .code_uses = map_codes_look_up(conversion),
                                  .level = level_create(map->size, conversion->catalogue),
                                  .diagnostics = conversion->diagnostics};
    bool whole = map->form == MAP_TILED ? fill_from_tiles(&converter) : fill_from_rows(&converter);

    conversion->has_start = true;
    if (whole)
        find_start(&converter);
    level_finish(converter.level);
    if (whole)
        check_teleporters(&converter);
    map_codes_free(converter.code_uses, map->code_count);
    free(converter.starts);
    return converter.level;
}
