#include "world/names.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ERRORS_WITH_SUGGESTIONS = 100 };

/* Writes the name's key in the index, and gives its length; 0 if it is too long to be a name. */
static size_t fold(const char *text, char key[NAME_MAX_LENGTH])
{
    size_t length = strlen(text);

    if (length > NAME_MAX_LENGTH)
        return 0;
    for (size_t i = 0; i < length; i++)
        key[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    return length;
}

int names_find(const struct names *names, const char *text)
{
    char key[NAME_MAX_LENGTH];
    size_t length = fold(text, key);
    const struct name *name = length > 0 ? table_get(&names->index, key, length) : NULL;

    return name != NULL ? name->number : -1;
}

int names_add(struct names *names, const char *text)
{
    int known = names_find(names, text);
    if (known >= 0)
        return known;

    size_t size = strlen(text) + 1;
    struct name *name = xmalloc(sizeof *name + size);
    char key[NAME_MAX_LENGTH];

    name->number = names->count;
    memcpy(name->text, text, size);
    table_put(&names->index, key, fold(text, key), name);
    *APPEND(names->all, names->count) = name;
    return name->number;
}

int names_expect(const struct names *names, const char *text, const char *noun, struct place place,
                 struct diagnostics *diagnostics)
{
    int number = names_find(names, text);
    if (number >= 0)
        return number;

    struct suggestion suggestion = {.word = text};
    if (names_worth_suggesting(diagnostics))
        for (int i = 0; i < names->count; i++)
            suggestion_consider(&suggestion, names_text(names, i));
    if (suggestion.best != NULL)
        diagnostics_error(diagnostics, place, "unknown %s '%s'; did you mean '%s'?", noun, text,
                          suggestion.best);
    else
        diagnostics_error(diagnostics, place, "unknown %s '%s'; expected one that is defined", noun,
                          text);
    return -1;
}

int names_expect_word(const char *word, const char *const *words, size_t count, const char *noun,
                      struct place place, struct diagnostics *diagnostics)
{
    int index = text_find_word(word, words, count);
    if (index >= 0)
        return index;
    if (!names_worth_suggesting(diagnostics)) {
        diagnostics_error(diagnostics, place, "unknown %s '%s'", noun, word);
        return -1;
    }

    struct suggestion suggestion = {.word = word};
    struct buffer all = {0};
    for (size_t i = 0; i < count; i++) {
        suggestion_consider(&suggestion, words[i]);
        buffer_printf(&all, "%s%s", i > 0 ? ", " : "", words[i]);
    }
    if (suggestion.best != NULL)
        diagnostics_error(diagnostics, place, "unknown %s '%s'; did you mean '%s'?", noun, word,
                          suggestion.best);
    else
        diagnostics_error(diagnostics, place, "unknown %s '%s'; expected one of %s", noun, word,
                          buffer_text(&all));
    buffer_free(&all);
    return -1;
}

bool names_worth_suggesting(const struct diagnostics *diagnostics)
{
    return diagnostics->errors < MOST_ERRORS_WITH_SUGGESTIONS;
}

bool names_check(const char *text, struct place place, struct diagnostics *diagnostics)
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

void names_free(struct names *names)
{
    table_free(&names->index, free);
    free(names->all);
    *names = (struct names){0};
}
