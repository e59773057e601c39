#include "store/account/logins.h"

#include "base/clock.h"
#include "base/hash.h"
#include "store/account/accounts.h"
#include "store/queue.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

struct login_operation {
    struct operation operation;
    int64_t account, id;
    struct hash given, fresh; /* of the secret that the caller gave, and of the one that it gets */
    const char *secret;
    login_done *done;
};

static void answer(struct operation *operation)
{
    const struct login_operation *login = (struct login_operation *)operation;
    bool fine = operation->status == STORE_OK;
    login->done(operation->context, operation->status, fine ? login->id : 0,
                fine ? login->secret : NULL);
}

static struct login_operation *new_operation(struct store *store, const struct operation_type *type,
                                             const char *given, login_done *done, void *context)
{
    struct login_operation *login = operation_new(store, type, sizeof *login, context);
    uint8_t bytes[LOGIN_TOKEN_LENGTH / 2];
    char secret[LOGIN_TOKEN_LENGTH + 1];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(secret, sizeof secret, bytes, sizeof bytes);
    login->secret = operation_copy_text(&login->operation, secret);
    login->fresh = hash_bytes(secret, LOGIN_TOKEN_LENGTH);
    login->given = hash_bytes(given, strlen(given));
    login->done = done;
    return login;
}

static enum store_status insert_login(struct operation *operation, struct database *database)
{
    struct login_operation *login = (struct login_operation *)operation;
    if (!accounts_exists(database, login->account))
        return STORE_NOT_FOUND;
    login->id = database_number(database,
                                QUERY("INSERT INTO logins VALUES (NULL, ?, ?, 0, ?) RETURNING id",
                                      NUMBER(login->account), BYTES(login->fresh.bytes, HASH_SIZE),
                                      NUMBER(time(NULL) + (int64_t)LOGIN_DAYS * SECONDS_PER_DAY)));
    database_change(database,
                    QUERY("DELETE FROM logins WHERE account = ?1 AND id <= (SELECT id FROM logins"
                          " WHERE account = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
                          NUMBER(login->account), NUMBER(LOGINS_PER_ACCOUNT)));
    return STORE_OK;
}

void logins_add(struct store *store, int64_t account, login_done *done, void *context)
{
    static const struct operation_type type = {{{STEP_WRITE, insert_login}}, answer};
    struct login_operation *login = new_operation(store, &type, "", done, context);
    login->account = account;
    queue_submit(&login->operation);
}

static enum store_status replace_ticket(struct operation *operation, struct database *database)
{
    struct login_operation *login = (struct login_operation *)operation;
    login->id = database_number(database, QUERY("UPDATE logins SET secret = ?, redeemed = 1"
                                                " WHERE secret = ? AND redeemed = 0 RETURNING id",
                                                BYTES(login->fresh.bytes, HASH_SIZE),
                                                BYTES(login->given.bytes, HASH_SIZE)));
    return store_status_found(login->id != 0);
}

void logins_redeem(struct store *store, const char *ticket, login_done *done, void *context)
{
    static const struct operation_type type = {{{STEP_WRITE, replace_ticket}}, answer};
    queue_submit(&new_operation(store, &type, ticket, done, context)->operation);
}

static enum store_status delete_login(struct operation *operation, struct database *database)
{
    const struct login_operation *login = (struct login_operation *)operation;
    database_change(database, QUERY("DELETE FROM logins WHERE id = ?", NUMBER(login->id)));
    return STORE_OK;
}

void logins_remove(struct store *store, int64_t login, store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_login}}};
    struct login_operation *removal = operation_new(store, &type, sizeof *removal, context);
    removal->id = login;
    removal->operation.done = done;
    queue_submit(&removal->operation);
}
