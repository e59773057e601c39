/* Games that outlast connections, restarts, edits of their world, damage and a full disk. */
#include "base/hash.h"
#include "e2e/steps.h"

#include <endian.h>
#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#define SAVED_AT "SELECT summary FROM snapshots WHERE NOT damaged ORDER BY id DESC LIMIT 1"
#define DAMAGE_NEWEST                                                                              \
    "UPDATE snapshots SET bytes = substr(bytes, 1, length(bytes) - 9) || zeroblob(9)"              \
    " WHERE id = (SELECT max(id) FROM snapshots WHERE NOT damaged)"

static struct client *begin_as_alice(struct gloamd *gloamd, enum client_kind kind, int position)
{
    struct client *client = visit_and_register(gloamd, kind, "alice");
    play(client);
    track_walk_to(client, position);
    return client;
}

static struct client *resume_as_alice(struct gloamd *gloamd, enum client_kind kind, int position)
{
    struct client *client = visit_and_log_in(gloamd, kind, "alice");
    play(client);
    track_await_position(client, position);
    return client;
}

TEST(a_dropped_game_resumes_on_the_very_turn_over_the_other_transport)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = begin_as_alice(gloamd, CLIENT_TELNET, 4);
    client_type(client, "...");
    track_walk_to(client, 5);
    client_close(client);
    state_await(SAVED_AT, "Corridor, turn 8");

    client = CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .size = {132, 43});
    client_await(client, LOBBY_OF_GUEST);
    log_in_as(client, "alice", PASSWORD);
    play(client);
    track_await_position(client, 5);
    abandon(client);
    REQUIRE_TEXT(xlogfile(), "\tturns=8\t");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(an_idle_game_is_saved_and_closed)
{
    struct gloamd *gloamd = TRACK_START("limits.idle_timeout=1s");
    struct client *client = begin_as_alice(gloamd, CLIENT_SSH, 3);
    ck_assert_int_eq(client_await_exit(client), 0);
    ck_assert(client_shows(client, "idle") && vt_is_restored(client->vt));
    client_close(client);
    client_close(resume_as_alice(gloamd, CLIENT_TELNET, 3));
    gloamd_stop(gloamd);
}

TEST(a_clean_stop_keeps_an_open_panel_and_needs_no_replay)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = begin_as_alice(gloamd, CLIENT_SSH, 2);
    client_type(client, "hhk");
    client_await(client, "Mind the pit.");
    gloamd_stop(gloamd);
    client_close(client);
    state_query("DELETE FROM journal_batches; DELETE FROM journals");

    gloamd = TRACK_START(NULL);
    client = visit_and_log_in(gloamd, CLIENT_TELNET, "alice");
    play(client);
    client_await(client, "Mind the pit.");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(an_account_has_a_game_in_each_world)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    struct client *client = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    play_world(client, "The Gate");
    client_type(client, ".Qy");
    await_logged_in(client, "alice");
    play_world(client, "The Armoury");
    client_type(client, "..Qyp");
    client_await(client, "Hall, turn 1");
    client_await(client, "Armoury, turn 2");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_game_goes_on_in_the_world_it_began_in)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(begin_as_alice(gloamd, CLIENT_TELNET, 3));
    gloamd_stop(gloamd);

    track_write("Rebuilt");
    gloamd = GLOAMD_START(gloamd_maps_setting(test_scratch_path("maps")));
    struct client *client = resume_as_alice(gloamd, CLIENT_TELNET, 3);
    struct client *newcomer = visit_and_register(gloamd, CLIENT_SOCKET, "bob");
    play(newcomer);
    client_await(client, "Corridor");
    client_await(newcomer, "Rebuilt");
    client_close(client);
    client_close(newcomer);
    gloamd_stop(gloamd);
    ck_assert_str_eq(state_query("SELECT count(*) FROM blobs"), "2");

    gloamd = GLOAMD_START(NULL);
    client = visit_and_log_in(gloamd, CLIENT_SSH, "alice");
    play_world(client, "track");
    track_walk_to(client, TRACK_LENGTH - 1);
    client_type(client, "l");
    client_await(client, "You reach the end.");
    client_close(client);
    gloamd_stop(gloamd);

    gloamd_stop(GLOAMD_START(NULL));
    ck_assert_str_eq(state_query("SELECT count(*) FROM blobs"), "1");
}

TEST(a_damaged_save_is_set_aside_and_the_one_before_is_used)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(begin_as_alice(gloamd, CLIENT_TELNET, 6));
    gloamd_stop(gloamd);
    state_query(DAMAGE_NEWEST);

    /* The journal of the save before leads to the same turn. */
    gloamd = TRACK_START(NULL);
    struct client *client = resume_as_alice(gloamd, CLIENT_SSH, 6);
    client_await(client, "damaged");
    gloamd_await_log(gloamd, "set aside");
    client_close(client);
    gloamd_stop(gloamd);
    ck_assert_str_eq(state_query("SELECT count(*) FROM snapshots WHERE damaged"), "1");
}

TEST(a_damaged_journal_is_not_replayed_and_the_player_is_told)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = begin_as_alice(gloamd, CLIENT_SOCKET, 0);
    state_await(SAVED_AT, "Corridor, turn 0");
    client_type(client, "llllllll");
    state_await("SELECT count(*) FROM journal_batches", "1");
    gloamd_kill(gloamd);
    client_close(client);
    /* A zero is a command too, so only a checksum can tell. */
    state_query("UPDATE journal_batches SET pieces = CAST("
                "substr(pieces, 1, 5) || zeroblob(1) || substr(pieces, 7) AS BLOB)");

    gloamd = TRACK_START(NULL);
    client = resume_as_alice(gloamd, CLIENT_SOCKET, 0);
    client_await(client, "could not be recovered");
    client_close(client);
    gloamd_stop(gloamd);
}

static const char *const total_losses[] = {"UPDATE snapshots SET bytes = x''",
                                           "UPDATE blobs SET bytes = zeroblob(100)"};

TEST_LOOP(when_no_save_is_sound_the_player_is_told_and_starts_anew, COUNT_OF(total_losses))
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(begin_as_alice(gloamd, CLIENT_SOCKET, 6));
    gloamd_stop(gloamd);
    state_query("%s", total_losses[iteration]);

    track_write("Rebuilt");
    gloamd = GLOAMD_START(gloamd_maps_setting(test_scratch_path("maps")));
    struct client *client = resume_as_alice(gloamd, CLIENT_SOCKET, 0);
    client_await(client, "damaged");
    client_close(client);
    gloamd_stop(gloamd);
    ck_assert_str_eq(state_query("SELECT count(*) FROM snapshots WHERE damaged"), "2");
}

TEST(a_save_from_a_later_version_is_left_as_it_is)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(begin_as_alice(gloamd, CLIENT_SOCKET, 6));
    gloamd_stop(gloamd);
    /* An origin of one byte, version 2, and then the CRC of that byte. */
    state_query("UPDATE snapshots SET bytes = x'0102a19db2e003'");

    gloamd = TRACK_START(NULL);
    struct client *client = visit_and_log_in(gloamd, CLIENT_SOCKET, "alice");
    client_type(client, "p");
    client_await(client, "later version");
    client_close(client);
    gloamd_stop(gloamd);
    ck_assert_str_eq(state_query("SELECT DISTINCT damaged || hex(bytes) FROM snapshots"),
                     "00102A19DB2E003");
}

TEST(on_a_full_disk_play_goes_on_and_saving_resumes_by_itself)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *leaves = begin_as_alice(gloamd, CLIENT_TELNET, 2);
    struct client *dies = visit_and_register(gloamd, CLIENT_SSH, "bob");
    play(dies);
    state_await("SELECT count(*) FROM snapshots", "2");

    gloamd_set_disk_full(gloamd, true);
    track_walk_to(leaves, 4);
    client_await(leaves, "cannot save");
    gloamd_await_log(gloamd, "store failing");
    track_walk_to(leaves, 6);
    client_close(leaves);
    leaves = resume_as_alice(gloamd, CLIENT_SSH, 6);
    track_walk_to(leaves, 9);
    client_close(leaves);
    client_type(dies, "j");
    client_await(dies, "You died");

    gloamd_set_disk_full(gloamd, false);
    client_await(dies, "Saving works again.");
    state_await(SAVED_AT, "Corridor, turn 9");
    state_await("SELECT name FROM scores", "bob");
    gloamd_kill(gloamd);
    client_close(dies);

    gloamd = TRACK_START(NULL);
    client_close(resume_as_alice(gloamd, CLIENT_TELNET, 9));
    ck_assert_str_eq(state_query("SELECT count(DISTINCT account) FROM snapshots"), "1");
    gloamd_stop(gloamd);
}

TEST(on_a_full_disk_only_so_many_scores_of_one_player_wait_in_memory)
{
    enum { KEPT = 16 };
    struct gloamd *gloamd = TRACK_START("limits.keys_per_second=0");
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    gloamd_set_disk_full(gloamd, true);
    for (int i = 0; i < KEPT; i++)
        client_type(client, "pQ!\r");
    client_type(client, "pj");
    client_await(client, "could not store this score");
    gloamd_set_disk_full(gloamd, false);
    state_await("SELECT count(*) FROM scores", "16");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(nobody_is_told_that_a_game_is_kept_while_it_cannot_be)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = begin_as_alice(gloamd, CLIENT_SOCKET, 1);
    gloamd_set_disk_full(gloamd, true);
    track_walk_to(client, 2);
    client_await(client, "cannot save");
    gloamd_stop_with_loss(gloamd);
    client_await(client, "The server is stopping. Your last moves are not saved.");
    client_close(client);
}

TEST(a_stop_that_is_the_first_to_meet_a_full_disk_tells_the_truth)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *moved = begin_as_alice(gloamd, CLIENT_SOCKET, 0);
    struct client *stood = visit_and_register(gloamd, CLIENT_SOCKET, "bob");
    play(stood);
    state_await("SELECT count(*) FROM snapshots", "2");
    gloamd_set_disk_full(gloamd, true);
    track_walk_to(moved, 1);
    gloamd_stop_with_loss(gloamd);
    client_await(moved, "Your last moves are not saved.");
    client_await(stood, "The server is stopping.");
    client_close(moved);
    client_close(stood);
}

TEST(a_player_is_told_of_an_option_that_is_not_saved)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit_and_register(gloamd, CLIENT_SOCKET, "alice");
    gloamd_set_disk_full(gloamd, true);
    client_type(client, "= ");
    client_await(client, "options could not be saved");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_game_given_up_on_turn_0_has_no_place)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = begin_as_alice(gloamd, CLIENT_SOCKET, 0);
    abandon(client);
    client_await(client, "before its first turn");
    ck_assert_str_eq(state_query("SELECT listed FROM scores"), "0");
    ck_assert_str_eq(state_query("SELECT count(*) FROM snapshots"), "0");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(the_operator_can_set_a_save_aside_and_restore_it)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = begin_as_alice(gloamd, CLIENT_SOCKET, 6);
    REQUIRE_TEXT(GLOAMCTL("setaside", "alice", "track").errors, "is logged in");
    client_close(client);
    state_await(SAVED_AT, "Corridor, turn 6");
    REQUIRE_TEXT(GLOAMCTL("setaside", "alice", "other").errors, "has no game");
    ck_assert_int_eq(GLOAMCTL("setaside", "alice", "track").status, 0);

    client = resume_as_alice(gloamd, CLIENT_SOCKET, 0);
    track_walk_to(client, 2);
    client_close(client);
    state_await(SAVED_AT, "Corridor, turn 2");
    REQUIRE_TEXT(GLOAMCTL("saves").output, "Corridor, turn 6");
    REQUIRE_TEXT(GLOAMCTL("restoresave", "alice", "2x").errors, "has no save");
    ck_assert_int_eq(GLOAMCTL("restoresave", "alice", "2").status, 0);
    REQUIRE_TEXT(GLOAMCTL("saves").output, "Corridor, turn 2");
    client_close(resume_as_alice(gloamd, CLIENT_SOCKET, 6));
    gloamd_stop(gloamd);
}

static char *to_hex(const void *bytes, size_t length)
{
    return sodium_bin2hex(xmalloc(2 * length + 1), 2 * length + 1, bytes, length);
}

/* Makes the save's world a text that is stored soundly, and is no world. */
static void replace_stored_world(void)
{
    enum { CHECKSUM_SIZE = 4 };
    static const char text[] = "no world";
    struct hash new = hash_bytes(text, strlen(text)), old;
    uint8_t bytes[BUFSIZ];
    size_t length;
    const char *hex = state_query("SELECT hex(blobs) FROM snapshots");
    sodium_hex2bin(old.bytes, HASH_SIZE, hex, 2 * (size_t)HASH_SIZE, NULL, NULL, NULL);
    hex = state_query("SELECT hex(bytes) FROM snapshots");
    ck_assert_int_eq(sodium_hex2bin(bytes, sizeof bytes, hex, strlen(hex), NULL, &length, NULL), 0);

    memcpy(memmem(bytes, length, old.bytes, HASH_SIZE), new.bytes, HASH_SIZE);
    const uint8_t *start = memmem(bytes, length, "gloam", strlen("gloam"));
    uint8_t *sum = bytes + length - CHECKSUM_SIZE;
    uint32_t crc = htole32((uint32_t)crc32_z(0, start, (size_t)(sum - start)));
    memcpy(sum, &crc, sizeof crc);
    char *snapshot = to_hex(bytes, length), *hash = to_hex(new.bytes, HASH_SIZE);
    state_query("UPDATE snapshots SET bytes = x'%s', blobs = x'%s';"
                "INSERT INTO blobs VALUES (x'%s', '%s')",
                snapshot, hash, hash, text);
    free(snapshot);
    free(hash);
}

TEST(a_sound_save_whose_world_cannot_be_loaded_is_kept)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(begin_as_alice(gloamd, CLIENT_SOCKET, 0));
    gloamd_stop(gloamd);
    replace_stored_world();

    gloamd = TRACK_START(NULL);
    struct client *client = visit_and_log_in(gloamd, CLIENT_SOCKET, "alice");
    client_type(client, "p");
    client_await(client, "cannot read that game. Your save");
    gloamd_await_log(gloamd, "is kept, but cannot be resumed");
    client_close(client);
    gloamd_stop(gloamd);
    ck_assert_str_eq(state_query("SELECT damaged FROM snapshots"), "0");
}

TEST(a_damaged_page_is_reported_once_and_later_games_are_still_saved)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    gloamd_stop(gloamd);
    long page =
        strtol(state_query("SELECT rootpage FROM sqlite_master WHERE name = 'scores'"), NULL, 10);
    long size = strtol(state_query("PRAGMA page_size"), NULL, 10);
    int file = open(test_scratch_path("state/gloamd.db"), O_WRONLY | O_CLOEXEC);
    ck_assert_int_eq(pwrite(file, "nonsense", 8, (page - 1) * size), 8);
    close(file);

    gloamd = TRACK_START(NULL);
    gloamd_await_log(gloamd, "store damaged");
    struct client *client = begin_as_alice(gloamd, CLIENT_SOCKET, 1);
    client_await(client, "storage is damaged");
    abandon(client);
    client_close(client);
    client = resume_as_alice(gloamd, CLIENT_SOCKET, 0);
    track_walk_to(client, 4);
    client_close(client);
    state_await(SAVED_AT, "Corridor, turn 4");
    client_close(resume_as_alice(gloamd, CLIENT_SOCKET, 4));
    REQUIRE_TEXT(strstr(GLOAMCTL("status").output, "store healthy"), " no\n");
    ck_assert_int_eq(gloamd_count_log(gloamd, " store "), 1);
    gloamd_stop_with_loss(gloamd);
}

TEST(signals_at_any_moment_of_a_stop_do_not_kill_the_daemon)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    for (siginfo_t ended = {0}; ended.si_pid == 0;) {
        kill(gloamd->process, SIGTERM);
        kill(gloamd->process, SIGHUP);
        ck_assert_int_eq(waitid(P_PID, (id_t)gloamd->process, &ended, WEXITED | WNOHANG | WNOWAIT),
                         0);
    }
    gloamd_await_exit(gloamd);
}

/* Each client hangs up a little later than the one before, so that every stage is met. */
TEST(hanging_up_during_a_hash_or_a_load_harms_nothing)
{
    enum { ATTEMPTS = 16 };
    struct gloamd *gloamd = TRACK_START(NULL);
    client_close(begin_as_alice(gloamd, CLIENT_SOCKET, 5));
    gloamd_stop(gloamd);

    /* Without the world in memory, a load also takes a trip to the thread that reads worlds. */
    gloamd = GLOAMD_START(NULL);
    for (int i = 0; i < ATTEMPTS; i++) {
        struct client *registering = visit(gloamd, CLIENT_SOCKET);
        struct client *logging_in = visit(gloamd, CLIENT_SOCKET);
        type_format(registering, "rname%d\r" PASSWORD "\r" PASSWORD "\r", i);
        client_type(logging_in, "lalice\r" PASSWORD "\rpc");
        for (int pauses = 0; pauses < i; pauses++)
            deadline_pause(0);
        client_close(registering);
        client_close(logging_in);

        struct client *loading = visit_and_log_in(gloamd, CLIENT_SOCKET, "alice");
        client_type(loading, "p");
        client_await(loading, "Corridor, turn 5");
        client_type(loading, "c");
        client_close(loading);
    }
    gloamd_await_log_count(gloamd, " closed: ", 3 * ATTEMPTS);
    struct client *client = visit_and_log_in(gloamd, CLIENT_TELNET, "alice");
    play_world(client, "track");
    track_await_position(client, 5);
    client_close(client);
    gloamd_stop(gloamd);
}
