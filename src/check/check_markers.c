#include "check/check_markers.h"

#include "base/text.h"
#include "check/fact_set.h"

/* The owner of a fact is a level plan; a story, for all its levels; or NULL, for any chosen vault.
 */
enum marker_fact {
    HAS_MARKER,    /* owner, marker */
    CHOOSES_VAULTS /* owner: a generator may place any vault there that has a frequency */
};

struct marker_check {
    const struct world *world;
    struct fact_set facts;
    struct diagnostics *diagnostics;
};

static struct fact marker_fact(enum marker_fact kind, const void *owner, const struct thing *marker)
{
    return (struct fact){kind, 0, (intptr_t)owner, (intptr_t)marker};
}

/* A generator turns two of a vault's markers into an item and a monster. */
static void add_map(struct marker_check *check, const void *owner, const struct level *map,
                    bool is_vault)
{
    for (int i = 0; i < map->placements[PLACEMENT_MARKER].count; i++) {
        const struct thing *marker = map->marker_cells[i].thing;

        if ((i == 0 || marker != map->marker_cells[i - 1].thing) &&
            !(is_vault && (text_equal_nocase(marker->id, "treasure") ||
                           text_equal_nocase(marker->id, "guardian"))))
            fact_set_add(&check->facts, marker_fact(HAS_MARKER, owner, marker));
    }
}

static void add_vault(struct marker_check *check, const void *owner, const struct vault *vault)
{
    add_map(check, owner, vault->shape, true);
    for (int i = 0; i < vault->choice_count; i++)
        for (int j = 0; j < vault->choices[i].option_count; j++)
            add_map(check, owner, vault->choices[i].options[j].cell, true);
}

/* Does nothing for a level without a story. */
static void add_level(struct marker_check *check, const void *owner, const struct level_plan *plan)
{
    if (owner == NULL)
        return;
    if (plan->drawn != NULL)
        add_map(check, owner, plan->drawn, false);
    else if (plan->recipe->vault != NULL)
        add_vault(check, owner, plan->recipe->vault);
    else if (plan->recipe->vault_chance > 0)
        fact_set_add(&check->facts, marker_fact(CHOOSES_VAULTS, owner, NULL));
}

/* `thing` may be NULL, or no marker. */
static bool lacks(const struct marker_check *check, const void *owner, const struct thing *thing)
{
    return thing != NULL && thing->kind == THING_MARKER &&
           !fact_set_has(&check->facts, marker_fact(HAS_MARKER, owner, thing)) &&
           !(fact_set_has(&check->facts, marker_fact(CHOOSES_VAULTS, owner, NULL)) &&
             fact_set_has(&check->facts, marker_fact(HAS_MARKER, NULL, thing)));
}

/* `plan` is the level that a `goto` has led to, or NULL. */
static void check_marker(const struct marker_check *check, const struct story *story,
                         const struct level_plan *plan, const struct thing *thing, int line)
{
    struct file_position place = {story->file, line, 0};

    if (plan == NULL && lacks(check, story, thing))
        diagnostics_warning(check->diagnostics, place,
                            "marker '%s' is on no map that this story applies to", thing->id);
    if (plan != NULL && lacks(check, plan, thing))
        diagnostics_warning(check->diagnostics, place,
                            "marker '%s' is not on level %s, where the goto leads", thing->id,
                            plan->id);
}

static void check_conditions(const struct marker_check *check, const struct story *story,
                             const struct level_plan *plan,
                             const struct story_condition *conditions, int count, int line)
{
    for (const struct story_condition *next = conditions; count-- > 0; next++)
        check_marker(check, story, plan, next->kind == STORY_IF_AT ? next->thing : next->marker,
                     line);
}

static void check_rule(const struct marker_check *check, const struct story *story,
                       const struct story_rule *rule)
{
    const struct level_plan *plan = NULL;

    for (int i = 0; i < rule->event_count; i++)
        check_marker(check, story, plan, rule->events[i].thing, rule->line);
    check_conditions(check, story, plan, rule->conditions, rule->condition_count, rule->line);
    for (int i = 0; i < rule->action_count; i++) {
        const struct story_action *action = &rule->actions[i];

        if (action->kind == STORY_GOTO)
            plan = &check->world->levels[action->level];
        check_marker(check, story, plan, action->marker, action->line);
        check_conditions(check, story, plan, action->conditions, action->condition_count,
                         action->line);
    }
}

void check_markers(const struct world *world, struct diagnostics *diagnostics)
{
    struct marker_check check = {.world = world, .diagnostics = diagnostics};

    for (int i = 0; i < world->vault_count; i++)
        if (world->vaults[i].occurrence.frequency > 0)
            add_vault(&check, NULL, &world->vaults[i]);
    for (int i = 0; i < world->level_count; i++) {
        const struct level_plan *plan = &world->levels[i];

        add_level(&check, plan, plan);
        add_level(&check, plan->story, plan);
        add_level(&check, world->story, plan);
    }
    for (int i = 0; i < world->story_count; i++) {
        struct story_cursor cursor = {0};

        for (const struct story_rule *rule;
             (rule = story_next_rule(world->stories[i], &cursor)) != NULL;)
            check_rule(&check, world->stories[i], rule);
    }
    fact_set_free(&check.facts);
}
