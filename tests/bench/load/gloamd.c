#include "bench/load/gloamd.h"

#include "base/memory.h"
#include "bench/load/callgrind.h"
#include "bench/load/child.h"
#include "bench/load/player.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

static void write_configuration(const char *path, const char *maps, struct gloamd_options options)
{
    char *absolute_maps = realpath(maps, NULL);
    FILE *file = fopen(path, "w");

    if (!absolute_maps || !file)
        err(EXIT_FAILURE, "cannot write %s for the worlds in %s", path, maps);
    fprintf(file,
            "[server]\nmaps_dir = \"%s\"\nstate_dir = .\n"
            "[telnet]\nlisten = 127.0.0.1:0\n"
            "[ssh]\nlisten = 127.0.0.1:0\n"
            "[metrics]\nlisten = 127.0.0.1:0\n"
            "[limits]\nsessions = 0\nsessions_per_address = 0\nconnects_per_minute = 0\n"
            "keys_per_second = 0\n"
            "[game]\nworld = %s\n",
            absolute_maps, options.world);
    if (!options.counted) /* the first release has no such section */
        fputs("[web]\nlisten = 127.0.0.1:0\n", file);
    fclose(file);
    free(absolute_maps);
}

struct gloamd *gloamd_start(const struct bench *bench, struct gloamd_options options)
{
    struct gloamd *gloamd = xcalloc(1, sizeof *gloamd);
    gloamd->bench = bench;
    gloamd->server = server_new(bench->folder);

    struct server *server = gloamd->server;
    char *path = xasprintf("%s/gloamd.conf", server->folder);
    const char *const command[] = {bench->daemon, "-c", path, NULL};
    write_configuration(path, options.maps ? options.maps : bench->maps, options);
    if (options.counted) {
        /* Only the daemon itself can make a database of its own schema. */
        server_launch(server, command);
        child_stop(server->processes[--server->process_count]);
    } else {
        accounts_make_database(bench->base, server->folder);
    }
    gloamd->accounts = accounts_make(server->folder, options.accounts, options.costly_accounts);
    if (options.prepare)
        options.prepare(bench, gloamd->server->folder, options.accounts);
    if (options.counted)
        callgrind_launch(server, bench->daemon, path);
    else
        server_launch(server, command);
    free(path);
    return gloamd;
}

void gloamd_stop(struct gloamd *gloamd)
{
    server_free(gloamd->server);
    accounts_free(&gloamd->accounts);
    free(gloamd);
}

static struct link *connect_by_telnet(struct client *client)
{
    const struct crowd *crowd = client->crowd;
    return link_telnet(link_connect(crowd->server->telnet_port), crowd->role.terminal,
                       crowd->role.size);
}

static struct link *connect_by_ssh(struct client *client)
{
    const struct crowd *crowd = client->crowd;
    const struct accounts *accounts = crowd->role.data;

    client->has_key = true;
    return link_ssh(link_connect(crowd->server->ssh_port), crowd->role.terminal,
                    accounts->keys[client->number % accounts->count]);
}

static struct link *connect_by_web(struct client *client)
{
    return link_web(link_connect(client->crowd->server->web_port));
}

static struct crowd *crowd_with_accounts(struct gloamd *gloamd, struct role role, int accounts)
{
    int first = gloamd->accounts_used;
    gloamd->accounts_used += accounts;
    role.data = &gloamd->accounts;
    return crowd_new(gloamd->bench->base, gloamd->server, role, first);
}

struct crowd *gloamd_players(struct gloamd *gloamd, enum transport transport, const char *terminal,
                             int accounts)
{
    struct role role = {.connect = transport == OVER_SSH   ? connect_by_ssh
                                   : transport == OVER_WEB ? connect_by_web
                                                           : connect_by_telnet,
                        .join = player_enter_game,
                        .terminal = terminal};
    return crowd_with_accounts(gloamd, role, accounts);
}

struct crowd *gloamd_lobby_sitters(struct gloamd *gloamd, int accounts)
{
    struct role role = {
        .connect = connect_by_telnet, .join = player_log_in, .terminal = TERMINAL_256};
    return crowd_with_accounts(gloamd, role, accounts);
}

struct crowd *gloamd_key_visitors(struct gloamd *gloamd, int accounts)
{
    struct role role = {.connect = connect_by_ssh,
                        .join = player_log_in,
                        .leaves_once_joined = true,
                        .terminal = TERMINAL_256};
    return crowd_with_accounts(gloamd, role, accounts);
}

struct crowd *gloamd_password_visitors(struct gloamd *gloamd)
{
    struct role role = {.connect = connect_by_telnet,
                        .join = player_log_in,
                        .leaves_once_joined = true,
                        .terminal = TERMINAL_256};
    return crowd_new(gloamd->bench->base, gloamd->server, role, gloamd->accounts.count);
}
