#include "live/ending.h"

#include "base/clock.h"
#include "game/describe.h"
#include "game/dump.h"
#include "live/live_game.h"
#include "live/saver.h"
#include "live/score_queue.h"
#include "metrics/metrics.h"
#include "world/world.h"

#include <assert.h>
#include <string.h>
#include <time.h>

/* Who waits for the store's answer. */
struct ending {
    struct live_game *live;
    void *owner; /* of a lone player, who may leave the game meanwhile; NULL for a party */
    bool is_guest;
    bool late;
};

/* The seed of today, of an open contest or of the operator would let others rehearse. */
static bool seed_is_public(const struct live_game *live)
{
    if (!live->game->world->generated || live->start.board == BOARD_FIXED_SEED ||
        live_game_is_secret(live))
        return false;
    return live->start.board != BOARD_DAILY || live->start.day < clock_today();
}

/* Those who left for good have no part in the score, unless all did. */
static bool is_named(const struct hero *hero)
{
    return hero->seat.attendance != ATTENDANCE_VACANT || hero->game->outcome == OUTCOME_ABANDONED;
}

/* "ann", or for a party "ann, bob". The caller frees it. */
static char *name_players(const struct live_game *live)
{
    struct buffer names = {0};
    if (live->party == NULL)
        return xstrdup(live->player->name);
    for (size_t i = 0; i < live->game->hero_count; i++) {
        if (is_named(live->game->heroes[i]))
            buffer_printf(&names, "%s%s", names.length > 0 ? ", " : "",
                          live->game->heroes[i]->seat.name);
    }
    return buffer_take(&names);
}

static char *make_dump(const struct live_game *live, const char *name)
{
    struct buffer raw = {0}, dump = {0};
    for (size_t i = 0; i < live->game->hero_count; i++) {
        const struct hero *hero = live->game->heroes[i];
        if (!is_named(hero))
            continue;
        buffer_add_text(&raw, raw.length > 0 ? "\n" : "");
        dump_write(hero, live->party != NULL ? hero->seat.name : name, &raw);
    }
    live->shared->handlers->name_keys(live->player->owner, buffer_text(&raw), &dump);
    buffer_free(&raw);
    if (seed_is_public(live)) {
        char seed[SEED_TEXT_SIZE];
        seed_to_text(&live->game->seed, seed);
        dump_write_guises(live->game, &dump);
        buffer_printf(&dump, "\nSeed: %s\n", seed);
    }
    return buffer_take(&dump);
}

static bool is_unplayed(const struct game *game)
{
    return game->outcome == OUTCOME_ABANDONED && game->turns == 0;
}

/* A few words for what ended a game, to stand in a list. */
static const char *name_killer(const struct game *game)
{
    if (game->killer == NULL)
        return game->outcome == OUTCOME_ABANDONED ? "giving up" : "";
    if (strcmp(game->killer, "story") == 0)
        return "misadventure";
    const struct thing *thing = catalogue_find(&game->world->catalogue, game->killer);
    return thing != NULL ? thing->name : game->killer;
}

static const char *explain_rank(const struct ending *ending, const struct score *stored,
                                bool will_retry)
{
    if (stored == NULL && will_retry)
        return "The server cannot save just now; the score will be stored when it can.";
    if (stored == NULL)
        return "The server could not store this score.";
    if (stored->board.kind == BOARD_UNSCORED)
        return "A game with a chosen seed is not scored.";
    bool unplayed = is_unplayed(ending->live->game);
    if (ending->late)
        return "The contest has closed, so this try does not count.";
    if (stored->board.kind == BOARD_CONTEST && stored->rank == 0 && !unplayed)
        return "An earlier try of yours is still your best.";
    if (stored->board.kind == BOARD_DAILY && unplayed && !ending->is_guest)
        return "Only your first attempt of the day is scored, and only if you take a turn.";
    if (stored->board.kind == BOARD_DAILY && stored->rank == 0)
        return ending->is_guest ? "Only accounts are scored in the daily run."
                                : "Only your first attempt of the day is scored.";
    return unplayed ? "A game given up before its first turn is not scored." : NULL;
}

static void on_stored(void *context, const struct score *stored, bool will_retry)
{
    struct ending *ending = context;
    struct live_game *live = ending->live;
    char seed[SEED_TEXT_SIZE];
    seed_to_text(&live->game->seed, seed);
    struct ending_summary summary = {.score = stored != NULL ? stored->id : 0,
                                     .rank = stored != NULL ? stored->rank : 0,
                                     .best_before = stored != NULL ? stored->best_before : 0,
                                     .seed = seed_is_public(live) ? seed : NULL,
                                     .note = explain_rank(ending, stored, will_retry)};
    char *share = NULL;
    if (stored != NULL && stored->rank > 0 && stored->board.kind == BOARD_DAILY)
        summary.share = share = scores_share_line(stored);
    if (stored != NULL && (share != NULL || stored->board.kind == BOARD_CONTEST))
        summary.field = stored->field;
    live->ending = false;
    if (ending->owner != NULL)
        live->shared->handlers->show_ending(ending->owner, live, &summary);
    for (struct member *player = NULL;
         ending->owner == NULL && (player = live_game_next_player(live, player)) != NULL;)
        live->shared->handlers->show_ending(player->owner, live, &summary);
    live_game_tell_watchers(live);
    live_game_free_if_unused(live);
    free(share);
    free(ending);
}

void ending_begin(struct live_game *live)
{
    const struct game *game = live->game;
    assert(game->outcome != OUTCOME_PLAYING && live->player != NULL);
    char *name = name_players(live);
    char *dump = make_dump(live, name);
    char seed[SEED_TEXT_SIZE] = "";
    if (seed_is_public(live))
        seed_to_text(&game->seed, seed);
    struct finished_game record = {
        .account = live->party == NULL ? live->account : 0,
        .party = live->party != NULL ? live->party->roster.party : 0,
        .score = {.board = live_game_board(live),
                  .name = name,
                  .points = game_score(game),
                  .won = game->outcome == OUTCOME_WON,
                  .cause = game->ending,
                  .level = game_level_name(game),
                  .depth = game_depth(game),
                  .turns = game->turns,
                  .started = live->start.started,
                  .ended = time(NULL),
                  .retries = game->checkpoint.retries},
        .deepest = game->deepest,
        .health = game->heroes[0]->actor.stats[STAT_HEALTH].current,
        .max_health = game->heroes[0]->actor.stats[STAT_HEALTH].maximum,
        .unplayed = is_unplayed(game),
        .late = live->start.board == BOARD_CONTEST && !live_game_is_secret(live),
        .killer = name_killer(game),
        .seed = seed,
        .next_snapshot = saves_next_id(live->shared->store),
        .dump = dump,
    };
    struct ending *ending = xmalloc(sizeof *ending);
    *ending = (struct ending){live, live->party == NULL ? live->player->owner : NULL,
                              live->account == 0, record.late};
    live->shared->metrics->finished[game->outcome == OUTCOME_WON    ? FINISH_WON
                                    : game->outcome == OUTCOME_DIED ? FINISH_DIED
                                                                    : FINISH_ABANDONED]++;
    saver_stop(live);
    if (live->party != NULL)
        live_game_set_roster(live, (struct roster){.party = record.party});
    live->ending = true;
    for (struct member *player = NULL; (player = live_game_next_player(live, player)) != NULL;)
        live->shared->handlers->game_over(player->owner, live);
    score_queue_add(live->shared, &record, on_stored, ending);
    free(dump);
    free(name);
}
