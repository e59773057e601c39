#include "load/likeness.h"

#include "base/text.h"
#include "load/expect.h"

#include <stdlib.h>

/* These tell one thing from another, or would scatter a one-off copy over generated levels. */
static const char *const uninherited_keys[] = {"like", "name", "guise", "frequency"};

/* A section with more entries than this has wrong ones, and passing those on would be slow. */
enum { MAX_INHERITED = 200 };

struct chain {
    const struct definition *links[1 + LIKENESS_MAX_MODELS]; /* the thing, its model, and so on */
    int length;
};

static void add_to_index(struct likeness_index *index, const struct definition *definition)
{
    if (definition->kind > SECTION_MONSTER)
        return;

    size_t number = (size_t)names_add(&index->ids, definition->section->argument);
    if (number == index->count)
        *APPEND(index->definitions, index->count) = (struct namesakes){0};
    *APPEND(index->definitions[number].all, index->definitions[number].count) = definition;
}

void likeness_index_fill(struct likeness_index *index, const struct definitions *definitions)
{
    for (size_t i = 0; i < definitions->count; i++)
        add_to_index(index, &definitions->all[i]);
    for (size_t i = 0; i < definitions->hidden_count; i++)
        add_to_index(index, &definitions->hidden[i]);
}

void likeness_index_free(struct likeness_index *index)
{
    names_free(&index->ids);
    for (size_t i = 0; i < index->count; i++)
        free(index->definitions[i].all);
    free(index->definitions);
}

static bool have_one_id(const struct definition *one, const struct definition *other)
{
    return text_equal_nocase(one->section->argument, other->section->argument);
}

/* To a definition, its own id means the one that it hides. */
static const struct definition *meant_by(const struct definition *definition,
                                         const struct namesakes *named)
{
    for (size_t i = 1; i < named->count && have_one_id(definition, named->all[0]); i++)
        if (named->all[i]->folder_index > definition->folder_index)
            return named->all[i];
    for (size_t i = 0; i < named->count; i++)
        if (named->all[i]->kind == definition->kind)
            return named->all[i];
    return named->all[0];
}

/* NULL, with an error, if `like` names nothing of the definition's own kind. */
static const struct definition *find_model(const struct likeness_index *index,
                                           const struct definition *definition,
                                           const struct ini_entry *like,
                                           struct diagnostics *diagnostics)
{
    const char *kind = thing_kind_words[definition->kind];

    if (definition->format < 2) {
        diagnostics_error(diagnostics, like->place,
                          "like in [%s] needs 'format = 2' in this folder's [world] or [folder]",
                          kind);
        return NULL;
    }

    int number = expect_name(&index->ids, like->value, kind, like->place, diagnostics);
    const struct definition *model =
        number >= 0 ? meant_by(definition, &index->definitions[number]) : NULL;
    if (model == NULL || model->kind == definition->kind)
        return model;
    diagnostics_error(diagnostics, like->place, "'%s' is no %s; expected a thing of the same kind",
                      like->value, kind);
    return NULL;
}

static void report_circle(const struct chain *chain, struct diagnostics *diagnostics)
{
    const struct ini_section *first = chain->links[0]->section;
    struct buffer ids = {0};

    for (int i = 0; i < chain->length; i++)
        buffer_printf(&ids, "%s is like ", chain->links[i]->section->argument);
    diagnostics_error(diagnostics, ini_find(first, "like")->place,
                      "like goes in a circle: %s%s; expected one of them to stand alone",
                      buffer_text(&ids), first->argument);
    buffer_free(&ids);
}

/* False if the chain has a fault. A model's own fault is reported when that model is read. */
static bool follow(const struct likeness_index *index, struct chain *chain,
                   struct diagnostics *diagnostics, struct diagnostics *ignored)
{
    for (;;) {
        const struct definition *last = chain->links[chain->length - 1];
        const struct ini_entry *like = ini_find(last->section, "like");
        if (like == NULL)
            return true;

        const struct definition *model =
            find_model(index, last, like, chain->length == 1 ? diagnostics : ignored);
        if (model == chain->links[0])
            report_circle(chain, diagnostics);
        for (int i = 0; i < chain->length; i++)
            if (model == NULL || model == chain->links[i])
                return false;
        if (chain->length > LIKENESS_MAX_MODELS) {
            diagnostics_error(diagnostics, ini_find(chain->links[0]->section, "like")->place,
                              "the chain of like is too long; expected at most %d models",
                              LIKENESS_MAX_MODELS);
            return false;
        }
        chain->links[chain->length++] = model;
    }
}

/* Whether `key` of the model at `position` reaches the thing. A new glyph needs its own ascii. */
static bool is_inherited(const struct chain *chain, int position, const char *key)
{
    for (int i = 0; i < position; i++) {
        const struct ini_section *nearer = chain->links[i]->section;

        if (ini_find(nearer, key) != NULL ||
            (text_equal_nocase(key, "ascii") && ini_find(nearer, "glyph") != NULL))
            return false;
    }
    /* What only amends a hidden definition is still the same thing. */
    return have_one_id(chain->links[0], chain->links[position]) ||
           text_find_word(key, uninherited_keys, COUNT_OF(uninherited_keys)) < 0;
}

struct likeness likeness_gather(const struct likeness_index *index,
                                const struct definition *definition,
                                struct diagnostics *diagnostics)
{
    const struct ini_section *own = definition->section;
    struct chain chain = {.links = {definition}, .length = 1};
    /* The count carries over, so that the limit on suggesting names holds here too. */
    struct diagnostics ignored = {.errors = diagnostics->errors};
    struct likeness likeness = {.section = {own->name, own->argument, own->place, NULL, 0},
                                .broken = !follow(index, &chain, diagnostics, &ignored)};
    struct ini_section *all = &likeness.section;

    likeness.root = chain.links[chain.length - 1]->section;
    for (int position = chain.length - 1; position > 0; position--) {
        const struct ini_section *model = chain.links[position]->section;

        for (size_t i = 0; i < model->entry_count && i < MAX_INHERITED; i++)
            if (is_inherited(&chain, position, model->entries[i].key))
                *APPEND(all->entries, all->entry_count) = model->entries[i];
    }
    likeness.inherited = all->entry_count;
    for (size_t i = 0; i < own->entry_count; i++)
        if (!text_equal_nocase(own->entries[i].key, "like"))
            *APPEND(all->entries, all->entry_count) = own->entries[i];
    diagnostics_free(&ignored);
    return likeness;
}

void likeness_free(struct likeness *likeness)
{
    free(likeness->section.entries);
}
