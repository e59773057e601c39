#include "base/textfile.h"
#include "store/rig.h"

#include <event2/event.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static struct hash hash_database(void)
{
    struct buffer bytes = {0};
    struct diagnostics diagnostics = {0};
    ck_assert(textfile_read(database_path(), (struct file_position){0}, &bytes, &diagnostics));
    struct hash hash = hash_bytes(bytes.data, bytes.length);
    buffer_free(&bytes);
    return hash;
}

static void require_refusal(const char *reason)
{
    struct event_base *loop = event_base_new();
    struct buffer error = {0};
    struct hash before = hash_database();
    ck_assert_ptr_null(
        store_open(loop, &(struct store_options){.folder = test_scratch_path("")}, &error));
    REQUIRE_TEXT(buffer_text(&error), reason);
    struct hash after = hash_database();
    ck_assert(hash_equal(&before, &after));
    buffer_free(&error);
    event_base_free(loop);
}

TEST(a_second_store_on_one_folder_is_refused)
{
    struct rig *rig = rig_open();
    require_refusal("in use by another gloamd");
    rig_register(rig, "unharmed");
    rig_close(rig);
}

TEST(a_later_version_is_refused_untouched)
{
    rig_close(rig_open());
    run_sql(database_path(), "PRAGMA user_version = 1000");
    require_refusal("from a later version");
    ck_assert_int_ne(access(test_scratch_path("gloamd.db-wal"), F_OK), 0);
}

TEST(other_files_are_refused_untouched)
{
    run_sql(database_path(), "CREATE TABLE recipes (name)");
    require_refusal("is not a database of gloamd");
    test_write_file("gloamd.db", "A shopping list, and no database at all.\n");
    require_refusal("file is not a database");
}

/* SQLite cannot even read without this index, so a start on a full disk must find its room. */
TEST(a_clean_stop_keeps_the_room_that_a_start_needs)
{
    rig_close(rig_open());
    struct stat file;
    ck_assert_int_eq(stat(test_scratch_path("gloamd.db-shm"), &file), 0);
    ck_assert_int_gt(file.st_size, 0);
    ck_assert_int_eq(stat(test_scratch_path("gloamd.db-wal"), &file), 0);
    ck_assert_int_eq(file.st_size, 0);
}

/* The file is left open to all, as a careless restore would leave it. */
static void unpack_as_database(const char *path)
{
    gzFile packed = gzopen(path, "r");
    FILE *database = fopen(database_path(), "we");
    char bytes[BUFSIZ];
    for (int length; (length = gzread(packed, bytes, sizeof bytes)) > 0;)
        ck_assert_int_eq(fwrite(bytes, 1, (size_t)length, database), length);
    ck_assert(gzclose(packed) == Z_OK && fclose(database) == 0);
    ck_assert_int_eq(chmod(database_path(), 0644), 0);
}

TEST(the_released_rows_of_fixed_seeds_and_of_days_stay_readable)
{
    unpack_as_database(test_source_path("tests/e2e/fixtures/1.db.gz"));
    run_sql(database_path(), "INSERT INTO scores SELECT NULL, account, world, column1, column2, 1,"
                             " name, 5, won, cause, level, 3, turns, started, ended, dump"
                             " FROM scores, (VALUES (1, 0), (2, 20000))");
    struct rig *rig = rig_open();
    scores_list(rig->store, &(struct board){"track", BOARD_FIXED_SEED, 0}, 10, note_scores, rig);
    EXPECT(rig, "1 alice 5,;");
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM boards"), 2);
    ck_assert_int_eq(run_sql(database_path(), "SELECT deepest FROM daily_fates"), 3);
    rig_close(rig);
}

TEST(the_released_database_is_migrated_to_what_a_new_one_is)
{
    static const char shape[] = "SELECT sum(length(sql)) FROM sqlite_master";
    rig_close(rig_open());
    int64_t new_shape = run_sql(database_path(), shape);
    unpack_as_database(test_source_path("tests/e2e/fixtures/1.db.gz"));
    int64_t listed = run_sql(database_path(), "SELECT count(*) FROM scores WHERE listed");
    ck_assert_int_gt(listed, 0);
    rig_close(rig_open());
    ck_assert_int_eq(run_sql(database_path(), "PRAGMA user_version"), 2);
    ck_assert_int_eq(run_sql(database_path(), shape), new_shape);
    ck_assert_int_eq(run_sql(database_path(), "SELECT sum(games) FROM score_tallies"), listed);
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM scores NATURAL JOIN"
                                              " (SELECT world, board, day FROM boards)"),
                     listed);
    struct stat file;
    ck_assert_int_eq(stat(database_path(), &file), 0);
    ck_assert_int_eq(file.st_mode & S_IRWXO, 0);
}

/* Takes the place of the library's function in this program. */
static int pretended_sqlite_version = SQLITE_VERSION_NUMBER;
int sqlite3_libversion_number(void)
{
    return pretended_sqlite_version;
}

TEST(an_old_sqlite_is_refused)
{
    rig_close(rig_open());
    pretended_sqlite_version = 3034001;
    require_refusal("expected 3.35 or later");
    pretended_sqlite_version = SQLITE_VERSION_NUMBER;
}

TEST(the_database_is_private)
{
    struct rig *rig = rig_open();
    struct stat file;
    ck_assert_int_eq(stat(test_scratch_path("gloamd.db-wal"), &file), 0);
    ck_assert_int_eq(file.st_mode & (S_IRWXG | S_IRWXO), 0);
    rig_close(rig);
}

static bool is_seed_of(const struct rig *rig, const char *world, int day, struct seed seed)
{
    return memcmp(store_daily_seed(rig->store, world, day).bytes, seed.bytes, SEED_SIZE) == 0;
}

TEST(a_daily_seed_lasts_and_depends_on_the_secret)
{
    struct rig *rig = rig_open();
    struct seed seed = store_daily_seed(rig->store, "daily", 20000);
    rig_reopen(rig);
    ck_assert(is_seed_of(rig, "daily", 20000, seed));
    ck_assert(!is_seed_of(rig, "daily", 20001, seed));
    ck_assert(!is_seed_of(rig, "other", 20000, seed));
    rig_close(rig);

    ck_assert_int_eq(unlink(database_path()), 0);
    rig = rig_open();
    ck_assert(!is_seed_of(rig, "daily", 20000, seed));
    rig_close(rig);
}

static void receive_backup(void *rig, enum store_status status, int descriptor, int64_t size)
{
    if (rig_note_failure(rig, status))
        return;
    int copy = creat(test_scratch_path("copy"), S_IRUSR | S_IWUSR);
    REQUIRE(sendfile(copy, descriptor, NULL, (size_t)size + 1) == size, "the size is wrong");
    close(copy);
    close(descriptor);
}

TEST(a_backup_holds_the_writes_before_it_and_can_be_opened)
{
    struct rig *rig = rig_open();
    int64_t alice = rig_register(rig, "alice");
    struct store_journal_position position = rig_save(rig, "one", "world");
    rig_journal(rig, &position, "ab");
    test_write_file("backup.tmp", "left by a crash");
    store_backup(rig->store, receive_backup, rig);
    EXPECT(rig, "done;done;");
    ck_assert_int_ne(access(test_scratch_path("backup.tmp"), F_OK), 0);
    accounts_delete(rig->store, "alice", NULL, NULL);
    rig_close(rig);

    ck_assert_int_eq(rename(test_scratch_path("copy"), database_path()), 0);
    rig = rig_open();
    saves_load(rig->store, alice, "keep", note_save, rig);
    EXPECT(rig, "one+ab[world];");
    rig_close(rig);
}

TEST(ids_stay_unique_after_a_restore_even_if_xlogfile_was_rotated)
{
    struct rig *rig = rig_open();
    store_backup(rig->store, receive_backup, rig);
    store_backup(rig->store, receive_backup, rig);
    EXPECT(rig, "the server is busy; try again;");
    int64_t alice = rig_register(rig, "alice");
    rig_finish(rig, "alice", 2, BOARD_NORMAL);
    rig_finish(rig, "alice", 1, BOARD_NORMAL);
    rig_close(rig);

    ck_assert_int_eq(rename(test_scratch_path("copy"), database_path()), 0);
    ck_assert_int_eq(rename(test_scratch_path("xlogfile"), test_scratch_path("xlogfile.1")), 0);
    rig = rig_open();
    ck_assert_int_gt(rig_register(rig, "bob"), alice);
    rig_finish(rig, "bob", 1, BOARD_NORMAL);
    EXPECT(rig, "rank 1;");
    ck_assert_int_eq(rig->score, 3);
    rig_close(rig);
}

TEST(a_backup_without_room_fails_alone)
{
    struct rig *rig = rig_open();
    limit_file_size(4096);
    store_backup(rig->store, receive_backup, rig);
    EXPECT(rig, "failed;");
    limit_file_size(0);
    ck_assert_int_ne(access(test_scratch_path("backup.tmp"), F_OK), 0);
    rig_close(rig);
}
