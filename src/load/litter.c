#include "load/litter.h"

#include "base/ini.h"
#include "base/text.h"
#include "base/textfile.h"
#include "load/filename.h"

#include <stdlib.h>
#include <string.h>

/* One of these is in what a copy's name adds, as in "world - Copy.ini" or "world.old.ini". */
static const char *const copy_signs[] = {" ",      "(",   "~",    "copy",    "bak",
                                         "backup", "old", "orig", "conflict"};

/* A file whose name suggests more originals than this is compared with the first ones only. */
enum { MAX_ORIGINALS = 4 };

static void parse_quietly(struct ini *ini, const char *folder, const char *name)
{
    char *path = filename_join(folder, name);
    struct diagnostics ignored = {0};
    struct buffer bytes = {0};

    textfile_read(path, (struct file_position){0}, &bytes, &ignored);
    ini_parse(ini, name, buffer_text(&bytes), bytes.length, &ignored);
    diagnostics_free(&ignored);
    buffer_free(&bytes);
    free(path);
}

/* Windows keeps a folder's settings in desktop.ini, and Office marks an open file with ~$NAME. */
static bool is_system_file(const char *folder, const char *name)
{
    static const char *const own_sections[] = {"world", "folder",  "level", "vault",  "legend",
                                               "hero",  "terrain", "item",  "monster"};
    bool is_foreign = true;
    struct ini ini;

    if (!text_equal_nocase(name, "desktop.ini") && strncmp(name, "~$", 2) != 0)
        return false;
    parse_quietly(&ini, folder, name);
    for (size_t i = 0; i < ini.section_count; i++)
        is_foreign &=
            text_find_word(ini.sections[i].name, own_sections, COUNT_OF(own_sections)) < 0;
    ini_free(&ini);
    return is_foreign;
}

static bool is_named_as_copy(const char *name, const char *original)
{
    size_t stem_length = strlen(original) - strlen(".ini");
    const char *stem = memmem(name, strlen(name) - strlen(".ini"), original, stem_length);
    bool has_sign = false;

    if (stem == NULL)
        return false;

    char *added = xasprintf("%.*s/%s", (int)(stem - name), name, stem + stem_length);
    for (size_t i = 0; i < COUNT_OF(copy_signs); i++)
        has_sign |= strcasestr(added, copy_signs[i]) != NULL;
    free(added);
    return has_sign;
}

/* Adds what a file defines to `defined`, or only looks. True if some of it was there before. */
static bool compare_definitions(const char *folder, const char *name, struct table *defined,
                                bool add)
{
    bool repeats = false;
    struct ini ini;

    parse_quietly(&ini, folder, name);
    for (size_t i = 0; i < ini.section_count; i++) {
        const struct ini_section *section = &ini.sections[i];
        /* A legend may have several sections, so there each code counts. */
        bool is_legend = text_equal_nocase(section->name, "legend");

        for (size_t j = 0; j < (is_legend ? section->entry_count : 1); j++) {
            char *key = xasprintf("%.16s %.64s]%s", section->name, section->argument,
                                  is_legend ? section->entries[j].key : "");

            repeats |= table_get(defined, key, strlen(key)) != NULL;
            if (add)
                table_put(defined, key, strlen(key), defined);
            free(key);
        }
    }
    ini_free(&ini);
    return repeats;
}

/* The file that `name` is named after and repeats a definition of, or NULL. */
static const char *find_original(const char *folder, const char *name,
                                 const struct listing *listing)
{
    int tries = 0;

    for (size_t i = 0; i < listing->count && tries < MAX_ORIGINALS; i++) {
        struct table defined = {0};

        if (!is_named_as_copy(name, listing->names[i]))
            continue;
        tries++;
        compare_definitions(folder, listing->names[i], &defined, true);

        bool repeats = compare_definitions(folder, name, &defined, false);
        table_free(&defined, NULL);
        if (repeats)
            return listing->names[i];
    }
    return NULL;
}

void litter_remove(const char *folder, struct listing *listing, struct diagnostics *diagnostics)
{
    struct listing kept = {0};

    /* So many files are refused anyway, and comparing their names would be slow. */
    if (listing->count > BUNDLE_MAX_FILES)
        return;
    for (size_t i = 0; i < listing->count; i++) {
        const char *name = listing->names[i];
        const char *original = find_original(folder, name, listing);
        char *path = filename_join(folder, name);

        if (original != NULL)
            diagnostics_warning(diagnostics, (struct file_position){.file = path},
                                "skipped as a copy of %s, whose sections it repeats", original);
        else if (!is_system_file(folder, name))
            *APPEND(kept.names, kept.count) = xstrdup(name);
        free(path);
    }
    listing_free(listing);
    *listing = kept;
}
