#include "load/definitions.h"

#include "base/text.h"
#include "load/expect.h"
#include "load/filename.h"
#include "load/litter.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *const section_words[SECTION_KIND_COUNT] = {
    [SECTION_TERRAIN] = "terrain", [SECTION_ITEM] = "item",     [SECTION_MONSTER] = "monster",
    [SECTION_WORLD] = "world",     [SECTION_HERO] = "hero",     [SECTION_LEVEL] = "level",
    [SECTION_VAULT] = "vault",     [SECTION_LEGEND] = "legend", [SECTION_FOLDER] = "folder",
    [SECTION_SPRITE] = "sprite",
};

/* The ids that sections of one kind have claimed, and the definition that claimed each. */
struct claims {
    struct names names;
    struct definition *definitions;
    size_t count;
};

struct reader {
    struct definitions *definitions;
    struct bundle *bundle;
    struct diagnostics *diagnostics;
    struct claims claims[SECTION_KIND_COUNT]; /* all things share SECTION_TERRAIN's, as ids do */
    bool has_unknown_format;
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

/* Free text runs to the end of its line, since "The #1 Tower" is a fair name. */
static void check_free_text(const struct ini_section *section, struct diagnostics *diagnostics)
{
    static const char *const keys[] = {"name", "description", "intro", "guise", "verb", "dies"};

    for (size_t i = 0; i < section->entry_count; i++) {
        const struct ini_entry *entry = &section->entries[i];
        const char *rest = entry->text + strlen(entry->value);

        rest += strspn(rest, " \t");
        if (*rest != '\0' && !isdigit((unsigned char)rest[1]) &&
            text_find_word(entry->key, keys, COUNT_OF(keys)) >= 0)
            diagnostics_warning(diagnostics, entry->place,
                                "\"%s\" is taken as part of %s; expected a comment to have a line "
                                "of its own, or the value to be quoted",
                                rest, entry->key);
    }
}

static bool is_single(enum section_kind kind)
{
    return kind == SECTION_WORLD || kind == SECTION_FOLDER || kind == SECTION_HERO;
}

static bool check_argument(const struct definition *definition, struct diagnostics *diagnostics)
{
    const struct ini_section *section = definition->section;
    bool has_argument = *section->argument != '\0';

    if (has_argument && is_single(definition->kind))
        diagnostics_error(diagnostics, section->place, "unexpected '%s'; expected [%s] alone",
                          section->argument, section->name);
    else if (has_argument)
        return expect_valid_name(section->argument, section->place, diagnostics);
    else if (!is_single(definition->kind) && definition->kind != SECTION_LEGEND)
        diagnostics_error(diagnostics, section->place, "the section has no name; expected [%s ID]",
                          section->name);
    return is_single(definition->kind) || definition->kind == SECTION_LEGEND;
}

/* False if the section's name is taken: by an earlier folder, or by mistake in its own. */
static bool claim_name(struct reader *reader, const struct definition *definition)
{
    const struct ini_section *section = definition->section;
    struct claims *taken =
        &reader->claims[definition->kind <= SECTION_MONSTER ? SECTION_TERRAIN : definition->kind];
    const char *name = is_single(definition->kind) ? section->name : section->argument;
    size_t number = (size_t)names_add(&taken->names, name);

    if (number == taken->count) {
        *APPEND(taken->definitions, taken->count) = *definition;
        return true;
    }

    const struct definition *first = &taken->definitions[number];
    if (first->folder_index == definition->folder_index)
        diagnostics_error(reader->diagnostics, section->place,
                          "'%s' is defined twice, first at %s:%d; expected it once", name,
                          first->section->place.file, first->section->place.line);
    else
        *APPEND(reader->definitions->hidden, reader->definitions->hidden_count) = *definition;
    return false;
}

static void add_section(struct reader *reader, struct definition definition)
{
    const struct ini_section *section = definition.section;
    int kind = expect_word(section->name, section_words, SECTION_KIND_COUNT, "section",
                           section->place, reader->diagnostics);

    /* An included folder may be a world itself. */
    if (kind < 0 || (kind == SECTION_WORLD && definition.folder_index > 0))
        return;
    definition.kind = (enum section_kind)kind;
    if (!check_argument(&definition, reader->diagnostics))
        return;
    if (kind == SECTION_FOLDER) {
        definitions_check_keys(&definition, (const char *const[]){"format", "reserved", NULL}, NULL,
                               reader->diagnostics);
    } else if (kind != SECTION_LEGEND) {
        if (!claim_name(reader, &definition))
            return;
        if (kind != SECTION_SPRITE) /* whose keys are numbers, so that 1 repeats 01 */
            check_repeated_keys(section, reader->diagnostics);
        check_free_text(section, reader->diagnostics);
    }
    *APPEND(reader->definitions->all, reader->definitions->count) = definition;
}

static int read_format(struct reader *reader, const struct ini_entry *entry)
{
    long long format = 0;

    if (text_to_number(entry->value, 1, INT_MAX, &format) && format <= DEFINITIONS_LATEST_FORMAT)
        return (int)format;
    if (format > DEFINITIONS_LATEST_FORMAT)
        diagnostics_error(reader->diagnostics, entry->place,
                          "format %lld needs a later gloamd; this one reads formats up to %d",
                          format, DEFINITIONS_LATEST_FORMAT);
    else
        diagnostics_error(reader->diagnostics, entry->place,
                          "format is '%s'; expected a whole number from 1 to %d", entry->value,
                          DEFINITIONS_LATEST_FORMAT);
    reader->has_unknown_format = true;
    return 1;
}

/* The format that one folder's files, from `first_file` on, state in [world] or [folder]. */
static int find_format(struct reader *reader, size_t first_file)
{
    const struct definitions *definitions = reader->definitions;
    const struct ini_entry *first = NULL;
    int format = 1;

    for (size_t i = first_file; i < definitions->file_count; i++) {
        for (size_t j = 0; j < definitions->files[i].section_count; j++) {
            const struct ini_section *section = &definitions->files[i].sections[j];
            const struct ini_entry *entry = ini_find(section, "format");
            if (entry == NULL || !(text_equal_nocase(section->name, "world") ||
                                   text_equal_nocase(section->name, "folder")))
                continue;

            if (first == NULL) {
                first = entry;
                format = read_format(reader, entry);
            } else if (strcmp(entry->value, first->value) != 0) {
                diagnostics_error(reader->diagnostics, entry->place,
                                  "format is '%s', but '%s' at %s:%d; expected one for the folder",
                                  entry->value, first->value, first->place.file, first->place.line);
            }
        }
    }
    return format;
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

/* The files that the [folder] among those from `first_file` on names as reserved. */
static struct listing find_reserved(const struct definitions *definitions, size_t first_file)
{
    struct listing names = {0};

    for (size_t i = first_file; i < definitions->file_count; i++) {
        for (size_t j = 0; j < definitions->files[i].section_count; j++) {
            const struct ini_section *section = &definitions->files[i].sections[j];
            if (text_equal_nocase(section->name, "folder") && ini_find(section, "reserved") != NULL)
                split_words(ini_find(section, "reserved")->value, &names);
        }
    }
    return names;
}

static void read_folder(struct reader *reader, const char *folder, struct file_position asked_at)
{
    struct definitions *definitions = reader->definitions;
    struct definition definition = {.folder_index = (int)definitions->folders.count};
    size_t first_file = definitions->file_count;
    struct listing listing;

    definition.folder = *APPEND(definitions->folders.names, definitions->folders.count) =
        xstrdup(folder);
    /* A stored bundle holds only the files that were read, and so no litter. */
    if (bundle_list_ini(reader->bundle, folder, &listing, asked_at, reader->diagnostics) &&
        reader->bundle->maps_dir != NULL) {
        char *path = bundle_shown_path(reader->bundle, folder);
        litter_remove(path, &listing, reader->diagnostics);
        free(path);
    }
    for (size_t i = 0; i < listing.count; i++) {
        const struct bundle_file *file =
            bundle_fetch(reader->bundle, folder, listing.names[i], asked_at, reader->diagnostics);
        if (file == NULL)
            continue;

        struct ini *ini = APPEND(definitions->files, definitions->file_count);
        ini_parse(ini, file->shown_path, buffer_text(&file->bytes), file->bytes.length,
                  reader->diagnostics);
    }
    listing_free(&listing);

    definition.format = find_format(reader, first_file);
    definitions->formats[definition.folder_index] = definition.format;
    listing = find_reserved(definitions, first_file);
    for (size_t i = first_file; i < definitions->file_count && !reader->has_unknown_format; i++) {
        const char *slash = strrchr(definitions->files[i].file, '/');
        definition.reserved =
            slash != NULL &&
            text_find_word(slash + 1, (const char *const *)listing.names, listing.count) >= 0;
        for (size_t j = 0; j < definitions->files[i].section_count; j++) {
            definition.section = &definitions->files[i].sections[j];
            add_section(reader, definition);
        }
    }
    listing_free(&listing);
}

static bool has_definitions(const struct bundle *bundle, const char *folder)
{
    struct diagnostics ignored = {0};
    struct listing listing;
    bool found = bundle_list_ini(bundle, folder, &listing, (struct file_position){0}, &ignored);

    listing_free(&listing);
    diagnostics_free(&ignored);
    return found;
}

/*
 * Commas separate folders, and so do blanks, unless they are in quotes or in the name of a folder.
 */
static struct listing split_folders(const struct bundle *bundle, const char *value)
{
    struct listing folders = {0};
    char *copy = xstrdup(value);

    for (char *cursor = copy; cursor != NULL && folders.count <= DEFINITIONS_MAX_INCLUDES;) {
        const char *part = text_trim(strsep(&cursor, ","));

        if (has_definitions(bundle, part))
            *APPEND(folders.names, folders.count) = xstrdup(part);
        else
            split_words(part, &folders);
    }
    free(copy);
    return folders;
}

/* The last folder named hides the others, so it is read first. */
static void read_includes(struct reader *reader, const struct ini_entry *include)
{
    struct listing folders = split_folders(reader->bundle, include->value);

    if (folders.count > DEFINITIONS_MAX_INCLUDES)
        diagnostics_error(reader->diagnostics, include->place,
                          "include names too many folders; expected at most %d",
                          DEFINITIONS_MAX_INCLUDES);
    else
        for (size_t i = folders.count; i > 0; i--)
            read_folder(reader, folders.names[i - 1], include->place);
    listing_free(&folders);
}

bool definitions_read(struct definitions *definitions, struct bundle *bundle,
                      struct diagnostics *diagnostics)
{
    struct reader reader = {
        .definitions = definitions, .bundle = bundle, .diagnostics = diagnostics};
    char *shown_path = bundle_shown_path(bundle, bundle->id);

    *definitions = (struct definitions){0};
    read_folder(&reader, bundle->id, (struct file_position){.file = shown_path});

    const struct definition *world = definitions_find(definitions, SECTION_WORLD);
    const struct ini_entry *include = world != NULL ? ini_find(world->section, "include") : NULL;
    if (include != NULL)
        read_includes(&reader, include);

    for (int kind = 0; kind < SECTION_KIND_COUNT; kind++) {
        names_free(&reader.claims[kind].names);
        free(reader.claims[kind].definitions);
    }
    free(shown_path);
    return !reader.has_unknown_format;
}

void definitions_free(struct definitions *definitions, struct listing *file_names)
{
    for (size_t i = 0; i < definitions->file_count; i++) {
        *APPEND(file_names->names, file_names->count) = definitions->files[i].file;
        definitions->files[i].file = NULL;
        ini_free(&definitions->files[i]);
    }
    free(definitions->files);
    free(definitions->all);
    free(definitions->hidden);
    listing_free(&definitions->folders);
}

const struct definition *definitions_find(const struct definitions *definitions,
                                          enum section_kind kind)
{
    for (size_t i = 0; i < definitions->count; i++)
        if (definitions->all[i].kind == kind)
            return &definitions->all[i];
    return NULL;
}

int definitions_file_format(const struct definitions *definitions,
                            const struct definition *definition, const struct bundle_file *file)
{
    int format = definition->format;
    size_t longest = 0;

    /* Folders may lie within each other, and then the innermost counts. */
    for (size_t i = 0; i < definitions->folders.count; i++) {
        char *folder = filename_resolve("", definitions->folders.names[i]);
        size_t length = folder != NULL ? strlen(folder) : 0;

        if (length > longest && strncmp(file->path, folder, length) == 0 &&
            file->path[length] == '/') {
            longest = length;
            format = definitions->formats[i];
        }
        free(folder);
    }
    return format;
}

const struct ini_entry *definitions_require_key(const struct definition *definition,
                                                const char *key, const char *example,
                                                struct diagnostics *diagnostics)
{
    const struct ini_entry *entry = ini_find(definition->section, key);

    if (entry == NULL)
        diagnostics_error(diagnostics, definition->section->place,
                          "this [%s] has no %s; expected a line such as '%s = %s'",
                          section_words[definition->kind], key, key, example);
    return entry;
}

void definitions_check_keys(const struct definition *definition, const char *const *keys,
                            const char *const *more_keys, struct diagnostics *diagnostics)
{
    char *noun = xasprintf("[%s] key", section_words[definition->kind]);
    const char **known = NULL;
    size_t count = 0;

    for (; *keys != NULL; keys++)
        *APPEND(known, count) = *keys;
    for (; more_keys != NULL && *more_keys != NULL; more_keys++)
        *APPEND(known, count) = *more_keys;
    for (size_t i = 0; i < definition->section->entry_count; i++) {
        const struct ini_entry *entry = &definition->section->entries[i];
        expect_word(entry->key, known, count, noun, entry->place, diagnostics);
    }
    free(known);
    free(noun);
}
