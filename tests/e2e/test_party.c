/* Parties on the real daemon, over telnet and SSH at once. */
#include "base/text.h"
#include "e2e/steps.h"

#include <stdio.h>

#define PARTY_START(...) party_start(WORDS(__VA_ARGS__))

struct code {
    char text[sizeof "ABCDEF"];
};

/* A corridor. From the start, a step north calls up an ogre, one south is death, and west wins. */
static struct gloamd *party_start(const char *const *settings)
{
    test_write_file(
        "maps/hall/world.ini",
        "[world]\nname = Hall\nstart = hall\nparty = yes\nstory = hall.story\n"
        "[hero]\nhealth = 30\nitems = tonic\n"
        "[level hall]\nname = Long Hall\nmap = hall.map\nlit = yes\nnext = cellar\n"
        "[level cellar]\nname = Cellar\nmap = hall.map\nlit = yes\n"
        "[item tonic]\nglyph = !\ntype = potion\nstat = health\neffect = 1\n"
        "[monster ogre]\nglyph = O\nhealth = 900\ndamage = 0\nhunt = 100\n"
        "[terrain bell]\nglyph = B\nlike = wall\n[terrain pit]\nglyph = P\nlike = wall\n"
        "[legend]\nB = bell\nP = pit\nE = exit\n"
        "[terrain exit]\nglyph = E\nlike = wall\n");
    test_write_file("maps/hall/hall.map", "#B######################\n"
                                          "E@..................>..#\n"
                                          "#P######################\n");
    test_write_file("maps/hall/hall.story", "common\n"
                                            "    on enter bell\n        replace bell with ogre\n"
                                            "    on enter pit\n        die Fell in.\n"
                                            "    on enter exit\n        win Got out.\n");
    struct words words = {0};
    words_add(&words, WORDS(gloamd_maps_setting(test_scratch_path("maps"))));
    words_add(&words, settings);
    return gloamd_start(words.list);
}

static struct code read_code(struct client *client)
{
    struct code code;
    client_await(client, "Party code ");
    text_copy(code.text, sizeof code.text,
              strstr(vt_screen(client->vt), "Party code ") + strlen("Party code "));
    return code;
}

static struct code gather(struct client *client)
{
    client_type(client, "g");
    return read_code(client);
}

static void join(struct client *client, struct code code)
{
    type_format(client, "J%s\r", code.text);
    client_await(client, "HP ");
}

/* Ann at the start, and Bob one step east of her. */
struct pair {
    struct client *ann, *bob;
    struct code code;
};

static struct pair meet(struct gloamd *gloamd)
{
    struct pair pair = {visit_and_register(gloamd, CLIENT_TELNET, "ann"),
                        visit_and_register(gloamd, CLIENT_SSH, "bob"),
                        {""}};
    pair.code = gather(pair.ann);
    join(pair.bob, pair.code);
    client_await(pair.ann, "bob 30/30 1 east");
    return pair;
}

TEST(telnet_and_ssh_play_one_game_through_a_kill)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    client_type(pair.bob, "Ga");
    client_await(pair.ann, "Bob gives you a tonic");
    client_type(pair.bob, "lllll'");
    client_await(pair.bob, "Say:");
    client_type(pair.bob, "this way\r");
    client_await(pair.ann, "bob: this way");
    client_await(pair.ann, "bob 30/30 6 east");
    /* Two more commits, of which the second began after the last step. */
    for (int commit = 0; commit < 2; commit++) {
        char *is_newer = xasprintf("SELECT ifnull(max(id), 0) > %s FROM journal_batches",
                                   state_query("SELECT ifnull(max(id), 0) FROM journal_batches"));
        client_type(pair.ann, ".");
        state_await(is_newer, "1");
        free(is_newer);
    }
    state_await("SELECT count(*) FROM party_members", "2");
    gloamd_kill(gloamd);

    gloamd = PARTY_START(NULL);
    struct client *bob = visit_and_log_in(gloamd, CLIENT_SSH, "bob");
    client_type(bob, "g");
    client_await(bob, "ann away");
    client_type(bob, "i");
    client_await(bob, "You carry nothing");
    struct client *ann = visit_and_log_in(gloamd, CLIENT_TELNET, "ann");
    play_world(ann, "Hall, in a party");
    client_type(ann, "i");
    client_await(ann, "2 tonics");
    gloamd_stop(gloamd);
}

TEST(a_party_has_a_save_and_a_board_of_its_own)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    ck_assert_int_eq(client_run_ssh(gloamd, NULL, WORDS("scores", "hall+party")).status, 0);
    struct pair pair = meet(gloamd);
    client_type(pair.ann, "Qy");
    client_await(pair.bob, "ann away");
    play_world(pair.ann, "Hall");
    client_type(pair.ann, "Qy");
    state_await("SELECT DISTINCT world FROM snapshots ORDER BY 1", "hall\nhall+party");
    GLOAMCTL("reload");
    client_type(pair.ann, "g");
    client_await(pair.bob, "Ann is back");
    client_type(pair.bob, "hh");
    client_await(pair.ann, "Victory");
    client_await(pair.bob, "Victory");
    ck_assert_str_eq(state_query("SELECT DISTINCT world FROM snapshots"), "hall");
    REQUIRE_TEXT(client_run_ssh(gloamd, NULL, WORDS("scores", "hall+party")).output, "ann, bob");
    gloamd_stop(gloamd);
}

TEST(only_members_see_the_code)
{
    struct gloamd *gloamd = PARTY_START("recording.enabled=yes");
    struct pair pair = meet(gloamd);
    struct client *watcher = visit(gloamd, CLIENT_SOCKET);
    client_type(watcher, "w");
    client_await(watcher, "ann");
    client_type(watcher, "\r");
    client_await(watcher, "Watching ann");
    client_type(pair.bob, "lM");
    client_await(pair.bob, "Your party");
    client_await_gone(pair.ann, "Party code");
    client_type(pair.ann, "Qy");
    client_await(watcher, "Watching bob");
    ck_assert(!was_sent(watcher, pair.code.text));
    ck_assert_ptr_null(
        strstr(client_run_ssh(gloamd, NULL, WORDS("who", "--json")).output, pair.code.text));
    ck_assert_int_eq(gloamd_count_log(gloamd, pair.code.text), 0);
    gloamd_stop(gloamd);
    const char *recorded = RUN("find", test_scratch_path("state/recordings"), "-type", "f", "-exec",
                               "sh", "-c", "gzip -dc \"$0\" | tr -cd '[:print:]'", "{}", ";")
                               .output;
    REQUIRE_TEXT(recorded, "Long Hall");
    ck_assert_ptr_null(strstr(recorded, pair.code.text));
}

TEST(a_guest_joins_by_ssh_command_and_comes_back_with_the_code)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "ann");
    struct code code = gather(ann);
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%d", gloamd->ssh_port);
    struct client *guest = CLIENT_OPEN(
        gloamd, .command = WORDS("ssh", "-t", "-F", "/dev/null", "-oUserKnownHostsFile=/dev/null",
                                 "-oStrictHostKeyChecking=no", "-oPubkeyAuthentication=no", "-p",
                                 port, "127.0.0.1", "join", code.text));
    client_await(guest, "ann 30/30 1 west");
    client_type(guest, "Ga");
    client_await(ann, "Guest2 gives you");
    client_close(guest);
    client_await(ann, "guest2 away");
    client_type(ann, ">");
    client_await(ann, "You are on the stairs");
    client_type(ann, ">");
    client_await(ann, "Cellar");

    guest = visit(gloamd, CLIENT_SOCKET);
    join(guest, code);
    client_type(guest, "i");
    client_await(guest, "You carry nothing");
    struct client *late = visit(gloamd, CLIENT_SOCKET);
    type_format(late, "J%s\r", code.text);
    client_await(late, "has left its first level");
    gloamd_stop(gloamd);
}

TEST(the_gatherer_removes_and_closes)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    client_type(pair.ann, "Mr2");
    client_await(pair.bob, "You have been removed");
    type_format(pair.bob, "J%s\r", pair.code.text);
    client_await(pair.bob, "No party under way has that code");
    client_type(pair.ann, "c");
    client_await(pair.ann, "Nobody new can join");
    type_format(pair.bob, "%s\r", read_code(pair.ann).text);
    client_await(pair.bob, "That party is closed");
    ck_assert_str_eq(state_query("SELECT count(*) FROM party_members"), "1");
    gloamd_stop(gloamd);
}

TEST_LOOP(deleting_the_account_that_holds_the_save_costs_the_others_nothing, 2)
{
    bool while_playing = iteration == 1;
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    client_type(pair.ann, "Ga");
    client_await(pair.bob, "Ann gives you");
    if (!while_playing) {
        gloamd_stop(gloamd);
        gloamd = PARTY_START(NULL);
    }
    ck_assert_int_eq(GLOAMCTL("deluser", "ann").status, 0);
    gloamd_stop(gloamd);

    gloamd = PARTY_START(NULL);
    struct client *bob = visit_and_log_in(gloamd, CLIENT_SOCKET, "bob");
    client_type(bob, "gi");
    client_await(bob, "2 tonics");
    client_type(bob, CANCEL "M");
    client_await(bob, "r remove");
    gloamd_stop(gloamd);
}

TEST(a_fight_waits_for_a_slow_friend_until_the_clock_runs_out)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    client_type(pair.ann, "k.");
    client_await(pair.ann, "Waiting for bob");
    client_await(pair.bob, "Your turn");
    client_type(pair.ann, "k");
    client_await(pair.ann, "Your move is ready");
    client_type(pair.bob, ".");
    client_await(pair.ann, "the ogre");
    client_await(pair.bob, "Your turn 5s");
    client_await(pair.bob, "Time is up");
    client_await_gone(pair.ann, "Waiting for");
    gloamd_stop(gloamd);
}

TEST(a_follower_goes_down_with_the_leader_and_the_fallen_are_relit)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    client_type(pair.ann, "j");
    client_await(pair.bob, "ann fallen");
    client_type(pair.bob, "h");
    client_await(pair.ann, "You rise");
    client_type(pair.ann, "\r\rX");
    client_await(pair.ann, "Following bob");
    client_type(pair.bob, ">");
    client_await(pair.bob, "You are on the stairs");
    client_await(pair.bob, " 2 west");
    client_type(pair.bob, ">");
    client_await(pair.ann, "Cellar");
    gloamd_stop(gloamd);
}

#define ASK(gloamd, ...) (client_run_ssh((gloamd), NULL, WORDS(__VA_ARGS__)).output)

static void win(struct pair pair)
{
    client_type(pair.bob, "Ga");
    client_await(pair.ann, "gives you");
    client_type(pair.ann, "h");
    client_await(pair.bob, "Victory");
}

/* The files of the state folder that hold the name, in any letter case. */
static const char *files_naming(const char *name)
{
    return RUN("grep", "-rliF", name, test_scratch_path("state")).output;
}

TEST(a_score_is_in_each_record_and_follows_renaming_ban_and_deletion)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    win(meet(gloamd));
    REQUIRE_TEXT(ASK(gloamd, "player", "ann"), "hall+party");
    REQUIRE_TEXT(ASK(gloamd, "player", "bob"), "hall+party");
    REQUIRE_TEXT(ASK(gloamd, "dump", "bob"), "ann, bob\n\nHero 1 in Hall");
    REQUIRE_TEXT(ASK(gloamd, "events"), "has won Hall in 1 turns (in a party)");
    REQUIRE_TEXT(xlogfile(), "\tuid=1\tname=ann\t");
    REQUIRE_TEXT(xlogfile(), "\tuid=2\tname=bob\t");

    ck_assert_int_eq(GLOAMCTL("rename", "bob", "zebulon").status, 0);
    REQUIRE_TEXT(ASK(gloamd, "scores", "hall+party"), "ann, zebulon");
    ck_assert_int_eq(GLOAMCTL("ban", "zebulon").status, 0);
    REQUIRE_TEXT(ASK(gloamd, "scores", "hall+party"), "ann, ?");
    ck_assert_ptr_null(strcasestr(ASK(gloamd, "dump", "ann"), "bob"));
    ck_assert_int_eq(GLOAMCTL("unban", "zebulon").status, 0);
    REQUIRE_TEXT(ASK(gloamd, "dump", "ann"), "ann, zebulon\n");

    ck_assert_int_eq(GLOAMCTL("deluser", "zebulon").status, 0);
    REQUIRE_TEXT(ASK(gloamd, "scores", "hall+party"), "ann, ?");
    REQUIRE_TEXT(ASK(gloamd, "player", "ann"), "hall+party");
    REQUIRE_TEXT(xlogfile(), "\tuid=1\tname=ann\t");
    REQUIRE_TEXT(xlogfile(), "\tuid=2\tname=???\t");
    gloamd_stop(gloamd);
    ck_assert_str_eq(files_naming("zebulon"), "");
}

/* Deleted while playing, while the party is saved, and after leaving it for good. */
TEST_LOOP(a_deleted_member_leaves_no_name_in_the_save_or_the_score, 3)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "ann");
    struct client *friend = visit_and_register(gloamd, CLIENT_SOCKET, "zebulon");
    join(friend, gather(ann));
    client_type(friend, "Ga");
    client_await(ann, "Zebulon gives you");
    if (iteration == 2) {
        client_type(ann, "Mr2");
        client_await(friend, "You have been removed");
    }
    if (iteration > 0) {
        gloamd_stop(gloamd);
        gloamd = PARTY_START(NULL);
    }
    ck_assert_str_ne(files_naming("zebulon"), "");
    ck_assert_int_eq(GLOAMCTL("deluser", "zebulon").status, 0);
    gloamd_stop(gloamd);
    ck_assert_str_eq(files_naming("zebulon"), "");

    gloamd = PARTY_START(NULL);
    ann = visit_and_log_in(gloamd, CLIENT_SOCKET, "ann");
    client_type(ann, "gi");
    client_await(ann, "2 tonics");
    client_type(ann, CANCEL "h");
    client_await(ann, "Victory");
    REQUIRE_TEXT(ASK(gloamd, "player", "ann"), "hall+party");
    gloamd_stop(gloamd);
}

TEST(friends_see_a_renaming_and_a_ban_at_once_and_after_a_restart)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    GLOAMCTL("rename", "bob", "rob");
    client_await(pair.ann, "rob 30/30");
    GLOAMCTL("ban", "rob");
    client_await(pair.ann, "guest2 away");
    gloamd_stop(gloamd);
    gloamd = PARTY_START(NULL);
    struct client *ann = visit_and_log_in(gloamd, CLIENT_SOCKET, "ann");
    client_type(ann, "g");
    client_await(ann, "guest2 away");
    gloamd_stop(gloamd);
}

TEST(every_member_is_listed_and_can_be_watched)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    REQUIRE_TEXT(ASK(gloamd, "who"), "\nann              hall+party");
    REQUIRE_TEXT(ASK(gloamd, "who"), "\nbob              hall+party");
    REQUIRE_TEXT(ASK(gloamd, "who", "--json"), "\"name\": \"bob\", \"world\": \"hall+party\"");
    REQUIRE_TEXT(GLOAMCTL("who").output, "ann");
    REQUIRE_TEXT(GLOAMCTL("who").output, "bob");
    struct client *watcher = visit(gloamd, CLIENT_SOCKET);
    client_await(watcher, "bob");
    client_type(watcher, "w");
    client_await(watcher, "(Hall, in a party)");
    client_type(watcher, "b");
    client_await(watcher, "Watching bob");
    client_type(pair.bob, "Qy");
    client_await(watcher, "Watching ann");
    client_type(pair.bob, "g");
    client_await(watcher, "Watching bob");
    gloamd_stop(gloamd);
}

TEST(after_many_wrong_codes_even_the_right_one_is_refused)
{
    enum { GUESSES = 20 };
    struct gloamd *gloamd = PARTY_START(NULL);
    struct code code = gather(visit(gloamd, CLIENT_SOCKET));
    struct client *guessers[GUESSES];
    for (int i = 0; i < GUESSES; i++) {
        guessers[i] = visit(gloamd, CLIENT_SOCKET);
        client_type(guessers[i], "JAAAAAA\r");
    }
    for (int i = 0; i < GUESSES; i++) {
        client_await(guessers[i], "No party under way has that code");
        client_close(guessers[i]);
    }
    struct client *other = visit(gloamd, CLIENT_SOCKET);
    type_format(other, "J%s\r", code.text);
    client_await(other, "Too many failed attempts");
    gloamd_stop(gloamd);
}

TEST(a_second_connection_takes_over_the_seat_in_mid_fight)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    client_type(pair.ann, "k.");
    client_await(pair.bob, "Your turn");
    struct client *again = visit_and_log_in(gloamd, CLIENT_SOCKET, "bob");
    join(again, pair.code);
    client_type(pair.ann, ".");
    client_await(again, "Your turn");
    ck_assert_str_eq(state_query("SELECT count(*) FROM party_members"), "2");
    gloamd_stop(gloamd);
}

TEST(the_lead_and_the_score_pass_on_when_the_gatherer_leaves_for_good)
{
    struct gloamd *gloamd = PARTY_START(NULL);
    struct pair pair = meet(gloamd);
    client_type(pair.ann, "Q!");
    client_await(pair.bob, "Ann has left the party");
    client_type(pair.bob, "M");
    client_await(pair.bob, "c close");
    client_type(pair.bob, CANCEL "hh");
    client_await(pair.bob, "Victory");
    REQUIRE_TEXT(ASK(gloamd, "dump", "bob"), "bob\n\nHero 1 in Hall");
    ck_assert_ptr_null(strstr(ASK(gloamd, "player", "ann"), "hall+party"));
    gloamd_stop(gloamd);
}
