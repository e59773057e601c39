#include "store/health.h"
#include "base/log.h"
#include "base/text.h"
#include "store/state.h"

#include <assert.h>
#include <event2/event.h>
#include <string.h>

static const struct timeval probe_interval = {.tv_sec = 1};

static void report(const struct store *store)
{
    if (store->health_changed != NULL)
        store->health_changed(store->context, store->health);
}

static void set_failing(struct store *store, bool failing)
{
    store->health.failing = failing;
    report(store);
}

void health_note_damage(struct store *store, const char *fault)
{
    if (store->health.damaged)
        return;
    log_error("store damaged, some things cannot be saved or read: %s; " DATABASE_DAMAGE_ADVICE,
              fault);
    store->health.damaged = true;
    report(store);
}

void health_note_fault(struct store *store, const char *fault, bool in_write)
{
    if (store->health.failing)
        return;
    if (in_write) {
        log_error("store failing, nothing can be saved: %s", fault);
        evtimer_add(store->probe_timer, &probe_interval);
        set_failing(store, true);
    } else if (strcmp(fault, store->last_fault) != 0) {
        log_error("store request failed: %s", fault);
        text_copy(store->last_fault, sizeof store->last_fault, fault);
    }
}

void health_note_probe(struct store *store, bool worked)
{
    assert(store->health.failing);
    if (!worked) {
        evtimer_add(store->probe_timer, &probe_interval);
        return;
    }
    log_info("store recovered, saving again");
    set_failing(store, false);
}
