#include "base/memory.h"
#include "store/rig.h"

#include <sodium.h>
#include <stdlib.h>
#include <sys/resource.h>

static void note_accounts(void *rig, enum store_status status, const struct account *accounts,
                          size_t count)
{
    for (size_t i = 0; i < count; i++)
        note_account(rig, status, &accounts[i]);
}

static void note_keys(void *context, enum store_status status, const struct account_key *keys,
                      size_t count)
{
    struct rig *rig = context;
    rig_note_failure(rig, status);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&rig->answers, "%s;", keys[i].fingerprint);
}

static void log_in(struct rig *rig, const char *name, const char *password)
{
    accounts_log_in(rig->store, name, password, note_account, rig);
    store_wait(rig->store);
}

TEST(names_are_unique_whatever_their_case)
{
    struct rig *rig = rig_open();
    rig_register(rig, "Alice");
    accounts_register(rig->store, &(struct registration){.name = "aLICE", .password = "other"},
                      note_account, rig);
    EXPECT(rig, "already taken;");
    rig_reopen(rig);
    log_in(rig, "ALICE", "secret");
    log_in(rig, "alice", "other");
    log_in(rig, "alice", "");
    log_in(rig, "' OR 1 --", "secret");
    EXPECT(rig, "Alice keys=0 saves=0 ;wrong password;wrong password;not found;");
    rig_close(rig);
}

TEST(only_an_argon2id_hash_is_stored)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    ck_assert_int_eq(run_sql(database_path(),
                             "SELECT count(*) FROM accounts WHERE password_hash"
                             " LIKE '$argon2id$%' AND password_hash NOT LIKE '%secret%'"),
                     1);
    run_sql(database_path(), "UPDATE accounts SET password_hash = 'secret'");
    log_in(rig, "alice", "secret");
    EXPECT(rig, "wrong password;");
    rig_close(rig);
}

TEST(the_owner_needs_the_old_password_and_the_operator_does_not)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    accounts_change_password(rig->store, "alice", "guess", "second", note_status, rig);
    EXPECT(rig, "wrong password;");
    accounts_change_password(rig->store, "alice", "secret", "second", note_status, rig);
    EXPECT(rig, "done;");
    log_in(rig, "alice", "secret");
    log_in(rig, "alice", "second");
    EXPECT(rig, "wrong password;alice keys=0 saves=0 ;");

    accounts_set_password(rig->store, "ALICE", "third", note_status, rig);
    accounts_set_password(rig->store, "bob", "third", note_status, rig);
    EXPECT(rig, "done;not found;");
    log_in(rig, "alice", "third");
    EXPECT(rig, "alice keys=0 saves=0 ;");
    rig_close(rig);
}

TEST(of_two_changes_from_one_password_only_the_first_holds)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    accounts_change_password(rig->store, "alice", "secret", "first", note_status, rig);
    accounts_change_password(rig->store, "alice", "secret", "second", note_status, rig);
    EXPECT(rig, "done;wrong password;");
    rig_close(rig);
}

TEST(a_key_belongs_to_one_account)
{
    struct rig *rig = rig_open();
    accounts_register(rig->store, &(struct registration){"alice", "secret", "KEY1", "colors=16"},
                      note_account, rig);
    EXPECT(rig, "alice keys=1 saves=0 colors=16;");
    int64_t alice = rig->account;
    accounts_register(rig->store, &(struct registration){"bob", "secret", "KEY1", NULL},
                      note_account, rig);
    EXPECT(rig, "bob keys=0 saves=0 ;");
    int64_t bob = rig->account;

    accounts_link_key(rig->store, bob, "KEY1", note_status, rig);
    accounts_remove_key(rig->store, bob, "KEY1", note_status, rig);
    accounts_link_key(rig->store, alice, "KEY1", note_status, rig);
    accounts_link_key(rig->store, alice, "KEY0", note_status, rig);
    accounts_list_keys(rig->store, alice, note_keys, rig);
    EXPECT(rig, "already taken;not found;done;done;KEY1;KEY0;");

    accounts_remove_key(rig->store, alice, "KEY1", note_status, rig);
    accounts_log_in_by_key(rig->store, "KEY1", note_account, rig);
    accounts_log_in_by_key(rig->store, "key0", note_account, rig);
    accounts_log_in_by_key(rig->store, "KEY0", note_account, rig);
    EXPECT(rig, "done;not found;not found;alice keys=1 saves=0 colors=16;");
    rig_close(rig);
}

TEST(an_account_has_a_bounded_number_of_keys)
{
    struct rig *rig = rig_open();
    int64_t alice = rig_register(rig, "alice");
    for (int i = 0; i <= ACCOUNT_MAX_KEYS; i++) {
        accounts_link_key(rig->store, alice, (char[]){(char)('a' + i), '\0'}, note_status, rig);
        EXPECT(rig, i < ACCOUNT_MAX_KEYS ? "done;" : "already taken;");
    }
    rig_close(rig);
}

TEST(accounts_are_listed_by_name_with_their_options)
{
    struct rig *rig = rig_open();
    rig_register(rig, "Bob");
    accounts_set_options(rig->store, rig_register(rig, "alice"), "viewport=snap", note_status, rig);
    rig_save(rig, "one", NULL);
    rig_save(rig, "two", NULL);
    accounts_list(rig->store, "", note_accounts, rig);
    EXPECT(rig, "done;done;done;alice keys=0 saves=1 viewport=snap;Bob keys=0 saves=0 ;");
    rig_close(rig);
}

TEST(a_deleted_account_leaves_nothing_to_its_namesake)
{
    struct rig *rig = rig_open();
    int64_t old = rig_register(rig, "alice");
    accounts_link_key(rig->store, old, "KEY", NULL, NULL);
    rig_finish(rig, "alice", 5, BOARD_NORMAL);
    rig_save(rig, "game", NULL);
    accounts_delete(rig->store, "ALICE", note_status, rig);
    accounts_delete(rig->store, "alice", note_status, rig);
    EXPECT(rig, "rank 1;done;done;not found;");

    rig_save(rig, "late", NULL);
    rig_finish(rig, "alice", 5, BOARD_NORMAL);
    accounts_link_key(rig->store, old, "KEY", note_status, rig);
    accounts_list_keys(rig->store, old, note_keys, rig);
    accounts_find(rig->store, "alice", note_account, rig);
    scores_list(rig->store, &(struct board){.world = "keep"}, 10, note_scores, rig);
    EXPECT(rig, "not found;not found;not found;not found;not found;;");
    ck_assert(!store_health(rig->store).failing);
    ck_assert_int_ne(rig_register(rig, "alice"), old);
    rig_close(rig);
}

TEST(a_log_in_fails_if_the_account_goes_while_the_password_is_checked)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    accounts_log_in(rig->store, "alice", "secret", note_account, rig);
    accounts_delete(rig->store, "alice", note_status, rig);
    EXPECT(rig, "done;wrong password;");
    rig_close(rig);
}

static void store_hash(const char *hash)
{
    char *sql = xasprintf("UPDATE accounts SET password_hash = '%s'", hash);
    run_sql(database_path(), sql);
    free(sql);
}

TEST(a_cheap_hash_is_renewed_by_a_log_in_and_fails_no_other)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    char hash[crypto_pwhash_STRBYTES];
    ck_assert_int_eq(crypto_pwhash_str(hash, "secret", 6, 1, crypto_pwhash_MEMLIMIT_MIN), 0);
    store_hash(hash);
    accounts_log_in(rig->store, "alice", "secret", note_account, rig);
    accounts_log_in(rig->store, "alice", "secret", note_account, rig);
    EXPECT(rig, "alice keys=0 saves=0 ;alice keys=0 saves=0 ;");
    ck_assert(run_sql(database_path(), "SELECT instr(password_hash, 'm=19456,t=2') FROM accounts"));
    accounts_log_in(rig->store, "alice", "secret", note_account, rig);
    EXPECT(rig, "alice keys=0 saves=0 ;");
    rig_close(rig);
}

TEST(a_lack_of_memory_is_not_a_wrong_password)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    store_hash("$argon2id$v=19$m=1048576,t=1,p=1$AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAA");
    struct rlimit before;
    getrlimit(RLIMIT_DATA, &before);
    /* Room for everything but the gibibyte that this hash asks for. */
    rlim_t used = strtoul(strstr(test_read_file("/proc/self/status"), "VmData:") + 7, NULL, 10);
    setrlimit(RLIMIT_DATA, &(struct rlimit){(used << 10) + (256 << 20), before.rlim_max});
    accounts_log_in(rig->store, "alice", "secret", note_account, rig);
    EXPECT(rig, "the server is busy; try again;");
    setrlimit(RLIMIT_DATA, &before);
    rig_close(rig);
}

TEST(accents_match_composed_or_not_in_new_and_in_old_hashes)
{
    static const char *const forms[] = {"\u00e9t\u00e9", "e\u0301te\u0301", "\u00e9te\u0301"};
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    accounts_set_password(rig->store, "alice", forms[2], note_status, rig);
    EXPECT(rig, "done;");
    log_in(rig, "alice", forms[0]);
    log_in(rig, "alice", forms[1]);
    log_in(rig, "alice", "ete");
    EXPECT(rig, "alice keys=0 saves=0 ;alice keys=0 saves=0 ;wrong password;");

    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        char hash[crypto_pwhash_STRBYTES];
        ck_assert_int_eq(
            crypto_pwhash_str(hash, forms[i], strlen(forms[i]), 1, crypto_pwhash_MEMLIMIT_MIN), 0);
        char *sql = xasprintf("UPDATE accounts SET password_hash = '%s'", hash);
        run_sql(database_path(), sql);
        free(sql);
        log_in(rig, "alice", forms[2]);
        EXPECT(rig, "alice keys=0 saves=0 ;");
    }
    rig_close(rig);
}
