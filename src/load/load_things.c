#include "load/load_things.h"

#include "load/expect.h"
#include "load/thing_read.h"
#include "load/tiled.h"

#include <string.h>

struct reader {
    struct loader *loader;
    int first_thing; /* of the folder being read; earlier things hide that folder's */
    int format;      /* of that folder */
    bool full;
    struct file_position map_key; /* of the map whose objects are being declared */
    struct likeness_index models;
};

static bool has_room(struct reader *reader, struct file_position place)
{
    if (!reader->full && reader->loader->world->catalogue.count == CATALOGUE_MAX_THINGS) {
        diagnostics_error(reader->loader->diagnostics, place,
                          "the world has too many things; expected at most %d",
                          CATALOGUE_MAX_THINGS);
        reader->full = true;
    }
    return !reader->full;
}

/*
 * Whether a hidden thing of this folder is to be kept for what refers to it: if what hides it is of
 * another kind, or cannot have been meant to. So a folder can gain things without breaking the
 * worlds that already use their ids.
 */
static bool needs_second_id(struct reader *reader, const char *id, enum thing_kind kind,
                            bool reserved, struct file_position place)
{
    const struct catalogue *catalogue = &reader->loader->world->catalogue;
    const struct thing *hider = catalogue_find(catalogue, id);
    bool by_chance = reserved && reader->loader->definitions.formats[0] < 2 &&
                     !catalogue_is_library_file(catalogue, hider->place.file);

    return reader->format >= 2 && (hider->kind != kind || by_chance) &&
           catalogue_find_second(catalogue, id, kind) == NULL &&
           strlen(thing_kind_words[kind]) + strlen(id) < NAME_MAX_LENGTH && has_room(reader, place);
}

/* It stays out of generated levels, as any hidden thing does. */
static void add_under_second_id(struct catalogue *catalogue, struct thing *thing)
{
    char *first_id = (char *)thing->id;

    thing->id = catalogue_second_id(first_id, thing->kind);
    thing->occurrence.frequency = 0;
    free(first_id);
    catalogue_add(catalogue, thing);
}

static void declare_marker(void *context, const char *id, struct file_position place)
{
    struct reader *reader = context;
    struct catalogue *catalogue = &reader->loader->world->catalogue;
    struct diagnostics *diagnostics = reader->loader->diagnostics;
    int number = names_find(&catalogue->names, id);

    if (number < 0) {
        if (expect_valid_name(id, place, diagnostics) && has_room(reader, place))
            catalogue_add(catalogue, thing_new_marker(id, place));
        return;
    }

    const struct thing *other = catalogue->things[number];
    if (number >= reader->first_thing && other->kind != THING_MARKER)
        diagnostics_error(diagnostics, place,
                          "marker '%s' has the name of the %s at %s:%d; expected a name of its own",
                          id, thing_kind_words[other->kind], other->place.file, other->place.line);
    else if (needs_second_id(reader, id, THING_MARKER, false, place))
        add_under_second_id(catalogue, thing_new_marker(id, place));
}

static struct thing *read_thing(struct reader *reader, const struct definition *definition)
{
    const struct ini_section *section = definition->section;
    struct diagnostics *diagnostics = reader->loader->diagnostics;
    enum thing_kind kind = (enum thing_kind)definition->kind;

    if (kind == THING_TERRAIN || ini_find(section, "like") == NULL)
        return thing_read(kind, section, NULL, diagnostics);

    struct likeness likeness = likeness_gather(&reader->models, definition, diagnostics);
    struct thing *thing = thing_read(kind, section, &likeness, diagnostics);
    likeness_free(&likeness);
    return thing;
}

static void define_things(struct reader *reader, const struct definition *definitions, size_t count,
                          int folder)
{
    struct catalogue *catalogue = &reader->loader->world->catalogue;

    for (const struct definition *one = definitions; count > 0; one++, count--) {
        const struct ini_section *section = one->section;
        if (one->folder_index != folder || one->kind > SECTION_MONSTER)
            continue;
        if (catalogue_find(catalogue, section->argument) == NULL) {
            if (has_room(reader, section->place))
                catalogue_add(catalogue, read_thing(reader, one));
        } else if (needs_second_id(reader, section->argument, (enum thing_kind)one->kind,
                                   one->reserved, section->place)) {
            add_under_second_id(catalogue, read_thing(reader, one));
        }
    }
}

static void load_folder(struct reader *reader, int number)
{
    const struct definitions *definitions = &reader->loader->definitions;
    struct catalogue *catalogue = &reader->loader->world->catalogue;

    reader->first_thing = catalogue->count;
    reader->format = definitions->formats[number];
    if (number > 0 && reader->format >= 2) {
        char *path = bundle_shown_path(reader->loader->bundle, definitions->folders.names[number]);
        *APPEND(catalogue->libraries, catalogue->library_count) = xasprintf("%s/", path);
        free(path);
    }
    define_things(reader, definitions->all, definitions->count, number);
    define_things(reader, definitions->hidden, definitions->hidden_count, number);
    for (size_t i = 0; i < definitions->count; i++)
        if (definitions->all[i].folder_index == number &&
            definitions->all[i].kind == SECTION_LEGEND)
            legend_list_markers(&definitions->all[i], declare_marker, reader);
}

/* An object hides no other thing. One whose name is unfit is reported when its map is read. */
static void declare_object(void *context, const char *name)
{
    struct reader *reader = context;
    struct catalogue *catalogue = &reader->loader->world->catalogue;
    struct diagnostics ignored = {0};

    if (expect_valid_name(name, reader->map_key, &ignored) &&
        catalogue_find(catalogue, name) == NULL && thing_find_builtin(name) == NULL &&
        has_room(reader, reader->map_key))
        catalogue_add(catalogue, thing_new_marker(name, reader->map_key));
    diagnostics_free(&ignored);
}

/* The objects of Tiled's maps are markers, which legends and stories may name. */
static void declare_objects(struct reader *reader)
{
    struct loader *loader = reader->loader;
    struct diagnostics ignored = {0};
    struct table seen = {0};

    for (size_t i = 0; i < loader->definitions.count; i++) {
        const struct definition *definition = &loader->definitions.all[i];
        const struct ini_entry *map = ini_find(definition->section, "map");
        if ((definition->kind != SECTION_LEVEL && definition->kind != SECTION_VAULT) ||
            map == NULL || !tiled_knows_extension(map->value))
            continue;

        const struct bundle_file *file =
            bundle_fetch(loader->bundle, definition->folder, map->value, map->place, &ignored);
        if (file == NULL || table_get(&seen, file->path, strlen(file->path)) != NULL)
            continue;
        table_put(&seen, file->path, strlen(file->path), file->path);
        reader->map_key = map->place;
        tiled_list_markers(file, declare_object, reader);
    }
    table_free(&seen, NULL);
    diagnostics_free(&ignored);
}

void load_things(struct loader *loader)
{
    const struct definition *definition = definitions_find(&loader->definitions, SECTION_HERO);
    struct thing *hero =
        thing_read_hero(definition != NULL ? definition->section : NULL, loader->diagnostics);
    struct catalogue *catalogue = &loader->world->catalogue;
    struct reader reader = {.loader = loader};

    likeness_index_fill(&reader.models, &loader->definitions);
    for (size_t number = 0; number < loader->definitions.folders.count; number++)
        load_folder(&reader, (int)number);
    likeness_index_free(&reader.models);
    declare_objects(&reader);

    int own_count = catalogue->count;
    catalogue_add_builtins(catalogue);
    for (int i = 0; i < own_count; i++)
        thing_read_links((struct thing *)catalogue->things[i], catalogue, loader->diagnostics);
    thing_read_links(hero, catalogue, loader->diagnostics);
    loader->world->hero = hero;
}
