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

/* Moves past the number that starts an option, as in "3 monster rat". False if there is none. */
static bool take_weight(char **option, long long *weight)
{
    char *start = *option + strspn(*option, " \t");
    size_t length = strcspn(start, " \t");
    char *word = xstrndup(start, length);
    bool found = start[length + strspn(start + length, " \t")] != '\0' &&
                 text_to_number(word, INT32_MIN, INT32_MAX, weight);

    if (found)
        *option = start + length;
    free(word);
    return found;
}

static bool is_choice(const struct definition *definition, const char *value)
{
    return definition->format >= 2 && strchr(value, '|') != NULL;
}

void legend_list_markers(const struct definition *definition,
                         void (*declare)(void *context, const char *id, struct file_position place),
                         void *context)
{
    const struct ini_section *section = definition->section;

    for (size_t i = 0; i < section->entry_count; i++) {
        char *copy = xstrdup(section->entries[i].value);
        bool chooses = is_choice(definition, copy);

        for (char *cursor = copy; cursor != NULL;) {
            char *part = strsep(&cursor, chooses ? ",|" : ",");
            long long weight;

            if (chooses)
                take_weight(&part, &weight);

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

    if (thing == NULL && text_equal_nocase(id, "nothing"))
        return;
    if (thing == NULL && keyword >= 0) {
        report_usage(reader, (enum placement_kind)keyword, "a name is missing");
        return;
    }
    if (thing != NULL && catalogue_find_kind(reader->catalogue, id, THING_TERRAIN) == NULL) {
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
    reader->entry->names_terrain = reader->entry->terrain != NULL;
    if (reader->entry->terrain == NULL)
        reader->entry->terrain = named_terrain(reader->catalogue, TERRAIN_FLOOR);
}

/* Reads one of the meanings between the bars of a random code. */
static struct vault_option read_option(const struct reader *outer, char *text)
{
    struct legend_entry entry = {.place = outer->entry->place};
    struct reader reader = {&entry, outer->catalogue, outer->diagnostics, {0}};
    struct level *cell = level_create((struct size){1, 1}, outer->catalogue);
    long long weight = 1;

    if (take_weight(&text, &weight) && (weight < 1 || weight > LEGEND_MAX_WEIGHT))
        diagnostics_error(reader.diagnostics, entry.place,
                          "a weight is %lld; expected a whole number from 1 to %d", weight,
                          LEGEND_MAX_WEIGHT);
    read_value(&reader, text);

    /* The generator needs to know a vault's outline and keys before the choice is made. */
    enum terrain_kind like = entry.terrain->terrain.like;
    if (like == TERRAIN_VOID || like == TERRAIN_LOCKED_DOOR || like == TERRAIN_TELEPORTER)
        diagnostics_error(reader.diagnostics, entry.place,
                          "%s cannot be chosen at random; expected a code of its own for it",
                          entry.terrain->id);
    if (entry.names_terrain)
        level_set_terrain(cell, (struct point){0, 0}, entry.terrain);
    for (int i = 0; i < entry.placement_count; i++)
        level_place(cell, entry.placements[i].kind, (struct point){0, 0},
                    entry.placements[i].thing);
    level_finish(cell);
    free(entry.placements);
    return (struct vault_option){cell, (int)weight};
}

static void read_choice(const struct reader *reader, const char *value)
{
    struct legend_entry *entry = reader->entry;
    char *copy = xstrdup(value);
    char *cursor = copy;

    entry->terrain = named_terrain(reader->catalogue, TERRAIN_FLOOR);
    while (cursor != NULL && entry->option_count < LEGEND_MAX_OPTIONS) {
        struct vault_option option = read_option(reader, strsep(&cursor, "|"));
        *APPEND(entry->options, entry->option_count) = option;
    }
    if (cursor != NULL)
        diagnostics_error(reader->diagnostics, entry->place,
                          "too many meanings to choose from; expected at most %d",
                          LEGEND_MAX_OPTIONS);
    free(copy);
}

/* The likely cause, if a line fails that may have been meant as a comment or a choice; or NULL. */
static const char *likely_mistake(const struct ini_entry *line)
{
    if ((strcmp(line->key, "#") == 0 || strcmp(line->key, ";") == 0) &&
        strpbrk(line->value, "= \t") != NULL)
        return "with = after it, the first sign is a code and starts no comment; expected one "
               "code a line, or for a comment the sign twice";
    if (strchr(line->value, '|') != NULL)
        return "choosing with | needs 'format = 2' in this folder's [world] or [folder]";
    return NULL;
}

/* Names may hold any sign, so a line is only called mistaken after it has failed a trial. */
static bool fails_trial(const struct reader *reader, const char *value)
{
    struct diagnostics faults = {.errors = reader->diagnostics->errors};
    struct legend_entry scratch = {0};

    read_value(&(struct reader){&scratch, reader->catalogue, &faults, {0}}, value);

    bool failed = faults.errors > reader->diagnostics->errors;
    free(scratch.placements);
    diagnostics_free(&faults);
    return failed;
}

static void read_line(struct reader *reader, const struct ini_entry *line,
                      const struct definition *definition)
{
    const char *mistake = likely_mistake(line);

    if (is_choice(definition, line->value)) {
        read_choice(reader, line->value);
    } else if (mistake != NULL && fails_trial(reader, line->value)) {
        diagnostics_error(reader->diagnostics, line->place,
                          "cannot read '%s' as the meaning of %s: %s", line->value, line->key,
                          mistake);
        reader->entry->terrain = named_terrain(reader->catalogue, TERRAIN_FLOOR);
    } else {
        read_value(reader, line->value);
    }
}

/* The length of "props:" in a code or range; 0 if it names no tileset. */
static size_t prefix_length(const char *code)
{
    const char *colon = strrchr(code, ':');

    return colon != NULL ? (size_t)(colon + 1 - code) : 0;
}

static bool parse_range(const char *code, struct legend_range *range)
{
    char *copy = xstrdup(code + prefix_length(code));
    char *high = copy;
    char *low = strsep(&high, "-");
    bool valid = high != NULL && text_to_number(text_trim(low), 0, UINT32_MAX, &range->low) &&
                 text_to_number(text_trim(high), 0, UINT32_MAX, &range->high);

    range->prefix = code;
    range->prefix_length = prefix_length(code);
    free(copy);
    return valid;
}

/* In format 1 such a key may be a plain code, so there it is never at fault. */
static void add_range(struct legend *legend, const struct reader *reader, const char *code,
                      int format)
{
    struct legend_range range = {.format = format, .entry = reader->entry};

    if (!parse_range(code, &range))
        return;
    if (range.low <= range.high && legend->range_count < LEGEND_MAX_RANGES)
        *APPEND(legend->ranges, legend->range_count) = range;
    else if (format >= 2 && range.low > range.high)
        diagnostics_error(reader->diagnostics, range.entry->place,
                          "the range %s runs backwards; expected the lower number first", code);
    else if (format >= 2)
        diagnostics_error(reader->diagnostics, range.entry->place,
                          "the legend has too many ranges; expected at most %d", LEGEND_MAX_RANGES);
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
            read_line(&reader, line, definition);
            add_range(legend, &reader, line->key, definition->format);
        } else if (first->folder_index == definition->folder_index) {
            diagnostics_error(diagnostics, line->place,
                              "code '%s' is given twice, first at %s:%d; expected it once",
                              line->key, first->place.file, first->place.line);
        }
    }
}

static void add_builtin(struct legend *legend, const char *code, const struct thing *terrain)
{
    if (legend_find(legend, code) != NULL)
        return;

    struct legend_entry *entry = add_entry(legend, code);
    entry->terrain = terrain;
    entry->names_terrain = strcmp(code, "@") != 0;
}

void legend_add_builtins(struct legend *legend, const struct catalogue *catalogue)
{
    for (size_t i = 0; i < COUNT_OF(builtin_codes); i++)
        add_builtin(legend, builtin_codes[i].code,
                    named_terrain(catalogue, builtin_codes[i].terrain));
    add_builtin(legend, " ", named_terrain(catalogue, TERRAIN_FLOOR));
}

const struct legend_entry *legend_find(const struct legend *legend, const char *code)
{
    return table_get(&legend->entries, code, strlen(code));
}

const struct legend_entry *legend_match(const struct legend *legend, const char *code, int format)
{
    const struct legend_entry *best = legend_find(legend, code);
    size_t length = prefix_length(code);
    long long best_width = 0;
    long long number;

    if (!text_to_number(code + length, 0, UINT32_MAX, &number))
        return best;
    for (int i = 0; i < legend->range_count; i++) {
        const struct legend_range *range = &legend->ranges[i];
        long long width = range->high - range->low;

        if (number < range->low || number > range->high || range->format < format ||
            range->prefix_length != length || strncmp(range->prefix, code, length) != 0)
            continue;
        if (best == NULL || range->entry->folder_index < best->folder_index ||
            (range->entry->folder_index == best->folder_index && width < best_width)) {
            best = range->entry;
            best_width = width;
        }
    }
    return best;
}

void legend_entry_for_thing(struct legend_entry *entry, const struct thing *thing,
                            const struct catalogue *catalogue)
{
    static const enum placement_kind kinds[] = {[THING_ITEM] = PLACEMENT_ITEM,
                                                [THING_MONSTER] = PLACEMENT_MONSTER,
                                                [THING_MARKER] = PLACEMENT_MARKER};

    *entry = (struct legend_entry){.terrain = thing, .names_terrain = true};
    if (thing->kind == THING_TERRAIN)
        return;
    *entry = (struct legend_entry){.terrain = named_terrain(catalogue, TERRAIN_FLOOR)};
    *APPEND(entry->placements, entry->placement_count) =
        (struct legend_placement){kinds[thing->kind], thing};
}

static void free_entry(void *value)
{
    struct legend_entry *entry = value;

    for (int i = 0; i < entry->option_count; i++)
        level_release(entry->options[i].cell);
    free(entry->options);
    free(entry->placements);
    free(entry);
}

void legend_free(struct legend *legend)
{
    table_free(&legend->entries, free_entry);
    free(legend->ranges);
}
