/* The worlds in which a new game can start. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct world_list {
    const struct world **items; /* the default first, then by id; holds a reference to each */
    size_t count;
};

/* NULL if no world has that id. */
const struct world *world_list_find(const struct world_list *worlds, const char *id);

/* Whether a party may be gathered there. A contest is for one player. */
bool world_list_takes_party(const struct world *world);

/* The world whose parties have that id, such as "depths+party"; or NULL. */
const struct world *world_list_find_party(const struct world_list *list, const char *id);
