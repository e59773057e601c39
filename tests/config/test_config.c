#include "base/log.h"
#include "config/config.h"
#include "support/test.h"

#include <stdlib.h>
#include <unistd.h>

#define OVERRIDES(...) ((const char *const[]){__VA_ARGS__, NULL})

static struct config config;
static struct diagnostics diagnostics;

static bool load_into(struct config *into, const char *contents, const char *const *overrides)
{
    struct config_source source = {.file = test_write_file("etc/gloamd.conf", contents),
                                   .overrides = overrides};
    while (overrides != NULL && overrides[source.override_count] != NULL)
        source.override_count++;
    config_free(into);
    diagnostics_free(&diagnostics);
    return config_load(into, &source, &diagnostics);
}

static const char *report(void)
{
    return buffer_text(&diagnostics.text);
}

static void load(const char *contents, const char *const *overrides)
{
    REQUIRE(load_into(&config, contents, overrides), "%s", report());
}

TEST(the_defaults_are_those_of_the_interface)
{
    load("", NULL);
    char text[ADDRESS_TEXT_SIZE];
    ck_assert_str_eq(config.server.name, "gloamd");
    ck_assert_int_eq(config.server.log_level, LOG_LEVEL_INFO);
    ck_assert_str_eq(address_to_text(config.telnet.listen.items, text), "127.0.0.1:2323");
    ck_assert_str_eq(address_to_text(config.ssh.listen.items, text), "127.0.0.1:2222");
    ck_assert_uint_eq(config.metrics_listen.count + config.ssh.proxy_from.count, 0);
    const struct config_limits limits = {10000, 64, 240, 200, 10, 10000, 64, 60, 600, 3600, 1800};
    ck_assert_mem_eq(&config.limits, &limits, sizeof limits);
    ck_assert_str_eq(config_viewport_names[config.game.viewport], "border");
    ck_assert(!config.server.user && !config.ssh_host_key && !config.game.seed);
    ck_assert(config.telnet_passwords && config.accounts.guests && !config.recording.enabled);
    ck_assert_int_eq(config.recording.keep, 30 * 24 * 3600);
    ck_assert_int_eq(config.recording.max_size, 1 << 30);
}

TEST(values_are_read_as_people_write_them)
{
    load("\xEF\xBB\xBF[Server]\r\n  NAME = Bob's #1 caf\xC3\xA9\r\nLog_Level = DEBUG ; noisy\r\n"
         "[telnet]\rlisten = \"0.0.0.0:23 , [::]:23,\"\rpasswords =\xC2\xA0Off\r"
         "[SSH]\nlisten = OFF\nproxy_from = 10.0.0.0/8,::1\n"
         "[limits]\nidle_timeout = 2 Hours # long\nlogin_timeout = 0\n"
         "[recording]\nmax_size = 500mb",
         NULL);
    ck_assert_str_eq(config.server.name, "Bob's #1 caf\xC3\xA9");
    ck_assert_int_eq(config.server.log_level, LOG_LEVEL_DEBUG);
    ck_assert_uint_eq(config.telnet.listen.count, 2);
    ck_assert(!config.telnet_passwords);
    ck_assert_uint_eq(config.ssh.listen.count, 0);
    ck_assert_uint_eq(config.ssh.proxy_from.count, 2);
    ck_assert_int_eq(config.limits.idle_timeout, 7200);
    ck_assert_int_eq(config.limits.login_timeout, 0);
    ck_assert_int_eq(config.recording.max_size, 500 << 20);
}

static const struct {
    const char *contents, *message;
} faults[] = {
    {"[sever]\nname = x", ":1: unknown section [sever]; did you mean [server]?"},
    {"[server one]", ":1: unknown section [server one]"},
    {"[limits]\nsesions = 1", ":2: unknown key limits.sesions; did you mean limits.sessions?"},
    {"[server]\nguests = no", ":2: unknown key server.guests; did you mean accounts.guests?"},
    {"[game]\nborder = 1\n[GAME]\nBorder = 1",
     ":4: GAME.Border is given twice; it is also on line 2"},
    {"[keys]\nopen = o\nopen = O", ":3: keys.open is given twice"},
    {"[game]\nborder = 51", ":2: game.border is \"51\"; expected a whole number from 0 to 50"},
    {"[limits]\nsessions = 10,000", ":2: limits.sessions is \"10,000\""},
    {"[limits]\nsessions = -1", ":2: limits.sessions is \"-1\""},
    {"[recording]\nkeep = 30",
     ":2: recording.keep is \"30\"; expected 0, or a whole number with s"},
    {"[recording]\nkeep = 1.5d", ":2: recording.keep is \"1.5d\""},
    {"[recording]\nkeep = 3651d", ":2: recording.keep is \"3651d\""},
    {"[recording]\nmax_size = 9999999T", ":2: recording.max_size is \"9999999T\""},
    {"[recording]\nenabled = maybe", "expected yes or no"},
    {"[game]\nviewport = wide", "expected one of centre, scroll, snap, border, lock"},
    {"[ssh]\nlisten = [::1]:22, localhost:22", ":2: ssh.listen is \"localhost:22\"; expected"},
    {"[ssh]\nlisten =", ":2: ssh.listen is \"\"; expected off"},
    {"[ssh]\nlisten = 0.0.0.0:2323", ":2: ssh.listen has 0.0.0.0:2323, but 127.0.0.1:2323 is"},
    {"[ssh]\nproxy_from = 10.0.0.0/40", ":2: ssh.proxy_from is \"10.0.0.0/40\""},
    {"[server]\nname =", ":2: server.name is \"\""},
    {"[server]\nstate_dir =", ":2: server.state_dir is \"\"; expected the path of a folder"},
    {"[server]\nstate_dir = ~/gloamd", "only a shell expands ~"},
    {"[server]\n\nmotd_file = missing", "gloamd.conf:3: "},
    {"[server]\nname = caf\xE9", "gloamd.conf:2: "},
};

TEST_LOOP(a_fault_is_named_with_its_line, COUNT_OF(faults))
{
    ck_assert(!load_into(&config, faults[iteration].contents, NULL));
    REQUIRE_TEXT(report(), faults[iteration].message);
    ck_assert_int_eq(diagnostics.errors, 1);
}

TEST(one_run_reports_every_fault_and_keeps_what_is_right)
{
    ck_assert(!load_into(&config, "[limits]\nsessions = x\nwhat\nidle_timeout = 5s\n[nope]\n",
                         OVERRIDES("game.border", "game.bordr=1", "server.name=\033[2J")));
    ck_assert_int_eq(diagnostics.errors, 6);
    REQUIRE_TEXT(report(), "-o: unknown key game.bordr; did you mean game.border?");
    ck_assert_int_eq(config.limits.sessions, 10000);
    ck_assert_int_eq(config.limits.idle_timeout, 5);
}

TEST(what_looks_like_a_comment_after_the_title_is_warned_of)
{
    load("[server]\nname = Gloam  # for now", NULL);
    REQUIRE_TEXT(report(), ":2: warning: \"# for now\" is taken as part of server.name");
    load("[server]\nname = 'Gloam # 1'  # for now", NULL);
    ck_assert_str_eq(config.server.name, "Gloam # 1");
    ck_assert_int_eq(diagnostics.warnings, 0);
}

TEST(a_file_that_was_named_must_exist)
{
    struct config_source source = {.file = test_scratch_path("absent.conf")};
    ck_assert(!config_load(&config, &source, &diagnostics));
    REQUIRE_TEXT(report(), "absent.conf");
    config_free(&config);
    ck_assert(config_load(&config, &(struct config_source){.file = "/dev/null"}, &diagnostics));
}

TEST(the_last_override_wins)
{
    load("[server]\nmotd_file = missing\n[keys]\nopen = o\nclose = c",
         OVERRIDES("server.motd_file=none", "game.seed=1", "Game.Seed = a=b #c", "keys.OPEN=F2"));
    ck_assert_ptr_null(config.server.motd.text);
    ck_assert_str_eq(config.game.seed, "a=b #c");
    ck_assert_uint_eq(config.binding_count, 2);
    ck_assert_str_eq(config.bindings[0].keys, "F2");
    ck_assert_int_eq(config.bindings[1].place.line, 5);
    ck_assert_str_eq(config_place(&config, "game.seed").file, "-o");
}

TEST(paths_start_at_the_file_or_for_overrides_at_the_working_directory)
{
    test_write_file("etc/some texts/motd", "Hello\r\nthere");
    ck_assert_int_eq(chdir(test_scratch_path("")), 0);
    load("[server]\nmotd_file = ./some texts/motd\nmaps_dir = /srv//maps/",
         OVERRIDES("server.state_dir=state"));
    ck_assert_str_eq(config.server.motd.path, test_scratch_path("etc/some texts/motd"));
    REQUIRE_TEXT(config.server.motd.text, "Hello\nthere");
    ck_assert_str_eq(config.server.maps_dir, "/srv/maps");
    ck_assert_str_eq(config.server.state_dir, test_scratch_path("state"));
}

static void check_state_folder(bool as_root, const char *expected)
{
    config_free(&config);
    struct config_source source = {.started_as_root = as_root};
    ck_assert(config_parse(&config, &source, "", 0, &diagnostics));
    REQUIRE_TEXT(config.server.state_dir, expected);
}

TEST(the_state_folder_follows_the_environment)
{
    unsetenv("STATE_DIRECTORY");
    setenv("XDG_STATE_HOME", "relative/and/so/ignored", true);
    setenv("HOME", "/home/ann", true);
    check_state_folder(false, "/home/ann/.local/state/gloamd");
    setenv("XDG_STATE_HOME", "/states", true);
    check_state_folder(false, "/states/gloamd");
    check_state_folder(true, "/lib/gloamd");
    setenv("STATE_DIRECTORY", "/first:/second", true);
    check_state_folder(true, "/first");
    ck_assert_str_eq(config.server.state_dir, "/first");
}

TEST(what_is_printed_reads_back_the_same)
{
    load("", OVERRIDES("server.name=\"Q\" ; #1", "server.state_dir=/a #b", "game.seed='x'",
                       "telnet.listen=[::]:23,0.0.0.0:23", "ssh.proxy_from=10.1.2.3/8",
                       "limits.idle_timeout=5400s", "recording.max_size=1536M"));
    struct buffer first = {0};
    struct buffer second = {0};
    config_print(&config, &first);
    REQUIRE_TEXT(first.data, "idle_timeout = 90m\n");
    load(first.data, NULL);
    config_print(&config, &second);
    ck_assert_str_eq(first.data, second.data);
    ck_assert_str_eq(config.server.name, "\"Q\" ; #1");
    ck_assert_str_eq(config.server.state_dir, "/a #b");
    buffer_free(&first);
    buffer_free(&second);
}

TEST(a_key_that_needs_a_restart_is_named_and_keeps_its_value)
{
    static struct config running;
    ck_assert(load_into(&running, "[server]\nstate_dir = /old", NULL));
    load("[server]\nname = New\nstate_dir = /new\nuser = games", NULL);
    config_keep_fixed(&config, &running, &diagnostics);
    REQUIRE_TEXT(report(),
                 ":3: warning: server.state_dir needs a restart; until then it stays /old");
    REQUIRE_TEXT(report(), ":4: warning: server.user needs a restart");
    ck_assert_int_eq(diagnostics.warnings, 2);
    ck_assert_str_eq(config.server.state_dir, "/old");
    ck_assert_ptr_null(config.server.user);
    ck_assert_str_eq(config.server.name, "New");
}

TEST(the_deny_list_matches_whole_names_in_any_case)
{
    test_write_file("etc/deny", "# staff\r\n  admin*  ; and the like\r\nroot\r\n*bot");
    load("[accounts]\ndeny_file = deny", NULL);
    ck_assert(config_denies_name(&config, "Administrator"));
    ck_assert(config_denies_name(&config, "ROOT"));
    ck_assert(config_denies_name(&config, "Talbot"));
    ck_assert(!config_denies_name(&config, "groot"));
    ck_assert(!config_denies_name(&config, "staff"));
    ck_assert(!config_denies_name(&config, "like"));
}
