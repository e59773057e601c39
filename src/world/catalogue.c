#include "world/catalogue.h"

#include "base/text.h"
#include "load/thing_read.h"

#include <stdlib.h>

static const char *const kinds_with_article[] = {
    [THING_TERRAIN] = "a terrain",
    [THING_ITEM] = "an item",
    [THING_MONSTER] = "a monster",
    [THING_MARKER] = "a marker",
};

void catalogue_add(struct catalogue *catalogue, const struct thing *thing)
{
    names_add(&catalogue->names, thing->id);
    *APPEND(catalogue->things, catalogue->count) = thing;
}

struct linker {
    const struct catalogue *catalogue;
    struct diagnostics *diagnostics;
};

static const struct thing *find_linked(void *context, const char *id, enum thing_kind kind,
                                       struct place place)
{
    const struct linker *linker = context;

    return catalogue_expect(linker->catalogue, id, kind, place, linker->diagnostics);
}

void catalogue_finish(struct catalogue *catalogue, struct thing *hero,
                      struct diagnostics *diagnostics)
{
    struct linker linker = {catalogue, diagnostics};
    int own_count = catalogue->count;

    for (enum terrain_kind kind = 0; kind < TERRAIN_KIND_COUNT; kind++)
        if (catalogue_find(catalogue, thing_builtin(kind)->id) == NULL)
            catalogue_add(catalogue, thing_builtin(kind));
    for (int i = 0; i < own_count; i++)
        thing_link((struct thing *)catalogue->things[i], find_linked, &linker);
    thing_link(hero, find_linked, &linker);
}

const struct thing *catalogue_find(const struct catalogue *catalogue, const char *id)
{
    int number = names_find(&catalogue->names, id);

    return number >= 0 ? catalogue->things[number] : NULL;
}

const struct thing *catalogue_terrain(const struct catalogue *catalogue, enum terrain_kind kind)
{
    const struct thing *own = catalogue_find(catalogue, thing_builtin(kind)->id);

    if (own != NULL && own->kind == THING_TERRAIN && own->terrain.like == kind)
        return own;
    return thing_builtin(kind);
}

static void describe_kinds(struct buffer *out, unsigned kinds)
{
    for (size_t kind = 0; kind < COUNT_OF(kinds_with_article); kind++) {
        if ((kinds & KIND_BIT(kind)) == 0)
            continue;
        if (out->length > 0)
            buffer_add_text(out, kinds >> (kind + 1) == 0 ? " or " : ", ");
        buffer_add_text(out, kinds_with_article[kind]);
    }
}

static const char *nearest_name(const struct catalogue *catalogue, const char *id, unsigned kinds)
{
    struct suggestion suggestion = {.word = id};

    for (int i = 0; i < catalogue->count; i++)
        if ((kinds & KIND_BIT(catalogue->things[i]->kind)) != 0)
            suggestion_consider(&suggestion, catalogue->things[i]->id);
    return suggestion.best;
}

const struct thing *catalogue_expect_any(const struct catalogue *catalogue, const char *id,
                                         unsigned kinds, struct place place,
                                         struct diagnostics *diagnostics)
{
    const struct thing *thing = catalogue_find(catalogue, id);
    if (thing != NULL && (kinds & KIND_BIT(thing->kind)) != 0)
        return thing;

    struct buffer expected = {0};
    const char *nearest =
        names_worth_suggesting(diagnostics) ? nearest_name(catalogue, id, kinds) : NULL;

    describe_kinds(&expected, kinds);
    if (thing != NULL)
        diagnostics_error(diagnostics, place, "'%s' is %s; expected %s", id,
                          kinds_with_article[thing->kind], buffer_text(&expected));
    else if (nearest != NULL)
        diagnostics_error(diagnostics, place, "unknown name '%s'; did you mean '%s'?", id, nearest);
    else
        diagnostics_error(diagnostics, place, "unknown name '%s'; expected %s of this world", id,
                          buffer_text(&expected));
    buffer_free(&expected);
    return NULL;
}

const struct thing *catalogue_expect(const struct catalogue *catalogue, const char *id,
                                     enum thing_kind kind, struct place place,
                                     struct diagnostics *diagnostics)
{
    return catalogue_expect_any(catalogue, id, KIND_BIT(kind), place, diagnostics);
}

void catalogue_free(struct catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++)
        if (catalogue->things[i] != thing_find_builtin(catalogue->things[i]->id))
            thing_free((struct thing *)catalogue->things[i]);
    free(catalogue->things);
    names_free(&catalogue->names);
}
