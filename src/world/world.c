#include "world/world.h"

#include <assert.h>
#include <stdlib.h>

const struct world *world_retain(const struct world *world)
{
    assert(world->references > 0);
    ((struct world *)world)->references++;
    return world;
}

static void free_maps(struct world *world)
{
    for (int i = 0; i < world->level_count; i++) {
        level_release(world->levels[i].drawn);
        free(world->levels[i].recipe);
        free(world->levels[i].name);
    }
    for (int i = 0; i < world->vault_count; i++)
        vault_free(&world->vaults[i]);
    free(world->levels);
    free(world->vaults);
    names_free(&world->level_names);
}

void world_release(const struct world *world)
{
    struct world *owned = (struct world *)world;

    if (owned == NULL || --owned->references > 0)
        return;
    free_maps(owned);
    for (int i = 0; i < owned->story_count; i++)
        story_free(owned->stories[i]);
    free(owned->stories);
    vocabulary_free(&owned->vocabulary);
    thing_free((struct thing *)owned->hero);
    sprites_free(&owned->sprites);
    catalogue_free(&owned->catalogue);
    for (size_t i = 0; i < owned->file_name_count; i++)
        free(owned->file_names[i]);
    free(owned->file_names);
    buffer_free(&owned->bundle);
    free(owned->party.id);
    free(owned->party.name);
    free(owned->intro);
    free(owned->contest);
    free(owned->description);
    free(owned->name);
    free(owned->id);
    free(owned);
}

const struct level_plan *world_find_level(const struct world *world, const char *id)
{
    int index = names_find(&world->level_names, id);

    return index >= 0 ? &world->levels[index] : NULL;
}
