#include "store/rig.h"

#include <event2/event.h>

enum { LESS_THAN_THE_DATABASE = 16 * 1024, MORE_THAN_THE_QUEUE = 70000 };

static void await_recovery(struct rig *rig)
{
    while (store_health(rig->store).failing)
        event_base_loop(rig->loop, EVLOOP_ONCE);
}

TEST(a_full_disk_fails_writes_only_and_the_store_recovers)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    struct store_journal_position position = rig_save(rig, "one", "world");
    rig_journal(rig, &position, "ab");
    EXPECT(rig, "done;done;");

    limit_file_size(LESS_THAN_THE_DATABASE);
    rig_journal(rig, &position, "lost");
    struct store_journal_position unwritten = rig_save(rig, "two", "level");
    rig_finish(rig, "alice", 1, BOARD_NORMAL);
    rig_load(rig);
    EXPECT(rig, "failing;failed;failed;failed;one+ab[world];");
    accounts_log_in(rig->store, "alice", "secret", note_account, rig);
    EXPECT(rig, "alice keys=0 saves=1 ;");

    limit_file_size(0);
    await_recovery(rig);
    rig_journal(rig, &position, "after a gap");
    rig_journal(rig, &unwritten, "without a snapshot");
    rig_load(rig);
    rig_save(rig, "three", "level");
    rig_load(rig);
    rig_finish(rig, "alice", 1, BOARD_NORMAL);
    EXPECT(rig, "recovered;done;done;one+ab[world];done;three+[level];rank 1;");
    const char *xlogfile = test_read_file(test_scratch_path("xlogfile"));
    ck_assert_str_eq(strchr(xlogfile, '\n'), "\n");
    rig_close(rig);
}

/* More than the page cache holds, so the disk fails in the middle of the transaction. */
TEST(a_batch_that_fails_midway_writes_nothing)
{
    static const char large[2 * 1024 * 1024];
    struct rig *rig = rig_open();
    struct snapshot snapshot = {.account = rig_register(rig, "alice"),
                                .world = "keep",
                                .bytes = large,
                                .length = sizeof large};
    rig_save(rig, "one", NULL);
    EXPECT(rig, "done;");
    limit_file_size(LESS_THAN_THE_DATABASE);
    rig_save(rig, "two", NULL);
    saves_write(rig->store, &snapshot, note_status, rig);
    rig_load(rig);
    rig_save(rig, "four", NULL);
    EXPECT(rig, "failing;failed;failed;one+;failed;");
    limit_file_size(0);
    rig_reopen(rig);
    rig_load(rig);
    EXPECT(rig, "one+;");
    rig_close(rig);
}

TEST(a_fault_in_one_write_spares_the_others)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    run_sql(database_path(), "CREATE TRIGGER fault BEFORE INSERT ON scores"
                             " BEGIN SELECT raise(ABORT, 'broken'); END");
    struct store_journal_position position = rig_save(rig, "one", NULL);
    rig_finish(rig, "alice", 1, BOARD_NORMAL);
    rig_journal(rig, &position, "ab");
    rig_load(rig);
    EXPECT(rig, "done;failing;failed;done;one+ab;");
    rig_close(rig);
}

static void count_answer(void *counts, enum store_status status)
{
    ((int *)counts)[status]++;
}

TEST(requests_beyond_the_queue_are_answered_once_and_later)
{
    struct rig *rig = rig_open();
    int counts[STORE_FAILED + 1] = {0};
    for (int i = 0; i < MORE_THAN_THE_QUEUE; i++)
        accounts_set_options(rig->store, 1, "", count_answer, counts);
    ck_assert_int_eq(counts[STORE_BUSY], 0);
    ck_assert_int_eq(store_health(rig->store).queued, MORE_THAN_THE_QUEUE);
    while (store_health(rig->store).queued > 0)
        event_base_loop(rig->loop, EVLOOP_ONCE);
    ck_assert_int_gt(counts[STORE_BUSY], 0);
    ck_assert_int_eq(counts[STORE_BUSY] + counts[STORE_NOT_FOUND], MORE_THAN_THE_QUEUE);
    ck_assert(!store_health(rig->store).failing);
    rig_close(rig);
}
