/* `gloamworld play` on a pty. */
#include "author/workshop.h"
#include "support/client.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <termios.h>

#define PLAY(...) CLIENT_OPEN(NULL, .command = WORDS(workshop_program(), "play", __VA_ARGS__))

/* As many editors save: to a new file, which then takes the old one's name. */
static void save(const char *name, const char *contents)
{
    ck_assert_int_eq(rename(test_write_file("yard/.new", contents), test_scratch_path(name)), 0);
}

static void require_restored(struct client *client)
{
    struct termios modes;

    ck_assert(vt_is_restored(client->vt));
    ck_assert_int_eq(tcgetattr(client->descriptor, &modes), 0);
    ck_assert((modes.c_lflag & ICANON) != 0 && (modes.c_lflag & ECHO) != 0);
}

TEST(a_save_reloads_the_world_with_the_hero_on_the_same_cell)
{
    struct client *client = PLAY(workshop_make());

    client_await(client, "The yard is quiet.");
    client_type(client, "llllllg");
    client_await(client, "You take a pebble");
    save("yard/yard.story", "common\non arrive if has pebble\n    sya Oops.\n");
    client_await(client, "unknown action");
    save("yard/yard.story", "common\non arrive if has pebble\n    say Still got it.\n");
    client_await(client, "Still got it.");
    ck_assert(!client_shows(client, "unknown action"));
    client_type(client, "g");
    client_await(client, "You take a pebble");

    test_write_file("yard/yard.story", "common\non arrive\n    say Written in place.\n");
    client_await(client, "Written in place.");
    client_type(client, "Qy");
    ck_assert_int_eq(client_await_exit(client), 0);
    require_restored(client);
    client_close(client);
}

TEST(allies_and_timers_outlast_a_reload)
{
    const char *yard = workshop_make();

    test_write_file("yard/loft.story", "common\non arrive\nally ogre\nstart bell 3\nsay Old.\n");
    struct client *client = PLAY(yard, "--level", "loft");
    client_await(client, "Old.");
    save("yard/loft.story", "common\non arrive\nsay New.\n"
                            "on timer bell\nsay The bell.\non enter window\nwin Past the ogre.\n");
    client_await(client, "New.");
    client_type(client, "...");
    client_await(client, "The bell.");
    client_type(client, "llllll");
    client_await(client, "Past the ogre.");
    client_close(client);
}

TEST(options_choose_the_beginning_and_trace_the_rules)
{
    struct client *client = PLAY(workshop_make(), "--level", "loft", "--set", "mood=bold", "--give",
                                 "pebble", "--trace");

    client_await(client, "You feel bold.");
    client_await(client, "[loft.story:2: arrive]");
    client_type(client, ".");
    client_await_gone(client, "[loft.story:2: arrive]");
    client_close(client);
}

TEST(after_a_death_the_author_can_begin_again)
{
    struct client *client = PLAY(workshop_make());

    client_await(client, "The yard is quiet.");
    client_type(client, "jjj");
    client_await(client, "You fall.");
    client_type(client, "\r");
    client_await(client, "play from the start");
    client_type(client, "\r");
    client_await(client, "The yard is quiet.");
    client_close(client);
}

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT};

TEST_LOOP(a_signal_leaves_the_terminal_as_it_was, COUNT_OF(endings))
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    struct client *client = PLAY(workshop_make());

    client_await(client, "The yard is quiet.");
    ck_assert(!vt_is_restored(client->vt));
    kill(client->process, endings[iteration]);
    ck_assert_int_eq(client_await_exit(client), 128 + endings[iteration]);
    require_restored(client);
    client_close(client);
}

TEST(what_cannot_be_played_is_said_before_the_screen_opens)
{
    struct outcome outcome = GLOAMWORLD("play", workshop_make(), "--give", "peble");

    ck_assert_int_eq(outcome.status, 1);
    REQUIRE_TEXT(outcome.errors, "--give: unknown name 'peble'; did you mean 'pebble'?");
    REQUIRE_TEXT(GLOAMWORLD("play", workshop_make()).errors, "needs a terminal");
}
