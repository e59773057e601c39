/* A copy of the worlds in an answer, which a screen can keep. A zeroed struct is empty. */
#pragma once

#include "ui/request.h"

struct listed_world {
    char *id, *name, *description;
    char *saved, *yesterday_seed, *standing; /* or NULL */
    bool takes_seed, daily, contest, party;
};

struct listed_worlds {
    struct listed_world *worlds;
    int count;
};

/* Replaces what the list held. */
void listed_worlds_copy(struct listed_worlds *list, const struct world_choice *choices,
                        size_t count);
void listed_worlds_free(struct listed_worlds *list);
