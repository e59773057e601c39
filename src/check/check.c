#include "check/check.h"

#include "check/check_markers.h"
#include "check/check_reach.h"
#include "check/check_rules.h"
#include "check/check_stories.h"
#include "check/check_things.h"

void check_world(const struct world *world, struct diagnostics *diagnostics)
{
    check_things(world, diagnostics);
    check_stories(world, diagnostics);
    check_markers(world, diagnostics);
    check_rules(world, diagnostics);
    check_reach(world, diagnostics);
}

static void add_count(struct buffer *out, const char *before, int count, const char *noun)
{
    buffer_printf(out, "%s%d %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void summarise_story(struct buffer *out, const char *before, const struct story *story)
{
    buffer_printf(out, "%sa story of ", before);
    add_count(out, "", story->state_count, "state");
    add_count(out, " and ", story->rule_count, "rule");
}

static void summarise_level(const struct world *world, const struct level_plan *plan,
                            struct buffer *out)
{
    const struct level *level = plan->drawn;

    buffer_printf(out, "  level %s (%s): ", plan->id, plan->name);
    if (level != NULL) {
        buffer_printf(out, "%dx%d", level->size.width, level->size.height);
        add_count(out, ", ", level->placements[PLACEMENT_ITEM].count, "item");
        add_count(out, ", ", level->placements[PLACEMENT_MONSTER].count, "monster");
    } else {
        buffer_add_text(out, "generated");
    }
    if (plan->story != NULL)
        summarise_story(out, ", ", plan->story);
    if (plan->next != WORLD_NO_LEVEL)
        buffer_printf(out, "; next %s", world->levels[plan->next].id);
    buffer_add_byte(out, '\n');
}

void check_summarise(const struct world *world, struct buffer *out)
{
    int counts[THING_MARKER + 1] = {0};

    for (int i = 0; i < world->catalogue.count; i++)
        if (world->catalogue.things[i]->place.file != NULL)
            counts[world->catalogue.things[i]->kind]++;

    buffer_printf(out, "world %s (%s): ", world->id, world->name);
    add_count(out, "", world->level_count, "level");
    buffer_printf(out, ", starts in %s%s\n", world->levels[world->start].id,
                  world->contest != NULL ? ", a contest"
                  : world->daily         ? ", one seed a day"
                                         : "");
    for (size_t kind = 0; kind < COUNT_OF(counts); kind++)
        add_count(out, kind == 0 ? "  defines " : ", ", counts[kind], thing_kind_words[kind]);
    if (world->vault_count > 0)
        add_count(out, ", ", world->vault_count, "vault");
    if (world->story != NULL)
        summarise_story(out, ", and ", world->story);
    buffer_add_byte(out, '\n');
    for (int i = 0; i < world->level_count; i++)
        summarise_level(world, &world->levels[i], out);
}
