#include "check/check_things.h"

struct inspection {
    const struct thing *thing;
    struct diagnostics *diagnostics;
};

static void warn_if(const struct inspection *inspection, bool is_idle, const char *key,
                    const char *reason)
{
    if (is_idle)
        diagnostics_warning(inspection->diagnostics, inspection->thing->place,
                            "'%s' has no effect on %s: %s", key, inspection->thing->id, reason);
}

static void check_effect(const struct inspection *inspection)
{
    const struct effect *effect = &inspection->thing->effect;
    bool has_none = effect->kind == EFFECT_NONE;

    warn_if(inspection, has_none && effect->chance < 100, "chance", "it causes nothing");
    warn_if(inspection, has_none && effect->radius > 0, "radius", "it causes nothing");
}

static void check_terrain(const struct inspection *inspection)
{
    const struct thing *thing = inspection->thing;

    warn_if(inspection, thing->effect.kind != EFFECT_NONE && !thing->terrain.walkable, "causes",
            "it cannot be stepped on");
    warn_if(inspection, thing->occurrence.frequency > 0 && thing->terrain.like != TERRAIN_TRAP,
            "frequency", "of terrains, generators choose only traps");
}

static void check_item(const struct inspection *inspection)
{
    const struct item_traits *item = &inspection->thing->item;

    warn_if(inspection, item->permanent && item->change == 0, "permanent", "it changes no stat");
}

static void check_monster(const struct inspection *inspection)
{
    const struct thing *thing = inspection->thing;
    const struct monster_traits *monster = &thing->monster;

    warn_if(inspection, monster->summons.thing != NULL && monster->weights[BEHAVIOUR_SUMMON] == 0,
            "summons", "it has no weight for 'summon'");
    warn_if(inspection, monster->peaceful && thing->occurrence.frequency > 0, "frequency",
            "generators place no peaceful monster");
}

void check_things(const struct world *world, struct diagnostics *diagnostics)
{
    for (int i = 0; i < world->catalogue.count; i++) {
        struct inspection inspection = {world->catalogue.things[i], diagnostics};
        enum thing_kind kind = inspection.thing->kind;

        if (inspection.thing->place.file == NULL || kind == THING_MARKER)
            continue;
        check_effect(&inspection);
        if (kind == THING_TERRAIN)
            check_terrain(&inspection);
        else if (kind == THING_ITEM)
            check_item(&inspection);
        else
            check_monster(&inspection);
    }
}
