#include "store/account/bans.h"

#include "store/queue.h"

#include <time.h>

struct ban_operation {
    struct operation operation;
    struct ban ban;
    bans_done *listed;
};

static void change_ban(struct store *store, const struct operation_type *type,
                       const struct ban *ban, store_done *done, void *context)
{
    struct ban_operation *change = operation_new(store, type, sizeof *change, context);
    change->operation.done = done;
    change->ban = *ban;
    change->ban.target = operation_copy_text(&change->operation, ban->target);
    change->ban.reason = operation_copy_text(&change->operation, ban->reason);
    queue_submit(&change->operation);
}

static void delete_ended(struct database *database)
{
    database_change(database,
                    QUERY("DELETE FROM bans WHERE until != 0 AND until <= ?", NUMBER(time(NULL))));
}

static enum store_status insert_ban(struct operation *operation, struct database *database)
{
    const struct ban *ban = &((struct ban_operation *)operation)->ban;
    delete_ended(database);
    database_change(database, QUERY("REPLACE INTO bans (kind, target, reason, created, until)"
                                    " VALUES (?, ?, ?, ?, ?)",
                                    NUMBER(ban->kind), TEXT(ban->target), TEXT(ban->reason),
                                    NUMBER(ban->created), NUMBER(ban->until)));
    return STORE_OK;
}

void bans_add(struct store *store, const struct ban *ban, store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, insert_ban}}};
    change_ban(store, &type, ban, done, context);
}

static enum store_status delete_ban(struct operation *operation, struct database *database)
{
    const struct ban *ban = &((struct ban_operation *)operation)->ban;
    delete_ended(database);
    return store_status_found(
        database_change(database, QUERY("DELETE FROM bans WHERE kind = ? AND target = ?",
                                        NUMBER(ban->kind), TEXT(ban->target))));
}

void bans_remove(struct store *store, enum ban_kind kind, const char *target, store_done *done,
                 void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_ban}}};
    change_ban(store, &type, &(struct ban){.kind = kind, .target = target}, done, context);
}

static enum store_status read_bans(struct operation *operation, struct database *database)
{
    for (sqlite3_stmt *row =
             database_first(database, QUERY("SELECT kind, target, reason, created, until FROM bans"
                                            " WHERE until = 0 OR until > ? ORDER BY id",
                                            NUMBER(time(NULL))));
         row != NULL; row = database_next(database, row)) {
        struct ban *ban = operation_add_row(operation, sizeof *ban);
        ban->kind = (enum ban_kind)sqlite3_column_int(row, 0);
        ban->target = operation_copy_column(operation, row, 1);
        ban->reason = operation_copy_column(operation, row, 2);
        ban->created = sqlite3_column_int64(row, 3);
        ban->until = sqlite3_column_int64(row, 4);
    }
    return STORE_OK;
}

static void answer_list(struct operation *operation)
{
    ((struct ban_operation *)operation)
        ->listed(operation->context, operation->status, operation->rows, operation->row_count);
}

void bans_list(struct store *store, bans_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_bans}},
                                               .answer = answer_list};
    struct ban_operation *list = operation_new(store, &type, sizeof *list, context);
    list->listed = done;
    queue_submit(&list->operation);
}
