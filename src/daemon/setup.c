#include "daemon/setup.h"

#include "base/text.h"
#include "daemon/service.h"
#include "load/load.h"
#include "world/world.h"

#include <stdlib.h>
#include <string.h>

static const char usual_default_world[] = "keep";

static void build_keymap(struct setup *setup, struct diagnostics *diagnostics)
{
    const struct config *config = &setup->config;
    struct keymap_binding *bindings = xcalloc(config->binding_count, sizeof *bindings);
    for (size_t i = 0; i < config->binding_count; i++) {
        const struct config_binding *line = &config->bindings[i];
        bindings[i] = (struct keymap_binding){line->command, line->keys, line->place};
    }
    keymap_build(&setup->keymap, bindings, config->binding_count, diagnostics);
    free(bindings);
}

bool setup_load_settings(struct setup *setup, const struct config_source *source,
                         struct diagnostics *diagnostics)
{
    *setup = (struct setup){0};
    config_load(&setup->config, source, diagnostics);
    build_keymap(setup, diagnostics);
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

static void add_world(struct setup *setup, const struct world *world)
{
    const char *first = setup->config.game.world;
    size_t place = setup->world_count++;
    if (strcmp(world->id, first != NULL ? first : usual_default_world) == 0) {
        for (; place > 0; place--)
            setup->worlds[place] = setup->worlds[place - 1];
    }
    setup->worlds[place] = world;
}

static void load_worlds(struct setup *setup, const struct listing *ids,
                        struct diagnostics *diagnostics)
{
    const struct config *config = &setup->config;
    if (ids->count == 0) {
        diagnostics_error(diagnostics, config_place(config, "server.maps_dir"),
                          "there is no world in %s; expected a folder there with a world.ini",
                          config->server.maps_dir);
        return;
    }
    if (config->game.world != NULL)
        check_default_world(config, ids, diagnostics);

    setup->worlds = xcalloc(ids->count, sizeof(const struct world *));
    for (size_t i = 0; i < ids->count; i++) {
        const struct world *world = world_read(config->server.maps_dir, ids->names[i], diagnostics);
        if (world != NULL)
            add_world(setup, world);
    }
}

bool setup_load(struct setup *setup, const struct config_source *source,
                struct diagnostics *diagnostics)
{
    setup_load_settings(setup, source, diagnostics);
    service_check(&setup->config, diagnostics);
    struct listing ids = {0};
    if (bundle_list_worlds(setup->config.server.maps_dir, &ids, diagnostics))
        load_worlds(setup, &ids, diagnostics);
    listing_free(&ids);
    return diagnostics->errors == 0;
}

void setup_free(struct setup *setup)
{
    for (size_t i = 0; i < setup->world_count; i++)
        world_release(setup->worlds[i]);
    free(setup->worlds);
    config_free(&setup->config);
    *setup = (struct setup){0};
}

const struct world *setup_find_world(const struct setup *setup, const char *id)
{
    for (size_t i = 0; i < setup->world_count; i++) {
        if (strcmp(setup->worlds[i]->id, id) == 0)
            return setup->worlds[i];
    }
    return NULL;
}

char *setup_host_key_path(const struct setup *setup)
{
    const struct config *config = &setup->config;
    if (config->ssh_host_key != NULL)
        return xstrdup(config->ssh_host_key);
    return xasprintf("%s/ssh_host_ed25519_key", config->server.state_dir);
}
