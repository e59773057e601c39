#include "store/probe.h"

#include "store/health.h"
#include "store/queue.h"

/* Large, so that the last free block of a full disk is not taken for a recovery. */
enum { PROBE_SIZE = 256 * 1024 };

static enum store_status write_probe(struct operation *operation, struct database *database)
{
    (void)operation;
    database_change(database,
                    QUERY("INSERT INTO probe VALUES (randomblob(?))", NUMBER(PROBE_SIZE)));
    return STORE_OK;
}

static enum store_status remove_probe(struct operation *operation, struct database *database)
{
    (void)operation;
    database_change(database, PLAIN_QUERY("DELETE FROM probe"));
    return STORE_OK;
}

/* Damage is reported by itself, and must not keep the sound tables from being tried again. */
static void answer_probe(struct operation *operation)
{
    health_note_probe(operation->store, operation->status == STORE_OK || operation->met_damage);
}

void probe_start(struct store *store)
{
    static const struct operation_type type = {
        .steps = {{STEP_WRITE, write_probe}, {STEP_WRITE, remove_probe}},
        .answer = answer_probe,
    };
    queue_submit(operation_new(store, &type, sizeof(struct operation), NULL));
}
