#include "load/legend.h"

#include "base/text.h"
#include "load/expect.h"

#include <string.h>

static const struct {
    const char *code;
    enum terrain_kind terrain;
} builtin_codes[] = {
    {"#", TERRAIN_WALL},      {".", TERRAIN_FLOOR},       {"~", TERRAIN_WATER},
    {"<", TERRAIN_STAIRS_UP}, {">", TERRAIN_STAIRS_DOWN}, {"+", TERRAIN_CLOSED_DOOR},
    {"-", TERRAIN_OPEN_DOOR}, {"=", TERRAIN_GATE},        {"@", TERRAIN_FLOOR},
};

static const char *const placement_words[PLACEMENT_KIND_COUNT] = {
    [PLACEMENT_ITEM] = "item",
    [PLACEMENT_MONSTER] = "monster",
    [PLACEMENT_MARKER] = "marker",
    [PLACEMENT_LOCK] = "locked-door",
    [PLACEMENT_TELEPORTER] = "teleporter",
};

static const struct {
    const char *operand;
    bool single;              /* a cell has room for one */
    enum terrain_kind ground; /* floor, if any ground will do */
} placement_rules[PLACEMENT_KIND_COUNT] = {
    [PLACEMENT_ITEM] = {"ID...", false, TERRAIN_FLOOR},
    [PLACEMENT_MONSTER] = {"ID", true, TERRAIN_FLOOR},
    [PLACEMENT_MARKER] = {"NAME", false, TERRAIN_FLOOR},
    [PLACEMENT_LOCK] = {"KEY-ITEM", true, TERRAIN_LOCKED_DOOR},
    [PLACEMENT_TELEPORTER] = {"MARKER", true, TERRAIN_TELEPORTER},
};

struct reader {
    struct legend_entry *entry;
    const struct catalogue *catalogue;
    struct diagnostics *diagnostics;
    int counts[PLACEMENT_KIND_COUNT]; /* names given, be they known or not */
};

static char *next_word(char **cursor)
{
    char *word = text_next_word(cursor);
    size_t length = word != NULL ? strlen(word) : 0;

    if (length < 3 || (*word != '"' && *word != '\'') || word[length - 1] != *word)
        return word;
    word[length - 1] = '\0';
    return word + 1;
}

void legend_list_markers(const struct ini_section *section,
                         void (*declare)(void *context, const char *id, struct file_position place),
                         void *context)
{
    for (size_t i = 0; i < section->entry_count; i++) {
        char *copy = xstrdup(section->entries[i].value);

        for (char *cursor = copy; cursor != NULL;) {
            char *part = strsep(&cursor, ",");
            const char *keyword = next_word(&part);
            const char *id = next_word(&part);

            if (id != NULL && text_equal_nocase(keyword, placement_words[PLACEMENT_MARKER]))
                declare(context, id, section->entries[i].place);
        }
        free(copy);
    }
}

static void report_usage(const struct reader *reader, enum placement_kind kind, const char *fault)
{
    diagnostics_error(reader->diagnostics, reader->entry->place, "%s; expected %s %s", fault,
                      placement_words[kind], placement_rules[kind].operand);
}

static bool has_placement(const struct legend_entry *entry, struct legend_placement wanted)
{
    for (int i = 0; i < entry->placement_count; i++)
        if (entry->placements[i].kind == wanted.kind && entry->placements[i].thing == wanted.thing)
            return true;
    return false;
}

static void add_placement(struct reader *reader, enum placement_kind kind, const char *id)
{
    struct legend_entry *entry = reader->entry;
    struct legend_placement placement = {kind, expect_thing(reader->catalogue, id,
                                                            level_placed_kind(kind), entry->place,
                                                            reader->diagnostics)};

    if (++reader->counts[kind] > 1 && placement_rules[kind].single)
        diagnostics_error(reader->diagnostics, entry->place,
                          "a second %s, '%s'; expected one in a cell", placement_words[kind], id);
    else if (reader->counts[kind] == LEGEND_MAX_PLACEMENTS + 1)
        diagnostics_error(reader->diagnostics, entry->place,
                          "too many %ss; expected at most %d in a cell", placement_words[kind],
                          LEGEND_MAX_PLACEMENTS);
    else if (placement.thing != NULL && reader->counts[kind] <= LEGEND_MAX_PLACEMENTS &&
             (kind == PLACEMENT_ITEM || !has_placement(entry, placement)))
        *APPEND(entry->placements, entry->placement_count) = placement;
}

static void read_placements(struct reader *reader, const char *keyword, const char *id, char *rest)
{
    int found = expect_word(keyword, placement_words, PLACEMENT_KIND_COUNT, "legend word",
                            reader->entry->place, reader->diagnostics);
    if (found < 0)
        return;

    enum placement_kind kind = (enum placement_kind)found;
    do
        add_placement(reader, kind, id);
    while ((id = next_word(&rest)) != NULL && kind == PLACEMENT_ITEM);
    if (id != NULL)
        report_usage(reader, kind, "more than one name, or a missing comma");
}

static void read_terrain(struct reader *reader, const char *id)
{
    struct legend_entry *entry = reader->entry;
    const struct thing *thing = catalogue_find(reader->catalogue, id);
    int keyword = text_find_word(id, placement_words, PLACEMENT_KIND_COUNT);

    if (thing == NULL && keyword >= 0) {
        report_usage(reader, (enum placement_kind)keyword, "a name is missing");
        return;
    }
    if (thing != NULL && thing->kind != THING_TERRAIN) {
        diagnostics_error(reader->diagnostics, entry->place,
                          "'%s' is no terrain; did you mean '%s %s'?", id,
                          thing_kind_words[thing->kind], id);
        return;
    }
    thing = expect_thing(reader->catalogue, id, THING_TERRAIN, entry->place, reader->diagnostics);
    if (thing != NULL && entry->terrain != NULL)
        diagnostics_error(reader->diagnostics, entry->place,
                          "two terrains, %s and %s; expected one in a cell", entry->terrain->id,
                          thing->id);
    else if (thing != NULL)
        entry->terrain = thing;
}

static void read_part(struct reader *reader, char *part)
{
    const char *first = next_word(&part);
    const char *second = next_word(&part);

    if (first == NULL)
        diagnostics_error(reader->diagnostics, reader->entry->place,
                          "nothing is named; expected a terrain, or item, monster, marker, "
                          "locked-door or teleporter and a name");
    else if (second == NULL)
        read_terrain(reader, first);
    else if (text_equal_nocase(first, "terrain") && next_word(&part) == NULL)
        read_terrain(reader, second);
    else
        read_placements(reader, first, second, part);
}

/* A lock or a teleporter and the terrain that it works with come only together. */
static void match_ground(struct reader *reader, enum placement_kind kind)
{
    struct legend_entry *entry = reader->entry;
    enum terrain_kind ground = placement_rules[kind].ground;
    bool placed = reader->counts[kind] > 0;

    if (placed && entry->terrain == NULL)
        entry->terrain = catalogue_terrain(reader->catalogue, ground);
    else if (placed && entry->terrain->terrain.like != ground)
        diagnostics_error(reader->diagnostics, entry->place,
                          "%s cannot be a %s; expected no terrain, or one with 'like = %s'",
                          entry->terrain->id, placement_words[kind], placement_words[kind]);
    else if (!placed && entry->terrain != NULL && entry->terrain->terrain.like == ground)
        report_usage(reader, kind, "a name is missing");
}

/* Whatever terrain has the name of a built-in one stands in for it on maps. */
static const struct thing *named_terrain(const struct catalogue *catalogue, enum terrain_kind kind)
{
    const struct thing *own = catalogue_find(catalogue, thing_builtin(kind)->id);

    return own->kind == THING_TERRAIN ? own : thing_builtin(kind);
}

static void read_value(struct reader *reader, const char *value)
{
    char *copy = xstrdup(value);

    for (char *cursor = copy; cursor != NULL;)
        read_part(reader, strsep(&cursor, ","));
    free(copy);
    match_ground(reader, PLACEMENT_LOCK);
    match_ground(reader, PLACEMENT_TELEPORTER);
    if (reader->entry->terrain == NULL)
        reader->entry->terrain = named_terrain(reader->catalogue, TERRAIN_FLOOR);
}

static struct legend_entry *add_entry(struct legend *legend, const char *code)
{
    struct legend_entry *entry = xcalloc(1, sizeof *entry);

    table_put(&legend->entries, code, strlen(code), entry);
    return entry;
}

void legend_read(struct legend *legend, const struct definition *definition,
                 const struct catalogue *catalogue, struct diagnostics *diagnostics)
{
    for (size_t i = 0; i < definition->section->entry_count; i++) {
        const struct ini_entry *line = &definition->section->entries[i];
        const struct legend_entry *first = legend_find(legend, line->key);

        if (first == NULL) {
            struct reader reader = {add_entry(legend, line->key), catalogue, diagnostics, {0}};
            reader.entry->place = line->place;
            reader.entry->folder_index = definition->folder_index;
            read_value(&reader, line->value);
        } else if (first->folder_index == definition->folder_index) {
            diagnostics_error(diagnostics, line->place,
                              "code '%s' is given twice, first at %s:%d; expected it once",
                              line->key, first->place.file, first->place.line);
        }
    }
}

void legend_add_builtins(struct legend *legend, const struct catalogue *catalogue)
{
    for (size_t i = 0; i < COUNT_OF(builtin_codes); i++)
        if (legend_find(legend, builtin_codes[i].code) == NULL)
            add_entry(legend, builtin_codes[i].code)->terrain =
                named_terrain(catalogue, builtin_codes[i].terrain);
    if (legend_find(legend, " ") == NULL)
        add_entry(legend, " ")->terrain = named_terrain(catalogue, TERRAIN_FLOOR);
}

const struct legend_entry *legend_find(const struct legend *legend, const char *code)
{
    return table_get(&legend->entries, code, strlen(code));
}

static void free_entry(void *entry)
{
    free(((struct legend_entry *)entry)->placements);
    free(entry);
}

void legend_free(struct legend *legend)
{
    table_free(&legend->entries, free_entry);
}
