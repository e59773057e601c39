/* Any bytes as world.ini. What loads must load again from its bundle, and generate its levels. */
#include "world/world.h"

#include "check/check.h"
#include "generate/generate.h"
#include "load/load.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const char *const other_files[][2] = {
    {"w/a.map", "#####\n#@.>#\n#####\n"},
    {"w/b.csv", "#,#,#,#\n+,a,b,#\n#,#,#,#\n"},
    {"w/a.story", "state s\non descend\nwin Done.\n"},
    {"lib/lib.ini", "[item key]\ntype = key\n[legend]\na = item key\nb = marker far\n"},
};

static void use(const struct world *world, struct diagnostics *diagnostics)
{
    const struct world *copy =
        load_from_bytes(world->bundle.data, world->bundle.length, diagnostics);
    struct seed seed = {{0}};
    struct buffer summary = {0};

    if (copy == NULL || !hash_equal(&copy->version, &world->version))
        abort();
    world_release(copy);
    check_world(world, diagnostics);
    check_summarise(world, &summary);
    buffer_free(&summary);
    for (int i = 0; i < world->level_count; i++)
        if (world->levels[i].drawn == NULL)
            level_release(generate_level(world, &world->levels[i], &seed));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct diagnostics diagnostics = {0};
    struct bundle bundle;

    bundle_open(&bundle, NULL, "w");
    bundle_add(&bundle, "w/world.ini", bytes, length);
    for (size_t i = 0; i < COUNT_OF(other_files); i++)
        bundle_add(&bundle, other_files[i][0], other_files[i][1], strlen(other_files[i][1]));

    const struct world *world = load_from_bundle(&bundle, &diagnostics);
    if (world != NULL)
        use(world, &diagnostics);
    world_release(world);
    bundle_free(&bundle);
    diagnostics_free(&diagnostics);
    return 0;
}
