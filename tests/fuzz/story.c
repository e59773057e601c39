/* Any bytes as the story of two levels and of their world. What loads is checked as by -t. */
#include "check/check.h"
#include "load/load.h"
#include "world/world.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const char ini[] =
    "[world]\nname = W\nstart = a\nstory = s\n"
    "[level a]\nname = A\nmap = a.map\nstory = s\nnext = b\n"
    "[level b]\nname = B\ngenerate = rooms\nstory = s\n"
    "[item key]\ntype = key\n[monster rat]\nglyph = r\nitems = key\nsummons = rat\n"
    "[legend]\nr = monster rat\nD = locked-door key\nm = marker here\nf = marker far, wall\n";

static const char map[] = "<@m=r#f\n"
                          "#+#D##>\n";

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct diagnostics diagnostics = {0};
    struct bundle bundle;

    bundle_open(&bundle, NULL, "w");
    bundle_add(&bundle, "w/world.ini", ini, strlen(ini));
    bundle_add(&bundle, "w/a.map", map, strlen(map));
    bundle_add(&bundle, "w/s", bytes, length);

    const struct world *world = load_from_bundle(&bundle, &diagnostics);
    if (world != NULL)
        check_world(world, &diagnostics);
    else if (length == 0)
        abort();
    world_release(world);
    bundle_free(&bundle);
    diagnostics_free(&diagnostics);
    return 0;
}
