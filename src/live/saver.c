#include "live/saver.h"

#include "live/journal.h"
#include "live/live_game.h"
#include "live/score_queue.h"
#include "metrics/metrics.h"
#include "store/save/guest_saves.h"
#include "store/score/attempts.h"
#include "world/world.h"

#include <assert.h>
#include <event2/event.h>

enum {
    COMMANDS_PER_SNAPSHOT = 500,
    SNAPSHOTS_PER_PASS = 2,
    SNAPSHOTS_IN_FLIGHT = 256, /* leaves most of the store's queue for log-ins */
};

/* With the commit that follows, this stays within the two seconds that a crash may cost. */
static const struct timeval journal_interval = {.tv_sec = 1};

struct saver {
    struct live_shared *shared;
    struct live_game_list journaling, snapshotting;
    struct event *journal_timer, *snapshot_timer;
    struct store_journal_batch batch; /* what the next row will hold */
    int in_flight;
    bool any_owed;
};

const char *saver_warning(struct store_health health)
{
    if (health.failing)
        return "The server cannot save just now. Play goes on, and saving will resume by itself.";
    return health.damaged ? "The server's storage is damaged. Games and scores may not be kept."
                          : NULL;
}

static void stop_journaling(struct live_game *live)
{
    if (live->save.journaling)
        TAILQ_REMOVE(&live->shared->saver->journaling, live, save.in_journaling);
    live->save.journaling = false;
    buffer_clear(&live->save.journal);
}

static void leave_queue(struct live_game *live)
{
    if (live->save.queued)
        TAILQ_REMOVE(&live->shared->saver->snapshotting, live, save.in_snapshotting);
    live->save.queued = false;
}

/* After a lost write the journal would have a gap, so only a new snapshot can go on from there. */
static void owe_snapshot(struct live_game *live)
{
    if (live->account == 0)
        return;
    stop_journaling(live);
    live->save.position = (struct store_journal_position){0};
    live->save.owed = live->shared->saver->any_owed = true;
}

/*
 * Sets the timer for more snapshots. One that is already set is left alone: adding it again
 * would put it off to the next pass, which on a busy server would happen in every pass.
 */
static void plan_snapshots(struct saver *saver)
{
    if (!TAILQ_EMPTY(&saver->snapshotting) && saver->in_flight < SNAPSHOTS_IN_FLIGHT &&
        !evtimer_pending(saver->snapshot_timer, NULL))
        evtimer_add(saver->snapshot_timer, &(struct timeval){0});
}

static void on_snapshot_written(void *context, enum store_status status)
{
    struct live_game *live = context;
    struct saver *saver = live->shared->saver;
    saver->in_flight--;
    live->save.writes--;
    if (status == STORE_NOT_FOUND) {
        saver_stop(live); /* the account has been deleted */
    } else if (status != STORE_OK) {
        saver->shared->metrics->save_failures++;
        owe_snapshot(live);
    } else if (live->account != 0) {
        score_queue_note_save(live->shared, live->account, live_game_slot(live));
    }
    live_game_free_if_unused(live);
    plan_snapshots(saver);
}

char *saver_summarise(const struct game *game)
{
    return xasprintf("%s, turn %d", game_level_name(game), game->turns);
}

/* What a snapshot refers to: the world, then its levels. The caller frees the levels' bytes. */
static struct blob *gather_blobs(const struct store *store, const struct game *game, size_t *count)
{
    const struct world *world = game->world;
    struct blob *blobs = NULL;
    *APPEND(blobs, *count) =
        (struct blob){world->version, world->bundle.data, world->bundle.length};
    size_t cursor = 0;
    for (const struct level *level; (level = snapshot_next_level(game, &cursor)) != NULL;) {
        struct buffer bytes = {0};
        if (saves_need_blob(store, &level->hash))
            level_encode(level, &bytes);
        *APPEND(blobs, *count) = (struct blob){level->hash, bytes.data, bytes.length};
    }
    return blobs;
}

/* The game as the store takes it, for free_snapshot. */
static struct snapshot make_snapshot(const struct live_game *live)
{
    struct buffer bytes = {0};
    start_info_encode(&live->start, &bytes);
    snapshot_encode(live->game, &bytes);
    struct snapshot snapshot = {.account = live->account,
                                .world = live_game_slot(live),
                                .summary = saver_summarise(live->game),
                                .bytes = bytes.data,
                                .length = bytes.length};
    if (live->party != NULL)
        snapshot.roster = live->party->roster;
    snapshot.blobs = gather_blobs(live->shared->store, live->game, &snapshot.blob_count);
    return snapshot;
}

static void free_snapshot(const struct snapshot *snapshot)
{
    for (size_t i = 1; i < snapshot->blob_count; i++)
        free((void *)snapshot->blobs[i].bytes);
    free((void *)snapshot->blobs);
    free((void *)snapshot->summary);
    free((void *)snapshot->bytes);
}

static void write_snapshot(struct live_game *live)
{
    struct snapshot snapshot = make_snapshot(live);
    live->save.position = saves_write(live->shared->store, &snapshot, on_snapshot_written, live);
    free_snapshot(&snapshot);
}

void saver_keep_guest_game(const struct live_game *live, const char *code, int seconds,
                           store_done *done, void *context)
{
    struct snapshot snapshot = make_snapshot(live);
    guest_saves_write(live->shared->store, code, seconds, &snapshot, done, context);
    free_snapshot(&snapshot);
}

static void on_journal_written(void *context, enum store_status status)
{
    struct live_shared *shared = context;
    if (status == STORE_OK)
        return;
    shared->metrics->save_failures++;
    struct live_game *live;
    TAILQ_FOREACH (live, &shared->games, in_games)
        owe_snapshot(live);
}

static void add_journal_to_batch(struct saver *saver, struct live_game *live)
{
    struct save_state *save = &live->save;
    struct buffer block = {0};
    encode_checked_block(&block, save->journal.data, save->journal.length);
    store_journal_add(&saver->batch, &save->position, block.data, block.length);
    buffer_free(&block);
    stop_journaling(live);
}

static void take_snapshot(struct saver *saver, struct live_game *live)
{
    leave_queue(live);
    /* The old snapshot is the fallback for a damaged one, so its journal is made whole. */
    if (live->save.journaling)
        add_journal_to_batch(saver, live);
    live->save.owed = false;
    live->save.commands = 0;
    live->save.writes++;
    saver->in_flight++;
    write_snapshot(live);
}

static void take_snapshots(struct saver *saver, int most)
{
    for (int i = 0; i < most && !TAILQ_EMPTY(&saver->snapshotting); i++)
        take_snapshot(saver, TAILQ_FIRST(&saver->snapshotting));
}

static void on_snapshot_timer(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    take_snapshots(context, SNAPSHOTS_PER_PASS);
    plan_snapshots(context);
}

void saver_write_journals(struct saver *saver)
{
    while (!TAILQ_EMPTY(&saver->journaling))
        add_journal_to_batch(saver, TAILQ_FIRST(&saver->journaling));
    if (saver->batch.pieces.length > 0)
        store_journal_write(saver->shared->store, &saver->batch, on_journal_written, saver->shared);
}

static void on_journal_timer(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    saver_write_journals(context);
}

struct saver *saver_new(struct live_shared *shared)
{
    struct saver *saver = xcalloc(1, sizeof *saver);
    saver->shared = shared;
    TAILQ_INIT(&saver->journaling);
    TAILQ_INIT(&saver->snapshotting);
    saver->journal_timer = evtimer_new(shared->loop, on_journal_timer, saver);
    saver->snapshot_timer = evtimer_new(shared->loop, on_snapshot_timer, saver);
    return saver;
}

void saver_free(struct saver *saver)
{

    event_free(saver->journal_timer);
    event_free(saver->snapshot_timer);
    buffer_free(&saver->batch.pieces);
    free(saver);
}

/* Counts a record, and is true if it is to be added to the journal. */
static bool begin_record(struct live_game *live)
{
    struct saver *saver = live->shared->saver;
    struct save_state *save = &live->save;
    save->commands++;
    if (live->account == 0)
        return false;
    if (save->commands >= COMMANDS_PER_SNAPSHOT || save->position.snapshot == 0)
        saver_request_snapshot(live);
    if (save->position.snapshot == 0)
        return false;
    if (save->journaling)
        return true;
    save->journaling = true;
    TAILQ_INSERT_TAIL(&saver->journaling, live, save.in_journaling);
    if (!evtimer_pending(saver->journal_timer, NULL))
        evtimer_add(saver->journal_timer, &journal_interval);
    return true;
}

void saver_note_command(struct live_game *live, const struct hero *hero, struct command command)
{
    if (begin_record(live))
        journal_add(&live->save.journal, hero, command);
}

void saver_note_seat(struct live_game *live, const struct hero *hero)
{
    if (begin_record(live))
        journal_add_seat(&live->save.journal, hero);
}

void saver_note_lantern(struct live_game *live, const struct fallen_death *death)
{
    if (begin_record(live))
        journal_add_lantern(&live->save.journal, death);
}

void saver_request_snapshot(struct live_game *live)
{
    struct saver *saver = live->shared->saver;
    if (live->account == 0 || live->save.queued || live->save.owed)
        return;
    live->save.queued = true;
    TAILQ_INSERT_TAIL(&saver->snapshotting, live, save.in_snapshotting);
    plan_snapshots(saver);
}

void saver_continue(struct live_game *live, struct store_journal_position position, int commands)
{
    leave_queue(live);
    live->save.position = position;
    live->save.commands = commands;
}

void saver_take_snapshot(struct live_game *live)
{
    take_snapshot(live->shared->saver, live);
}

void saver_begin(struct live_game *live, int64_t account)
{
    assert(live->account == 0);
    if (account == 0)
        return;
    if (live->start.board == BOARD_DAILY) {
        struct board board = live_game_board(live);
        attempts_begin_daily(live->shared->store, account, &board);
    }
    live_game_set_account(live, account);
    saver_request_snapshot(live);
}

void saver_stop(struct live_game *live)
{
    stop_journaling(live);
    leave_queue(live);
    buffer_free(&live->save.journal);
    live->save = (struct save_state){.writes = live->save.writes};
    live_game_set_account(live, 0);
}

bool saver_is_safe(const struct live_game *live)
{
    const struct save_state *save = &live->save;
    if (live->account == 0 || save->owed)
        return false;
    bool is_on_disk = save->commands == 0 && save->writes == 0 && !save->queued;
    return is_on_disk || saver_warning(store_health(live->shared->store)) == NULL;
}

void saver_retry(struct saver *saver)
{
    if (!saver->any_owed)
        return;
    saver->any_owed = false;
    struct live_game *live;
    TAILQ_FOREACH (live, &saver->shared->games, in_games) {
        if (live->save.owed) {
            live->save.owed = false;
            saver_request_snapshot(live);
        }
    }
}

void saver_flush(struct saver *saver)
{
    struct live_game *live;
    TAILQ_FOREACH (live, &saver->shared->games, in_games) {
        if (live->save.commands > 0)
            saver_request_snapshot(live);
    }
    saver_sync(saver);
}

void saver_sync(struct saver *saver)
{
    struct store *store = saver->shared->store;
    saver_write_journals(saver);
    score_queue_retry(saver->shared);
    store_wait(store);
    saver_retry(saver);
    while (!TAILQ_EMPTY(&saver->snapshotting)) {
        take_snapshots(saver, SNAPSHOTS_IN_FLIGHT);
        store_wait(store);
    }
}
