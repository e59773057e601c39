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
