#include "world/names.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Writes `text` to `key` in lower case. Returns the length, or 0 if the text is too long. */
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

    assert(size > 1 && size <= NAME_MAX_LENGTH + 1);
    name->number = names->count;
    memcpy(name->text, text, size);
    table_put(&names->index, key, fold(text, key), name);
    *APPEND(names->all, names->count) = name;
    return name->number;
}

void names_free(struct names *names)
{
    table_free(&names->index, free);
    free(names->all);
    *names = (struct names){0};
}
