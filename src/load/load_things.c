#include "load/loader.h"

#include "load/thing_read.h"

struct layer {
    struct loader *loader;
    int first_thing; /* those before it come from nearer folders */
    bool full;
};

static bool has_room(struct layer *layer, struct place place)
{
    if (!layer->full && layer->loader->world->catalogue.count == CATALOGUE_MAX_THINGS) {
        diagnostics_error(layer->loader->diagnostics, place,
                          "the world has too many things; expected at most %d",
                          CATALOGUE_MAX_THINGS);
        layer->full = true;
    }
    return !layer->full;
}

static void declare_marker(void *context, const char *id, struct place place)
{
    struct layer *layer = context;
    struct catalogue *catalogue = &layer->loader->world->catalogue;
    struct diagnostics *diagnostics = layer->loader->diagnostics;
    int number = names_find(&catalogue->names, id);

    if (number < 0) {
        if (names_check(id, place, diagnostics) && has_room(layer, place))
            catalogue_add(catalogue, thing_new_marker(id, place));
        return;
    }

    const struct thing *other = catalogue->things[number];
    if (number >= layer->first_thing && other->kind != THING_MARKER)
        diagnostics_error(diagnostics, place,
                          "marker '%s' has the name of the %s at %s:%d; expected a name of its own",
                          id, thing_kind_words[other->kind], other->place.file, other->place.line);
}

static void define_thing(struct layer *layer, const struct source *source)
{
    struct catalogue *catalogue = &layer->loader->world->catalogue;
    const struct ini_section *section = source->section;

    if (catalogue_find(catalogue, section->argument) == NULL && has_room(layer, section->place))
        catalogue_add(catalogue, thing_read((enum thing_kind)source->kind, section,
                                            layer->loader->diagnostics));
}

static void load_layer(struct layer *layer, int number)
{
    const struct sources *sources = &layer->loader->sources;

    layer->first_thing = layer->loader->world->catalogue.count;
    for (size_t i = 0; i < sources->count; i++)
        if (sources->all[i].layer == number && sources->all[i].kind <= SECTION_MONSTER)
            define_thing(layer, &sources->all[i]);
    for (size_t i = 0; i < sources->count; i++)
        if (sources->all[i].layer == number && sources->all[i].kind == SECTION_LEGEND)
            legend_list_markers(sources->all[i].section, declare_marker, layer);
}

void load_things(struct loader *loader)
{
    const struct source *source = sources_find(&loader->sources, SECTION_HERO);
    struct thing *hero =
        thing_read_hero(source != NULL ? source->section : NULL, loader->diagnostics);
    struct layer layer = {.loader = loader};

    for (size_t number = 0; number < loader->sources.folders.count; number++)
        load_layer(&layer, (int)number);
    catalogue_finish(&loader->world->catalogue, hero, loader->diagnostics);
    loader->world->hero = hero;
}
