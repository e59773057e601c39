#include "load/loader.h"

#include "load/drawing.h"

enum { USUAL_SIGHT = 8, MOST_SIGHT = 100 };

static const char *const level_keys[] = {"name",  "map",   "story", "next",
                                         "start", "sight", "lit",   NULL};
static const char *const vault_map_keys[] = {"map", NULL};

/* False, with an error for the first that is too many. */
static bool has_room(struct loader *loader, const struct source *source, int number)
{
    if (number == WORLD_MAX_LEVELS)
        diagnostics_error(loader->diagnostics, source->section->place,
                          "the world has too many %ss; expected at most %d",
                          source->kind == SECTION_LEVEL ? "level" : "vault", WORLD_MAX_LEVELS);
    return number < WORLD_MAX_LEVELS;
}

void load_level_names(struct loader *loader)
{
    struct world *world = loader->world;
    int counts[SECTION_KIND_COUNT] = {0};

    for (size_t i = 0; i < loader->sources.count; i++) {
        const struct source *source = &loader->sources.all[i];
        const char *id = source->section->argument;

        if (source->kind != SECTION_LEVEL && source->kind != SECTION_VAULT)
            continue;
        names_add(&loader->map_names, id);
        if (has_room(loader, source, counts[source->kind]++) && source->kind == SECTION_LEVEL)
            names_add(&world->level_names, id);
    }
    loader->legends = xcalloc((size_t)loader->map_names.count + 1, sizeof *loader->legends);
    loader->lacks_start = xcalloc((size_t)world->level_names.count + 1, sizeof(bool));
}

static void load_legend(struct loader *loader, const struct source *source)
{
    const struct ini_section *section = source->section;
    struct legend *legend = &loader->legend;

    if (*section->argument != '\0') {
        int number = names_expect(&loader->map_names, section->argument, "level", section->place,
                                  loader->diagnostics);
        if (number < 0)
            return;
        legend = &loader->legends[number];
    }
    legend_read(legend, source, &loader->world->catalogue, loader->diagnostics);
}

static bool within_totals(const struct map_totals *totals)
{
    return totals->bytes <= BUNDLE_MAX_SIZE && totals->cells <= LOAD_MAX_CELLS &&
           totals->placements <= LOAD_MAX_PLACEMENTS;
}

static void add_to_totals(struct loader *loader, size_t bytes, const struct level *level,
                          struct place place)
{
    struct map_totals *totals = &loader->totals;

    totals->bytes += bytes;
    for (int kind = 0; level != NULL && kind < PLACEMENT_KIND_COUNT; kind++)
        totals->placements += (size_t)level->placements[kind].count;
    if (level != NULL)
        totals->cells += (size_t)level->size.width * (size_t)level->size.height;
    if (!within_totals(totals))
        diagnostics_error(loader->diagnostics, place,
                          "the world's maps are too large together; expected at most %d MiB, %d "
                          "cells and %d things placed",
                          BUNDLE_MAX_SIZE / (1024 * 1024), LOAD_MAX_CELLS, LOAD_MAX_PLACEMENTS);
}

struct loaded_map {
    struct level *level; /* NULL if there was no grid to make one of */
    struct place origin;
    bool lacks_start;
};

static struct loaded_map draw_map(struct loader *loader, const struct source *source,
                                  const struct bundle_file *file)
{
    struct listing *labels = &loader->world->labels;
    const char *label = *APPEND(labels->names, labels->count) = xstrdup(file->label);
    int number = names_find(&loader->map_names, source->section->argument);
    struct loaded_map map = {0};
    struct sheet sheet;

    if (sheet_parse(&sheet, label, buffer_text(&file->bytes), file->bytes.length,
                    loader->diagnostics)) {
        struct drawing drawing = {.sheet = &sheet,
                                  .own_legend = &loader->legends[number],
                                  .world_legend = &loader->legend,
                                  .catalogue = &loader->world->catalogue,
                                  .start_key = source_entry(source, "start"),
                                  .diagnostics = loader->diagnostics};
        map.level = drawing_to_level(&drawing);
        map.origin = sheet.origin;
        map.lacks_start = !drawing.has_start;
    }
    sheet_free(&sheet);
    return map;
}

static struct loaded_map load_map(struct loader *loader, const struct source *source)
{
    const struct ini_entry *entry = source_require(source, "map", "hall.map", loader->diagnostics);
    const struct bundle_file *file =
        within_totals(&loader->totals) ? load_file(loader, source, entry) : NULL;
    struct loaded_map map = {0};

    if (file == NULL)
        return map;
    if (!sheet_knows_extension(file->path)) {
        diagnostics_error(loader->diagnostics, entry->place,
                          "map is '%s'; expected a .map or a .csv file", entry->value);
        return map;
    }
    map = draw_map(loader, source, file);
    add_to_totals(loader, file->bytes.length, map.level, entry->place);
    return map;
}

static void load_vault(struct loader *loader, const struct source *source)
{
    struct world *world = loader->world;
    if (world->vault_count == WORLD_MAX_LEVELS)
        return;

    struct vault *vault = APPEND(world->vaults, world->vault_count);
    source_check_keys(source, vault_map_keys, vault_keys, loader->diagnostics);
    vault->id = xstrdup(source->section->argument);
    vault->shape = load_map(loader, source).level;
    vault_read(vault, source->section, loader->diagnostics);
}

/* Reports the keys of a list that the level has, although it is of the other sort. */
static void forbid_keys(struct loader *loader, const struct source *source, const char *const *keys,
                        const char *sort)
{
    for (; *keys != NULL; keys++) {
        const struct ini_entry *entry = source_entry(source, *keys);
        if (entry != NULL)
            diagnostics_error(loader->diagnostics, entry->place,
                              "%s does not go with %s; expected one of the two", entry->key, sort);
    }
}

static void load_ground(struct loader *loader, const struct source *source, struct level_plan *plan)
{
    static const char *const drawn_keys[] = {"map", "start", NULL};

    if (source_entry(source, "generate") != NULL) {
        forbid_keys(loader, source, drawn_keys, "generate");
        plan->recipe = recipe_read(source->section, loader->world, loader->diagnostics);
        loader->world->generated = true;
        return;
    }

    struct loaded_map map = load_map(loader, source);
    if (source_entry(source, "map") != NULL)
        forbid_keys(loader, source, recipe_keys, "map");
    plan->drawn = map.level;
    plan->map_place = map.origin;
    loader->lacks_start[plan->index] = map.lacks_start;
}

static void load_level(struct loader *loader, const struct source *source)
{
    struct world *world = loader->world;
    struct diagnostics *diagnostics = loader->diagnostics;
    const struct ini_entry *next = source_entry(source, "next");
    const struct ini_entry *sight = source_entry(source, "sight");
    const struct ini_entry *lit = source_entry(source, "lit");
    int index = world->level_count;
    if (index == WORLD_MAX_LEVELS)
        return;

    struct level_plan *plan = APPEND(world->levels, world->level_count);
    *plan = (struct level_plan){.id = names_text(&world->level_names, index),
                                .index = index,
                                .next = WORLD_NO_LEVEL,
                                .sight = USUAL_SIGHT,
                                .place = source->section->place};
    source_check_keys(source, level_keys, recipe_keys, diagnostics);
    plan->name = load_name(loader, source);
    if (next != NULL)
        plan->next =
            names_expect(&world->level_names, next->value, "level", next->place, diagnostics);
    if (sight != NULL)
        ini_number(sight, 1, MOST_SIGHT, &plan->sight, diagnostics);
    if (lit != NULL)
        ini_bool(lit, &plan->lit, diagnostics);
    load_ground(loader, source, plan);
    plan->story = load_story(loader, source);
}

static void load_each(struct loader *loader, enum section_kind kind,
                      void (*load)(struct loader *, const struct source *))
{
    for (size_t i = 0; i < loader->sources.count; i++)
        if (loader->sources.all[i].kind == kind)
            load(loader, &loader->sources.all[i]);
}

void load_levels(struct loader *loader)
{
    load_each(loader, SECTION_LEGEND, load_legend);
    legend_add_builtins(&loader->legend, &loader->world->catalogue);
    load_each(loader, SECTION_VAULT, load_vault);
    load_each(loader, SECTION_LEVEL, load_level);
}

/* How a level is entered. */
enum { ARRIVES_AT_START = 1, ARRIVES_AT_MARKER = 2 };

static void check_goto(struct loader *loader, const struct story *story,
                       const struct story_action *action, uint8_t *arrivals)
{
    const struct level_plan *plan = &loader->world->levels[action->level];

    arrivals[action->level] |= action->marker != NULL ? ARRIVES_AT_MARKER : ARRIVES_AT_START;
    if (action->marker != NULL && plan->drawn != NULL &&
        level_next_marker(plan->drawn, action->marker, NULL) == NULL)
        diagnostics_error(loader->diagnostics, (struct place){story->file, action->line, 0},
                          "level %s has no marker '%s'; expected one that is on its map", plan->id,
                          action->marker->id);
}

static void check_gotos(struct loader *loader, const struct story *story, uint8_t *arrivals)
{
    struct story_cursor cursor = {0};

    for (const struct story_rule *rule; (rule = story_next_rule(story, &cursor)) != NULL;)
        for (int i = 0; i < rule->action_count; i++)
            if (rule->actions[i].kind == STORY_GOTO && rule->actions[i].level != WORLD_NO_LEVEL)
                check_goto(loader, story, &rule->actions[i], arrivals);
}

void load_check_arrivals(struct loader *loader)
{
    const struct world *world = loader->world;
    uint8_t *arrivals = xcalloc((size_t)world->level_count + 1, 1);

    if (world->start != WORLD_NO_LEVEL)
        arrivals[world->start] = ARRIVES_AT_START;
    for (int i = 0; i < world->level_count; i++)
        if (world->levels[i].next != WORLD_NO_LEVEL)
            arrivals[world->levels[i].next] = ARRIVES_AT_START;
    for (int i = 0; i < world->story_count; i++)
        check_gotos(loader, world->stories[i], arrivals);
    for (int i = 0; i < world->level_count; i++)
        if (loader->lacks_start[i] && arrivals[i] != ARRIVES_AT_MARKER)
            diagnostics_error(loader->diagnostics, world->levels[i].place,
                              "level %s has no start; expected an @ in %s, or 'start = X,Y'",
                              world->levels[i].id, world->levels[i].map_place.file);
    free(arrivals);
}

void load_levels_finish(struct loader *loader)
{
    for (int i = 0; i < loader->map_names.count; i++)
        legend_free(&loader->legends[i]);
    legend_free(&loader->legend);
    names_free(&loader->map_names);
    free(loader->legends);
    free(loader->lacks_start);
}
