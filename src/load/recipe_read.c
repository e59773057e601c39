#include "load/recipe_read.h"

#include "base/text.h"
#include "load/expect.h"

#include <stdlib.h>
#include <string.h>

enum key {
    KEY_GENERATE,
    KEY_SIZE,
    KEY_DEPTH,
    KEY_MONSTERS,
    KEY_LOOT,
    KEY_TRAPS,
    KEY_VAULT,
    KEY_VAULT_CHANCE,
    KEY_WALL,
    KEY_FLOOR,
    KEY_GULF,
    KEY_LAMP,
    KEY_SUPPLIES,
    KEY_PATCHES,
    KEY_FIXTURES,
    KEY_BRIDGE,
    KEY_COUNT
};

const char *const recipe_keys[KEY_COUNT + 1] = {
    [KEY_GENERATE] = "generate", [KEY_SIZE] = "size",
    [KEY_DEPTH] = "depth",       [KEY_MONSTERS] = "monsters",
    [KEY_LOOT] = "loot",         [KEY_TRAPS] = "traps",
    [KEY_VAULT] = "vault",       [KEY_VAULT_CHANCE] = "vault_chance",
    [KEY_WALL] = "wall",         [KEY_FLOOR] = "floor",
    [KEY_GULF] = "gulf",         [KEY_LAMP] = "lamp",
    [KEY_SUPPLIES] = "supplies", [KEY_PATCHES] = "patches",
    [KEY_FIXTURES] = "fixtures", [KEY_BRIDGE] = "bridge",
};

static const char *const layout_words[RECIPE_LAYOUT_COUNT] = {
    [RECIPE_ROOMS] = "rooms",
    [RECIPE_CAVES] = "caves",
    [RECIPE_BEACONS] = "beacons",
    [RECIPE_CATACOMBS] = "catacombs",
};

/*
 * The event loop waits while a level is generated, so the work that a recipe can ask for is
 * bounded.
 */
enum { MAX_COUNT = 50 };
static const struct size smallest = {40, 15}, largest = {120, 50};

/* The largest that never scrolls on a terminal of 80x24. */
static const struct size default_size = {78, 19};

struct reader {
    const struct ini_entry *entry;
    const struct world *world;
    struct diagnostics *diagnostics;
};

static void read_layout(const struct reader *reader, enum recipe_layout *layout)
{
    int index = 0;
    if (ini_choice(reader->entry, layout_words, RECIPE_LAYOUT_COUNT, &index, reader->diagnostics))
        *layout = (enum recipe_layout)index;
}

static void read_size(const struct reader *reader, struct size *size)
{
    char *text = xstrdup(reader->entry->value);
    char *times = strpbrk(text, "xX");
    long long width = 0, height = 0;
    if (times != NULL)
        *times = '\0';
    if (times != NULL && text_to_number(text_trim(text), smallest.width, largest.width, &width) &&
        text_to_number(text_trim(times + 1), smallest.height, largest.height, &height))
        *size = (struct size){(int)width, (int)height};
    else
        diagnostics_error(reader->diagnostics, reader->entry->place,
                          "size is '%s'; expected WIDTHxHEIGHT from %dx%d to %dx%d",
                          reader->entry->value, smallest.width, smallest.height, largest.width,
                          largest.height);
    free(text);
}

static void read_number(const struct reader *reader, int low, int high, int *number)
{
    ini_number(reader->entry, low, high, number, reader->diagnostics);
}

static const struct vault *read_vault(const struct reader *reader)
{
    struct suggestion suggestion = {.word = reader->entry->value};
    for (int i = 0; i < reader->world->vault_count; i++) {
        const struct vault *vault = &reader->world->vaults[i];
        if (text_equal_nocase(vault->id, reader->entry->value))
            return vault;
        suggestion_consider(&suggestion, vault->id);
    }
    if (suggestion.best != NULL)
        diagnostics_error(reader->diagnostics, reader->entry->place,
                          "unknown vault '%s'; did you mean '%s'?", reader->entry->value,
                          suggestion.best);
    else
        diagnostics_error(reader->diagnostics, reader->entry->place,
                          "unknown vault '%s'; expected the name of a [vault] section",
                          reader->entry->value);
    return NULL;
}

static const struct thing *find_thing(const struct reader *reader, const char *id,
                                      enum thing_kind kind)
{
    return expect_thing(&reader->world->catalogue, id, kind, reader->entry->place,
                        reader->diagnostics);
}

/* The layouts count on a floor being a way through, and on the rest being none. */
static void read_terrain(const struct reader *reader, bool walkable, const struct thing **terrain)
{
    const struct thing *found = find_thing(reader, reader->entry->value, THING_TERRAIN);
    if (found == NULL)
        return;
    if (walkable ? recipe_is_safe_ground(found) : !found->terrain.walkable && !thing_is_door(found))
        *terrain = found;
    else
        diagnostics_error(reader->diagnostics, reader->entry->place, "%s is '%s'; expected %s",
                          reader->entry->key, found->id,
                          walkable ? "a terrain that is safe to walk on"
                                   : "a terrain that cannot be walked on");
}

static void read_list(const struct reader *reader, enum thing_kind kind, struct thing_list *list)
{
    char *text = xstrdup(reader->entry->value);
    char *rest = NULL;
    for (char *id = strtok_r(text, ", \t", &rest); id != NULL; id = strtok_r(NULL, ", \t", &rest)) {
        if (list->count == THING_LIST_MAX) {
            diagnostics_error(reader->diagnostics, reader->entry->place,
                              "%s has too many names, expected at most %d", reader->entry->key,
                              THING_LIST_MAX);
            break;
        }
        const struct thing *thing = find_thing(reader, id, kind);
        if (thing != NULL)
            list->all[list->count++] = thing;
    }
    free(text);
}

static void read_entry(struct recipe *recipe, enum key key, const struct reader *reader)
{
    switch (key) {
    case KEY_GENERATE:
        read_layout(reader, &recipe->layout);
        break;
    case KEY_SIZE:
        read_size(reader, &recipe->size);
        break;
    case KEY_DEPTH:
        read_number(reader, 1, WORLD_MAX_LEVELS, &recipe->depth);
        break;
    case KEY_MONSTERS:
        read_number(reader, 0, MAX_COUNT, &recipe->monsters);
        break;
    case KEY_LOOT:
        read_number(reader, 0, MAX_COUNT, &recipe->loot);
        break;
    case KEY_TRAPS:
        read_number(reader, 0, MAX_COUNT, &recipe->traps);
        break;
    case KEY_VAULT:
        recipe->vault = read_vault(reader);
        break;
    case KEY_VAULT_CHANCE:
        read_number(reader, 0, 100, &recipe->vault_chance);
        break;
    case KEY_WALL:
        read_terrain(reader, false, &recipe->wall);
        break;
    case KEY_FLOOR:
        read_terrain(reader, true, &recipe->floor);
        break;
    case KEY_GULF:
        read_terrain(reader, false, &recipe->gulf);
        break;
    case KEY_BRIDGE:
        read_terrain(reader, true, &recipe->bridge);
        break;
    case KEY_LAMP:
        read_terrain(reader, false, &recipe->lamp);
        break;
    case KEY_SUPPLIES:
        read_list(reader, THING_ITEM, &recipe->supplies);
        break;
    case KEY_PATCHES:
        read_list(reader, THING_TERRAIN, &recipe->patches);
        break;
    case KEY_FIXTURES:
        read_list(reader, THING_TERRAIN, &recipe->fixtures);
        break;
    case KEY_COUNT:
        break;
    }
}

struct recipe *recipe_read(const struct ini_section *section, const struct world *world,
                           struct diagnostics *diagnostics)
{
    const struct recipe defaults = {
        .size = default_size,
        .depth = 1,
        .monsters = 8,
        .loot = 5,
        .traps = 2,
        .vault_chance = 50,
        .wall = catalogue_terrain(&world->catalogue, TERRAIN_WALL),
        .floor = catalogue_terrain(&world->catalogue, TERRAIN_FLOOR),
        .gulf = catalogue_terrain(&world->catalogue, TERRAIN_WALL),
    };
    struct recipe *recipe = xmemdup(&defaults, sizeof defaults);
    for (size_t i = 0; i < section->entry_count; i++) {
        struct reader reader = {&section->entries[i], world, diagnostics};
        int key = text_find_word(reader.entry->key, recipe_keys, KEY_COUNT);
        if (key >= 0)
            read_entry(recipe, (enum key)key, &reader);
    }
    if (recipe->vault != NULL && recipe->vault->shape != NULL &&
        !vault_fits(recipe->vault, recipe->size))
        diagnostics_error(diagnostics, section->place,
                          "vault '%s' is too large for this level, expected at most half its "
                          "width and %d rows less than its height",
                          recipe->vault->id, 2 * VAULT_MARGIN);
    return recipe;
}
