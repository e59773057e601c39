#include "bench/load/crawl.h"

#include "base/memory.h"
#include "bench/load/walker.h"

#include <stdlib.h>
#include <unistd.h>

#define CRAWL_PROGRAM "/usr/games/crawl"
#define OPTION "-extra-opt-first"
#define ESCAPE "\033"

bool crawl_is_installed(void)
{
    return access(CRAWL_PROGRAM, X_OK) == 0;
}

static struct link *spawn(struct client *client)
{
    struct server *server = client->crowd->server;
    char *folder = realpath(server->folder, NULL);
    char *home = xasprintf("HOME=%s", folder);
    char *name = xasprintf("peer%d", client->number);
    char *seed = xasprintf("%d", client->number + 1);

    int terminal = server_run_on_pty(
        server,
        (const char *[]){CRAWL_PROGRAM, "-dir", folder, "-name", name, "-seed", seed, "-species",
                         "Minotaur", "-background", "Berserker", OPTION, "weapon=mace", OPTION,
                         "show_more=false", OPTION, "pregen_dungeon=false", NULL},
        (const char *[]){"TERM=xterm-256color", home, NULL});
    free(seed);
    free(name);
    free(home);
    free(folder);
    return link_plain(terminal);
}

/* Crawl parks the cursor on the hero when it wants a command. */
static bool wants_command(struct client *client)
{
    return screen_at(client->screen, screen_cursor(client->screen)) == '@';
}

const struct role crawl_role = {.connect = spawn, .join = wants_command};

/* Presses nothing while Crawl is still drawing, or once the hero is dead. */
struct press crawl_play(struct client *client)
{
    const struct screen *screen = client->screen;

    if (screen_shows(screen, "You die"))
        return (struct press){NULL, false};
    if (wants_command(client))
        return walker_step(client, screen_cursor(screen), ".<>+'", GAIT_RANGING);
    if (screen_shows(screen, "(S)trength"))
        return (struct press){"S", false};
    if (screen_shows(screen, "--more--") || screen_shows(screen, "Really "))
        return (struct press){ESCAPE, false};
    return (struct press){NULL, false};
}
