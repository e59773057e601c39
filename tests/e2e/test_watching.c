/* Watching live games, and recordings of them. */
#include "e2e/steps.h"

#include <glob.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <unistd.h>

#define MUTE_OPTION "=h" CANCEL
#define UNWATCHED_OPTION "=i" CANCEL

struct audience {
    struct gloamd *gloamd;
    struct client *player, *watcher;
};

static void watch_alice(struct client *watcher)
{
    client_await(watcher, "quit");
    client_type(watcher, "w");
    client_await(watcher, "alice");
    client_await(watcher, "idle");
    client_type(watcher, "a");
    client_await(watcher, "Watching alice");
}

static struct audience gather(struct gloamd *gloamd, enum client_kind watcher_kind)
{
    struct audience audience = {gloamd, visit_and_register(gloamd, CLIENT_TELNET, "alice"),
                                visit(gloamd, watcher_kind)};
    play(audience.player);
    track_walk_to(audience.player, 3);
    watch_alice(audience.watcher);
    client_await(audience.player, "1 watching");
    return audience;
}

static void disperse(struct audience audience)
{
    client_close(audience.player);
    client_close(audience.watcher);
    gloamd_stop(audience.gloamd);
}

TEST(a_watcher_sees_the_game_as_it_is_now_on_a_screen_of_their_own)
{
    struct audience audience = gather(TRACK_START(NULL), CLIENT_SSH);
    track_await_position(audience.watcher, 3);
    struct client *other =
        CLIENT_OPEN(audience.gloamd, .kind = CLIENT_TELNET, .size = {60, 15}, .terminal = "vt100");
    watch_alice(other);
    client_await(audience.player, "2 watching");
    client_type(other, "Vc");
    CLIENT_AWAIT_THAT(other, point_equal(hero_cell(other), (struct point){30, 8}));

    track_walk_to(audience.player, 9);
    track_await_position(audience.watcher, 9);
    track_await_position(other, 9);
    ck_assert_int_eq(hero_cell(other).x, 30);
    ck_assert_int_eq(vt_cell(other->vt, hero_cell(other)).color, VT_DEFAULT_COLOR);
    ck_assert_int_lt(hero_cell(audience.player).x, 30);
    client_close(other);
    client_await(audience.player, "1 watching");
    disperse(audience);
}

/* The frame for the last steps falls due while the ending waits for a locked database. */
TEST(a_watcher_sees_an_ending_that_was_slow_to_store)
{
    struct audience audience = gather(TRACK_START(NULL), CLIENT_SOCKET);
    sqlite3 *lock;
    sqlite3_open(test_scratch_path("state/gloamd.db"), &lock);
    for (int64_t deadline = deadline_start();
         sqlite3_exec(lock, "BEGIN IMMEDIATE", NULL, NULL, NULL) != SQLITE_OK;)
        ck_assert(deadline_pause(deadline));
    client_type(audience.player, "hhhj");
    client_await(audience.player, "You died");
    sqlite3_close(lock);
    track_await_position(audience.watcher, 0);
    disperse(audience);
}

TEST(a_watcher_sees_only_what_the_player_can)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    struct audience audience = {gloamd, visit_and_register(gloamd, CLIENT_SSH, "alice"),
                                visit(gloamd, CLIENT_TELNET)};
    play_world(audience.player, "The Gate");
    watch_alice(audience.watcher);
    settle(audience.player);
    char *played = map_area(audience.player), *watched = map_area(audience.watcher);
    ck_assert_str_eq(watched, played);
    ck_assert_ptr_null(strchr(watched, '>'));
    free(played);
    free(watched);
    disperse(audience);
}

TEST(a_watchers_keys_never_reach_the_game)
{
    struct audience audience = gather(TRACK_START(NULL), CLIENT_SSH);
    client_type(audience.watcher, "hhhj.xz>g5\033[CQ!");
    client_await(audience.watcher, LOBBY_OF_GUEST);
    settle(audience.player);
    ck_assert_int_eq(track_position(audience.player), 3);
    abandon(audience.player);
    REQUIRE_TEXT(xlogfile(), "\tturns=3\t");
    disperse(audience);
}

TEST(a_watcher_sees_the_end_and_is_then_led_back)
{
    struct audience audience = gather(TRACK_START(NULL), CLIENT_TELNET);
    client_type(audience.player, "hhhj");
    client_await(audience.watcher, "You fall into the pit.");
    client_type(audience.player, "\r");
    client_await(audience.watcher, "The game is over.");
    disperse(audience);
}

/* Stopping the client stops its reading; the frames are enough to fill every buffer on the way. */
TEST(a_stalled_watcher_does_not_hold_the_player_up)
{
    enum { LAPS = 1500 };
    struct audience audience =
        gather(TRACK_START("limits.keys_per_second=0", "game.viewport=centre"), CLIENT_SSH);
    struct client *player = audience.player;
    kill(audience.watcher->process, SIGSTOP);
    for (int lap = 0; lap < LAPS; lap++) {
        client_type(player, "hhhk");
        client_await(player, "Mind the pit.");
        client_type(player, "\rlll");
        track_await_position(player, 3);
    }
    track_walk_to(player, 20);
    kill(audience.watcher->process, SIGCONT);
    track_await_position(audience.watcher, 20);
    disperse(audience);
}

TEST(a_watchers_line_arrives_as_text_and_at_a_limited_rate)
{
    struct audience audience = gather(TRACK_START(NULL), CLIENT_SOCKET);
    client_type(audience.watcher, "t\033[200~well\033]0;title\a\xc2\x9b"
                                  "2J\033[201~ done\r");
    client_await(audience.player, "guest (watching): well");
    client_await(audience.player, "done");
    ck_assert(!was_sent(audience.player, "\033]") && !was_sent(audience.player, "\x9b") &&
              !was_sent(audience.player, "\a"));

    client_type(audience.watcher, "tagain\r");
    client_await(audience.watcher, "Not so fast");
    settle(audience.player);
    ck_assert(!client_shows(audience.player, "again"));
    disperse(audience);
}

TEST(a_player_can_mute_watchers_or_play_unwatched)
{
    struct audience audience = gather(TRACK_START(NULL), CLIENT_TELNET);
    client_type(audience.player, MUTE_OPTION);
    settle(audience.player);
    client_type(audience.watcher, "thello\r");
    client_await(audience.watcher, "muted");
    settle(audience.player);
    ck_assert(!client_shows(audience.player, "hello"));

    client_type(audience.player, UNWATCHED_OPTION);
    client_await(audience.watcher, "rather not be watched");
    client_await_gone(audience.player, "watching");
    struct client *latecomer = visit(audience.gloamd, CLIENT_SSH);
    client_type(latecomer, "w");
    client_await(latecomer, "Nobody is playing");
    client_close(latecomer);
    disperse(audience);
}

static void play_for_the_record(const char *const *settings)
{
    struct gloamd *gloamd = track_start(settings);
    struct client *client = visit_and_register(gloamd, CLIENT_SSH, "alice");
    play(client);
    track_walk_to(client, 4);
    client_resize(client, (struct size){90, 30});
    CLIENT_AWAIT_THAT(client, strstr(vt_row(client->vt, 29), "HP "));
    track_walk_to(client, 11);
    gloamd_stop(gloamd);
    client_close(client);
}

TEST(ttyplay_plays_a_recording_with_its_sizes)
{
    play_for_the_record(WORDS("recording.enabled=yes"));
    glob_t found;
    ck_assert_int_eq(glob(test_scratch_path("state/recordings/alice/*.ttyrec.gz"), 0, NULL, &found),
                     0);
    ck_assert_int_eq(found.gl_pathc, 1);
    struct outcome played = RUN("sh", "-c", "gzip -dc \"$0\" >\"$1\" && ttyplay -n \"$1\"",
                                found.gl_pathv[0], test_scratch_path("ttyrec"));
    globfree(&found);
    REQUIRE(played.status == 0, "%s", played.errors);
    REQUIRE_TEXT(strstr(played.output, "\033[8;24;80t"), "\033[8;30;90t");

    struct client viewer = {.vt = vt_new((struct size){90, 30})};
    vt_feed(viewer.vt, played.output, strlen(played.output));
    ck_assert_int_eq(track_position(&viewer), 11);
    ck_assert(vt_is_restored(viewer.vt));
    vt_free(viewer.vt);
}

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

TEST(recordings_are_off_by_default_and_pruned_by_age_and_size)
{
    const char *old = test_write_file("state/recordings/bob/old.ttyrec.gz", "small");
    const char *large = test_write_file("state/recordings/bob/large.ttyrec.gz", "");
    ck_assert_int_eq(RUN("touch", "-d", "3 days ago", old).status, 0);
    ck_assert_int_eq(RUN("truncate", "-s", "2M", large).status, 0);
    play_for_the_record(NULL);
    ck_assert(exists(old) && !exists(test_scratch_path("state/recordings/alice")));

    struct gloamd *gloamd = TRACK_START("recording.enabled=no", "recording.keep=2d");
    gloamd_await_log(gloamd, "bob/old.ttyrec.gz bytes=5 reason=recording.keep");
    gloamd_stop(gloamd);
    ck_assert(!exists(old) && exists(large));
    gloamd = TRACK_START("recording.enabled=yes", "recording.max_size=1M");
    gloamd_await_log(gloamd, "bob/large.ttyrec.gz bytes=2097152 reason=recording.max_size");
    gloamd_stop(gloamd);
    ck_assert(!exists(large));
}
