/* The worlds in which a new game can start. */
#pragma once

#include <stddef.h>

struct world_list {
    const struct world **items; /* the default first, then by id; holds a reference to each */
    size_t count;
};

/* NULL if no world has that id. */
const struct world *world_list_find(const struct world_list *worlds, const char *id);
