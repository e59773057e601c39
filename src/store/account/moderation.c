#include "store/account/moderation.h"

#include "store/account/bans.h"
#include "store/queue.h"

struct correction {
    struct operation operation;
    const char *name, *new_name;
    int64_t score;
};

static enum store_status rename_account(struct operation *operation, struct database *database)
{
    const struct correction *rename = (struct correction *)operation;
    int64_t account = database_number(
        database, QUERY("SELECT id FROM accounts WHERE name = ?", TEXT(rename->name)));
    if (account == 0)
        return STORE_NOT_FOUND;
    if (!database_change(database, QUERY("UPDATE OR IGNORE accounts SET name = ? WHERE id = ?",
                                         TEXT(rename->new_name), NUMBER(account))))
        return STORE_TAKEN;
    /* A dump begins with the name. */
    database_change(database,
                    QUERY("UPDATE scores SET name = ?1, dump = ?1 || substr(dump, length(name) + 1)"
                          " WHERE account = ?2",
                          TEXT(rename->new_name), NUMBER(account)));
    database_change(
        database,
        QUERY("UPDATE OR REPLACE bans SET target = ? WHERE kind IN (?, ?) AND target = ?",
              TEXT(rename->new_name), NUMBER(BAN_ACCOUNT), NUMBER(BAN_MUTE), TEXT(rename->name)));
    return STORE_OK;
}

void moderation_rename(struct store *store, const char *name, const char *new_name,
                       store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, rename_account}}};
    struct correction *rename = operation_new(store, &type, sizeof *rename, context);
    rename->name = operation_copy_text(&rename->operation, name);
    rename->new_name = operation_copy_text(&rename->operation, new_name);
    rename->operation.done = done;
    queue_submit(&rename->operation);
}

static enum store_status delete_score(struct operation *operation, struct database *database)
{
    return store_status_found(
        database_change(database, QUERY("DELETE FROM scores WHERE id = ?",
                                        NUMBER(((struct correction *)operation)->score))));
}

void moderation_delete_score(struct store *store, int64_t score, store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_score}}};
    struct correction *deletion = operation_new(store, &type, sizeof *deletion, context);
    deletion->score = score;
    deletion->operation.done = done;
    queue_submit(&deletion->operation);
}
