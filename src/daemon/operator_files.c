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
    if (strcmp(world->id, first != NULL ? first : usual_default_world) == 0) {
        for (; place > 0; place--)
            files->worlds.items[place] = files->worlds.items[place - 1];
    }
    files->worlds.items[place] = world;
}

static void load_worlds(struct operator_files *files, const struct listing *ids,
                        struct diagnostics *diagnostics)
{
    const struct config *config = &files->config;
    if (ids->count == 0) {
        diagnostics_error(diagnostics, config_place(config, "server.maps_dir"),
                          "there is no world in %s; expected a folder there with a world.ini",
                          config->server.maps_dir);
        return;
    }
    if (config->game.world != NULL)
        check_default_world(config, ids, diagnostics);

    files->worlds.items = xcalloc(ids->count, sizeof(const struct world *));
    for (size_t i = 0; i < ids->count; i++) {
        const struct world *world =
            load_from_folder(config->server.maps_dir, ids->names[i], diagnostics);
        if (world != NULL)
            add_world(files, world);
    }
}

bool operator_files_load(struct operator_files *files, const struct config_source *source,
                         struct diagnostics *diagnostics)
{
    operator_files_load_config(files, source, diagnostics);
    service_check(&files->config, diagnostics);
    struct listing ids = {0};
    if (bundle_list_worlds(files->config.server.maps_dir, &ids, diagnostics))
        load_worlds(files, &ids, diagnostics);
    listing_free(&ids);
    return diagnostics->errors == 0;
}

void operator_files_free(struct operator_files *files)
{
    for (size_t i = 0; i < files->worlds.count; i++)
        world_release(files->worlds.items[i]);
    free(files->worlds.items);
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
