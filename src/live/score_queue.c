#include "live/score_queue.h"

#include "base/log.h"
#include "metrics/metrics.h"

#include <stdlib.h>
#include <string.h>

/* Of one account in one world, so that playing on a full disk cannot fill the memory too. */
enum { MAX_QUEUED = 16 };

struct queued_score {
    TAILQ_ENTRY(queued_score) in_queue;
    struct live_shared *shared;
    struct finished_game record;
    char *world, *name, *cause, *level, *killer, *seed, *dump; /* what the record points to */
    bool writing;
    bool worth_retrying;
    bool save_replaced;     /* a later game has been saved in the same world */
    score_queue_done *done; /* NULL after the store's first answer */
    void *context;
};

static bool is_of(const struct queued_score *queued, int64_t account, const char *world)
{
    return queued->record.account == account && strcmp(queued->world, world) == 0;
}

static int count_queued(const struct live_shared *shared, int64_t account, const char *world)
{
    int count = 0;
    const struct queued_score *queued;
    TAILQ_FOREACH (queued, &shared->scores, in_queue)
        count += is_of(queued, account, world);
    return count;
}

static void free_score(struct queued_score *queued)
{
    TAILQ_REMOVE(&queued->shared->scores, queued, in_queue);
    free(queued->world);
    free(queued->name);
    free(queued->cause);
    free(queued->level);
    free(queued->killer);
    free(queued->seed);
    free(queued->dump);
    free(queued);
}

static void on_stored(void *context, enum store_status status, const struct score *stored)
{
    struct queued_score *queued = context;
    bool failed = status != STORE_OK && status != STORE_NOT_FOUND;
    queued->writing = false;
    queued->shared->metrics->save_failures += failed;
    if (queued->done != NULL)
        queued->done(queued->context, stored, queued->worth_retrying);
    queued->done = NULL;
    if (!failed || !queued->worth_retrying)
        free_score(queued);
}

static void write_score(struct queued_score *queued)
{
    queued->writing = true;
    scores_finish_game(queued->shared->store, &queued->record, on_stored, queued);
}

void score_queue_add(struct live_shared *shared, const struct finished_game *record,
                     score_queue_done *done, void *context)
{
    struct queued_score *queued = xmalloc(sizeof *queued);
    *queued = (struct queued_score){
        .shared = shared, .record = *record, .done = done, .context = context};
    struct score *score = &queued->record.score;
    score->board.world = queued->world = xstrdup(score->board.world);
    score->name = queued->name = xstrdup(score->name);
    score->cause = queued->cause = xstrdup(score->cause);
    score->level = queued->level = xstrdup(score->level);
    queued->record.killer = queued->killer = xstrdup(record->killer);
    queued->record.seed = queued->seed = xstrdup(record->seed);
    queued->record.dump = queued->dump = xstrdup(record->dump);
    queued->worth_retrying = (record->account != 0 || record->party != 0) &&
                             count_queued(shared, record->account, queued->world) < MAX_QUEUED;
    TAILQ_INSERT_TAIL(&shared->scores, queued, in_queue);
    write_score(queued);
}

bool score_queue_has(const struct live_shared *shared, int64_t account, const char *world)
{
    const struct queued_score *queued;
    TAILQ_FOREACH (queued, &shared->scores, in_queue) {
        if (is_of(queued, account, world) && !queued->save_replaced)
            return true;
    }
    return false;
}

bool score_queue_has_party(const struct live_shared *shared, int64_t party)
{
    const struct queued_score *queued;
    TAILQ_FOREACH (queued, &shared->scores, in_queue) {
        if (queued->record.party == party)
            return true;
    }
    return false;
}

void score_queue_note_save(struct live_shared *shared, int64_t account, const char *world)
{
    struct queued_score *queued;
    TAILQ_FOREACH (queued, &shared->scores, in_queue)
        queued->save_replaced |= is_of(queued, account, world);
}

void score_queue_retry(struct live_shared *shared)
{
    struct queued_score *queued;
    TAILQ_FOREACH (queued, &shared->scores, in_queue) {
        if (!queued->writing)
            write_score(queued);
    }
}

void score_queue_free(struct live_shared *shared)
{
    for (struct queued_score *queued = TAILQ_FIRST(&shared->scores), *next; queued != NULL;
         queued = next) {
        next = TAILQ_NEXT(queued, in_queue);
        log_error("the score of %s in %s could not be stored",
                  queued->record.party != 0 ? "a party" : queued->name, queued->world);
        free_score(queued);
    }
}
