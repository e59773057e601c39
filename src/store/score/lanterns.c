#include "store/score/lanterns.h"

#include "store/account/accounts.h"
#include "store/account/bans.h"
#include "store/queue.h"

#include <sodium.h>
#include <string.h>

/* SQL for the name of the account in that column, or NULL. */
#define SHOWN_NAME(column)                                                                         \
    "(SELECT name FROM accounts WHERE accounts.id = " column                                       \
    " AND" BANS_NAME_SHOWN("accounts.name") ")"

/* SQL for the lantern of the owner in OWNER_PARAMETERS. */
#define OF_OWNER                                                                                   \
    " WHERE world = ?1 AND depth = ?2 AND coalesce(account, 0) = ?3 AND (?3 != 0 OR site = ?4)"
#define OWNER_PARAMETERS(asked)                                                                    \
    TEXT((asked)->place.world), NUMBER((asked)->place.depth), NUMBER((asked)->accounts[0]),        \
        NUMBER((asked)->sites[0])

struct lantern_operation {
    struct operation operation;
    struct lantern_place place;
    int64_t accounts[LANTERNS_FINDERS_MAX], sites[LANTERNS_FINDERS_MAX]; /* an owner is the first */
    struct lantern_record lantern;
    bool named;
    int wanted;
    int64_t relighter, last_word;
    lantern_done *found;
    relightings_done *told;
};

static struct lantern_operation *asked_of(struct operation *operation)
{
    return (struct lantern_operation *)operation;
}

static int64_t hash_site(const struct store *store, const struct address *address)
{
    struct network site = network_site(address);
    uint8_t hash[crypto_generichash_BYTES_MIN];
    int64_t number;
    crypto_generichash(hash, sizeof hash, site.base.bytes, sizeof site.base.bytes,
                       store->daily_secret, sizeof store->daily_secret);
    memcpy(&number, hash, sizeof number);
    return number;
}

static struct lantern_operation *ask_at(struct store *store, const struct operation_type *type,
                                        struct lantern_place place,
                                        const struct lantern_bearer *bearers, int count,
                                        void *context)
{
    struct lantern_operation *asked = operation_new(store, type, sizeof *asked, context);
    asked->place =
        (struct lantern_place){operation_copy_text(&asked->operation, place.world), place.depth};
    for (int i = 0; i < count; i++) {
        asked->accounts[i] = bearers[i].account;
        asked->sites[i] = hash_site(store, &bearers[i].address);
    }
    return asked;
}

static enum store_status write_lantern(struct operation *operation, struct database *database)
{
    const struct lantern_operation *asked = asked_of(operation);
    if (asked->accounts[0] != 0 && !accounts_exists(database, asked->accounts[0]))
        return STORE_NOT_FOUND;
    database_change(database, QUERY("DELETE FROM lanterns" OF_OWNER, OWNER_PARAMETERS(asked)));
    database_change(database, QUERY("INSERT INTO lanterns VALUES"
                                    " (NULL, ?1, ?2, nullif(?3, 0), ?4, ?5, ?6, ?7, ?8, 0)",
                                    OWNER_PARAMETERS(asked), NUMBER(asked->named),
                                    TEXT(asked->lantern.killer), TEXT(asked->lantern.cause),
                                    NUMBER(asked->lantern.oil)));
    database_change(database, QUERY("DELETE FROM lanterns WHERE id IN (SELECT id FROM lanterns"
                                    " WHERE world = ? AND depth = ?"
                                    " ORDER BY id DESC LIMIT -1 OFFSET ?)",
                                    TEXT(asked->place.world), NUMBER(asked->place.depth),
                                    NUMBER(LANTERNS_PER_DEPTH)));
    return STORE_OK;
}

void lanterns_leave(struct store *store, struct lantern_place place, struct lantern_bearer owner,
                    bool named, const struct lantern_record *lantern)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_lantern}}};
    struct lantern_operation *asked = ask_at(store, &type, place, &owner, 1, NULL);
    asked->named = named;
    asked->lantern.killer = operation_copy_text(&asked->operation, lantern->killer);
    asked->lantern.cause = operation_copy_text(&asked->operation, lantern->cause);
    asked->lantern.oil = lantern->oil;
    queue_submit(&asked->operation);
}

static enum store_status write_line(struct operation *operation, struct database *database)
{
    const struct lantern_operation *asked = asked_of(operation);
    return store_status_found(
        database_change(database, QUERY("UPDATE lanterns SET line = ?5" OF_OWNER,
                                        OWNER_PARAMETERS(asked), NUMBER(asked->lantern.line))));
}

void lanterns_set_line(struct store *store, struct lantern_place place, struct lantern_bearer owner,
                       int line, store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_line}}};
    struct lantern_operation *asked = ask_at(store, &type, place, &owner, 1, context);
    asked->lantern.line = line;
    asked->operation.done = done;
    queue_submit(&asked->operation);
}

static enum store_status read_lantern(struct operation *operation, struct database *database)
{
    enum { NAME, KILLER, CAUSE, OIL, LINE };
    struct lantern_record *lantern = &asked_of(operation)->lantern;
    sqlite3_stmt *row =
        database_first(database, QUERY("SELECT CASE WHEN named THEN " SHOWN_NAME(
                                           "lanterns.account") " END, killer, cause, oil, line"
                                                               " FROM lanterns WHERE id = ?",
                                       NUMBER(lantern->id)));
    if (row == NULL)
        return STORE_NOT_FOUND;
    lantern->name = operation_copy_column(operation, row, NAME);
    lantern->killer = operation_copy_column(operation, row, KILLER);
    lantern->cause = operation_copy_column(operation, row, CAUSE);
    lantern->oil = sqlite3_column_int(row, OIL);
    lantern->line = sqlite3_column_int(row, LINE);
    return STORE_OK;
}

static void answer_lantern(struct operation *operation)
{
    const struct lantern_operation *asked = asked_of(operation);
    asked->found(operation->context, operation->status,
                 operation->status == STORE_OK ? &asked->lantern : NULL);
}

void lanterns_read(struct store *store, int64_t id, lantern_done *done, void *context)
{
    static const struct operation_type type = {{{STEP_READ, read_lantern}}, answer_lantern};
    struct lantern_operation *asked = operation_new(store, &type, sizeof *asked, context);
    asked->lantern.id = id;
    asked->found = done;
    queue_submit(&asked->operation);
}

static bool is_finders_own(const struct lantern_operation *asked, int64_t account, int64_t site)
{
    for (int i = 0; i < LANTERNS_FINDERS_MAX; i++) {
        if (site == asked->sites[i] || (account != 0 && account == asked->accounts[i]))
            return true;
    }
    return false;
}

/* From this depth down. */
static uint32_t count_depths(struct database *database, struct lantern_place place)
{
    uint32_t count = 0;
    for (int64_t depth = place.depth; depth != 0; count++)
        depth = database_number(
            database, QUERY("SELECT min(depth) FROM lanterns WHERE world = ? AND depth > ?",
                            TEXT(place.world), NUMBER(depth)));
    return count;
}

static enum store_status draw_lantern(struct operation *operation, struct database *database)
{
    struct lantern_operation *asked = asked_of(operation);
    uint32_t rivals = 0;
    if (randombytes_uniform(count_depths(database, asked->place)) >= (uint32_t)asked->wanted)
        return STORE_NOT_FOUND;
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT id, account, site FROM lanterns WHERE world = ? AND depth = ?",
                             TEXT(asked->place.world), NUMBER(asked->place.depth)));
         row != NULL; row = database_next(database, row)) {
        if (!is_finders_own(asked, sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)) &&
            randombytes_uniform(++rivals) == 0)
            asked->lantern.id = sqlite3_column_int64(row, 0);
    }
    return rivals > 0 ? read_lantern(operation, database) : STORE_NOT_FOUND;
}

void lanterns_draw(struct store *store, struct lantern_place place,
                   const struct lantern_bearer finders[LANTERNS_FINDERS_MAX], int wanted,
                   lantern_done *done, void *context)
{
    static const struct operation_type type = {{{STEP_READ, draw_lantern}}, answer_lantern};
    struct lantern_operation *asked =
        ask_at(store, &type, place, finders, LANTERNS_FINDERS_MAX, context);
    asked->wanted = wanted;
    asked->found = done;
    queue_submit(&asked->operation);
}

static enum store_status write_word(struct operation *operation, struct database *database)
{
    struct lantern_operation *asked = asked_of(operation);
    asked->accounts[0] = database_number(
        database,
        QUERY("INSERT INTO relightings"
              " SELECT NULL, account, (SELECT id FROM accounts WHERE id = ?), ?, depth"
              " FROM lanterns WHERE id = ? AND account IS NOT NULL RETURNING owner",
              NUMBER(asked->relighter), TEXT(asked->place.world), NUMBER(asked->lantern.id)));
    database_change(database,
                    QUERY("DELETE FROM relightings WHERE id IN (SELECT id FROM relightings"
                          " WHERE owner = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                          NUMBER(asked->accounts[0]), NUMBER(LANTERNS_WORD_MAX)));
    return STORE_OK;
}

static enum store_status read_word(struct operation *operation, struct database *database)
{
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT id, world, depth, " SHOWN_NAME(
                                 "relighter") " FROM relightings WHERE owner = ? ORDER BY id",
                             NUMBER(asked_of(operation)->accounts[0])));
         row != NULL; row = database_next(database, row)) {
        struct relighting *word = operation_add_row(operation, sizeof *word);
        word->id = sqlite3_column_int64(row, 0);
        word->world = operation_copy_column(operation, row, 1);
        word->depth = sqlite3_column_int(row, 2);
        word->name = operation_copy_column(operation, row, 3);
    }
    return STORE_OK;
}

static void answer_word(struct operation *operation)
{
    const struct lantern_operation *asked = asked_of(operation);
    asked->told(operation->context, asked->accounts[0], operation->rows, operation->row_count);
}

void lanterns_note_relit(struct store *store, int64_t id, const char *world_name, int64_t relighter,
                         relightings_done *done, void *context)
{
    static const struct operation_type type = {{{STEP_WRITE, write_word}, {STEP_READ, read_word}},
                                               answer_word};
    struct lantern_operation *asked =
        ask_at(store, &type, (struct lantern_place){.world = world_name}, NULL, 0, context);
    asked->lantern.id = id;
    asked->relighter = relighter;
    asked->told = done;
    queue_submit(&asked->operation);
}

void lanterns_read_word(struct store *store, int64_t owner, relightings_done *done, void *context)
{
    static const struct operation_type type = {{{STEP_READ, read_word}}, answer_word};
    struct lantern_operation *asked = operation_new(store, &type, sizeof *asked, context);
    asked->accounts[0] = owner;
    asked->told = done;
    queue_submit(&asked->operation);
}

static enum store_status delete_word(struct operation *operation, struct database *database)
{
    const struct lantern_operation *asked = asked_of(operation);
    database_change(database, QUERY("DELETE FROM relightings WHERE owner = ? AND id <= ?",
                                    NUMBER(asked->accounts[0]), NUMBER(asked->last_word)));
    return STORE_OK;
}

void lanterns_forget_word(struct store *store, int64_t owner, int64_t last)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_word}}};
    struct lantern_operation *asked = operation_new(store, &type, sizeof *asked, NULL);
    asked->accounts[0] = owner;
    asked->last_word = last;
    queue_submit(&asked->operation);
}
