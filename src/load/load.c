#include "load/loader.h"

#include "base/text.h"
#include "load/filename.h"
#include "load/load.h"

#include <string.h>

enum { WORLD_FORMAT = 1 };

static const char *const world_keys[] = {"name",    "start",  "description", "intro", "story",
                                         "include", "format", "daily",       NULL};

const struct bundle_file *load_file(struct loader *loader, const struct source *source,
                                    const struct ini_entry *entry)
{
    if (entry == NULL)
        return NULL;
    if (*entry->value == '\0') {
        diagnostics_error(loader->diagnostics, entry->place, "%s is empty; expected a file's name",
                          entry->key);
        return NULL;
    }
    return bundle_fetch(loader->bundle, source->folder, entry->value, entry->place,
                        loader->diagnostics);
}

const struct story *load_story(struct loader *loader, const struct source *source)
{
    const struct bundle_file *file = load_file(loader, source, source_entry(source, "story"));
    if (file == NULL)
        return NULL;

    struct world *world = loader->world;
    struct story_scope scope = {&world->catalogue, &world->level_names, &world->vocabulary};
    struct story *story = table_get(&loader->stories, file->path, strlen(file->path));
    if (story == NULL) {
        story = story_parse(file->label, buffer_text(&file->bytes), file->bytes.length, &scope,
                            loader->diagnostics);
        table_put(&loader->stories, file->path, strlen(file->path), story);
        *APPEND(world->stories, world->story_count) = story;
    }
    return story;
}

/* NULL for an entry that is absent or empty. */
static char *copy_text(struct loader *loader, const struct ini_entry *entry, size_t most)
{
    size_t length = entry != NULL ? strlen(entry->text) : 0;

    if (length > most)
        diagnostics_error(loader->diagnostics, entry->place,
                          "%s has %zu bytes; expected at most %zu", entry->key, length, most);
    return length > 0 ? xstrdup(entry->text) : NULL;
}

char *load_name(struct loader *loader, const struct source *source)
{
    const struct ini_entry *entry = source_require(source, "name", "The Hall", loader->diagnostics);

    if (entry != NULL && *entry->text == '\0')
        diagnostics_error(loader->diagnostics, entry->place, "name is empty; expected some text");
    return copy_text(loader, entry, LOAD_MAX_NAME);
}

static void load_settings(struct loader *loader, const struct source *source)
{
    struct world *world = loader->world;
    struct diagnostics *diagnostics = loader->diagnostics;
    const struct ini_entry *start = source_require(source, "start", "hall", diagnostics);
    const struct ini_entry *format = source_entry(source, "format");
    const struct ini_entry *daily = source_entry(source, "daily");
    long long number;

    source_check_keys(source, world_keys, NULL, diagnostics);
    if (format != NULL && !text_to_number(format->value, WORLD_FORMAT, WORLD_FORMAT, &number))
        diagnostics_error(diagnostics, format->place,
                          "format is '%s'; expected %d, the only one that this gloamd reads",
                          format->value, WORLD_FORMAT);
    world->name = load_name(loader, source);
    world->description = copy_text(loader, source_entry(source, "description"), STORY_MAX_TEXT);
    world->intro = copy_text(loader, source_entry(source, "intro"), STORY_MAX_TEXT);
    if (start != NULL)
        world->start =
            names_expect(&world->level_names, start->value, "level", start->place, diagnostics);
    if (daily != NULL)
        ini_bool(daily, &world->daily, diagnostics);
    world->story = load_story(loader, source);
}

static void report_world(struct loader *loader, const char *fault)
{
    char *path = filename_join(loader->bundle->id, "world.ini");
    char *label = bundle_label(loader->bundle, path);

    diagnostics_error(loader->diagnostics, (struct place){label, 1, 0}, "%s", fault);
    free(label);
    free(path);
}

/* The id goes into logs, scores and other players' screens. */
static bool is_fit_id(const char *id)
{
    if (strlen(id) > NAME_MAX_LENGTH || strchr(id, '\\') != NULL)
        return false;
    for (uint32_t character; (character = text_next(&id)) != 0;)
        if (character == TEXT_REPLACEMENT || !text_is_printable(character))
            return false;
    return true;
}

static void load_parts(struct loader *loader)
{
    int errors = loader->diagnostics->errors;

    sources_read(&loader->sources, loader->bundle, loader->diagnostics);

    const struct source *settings = sources_find(&loader->sources, SECTION_WORLD);
    if (settings == NULL && loader->diagnostics->errors == errors)
        report_world(loader, "there is no [world] section; expected one, with name and start");
    load_things(loader);
    load_level_names(loader);
    if (settings != NULL)
        load_settings(loader, settings);
    load_levels(loader);
    load_check_arrivals(loader);

    load_levels_finish(loader);
    table_free(&loader->stories, NULL);
    sources_free(&loader->sources, &loader->world->labels);
}

const struct world *world_load(struct bundle *bundle, struct diagnostics *diagnostics)
{
    struct world *world = xmalloc(sizeof *world);
    struct loader loader = {.world = world, .bundle = bundle, .diagnostics = diagnostics};
    int errors = diagnostics->errors;

    *world = (struct world){.id = xstrdup(bundle->id), .start = WORLD_NO_LEVEL, .references = 1};
    vocabulary_init(&world->vocabulary);
    if (is_fit_id(world->id))
        load_parts(&loader);
    else
        report_world(&loader,
                     "the folder's name is unfit; expected at most 64 bytes of plain text");
    if (diagnostics->errors > errors) {
        world_release(world);
        return NULL;
    }
    bundle_encode(bundle, &world->bundle);
    world->version = hash_bytes(world->bundle.data, world->bundle.length);
    return world;
}

const struct world *world_read(const char *maps_dir, const char *id,
                               struct diagnostics *diagnostics)
{
    struct bundle bundle;

    bundle_open(&bundle, maps_dir, id);

    const struct world *world = world_load(&bundle, diagnostics);
    bundle_free(&bundle);
    return world;
}

const struct world *world_decode(const void *bytes, size_t length, struct diagnostics *diagnostics)
{
    const struct world *world = NULL;
    struct bundle bundle;

    if (bundle_decode(&bundle, bytes, length))
        world = world_load(&bundle, diagnostics);
    else
        diagnostics_error(diagnostics, (struct place){0}, "the stored world is damaged");
    bundle_free(&bundle);
    return world;
}
