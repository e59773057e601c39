#include "store/rig.h"
#include "store/state.h"

#include <event2/event.h>

#include <stdlib.h>

enum { ENOUGH_BATCHES_TO_BE_SORTED = 600, CROWD = 2000 };

static void note_entries(void *context, enum store_status status, const struct save_entry *entries,
                         size_t count)
{
    struct rig *rig = context;
    rig_note_failure(rig, status);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&rig->answers, "%s: %s;", entries[i].world, entries[i].summary);
}

static void set_aside(struct rig *rig)
{
    struct save damaged = {.id = rig->save, .snapshot = {.account = rig->account, .world = "keep"}};
    saves_set_aside(rig->store, &damaged, note_save, rig);
}

static struct rig *open_with_account(void)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    return rig;
}

TEST(a_save_is_the_newest_snapshot_with_its_own_journal)
{
    struct rig *rig = open_with_account();
    rig_load(rig);
    struct store_journal_position old = rig_save(rig, "one", "world");
    rig_journal(rig, &old, "ab");
    rig_load(rig);
    EXPECT(rig, "not found;done;done;one+ab[world];");

    struct store_journal_position position = rig_save(rig, "two", "world");
    rig_journal(rig, &position, "c");
    rig_journal(rig, &old, "late");
    rig_journal(rig, &position, "de");
    rig_reopen(rig);
    rig_load(rig);
    EXPECT(rig, "done;done;done;done;two+cde[world];");
    rig_close(rig);
}

TEST(each_account_and_world_has_a_save_of_its_own)
{
    struct rig *rig = open_with_account();
    int64_t alice = rig->account;
    rig_save(rig, "older", NULL);
    rig_save(rig, "hall", NULL);
    saves_write(rig->store,
                &(struct snapshot){.account = alice, .world = "depths", .summary = "cave"}, NULL,
                NULL);
    EXPECT(rig, "done;done;");
    rig_register(rig, "bob");
    rig_save(rig, "cellar", NULL);
    saves_list(rig->store, alice, note_entries, rig);
    EXPECT(rig, "done;depths: cave;keep: hall;");
    rig_close(rig);
}

TEST(a_damaged_save_is_kept_and_the_one_before_is_tried)
{
    struct rig *rig = open_with_account();
    rig_save(rig, "one", NULL);
    struct store_journal_position position = rig_save(rig, "two", "old level");
    rig_journal(rig, &position, "ab");
    rig_save(rig, "three", "new level");
    rig_load(rig);
    EXPECT(rig, "done;done;done;done;three+[new level];");
    set_aside(rig);
    EXPECT(rig, "two+ab[old level];");
    set_aside(rig);
    saves_list(rig->store, rig->account, note_entries, rig);
    EXPECT(rig, "not found;");

    for (int i = 0; i < 3; i++)
        rig_save(rig, "anew", NULL);
    rig_finish(rig, "alice", 1, BOARD_NORMAL);
    rig_reopen(rig);
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM snapshots"), 2);
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM blobs"), 2);
    rig_close(rig);
}

TEST(a_blob_is_kept_once_and_only_while_needed)
{
    struct rig *rig = open_with_account();
    struct hash hash = hash_bytes("first", strlen("first"));
    ck_assert(saves_need_blob(rig->store, &hash));
    rig_save(rig, "one", "first");
    ck_assert(!saves_need_blob(rig->store, &hash));
    rig_save(rig, "two", "first");
    rig_save(rig, "three", "second");
    rig_reopen(rig);
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM blobs"), 2);
    rig_save(rig, "four", "second");
    rig_reopen(rig);
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM blobs"), 1);
    rig_close(rig);
}

TEST(a_damaged_blob_is_left_out_until_it_is_sent_again)
{
    struct rig *rig = open_with_account();
    rig_save(rig, "one", "world");
    rig_reopen(rig);
    run_sql(database_path(), "UPDATE blobs SET bytes = 'wor1d'");
    rig_load(rig);
    rig_save(rig, "two", "world");
    rig_load(rig);
    EXPECT(rig, "done;one+;done;two+[world];");
    rig_close(rig);
}

TEST(a_snapshot_without_its_blob_is_not_written)
{
    struct rig *rig = open_with_account();
    rig_save(rig, "one", NULL);
    struct blob blobs[] = {{hash_bytes("a", 1), "a", 1}, {hash_bytes("b", 1), NULL, 0}};
    struct snapshot lacking = {rig->account, "keep", "", "two", 3, blobs, COUNT_OF(blobs), {0}};
    saves_write(rig->store, &lacking, note_status, rig);
    rig_load(rig);
    EXPECT(rig, "done;failed;one+;");
    ck_assert(saves_need_blob(rig->store, &blobs[0].hash));
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM blobs"), 0);
    rig_close(rig);
}

/* Each iteration loses a batch somewhere else: never, or before, at or after a sorting. */
TEST_LOOP(a_journal_ends_where_a_batch_was_lost, 6)
{
    static const int lost_batches[] = {ENOUGH_BATCHES_TO_BE_SORTED, 0, 100, 256, 300, 590};
    int lost = lost_batches[iteration];
    struct rig *rig = open_with_account();
    struct store_journal_position position = rig_save(rig, "one", NULL);
    struct buffer expected = {0};
    buffer_add_text(&expected, "done;one+");
    for (int i = 0; i < ENOUGH_BATCHES_TO_BE_SORTED; i++) {
        char command = (char)('a' + i % 26);
        struct store_journal_batch batch = {0};
        store_journal_add(&batch, &position, &command, 1);
        if (i == lost)
            buffer_free(&batch.pieces);
        else
            store_journal_write(rig->store, &batch, NULL, NULL);
        if (i < lost)
            buffer_add(&expected, &command, 1);
    }
    buffer_add_text(&expected, ";");
    rig_load(rig);
    EXPECT(rig, buffer_text(&expected));
    ck_assert_int_lt(run_sql(database_path(), "SELECT count(*) FROM journal_batches"), 256);
    buffer_free(&expected);
    rig_close(rig);
}

TEST(the_journal_of_an_unwritten_snapshot_never_joins_a_later_one)
{
    struct rig *rig = rig_open();
    struct store_journal_position orphan = rig_save(rig, "of nobody", NULL);
    rig_journal(rig, &orphan, "stale");
    EXPECT(rig, "not found;done;");
    rig_reopen(rig);
    rig_register(rig, "alice");
    rig_save(rig, "one", NULL);
    rig_load(rig);
    EXPECT(rig, "done;one+;");
    rig_close(rig);
}

TEST(thousands_of_games_share_one_batch)
{
    struct rig *rig = open_with_account();
    struct store_journal_batch batch = {0};
    for (int i = 0; i < CROWD; i++) {
        char *world = xasprintf("%d", i);
        struct snapshot snapshot = {.account = rig->account, .world = world};
        struct store_journal_position position = saves_write(rig->store, &snapshot, NULL, NULL);
        store_journal_add(&batch, &position, world, strlen(world));
        free(world);
    }
    store_journal_write(rig->store, &batch, note_status, rig);
    saves_load(rig->store, rig->account, "0", note_save, rig);
    saves_load(rig->store, rig->account, "1999", note_save, rig);
    EXPECT(rig, "done;+0;+1999;");
    rig_close(rig);
}

TEST(garbage_is_collected_in_steps_between_saves)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    run_sql(database_path(),
            "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)"
            " INSERT INTO blobs SELECT randomblob(32), i FROM n;"
            "INSERT INTO snapshots SELECT rowid, 1, rowid, 0, 0, '', hash, '', NULL FROM blobs"
            " WHERE rowid % 2 = 0");
    rig_reopen(rig);
    ck_assert(rig->store->collecting);
    rig_save(rig, "one", "level");
    EXPECT(rig, "done;");
    while (rig->store->collecting)
        event_base_loop(rig->loop, EVLOOP_ONCE);
    rig_save(rig, "two", "level");
    rig_load(rig);
    EXPECT(rig, "done;two+[level];");
    const char *path = database_path();
    ck_assert_int_eq(run_sql(path, "SELECT count(*) FROM blobs WHERE rowid % 2 = 0"), 500);
    /* A little garbage may share its mark with a needed blob. */
    ck_assert_int_lt(run_sql(path, "SELECT count(*) FROM blobs"), 510);
    rig_close(rig);
}
