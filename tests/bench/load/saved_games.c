#include "bench/load/saved_games.h"

#include "live/live.h"
#include "live/live_game.h"
#include "live/saver.h"
#include "load/load.h"
#include "metrics/metrics.h"
#include "rules/rules.h"
#include "rules/script.h"

#include <err.h>
#include <stdlib.h>

enum {
    DEPTHS = 15,
    HEALTH = 5000, /* so that they stay at their depths, whatever they meet */
    FIRST_ACCOUNT_ID = 2,
};

/* A game of its own seed, whose hero has seen all of each level down to that depth. */
static struct game *game_at(const struct world *world, struct level_cache *levels, int depth)
{
    struct seed seed = seed_generate();
    struct game *game = rules_start(world, levels, &seed, RULES_VERSION);
    struct hero *hero = game->heroes[0];
    for (int level = world->start; --depth > 0;) {
        stage_remember_all(game->stage);
        level = world->levels[level].next;
        script_arrive(hero, (struct destination){.plan = &world->levels[level]});
    }
    while (hero->panel_count > 0 &&
           rules_apply(hero, (struct command){.kind = COMMAND_DISMISS}) != COMMAND_REFUSED)
        continue;
    hero->actor.stats[STAT_HEALTH].current = hero->actor.stats[STAT_HEALTH].maximum = HEALTH;
    return game;
}

void saved_games_make(const struct bench *bench, const char *folder, int count)
{
    struct diagnostics diagnostics = {0};
    struct metrics metrics = {0};
    struct live_shared shared;
    const struct world *world = load_from_folder(bench->maps, "depths", &diagnostics);
    live_init(&shared, bench->base, &metrics, NULL);
    shared.store =
        store_open(bench->base, &(struct store_options){.folder = folder}, &diagnostics.text);
    if (world == NULL || shared.store == NULL)
        errx(EXIT_FAILURE, "%s", buffer_text(&diagnostics.text));
    for (int i = 0; i < count; i++) {
        struct game *game = game_at(world, shared.levels, 1 + i % DEPTHS);
        saver_begin(live_game_new(&shared, game, (struct start_info){0}), FIRST_ACCOUNT_ID + i);
        if (i % (DEPTHS * DEPTHS) == 0)
            saver_flush(shared.saver);
    }
    saver_flush(shared.saver);
    store_close(shared.store);
    live_free(&shared);
    world_release(world);
    diagnostics_free(&diagnostics);
}
