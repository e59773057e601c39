#include "session/social/publisher.h"

#include "base/clock.h"
#include "base/text.h"
#include "game/timeline.h"
#include "limits/ban_list.h"
#include "session/schedule.h"
#include "store/livelog.h"
#include "world/world.h"

#include <assert.h>
#include <event2/event.h>
#include <string.h>
#include <time.h>

enum {
    /* A round visits every session, so rounds are further apart the more there are. */
    ROUND_DELAY = 100 * 1000,
    ROUND_DELAY_PER_SESSION = 100, /* both in microseconds */
    ACTIVE_SECONDS = 60,
    HEADLINE_SECONDS = 10,
    CAUSE_SIZE = 80,
};

static const size_t frames_per_round[READER_KIND_COUNT] = {
    [READER_ACTIVE] = 1000, [READER_IDLE] = 50};

static_assert((int)NEWS_NAME_SIZE > ACCOUNT_NAME_MAX, "news holds whole names");

static void plan_round(struct session_shared *shared)
{
    struct timeval delay =
        clock_timeval(ROUND_DELAY + (int64_t)shared->open_count * ROUND_DELAY_PER_SESSION);
    if (!evtimer_pending(shared->publisher.timer, NULL))
        evtimer_add(shared->publisher.timer, &delay);
}

void publisher_note_change(struct session_shared *shared)
{
    shared->publisher.changed = true;
    plan_round(shared);
}

static void list_players(struct session_shared *shared)
{
    struct news *news = &shared->publisher.news;
    const struct live_game *live;
    news->playing = news->player_count = 0;
    TAILQ_FOREACH_REVERSE(live, &shared->live->games, live_game_list, in_games)
    {
        const struct session *player = live->player != NULL ? live->player->owner : NULL;
        if (player == NULL || live->game->outcome != OUTCOME_PLAYING ||
            !session_plays_in_public(player, live))
            continue;
        news->playing++;
        if (news->player_count < NEWS_PLAYERS_NAMED && player->account != 0)
            text_copy(news->players[news->player_count++], NEWS_NAME_SIZE, player->name);
    }
}

void publisher_note_departure(struct session_shared *shared, const struct live_game *live)
{
    struct news_list *events = &shared->publisher.news.events;
    for (size_t i = 0; i < events->count; i++)
        if (events->items[i].game == live->id)
            events->items[i].game = 0;
    publisher_note_change(shared);
}

static void choose_headline(struct publisher *publisher)
{
    const struct news_list *events = &publisher->news.events;
    uint64_t headline = 0;
    if (events->count > 0 && events->items[events->count - 1].time + HEADLINE_SECONDS > time(NULL))
        headline = events->items[events->count - 1].serial;
    publisher->changed |= headline != publisher->news.headline;
    publisher->news.headline = headline;
}

/*
 * Asks for frames for the readers who have not seen this edition. If those of one kind are N times
 * their budget, each has its turn in every Nth round. Returns whether any must wait.
 */
static bool serve_readers(struct session_shared *shared)
{
    struct publisher *publisher = &shared->publisher;
    int64_t active_since = clock_microseconds() - (int64_t)ACTIVE_SECONDS * MICROSECONDS_PER_SECOND;
    size_t readers[READER_KIND_COUNT] = {0}, served[READER_KIND_COUNT] = {0};
    bool some_wait = false;
    struct session *session;
    TAILQ_FOREACH (session, &shared->open, in_open) {
        if (session->state != SESSION_SCREEN || !player_reads_news(&session->player))
            continue;
        enum reader_kind kind = session->active_at > active_since ? READER_ACTIVE : READER_IDLE;
        size_t period = publisher->readers[kind] / frames_per_round[kind] + 1;
        bool has_turn = (readers[kind]++ + publisher->rounds) % period == 0;
        if (session->news_edition == publisher->edition)
            continue;
        if (has_turn && served[kind] < frames_per_round[kind]) {
            session->news_edition = publisher->edition;
            schedule_staggered_frame(session, served[READER_ACTIVE] + served[READER_IDLE]);
            served[kind]++;
        } else {
            some_wait = true;
        }
    }
    for (int kind = 0; kind < READER_KIND_COUNT; kind++)
        publisher->readers[kind] = readers[kind];
    publisher->rounds++;
    return some_wait;
}

static void run_round(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct session_shared *shared = context;
    struct publisher *publisher = &shared->publisher;
    choose_headline(publisher);
    if (publisher->changed) {
        publisher->changed = false;
        publisher->edition++;
        list_players(shared);
    }
    if (serve_readers(shared))
        plan_round(shared);
}

void publisher_init(struct session_shared *shared)
{
    shared->publisher.timer = evtimer_new(shared->loop, run_round, shared);
    shared->ui.news = &shared->publisher.news;
}

void publisher_free(struct publisher *publisher)
{
    event_free(publisher->timer);
    news_free(&publisher->news);
}

static void hide_in(struct session_shared *shared, struct news_list *list, bool hide_all)
{
    int64_t now = time(NULL);
    for (struct news_item *item = list->items; item < list->items + list->count; item++) {
        bool hidden = hide_all || ban_list_match_account(shared->bans, item->name, now) != NULL;
        if (hidden != item->hidden)
            publisher_note_change(shared);
        item->hidden = hidden;
    }
}

void publisher_review(struct session_shared *shared)
{
    struct publisher *publisher = &shared->publisher;
    hide_in(shared, &publisher->news.events, false);
    hide_in(shared, &publisher->news.talk, shared->config->chat.talk == CHAT_NOBODY);
    choose_headline(publisher);
    if (publisher->changed)
        plan_round(shared);
}

static void add_item(const struct session *session, struct news_item item)
{
    item.time = time(NULL);
    text_copy(item.name, sizeof item.name, session->name);
    news_add(&session->shared->publisher.news, item);
    publisher_note_change(session->shared);
}

void publisher_add_talk(const struct session *speaker, const char *text)
{
    add_item(speaker, (struct news_item){.kind = NEWS_TALK, .text = text});
}

static void add_event(const struct session *player, const struct live_game *live,
                      struct news_item event)
{
    if (!session_plays_in_public(player, live))
        return;
    event.world = live->game->world->id;
    event.depth = game_depth(live->game);
    event.turns = live->game->turns;
    add_item(player, event);
    livelog_add(player->shared->publisher.livelog,
                &(struct livelog_entry){player->name, event.world, event.text, event.depth,
                                        event.turns, live->start.started, time(NULL)});
}

void publisher_add_milestone(const struct session *player, const struct live_game *live,
                             const struct milestone *milestone)
{
    char *text = xasprintf("has %s", timeline_phrase(milestone).text);
    add_event(player, live,
              (struct news_item){.kind = NEWS_MILESTONE, .text = text, .game = live->id});
    free(text);
}

/* A story's words for a death may run to paragraphs, of which news takes the start. */
static char *describe_ending(const struct game *game)
{
    if (game->outcome == OUTCOME_WON)
        return xasprintf("has won %s in %d turns", game->world->name, game->turns);
    char cause[CAUSE_SIZE];
    bool whole = text_copy(cause, sizeof cause, game->ending);
    cause[strcspn(cause, "\n")] = '\0';
    return xasprintf("died at depth %d: %s%s", game_depth(game), cause, whole ? "" : "...");
}

void publisher_add_ending(const struct session *player, const struct live_game *live, int64_t score)
{
    const struct game *game = live->game;
    bool won = game->outcome == OUTCOME_WON;
    if (game->outcome == OUTCOME_ABANDONED || score == 0)
        return;
    char *text = describe_ending(game);
    add_event(
        player, live,
        (struct news_item){.kind = won ? NEWS_WIN : NEWS_DEATH, .text = text, .score = score});
    free(text);
    publisher_review(player->shared); /* a ban may have come while the game was being stored */
}
