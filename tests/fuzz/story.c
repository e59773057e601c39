/*
 * Any bytes as the story of two levels and of their world, in each format. What loads is checked
 * as by -t, and played a little.
 */
#include "check/check.h"
#include "generate/level_cache.h"
#include "load/load.h"
#include "rules/rules.h"
#include "world/world.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const char ini[] =
    "[level a]\nname = A\nmap = a.map\nstory = s\nnext = b\n"
    "[level b]\nname = B\ngenerate = rooms\nstory = s\n"
    "[item key]\ntype = key\n[monster rat]\nglyph = r\nitems = key\nsummons = rat\n"
    "[legend]\nr = monster rat\nD = locked-door key\nm = marker here\nf = marker far, wall\n";

static const char map[] = "<@m=r#f\n"
                          "#+#D##>\n";

static void play(const struct world *world)
{
    static const enum command_kind kinds[] = {COMMAND_MOVE,      COMMAND_CHOOSE,  COMMAND_YES,
                                              COMMAND_TAKE_HERE, COMMAND_DISMISS, COMMAND_DROP};
    struct level_cache *cache = level_cache_new();
    struct game *game = rules_start(world, cache, &(struct seed){0}, RULES_VERSION);

    for (size_t i = 0; i < 5 * COUNT_OF(kinds); i++)
        rules_apply(game->heroes[0], (struct command){.kind = kinds[i % COUNT_OF(kinds)],
                                                      .direction = DIRECTION_EAST,
                                                      .letter = 'a'});
    game_free(game);
    level_cache_free(cache);
}

static void try_format(int format, const uint8_t *bytes, size_t length)
{
    char *head = xasprintf("[world]\nformat = %d\nname = W\nstart = a\nstory = s\n", format);
    struct diagnostics diagnostics = {0};
    struct bundle bundle;

    bundle_open(&bundle, NULL, "w");
    bundle_add(&bundle, "w/world.ini", head, strlen(head));
    bundle_add(&bundle, "w/rest.ini", ini, strlen(ini));
    bundle_add(&bundle, "w/a.map", map, strlen(map));
    bundle_add(&bundle, "w/s", bytes, length);

    const struct world *world = load_from_bundle(&bundle, &diagnostics);
    if (world != NULL) {
        check_world(world, &diagnostics);
        play(world);
    } else if (length == 0) {
        abort();
    }
    world_release(world);
    bundle_free(&bundle);
    diagnostics_free(&diagnostics);
    free(head);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    for (int format = 1; format <= 2; format++)
        try_format(format, bytes, length);
    return 0;
}
