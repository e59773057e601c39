/* A screen's own copy of the host's list of worlds. Zeroed, it is empty. */
#pragma once

#include "ui/host.h"

struct listed_world {
    char *id, *name, *description;
    char *saved, *yesterday_seed; /* or NULL */
    bool takes_seed, daily;
};

struct world_list {
    struct listed_world *worlds;
    int count;
};

/* Replaces what the list held. */
void world_list_copy(struct world_list *list, const struct world_choice *choices, size_t count);
void world_list_free(struct world_list *list);
