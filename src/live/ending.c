#include "live/ending.h"

#include "base/clock.h"
#include "base/text.h"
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

/* Those who left for good have no part in the score, but for the last to give up. */
static bool is_scored(const struct live_game *live, size_t seat)
{
    return live->game->heroes[seat]->seat.attendance != ATTENDANCE_VACANT ||
           live->party->members[seat] != NULL;
}

/* A party's dump names nobody: the store puts the members' names before it, in this order. */
static void list_members(const struct live_game *live, struct finished_game *record,
                         struct buffer *dump)
{
    static_assert((int)FINISHED_MEMBERS_MAX == PARTY_MAX, "a score has room for each hero");
    for (size_t seat = 0; seat < live->game->hero_count; seat++) {
        if (!is_scored(live, seat))
            continue;
        const struct hero *hero = live->game->heroes[seat];
        struct finished_member *member = &record->members[record->member_count++];
        member->account = live->party->roster.accounts[seat];
        text_copy(member->name, sizeof member->name, hero->seat.name);
        char *title = xasprintf("%s\nHero %d", dump->length == 0 ? "\n" : "", record->member_count);
        dump_write(hero, title, dump);
        free(title);
    }
}

/* Also lists the members of a party in the record. */
static char *make_dump(const struct live_game *live, struct finished_game *record)
{
    struct buffer raw = {0}, dump = {0};
    if (live->party != NULL)
        list_members(live, record, &raw);
    else
        dump_write(live->player->hero, live->player->name, &raw);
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
    char seed[SEED_TEXT_SIZE] = "";
    if (seed_is_public(live))
        seed_to_text(&game->seed, seed);
    struct finished_game record = {
        .account = live->party == NULL ? live->account : 0,
        .party = live->party != NULL ? live->party->roster.party : 0,
        .score = {.board = live_game_board(live),
                  .name = live->party == NULL ? live->player->name : "",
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
    };
    char *dump = make_dump(live, &record);
    record.dump = dump;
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
}
