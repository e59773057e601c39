#include "load/loader.h"

#include "load/story_read.h"

#include <string.h>

const struct bundle_file *loader_file(struct loader *loader, const struct definition *definition,
                                      const struct ini_entry *entry)
{
    if (entry == NULL)
        return NULL;
    if (*entry->value == '\0') {
        diagnostics_error(loader->diagnostics, entry->place, "%s is empty; expected a file's name",
                          entry->key);
        return NULL;
    }
    return bundle_fetch(loader->bundle, definition->folder, entry->value, entry->place,
                        loader->diagnostics);
}

const struct story *loader_story(struct loader *loader, const struct definition *definition)
{
    const struct bundle_file *file =
        loader_file(loader, definition, ini_find(definition->section, "story"));
    if (file == NULL)
        return NULL;

    struct world *world = loader->world;
    struct story_scope scope = {&world->catalogue, &world->level_names, &world->vocabulary,
                                definitions_file_format(&loader->definitions, definition, file)};
    struct story *story = table_get(&loader->stories, file->path, strlen(file->path));
    if (story == NULL) {
        story = story_read(file->shown_path, buffer_text(&file->bytes), file->bytes.length, &scope,
                           loader->diagnostics);
        table_put(&loader->stories, file->path, strlen(file->path), story);
        *APPEND(world->stories, world->story_count) = story;
    }
    return story;
}

char *loader_text(struct loader *loader, const struct ini_entry *entry, size_t max)
{
    size_t length = entry != NULL ? strlen(entry->text) : 0;

    if (length > max)
        diagnostics_error(loader->diagnostics, entry->place,
                          "%s has %zu bytes; expected at most %zu", entry->key, length, max);
    return length > 0 ? xstrdup(entry->text) : NULL;
}

char *loader_name(struct loader *loader, const struct definition *definition)
{
    const struct ini_entry *entry =
        definitions_require_key(definition, "name", "The Hall", loader->diagnostics);

    if (entry != NULL && *entry->text == '\0')
        diagnostics_error(loader->diagnostics, entry->place, "name is empty; expected some text");
    return loader_text(loader, entry, LOAD_MAX_NAME);
}
