#include "world/catalogue.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void catalogue_add(struct catalogue *catalogue, const struct thing *thing)
{
    assert(catalogue_find(catalogue, thing->id) == NULL);
    names_add(&catalogue->names, thing->id);
    *APPEND(catalogue->things, catalogue->count) = thing;
}

void catalogue_add_builtins(struct catalogue *catalogue)
{
    for (enum terrain_kind kind = 0; kind < TERRAIN_KIND_COUNT; kind++)
        if (catalogue_find(catalogue, thing_builtin(kind)->id) == NULL)
            catalogue_add(catalogue, thing_builtin(kind));
}

const struct thing *catalogue_find(const struct catalogue *catalogue, const char *id)
{
    int number = names_find(&catalogue->names, id);

    return number >= 0 ? catalogue->things[number] : NULL;
}

char *catalogue_second_id(const char *id, enum thing_kind kind)
{
    return xasprintf("%s %s", thing_kind_words[kind], id);
}

const struct thing *catalogue_find_second(const struct catalogue *catalogue, const char *id,
                                          enum thing_kind kind)
{
    char *second_id = catalogue_second_id(id, kind);
    const struct thing *thing = catalogue_find(catalogue, second_id);

    free(second_id);
    return thing;
}

const struct thing *catalogue_find_kind(const struct catalogue *catalogue, const char *id,
                                        enum thing_kind kind)
{
    const struct thing *thing = catalogue_find(catalogue, id);

    return thing == NULL || thing->kind == kind ? thing
                                                : catalogue_find_second(catalogue, id, kind);
}

bool catalogue_is_library_file(const struct catalogue *catalogue, const char *file)
{
    for (size_t i = 0; file != NULL && i < catalogue->library_count; i++)
        if (strncmp(file, catalogue->libraries[i], strlen(catalogue->libraries[i])) == 0)
            return true;
    return false;
}

const struct thing *catalogue_terrain(const struct catalogue *catalogue, enum terrain_kind kind)
{
    const struct thing *own = catalogue_find(catalogue, thing_builtin(kind)->id);

    if (own != NULL && own->kind == THING_TERRAIN && own->terrain.like == kind)
        return own;
    return thing_builtin(kind);
}

void catalogue_free(struct catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++)
        if (catalogue->things[i] != thing_find_builtin(catalogue->things[i]->id))
            thing_free((struct thing *)catalogue->things[i]);
    for (size_t i = 0; i < catalogue->library_count; i++)
        free(catalogue->libraries[i]);
    free(catalogue->libraries);
    free(catalogue->things);
    names_free(&catalogue->names);
}
