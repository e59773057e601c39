/* Any bytes as a map of each form. A level that loads must come back from its encoding. */
#include "check/check.h"
#include "load/load.h"
#include "world/world.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const char definitions[] =
    "[item key]\ntype = key\n[monster guard]\nglyph = g\npeaceful = yes\n"
    "[legend]\nw = wall\nk = item key key\nke = item key\ng = monster guard\nD = locked-door key\n"
    "T = teleporter far\nf = marker far, water\n\",\" = thicket\n\xc3\xa9 = fire\n"
    "0-3 = wall\nprops:0-9 = nothing\n[monster rat]\nglyph = r\n[folder]\nformat = 2\n";

static void check_round_trip(const struct world *world)
{
    const struct level *level = world->levels[0].drawn;
    struct buffer encoded = {0}, again = {0};

    level_encode(level, &encoded);

    struct level *copy = level_decode(encoded.data, encoded.length, &world->catalogue);
    if (copy == NULL)
        abort();
    level_encode(copy, &again);
    if (again.length != encoded.length || memcmp(again.data, encoded.data, again.length) != 0)
        abort();
    level_release(copy);
    buffer_free(&again);
    buffer_free(&encoded);
}

static void load_as(const char *path, const uint8_t *bytes, size_t length)
{
    char *ini = xasprintf("[world]\nname = W\nstart = a\n[level a]\nname = A\nmap = ../%s\n%s",
                          path, definitions);
    struct diagnostics diagnostics = {0};
    struct bundle bundle;

    bundle_open(&bundle, NULL, "w");
    bundle_add(&bundle, "w/world.ini", ini, strlen(ini));
    bundle_add(&bundle, path, bytes, length);

    const struct world *world = load_from_bundle(&bundle, &diagnostics);
    if (world != NULL) {
        check_world(world, &diagnostics);
        check_round_trip(world);
    }
    world_release(world);
    bundle_free(&bundle);
    diagnostics_free(&diagnostics);
    free(ini);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    load_as("w/a.map", bytes, length);
    load_as("w/a.csv", bytes, length);
    load_as("w/a.tmj", bytes, length);
    return 0;
}
