#include "check/check_reach.h"

#include "check/reach_story.h"

/* A story is followed once for each level that it applies to, and that takes memory. */
enum { MAX_STORY_PARTS = 2000000 };

static bool is_reached(const struct reach *reach, const struct level_plan *plan)
{
    return fact_set_has(&reach->facts, reach_fact(REACH_LEVEL, plan->index, NULL));
}

static void check_stairs(const struct reach *reach, const struct level_plan *plan,
                         struct diagnostics *diagnostics)
{
    const struct level *level = plan->drawn;
    bool has_stairs = fact_set_has(&reach->facts, reach_stairs(plan->index, TERRAIN_STAIRS_DOWN));

    for (struct point at = {0, 0}; at.y < level->size.height; at.y++) {
        for (at.x = 0; at.x < level->size.width; at.x++) {
            if (level_terrain(level, at)->terrain.like != TERRAIN_STAIRS_DOWN)
                continue;
            has_stairs = true;
            if (!reach_touches(reach, plan->index, at))
                diagnostics_warning(diagnostics, level_file_place(plan->map_place, at),
                                    "these stairs down cannot be reached");
        }
    }
    if (!has_stairs && plan->next != WORLD_NO_LEVEL &&
        !is_reached(reach, &reach->world->levels[plan->next]))
        diagnostics_warning(diagnostics, plan->place,
                            "level %s has a next, but no stairs down to reach it by", plan->id);
}

static void check_endings(const struct reach *reach, const struct story *story,
                          struct diagnostics *diagnostics)
{
    struct story_cursor cursor = {0};

    for (const struct story_rule *rule; (rule = story_next_rule(story, &cursor)) != NULL;)
        for (int i = 0; i < rule->action_count; i++)
            if (rule->actions[i].kind == STORY_WIN &&
                !fact_set_has(&reach->facts,
                              reach_fact(REACH_WON, WORLD_NO_LEVEL, &rule->actions[i])))
                diagnostics_warning(diagnostics,
                                    (struct file_position){story->file, rule->actions[i].line, 0},
                                    "this ending cannot be reached");
}

/* Opens each door that is in the way, to see whether its key then turns up. */
static void check_locks(struct reach *reach, const struct level_plan *plan, struct fact_set *named,
                        struct diagnostics *diagnostics)
{
    const struct placements *locks = &plan->drawn->placements[PLACEMENT_LOCK];

    for (int i = 0; i < locks->count; i++) {
        const struct placement *lock = &locks->all[i];
        if (!reach_stops_at(reach, plan->index, lock->at))
            continue;

        reach_force(reach, plan->index, lock->at);
        fact_set_add(named, reach_met(plan->index, lock->thing));
        diagnostics_warning(diagnostics, level_file_place(plan->map_place, lock->at),
                            fact_set_has(&reach->facts, reach_met(plan->index, lock->thing))
                                ? "the key '%s' lies behind its own door, which is this one"
                                : "this door stays locked: its key '%s' cannot be reached",
                            lock->thing->id);
    }
}

/* A key that a warning about its door has named already is passed over. */
static void check_keys(struct reach *reach, const struct level_plan *plan, struct fact_set *named,
                       struct diagnostics *diagnostics)
{
    const struct placements *items = &plan->drawn->placements[PLACEMENT_ITEM];

    for (int i = 0; i < items->count; i++) {
        const struct thing *key = items->all[i].thing;
        struct fact met = reach_met(plan->index, key);

        if (key->item.type == ITEM_KEY && !fact_set_has(&reach->facts, met) &&
            fact_set_add(named, met))
            diagnostics_warning(diagnostics, level_file_place(plan->map_place, items->all[i].at),
                                "the key '%s' cannot be reached", key->id);
    }
}

/* In a world that can be won, stairs that lead to nothing new may be scenery. */
static void report(struct reach *reach, struct diagnostics *diagnostics)
{
    const struct world *world = reach->world;
    bool won = fact_set_has(&reach->facts, reach_fact(REACH_WON, WORLD_NO_LEVEL, NULL));
    struct fact_set named = {0};

    for (int i = 0; i < world->level_count; i++) {
        const struct level_plan *plan = &world->levels[i];

        if (!is_reached(reach, plan))
            diagnostics_warning(diagnostics, plan->place, "level %s cannot be reached", plan->id);
        else if (plan->drawn != NULL && (!won || (plan->next != WORLD_NO_LEVEL &&
                                                  !is_reached(reach, &world->levels[plan->next]))))
            check_stairs(reach, plan, diagnostics);
    }
    for (int i = 0; i < world->story_count; i++)
        check_endings(reach, world->stories[i], diagnostics);
    for (int i = 0; i < world->level_count; i++)
        if (world->levels[i].drawn != NULL)
            check_locks(reach, &world->levels[i], &named, diagnostics);
    for (int i = 0; i < world->level_count; i++)
        if (world->levels[i].drawn != NULL && is_reached(reach, &world->levels[i]))
            check_keys(reach, &world->levels[i], &named, diagnostics);
    fact_set_free(&named);
}

static size_t count_parts(const struct story *story)
{
    struct story_cursor cursor = {0};
    size_t count = (size_t)story->state_count;

    for (const struct story_rule *rule; (rule = story_next_rule(story, &cursor)) != NULL;)
        count += (size_t)(rule->event_count + rule->condition_count + rule->action_count);
    return count;
}

static bool is_too_large(const struct world *world)
{
    size_t count =
        world->story != NULL ? count_parts(world->story) * (size_t)world->level_count : 0;

    for (int i = 0; i < world->level_count && count <= MAX_STORY_PARTS; i++)
        if (world->levels[i].story != NULL)
            count += count_parts(world->levels[i].story);
    return count > MAX_STORY_PARTS;
}

void check_reach(const struct world *world, struct diagnostics *diagnostics)
{
    struct reach reach;

    if (is_too_large(world)) {
        diagnostics_warning(diagnostics, world->levels[world->start].place,
                            "reach was not checked: the stories are too long for so many levels");
        return;
    }
    reach_init(&reach, world);
    reach_story_start(&reach);
    reach_explore(&reach);
    report(&reach, diagnostics);
    reach_free(&reach);
}
