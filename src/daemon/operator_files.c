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

static void check_default_world(const struct config *config, const struct listing *ids,
                                struct diagnostics *diagnostics)
{
    struct suggestion suggestion = {.word = config->game.world};
    for (size_t i = 0; i < ids->count; i++) {
        if (strcmp(ids->names[i], config->game.world) == 0)
            return;
        suggestion_consider(&suggestion, ids->names[i]);
    }
    diagnostics_error(diagnostics, config_place(config, "game.world"),
                      "there is no world '%s' in %s; expected a folder there, such as '%s'",
                      config->game.world, config->server.maps_dir,
                      suggestion.best != NULL ? suggestion.best : ids->names[0]);
}

static void add_world(struct operator_files *files, const struct world *world)
{
    const char *first = files->config.game.world;
    size_t place = files->worlds.count++;

    /* The default world comes first, and the rest by their ids. */
    if (first == NULL)
        first = usual_default_world;
    for (; place > 0; place--) {
        const struct world *before = files->worlds.items[place - 1];
        if (strcmp(world->id, first) != 0 &&
            (strcmp(before->id, first) == 0 || strcmp(before->id, world->id) < 0))
            break;
        files->worlds.items[place] = before;
    }
    files->worlds.items[place] = world;
}

static void list_worlds(const struct config *config, struct listing *ids,
                        struct diagnostics *diagnostics)
{
    if (!bundle_list_worlds(config->server.maps_dir, ids, diagnostics))
        return;
    if (ids->count == 0)
        diagnostics_error(diagnostics, config_place(config, "server.maps_dir"),
                          "there is no world in %s; expected a folder there with a world.ini",
                          config->server.maps_dir);
    else if (config->game.world != NULL)
        check_default_world(config, ids, diagnostics);
}

static void load_worlds(struct operator_files *files, const struct listing *ids,
                        struct diagnostics *diagnostics)
{
    struct listing *broken = &files->broken_worlds;

    files->worlds.items = xcalloc(ids->count + 1, sizeof(const struct world *));
    for (size_t i = 0; i < ids->count; i++) {
        const struct world *world =
            load_from_folder(files->config.server.maps_dir, ids->names[i], diagnostics);
        if (world != NULL)
            add_world(files, world);
        else
            *APPEND(broken->names, broken->count) = xstrdup(ids->names[i]);
    }
}

bool operator_files_load(struct operator_files *files, const struct config_source *source,
                         struct diagnostics *diagnostics)
{
    struct listing ids = {0};

    operator_files_load_config(files, source, diagnostics);
    service_check(&files->config, diagnostics);
    list_worlds(&files->config, &ids, diagnostics);

    bool usable = diagnostics->errors == 0;
    load_worlds(files, &ids, diagnostics);
    listing_free(&ids);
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
