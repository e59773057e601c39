#include "live/member.h"

#include "base/log.h"
#include "live/daily.h"
#include "live/ending.h"
#include "live/party_clock.h"
#include "live/saver.h"
#include "metrics/metrics.h"
#include "rules/rules.h"

#include <assert.h>

/* Logs story rules that loop. They tend to do so every turn, so a game reports them once. */
static void report_runaway(struct live_game *live)
{
    const struct file_position *place = &live->game->scratch.runaway;
    if (place->file == NULL || live->runaway_logged)
        return;
    live->runaway_logged = true;
    log_warning("%s:%d: rules set each other off without end, and were stopped", place->file,
                place->line);
}

void member_play(struct member *member, struct live_game *live)
{
    assert(live->player == NULL);
    live->player = member;
    member->hero = live->game->heroes[0];
    report_runaway(live);
}

void member_apply(struct live_game *live, struct hero *hero, struct command command,
                  const struct member *giver)
{
    struct game *game = live->game;
    if (game->outcome != OUTCOME_PLAYING)
        return;
    const struct stage *stage = game->stage;
    int deepest = game->deepest;
    size_t milestones = game->timeline.count;
    bool took_turn = rules_apply(hero, command) == COMMAND_TOOK_TURN;
    live->shared->metrics->turns += took_turn;
    if (live->party != NULL)
        party_clock_update(live->party->clock, took_turn ? hero : NULL);
    report_runaway(live);
    const struct member *doer =
        live->party != NULL ? live->party->members[hero->seat.number] : NULL;
    for (; milestones < game->timeline.count; milestones++)
        live->shared->handlers->milestone((doer != NULL ? doer : live->player)->owner, live,
                                          &game->timeline.milestones[milestones]);
    if (game->outcome != OUTCOME_PLAYING) {
        ending_begin(live);
        return;
    }
    saver_note_command(live, hero, command);
    if (game->stage != stage)
        saver_request_snapshot(live);
    if (game->deepest > deepest)
        daily_tell_progress(live);
    live_game_tell_watchers(live);
    if (live->party != NULL)
        live_game_tell_party(live, giver);
}

void member_stop_playing(struct live_game *live)
{
    member_dismiss_watchers(live, live->game->outcome == OUTCOME_PLAYING
                                      ? "The player has left the game."
                                      : "The game is over.");
    live->player = NULL;
    if (live->save.commands > 0)
        saver_request_snapshot(live);
    live_game_free_if_unused(live);
}

static void count_watchers(struct live_game *live, int change)
{
    assert(live->player != NULL);
    live->watcher_count += change;
    for (struct member *player = NULL; (player = live_game_next_player(live, player)) != NULL;)
        live->shared->handlers->watchers_changed(player->owner, live->watcher_count);
}

void member_watch(struct member *member, struct live_game *live)
{
    TAILQ_INSERT_TAIL(&live->watchers, member, in_watchers);
    count_watchers(live, 1);
}

void member_stop_watching(struct member *member, struct live_game *live)
{
    TAILQ_REMOVE(&live->watchers, member, in_watchers);
    count_watchers(live, -1);
}

void member_dismiss_watchers(struct live_game *live, const char *reason)
{
    size_t position = 0;
    for (struct member *watcher; (watcher = TAILQ_FIRST(&live->watchers)) != NULL;) {
        member_stop_watching(watcher, live);
        live->shared->handlers->dismissed(watcher->owner, reason, position++);
    }
}
