#include "live/resume.h"

#include "base/log.h"
#include "base/worker.h"
#include "generate/level_cache.h"
#include "live/journal.h"
#include "live/saver.h"
#include "live/score_queue.h"
#include "live/seating.h"
#include "live/world_cache.h"
#include "load/load.h"
#include "store/save/guest_saves.h"
#include "world/world.h"

struct resume {
    struct job job;
    struct resume *next; /* in live_shared.awaiting_worlds */
    struct live_shared *shared;
    int64_t account;
    const char *name, *world_id;
    const struct resume_handlers *handlers;
    void *context;
    struct resume_result result;

    /* The rest is about the save that is being tried. */
    struct save save; /* a copy, since reading its world takes a trip to a worker */
    struct start_info start;
    struct decoder snapshot;
    struct snapshot_header header;
    const struct blob *bundle;
    const struct world *world;
    struct diagnostics diagnostics;
    struct unpacked_snapshot unpacked;
    enum snapshot_status unpack_status;
    struct level **levels; /* NULL for one that cannot be decoded */
    size_t level_count;
};

static void on_loaded(void *context, enum store_status status, const struct save *save);

/* A world's files may be large, so they are copied only if that version is not in memory. */
static void copy_save(struct resume *resume, const struct save *save)
{
    struct blob *blobs = xcalloc(save->snapshot.blob_count, sizeof *blobs);
    for (size_t i = 0; i < save->snapshot.blob_count; i++) {
        const struct blob *blob = &save->snapshot.blobs[i];
        size_t length = world_cache_find(resume->shared, &blob->hash) != NULL ? 0 : blob->length;
        blobs[i] = (struct blob){blob->hash, xmemdup(blob->bytes, length), length};
    }
    resume->save = *save;
    resume->save.snapshot.world = resume->world_id;
    resume->save.snapshot.summary = "";
    resume->save.snapshot.bytes = xmemdup(save->snapshot.bytes, save->snapshot.length);
    resume->save.snapshot.blobs = blobs;
    resume->save.journal = xmemdup(save->journal, save->journal_length);
}

static void forget_save(struct resume *resume)
{
    const struct snapshot *snapshot = &resume->save.snapshot;
    for (size_t i = 0; i < snapshot->blob_count; i++)
        free((void *)snapshot->blobs[i].bytes);
    free((void *)snapshot->blobs);
    free((void *)snapshot->bytes);
    free((void *)resume->save.journal);
    while (resume->level_count > 0)
        level_release(resume->levels[--resume->level_count]);
    free(resume->levels);
    free(resume->unpacked.body);
    world_release(resume->world);
    diagnostics_free(&resume->diagnostics);
    resume->levels = NULL;
    resume->unpacked = (struct unpacked_snapshot){0};
    resume->save = (struct save){0};
    resume->bundle = NULL;
    resume->world = NULL;
    resume->diagnostics = (struct diagnostics){0};
}

static void resume_free(struct resume *resume)
{
    forget_save(resume);
    free(resume);
}

static void finish(struct resume *resume)
{
    resume->handlers->done(resume->context, &resume->result);
    resume_free(resume);
}

static void keep_unread(struct resume *resume, const char *reason)
{
    log_error("save %lld of %s in %s is kept, but cannot be resumed: %s",
              (long long)resume->save.id, resume->name, resume->world_id, reason);
    resume->result.unreadable = true;
    finish(resume);
}

static void reject(struct resume *resume, enum snapshot_status status)
{
    if (status == SNAPSHOT_TOO_NEW) {
        resume->result.too_new = true;
        finish(resume);
        return;
    }
    if (resume->account == 0) {
        log_warning("a guest's save is lost: %s", snapshot_status_text(status));
        resume->result.status = STORE_NOT_FOUND;
        finish(resume);
        return;
    }
    log_warning("save %lld of %s in %s is set aside: %s", (long long)resume->save.id, resume->name,
                resume->world_id, snapshot_status_text(status));
    resume->result.set_aside = true;
    saves_set_aside(resume->shared->store, &resume->save, on_loaded, resume);
    forget_save(resume);
}

/* The larger part of decoding a game. It only reads what is shared, so a worker may do it. */
static void unpack(struct job *job)
{
    struct resume *resume = (struct resume *)job;
    const struct snapshot *stored = &resume->save.snapshot;
    resume->unpack_status =
        snapshot_unpack(resume->snapshot.next, resume->snapshot.left, &resume->unpacked);
    resume->levels = xcalloc(stored->blob_count, sizeof(struct level *));
    for (size_t i = 0; i < stored->blob_count; i++) {
        const struct blob *blob = &stored->blobs[i];
        if (!hash_equal(&blob->hash, &resume->header.world))
            resume->levels[resume->level_count++] =
                level_decode(blob->bytes, blob->length, &resume->world->catalogue);
    }
}

/* Clears *levels_read if a stored level, which has passed its hash, could not be decoded. */
static enum snapshot_status decode_game(struct resume *resume, struct game **game,
                                        bool *levels_read)
{
    if (resume->unpack_status != SNAPSHOT_OK)
        return resume->unpack_status;
    const struct level **levels = xcalloc(resume->level_count, sizeof(const struct level *));
    struct snapshot_sources sources = {resume->world, resume->shared->levels, levels, 0};
    while (resume->level_count > 0) {
        struct level *level = resume->levels[--resume->level_count];
        if (level != NULL)
            levels[sources.level_count++] = level_cache_adopt(sources.cache, resume->world, level);
        else
            *levels_read = false;
    }
    enum snapshot_status status = snapshot_read(&resume->unpacked, &sources, game);
    for (size_t i = 0; i < sources.level_count; i++)
        level_release(levels[i]);
    free(levels);
    return status;
}

/* Applies the journal to the game. False if some of it could not be. */
static bool replay(const struct resume *resume, struct game *game)
{
    struct decoder journal = decoder_over(resume->save.journal, resume->save.journal_length);
    while (journal.left > 0) {
        struct decoder block = decode_checked_block(&journal);
        if (block.failed || !journal_replay(game, block.next, block.left))
            return false;
    }
    return true;
}

/* Whether the account is not, or no longer, in that party. The game may then be freed. */
static bool is_outsider(const struct resume *resume, struct live_game *live)
{
    if (resume->account == 0 || seating_of(live, resume->account) != SEATING_NONE)
        return false;
    live_game_free_if_unused(live);
    return true;
}

/* Another member may have resumed the party during the load, or even finished its game. */
static bool find_party(struct resume *resume)
{
    int64_t party = resume->save.snapshot.roster.party;
    struct live_game *live = live_game_find_party(resume->shared, party);
    if (live == NULL && !score_queue_has_party(resume->shared, party))
        return false;
    if (live == NULL || is_outsider(resume, live))
        resume->result.status = STORE_NOT_FOUND;
    else
        resume->result.live = live;
    finish(resume);
    return true;
}

static void restore_game(struct resume *resume)
{
    struct game *game = NULL;
    bool levels_read = true;
    enum snapshot_status status = decode_game(resume, &game, &levels_read);
    /* The snapshot's checksum has passed by now, so the bytes are those that were written. */
    if (status == SNAPSHOT_DAMAGED || (status == SNAPSHOT_INCOMPLETE && !levels_read)) {
        keep_unread(resume, "this version cannot decode it");
        return;
    }
    if (status != SNAPSHOT_OK) {
        reject(resume, status);
        return;
    }
    resume->result.lost_moves = !replay(resume, game);
    struct live_game *live = live_game_new(resume->shared, game, resume->start);
    if (resume->save.snapshot.roster.party == 0) {
        live_game_set_account(live, resume->account);
    } else {
        seating_restore(live, resume->save.snapshot.roster);
        if (is_outsider(resume, live)) {
            resume->result.status = STORE_NOT_FOUND;
            finish(resume);
            return;
        }
    }
    journal_upgrade_rules(&live->save.journal, game);
    if (resume->result.set_aside || resume->save.journal_length > 0)
        saver_request_snapshot(live);
    resume->result.live = live;
    resume->result.end =
        (struct store_journal_position){resume->save.id, resume->save.journal_length};
    finish(resume);
}

static void on_unpacked(struct job *job)
{
    struct resume *resume = (struct resume *)job;
    if (resume->handlers->abandoned(resume->context))
        resume_free(resume);
    else
        restore_game(resume);
}

/* A party's save does not wait for a worker, since another member might play on meanwhile. */
static void open_in_world(struct resume *resume, const struct world *world)
{
    resume->world = world_retain(world);
    resume->job = (struct job){.run = unpack, .done = on_unpacked};
    if (resume->save.snapshot.roster.party == 0) {
        worker_submit(resume->shared->loader, &resume->job);
    } else if (!find_party(resume)) {
        unpack(&resume->job);
        restore_game(resume);
    }
}

static void read_world(struct job *job)
{
    struct resume *resume = (struct resume *)job;
    resume->world =
        load_from_bytes(resume->bundle->bytes, resume->bundle->length, &resume->diagnostics);
}

/* The link to the first of those who await that world, or else to the end of their list. */
static struct resume **find_awaiting(struct live_shared *shared, const struct hash *world)
{
    struct resume **link = &shared->awaiting_worlds;
    while (*link != NULL && !hash_equal(&(*link)->header.world, world))
        link = &(*link)->next;
    return link;
}

static void on_world_read(struct job *job)
{
    struct resume *reader = (struct resume *)job;
    struct live_shared *shared = reader->shared;
    struct hash version = reader->header.world;
    const struct world *world = reader->world;
    reader->world = NULL;
    if (world != NULL)
        world = world_cache_intern(shared, world);
    else
        diagnostics_log(&reader->diagnostics);

    for (struct resume **link, *resume; (resume = *(link = find_awaiting(shared, &version)));) {
        *link = resume->next;
        if (resume->handlers->abandoned(resume->context)) {
            resume_free(resume);
        } else if (world == NULL) {
            keep_unread(resume, "this version cannot load the world that is stored with it");
        } else {
            open_in_world(resume, world);
        }
    }
    world_release(world);
}

/* A world is read once, however many saves ask for it meanwhile. */
static void await_world(struct resume *resume)
{
    struct live_shared *shared = resume->shared;
    bool is_first = *find_awaiting(shared, &resume->header.world) == NULL;
    resume->next = shared->awaiting_worlds;
    shared->awaiting_worlds = resume;
    resume->job = (struct job){.run = read_world, .done = on_world_read};
    if (is_first)
        worker_submit(shared->loader, &resume->job);
}

static void find_world(struct resume *resume)
{
    struct live_shared *shared = resume->shared;
    const struct world *known = world_cache_find(shared, &resume->header.world);
    if (known != NULL) {
        open_in_world(resume, known);
        return;
    }
    const struct snapshot *stored = &resume->save.snapshot;
    for (size_t i = 0; i < stored->blob_count; i++) {
        if (hash_equal(&stored->blobs[i].hash, &resume->header.world))
            resume->bundle = &stored->blobs[i];
    }
    if (resume->bundle != NULL)
        await_world(resume);
    else
        reject(resume, SNAPSHOT_INCOMPLETE);
}

static void open_save(struct resume *resume, const struct save *save)
{
    copy_save(resume, save);
    resume->snapshot = decoder_over(resume->save.snapshot.bytes, resume->save.snapshot.length);
    enum snapshot_status status = start_info_decode(&resume->snapshot, &resume->start);
    if (status == SNAPSHOT_OK)
        status =
            snapshot_read_header(resume->snapshot.next, resume->snapshot.left, &resume->header);
    if (status == SNAPSHOT_OK)
        find_world(resume);
    else
        reject(resume, status);
}

static void on_loaded(void *context, enum store_status status, const struct save *save)
{
    struct resume *resume = context;
    resume->result.status = status;
    if (resume->handlers->abandoned(resume->context))
        resume_free(resume);
    else if (status == STORE_OK)
        open_save(resume, save);
    else
        finish(resume);
}

void resume_game(struct live_shared *shared, int64_t account, const char *name, const char *world,
                 const struct resume_handlers *handlers, void *context)
{
    struct resume *resume = xmalloc(sizeof *resume);
    *resume = (struct resume){.shared = shared,
                              .account = account,
                              .name = name,
                              .world_id = world,
                              .handlers = handlers,
                              .context = context};
    saves_load(shared->store, account, world, on_loaded, resume);
}

void resume_guest_game(struct live_shared *shared, const char *code,
                       const struct resume_handlers *handlers, void *context)
{
    struct resume resume = {.shared = shared,
                            .name = "a guest",
                            .world_id = "its world",
                            .handlers = handlers,
                            .context = context};
    guest_saves_take(shared->store, code, on_loaded, xmemdup(&resume, sizeof resume));
}
