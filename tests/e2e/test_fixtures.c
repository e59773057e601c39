/*
 * Every later version must open the databases in fixtures/, which are never changed. When the
 * schema or the format of saves gets a new version, add one, from the build folder:
 *
 *     GLOAMD_NEW_FIXTURE=../tests/e2e/fixtures/VERSION.db.gz CK_RUN_SUITE=test_fixtures \
 *         tests/e2e/check-saves
 */
#include "e2e/steps.h"

#include <glob.h>
#include <stdlib.h>

static const char *const worlds[] = {"keep", "depths"};

static void leave_game_in_mid_level(const char *world)
{
    char *setting = xasprintf("game.world=%s", world);
    struct gloamd *gloamd = SHIPPED_START(setting, "game.seed=fixture");
    struct client *client = visit_and_log_in(gloamd, CLIENT_SOCKET, "alice");
    client_type(client, "p\r");
    client_await(client, "HP ");
    for (const char *key = "lllljjghhhhkkkkgll."; *key; key++) {
        settle(client);
        type_format(client, "%c", *key);
    }
    settle(client);
    client_close(client);
    gloamd_stop(gloamd);
    free(setting);
}

static void make_database(void)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    play(client);
    client_type(client, "j");
    client_await(client, "You died");
    client_close(client);
    ck_assert_int_eq(GLOAMCTL("ban", "192.0.2.0/24", "floods").status, 0);
    gloamd_stop(gloamd);
    for (size_t i = 0; i < COUNT_OF(worlds); i++)
        leave_game_in_mid_level(worlds[i]);
}

/* The game must be on the level and turn that its summary names, and take one more. */
static void go_on_with(struct gloamd *gloamd, const char *world)
{
    char *summary = xstrdup(state_query(
        "SELECT summary FROM snapshots WHERE world = '%s' ORDER BY id DESC LIMIT 1", world));
    long turn = strtol(strrchr(summary, ' '), NULL, 10);
    ck_assert_int_gt(turn, 0);
    *strrchr(summary, ',') = '\0';

    struct client *client = visit_and_log_in(gloamd, CLIENT_SSH, "alice");
    play_world(client, world);
    settle(client);
    client_type(client, ".");
    settle(client);
    abandon(client);
    client_close(client);
    ck_assert_str_eq(
        state_query("SELECT level FROM scores WHERE world = '%s' AND turns = %ld", world, turn + 1),
        summary);
    free(summary);
}

/* The daemon is not given the worlds of the saves, so those must come from the database. */
static void check_database(void)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    REQUIRE_TEXT(client_run_ssh(gloamd, NULL, WORDS("dump", "alice")).output, "into the pit");
    REQUIRE_TEXT(client_run_ssh(gloamd, NULL, WORDS("player", "alice")).output,
                 "track: won 0 of 1");
    REQUIRE_TEXT(client_run_ssh(gloamd, NULL, WORDS("scores", "track")).output, "1  alice");
    REQUIRE_TEXT(GLOAMCTL("bans").output, "192.0.2.0/24");
    for (size_t i = 0; i < COUNT_OF(worlds); i++)
        go_on_with(gloamd, worlds[i]);
    ck_assert_int_eq(gloamd_count_log(gloamd, "set aside"), 0);
    gloamd_stop(gloamd);
}

static void run_script(const char *script, const char *file)
{
    struct outcome outcome = RUN("sh", "-ec", script, test_scratch_path("state"), file);
    REQUIRE(outcome.status == 0, "%s: %s", script, outcome.errors);
}

TEST(a_database_of_this_version_would_make_a_fixture)
{
    make_database();
    const char *fixture = getenv("GLOAMD_NEW_FIXTURE");
    if (fixture)
        run_script("gzip -9n <\"$0/gloamd.db\" >\"$1\"", fixture);
    check_database();
}

TEST(every_fixture_opens_and_its_games_go_on)
{
    glob_t found;
    ck_assert_int_eq(glob(test_source_path("tests/e2e/fixtures/*.db.gz"), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        run_script("rm -rf \"$0\"; mkdir \"$0\"; gzip -dc \"$1\" >\"$0/gloamd.db\"",
                   found.gl_pathv[i]);
        check_database();
    }
    globfree(&found);
}
