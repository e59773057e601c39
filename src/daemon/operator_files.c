#include "daemon/operator_files.h"

#include "base/text.h"
#include "daemon/service.h"
#include "load/load.h"
#include "world/world.h"

#include <stdlib.h>
#include <string.h>

static const char usual_default_world[] = "keep";

static void build_keymap(struct operator_files *files, struct diagnostics *diagnostics)
{
    const struct config *config = &files->config;
    struct keymap_binding *bindings = xcalloc(config->binding_count, sizeof *bindings);
    for (size_t i = 0; i < config->binding_count; i++) {
        const struct config_binding *line = &config->bindings[i];
        bindings[i] = (struct keymap_binding){line->command, line->keys, line->place};
    }
    keymap_build(&files->keymap, bindings, config->binding_count, diagnostics);
    free(bindings);
}

bool operator_files_load_config(struct operator_files *files, const struct config_source *source,
                                struct diagnostics *diagnostics)
{
    *files = (struct operator_files){0};
    config_load(&files->config, source, diagnostics);
    build_keymap(files, diagnostics);
    return diagnostics->errors == 0;
}

static bool is_among(const char *id, char *const *ids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(ids[i], id) == 0)
            return true;
    return false;
}

static bool is_hidden(const struct config *config, const char *id)
{
    return is_among(id, config->server.hidden_worlds.items, config->server.hidden_worlds.count);
}

/* The id that was probably meant, or else the first. */
static const char *nearest_id(const char *word, const struct listing *ids)
{
    struct suggestion suggestion = {.word = word};
    for (size_t i = 0; i < ids->count; i++)
        suggestion_consider(&suggestion, ids->names[i]);
    return suggestion.best != NULL ? suggestion.best : ids->names[0];
}

static void check_named_worlds(const struct config *config, const struct listing *ids,
                               struct diagnostics *diagnostics)
{
    const char *first = config->game.world;
    if (first != NULL && !is_among(first, ids->names, ids->count))
        diagnostics_error(diagnostics, config_place(config, "game.world"),
                          "there is no world '%s' in %s; expected a folder there, such as '%s'",
                          first, config->server.maps_dir, nearest_id(first, ids));
    else if (first != NULL && is_hidden(config, first))
        diagnostics_error(diagnostics, config_place(config, "game.world"),
                          "'%s' is in server.hidden_worlds; expected a world that is shown", first);

    struct file_position place = config_place(config, "server.hidden_worlds");
    for (size_t i = 0; i < config->server.hidden_worlds.count; i++) {
        const char *id = config->server.hidden_worlds.items[i];
        if (!is_among(id, ids->names, ids->count))
            diagnostics_warning(diagnostics, place,
                                "there is no world '%s' to hide; expected the names of folders, "
                                "such as '%s', with commas between",
                                id, nearest_id(id, ids));
    }
    size_t hidden = 0;
    for (size_t i = 0; i < ids->count; i++)
        hidden += is_hidden(config, ids->names[i]);
    if (hidden == ids->count)
        diagnostics_error(diagnostics, place, "every world is hidden; expected one to be left");
}

static bool is_listed_before(const struct world *one, const struct world *other)
{
    return one->order != other->order ? one->order < other->order : strcmp(one->id, other->id) < 0;
}

static void add_world(struct operator_files *files, const struct world *world)
{
    const char *first = files->config.game.world;
    size_t place = files->worlds.count++;

    /* The default world comes first, and the rest by their order and then their ids. */
    if (first == NULL)
        first = usual_default_world;
    for (; place > 0; place--) {
        const struct world *before = files->worlds.items[place - 1];
        if (strcmp(world->id, first) != 0 &&
            (strcmp(before->id, first) == 0 || is_listed_before(before, world)))
            break;
        files->worlds.items[place] = before;
    }
    files->worlds.items[place] = world;
}

/* Lists every world in `ids`, and those of server.extra_maps_dir in `own` too. */
static void list_worlds(const struct config *config, struct listing *ids, struct listing *own,
                        struct diagnostics *diagnostics)
{
    const char *extra = config->server.extra_maps_dir;
    if (!bundle_list_worlds(config->server.maps_dir, ids, diagnostics))
        return;
    if (extra != NULL && bundle_list_worlds(extra, own, diagnostics) && own->count == 0)
        diagnostics_warning(diagnostics, config_place(config, "server.extra_maps_dir"),
                            "there is no world in %s; expected a folder there with a world.ini",
                            extra);
    for (size_t i = 0; i < own->count; i++)
        if (!is_among(own->names[i], ids->names, ids->count))
            *APPEND(ids->names, ids->count) = xstrdup(own->names[i]);
    if (ids->count == 0)
        diagnostics_error(diagnostics, config_place(config, "server.maps_dir"),
                          "there is no world in %s; expected a folder there with a world.ini",
                          config->server.maps_dir);
    else
        check_named_worlds(config, ids, diagnostics);
}

/* What it includes is looked for beside it, and then among the shipped worlds. */
static const struct world *load_own_world(const struct config *config, const char *id,
                                          struct diagnostics *diagnostics)
{
    struct bundle bundle;
    bundle_open(&bundle, config->server.extra_maps_dir, id);
    bundle.fallback_dir = config->server.maps_dir;
    const struct world *world = load_from_bundle(&bundle, diagnostics);
    bundle_free(&bundle);
    return world;
}

static void load_worlds(struct operator_files *files, const struct listing *ids,
                        const struct listing *own, struct diagnostics *diagnostics)
{
    const struct config *config = &files->config;
    struct listing *broken = &files->broken_worlds;

    files->worlds.items = xcalloc(ids->count + 1, sizeof(const struct world *));
    for (size_t i = 0; i < ids->count; i++) {
        const char *id = ids->names[i];
        if (is_hidden(config, id))
            continue;
        const struct world *world =
            is_among(id, own->names, own->count)
                ? load_own_world(config, id, diagnostics)
                : load_from_folder(config->server.maps_dir, id, diagnostics);
        if (world != NULL)
            add_world(files, world);
        else
            *APPEND(broken->names, broken->count) = xstrdup(id);
    }
}

bool operator_files_load(struct operator_files *files, const struct config_source *source,
                         struct diagnostics *diagnostics)
{
    struct listing ids = {0}, own = {0};

    operator_files_load_config(files, source, diagnostics);
    service_check(&files->config, diagnostics);
    list_worlds(&files->config, &ids, &own, diagnostics);

    bool usable = diagnostics->errors == 0;
    load_worlds(files, &ids, &own, diagnostics);
    listing_free(&ids);
    listing_free(&own);
    return usable;
}

bool operator_files_settle_worlds(struct operator_files *files,
                                  const struct operator_files *previous,
                                  struct diagnostics *diagnostics)
{
    for (size_t i = 0; i < files->broken_worlds.count; i++) {
        const char *id = files->broken_worlds.names[i];
        const struct world *last = previous != NULL ? world_list_find(&previous->worlds, id) : NULL;

        if (last != NULL)
            add_world(files, world_retain(last));
        diagnostics_warning(diagnostics, (struct file_position){0}, "world '%s' has errors, and %s",
                            id, last != NULL ? "keeps its last good version" : "is left out");
    }
    if (files->worlds.count == 0)
        diagnostics_error(diagnostics, config_place(&files->config, "server.maps_dir"),
                          "every world in %s has errors; expected one that loads",
                          files->config.server.maps_dir);
    return files->worlds.count > 0;
}

void operator_files_free(struct operator_files *files)
{
    for (size_t i = 0; i < files->worlds.count; i++)
        world_release(files->worlds.items[i]);
    free(files->worlds.items);
    listing_free(&files->broken_worlds);
    config_free(&files->config);
    *files = (struct operator_files){0};
}

char *operator_files_host_key_path(const struct operator_files *files)
{
    const struct config *config = &files->config;
    if (config->ssh_host_key != NULL)
        return xstrdup(config->ssh_host_key);
    return xasprintf("%s/ssh_host_ed25519_key", config->server.state_dir);
}
