#include "load/load_levels.h"

#include "load/expect.h"
#include "load/filename.h"
#include "load/map_convert.h"
#include "load/recipe_read.h"
#include "load/tiled.h"
#include "load/vault_read.h"

enum { DEFAULT_SIGHT = 8, MAX_SIGHT = 100 };

static const char *const level_keys[] = {"name",  "map",   "story", "next",
                                         "start", "sight", "lit",   NULL};
static const char *const vault_map_keys[] = {"map", NULL};

/* False if level or vault `number` is past the limit. Only the first such one is reported. */
static bool has_room(struct loader *loader, const struct definition *definition, int number)
{
    if (number == WORLD_MAX_LEVELS)
        diagnostics_error(loader->diagnostics, definition->section->place,
                          "the world has too many %ss; expected at most %d",
                          definition->kind == SECTION_LEVEL ? "level" : "vault", WORLD_MAX_LEVELS);
    return number < WORLD_MAX_LEVELS;
}

void load_levels_name(struct loader *loader)
{
    struct world *world = loader->world;
    int counts[SECTION_KIND_COUNT] = {0};

    for (size_t i = 0; i < loader->definitions.count; i++) {
        const struct definition *definition = &loader->definitions.all[i];
        const char *id = definition->section->argument;

        if (definition->kind != SECTION_LEVEL && definition->kind != SECTION_VAULT)
            continue;
        names_add(&loader->map_names, id);
        if (has_room(loader, definition, counts[definition->kind]++) &&
            definition->kind == SECTION_LEVEL)
            names_add(&world->level_names, id);
    }
    loader->legends = xcalloc((size_t)loader->map_names.count + 1, sizeof *loader->legends);
    loader->lacks_start = xcalloc((size_t)world->level_names.count + 1, sizeof(bool));
}

static void load_legend(struct loader *loader, const struct definition *definition)
{
    const struct ini_section *section = definition->section;
    struct legend *legend = &loader->legend;

    if (*section->argument != '\0') {
        int number = expect_name(&loader->map_names, section->argument, "level", section->place,
                                 loader->diagnostics);
        if (number < 0)
            return;
        legend = &loader->legends[number];
    }
    legend_read(legend, definition, &loader->world->catalogue, loader->diagnostics);
}

static bool within_totals(const struct map_totals *totals)
{
    return totals->bytes <= BUNDLE_MAX_SIZE && totals->cells <= LOAD_MAX_CELLS &&
           totals->placements <= LOAD_MAX_PLACEMENTS;
}

static void add_to_totals(struct loader *loader, size_t bytes, const struct level *level,
                          struct file_position place)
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
    struct file_position origin;
    bool lacks_start;
};

static struct loaded_map convert_map(struct loader *loader, const struct definition *definition,
                                     const struct bundle_file *file, struct vault *vault)
{
    struct listing *file_names = &loader->file_names;
    const char *shown_path = *APPEND(file_names->names, file_names->count) =
        xstrdup(file->shown_path);
    int number = names_find(&loader->map_names, definition->section->argument);
    struct loaded_map map = {0};
    struct map_file grid;
    int format = definitions_file_format(&loader->definitions, definition, file);
    bool usable = tiled_knows_extension(file->path)
                      ? tiled_parse(&grid, shown_path, file, loader->bundle, loader->diagnostics)
                      : map_file_parse(&grid, shown_path, buffer_text(&file->bytes),
                                       file->bytes.length, format, loader->diagnostics);

    loader->totals.cells += grid.tiles_read;
    loader->totals.bytes += grid.tileset_bytes;
    if (usable) {
        struct map_conversion conversion = {.map = &grid,
                                            .own_legend = &loader->legends[number],
                                            .world_legend = &loader->legend,
                                            .catalogue = &loader->world->catalogue,
                                            .start_key = ini_find(definition->section, "start"),
                                            .vault = vault,
                                            .diagnostics = loader->diagnostics};
        map.level = map_convert(&conversion);
        map.origin = grid.origin;
        map.lacks_start = !conversion.has_start;
    }
    map_file_free(&grid);
    return map;
}

static void report_unread_form(struct loader *loader, const struct ini_entry *entry)
{
    const char *advice;

    if (filename_has_extension(entry->value, "tmx"))
        advice = ". Export it with 'tiled --export-map json --embed-tilesets MAP.tmx MAP.tmj', or "
                 "as a JSON map with Tiled's File > Export As";
    else if (filename_has_extension(entry->value, "txt"))
        advice = ". Rename it to .map if it has one character a cell";
    else
        advice =
            ". Export it as a JSON map from Tiled, or as CSV from a spreadsheet or another editor";
    diagnostics_error(loader->diagnostics, entry->place,
                      "map is '%s'; expected a .map, .csv, .tsv, .tmj or .json file%s",
                      entry->value, advice);
}

/* `vault` is NULL for a level. */
static struct loaded_map load_map(struct loader *loader, const struct definition *definition,
                                  struct vault *vault)
{
    const struct ini_entry *entry =
        definitions_require_key(definition, "map", "hall.map", loader->diagnostics);
    const struct bundle_file *file =
        within_totals(&loader->totals) ? loader_file(loader, definition, entry) : NULL;
    struct loaded_map map = {0};

    if (file == NULL)
        return map;
    if (!map_file_knows_extension(file->path) && !tiled_knows_extension(file->path)) {
        report_unread_form(loader, entry);
        return map;
    }
    map = convert_map(loader, definition, file, vault);
    add_to_totals(loader, file->bytes.length, map.level, entry->place);
    return map;
}

static void load_vault(struct loader *loader, const struct definition *definition)
{
    struct world *world = loader->world;
    if (world->vault_count == WORLD_MAX_LEVELS)
        return;

    struct vault *vault = APPEND(world->vaults, world->vault_count);
    definitions_check_keys(definition, vault_map_keys, vault_keys, loader->diagnostics);
    vault->id = xstrdup(definition->section->argument);
    vault->shape = load_map(loader, definition, vault).level;
    vault_read(vault, definition->section, loader->diagnostics);
}

/*
 * Reports the keys of a list that the level has, although a `sort` ("map" or "generate") excludes
 * them.
 */
static void forbid_keys(struct loader *loader, const struct definition *definition,
                        const char *const *keys, const char *sort)
{
    for (; *keys != NULL; keys++) {
        const struct ini_entry *entry = ini_find(definition->section, *keys);
        if (entry != NULL)
            diagnostics_error(loader->diagnostics, entry->place,
                              "%s does not go with %s; expected one of the two", entry->key, sort);
    }
}

static void load_map_or_recipe(struct loader *loader, const struct definition *definition,
                               struct level_plan *plan)
{
    static const char *const drawn_keys[] = {"map", "start", NULL};

    if (ini_find(definition->section, "generate") != NULL) {
        forbid_keys(loader, definition, drawn_keys, "generate");
        plan->recipe = recipe_read(definition->section, loader->world, loader->diagnostics);
        loader->world->generated = true;
        return;
    }

    struct loaded_map map = load_map(loader, definition, NULL);
    if (ini_find(definition->section, "map") != NULL)
        forbid_keys(loader, definition, recipe_keys, "map");
    plan->drawn = map.level;
    plan->map_place = map.origin;
    loader->lacks_start[plan->index] = map.lacks_start;
}

static void load_level(struct loader *loader, const struct definition *definition)
{
    struct world *world = loader->world;
    struct diagnostics *diagnostics = loader->diagnostics;
    const struct ini_entry *next = ini_find(definition->section, "next");
    const struct ini_entry *sight = ini_find(definition->section, "sight");
    const struct ini_entry *lit = ini_find(definition->section, "lit");
    int index = world->level_count;
    if (index == WORLD_MAX_LEVELS)
        return;

    struct level_plan *plan = APPEND(world->levels, world->level_count);
    *plan = (struct level_plan){.id = names_text(&world->level_names, index),
                                .index = index,
                                .next = WORLD_NO_LEVEL,
                                .sight = DEFAULT_SIGHT,
                                .place = definition->section->place};
    definitions_check_keys(definition, level_keys, recipe_keys, diagnostics);
    plan->name = loader_name(loader, definition);
    if (next != NULL)
        plan->next =
            expect_name(&world->level_names, next->value, "level", next->place, diagnostics);
    if (sight != NULL)
        ini_number(sight, 1, MAX_SIGHT, &plan->sight, diagnostics);
    if (lit != NULL)
        ini_bool(lit, &plan->lit, diagnostics);
    load_map_or_recipe(loader, definition, plan);
    plan->story = loader_story(loader, definition);
}

static void load_each(struct loader *loader, enum section_kind kind,
                      void (*load)(struct loader *, const struct definition *))
{
    for (size_t i = 0; i < loader->definitions.count; i++)
        if (loader->definitions.all[i].kind == kind)
            load(loader, &loader->definitions.all[i]);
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
        diagnostics_error(loader->diagnostics, (struct file_position){story->file, action->line, 0},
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

void load_levels_check_arrivals(struct loader *loader)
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

void load_levels_free(struct loader *loader)
{
    for (int i = 0; i < loader->map_names.count; i++)
        legend_free(&loader->legends[i]);
    legend_free(&loader->legend);
    names_free(&loader->map_names);
    free(loader->legends);
    free(loader->lacks_start);
}
