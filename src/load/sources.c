#include "load/sources.h"

#include "base/text.h"
#include "world/names.h"

#include <stdlib.h>
#include <string.h>

static const char *const section_words[SECTION_KIND_COUNT] = {
    [SECTION_TERRAIN] = "terrain", [SECTION_ITEM] = "item",     [SECTION_MONSTER] = "monster",
    [SECTION_WORLD] = "world",     [SECTION_HERO] = "hero",     [SECTION_LEVEL] = "level",
    [SECTION_VAULT] = "vault",     [SECTION_LEGEND] = "legend",
};

/* The sections of one kind that have been taken, by name. */
struct definitions {
    struct names names;
    struct source *sources;
    size_t count;
};

struct reader {
    struct sources *sources;
    struct bundle *bundle;
    struct diagnostics *diagnostics;
    struct definitions definitions[SECTION_KIND_COUNT]; /* all things count as terrains here */
};

static void check_repeated_keys(const struct ini_section *section, struct diagnostics *diagnostics)
{
    struct names seen = {0};
    int *lines = xcalloc(section->entry_count + 1, sizeof *lines);

    for (size_t i = 0; i < section->entry_count; i++) {
        const struct ini_entry *entry = &section->entries[i];
        if (*entry->key == '\0' || strlen(entry->key) > NAME_MAX_LENGTH)
            continue;

        int *first_line = &lines[names_add(&seen, entry->key)];
        if (*first_line == 0)
            *first_line = entry->place.line;
        else
            diagnostics_error(diagnostics, entry->place,
                              "%s is given twice, first on line %d; expected it once", entry->key,
                              *first_line);
    }
    free(lines);
    names_free(&seen);
}

static bool is_single(enum section_kind kind)
{
    return kind == SECTION_WORLD || kind == SECTION_HERO;
}

static bool check_argument(const struct source *source, struct diagnostics *diagnostics)
{
    const struct ini_section *section = source->section;
    bool has_argument = *section->argument != '\0';

    if (has_argument && is_single(source->kind))
        diagnostics_error(diagnostics, section->place, "unexpected '%s'; expected [%s] alone",
                          section->argument, section->name);
    else if (has_argument)
        return names_check(section->argument, section->place, diagnostics);
    else if (!is_single(source->kind) && source->kind != SECTION_LEGEND)
        diagnostics_error(diagnostics, section->place, "the section has no name; expected [%s ID]",
                          section->name);
    return is_single(source->kind) || source->kind == SECTION_LEGEND;
}

/* False if the section's name is taken, by a nearer folder or by mistake. */
static bool claim_name(struct reader *reader, const struct source *source)
{
    const struct ini_section *section = source->section;
    struct definitions *taken =
        &reader->definitions[source->kind <= SECTION_MONSTER ? SECTION_TERRAIN : source->kind];
    const char *name = is_single(source->kind) ? section->name : section->argument;
    size_t number = (size_t)names_add(&taken->names, name);

    if (number == taken->count) {
        *APPEND(taken->sources, taken->count) = *source;
        return true;
    }

    const struct source *first = &taken->sources[number];
    if (first->layer == source->layer)
        diagnostics_error(reader->diagnostics, section->place,
                          "'%s' is defined twice, first at %s:%d; expected it once", name,
                          first->section->place.file, first->section->place.line);
    return false;
}

static void add_section(struct reader *reader, struct source source)
{
    const struct ini_section *section = source.section;
    int kind = names_expect_word(section->name, section_words, SECTION_KIND_COUNT, "section",
                                 section->place, reader->diagnostics);

    /* An included folder may be a world itself. */
    if (kind < 0 || (kind == SECTION_WORLD && source.layer > 0))
        return;
    source.kind = (enum section_kind)kind;
    if (!check_argument(&source, reader->diagnostics))
        return;
    if (kind != SECTION_LEGEND) {
        if (!claim_name(reader, &source))
            return;
        check_repeated_keys(section, reader->diagnostics);
    }
    *APPEND(reader->sources->all, reader->sources->count) = source;
}

static void read_folder(struct reader *reader, const char *folder, struct place asked_at)
{
    struct sources *sources = reader->sources;
    struct source source = {.layer = (int)sources->folders.count};
    struct listing listing;

    source.folder = *APPEND(sources->folders.names, sources->folders.count) = xstrdup(folder);
    bundle_list_ini(reader->bundle, folder, &listing, asked_at, reader->diagnostics);
    for (size_t i = 0; i < listing.count; i++) {
        const struct bundle_file *file =
            bundle_fetch(reader->bundle, folder, listing.names[i], asked_at, reader->diagnostics);
        if (file == NULL)
            continue;

        struct ini *ini = APPEND(sources->files, sources->file_count);
        ini_parse(ini, file->label, buffer_text(&file->bytes), file->bytes.length,
                  reader->diagnostics);
        for (size_t j = 0; j < ini->section_count; j++) {
            source.section = &ini->sections[j];
            add_section(reader, source);
        }
    }
    listing_free(&listing);
}

static bool has_definitions(const struct bundle *bundle, const char *folder)
{
    struct diagnostics ignored = {0};
    struct listing listing;
    bool found = bundle_list_ini(bundle, folder, &listing, (struct place){0}, &ignored);

    listing_free(&listing);
    diagnostics_free(&ignored);
    return found;
}

static void split_words(const char *text, struct listing *words)
{
    while (*(text += strspn(text, " \t")) != '\0') {
        const char *closing = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
        const char *start = closing != NULL ? text + 1 : text;
        const char *end = closing != NULL ? closing : text + strcspn(text, " \t");

        *APPEND(words->names, words->count) = xstrndup(start, (size_t)(end - start));
        text = closing != NULL ? end + 1 : end;
    }
}

/* Commas part folders, and so do blanks, unless they are in quotes or in the name of a folder. */
static struct listing split_folders(const struct bundle *bundle, const char *value)
{
    struct listing folders = {0};
    char *copy = xstrdup(value);

    for (char *cursor = copy; cursor != NULL && folders.count <= SOURCES_MAX_INCLUDES;) {
        const char *part = text_trim(strsep(&cursor, ","));

        if (has_definitions(bundle, part))
            *APPEND(folders.names, folders.count) = xstrdup(part);
        else
            split_words(part, &folders);
    }
    free(copy);
    return folders;
}

/* The last folder named is the nearest. */
static void read_includes(struct reader *reader, const struct ini_entry *include)
{
    struct listing folders = split_folders(reader->bundle, include->value);

    if (folders.count > SOURCES_MAX_INCLUDES)
        diagnostics_error(reader->diagnostics, include->place,
                          "include names too many folders; expected at most %d",
                          SOURCES_MAX_INCLUDES);
    else
        for (size_t i = folders.count; i > 0; i--)
            read_folder(reader, folders.names[i - 1], include->place);
    listing_free(&folders);
}

void sources_read(struct sources *sources, struct bundle *bundle, struct diagnostics *diagnostics)
{
    struct reader reader = {.sources = sources, .bundle = bundle, .diagnostics = diagnostics};
    char *label = bundle_label(bundle, bundle->id);

    *sources = (struct sources){0};
    read_folder(&reader, bundle->id, (struct place){.file = label});

    const struct source *world = sources_find(sources, SECTION_WORLD);
    const struct ini_entry *include = world != NULL ? source_entry(world, "include") : NULL;
    if (include != NULL)
        read_includes(&reader, include);

    for (int kind = 0; kind < SECTION_KIND_COUNT; kind++) {
        names_free(&reader.definitions[kind].names);
        free(reader.definitions[kind].sources);
    }
    free(label);
}

void sources_free(struct sources *sources, struct listing *labels)
{
    for (size_t i = 0; i < sources->file_count; i++) {
        *APPEND(labels->names, labels->count) = sources->files[i].file;
        sources->files[i].file = NULL;
        ini_free(&sources->files[i]);
    }
    free(sources->files);
    free(sources->all);
    listing_free(&sources->folders);
}

const struct source *sources_find(const struct sources *sources, enum section_kind kind)
{
    for (size_t i = 0; i < sources->count; i++)
        if (sources->all[i].kind == kind)
            return &sources->all[i];
    return NULL;
}

const struct ini_entry *source_entry(const struct source *source, const char *key)
{
    for (size_t i = 0; i < source->section->entry_count; i++)
        if (text_same_word(source->section->entries[i].key, key))
            return &source->section->entries[i];
    return NULL;
}

const struct ini_entry *source_require(const struct source *source, const char *key,
                                       const char *example, struct diagnostics *diagnostics)
{
    const struct ini_entry *entry = source_entry(source, key);

    if (entry == NULL)
        diagnostics_error(diagnostics, source->section->place,
                          "this [%s] has no %s; expected a line such as '%s = %s'",
                          section_words[source->kind], key, key, example);
    return entry;
}

void source_check_keys(const struct source *source, const char *const *keys,
                       const char *const *more_keys, struct diagnostics *diagnostics)
{
    char *noun = xasprintf("[%s] key", section_words[source->kind]);
    const char **known = NULL;
    size_t count = 0;

    for (; *keys != NULL; keys++)
        *APPEND(known, count) = *keys;
    for (; more_keys != NULL && *more_keys != NULL; more_keys++)
        *APPEND(known, count) = *more_keys;
    for (size_t i = 0; i < source->section->entry_count; i++) {
        const struct ini_entry *entry = &source->section->entries[i];
        names_expect_word(entry->key, known, count, noun, entry->place, diagnostics);
    }
    free(known);
    free(noun);
}
