#include "daemon/resume.h"

#include "base/log.h"
#include "base/worker.h"
#include "daemon/live_game.h"
#include "daemon/saver.h"
#include "daemon/session.h"
#include "daemon/versions.h"
#include "generate/level_cache.h"
#include "load/load.h"
#include "save/journal.h"
#include "world/world.h"

struct resume {
    struct job job;
    struct session *session;
    request_step *start_anew;

    struct save save; /* a copy, since reading its world takes a trip to a worker */
    struct origin origin;
    struct decoder snapshot;
    struct snapshot_header header;
    const struct blob *bundle;
    const struct world *world;
    struct diagnostics diagnostics;
};

static void on_loaded(void *context, enum store_status status, const struct save *save);

/* Of the world's files, which may be large, only a version that is not in memory is copied. */
static void copy_save(struct resume *resume, const struct save *save)
{
    struct blob *blobs = xcalloc(save->snapshot.blob_count, sizeof *blobs);
    for (size_t i = 0; i < save->snapshot.blob_count; i++) {
        const struct blob *blob = &save->snapshot.blobs[i];
        size_t length = versions_find(resume->session->server, &blob->hash) ? 0 : blob->length;
        blobs[i] = (struct blob){blob->hash, xmemdup(blob->bytes, length), length};
    }
    resume->save = *save;
    resume->save.snapshot.world = resume->session->request.text;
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
    world_release(resume->world);
    diagnostics_free(&resume->diagnostics);
    *resume = (struct resume){.session = resume->session, .start_anew = resume->start_anew};
}

static void resume_free(struct resume *resume)
{
    forget_save(resume);
    free(resume);
}

static void reject(struct resume *resume, enum snapshot_status status)
{
    struct session *session = resume->session;
    if (status == SNAPSHOT_TOO_NEW) {
        request_refuse(session, "That game was saved by a later version of the server, and is "
                                "kept until that version is back.");
        resume_free(resume);
        return;
    }
    log_warning("save %lld of %s in %s is set aside: %s", (long long)resume->save.id, session->name,
                session->request.text, snapshot_status_text(status));
    session->request.save_was_damaged = true;
    saves_set_aside(session->server->store, &resume->save, on_loaded, resume);
    forget_save(resume);
}

static enum snapshot_status decode_game(const struct resume *resume, struct game **game)
{
    const struct snapshot *stored = &resume->save.snapshot;
    const struct level **levels = xcalloc(stored->blob_count, sizeof(const struct level *));
    struct snapshot_sources sources = {resume->world, resume->session->server->levels, levels, 0};
    for (size_t i = 0; i < stored->blob_count; i++) {
        const struct blob *blob = &stored->blobs[i];
        if (hash_equal(&blob->hash, &resume->header.world))
            continue;
        levels[sources.level_count] =
            level_cache_decode(sources.cache, resume->world, blob->bytes, blob->length);
        sources.level_count += levels[sources.level_count] != NULL;
    }
    enum snapshot_status status =
        snapshot_decode(resume->snapshot.next, resume->snapshot.left, &sources, game);
    for (size_t i = 0; i < sources.level_count; i++)
        level_release(levels[i]);
    free(levels);
    return status;
}

/* False if moves were lost. */
static bool replay(const struct resume *resume, struct game *game)
{
    struct decoder journal = decoder_over(resume->save.journal, resume->save.journal_length);
    while (journal.left > 0) {
        struct decoder block = decode_checked_block(&journal);
        if (block.failed || resume->header.rules_version != RULES_VERSION ||
            !journal_replay(game, block.next, block.left))
            return false;
    }
    return true;
}

static void enter(struct resume *resume)
{
    struct game *game = NULL;
    enum snapshot_status status = decode_game(resume, &game);
    if (status != SNAPSHOT_OK) {
        reject(resume, status);
        return;
    }
    struct session *session = resume->session;
    bool fell_back = session->request.save_was_damaged;
    bool whole = replay(resume, game);
    struct live_game *live = live_game_new(session->server, game, resume->origin);
    live_game_set_account(live, session->account);
    if (fell_back || resume->save.journal_length > 0)
        saver_request_snapshot(live);
    resume_free(resume);

    request_end(session);
    live_game_attach(live, session, true);
    if (fell_back)
        player_notify(&session->player,
                      "Your last save was damaged and has been set aside. This is the one before.");
    else if (!whole)
        player_notify(&session->player, "Your last few moves could not be recovered.");
}

static void read_world(struct job *job)
{
    struct resume *resume = (struct resume *)job;
    resume->world =
        world_decode(resume->bundle->bytes, resume->bundle->length, &resume->diagnostics);
}

static void on_world_read(struct job *job)
{
    struct resume *resume = (struct resume *)job;
    if (request_abandoned(resume->session)) {
        resume_free(resume);
    } else if (resume->world == NULL) {
        diagnostics_log(&resume->diagnostics);
        reject(resume, SNAPSHOT_INCOMPLETE);
    } else {
        resume->world = versions_share(resume->session->server, resume->world);
        enter(resume);
    }
}

static void find_world(struct resume *resume)
{
    struct server *server = resume->session->server;
    const struct world *known = versions_find(server, &resume->header.world);
    if (known != NULL) {
        resume->world = world_retain(known);
        enter(resume);
        return;
    }
    const struct snapshot *stored = &resume->save.snapshot;
    for (size_t i = 0; i < stored->blob_count; i++) {
        if (hash_equal(&stored->blobs[i].hash, &resume->header.world))
            resume->bundle = &stored->blobs[i];
    }
    resume->job = (struct job){.run = read_world, .done = on_world_read};
    if (resume->bundle != NULL)
        worker_submit(server->loader, &resume->job);
    else
        reject(resume, SNAPSHOT_INCOMPLETE);
}

static void open_save(struct resume *resume, const struct save *save)
{
    copy_save(resume, save);
    resume->snapshot = decoder_over(resume->save.snapshot.bytes, resume->save.snapshot.length);
    enum snapshot_status status = origin_decode(&resume->snapshot, &resume->origin);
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
    struct session *session = resume->session;
    if (request_abandoned(session)) {
        resume_free(resume);
    } else if (status == STORE_OK) {
        open_save(resume, save);
    } else {
        if (status == STORE_NOT_FOUND)
            resume->start_anew(session);
        else
            request_refuse(session, "Your game cannot be loaded: %s.", store_status_text(status));
        resume_free(resume);
    }
}

void resume_game(struct session *session, request_step *start_anew)
{
    struct resume *resume = xmalloc(sizeof *resume);
    *resume = (struct resume){.session = session, .start_anew = start_anew};
    saves_load(session->server->store, session->account, session->request.text, on_loaded, resume);
}
