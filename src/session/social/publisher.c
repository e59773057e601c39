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
    /* A round may count every game, so rounds are further apart the more sessions there are. */
    ROUND_DELAY = 100 * 1000,
    ROUND_DELAY_PER_SESSION = 100, /* both in microseconds */
    ACTIVE_SECONDS = 60,
    HEADLINE_SECONDS = 10,
    CAUSE_SIZE = 80,
};

static const int frames_per_second[READER_KIND_COUNT] = {
    [READER_ACTIVE] = 1000, [READER_IDLE] = 40};

static_assert((int)NEWS_NAME_SIZE > ACCOUNT_NAME_MAX, "news holds whole names");

static int64_t round_delay(const struct session_shared *shared)
{
    return ROUND_DELAY + (int64_t)shared->open_count * ROUND_DELAY_PER_SESSION;
}

static void plan_round(struct session_shared *shared)
{
    struct timeval delay = clock_timeval(round_delay(shared));
    if (!evtimer_pending(shared->publisher.timer, NULL))
        evtimer_add(shared->publisher.timer, &delay);
}

static void begin_edition(struct session_shared *shared)
{
    shared->publisher.edition++;
    plan_round(shared);
}

void publisher_note_change(struct session_shared *shared)
{
    shared->publisher.players_changed = true;
    plan_round(shared);
}

void publisher_drop_reader(struct session *session)
{
    if (session->reader.queue != NULL)
        TAILQ_REMOVE(session->reader.queue, session, reader.in_queue);
    session->reader.queue = NULL;
}

void publisher_note_frame(struct session *session)
{
    struct publisher *publisher = &session->shared->publisher;
    publisher_drop_reader(session);
    if (session->state != SESSION_SCREEN || !player_reads_news(&session->player))
        return;
    bool is_active = session_idle_seconds(session) < ACTIVE_SECONDS;
    session->reader.queue = &publisher->readers[is_active ? READER_ACTIVE : READER_IDLE];
    session->reader.edition = publisher->edition;
    TAILQ_INSERT_TAIL(session->reader.queue, session, reader.in_queue);
}

static void list_players(struct session_shared *shared)
{
    struct news *news = &shared->publisher.news;
    const struct live_game *live;
    news->playing = news->player_count = 0;
    TAILQ_FOREACH_REVERSE(live, &shared->live->games, live_game_list, in_games)
    {
        if (live->player == NULL || live->game->outcome != OUTCOME_PLAYING ||
            !session_plays_in_public(live->player->owner, live))
            continue;
        for (const struct member *member = NULL;
             (member = live_game_next_player(live, member)) != NULL;) {
            const struct session *player = member->owner;
            news->playing++;
            if (news->player_count < NEWS_PLAYERS_NAMED && player->account != 0)
                text_copy(news->players[news->player_count++], NEWS_NAME_SIZE, player->name);
        }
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

static void choose_headline(struct session_shared *shared)
{
    struct news *news = &shared->publisher.news;
    const struct news_list *events = &news->events;
    uint64_t headline = 0;
    if (events->count > 0 && events->items[events->count - 1].time + HEADLINE_SECONDS > time(NULL))
        headline = events->items[events->count - 1].serial;
    if (headline != news->headline)
        begin_edition(shared);
    news->headline = headline;
}

/* Asks for frames for the readers who are furthest behind. The rest wait for the next round. */
static void serve_readers(struct session_shared *shared, enum reader_kind kind)
{
    const struct reader_queue *queue = &shared->publisher.readers[kind];
    int64_t budget = frames_per_second[kind] * round_delay(shared) / MICROSECONDS_PER_SECOND;
    for (size_t served = 0; !TAILQ_EMPTY(queue); served++) {
        struct session *session = TAILQ_FIRST(queue);
        if (session->reader.edition == shared->publisher.edition)
            return;
        if ((int64_t)served == budget) {
            plan_round(shared);
            return;
        }
        publisher_drop_reader(session);
        schedule_staggered_frame(session, served);
    }
}

static void run_round(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct session_shared *shared = context;
    if (shared->publisher.players_changed) {
        shared->publisher.players_changed = false;
        shared->publisher.edition++;
        list_players(shared);
    }
    serve_readers(shared, READER_ACTIVE);
    serve_readers(shared, READER_IDLE);
}

void publisher_init(struct session_shared *shared)
{
    for (int kind = 0; kind < READER_KIND_COUNT; kind++)
        TAILQ_INIT(&shared->publisher.readers[kind]);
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
            begin_edition(shared);
        item->hidden = hidden;
    }
}

void publisher_review(struct session_shared *shared)
{
    struct publisher *publisher = &shared->publisher;
    hide_in(shared, &publisher->news.events, false);
    hide_in(shared, &publisher->news.talk, shared->config->chat.talk == CHAT_NOBODY);
    choose_headline(shared);
}

static void add_item(const struct session *session, struct news_item item)
{
    item.time = time(NULL);
    text_copy(item.name, sizeof item.name, session->name);
    news_add(&session->shared->publisher.news, item);
    choose_headline(session->shared);
    begin_edition(session->shared);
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
    /* An event bears one name, by which it is renamed, hidden and erased. */
    char *text = xasprintf("%s%s", event.text, live->party != NULL ? " (in a party)" : "");
    event.text = text;
    event.world = live->game->world->id;
    event.depth = game_depth(live->game);
    event.turns = live->game->turns;
    add_item(player, event);
    livelog_add(player->shared->publisher.livelog,
                &(struct livelog_entry){player->name, event.world, event.text, event.depth,
                                        event.turns, live->start.started, time(NULL)});
    free(text);
}

void publisher_add_milestone(const struct session *player, const struct live_game *live,
                             const struct milestone *milestone)
{
    char *text = xasprintf("has %s", timeline_phrase(milestone, TENSE_PERFECT).text);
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
