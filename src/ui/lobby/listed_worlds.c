#include "ui/lobby/listed_worlds.h"

#include "base/memory.h"

#include <stdlib.h>

void listed_worlds_copy(struct listed_worlds *list, const struct world_choice *choices,
                        size_t count)
{
    listed_worlds_free(list);
    for (const struct world_choice *choice = choices; count > 0; count--, choice++)
        *APPEND(list->worlds, list->count) = (struct listed_world){
            .id = xstrdup(choice->id),
            .name = xstrdup(choice->name),
            .description = xstrdup(choice->description),
            .saved = choice->saved != NULL ? xstrdup(choice->saved) : NULL,
            .yesterday_seed =
                choice->yesterday_seed != NULL ? xstrdup(choice->yesterday_seed) : NULL,
            .standing = choice->standing != NULL ? xstrdup(choice->standing) : NULL,
            .contest = choice->contest,
            .takes_seed = choice->takes_seed,
            .party = choice->party,
            .daily = choice->daily,
        };
}

void listed_worlds_free(struct listed_worlds *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->worlds[i].id);
        free(list->worlds[i].name);
        free(list->worlds[i].description);
        free(list->worlds[i].saved);
        free(list->worlds[i].yesterday_seed);
        free(list->worlds[i].standing);
    }
    free(list->worlds);
    *list = (struct listed_worlds){0};
}
