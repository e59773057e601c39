#include "store/rig.h"
#include "store/score/attempts.h"

#include <sys/stat.h>
#include <unistd.h>

static void note_dump(void *context, enum store_status status, const struct score *score,
                      const char *dump)
{
    struct rig *rig = context;
    if (!rig_note_failure(rig, status))
        buffer_printf(&rig->answers, "%s, by %s;", dump, score->cause);
}

static void list(struct rig *rig, enum board_kind kind, int limit)
{
    scores_list(rig->store, &(struct board){"keep", kind, 0}, limit, note_scores, rig);
}

static void begin_daily(struct rig *rig, int day)
{
    attempts_begin_daily(rig->store, rig->account, &(struct board){"keep", BOARD_DAILY, day});
}

TEST(scores_are_ranked_on_their_own_board)
{
    struct rig *rig = rig_open();
    rig_finish(rig, "low", 10, BOARD_NORMAL);
    rig_finish(rig, "high", 30, BOARD_NORMAL);
    rig_finish(rig, "later", 30, BOARD_NORMAL);
    rig_finish(rig, "contest", 20, BOARD_FIXED_SEED);
    rig_finish(rig, "practice", 99, BOARD_UNSCORED);
    EXPECT(rig, "rank 1;rank 1;rank 2;rank 1;rank 0;");
    list(rig, BOARD_NORMAL, 10);
    list(rig, BOARD_NORMAL, 1);
    list(rig, BOARD_FIXED_SEED, 10);
    list(rig, BOARD_UNSCORED, 10);
    scores_list(rig->store, &(struct board){.world = "depths"}, 10, note_scores, rig);
    EXPECT(rig, "1 high 30,2 later 30,3 low 10,;1 high 30,;1 contest 20,;;;");
    rig_close(rig);
}

TEST(finishing_takes_the_save_and_its_fallback)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    rig_save(rig, "one", NULL);
    rig_save(rig, "two", NULL);
    rig_finish(rig, "alice", 1, BOARD_NORMAL);
    rig_load(rig);
    EXPECT(rig, "done;done;rank 1;not found;");
    rig_close(rig);
}

TEST(only_the_first_daily_attempt_of_an_account_is_listed)
{
    struct rig *rig = rig_open();
    rig_finish(rig, "guest", 90, BOARD_DAILY);
    EXPECT(rig, "rank 0;");

    rig_register(rig, "alice");
    begin_daily(rig, 1);
    begin_daily(rig, 0);
    rig_finish(rig, "alice", 10, BOARD_DAILY);
    begin_daily(rig, 0);
    rig_finish(rig, "alice", 50, BOARD_DAILY);
    EXPECT(rig, "rank 1;rank 0;");

    rig_register(rig, "restarts");
    begin_daily(rig, 0);
    rig_reopen(rig);
    begin_daily(rig, 0);
    rig_finish(rig, "restarts", 70, BOARD_DAILY);
    EXPECT(rig, "rank 0;");

    rig_register(rig, "unnoted");
    rig_finish(rig, "unnoted", 5, BOARD_DAILY);
    rig_finish(rig, "unnoted", 60, BOARD_DAILY);
    list(rig, BOARD_DAILY, 10);
    EXPECT(rig, "rank 2;rank 0;1 alice 10,2 unnoted 5,;");
    rig_close(rig);
}

TEST(dumps_are_found_by_id_and_by_name)
{
    struct rig *rig = rig_open();
    rig_finish(rig, "Alice", 30, BOARD_NORMAL);
    EXPECT(rig, "rank 1;");
    int64_t first = rig->score;
    rig_finish(rig, "Alice", 20, BOARD_UNSCORED);
    scores_read_dump(rig->store, first, note_dump, rig);
    scores_read_latest_dump(rig->store, "alice", note_dump, rig);
    scores_read_dump(rig->store, first + 2, note_dump, rig);
    scores_read_latest_dump(rig->store, "%", note_dump, rig);
    EXPECT(rig, "rank 0;Alice got 30, by a snake;Alice got 20, by a snake;not found;not found;");
    rig_close(rig);
}

TEST(text_cannot_add_a_field_or_a_line_to_xlogfile)
{
    struct rig *rig = rig_open();
    struct finished_game game = {.score = {.board = {"daily", BOARD_DAILY, 20000},
                                           .name = "guest",
                                           .points = 120,
                                           .cause = "x\tpoints=9\nname=\033[2J\xe2\x80\xa8\xc3\xa9",
                                           .level = "The Hall",
                                           .depth = 2,
                                           .turns = 345,
                                           .started = 1728000000,
                                           .ended = 1728090000},
                                 .deepest = 3,
                                 .health = -1,
                                 .max_health = 20};
    scores_finish_game(rig->store, &game, note_rank, rig);
    EXPECT(rig, "rank 0;");
    ck_assert_str_eq(test_read_file(test_scratch_path("xlogfile")),
                     "version=" PACKAGE_VERSION
                     "\tpoints=120\tdeathlev=2\tmaxlvl=3\thp=-1\tmaxhp=20"
                     "\tdeathdate=20241005\tbirthdate=20241004\tuid=0\tname=guest"
                     "\tdeath=x_points_9_name__[2J_\xc3\xa9\tturns=345\tstarttime=1728000000"
                     "\tendtime=1728090000\tworld=daily\tlevel=The Hall\twon=0\tmode=daily"
                     "\tday=20241004\tlisted=0\tid=1\n");
    rig_close(rig);
}

TEST(a_line_waits_until_xlogfile_can_take_it)
{
    struct rig *rig = rig_open();
    const char *path = test_scratch_path("xlogfile");
    ck_assert_int_eq(mkdir(path, S_IRWXU), 0);
    rig_finish(rig, "first", 2, BOARD_NORMAL);
    EXPECT(rig, "rank 1;");
    ck_assert_int_eq(rmdir(path), 0);
    rig_finish(rig, "second", 1, BOARD_NORMAL);
    EXPECT(rig, "rank 2;");
    REQUIRE_TEXT(strstr(test_read_file(path), "name=first"), "name=second");
    rig_close(rig);
}

TEST(a_line_that_was_not_written_outlasts_the_daemon)
{
    struct rig *rig = rig_open();
    const char *path = test_scratch_path("xlogfile");
    ck_assert_int_eq(mkdir(path, S_IRWXU), 0);
    rig_finish(rig, "alice", 1, BOARD_NORMAL);
    rig_close(rig);
    ck_assert_int_eq(rmdir(path), 0);
    rig_close(rig_open());
    REQUIRE_TEXT(test_read_file(path), "name=alice");
}

/* The trigger leaves things as a crash would just after each write to the file. */
TEST(a_line_is_never_written_twice)
{
    struct rig *rig = rig_open();
    run_sql(database_path(), "CREATE TRIGGER crash BEFORE DELETE ON xlogfile_lines"
                             " BEGIN SELECT raise(ABORT, 'crashed'); END");
    for (int i = 0; i < 3; i++) {
        rig_finish(rig, "alike", 1, BOARD_NORMAL);
        rig_reopen(rig);
    }
    rig_close(rig);
    int lines = 0;
    for (const char *at = test_read_file(test_scratch_path("xlogfile")); *at; at++)
        lines += *at == '\n';
    ck_assert_int_eq(lines, 3);
}

TEST(old_games_of_a_name_are_forgotten_unless_a_board_shows_them)
{
    enum { SHOWN = 100, RECENT = 1000, FORGOTTEN = 50 };
    struct rig *rig = rig_open();
    rig_finish(rig, "alice", 1, BOARD_UNSCORED);
    rig_finish(rig, "guest", 1, BOARD_UNSCORED);
    for (int i = 0; i < SHOWN + FORGOTTEN + RECENT; i++)
        rig_finish(rig, "guest", i == SHOWN + 1 ? 2 : 1, BOARD_NORMAL);
    store_wait(rig->store);
    const char *path = database_path();
    ck_assert_int_eq(run_sql(path, "SELECT count(*) FROM scores"), 1 + SHOWN + RECENT);
    ck_assert_int_eq(run_sql(path, "SELECT max(points) FROM scores"), 2);
    ck_assert_int_eq(run_sql(path, "SELECT count(*) FROM scores WHERE name = 'alice'"), 1);
    rig_close(rig);
}

TEST(a_deleted_score_gives_up_its_rank)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    rig_finish(rig, "alice", 5, BOARD_NORMAL);
    rig->account = 0;
    rig_finish(rig, "guest", 5, BOARD_NORMAL);
    accounts_delete(rig->store, "alice", NULL, NULL);
    rig_finish(rig, "guest", 4, BOARD_NORMAL);
    EXPECT(rig, "rank 1;rank 2;rank 2;");
    rig_close(rig);
}

TEST(a_dump_gives_the_account_s_best_scored_game_before_it)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    rig_finish(rig, "alice", 30, BOARD_NORMAL);
    rig_finish(rig, "alice", 99, BOARD_UNSCORED);
    rig_finish(rig, "alice", 50, BOARD_NORMAL);
    EXPECT(rig, "rank 1;rank 0;rank 1;");
    scores_read_dump(rig->store, rig->score, note_dump, rig);
    EXPECT(rig, "alice got 50\nPersonal best before this game: 30\n, by a snake;");
    rig_close(rig);
}
