/* News, talk and the livelog, and the operator's commands that keep order in them. */
#include "e2e/operator.h"

#include <stdio.h>
#include <unistd.h>

static void say(struct client *client, const char *line)
{
    type_format(client, "t%s\r", line);
}

static void say_in_vain(struct client *client, const char *refusal)
{
    say(client, "in vain");
    client_await(client, refusal);
    client_type(client, "\003");
    client_await(client, "quit");
}

static void die(struct client *client)
{
    play(client);
    client_type(client, "j");
    client_await(client, "You died");
}

/* What an SSH command prints. */
#define ASK(gloamd, ...) ask((gloamd), WORDS(__VA_ARGS__))
static const char *ask(const struct gloamd *gloamd, const char *const *words)
{
    return client_run_ssh(gloamd, NULL, words).output;
}

static void await_livelog(const char *text)
{
    const char *path = test_scratch_path("state/livelog");
    for (int64_t deadline = deadline_start();
         access(path, R_OK) != 0 || strstr(test_read_file(path), text) == NULL;)
        REQUIRE(deadline_pause(deadline), "the livelog lacks %s", text);
}

TEST(talk_reaches_the_lobby_and_the_log_until_it_comes_too_fast)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *alice = visit_and_register(gloamd, CLIENT_SSH, "alice");
    struct client *guest = visit(gloamd, CLIENT_TELNET);
    say(alice, "100%s {quit} <b>");
    client_await(guest, "<alice> 100%s {quit} <b>");
    gloamd_await_log(gloamd, "talk name=alice place=lobby: 100%s {quit} <b>\n");
    say_in_vain(guest, "Log in or register to talk.");

    for (int i = 0; !client_shows(alice, "Not so fast"); i++) {
        char line[32];
        ck_assert_int_lt(i, 20);
        snprintf(line, sizeof line, "<alice> again %d", i);
        say(alice, line + strlen("<alice> "));
        CLIENT_AWAIT_THAT(alice, client_shows(alice, line) || client_shows(alice, "Not so fast"));
    }
    ck_assert_int_eq(gloamd_count_log(gloamd, "in vain"), 0);
    operator_stop(gloamd);
}

TEST(the_settings_say_who_talks)
{
    struct gloamd *gloamd = TRACK_START("chat.talk=nobody", "chat.watchers=accounts");
    struct client *guest = visit(gloamd, CLIENT_TELNET);
    client_type(guest, "t");
    client_await(guest, "Talk is switched off");
    play(visit_and_register(gloamd, CLIENT_TELNET, "alice"));
    client_await(guest, "1 playing: alice");
    client_type(guest, "wa");
    client_await(guest, "Watching alice");
    say(guest, "hello");
    client_await(guest, "Log in or register to talk.");
    REQUIRE_TEXT(CONTROL(0, "--json", "who"), "\"watching\": \"alice\"");
    REQUIRE_TEXT(CONTROL(0, "who"), "Corridor  alice\n");
    operator_stop(gloamd);
}

TEST(a_mute_outlasts_a_restart_and_a_new_name)
{
    struct gloamd *gloamd = TRACK_START("chat.talk=everyone");
    struct client *alice = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    struct client *guest = visit(gloamd, CLIENT_TELNET);
    REQUIRE_TEXT(CONTROL(1, "mute", "nobody"), "no account");
    REQUIRE_TEXT(CONTROL(1, "unmute", "alice"), "not muted");
    CONTROL(0, "mute", "--for", "1h", "1");
    CONTROL(0, "mute", "2");
    say_in_vain(guest, "muted you");
    CONTROL(0, "unmute", "2");
    say(guest, "free");
    client_await(alice, "<guest> free");
    CONTROL(0, "rename", "alice", "alicia");
    say_in_vain(alice, "muted you");
    operator_stop(gloamd);

    gloamd = TRACK_START(NULL);
    alice = visit_and_log_in(gloamd, CLIENT_TELNET, "alicia");
    say_in_vain(alice, "muted you");
    REQUIRE_TEXT(CONTROL(0, "bans"), "mute");
    CONTROL(0, "unmute", "ALICIA");
    say(alice, "at last");
    client_await(alice, "<alicia> at last");
    operator_stop(gloamd);
}

TEST(a_death_is_news_unless_the_game_was_unwatched)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *reader = visit(gloamd, CLIENT_TELNET);
    struct client *shy = visit_and_register(gloamd, CLIENT_TELNET, "shy");
    client_type(shy, "=i" CANCEL);
    die(shy);
    die(visit_and_register(gloamd, CLIENT_TELNET, "alice"));
    client_await(reader, "alice died at depth 1: ");
    ck_assert(!was_sent(reader, "shy"));
    await_livelog("\tturns=1\tdepth=1\tname=alice\tworld=track\tmessage=died at depth 1: ");
    REQUIRE_TEXT(ASK(gloamd, "events"), "alice died");

    json_t *json = json_loads(ASK(gloamd, "events", "--json"), 0, NULL);
    const char *kind, *name;
    int id;
    ck_assert_int_eq(
        json_unpack(json, "{s[{ss ss si}!]}", "events", "kind", &kind, "name", &name, "id", &id),
        0);
    ck_assert_str_eq(kind, "death");
    ck_assert_str_eq(name, "alice");
    ck_assert_int_eq(id, 2);
    json_decref(json);
    operator_stop(gloamd);
}

TEST(a_milestone_offers_its_game_for_as_long_as_that_can_be_watched)
{
    test_write_file("maps/stair/world.ini", "[world]\nname = The Stair\nstart = top\n"
                                            "[level top]\nname = Top\nmap = room.map\nnext = foot\n"
                                            "[level foot]\nname = Foot\nmap = room.map\n");
    test_write_file("maps/stair/room.map", "#####\n#@.>#\n#####\n");
    struct gloamd *gloamd = GLOAMD_START(gloamd_maps_setting(test_scratch_path("maps")));
    struct client *reader = visit(gloamd, CLIENT_TELNET);
    play(visit_and_register(gloamd, CLIENT_TELNET, "bob"));
    struct client *alice = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    play(alice);
    client_type(alice, "ll>");
    client_await(reader, "alice has reached depth 2: w to watch");
    client_await(reader, "2 playing: alice, bob");
    await_livelog("\tname=alice\tworld=stair\tmessage=has reached depth 2\n");
    client_type(reader, "w\r");
    client_await(reader, "Watching alice");

    client_type(alice, "=i" CANCEL);
    client_await(reader, "1 playing: bob");
    ck_assert(!client_shows(reader, "w to watch"));
    operator_stop(gloamd);
}

static void require_public(const struct gloamd *gloamd, const char *name, bool expected)
{
    static const char *const commands[] = {"events", "scores"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *answer = ASK(gloamd, commands[i]);
        REQUIRE((strstr(answer, name) != NULL) == expected, "%s, for %s", answer, name);
    }
    ck_assert_int_eq(strstr(ASK(gloamd, "dump", name), " in ") != NULL, expected);
}

TEST(a_name_vanishes_while_it_is_banned_and_when_it_is_deleted)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *reader = visit(gloamd, CLIENT_TELNET);
    struct client *alice = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    say(alice, "rude");
    client_await(alice, "<alice> rude");
    die(alice);
    client_await(reader, "alice died");

    CONTROL(0, "ban", "alice");
    client_await_gone(reader, "alice");
    require_public(gloamd, "alice", false);
    CONTROL(0, "ban", "--for", "2s", "alice");
    client_await(reader, "<alice> rude");
    require_public(gloamd, "alice", true);

    CONTROL(0, "deluser", "alice");
    client_await_gone(reader, "alice");
    require_public(gloamd, "alice", false);
    operator_stop(gloamd);
}

TEST(the_operator_renames_an_account_and_deletes_a_score)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *reader = visit_and_register(gloamd, CLIENT_TELNET, "bob");
    struct client *alice = visit_and_register(gloamd, CLIENT_TELNET, "alice");
    die(alice);
    REQUIRE_TEXT(CONTROL(1, "rename", "alice", "BOB"), "already an account");
    REQUIRE_TEXT(CONTROL(1, "rename", "alice", "two", "words"), "A name is");
    REQUIRE_TEXT(CONTROL(1, "rename", "alice", "guest"), "kept for guests");
    REQUIRE_TEXT(CONTROL(1, "rename", "carol", "dee"), "no account");
    CONTROL(0, "rename", "Alice", "eve");
    client_await(alice, "renamed you eve");
    client_await(reader, "eve died");
    require_public(gloamd, "alice", false);
    require_public(gloamd, "eve", true);
    REQUIRE_TEXT(ASK(gloamd, "dump", "eve"), "eve in ");

    REQUIRE_TEXT(CONTROL(1, "delscore", "eve"), "expected the id");
    REQUIRE_TEXT(CONTROL(1, "delscore", "2"), "no finished game");
    CONTROL(0, "delscore", "1");
    client_await_gone(reader, "eve died");
    require_public(gloamd, "eve", false);
    operator_stop(gloamd);
}

TEST(a_player_is_told_of_being_recorded)
{
    struct gloamd *gloamd = TRACK_START("recording.enabled=yes");
    struct client *guest = visit(gloamd, CLIENT_TELNET);
    play(guest);
    client_await(guest, "Games on this server are recorded.");
    operator_stop(gloamd);
}
