/* Changing the worlds and the settings while people play. */
#include "e2e/operator.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* `more` goes on in the [server] section. */
static const char *configure(const char *telnet_listen, const char *more)
{
    char *text = xasprintf("[telnet]\nlisten = %s\n[ssh]\nlisten = 127.0.0.1:0\n"
                           "[server]\nmaps_dir = maps\nstate_dir = state\n%s\n",
                           telnet_listen, more);
    const char *path = test_write_file("gloamd.conf", text);
    free(text);
    return path;
}

static struct gloamd *start(void)
{
    operator_write_world("Hall");
    return gloamd_start_command(
        WORDS(test_build_path("gloamd"), "-c", configure("127.0.0.1:0", "")), NULL);
}

static struct client *start_playing(struct gloamd *gloamd, enum client_kind kind,
                                    const char *level_name)
{
    struct client *client = visit(gloamd, kind);
    operator_play(client, level_name);
    operator_step(client);
    return client;
}

TEST(games_keep_their_world_and_new_ones_get_the_new)
{
    struct gloamd *gloamd = start();
    struct client *first = start_playing(gloamd, CLIENT_TELNET, "Hall");
    ck_assert_str_eq(CONTROL(0, "reload"), "Reloaded.\n");
    operator_step(first);

    operator_write_world("Gallery");
    kill(gloamd->process, SIGHUP);
    gloamd_await_log_count(gloamd, " reloaded\n", 2);
    struct client *second = start_playing(gloamd, CLIENT_SSH, "Gallery");
    operator_step(first);
    ck_assert(client_shows(first, "Hall"));

    operator_write_world("Cellar");
    CONTROL(0, "reload");
    operator_step(second);
    start_playing(gloamd, CLIENT_SOCKET, "Cellar");
    ck_assert_int_eq(gloamd_count_log(gloamd, " closed: "), 0);
    operator_stop(gloamd);
}

TEST(a_broken_world_keeps_its_last_version_or_is_left_out_and_the_rest_goes_on)
{
    test_write_file("maps/draft/world.ini", "[world]\nname = Draft\n");

    struct gloamd *gloamd = start();
    gloamd_await_log(gloamd, "world 'draft' has errors, and is left out");
    operator_write_world("Gallery");
    test_write_file("maps/track/track.map", "####\n#@?#\n####\n");
    configure("127.0.0.1:0", "name = Renamed");

    const char *report = CONTROL(1, "reload");
    REQUIRE_TEXT(report, "track.map:2:3: ");
    REQUIRE_TEXT(report, "world 'track' has errors, and keeps its last good version");
    REQUIRE_TEXT(report, "the configuration and the worlds without errors are in force");
    gloamd_await_log(gloamd, "reload failed; the configuration");
    client_await(CLIENT_OPEN(gloamd, .kind = CLIENT_SOCKET), "Renamed");
    start_playing(gloamd, CLIENT_SOCKET, "Hall");

    operator_write_world("Gallery");
    REQUIRE_TEXT(CONTROL(1, "reload"), "world 'draft' has errors, and is left out");
    start_playing(gloamd, CLIENT_SOCKET, "Gallery");
    operator_stop(gloamd);
}

TEST(a_broken_setting_changes_nothing)
{
    struct gloamd *gloamd = start();
    struct client *player = start_playing(gloamd, CLIENT_SOCKET, "Hall");
    operator_write_world("Gallery");
    configure("off", "nmae = Renamed\n[keys]\nopen = x");
    const char *report = CONTROL(1, "reload");
    REQUIRE_TEXT(report, "gloamd.conf:8: unknown key server.nmae; did you mean server.name?");
    REQUIRE_TEXT(report, "gloamd.conf:10: the key x of \"open\" clashes with \"explore\"");
    REQUIRE_TEXT(report, "nothing has changed");

    operator_step(player);
    start_playing(gloamd, CLIENT_SOCKET, "Hall");
    operator_stop(gloamd);
}

TEST(settings_take_effect_and_one_that_cannot_is_named)
{
    struct gloamd *gloamd = start();
    struct client *player = start_playing(gloamd, CLIENT_SOCKET, "Hall");
    test_write_file("motd", "Mind the gap");
    configure("127.0.0.1:0", "name = Renamed\nmotd_file = motd\nuser = nobody\n[keys]\nleft = F2");
    REQUIRE_TEXT(CONTROL(0, "reload"), "gloamd.conf:10: warning: server.user needs a restart");
    gloamd_await_log(gloamd, "server.user needs a restart");

    struct client *newcomer = CLIENT_OPEN(gloamd, .kind = CLIENT_SOCKET);
    client_await(newcomer, "Renamed");
    client_await(newcomer, "Mind the gap");
    operator_step(player);
    client_type(player, "hh\033OQ");
    track_await_position(player, 1);
    operator_step(player);
    operator_stop(gloamd);
}

TEST(listeners_come_and_go_all_or_nothing)
{
    struct gloamd *gloamd = start();
    struct client *player = start_playing(gloamd, CLIENT_SOCKET, "Hall");
    int port = 0;
    int squatter = operator_listen(&port);
    char *listen = xasprintf("127.0.0.1:%d", port);
    configure(listen, "");
    free(listen);
    REQUIRE_TEXT(CONTROL(1, "reload"), "Address already in use");
    visit(gloamd, CLIENT_SOCKET);

    close(squatter);
    CONTROL(0, "reload");
    peer_await(operator_connect("127.0.0.1", port), "Welcome");
    ck_assert(operator_connect("127.0.0.1", gloamd->telnet_port)->closed);
    visit(gloamd, CLIENT_SSH);

    configure("off", "[metrics]\nlisten = 127.0.0.1:0");
    CONTROL(0, "reload");
    gloamd_await_log(gloamd, "listening metrics 127.0.0.1:");
    ck_assert(operator_connect("127.0.0.1", port)->closed);
    operator_step(player);
    operator_stop(gloamd);
}

TEST(a_port_passes_from_telnet_to_metrics_in_one_reload)
{
    int port = 0;
    close(operator_listen(&port));
    char *listen = xasprintf("127.0.0.1:%d", port);
    char *metrics = xasprintf("[metrics]\nlisten = %s", listen);
    struct gloamd *gloamd = start();
    configure(listen, "");
    CONTROL(0, "reload");
    configure("off", metrics);
    CONTROL(0, "reload");
    gloamd->metrics_port = port;
    ck_assert_int_eq(operator_metric(gloamd, "reloads_total"), 2);
    free(listen);
    free(metrics);
    operator_stop(gloamd);
}

TEST(the_printed_configuration_reads_back_the_same)
{
    operator_write_world("Hall");
    const char *gloamd = test_build_path("gloamd");
    struct outcome first =
        RUN(gloamd, "-T", "-c", configure("[::1]:0", "name = A #1"), "-o", "keys.look=F2 ; #");
    REQUIRE_TEXT(first.output, "\nexplore = x\n");
    const char *again = test_write_file("elsewhere/printed.conf", first.output);
    ck_assert_str_eq(RUN(gloamd, "-T", "-c", again).output, first.output);
    ck_assert_int_eq(RUN(gloamd, "-t", "-c", again).status, 0);
    ck_assert_int_ne(access(test_scratch_path("state"), F_OK), 0);
}

TEST(own_worlds_include_shipped_ones_and_a_hidden_world_lets_its_games_finish)
{
    struct gloamd *gloamd = start();
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    client_close(ann);

    test_write_file("own/annex/world.ini",
                    "[world]\nname = Annex\ninclude = track\nstart = track\n");
    configure("127.0.0.1:0", "extra_maps_dir = own\nhidden_worlds = track, trak");
    REQUIRE_TEXT(CONTROL(0, "reload"), "no world 'trak' to hide");
    const json_t *worlds = json_object_get(operator_json("status"), "worlds");
    ck_assert_int_eq(json_array_size(worlds), 1);
    ck_assert_str_eq(json_string_value(json_array_get(worlds, 0)), "annex");
    start_playing(gloamd, CLIENT_SOCKET, "Hall");
    gloamd_await_log(gloamd, "started world=annex");
    play_world(visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann"), "track");
    gloamd_await_log(gloamd, "resumed world=track");

    configure("127.0.0.1:0", "hidden_worlds = track");
    REQUIRE_TEXT(CONTROL(1, "reload"), "every world is hidden");
    configure("127.0.0.1:0", "extra_maps_dir = own\nhidden_worlds = track\n[game]\nworld = track");
    REQUIRE_TEXT(CONTROL(1, "reload"), "'track' is in server.hidden_worlds");
    configure("127.0.0.1:0", "extra_maps_dir = mistyped");
    REQUIRE_TEXT(CONTROL(1, "reload"), "mistyped: cannot read the folder");
    operator_stop(gloamd);
}
