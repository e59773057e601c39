#include "session/session_game.h"

#include "live/ending.h"
#include "live/member.h"
#include "live/party_clock.h"
#include "live/saver.h"
#include "live/seating.h"
#include "session/pending.h"
#include "session/rejoin/awaiting.h"
#include "session/schedule.h"
#include "session/social/host_lanterns.h"
#include "session/social/publisher.h"
#include "ui/play/play.h"
#include "ui/play/screen_end.h"
#include "ui/play/screen_game.h"
#include "ui/play/screen_watch.h"
#include "world/world.h"

#include <assert.h>

/* Making a level takes as long as this many keys. */
enum { KEYS_PER_LEVEL = 50 };

static const char *const outcome_names[] = {
    [OUTCOME_WON] = "won", [OUTCOME_DIED] = "died", [OUTCOME_ABANDONED] = "abandoned"};

struct session *session_game_player(const struct live_game *live)
{
    assert(live->player != NULL);
    return live->player->owner;
}

void session_game_describe_party(struct session *session)
{
    const struct live_game *live = session->playing;
    struct party_view *view = &session->player.party;
    if (live == NULL || live->party == NULL)
        return;
    text_copy(view->code, sizeof view->code, live->party->roster.code);
    view->closed = live->party->roster.closed;
    view->leader = live->party->roster.leader;
    view->stairs_seconds = party_clock_seconds(live->party->clock, NULL);
    for (size_t i = 0; i < live->game->hero_count; i++)
        view->seconds[i] = party_clock_seconds(live->party->clock, live->game->heroes[i]);
}

void session_game_play(struct session *session, struct live_game *live, bool resumed)
{
    session_game_join(session, live, live->party != NULL ? seating_of(live, session->account) : 0,
                      resumed);
}

void session_game_join(struct session *session, struct live_game *live, int seat, bool resumed)
{
    assert(session->playing == NULL && session->watching == NULL);
    session->playing = live;
    session_log_routine(session, "%s world=%s name=%s", resumed ? "resumed" : "started",
                        live_game_slot(live), session->name);
    session_charge_keys(session, KEYS_PER_LEVEL);
    if (live->party != NULL)
        seating_sit(&session->member, live, seat, session->account);
    else
        member_play(&session->member, live);
    if (!session_plays_in_public(session, live))
        member_dismiss_watchers(live, "A player would rather not be watched.");
    publisher_note_change(session->shared);
    screen_game_open(&session->player, session->member.hero, resumed);
    if (session->rejoin.code.text[0] == '\0')
        session->rejoin.code = guest_code_new();
    if (session->account == 0 && live->party == NULL)
        session->player.guest_code = session->rejoin.code.text;
    if (session_game_is_watchable(live))
        awaiting_release(session->shared, live, session_game_watch);
    player_set_watcher_count(&session->player, live->watcher_count);
    session_game_describe_party(session);
    const char *warning = saver_warning(store_health(session->shared->store));
    if (warning != NULL && live->account != 0)
        player_notify(&session->player, warning);
    /* A party meets no lantern on its first level, where the owner could still join. */
    if (!resumed && live->party == NULL)
        host_lanterns_offer(live);
    /* A story can end a game as it starts, and a replayed journal can too. */
    if (live->game->outcome != OUTCOME_PLAYING && !live->ending)
        ending_begin(live);
}

static const struct member *followed_by(const struct session *watcher)
{
    const struct live_game *live = watcher->watching;
    const struct member *chosen =
        live->party != NULL ? live->party->members[(unsigned)watcher->member.follows % PARTY_MAX]
                            : NULL;
    return chosen != NULL ? chosen : live->player;
}

void session_game_watch(struct session *session, struct live_game *live)
{
    assert(session->playing == NULL && session->watching == NULL);
    session->watching = live;
    member_watch(&session->member, live);
    const struct member *followed = followed_by(session);
    session_log_routine(session, "watching name=%s", followed->name);
    screen_watch_open(&session->player, followed->hero, followed->name);
}

static void forget_watched_game(struct session *session)
{
    /* Time spent watching is not time idled in the lobby. */
    int64_t player_active_at = session_game_player(session->watching)->active_at;
    if (session->active_at < player_active_at)
        session->active_at = player_active_at;
    session->watching = NULL;
}

void session_game_end_recording(struct session *session)
{
    struct buffer ending = {0};

    if (session->recording == NULL)
        return;
    display_restore_copy(&session->display, &ending);
    recording_add_output(session->recording, ending.data, ending.length);
    buffer_free(&ending);
    recording_end(session->recording);
    session->recording = NULL;
}

void session_game_leave(struct session *session)
{
    session_game_end_recording(session);
    if (session->playing != NULL) {
        const struct member *first = live_game_next_player(session->playing, NULL);
        if (live_game_next_player(session->playing, first) == NULL)
            publisher_note_departure(session->shared, session->playing);
        publisher_note_change(session->shared);
        if (session->playing->party != NULL)
            seating_leave(&session->member, session->playing);
        else
            member_stop_playing(session->playing);
    }
    session->playing = NULL;
    session->rejoin.code = (struct resume_code){""};
    if (session->watching != NULL) {
        member_stop_watching(&session->member, session->watching);
        forget_watched_game(session);
    }
}

bool session_game_is_watchable(const struct live_game *live)
{
    return live->player != NULL && live->game->outcome == OUTCOME_PLAYING &&
           session_plays_in_public(session_game_player(live), live);
}

const struct session *session_game_next_watchable(const struct session_shared *shared,
                                                  const struct session *previous)
{
    const struct member *friend =
        previous != NULL ? live_game_next_player(previous->playing, &previous->member) : NULL;
    if (friend != NULL)
        return friend->owner;
    const struct live_game *live = previous != NULL ? TAILQ_NEXT(previous->playing, in_games)
                                                    : TAILQ_FIRST(&shared->live->games);
    while (live != NULL && !session_game_is_watchable(live))
        live = TAILQ_NEXT(live, in_games);
    return live != NULL ? live_game_next_player(live, NULL)->owner : NULL;
}

struct live_game_entry session_game_describe(const struct session *player)
{
    const struct live_game *live = player->playing;
    const struct world *world = live->game->world;
    return (struct live_game_entry){.id = live->id,
                                    .name = player->name,
                                    .world = live->party != NULL ? world->party.name : world->name,
                                    .level = game_level_name(live->game),
                                    .idle_seconds = session_idle_seconds(player),
                                    .watchers = live->watcher_count,
                                    .seat = player->member.hero->seat.number};
}

static void on_game_changed(void *owner, size_t position)
{
    struct session *session = owner;
    const struct member *followed = followed_by(session);
    if (session->player.hero != followed->hero)
        screen_watch_open(&session->player, followed->hero, followed->name);
    schedule_staggered_frame(session, position);
}

/* A friend who explores takes many steps in a moment, and one frame serves for them all. */
static void on_party_changed(void *owner)
{
    enum { FRAME_DELAY = 15000 };
    struct session *session = owner;
    if (session->player.hero != session->member.hero)
        return;
    session_game_describe_party(session);
    play_note_change(&session->player);
    session->needs_frame = true;
    schedule_wake(session, player_is_busy(&session->player) ? 0 : FRAME_DELAY);
}

static void on_unseated(void *owner, const char *reason)
{
    struct session *session = owner;
    session_game_leave(session);
    player_lose_game(&session->player, reason);
    schedule_frame(session);
}

static void on_dismissed(void *owner, const char *reason, size_t position)
{
    struct session *session = owner;
    if (session->scene != NULL && session->watching->game->outcome == OUTCOME_PLAYING)
        awaiting_begin(session, game_mark_of(session->watching).text);
    forget_watched_game(session);
    player_lose_game(&session->player, reason);
    schedule_staggered_frame(session, position);
}

static void on_watchers_changed(void *owner, int count)
{
    struct session *session = owner;
    player_set_watcher_count(&session->player, count);
    schedule_frame(session);
}

static void on_milestone(void *owner, const struct live_game *live,
                         const struct milestone *milestone)
{
    publisher_add_milestone(owner, live, milestone);
    if (milestone->kind == MILESTONE_DEPTH)
        host_lanterns_offer(((struct session *)owner)->playing);
}

static void on_notify(void *owner, const char *text)
{
    struct session *session = owner;
    player_notify(&session->player, text);
    schedule_frame(session);
}

static void name_keys(void *owner, const char *text, struct buffer *out)
{
    const struct session *session = owner;
    char *expanded = keymap_expanded(player_keymap(&session->player), text);
    buffer_add_text(out, expanded);
    free(expanded);
}

/* The pending wait holds back keys, and keeps the session allocated until on_show_ending. */
static void on_game_over(void *owner, const struct live_game *live)
{
    struct session *session = owner;
    session_log_routine(session, "%s world=%s name=%s score=%lld",
                        outcome_names[live->game->outcome], live->game->world->id, session->name,
                        (long long)game_score(live->game));
    publisher_note_departure(session->shared, live);
    host_lanterns_leave(session, live);
    if (live->party == NULL)
        pending_begin(session);
}

static void on_show_ending(void *owner, const struct live_game *live,
                           const struct ending_summary *summary)
{
    struct session *session = owner;
    struct game_ending shown = {.rank = summary->rank,
                                .best_before = summary->best_before,
                                .field = summary->field,
                                .share = summary->share,
                                .seed = summary->seed,
                                .note = summary->note};
    if (live->party == NULL || live->player == &session->member)
        publisher_add_ending(session, live, summary->score);
    if (live->party != NULL)
        schedule_frame(session);
    if ((live->party != NULL || pending_end(session)) && session->playing == live)
        screen_end_open(&session->player, &shown);
}

const struct member_handlers session_game_handlers = {
    .game_changed = on_game_changed,
    .dismissed = on_dismissed,
    .party_changed = on_party_changed,
    .unseated = on_unseated,
    .watchers_changed = on_watchers_changed,
    .milestone = on_milestone,
    .notify = on_notify,
    .name_keys = name_keys,
    .game_over = on_game_over,
    .show_ending = on_show_ending,
};
