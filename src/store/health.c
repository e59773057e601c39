/* Notices that writes fail, and tries one of its own until they work again. */
#include "base/log.h"
#include "base/text.h"
#include "store/internal.h"

#include <event2/event.h>
#include <string.h>

/* Large, so that the last free block of a full disk is not taken for a recovery. */
enum { PROBE_SIZE = 256 * 1024 };

static const struct timeval probe_interval = {.tv_sec = 1};

static void set_failing(struct store *store, bool failing)
{
    store->health.failing = failing;
    if (store->health_changed)
        store->health_changed(store->context, failing);
}

void health_note_answer(struct store *store, const struct request *request)
{
    if (!request->fault || store->health.failing)
        return;
    if (request->type->steps[request->step].kind == STEP_WRITE) {
        log_error("store failing, nothing can be saved: %s", request->fault);
        evtimer_add(store->probe_timer, &probe_interval);
        set_failing(store, true);
    } else if (strcmp(request->fault, store->last_fault) != 0) {
        log_error("store request failed: %s", request->fault);
        text_copy(store->last_fault, sizeof store->last_fault, request->fault);
    }
}

static enum store_status write_probe(struct request *request, struct database *database)
{
    (void)request;
    database_change(database,
                    QUERY("INSERT INTO probe VALUES (randomblob(?))", NUMBER(PROBE_SIZE)));
    return STORE_OK;
}

static enum store_status remove_probe(struct request *request, struct database *database)
{
    (void)request;
    database_change(database, PLAIN_QUERY("DELETE FROM probe"));
    return STORE_OK;
}

static void probed(struct request *request)
{
    if (request->status != STORE_OK) {
        evtimer_add(request->store->probe_timer, &probe_interval);
        return;
    }
    log_info("store recovered, saving again");
    set_failing(request->store, false);
}

void health_probe(struct store *store)
{
    static const struct request_type type = {
        .steps = {{STEP_WRITE, write_probe}, {STEP_WRITE, remove_probe}},
        .answer = probed,
    };
    request_submit(request_new(store, &type, sizeof(struct request), NULL));
}

struct store_health store_health(const struct store *store)
{
    return store->health;
}
