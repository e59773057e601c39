/* Slips that leave a world playable, but not as its author meant. */
#include "world/world.h"

void world_check(const struct world *world, struct diagnostics *diagnostics)
{
    for (int i = 0; i < world->level_count; i++) {
        const struct level_plan *plan = &world->levels[i];
        if (plan->next == i)
            diagnostics_warning(diagnostics, plan->place, "level %s is its own next", plan->id);
    }
}
