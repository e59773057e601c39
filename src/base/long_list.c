#include "base/long_list.h"

#include <assert.h>
#include <stdlib.h>

enum { ROWS_PER_PASS = 100 };

static void *row_at(const struct long_list *list, size_t index)
{
    return (char *)list->rows + index * list->row_size;
}

void *long_list_add(struct long_list *list, size_t row_size)
{
    assert(list->count == 0 || row_size == list->row_size);
    list->row_size = row_size;
    list->rows = xgrow(list->rows, list->count, row_size);
    return row_at(list, list->count++);
}

const char *long_list_copy_text(struct long_list *list, const char *text)
{
    char *copy = xstrdup(text);
    *APPEND(list->texts, list->text_count) = copy;
    return copy;
}

bool long_list_print_some(struct long_list *list,
                          void (*print)(void *context, const void *row, size_t index),
                          void *context)
{
    for (int i = 0; i < ROWS_PER_PASS && list->printed < list->count; i++, list->printed++)
        print(context, row_at(list, list->printed), list->printed);
    return list->printed < list->count;
}

void long_list_free(struct long_list *list)
{
    for (size_t i = 0; i < list->text_count; i++)
        free(list->texts[i]);
    free(list->texts);
    free(list->rows);
    *list = (struct long_list){0};
}
