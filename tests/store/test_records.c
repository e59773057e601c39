/* Tries, streaks, standings and careers. */
#include "base/clock.h"
#include "store/account/bans.h"
#include "store/rig.h"
#include "store/score/career.h"
#include "store/score/standings.h"

static const struct board contest = {"cup", BOARD_CONTEST, 7};

static void finish(struct rig *rig, const char *name, struct finished_game game)
{
    game.account = rig->account;
    game.score.name = name;
    scores_finish_game(rig->store, &game, note_rank, rig);
}

static void finish_try(struct rig *rig, const char *name, int points)
{
    finish(rig, name, (struct finished_game){.score = {.board = contest, .points = points}});
}

static void note_standings(void *context, enum store_status status,
                           const struct standing *standings, size_t count)
{
    struct rig *rig = context;
    rig_note_failure(rig, status);
    for (const struct standing *standing = standings; standing < standings + count; standing++)
        buffer_printf(&rig->answers, "%d of %d, begun %d, streak %d;", standing->rank,
                      standing->field, standing->begun, standing->streak);
}

static void read_standing(struct rig *rig, struct board board)
{
    standings_read(rig->store, rig->account, &board, 1, note_standings, rig);
}

TEST(tries_run_out_for_each_account_and_contest)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    for (int i = 0; i < 3; i++)
        attempts_spend_try(rig->store, rig->account, &contest, 2, note_status, rig);
    read_standing(rig, contest);
    EXPECT(rig, "done;done;not found;0 of 0, begun 2, streak 0;");
    attempts_spend_try(rig->store, rig->account, &contest, 0, note_status, rig);
    attempts_spend_try(rig->store, rig->account, &(struct board){"cup", BOARD_CONTEST, 8}, 1,
                       note_status, rig);
    EXPECT(rig, "done;done;");
    rig_register(rig, "bob");
    attempts_spend_try(rig->store, rig->account, &contest, 1, note_status, rig);
    EXPECT(rig, "done;");
    rig_close(rig);
}

TEST(a_contest_lists_each_accounts_best_try_that_ended_in_time)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    finish_try(rig, "alice", 20);
    EXPECT(rig, "rank 1;");
    rig_register(rig, "bob");
    finish_try(rig, "bob", 20);
    read_standing(rig, contest);
    finish_try(rig, "bob", 30);
    finish_try(rig, "bob", 25);
    finish(rig, "bob",
           (struct finished_game){.score = {.board = contest, .points = 99}, .late = true});
    scores_list(rig->store, &contest, 10, note_scores, rig);
    read_standing(rig, contest);
    EXPECT(rig, "rank 2;2 of 2, begun 0, streak 0;rank 1;rank 0;rank 0;1 bob 30,2 alice 20,;"
                "1 of 2, begun 0, streak 0;");

    run_sql(database_path(), "DELETE FROM scores WHERE points = 30");
    scores_list(rig->store, &contest, 10, note_scores, rig);
    EXPECT(rig, "1 bob 25,2 alice 20,;");
    run_sql(database_path(), "PRAGMA foreign_keys = ON; DELETE FROM accounts WHERE name = 'bob'");
    ck_assert_int_eq(run_sql(database_path(), "SELECT sum(games) FROM score_tallies"), 1);
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM score_tallies"), 1);
    rig_close(rig);
}

TEST(a_streak_is_of_days_in_a_row_and_outlasts_one_night)
{
    static const int days[] = {1, 2, 3, 5, 6};
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    for (size_t i = 0; i < COUNT_OF(days); i++)
        attempts_begin_daily(rig->store, rig->account, &(struct board){"d", BOARD_DAILY, days[i]});
    for (int day = 6; day <= 8; day++)
        read_standing(rig, (struct board){"d", BOARD_DAILY, day});
    EXPECT(rig, "0 of 0, begun 1, streak 2;0 of 0, begun 0, streak 2;0 of 0, begun 0, streak 0;");

    attempts_begin_daily(rig->store, rig->account,
                         &(struct board){"d", BOARD_DAILY, ATTEMPTS_DAYS_KEPT + 5});
    EXPECT(rig, "");
    ck_assert_int_eq(run_sql(database_path(), "SELECT count(*) FROM daily_attempts"), 2);
    rig_close(rig);
}

static void note_progress(void *context, enum store_status status,
                          const struct daily_progress *progress)
{
    struct rig *rig = context;
    if (rig_note_failure(rig, status))
        return;
    buffer_printf(&rig->answers, "%d of %d", progress->reached, progress->field);
    for (int i = 0; i < progress->killer_count; i++)
        buffer_printf(&rig->answers, ", %s %d", progress->killers[i].name,
                      progress->killers[i].games);
    buffer_add_byte(&rig->answers, ';');
}

TEST(a_days_field_is_told_by_depth_and_by_its_commonest_killers)
{
    static const struct board day = {"d", BOARD_DAILY, 1};
    static const struct daily_killer ends[] = {{"ant", 1}, {"bat", 1}, {"cat", 1}, {"rat", 1},
                                               {"rat", 2}, {"rat", 3}, {"", 5}};
    struct rig *rig = rig_open();
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        char name[] = {'p', (char)('a' + i), '\0'};
        rig_register(rig, name);
        finish(rig, name,
               (struct finished_game){.score = {.board = day, .points = (int64_t)i},
                                      .killer = ends[i].name,
                                      .deepest = ends[i].games});
        EXPECT(rig, "rank 1;");
    }
    standings_read_progress(rig->store, &day, 3, note_progress, rig);
    standings_read_progress(rig->store, &day, 1, note_progress, rig);
    EXPECT(rig, "2 of 7, rat 2, ant 1, bat 1;7 of 7;");
    run_sql(database_path(), "DELETE FROM scores WHERE killer IN ('rat', 'ant')");
    standings_read_progress(rig->store, &day, 3, note_progress, rig);
    EXPECT(rig, "1 of 3, bat 1, cat 1;");
    rig_close(rig);
}

static void note_career(void *context, enum store_status status, const struct career *career)
{
    struct rig *rig = context;
    if (rig_note_failure(rig, status))
        return;
    buffer_printf(&rig->answers, "%s, %zu listed, last %lld;", career->name, career->game_count,
                  (long long)career->games[0].points);
    for (size_t i = 0; i < career->world_count; i++) {
        const struct career_world *world = &career->worlds[i];
        buffer_printf(&rig->answers, "%s: won %d of %d, best %lld, wins %d/%d, days %d;",
                      world->best.board.world, world->wins, world->games,
                      (long long)world->best.points, world->wins_in_a_row.current,
                      world->wins_in_a_row.longest, world->days_in_a_row.current);
    }
}

TEST(a_career_has_bests_and_streaks_without_rehearsed_games)
{
    static const bool won[] = {true, true, false, true};
    struct rig *rig = rig_open();
    rig_register(rig, "Alice");
    for (int i = 0; i < (int)COUNT_OF(won); i++)
        finish(rig, "Alice",
               (struct finished_game){
                   .score = {.board.world = "keep", .won = won[i], .points = i % 3}});
    finish(rig, "Alice", (struct finished_game){.score.board = {"d", BOARD_DAILY, clock_today()}});
    rig_finish(rig, "Alice", 99, BOARD_UNSCORED);
    EXPECT(rig, "rank 1;rank 1;rank 1;rank 4;rank 1;rank 0;");
    career_read(rig->store, "alice", note_career, rig);
    career_read(rig->store, "guest", note_career, rig);
    EXPECT(rig, "Alice, 6 listed, last 99;keep: won 3 of 4, best 2, wins 1/2, days 0;"
                "d: won 0 of 1, best 0, wins 0/0, days 1;not found;");
    run_sql(database_path(), "INSERT INTO bans VALUES (NULL, 0, 'ALICE', '', 0, 0)");
    career_read(rig->store, "alice", note_career, rig);
    EXPECT(rig, "not found;");
    rig_close(rig);
}

TEST(an_accounts_best_game_is_kept_when_its_others_are_forgotten)
{
    struct rig *rig = rig_open();
    rig_register(rig, "alice");
    rig_finish(rig, "alice", 5, BOARD_NORMAL);
    rig_finish(rig, "alice", 4, BOARD_NORMAL);
    EXPECT(rig, "rank 1;rank 2;");
    /* A board's worth of better games by others, and 998 worse ones by her. */
    run_sql(database_path(),
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1098)"
            " INSERT INTO scores (account, world, board, day, listed, name, points, won, cause,"
            " level, depth, turns, started, ended, dump)"
            " SELECT iif(i > 100, 1, NULL), 'keep', 0, 0, 1, iif(i > 100, 'alice', 'guest'),"
            " iif(i > 100, 1, 9), 0, '', '', 1, 1, 0, 0, '' FROM n");
    rig_finish(rig, "alice", 2, BOARD_NORMAL);
    rig_finish(rig, "alice", 2, BOARD_NORMAL);
    EXPECT(rig, "rank 103;rank 104;");
    ck_assert_int_eq(run_sql(database_path(), "SELECT sum(points) FROM scores WHERE id <= 2"), 5);
    rig_close(rig);
}

TEST(a_banned_name_takes_no_place_until_its_ban_is_over)
{
    static const struct board board = {"keep", BOARD_NORMAL, 0};
    struct rig *rig = rig_open();
    rig_register(rig, "mallory");
    rig_finish(rig, "mallory", 30, BOARD_NORMAL);
    rig_finish(rig, "mallory", 20, BOARD_NORMAL);
    rig_finish(rig, "mallory", 10, BOARD_NORMAL);
    EXPECT(rig, "rank 1;rank 2;rank 3;");
    bans_add(rig->store, &(struct ban){BAN_ACCOUNT, "MALLORY", "", 1, 0}, NULL, NULL);
    rig_register(rig, "alice");
    bans_add(rig->store, &(struct ban){BAN_MUTE, "alice", "", 1, 0}, NULL, NULL);
    rig_finish(rig, "alice", 20, BOARD_NORMAL);
    read_standing(rig, board);
    scores_list(rig->store, &board, 10, note_scores, rig);
    EXPECT(rig, "rank 1;1 of 1, begun 0, streak 0;1 alice 20,;");
    bans_add(rig->store, &(struct ban){BAN_ACCOUNT, "mallory", "", 1, 2}, NULL, NULL);
    read_standing(rig, board);
    EXPECT(rig, "3 of 4, begun 0, streak 0;");
    rig_close(rig);
}
