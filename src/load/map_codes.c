#include "load/map_codes.h"

#include "base/text.h"

#include <string.h>

/* An unknown code in more cells than this is more likely a wall than a letter of a title. */
enum { MAX_USES_IN_TITLE = 5, SHOWN_CODE_SIZE = 48 };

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

static void mean_thing(const struct map_conversion *conversion, struct code_use *use,
                       const struct thing *thing)
{
    legend_entry_for_thing(&use->own_entry, thing, conversion->catalogue);
    use->entry = &use->own_entry;
}

/* A class is a code of the legend, or else the name of a thing that needs no further name. */
static void look_up_class(const struct map_conversion *conversion, struct code_use *use,
                          const char *name)
{
    const struct thing *thing = catalogue_find(conversion->catalogue, name);

    use->entry = find_entry(conversion, name);
    use->is_start = strcmp(name, "@") == 0;
    if (use->entry != NULL || thing == NULL)
        return;
    if (thing->kind != THING_TERRAIN ||
        (thing->terrain.like != TERRAIN_LOCKED_DOOR && thing->terrain.like != TERRAIN_TELEPORTER))
        mean_thing(conversion, use, thing);
}

static const char *tile_id(const struct map_code *code)
{
    return strrchr(code->text, ':') + 1;
}

static void look_up(const struct map_conversion *conversion, const struct map_code *code,
                    struct code_use *use)
{
    const struct thing *thing = NULL;

    switch (code->kind) {
    case CODE_PLAIN:
        use->entry = find_entry(conversion, code->text);
        use->is_start = strcmp(code->text, "@") == 0;
        break;
    case CODE_TILE:
    case CODE_FIRST_TILESET:
        if (code->class_name != NULL)
            look_up_class(conversion, use, code->class_name);
        if (use->entry == NULL)
            use->entry = find_entry(conversion, code->text);
        if (use->entry == NULL && code->kind == CODE_FIRST_TILESET)
            use->entry = find_entry(conversion, tile_id(code));
        break;
    case CODE_OBJECT_CLASS:
        look_up_class(conversion, use, code->text);
        break;
    case CODE_OBJECT_NAME:
        thing = catalogue_find(conversion->catalogue, code->text);
        if (thing != NULL && thing->kind == THING_MARKER)
            mean_thing(conversion, use, thing);
        break;
    }
}

static void count_use(struct code_use *use, struct point at)
{
    if (use->count++ == 0)
        use->first = at;
}

static void count_uses(const struct map_file *map, struct code_use *uses)
{
    for (int i = 0; i < map->tile_count; i++)
        count_use(&uses[map->tiles[i].code], map->tiles[i].at);
    for (struct point at = {0, 0}; map->rows != NULL && at.y < map->size.height; at.y++)
        for (at.x = 0; at.x < map->size.width; at.x++)
            count_use(&uses[map_file_code_at(map, at)], at);
}

static void report_code(const struct map_conversion *conversion, const struct map_code *code,
                        const struct code_use *use, const char *advice)
{
    static const char *const nouns[] = {[CODE_PLAIN] = "unknown code",
                                        [CODE_TILE] = "unknown tile",
                                        [CODE_FIRST_TILESET] = "unknown tile",
                                        [CODE_OBJECT_CLASS] = "unknown class",
                                        [CODE_OBJECT_NAME] = "an object is named"};
    const struct map_file *map = conversion->map;
    const char *text = code->kind == CODE_FIRST_TILESET ? tile_id(code) : code->text;
    const char *cursor = text;
    uint32_t character = text_next(&cursor);
    struct buffer shown = {0};
    char start[SHOWN_CODE_SIZE];
    bool whole = text_copy(start, sizeof start, text);

    buffer_printf(&shown, "%s '%s%s'", nouns[code->kind], start, whole ? "" : "...");
    /* The code point tells a dash from the hyphen that it looks like. */
    if (character >= MAP_ASCII_CODES && *cursor == '\0')
        buffer_printf(&shown, " (U+%04X)", (unsigned)character);
    if (code->class_name != NULL)
        buffer_printf(&shown, " of class '%s'", code->class_name);
    if (map->form == MAP_TILED)
        buffer_printf(&shown, " at %d,%d", use->first.x + map->margin.x,
                      use->first.y + map->margin.y);
    if (use->count > 1)
        buffer_printf(&shown, ", in %d cells", use->count);
    diagnostics_error(conversion->diagnostics, level_file_place(map->origin, use->first), "%s; %s",
                      buffer_text(&shown), advice);
    buffer_free(&shown);
}

/* Reports the first row if most of what it holds is unknown, as in a title. */
static bool report_title(const struct map_conversion *conversion, const struct code_use *uses)
{
    const struct map_file *map = conversion->map;
    int first = -1;
    int balance = 0;

    for (int x = 0; map->rows != NULL && x < map->rows[0].length; x++) {
        int code = map->rows[0].codes[x];
        bool unknown = uses[code].entry == NULL;

        if (unknown && first < 0)
            first = code;
        if (code != MAP_BLANK)
            balance += unknown ? 1 : -1;
    }
    if (balance <= 0 || uses[first].count > MAX_USES_IN_TITLE)
        return false;
    report_code(conversion, map->codes[first], &uses[first],
                "if this row is a title or a heading, remove it");
    return true;
}

static const char *advice_for(const struct map_conversion *conversion, const struct map_code *code)
{
    if (code->kind == CODE_OBJECT_NAME)
        return "expected one word of at most 64 bytes that names no terrain, item or monster; to "
               "place one of those, give it as the object's class";
    if (code->kind == CODE_OBJECT_CLASS)
        return "expected a terrain, item or monster, a code from the legend, or no class";
    if (code->kind != CODE_PLAIN)
        return "expected it in the legend, or a class that names a terrain, item or monster";

    char *other = xstrdup(code->text);
    for (char *letter = other; *letter != '\0'; letter++)
        if ((*letter >= 'a' && *letter <= 'z') || (*letter >= 'A' && *letter <= 'Z'))
            *letter ^= 'a' - 'A';

    bool known_in_other_case = find_entry(conversion, other) != NULL;
    free(other);
    return known_in_other_case ? "the legend has it in the other letter case, which is another code"
                               : "expected a built-in code or one from the legend";
}

struct code_use *map_codes_look_up(const struct map_conversion *conversion)
{
    const struct map_file *map = conversion->map;
    struct code_use *uses = xcalloc((size_t)map->code_count, sizeof *uses);

    for (int i = 0; i < map->code_count; i++)
        look_up(conversion, map->codes[i], &uses[i]);
    count_uses(map, uses);

    bool has_title = report_title(conversion, uses);
    for (int i = 0; i < map->code_count; i++)
        if (uses[i].entry == NULL && uses[i].count > 0 && !(has_title && uses[i].first.y == 0))
            report_code(conversion, map->codes[i], &uses[i], advice_for(conversion, map->codes[i]));
    return uses;
}

void map_codes_free(struct code_use *uses, int count)
{
    for (int i = 0; i < count; i++)
        free(uses[i].own_entry.placements);
    free(uses);
}
