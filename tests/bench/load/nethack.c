#include "bench/load/nethack.h"

#include "base/memory.h"
#include "bench/load/walker.h"

#include <err.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#define NETHACK_FOLDER "/usr/lib/games/nethack"
#define NETHACK_PROGRAM "nethack-console"
#define ESCAPE "\033"

static const char options[] =
    "NETHACKOPTIONS=windowtype:tty,role:valkyrie,race:dwarf,gender:female,align:lawful,color,"
    "!legacy,!news,!mail,!autopickup,!bones,!number_pad,pettype:none";

bool nethack_is_installed(void)
{
    return access(NETHACK_FOLDER "/" NETHACK_PROGRAM, R_OK) == 0;
}

/* The installed program is setgid, which hides its memory figures. One copy serves all games. */
struct server *nethack_server(const char *parent_folder)
{
    struct server *server = server_new(parent_folder);
    char *path = xasprintf("%s/" NETHACK_PROGRAM, server->folder);
    int original = open(NETHACK_FOLDER "/" NETHACK_PROGRAM, O_RDONLY);
    int copy = open(path, O_WRONLY | O_CREAT, S_IRWXU);

    if (original < 0 || copy < 0 || sendfile(copy, original, NULL, INT_MAX) < 0)
        err(EXIT_FAILURE, "cannot copy NetHack to %s", path);
    close(original);
    close(copy);
    free(path);
    return server;
}

static void make_playground(const char *path)
{
    static const char *const files[] = {"perm", "record", "logfile", "xlogfile"};

    mkdir(path, S_IRWXU);
    int folder = open(path, O_DIRECTORY);
    if (folder < 0 || mkdirat(folder, "save", S_IRWXU) != 0 ||
        symlinkat(NETHACK_FOLDER "/nhdat", folder, "nhdat") != 0 ||
        symlinkat(NETHACK_FOLDER "/symbols", folder, "symbols") != 0)
        err(EXIT_FAILURE, "cannot fill %s", path);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        mknodat(folder, files[i], S_IFREG | S_IRUSR | S_IWUSR, 0);
    close(folder);
}

static struct link *spawn(struct client *client)
{
    struct server *server = client->crowd->server;
    char *program = xasprintf("%s/" NETHACK_PROGRAM, server->folder);
    char *home = xasprintf("HOME=%s/%d", server->folder, client->number);
    const char *playground = home + sizeof "HOME";

    make_playground(playground);
    int terminal =
        server_run_on_pty(server, (const char *[]){program, "-d", playground, "-u", "peer", NULL},
                          (const char *[]){"TERM=xterm-256color", home, options, NULL});
    free(program);
    free(home);
    return link_plain(terminal);
}

/* NetHack parks the cursor on the hero exactly when it wants a command. */
static bool wants_command(const struct screen *screen)
{
    return screen_at(screen, screen_cursor(screen)) == '@';
}

static bool reach_map(struct client *client)
{
    if (screen_shows(client->screen, "--More--"))
        client_type(client, ESCAPE);
    return wants_command(client->screen);
}

const struct role nethack_role = {.connect = spawn, .join = reach_map};

/* A dead hero's process is left at its prompt, so that it still counts towards memory. */
struct press nethack_play(struct client *client)
{
    const struct screen *screen = client->screen;

    if (screen_shows(screen, "You die") || screen_shows(screen, "HP:0(") ||
        screen_shows(screen, "Do you want"))
        return (struct press){NULL, false};
    if (!wants_command(screen))
        return (struct press){ESCAPE, false};
    return walker_step(client, screen_cursor(screen), ".#<>", GAIT_SHUFFLING);
}
