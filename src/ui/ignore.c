#include "ui/ignore.h"

#include "base/memory.h"
#include "ui/account_name.h"

#include <stdlib.h>
#include <string.h>

static const char word_prefix[] = "ignore=";

static size_t find(const struct ignore_list *list, const char *name)
{
    size_t index = 0;
    while (index < list->count && !text_equal_nocase(list->names[index], name))
        index++;
    return index;
}

bool ignore_has(const struct ignore_list *list, const char *name)
{
    return find(list, name) < list->count;
}

const char *ignore_add(struct ignore_list *list, const char *name)
{
    if (!account_name_is_valid(name))
        return ACCOUNT_NAME_RULE;
    if (ignore_has(list, name))
        return NULL;
    if (list->count == IGNORE_MAX)
        return "Your list of ignored names is full.";
    text_copy(*APPEND(list->names, list->count), sizeof *list->names, name);
    return NULL;
}

bool ignore_remove(struct ignore_list *list, const char *name)
{
    size_t index = find(list, name);
    if (index == list->count)
        return false;
    memmove(list->names + index, list->names + index + 1,
            (--list->count - index) * sizeof *list->names);
    return true;
}

void ignore_encode(const struct ignore_list *list, struct buffer *out)
{
    for (size_t i = 0; i < list->count; i++)
        buffer_printf(out, " %s%s", word_prefix, list->names[i]);
}

void ignore_decode(struct ignore_list *list, const char *text)
{
    char *copy = xstrdup(text);
    char *cursor = copy;

    for (char *word = text_next_word(&cursor); word != NULL; word = text_next_word(&cursor))
        if (strncmp(word, word_prefix, strlen(word_prefix)) == 0)
            ignore_add(list, word + strlen(word_prefix));
    free(copy);
}
