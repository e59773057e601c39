#include "load/expect.h"

#include "base/geometry.h"
#include "base/text.h"
#include "world/effect_type.h"

#include <string.h>
#include <strings.h>

enum { MAX_ERRORS_WITH_SUGGESTIONS = 100, MAX_NAMES_LISTED = 12, LETTERS_PER_SLIP = 3 };

static const char *const kinds_with_article[] = {
    [THING_TERRAIN] = "a terrain",
    [THING_ITEM] = "an item",
    [THING_MONSTER] = "a monster",
    [THING_MARKER] = "a marker",
};

int expect_name(const struct names *names, const char *text, const char *noun,
                struct file_position place, struct diagnostics *diagnostics)
{
    int number = names_find(names, text);
    if (number >= 0)
        return number;

    struct suggestion suggestion = {.word = text};
    if (expect_may_suggest(diagnostics))
        for (int i = 0; i < names->count; i++)
            suggestion_consider(&suggestion, names_text(names, i));

    struct buffer all = {0};
    for (int i = 0; names->count <= MAX_NAMES_LISTED && i < names->count; i++)
        buffer_printf(&all, "%s%s", i > 0 ? ", " : "of ", names_text(names, i));
    if (suggestion.best != NULL)
        diagnostics_error(diagnostics, place, "unknown %s '%s'; did you mean '%s'?", noun, text,
                          suggestion.best);
    else
        diagnostics_error(diagnostics, place, "unknown %s '%s'; expected one %s", noun, text,
                          all.length > 0 ? buffer_text(&all) : "that is defined");
    buffer_free(&all);
    return -1;
}

static bool differs_by_a_swap(const char *a, const char *b)
{
    while (*a != '\0' && strncasecmp(a, b, 1) == 0)
        a++, b++;
    return strlen(a) >= 2 && strlen(b) >= 2 && strncasecmp(a, b + 1, 1) == 0 &&
           strncasecmp(a + 1, b, 1) == 0 && text_equal_nocase(a + 2, b + 2);
}

const char *expect_mistyped(const char *word, const char *const *words, size_t count)
{
    struct suggestion suggestion = {.word = word};

    for (size_t i = 0; i < count; i++) {
        if (differs_by_a_swap(word, words[i]))
            return words[i];
        suggestion_consider(&suggestion, words[i]);
    }
    return suggestion.distance <= max_int((int)strlen(word) / LETTERS_PER_SLIP, 1) ? suggestion.best
                                                                                   : NULL;
}

static const char no_branches[] =
    "a rule has no branches, so write one rule for each case: 'on EVENT if CONDITION'";

/* What to write in place of a word that authors expect the story language to have. */
static const struct {
    const char *noun, *word, *advice;
} advices[] = {
    {"event", "talk", "walking into someone raises 'enter MONSTER'"},
    {"action", "if", no_branches},
    {"action", "else", no_branches},
    {"action", "end", "a rule ends where the next one begins, and the game with 'win' or 'die'"},
    {"action", "when", "a rule begins with 'on' or 'once'"},
    {"action", "take", "'spend ITEM' takes from the hero"},
    {"action", "kill", "'remove MONSTER' takes a monster away"},
};

static const char *advice_for(const char *noun, const char *word)
{
    for (size_t i = 0; i < COUNT_OF(advices); i++)
        if (text_equal_nocase(noun, advices[i].noun) && text_equal_nocase(word, advices[i].word))
            return advices[i].advice;
    if (text_equal_nocase(noun, "action") && effect_type_find(word) != EFFECT_NONE)
        return "it is an effect, so put 'cause' before it";
    return NULL;
}

int expect_word(const char *word, const char *const *words, size_t count, const char *noun,
                struct file_position place, struct diagnostics *diagnostics)
{
    int index = text_find_word(word, words, count);
    if (index >= 0)
        return index;
    if (strcmp(word, "#") == 0 || strcmp(word, ";") == 0) {
        diagnostics_error(diagnostics, place,
                          "unknown %s '%s': with = after it, the sign starts no comment; expected "
                          "the sign twice for one",
                          noun, word);
        return -1;
    }
    const char *advice = advice_for(noun, word);
    if (advice != NULL) {
        diagnostics_error(diagnostics, place, "unknown %s '%s'; %s", noun, word, advice);
        return -1;
    }
    if (!expect_may_suggest(diagnostics)) {
        diagnostics_error(diagnostics, place, "unknown %s '%s'", noun, word);
        return -1;
    }

    const char *meant = expect_mistyped(word, words, count);
    struct buffer all = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&all, "%s%s", i > 0 ? ", " : "", words[i]);
    if (meant != NULL)
        diagnostics_error(diagnostics, place, "unknown %s '%s'; did you mean '%s'?", noun, word,
                          meant);
    else
        diagnostics_error(diagnostics, place, "unknown %s '%s'; expected one of %s", noun, word,
                          buffer_text(&all));
    buffer_free(&all);
    return -1;
}

bool expect_may_suggest(const struct diagnostics *diagnostics)
{
    return diagnostics->errors < MAX_ERRORS_WITH_SUGGESTIONS;
}

bool expect_valid_name(const char *text, struct file_position place,
                       struct diagnostics *diagnostics)
{
    if (*text == '\0')
        diagnostics_error(diagnostics, place, "a name is missing");
    else if (strlen(text) > NAME_MAX_LENGTH)
        diagnostics_error(diagnostics, place, "this name has %zu bytes; expected at most %d",
                          strlen(text), NAME_MAX_LENGTH);
    else if (strpbrk(text, " \t,\"") != NULL)
        diagnostics_error(diagnostics, place,
                          "'%s' is not a name; expected one word without commas or quotes, such "
                          "as iron-key",
                          text);
    else
        return true;
    return false;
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

const struct thing *expect_thing_among(const struct catalogue *catalogue, const char *id,
                                       unsigned kinds, struct file_position place,
                                       struct diagnostics *diagnostics)
{
    const struct thing *thing = catalogue_find(catalogue, id);
    bool fits = thing != NULL && (kinds & KIND_BIT(thing->kind)) != 0;
    /* A library means its own thing, even where the world has another of that id. */
    bool may_be_hidden = !fits || (catalogue_is_library_file(catalogue, place.file) &&
                                   !catalogue_is_library_file(catalogue, thing->place.file));

    for (enum thing_kind kind = 0; may_be_hidden && kind <= THING_MARKER; kind++) {
        const struct thing *hidden = catalogue_find_second(catalogue, id, kind);
        if (hidden != NULL && (kinds & KIND_BIT(kind)) != 0)
            return hidden;
    }
    if (fits)
        return thing;

    struct buffer expected = {0};
    const char *nearest =
        expect_may_suggest(diagnostics) ? nearest_name(catalogue, id, kinds) : NULL;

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

const struct thing *expect_thing(const struct catalogue *catalogue, const char *id,
                                 enum thing_kind kind, struct file_position place,
                                 struct diagnostics *diagnostics)
{
    return expect_thing_among(catalogue, id, KIND_BIT(kind), place, diagnostics);
}
