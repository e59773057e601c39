#include "store/save/set_aside.h"

#include "store/queue.h"

enum { SAVES_PER_PAGE = 200 };

struct set_aside_operation {
    struct operation operation;
    int64_t account, id;
    const char *world;
    set_aside_listed *listed;
};

static enum store_status read_page(struct operation *operation, struct database *database)
{
    int64_t after = ((struct set_aside_operation *)operation)->id;
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT snapshots.id, name, world, summary, saved"
                             " FROM snapshots JOIN accounts ON accounts.id = account"
                             " WHERE damaged = 1 AND snapshots.id > ? ORDER BY 1 LIMIT ?",
                             NUMBER(after), NUMBER(SAVES_PER_PAGE)));
         row != NULL; row = database_next(database, row)) {
        struct set_aside_save *save = operation_add_row(operation, sizeof *save);
        save->id = sqlite3_column_int64(row, 0);
        save->name = operation_copy_column(operation, row, 1);
        save->world = operation_copy_column(operation, row, 2);
        save->summary = operation_copy_column(operation, row, 3);
        save->saved = sqlite3_column_int64(row, 4);
    }
    return STORE_OK;
}

static void answer_list(struct operation *operation)
{
    ((struct set_aside_operation *)operation)
        ->listed(operation->context, operation->status, operation->rows, operation->row_count);
}

void set_aside_list(struct store *store, int64_t after, set_aside_listed *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_page}},
                                               .answer = answer_list};
    struct set_aside_operation *list = operation_new(store, &type, sizeof *list, context);
    list->id = after;
    list->listed = done;
    queue_submit(&list->operation);
}

static enum store_status mark_game(struct operation *operation, struct database *database)
{
    const struct set_aside_operation *change = (struct set_aside_operation *)operation;
    return store_status_found(database_change(
        database,
        QUERY("UPDATE snapshots SET damaged = 1 WHERE account = ? AND damaged = 0 AND world = ?",
              NUMBER(change->account), TEXT(change->world))));
}

void set_aside_game(struct store *store, int64_t account, const char *world, store_done *done,
                    void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, mark_game}}};
    struct set_aside_operation *change = operation_new(store, &type, sizeof *change, context);
    change->operation.done = done;
    change->account = account;
    change->world = operation_copy_text(&change->operation, world);
    queue_submit(&change->operation);
}

static enum store_status swap_saves(struct operation *operation, struct database *database)
{
    const struct set_aside_operation *change = (struct set_aside_operation *)operation;
    return store_status_found(database_change(
        database, QUERY("UPDATE snapshots SET damaged = id != ?2 WHERE account = ?1 AND world ="
                        " (SELECT world FROM snapshots"
                        " WHERE id = ?2 AND account = ?1 AND damaged = 1)",
                        NUMBER(change->account), NUMBER(change->id))));
}

void set_aside_restore(struct store *store, int64_t account, int64_t id, store_done *done,
                       void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, swap_saves}}};
    struct set_aside_operation *change = operation_new(store, &type, sizeof *change, context);
    change->operation.done = done;
    change->account = account;
    change->id = id;
    queue_submit(&change->operation);
}
