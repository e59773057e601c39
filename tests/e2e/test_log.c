/* Neither a player nor the log's reader can make the log a burden. */
#include "e2e/steps.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(a_reader_that_has_stopped_holds_up_neither_play_nor_the_stop)
{
    const char *path = test_scratch_path("pipe");
    ck_assert_int_eq(mkfifo(path, S_IRUSR | S_IWUSR), 0);
    int stalled = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    track_write("Corridor");
    struct words command = {0};
    words_add(&command,
              WORDS("sh", "-c", "sed '/ready$/q' <\"$0\" >&2 & exec \"$@\" 2>\"$0\"", path));
    words_add(&command, gloamd_command(WORDS(gloamd_maps_setting(test_scratch_path("maps")))).list);
    struct gloamd *gloamd = gloamd_start_command(command.list, NULL);
    while (write(stalled, "\n", 1) == 1)
        continue;

    struct client *client = visit(gloamd, CLIENT_SOCKET);
    play(client);
    track_walk_to(client, 3);
    client_close(client);
    gloamd_stop(gloamd);
    close(stalled);
}

TEST(a_session_that_starts_game_after_game_is_summarised)
{
    enum { GAMES = 100 };
    struct gloamd *gloamd = TRACK_START("limits.keys_per_second=0");
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    for (int i = 0; i < GAMES; i++)
        client_type(client, "pQ!\r");
    client_type(client, "pj");
    client_await(client, "You died");
    client_close(client);
    gloamd_await_log(gloamd, " closed: ");
    ck_assert_int_eq(gloamd_count_log(gloamd, " world=track "), 30);
    ck_assert_int_eq(gloamd_count_log(gloamd, " omitted 172 lines"), 1);
    gloamd_stop(gloamd);
}
