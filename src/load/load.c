#include "load/load.h"

#include "base/clock.h"
#include "base/text.h"
#include "load/expect.h"
#include "load/filename.h"
#include "load/load_levels.h"
#include "load/load_things.h"
#include "load/sprite_read.h"

#include <string.h>

static const char *const world_keys[] = {
    "name",           "start",        "description",   "intro", "story",
    "include",        "format",       "daily",         "party", "party_monsters",
    "party_supplies", "party_health", "party_relight", "seed",  "opens",
    "closes",         "tries",        "order",         NULL};

static void load_party(struct party_terms *party, const struct ini_section *section,
                       struct diagnostics *diagnostics)
{
    enum { USUAL_RELIGHT = 200, NUMBER_MAX = 10000 };
    const struct {
        const char *key;
        int *value, most;
    } numbers[] = {{"party_monsters", &party->monsters, 100},
                   {"party_supplies", &party->supplies, 100},
                   {"party_health", &party->health, NUMBER_MAX},
                   {"party_relight", &party->relight, NUMBER_MAX}};
    const struct ini_entry *entry = ini_find(section, "party");

    party->relight = USUAL_RELIGHT;
    if (entry != NULL)
        ini_bool(entry, &party->allowed, diagnostics);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        entry = ini_find(section, numbers[i].key);
        if (entry != NULL)
            ini_number(entry, 0, numbers[i].most, numbers[i].value, diagnostics);
    }
}

enum { MAX_TRIES = 1000, MAX_ORDER = 1000 };

/* 0 if the entry is absent or wrong. */
static int64_t read_time(const struct ini_entry *entry, struct diagnostics *diagnostics)
{
    int64_t seconds = 0;
    if (entry != NULL && !clock_parse(entry->value, &seconds))
        diagnostics_error(diagnostics, entry->place,
                          "%s is not a time; expected one in UTC, such as 2027-01-31 18:00",
                          entry->key);
    return seconds;
}

/* A contest has one seed and is played alone. */
static void forbid_flag(const struct ini_section *section, const char *key,
                        struct diagnostics *diagnostics)
{
    const struct ini_entry *entry = ini_find(section, key);
    bool is_set = false;
    if (entry != NULL && text_to_bool(entry->value, &is_set) && is_set)
        diagnostics_error(diagnostics, entry->place,
                          "a contest cannot have %s = yes; remove that, or the seed", key);
}

/* NULL if the section has none of the keys that make a contest. */
static struct contest *read_contest(const struct ini_section *section,
                                    struct diagnostics *diagnostics)
{
    const struct ini_entry *seed = ini_find(section, "seed"), *opens = ini_find(section, "opens"),
                           *closes = ini_find(section, "closes"),
                           *tries = ini_find(section, "tries");
    if (seed == NULL && opens == NULL && closes == NULL && tries == NULL)
        return NULL;

    struct contest *contest = xcalloc(1, sizeof *contest);
    if (seed != NULL && seed->value[0] != '\0')
        contest->seed = seed_from_text(seed->value);
    else
        diagnostics_error(diagnostics, seed != NULL ? seed->place : section->place,
                          "a contest has no seed; expected seed = TEXT that nobody can guess");
    contest->opens = read_time(opens, diagnostics);
    contest->closes = read_time(closes, diagnostics);
    if (closes != NULL && contest->closes != 0 && contest->closes <= contest->opens)
        diagnostics_error(diagnostics, closes->place,
                          "the contest would never be open; expected closes to be after opens");
    if (tries != NULL)
        ini_number(tries, 1, MAX_TRIES, &contest->tries, diagnostics);
    forbid_flag(section, "daily", diagnostics);
    forbid_flag(section, "party", diagnostics);
    return contest;
}

static void load_settings(struct loader *loader, const struct definition *definition)
{
    struct world *world = loader->world;
    struct diagnostics *diagnostics = loader->diagnostics;
    const struct ini_entry *start =
        definitions_require_key(definition, "start", "hall", diagnostics);
    const struct ini_entry *daily = ini_find(definition->section, "daily");
    const struct ini_entry *order = ini_find(definition->section, "order");

    definitions_check_keys(definition, world_keys, NULL, diagnostics);
    if (order != NULL)
        ini_number(order, -MAX_ORDER, MAX_ORDER, &world->order, diagnostics);
    world->name = loader_name(loader, definition);
    world->description =
        loader_text(loader, ini_find(definition->section, "description"), STORY_MAX_TEXT);
    world->intro = loader_text(loader, ini_find(definition->section, "intro"), STORY_MAX_TEXT);
    if (start != NULL)
        world->start =
            expect_name(&world->level_names, start->value, "level", start->place, diagnostics);
    if (daily != NULL)
        ini_bool(daily, &world->daily, diagnostics);
    load_party(&world->party, definition->section, diagnostics);
    world->contest = read_contest(definition->section, diagnostics);
    world->party.id = xasprintf("%s+party", world->id);
    world->party.name = xasprintf("%s, in a party", world->name != NULL ? world->name : "");
    world->story = loader_story(loader, definition);
}

static void report_world(struct loader *loader, const char *fault)
{
    char *path = filename_join(loader->bundle->id, "world.ini");
    char *shown_path = bundle_shown_path(loader->bundle, path);

    diagnostics_error(loader->diagnostics, (struct file_position){shown_path, 1, 0}, "%s", fault);
    free(shown_path);
    free(path);
}

/* The id goes into logs, scores and other players' screens. */
static bool is_fit_id(const char *id)
{
    if (strlen(id) > NAME_MAX_LENGTH || strchr(id, '\\') != NULL)
        return false;
    for (uint32_t character; (character = text_next(&id)) != 0;)
        if (character == TEXT_REPLACEMENT || !text_is_printable(character))
            return false;
    return true;
}

/* The order follows what may name what: things, level names, [world] and its story, then levels. */
static void load_parts(struct loader *loader, const struct definition *settings)
{
    load_things(loader);
    sprite_read_all(loader);
    load_levels_name(loader);
    if (settings != NULL)
        load_settings(loader, settings);
    load_levels(loader);
    load_levels_check_arrivals(loader);

    load_levels_free(loader);
    table_free(&loader->stories, NULL);
}

static void load_files(struct loader *loader)
{
    int errors = loader->diagnostics->errors;

    if (definitions_read(&loader->definitions, loader->bundle, loader->diagnostics)) {
        const struct definition *settings = definitions_find(&loader->definitions, SECTION_WORLD);

        if (settings == NULL && loader->diagnostics->errors == errors)
            report_world(loader, "there is no [world] section; expected one, with name and start");
        load_parts(loader, settings);
    }
    definitions_free(&loader->definitions, &loader->file_names);
    loader->world->file_names = loader->file_names.names;
    loader->world->file_name_count = loader->file_names.count;
}

const struct world *load_from_bundle(struct bundle *bundle, struct diagnostics *diagnostics)
{
    struct world *world = xmalloc(sizeof *world);
    struct loader loader = {.world = world, .bundle = bundle, .diagnostics = diagnostics};
    int errors = diagnostics->errors;

    *world = (struct world){.id = xstrdup(bundle->id), .start = WORLD_NO_LEVEL, .references = 1};
    vocabulary_init(&world->vocabulary);
    if (is_fit_id(world->id))
        load_files(&loader);
    else
        report_world(&loader,
                     "the folder's name is unfit; expected at most 64 bytes of plain text");
    if (diagnostics->errors > errors) {
        world_release(world);
        return NULL;
    }
    bundle_encode(bundle, &world->bundle);
    world->version = hash_bytes(world->bundle.data, world->bundle.length);
    return world;
}

const struct world *load_from_folder(const char *maps_dir, const char *id,
                                     struct diagnostics *diagnostics)
{
    struct bundle bundle;

    bundle_open(&bundle, maps_dir, id);

    const struct world *world = load_from_bundle(&bundle, diagnostics);
    bundle_free(&bundle);
    return world;
}

const struct world *load_from_bytes(const void *bytes, size_t length,
                                    struct diagnostics *diagnostics)
{
    const struct world *world = NULL;
    struct bundle bundle;

    if (bundle_decode(&bundle, bytes, length))
        world = load_from_bundle(&bundle, diagnostics);
    else
        diagnostics_error(diagnostics, (struct file_position){0}, "the stored world is damaged");
    bundle_free(&bundle);
    return world;
}
