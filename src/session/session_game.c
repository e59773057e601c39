#include "session/session_game.h"

#include "live/ending.h"
#include "live/member.h"
#include "live/saver.h"
#include "session/pending.h"
#include "session/schedule.h"
#include "session/social/publisher.h"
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

void session_game_play(struct session *session, struct live_game *live, bool resumed)
{
    assert(session->playing == NULL && session->watching == NULL);
    session->playing = live;
    session_log_routine(session, "%s world=%s name=%s", resumed ? "resumed" : "started",
                        live->game->world->id, session->name);
    session_charge_keys(session, KEYS_PER_LEVEL);
    member_play(&session->member, live);
    publisher_note_change(session->shared);
    screen_game_open(&session->player, live->game->heroes[0], resumed);
    const char *warning = saver_warning(store_health(session->shared->store));
    if (warning != NULL && live->account != 0)
        player_notify(&session->player, warning);
    /* A story can end a game as it starts, and a replayed journal can too. */
    if (live->game->outcome != OUTCOME_PLAYING)
        ending_begin(live);
}

void session_game_watch(struct session *session, struct live_game *live)
{
    assert(session->playing == NULL && session->watching == NULL);
    session->watching = live;
    member_watch(&session->member, live);
    session_log_routine(session, "watching name=%s", live->player->name);
    screen_watch_open(&session->player, live->game->heroes[0], live->player->name);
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
        publisher_note_departure(session->shared, session->playing);
        member_stop_playing(session->playing);
    }
    session->playing = NULL;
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

struct live_game_entry session_game_describe(const struct live_game *live)
{
    return (struct live_game_entry){.id = live->id,
                                    .name = live->player->name,
                                    .world = live->game->world->name,
                                    .level = game_level_name(live->game),
                                    .idle_seconds = session_idle_seconds(session_game_player(live)),
                                    .watchers = live->watcher_count};
}

static void on_game_changed(void *owner, size_t position)
{
    schedule_staggered_frame(owner, position);
}

static void on_dismissed(void *owner, const char *reason, size_t position)
{
    struct session *session = owner;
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
    publisher_add_ending(session, live, summary->score);
    if (pending_end(session) && session->playing == live)
        screen_end_open(&session->player, &shown);
}

const struct member_handlers session_game_handlers = {
    .game_changed = on_game_changed,
    .dismissed = on_dismissed,
    .watchers_changed = on_watchers_changed,
    .milestone = on_milestone,
    .notify = on_notify,
    .name_keys = name_keys,
    .game_over = on_game_over,
    .show_ending = on_show_ending,
};
