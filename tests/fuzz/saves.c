/*
 * Saved games. The checksum would turn every mutation away, so the input is also taken as the body
 * inside it. A game that loads must then play, be drawn, and save and load again.
 */
#include "game/describe.h"
#include "game/dump.h"
#include "generate/level_cache.h"
#include "live/journal.h"
#include "load/load.h"
#include "save/snapshot.h"
#include "save/snapshot_body.h"
#include "world/world.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { JOURNAL_MAX = 64 };

static const char *const files[][2] = {
    {"w/world.ini",
     "[world]\nname = W\nstart = a\nstory = w.story\n"
     "[hero]\noil = 40\nitems = oil dart tonic\nequipped = axe\nsummons = imp\n"
     "[level a]\nname = A\nmap = a.map\nstory = w.story\nnext = b\n"
     "[level b]\nname = B\nmap = a.map\nlit = yes\n"
     "[legend]\ni = monster imp\nk = item key, marker m\n1 = locked-door key\n^ = pit\n"
     "[terrain pit]\nlike = trap\ncauses = teleport\n"
     "[item key]\ntype = key\n[item oil]\ntype = oil\nfrequency = 1\n"
     "[item dart]\ntype = missile\nbundle = 2\n[item axe]\ntype = weapon\nstyle = heavy\n"
     "[item tonic]\ntype = potion\ncauses = confusion 9\nguise = red potion\n"
     "[monster imp]\nglyph = i\nhealth = 9\nitems = dart\nhunt = 50\nseek_doors = 50\n"
     "open_doors = 50\npack = 50\nsteal = 50\nflee = 50\nsplit = 50\nguard = 9\nshoot = 50\n"},
    {"w/a.map", "<@>k.+..i\n.^.~.1.i.\n"},
    {"w/w.story", "state s\nonce take key\nask q Well?\nset mood glad\nbecome t\n"
                  "state t\non yes q\nspawn imp at m\nremove key\non kill imp\ngoto b at m\n"},
};

static const struct world *small_world(void)
{
    static const struct world *world;
    if (world == NULL) {
        struct bundle bundle;
        struct diagnostics diagnostics = {0};
        bundle_open(&bundle, NULL, "w");
        for (size_t i = 0; i < COUNT_OF(files); i++)
            bundle_add(&bundle, files[i][0], files[i][1], strlen(files[i][1]));
        world = load_from_bundle(&bundle, &diagnostics);
        bundle_free(&bundle);
        diagnostics_free(&diagnostics);
    }
    if (world == NULL)
        abort();
    return world;
}

static void exercise(struct game *game, struct decoder journal,
                     const struct snapshot_sources *sources)
{
    struct buffer text = {0};
    struct buffer saved = {0};
    struct game *again = NULL;
    journal_replay(game, journal.next, journal.left < JOURNAL_MAX ? journal.left : JOURNAL_MAX);
    dump_write(game->heroes[0], "fuzz", &text);
    snapshot_encode(game, &saved);
    if (snapshot_decode(saved.data, saved.length, sources, &again) != SNAPSHOT_OK)
        abort();
    game_free(again);
    buffer_free(&saved);
    buffer_free(&text);
}

/* The input is a journal behind its length, and then a body. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct snapshot_sources sources = {.world = small_world(), .cache = level_cache_new()};
    struct decoder in = decoder_over(data, size);
    struct decoder journal = decode_block(&in);
    struct game *game = NULL;
    if (snapshot_decode(data, size, &sources, &game) == SNAPSHOT_OK)
        exercise(game, journal, &sources);
    game_free(game);
    for (int format = 1; format <= SNAPSHOT_VERSION; format++) {
        struct snapshot_reader reader = {in, .game = game_allocate(sources.world, sources.cache)};
        if (snapshot_read_body(&reader, format) && !reader.in.failed)
            exercise(reader.game, journal, &sources);
        game_free(reader.game);
    }
    level_cache_free(sources.cache);
    return 0;
}
