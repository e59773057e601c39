#include "bench/load/accounts.h"

#include "store/account/accounts.h"

#include <err.h>
#include <sodium.h>
#include <sqlite3.h>
#include <stdlib.h>

#define MODEL "model"

static void check_registered(void *context, enum store_status status, const struct account *account)
{
    (void)context, (void)account;
    if (status != STORE_OK)
        errx(EXIT_FAILURE, "cannot register: %s", store_status_text(status));
}

void accounts_make_database(struct event_base *base, const char *folder)
{
    struct buffer error = {0};
    struct store *store = store_open(base, &(struct store_options){.folder = folder}, &error);

    if (!store)
        errx(EXIT_FAILURE, "%s", buffer_text(&error));
    accounts_register(store, &(struct registration){.name = MODEL, .password = ACCOUNT_PASSWORD},
                      check_registered, NULL);
    store_close(store);
}

/* Frees `sql`, which comes from sqlite3_mprintf. */
static void execute(sqlite3 *database, char *sql)
{
    if (sqlite3_exec(database, sql, NULL, NULL, NULL) != SQLITE_OK)
        errx(EXIT_FAILURE, "cannot make accounts: %s", sqlite3_errmsg(database));
    sqlite3_free(sql);
}

/* A NULL hash keeps the model's. Warnings are off, since each repeated key needs an answer. */
static void add_account(sqlite3 *database, int number, const char *hash)
{
    execute(database, sqlite3_mprintf(
                          "INSERT INTO accounts (name, password_hash, options, created, last_login)"
                          " VALUES ('" ACCOUNT_NAME_FORMAT "', coalesce(%Q, (SELECT password_hash"
                          " FROM accounts WHERE name = '" MODEL
                          "')), 'warnings=off', unixepoch(), unixepoch())",
                          number, hash));
}

/* Links it to the account that was made last. */
static ssh_key link_new_key(sqlite3 *database)
{
    ssh_key key;
    unsigned char *hash;
    size_t length;

    if (libssh_generate_ed25519(&key) != SSH_OK ||
        ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK)
        errx(EXIT_FAILURE, "cannot make an SSH key");
    char *fingerprint = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    execute(database, sqlite3_mprintf("INSERT INTO keys (fingerprint, account, linked)"
                                      " VALUES (%Q, last_insert_rowid(), 0)",
                                      fingerprint));
    ssh_string_free_char(fingerprint);
    ssh_clean_pubkey_hash(&hash);
    return key;
}

struct accounts accounts_make(const char *folder, int count, int costly)
{
    struct accounts accounts = {count, xcalloc((size_t)count, sizeof(ssh_key))};
    char *path = xasprintf("%s/gloamd.db", folder);
    char cheap_hash[crypto_pwhash_STRBYTES];
    sqlite3 *database;

    if (sqlite3_open(path, &database) != SQLITE_OK ||
        crypto_pwhash_str(cheap_hash, ACCOUNT_PASSWORD, sizeof ACCOUNT_PASSWORD - 1,
                          crypto_pwhash_OPSLIMIT_MIN, crypto_pwhash_MEMLIMIT_MIN) != 0)
        errx(EXIT_FAILURE, "cannot make accounts in %s", path);

    execute(database, sqlite3_mprintf("BEGIN"));
    for (int number = 0; number < count; number++) {
        add_account(database, number, cheap_hash);
        accounts.keys[number] = link_new_key(database);
    }
    for (int number = count; number < count + costly; number++)
        add_account(database, number, NULL);
    execute(database, sqlite3_mprintf("COMMIT"));
    sqlite3_close(database);
    free(path);
    return accounts;
}

void accounts_free(struct accounts *accounts)
{
    for (int i = 0; i < accounts->count; i++)
        ssh_key_free(accounts->keys[i]);
    free(accounts->keys);
}
