#include "news/news.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static void remove_item(struct news_list *list, size_t index)
{
    struct news_item *item = &list->items[index];
    free((char *)item->text);
    free((char *)item->world);
    memmove(item, item + 1, (--list->count - index) * sizeof *item);
}

void news_free(struct news *news)
{
    while (news->events.count > 0)
        remove_item(&news->events, 0);
    while (news->talk.count > 0)
        remove_item(&news->talk, 0);
}

void news_add(struct news *news, struct news_item item)
{
    struct news_list *list = item.kind == NEWS_TALK ? &news->talk : &news->events;
    item.serial = ++news->last_serial;
    item.text = xstrdup(item.text);
    item.world = item.world != NULL ? xstrdup(item.world) : NULL;
    if (list->count == NEWS_KEPT)
        remove_item(list, 0);
    list->items[list->count++] = item;
}

static void rename_in(struct news_list *list, const char *name, const char *new_name)
{
    for (size_t i = list->count; i-- > 0;) {
        if (!text_equal_nocase(list->items[i].name, name))
            continue;
        if (new_name != NULL)
            text_copy(list->items[i].name, NEWS_NAME_SIZE, new_name);
        else
            remove_item(list, i);
    }
}

void news_rename(struct news *news, const char *name, const char *new_name)
{
    rename_in(&news->events, name, new_name);
    rename_in(&news->talk, name, new_name);
}

void news_remove_score(struct news *news, int64_t score)
{
    for (size_t i = news->events.count; i-- > 0;)
        if (news->events.items[i].score == score)
            remove_item(&news->events, i);
}
