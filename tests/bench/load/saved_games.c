#include "bench/load/saved_games.h"

#include "bot/bot.h"
#include "generate/level_cache.h"
#include "live/start_info.h"
#include "load/load.h"
#include "rules/rules.h"
#include "save/snapshot.h"
#include "store/save/saves.h"
#include "store/store.h"

#include <err.h>
#include <stdlib.h>

enum {
    DEPTHS = 15,
    HEALTH = 5000,        /* so that the bot gets to the bottom, and the players stay alive */
    SAVED_AFTER = 100,    /* commands on a level */
    COPIES_MAX = 50,      /* of one save */
    GAMES_MAX = 100,      /* after which the bot is taken to be stuck */
    FIRST_ACCOUNT_ID = 2, /* after the model's */
};

struct maker {
    struct store *store;
    int count;
    int next[DEPTHS]; /* the first player at each depth who has no save yet */
    int made;
};

static void check_written(void *context, enum store_status status)
{
    (void)context;
    if (status != STORE_OK)
        errx(EXIT_FAILURE, "cannot save a game: %s", store_status_text(status));
}

/*
 * Equal levels are stored and kept in memory once, which players with seeds of their own do not
 * enjoy. So each player's copy starts in another cell, which no longer matters to the game.
 */
static struct blob own_copy(struct level *level, int player)
{
    struct buffer bytes = {0};
    int cell = player % (level->size.width * level->size.height);
    level->start = (struct point){cell % level->size.width, cell / level->size.width};
    level_encode(level, &bytes);
    level->hash = hash_bytes(bytes.data, bytes.length);
    return (struct blob){level->hash, bytes.data, bytes.length};
}

static void save_for(const struct maker *maker, const struct game *game, int player)
{
    const struct world *world = game->world;
    struct blob *blobs = NULL;
    size_t count = 0, cursor = 0;
    *APPEND(blobs, count) = (struct blob){world->version, world->bundle.data, world->bundle.length};
    for (const struct level *level; (level = snapshot_next_level(game, &cursor)) != NULL;)
        *APPEND(blobs, count) = own_copy((struct level *)level, player);

    struct buffer bytes = {0};
    start_info_encode(&(struct start_info){0}, &bytes);
    snapshot_encode(game, &bytes);
    saves_write(maker->store,
                &(struct snapshot){.account = FIRST_ACCOUNT_ID + player,
                                   .world = world->id,
                                   .summary = game_level_name(game),
                                   .bytes = bytes.data,
                                   .length = bytes.length,
                                   .blobs = blobs,
                                   .blob_count = count},
                check_written, NULL);
    buffer_free(&bytes);
    while (--count > 0)
        free((void *)blobs[count].bytes);
    free(blobs);
}

static void save_copies(struct maker *maker, const struct game *game)
{
    int *next = &maker->next[game->stage->depth - 1];
    for (int i = 0; i < COPIES_MAX && *next < maker->count; i++, *next += DEPTHS, maker->made++)
        save_for(maker, game, *next);
}

static void play(struct maker *maker, struct game *game)
{
    struct hero *hero = game->heroes[0];
    struct bot *bot = bot_new(hero, (struct bot_style){0});
    int commands[DEPTHS] = {0};
    while (game->outcome == OUTCOME_PLAYING && game->stage->depth <= DEPTHS &&
           maker->made < maker->count) {
        hero->actor.stats[STAT_HEALTH].current = hero->actor.stats[STAT_HEALTH].maximum = HEALTH;
        if (hero->panel_count == 0 && ++commands[game->stage->depth - 1] == SAVED_AFTER)
            save_copies(maker, game);
        rules_apply(hero, bot_choose(bot));
    }
    bot_free(bot);
    game_free(game);
}

void saved_games_make(const struct bench *bench, const char *folder, int count)
{
    struct diagnostics diagnostics = {0};
    const struct world *world = load_from_folder(bench->maps, "depths", &diagnostics);
    struct level_cache *levels = level_cache_new();
    struct maker maker = {
        store_open(bench->base, &(struct store_options){.folder = folder}, &diagnostics.text),
        .count = count};
    if (world == NULL || maker.store == NULL)
        errx(EXIT_FAILURE, "%s", buffer_text(&diagnostics.text));
    for (int depth = 0; depth < DEPTHS; depth++)
        maker.next[depth] = depth;
    for (uint8_t games = 0; maker.made < count; games++) {
        if (games == GAMES_MAX)
            errx(EXIT_FAILURE, "the bot does not get to every depth");
        play(&maker, rules_start(world, levels, &(struct seed){{games}}, RULES_VERSION));
        store_wait(maker.store);
    }
    store_close(maker.store);
    level_cache_free(levels);
    world_release(world);
    diagnostics_free(&diagnostics);
}
