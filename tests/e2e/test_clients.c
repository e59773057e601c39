/* The real clients, and what each kind of terminal is sent. */
#include "base/random.h"
#include "e2e/steps.h"

#include <arpa/telnet.h>
#include <unistd.h>

static const struct {
    enum client_kind kind;
    bool reports_resize;
} clients[] = {
    {CLIENT_TELNET, true},   {CLIENT_BUSYBOX, false}, {CLIENT_SSH, true},
    {CLIENT_DBCLIENT, true}, {CLIENT_PLINK, true},    {CLIENT_PLINK_TELNET, true},
};

static void await_status_at_bottom(struct client *client)
{
    CLIENT_AWAIT_THAT(client,
                      strstr(vt_row(client->vt, vt_size(client->vt).height - 1), "HP 20/20"));
}

TEST_LOOP(each_client_plays_resizes_and_leaves_the_terminal_restored, COUNT_OF(clients))
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = CLIENT_OPEN(gloamd, .kind = clients[iteration].kind, .size = {90, 30});
    client_await(client, LOBBY_OF_GUEST);
    client_type(client, "\r");
    await_status_at_bottom(client);
    client_type(client, "ld6\033[C\033OC");
    track_await_position(client, 5);

    if (clients[iteration].reports_resize) {
        client_resize(client, (struct size){140, 45});
        await_status_at_bottom(client);
        track_walk_to(client, 6);
    }
    client_type(client, "\003y");
    client_await(client, "Register, and keep this game?");
    client_type(client, "n");
    client_await(client, LOBBY_OF_GUEST);
    ck_assert(!vt_is_restored(client->vt));
    client_type(client, "q");
    int status = client_await_exit(client);
    /* busybox takes the server's closing for a failure. */
    ck_assert_int_eq(status, clients[iteration].kind == CLIENT_BUSYBOX);
    ck_assert(vt_is_restored(client->vt));
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(ssh_without_a_pty_is_told_what_to_do)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct outcome outcome = client_run_ssh(gloamd, NULL, NULL);
    REQUIRE_TEXT(outcome.output, "ssh -t");
    ck_assert_int_ne(outcome.status, 0);
    gloamd_stop(gloamd);
}

TEST(a_step_sends_only_the_changed_cells)
{
    enum { MOST_BYTES = 32 };
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit(gloamd, CLIENT_TELNET);
    play(client);
    track_walk_to(client, 2);
    settle(client);
    track_walk_to(client, 3);
    size_t before = client->received.length;
    track_walk_to(client, 4);
    ck_assert_int_le(client->received.length - before, MOST_BYTES);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_window_that_is_too_small_gets_a_notice_until_it_grows)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit(gloamd, CLIENT_SSH);
    play(client);
    client_resize(client, (struct size){39, 11});
    client_await(client, "Window too small");
    client_resize(client, (struct size){40, 12});
    await_status_at_bottom(client);
    CLIENT_AWAIT_THAT(client, hero_cell(client).x >= 0);
    client_close(client);
    gloamd_stop(gloamd);
}

/* A blank keeps the colour it was written in, which nobody can see. */
static int highest_color(struct client *client)
{
    int highest = VT_DEFAULT_COLOR;
    for (int y = 0; y < vt_size(client->vt).height; y++) {
        for (int x = 0; x < vt_size(client->vt).width; x++) {
            struct vt_cell cell = vt_cell(client->vt, (struct point){x, y});
            if (cell.character != ' ')
                highest = max_int(highest, cell.color);
        }
    }
    return highest;
}

static bool got_only_ascii(const struct client *client)
{
    for (size_t i = 0; i < client->received.length; i++) {
        if ((unsigned char)client->received.data[i] > '~')
            return false;
    }
    return true;
}

static const struct {
    struct client_options client;
    int lowest_top_color, highest_top_color;
    const char *level_name;
} terminals[] = {
    {{.kind = CLIENT_TELNET, .terminal = "vt100"}, -1, -1, "Cafe"},
    {{.kind = CLIENT_TELNET, .terminal = "xterm"}, 0, 15, "Cafe"},
    {{.kind = CLIENT_TELNET, .terminal = "xterm-256color"}, 16, 255, "Cafe"},
    {{.kind = CLIENT_SSH, .terminal = "unheard-of"}, 0, 15, "Cafe"},
    {{.kind = CLIENT_SSH, .terminal = "tmux-256color", .language = "C.UTF-8"},
     16,
     255,
     "Café 迷宮"},
    {{.kind = CLIENT_SSH, .terminal = "screen-256color", .language = "ja_JP.UTF-8"},
     16,
     255,
     "Cafe 迷宮"},
};

TEST_LOOP(colours_and_characters_follow_the_client, COUNT_OF(terminals))
{
    track_write("Café 迷宮");
    struct gloamd *gloamd = GLOAMD_START(gloamd_maps_setting(test_scratch_path("maps")));
    struct client *client = client_open(gloamd, &terminals[iteration].client);
    client_await(client, LOBBY_OF_GUEST);
    play(client);
    settle(client);
    client_await(client, terminals[iteration].level_name);
    CLIENT_AWAIT_THAT(client, highest_color(client) >= terminals[iteration].lowest_top_color &&
                                  highest_color(client) <= terminals[iteration].highest_top_color);
    ck_assert(got_only_ascii(client) == !terminals[iteration].client.language);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_terminal_type_that_comes_late_is_obeyed)
{
    static const uint8_t answer[] = {IAC, WILL, TELOPT_TTYPE, IAC, SB,  TELOPT_TTYPE, TELQUAL_IS,
                                     'V', 'T',  '1',          '0', '0', IAC,          SE};
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    settle(client);
    ck_assert_int_ne(highest_color(client), VT_DEFAULT_COLOR);
    client_send(client, answer, sizeof answer);
    CLIENT_AWAIT_THAT(client, highest_color(client) == VT_DEFAULT_COLOR);
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(random_bytes_from_one_client_do_not_disturb_another)
{
    enum { NOISY_CLIENTS = 20, NOISE_SIZE = 600 };
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *player = visit(gloamd, CLIENT_TELNET);
    play(player);
    struct random random = random_stream(&(struct seed){{0}}, "noise", 0);
    for (int i = 1; i <= NOISY_CLIENTS; i++) {
        uint8_t noise[NOISE_SIZE];
        for (size_t at = 0; at < sizeof noise; at++)
            noise[at] = (uint8_t)random_next(&random);
        struct client *noisy = CLIENT_OPEN(gloamd, .kind = CLIENT_SOCKET,
                                           .port = i % 2 ? gloamd->telnet_port : gloamd->ssh_port);
        /* The daemon is free to hang up on it. */
        if (write(noisy->descriptor, noise, sizeof noise) > 0)
            client_read_all(0);
        track_walk_to(player, i);
        client_close(noisy);
    }
    client_close(player);
    gloamd_stop(gloamd);
}
