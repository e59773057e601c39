#include "store/save/rosters.h"

#include "base/text.h"
#include "store/account/bans.h"
#include "store/queue.h"

struct roster_operation {
    struct operation operation;
    struct roster roster;
    const char *world;
    keeper_found *found;
};

int64_t rosters_update(struct database *database, const struct roster *roster, const char *world)
{
    database_change(database,
                    QUERY("DELETE FROM party_members WHERE party = ?", NUMBER(roster->party)));
    for (int seat = 0; seat < ROSTER_SEATS; seat++) {
        if (roster->accounts[seat] != 0)
            database_change(database,
                            QUERY("INSERT OR REPLACE INTO party_members"
                                  " SELECT id, ?, ?, ?, ?, ?, ? FROM accounts WHERE id = ?",
                                  TEXT(world), NUMBER(roster->party), NUMBER(seat),
                                  TEXT(roster->code), NUMBER(roster->closed),
                                  NUMBER(roster->leader), NUMBER(roster->accounts[seat])));
    }
    int64_t keeper =
        database_number(database, QUERY("SELECT min(account) FROM party_members WHERE party = ?",
                                        NUMBER(roster->party)));
    if (keeper == 0)
        database_change(database,
                        QUERY("DELETE FROM snapshots WHERE party = ?", NUMBER(roster->party)));
    else
        database_change(
            database, QUERY("UPDATE snapshots SET account = ?1 WHERE party = ?2 AND account != ?1",
                            NUMBER(keeper), NUMBER(roster->party)));
    return keeper;
}

struct roster rosters_read(struct database *database, int64_t account, const char *world)
{
    enum { PARTY, CODE, CLOSED, LEADER, SEAT, ACCOUNT, NAME };
    struct roster roster = {0};
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT party, code, closed, leader, seat, account,"
                             " (SELECT name FROM accounts WHERE id = account AND" BANS_NAME_SHOWN(
                                 "accounts.name") ")"
                                                  " FROM party_members WHERE party ="
                                                  " (SELECT party FROM party_members WHERE account "
                                                  "= ? AND world = ?)",
                             NUMBER(account), TEXT(world)));
         row != NULL; row = database_next(database, row)) {
        const char *code = (const char *)sqlite3_column_text(row, CODE);
        roster.party = sqlite3_column_int64(row, PARTY);
        text_copy(roster.code, sizeof roster.code, code != NULL ? code : "");
        roster.closed = sqlite3_column_int(row, CLOSED) != 0;
        roster.leader = (int)((unsigned)sqlite3_column_int(row, LEADER) % ROSTER_SEATS);
        unsigned seat = (unsigned)sqlite3_column_int(row, SEAT) % ROSTER_SEATS;
        const char *name = (const char *)sqlite3_column_text(row, NAME);
        roster.accounts[seat] = sqlite3_column_int64(row, ACCOUNT);
        text_copy(roster.names[seat], ROSTER_NAME_SIZE, name != NULL ? name : "");
    }
    return roster;
}

static enum store_status write_roster(struct operation *operation, struct database *database)
{
    const struct roster_operation *change = (struct roster_operation *)operation;
    rosters_update(database, &change->roster, change->world);
    return STORE_OK;
}

void rosters_write(struct store *store, const struct roster *roster, const char *world)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_roster}},
                                               .answer = operation_call_done};
    struct roster_operation *change = operation_new(store, &type, sizeof *change, NULL);
    change->roster = *roster;
    change->world = operation_copy_text(&change->operation, world);
    queue_submit(&change->operation);
}

static enum store_status read_keeper(struct operation *operation, struct database *database)
{
    struct roster_operation *search = (struct roster_operation *)operation;
    sqlite3_stmt *row =
        database_first(database, QUERY("SELECT account, world FROM party_members WHERE code = ?",
                                       TEXT(search->roster.code)));
    if (row == NULL)
        return STORE_NOT_FOUND;
    search->roster.accounts[0] = sqlite3_column_int64(row, 0);
    search->world = operation_copy_column(operation, row, 1);
    return STORE_OK;
}

static void answer_keeper(struct operation *operation)
{
    const struct roster_operation *search = (struct roster_operation *)operation;
    search->found(operation->context, operation->status, search->roster.accounts[0], search->world);
}

void rosters_find_keeper(struct store *store, const char *code, keeper_found *done, void *context)
{
    static const struct operation_type type = {{{STEP_READ, read_keeper}}, answer_keeper};
    struct roster_operation *search = operation_new(store, &type, sizeof *search, context);
    text_copy(search->roster.code, sizeof search->roster.code, code);
    search->found = done;
    queue_submit(&search->operation);
}
