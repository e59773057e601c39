#include "live/world_list.h"

#include "world/world.h"

#include <string.h>

const struct world *world_list_find(const struct world_list *worlds, const char *id)
{
    for (size_t i = 0; i < worlds->count; i++) {
        if (strcmp(worlds->items[i]->id, id) == 0)
            return worlds->items[i];
    }
    return NULL;
}

bool world_list_takes_party(const struct world *world)
{
    return world->party.allowed && world->contest == NULL;
}

const struct world *world_list_find_party(const struct world_list *list, const char *id)
{
    for (size_t i = 0; i < list->count; i++) {
        if (world_list_takes_party(list->items[i]) && strcmp(list->items[i]->party.id, id) == 0)
            return list->items[i];
    }
    return NULL;
}
