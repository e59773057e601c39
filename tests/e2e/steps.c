#include "e2e/steps.h"

#include <sqlite3.h>
#include <stdlib.h>

enum { MAP_TOP = 2, LOCK_WAIT_MILLISECONDS = 5000 };

static const char track_definition[] = "[world]\n"
                                       "name = The Track\n"
                                       "start = track\n"
                                       "[level track]\n"
                                       "name = %s\n"
                                       "map = track.map\n"
                                       "story = track.story\n"
                                       "lit = yes\n"
                                       "[legend]\n"
                                       "n = marker notice\n"
                                       "p = marker pit\n"
                                       "e = marker end\n";

static const char track_map[] =
    "###\n"
    "#n#######################################################################\n"
    "#@.....................................................................e#\n"
    "#p#######################################################################\n"
    "###\n";

static const char track_story[] = "state walking\n"
                                  "on enter notice\n"
                                  "tell Mind the pit.\n"
                                  "block\n"
                                  "on enter pit\n"
                                  "say Too late to press {ascend}.\n"
                                  "die You fall into the pit.\n"
                                  "on enter end\n"
                                  "win You reach the end.\n";

void track_write(const char *level_name)
{
    char *definition = xasprintf(track_definition, level_name);
    test_write_file("maps/track/world.ini", definition);
    test_write_file("maps/track/track.map", track_map);
    test_write_file("maps/track/track.story", track_story);
    free(definition);
}

static struct gloamd *start_on(const char *maps, const char *const *settings)
{
    struct words all = {0};
    words_add(&all, WORDS(gloamd_maps_setting(maps)));
    words_add(&all, settings);
    return gloamd_start(all.list);
}

struct gloamd *track_start(const char *const *settings)
{
    track_write("Corridor");
    return start_on(test_scratch_path("maps"), settings);
}

struct gloamd *shipped_start(const char *const *settings)
{
    return start_on(test_source_path("maps"), settings);
}

struct point hero_cell(struct client *client)
{
    struct point at;
    return vt_find(client->vt, "@", MAP_TOP, &at) ? at : (struct point){-1, -1};
}

int track_position(struct client *client)
{
    struct point hero = hero_cell(client);
    const char *row = hero.y >= 0 ? vt_row(client->vt, hero.y) : "";
    const char *wall = strchr(row, '#');
    return wall ? hero.x - (int)(wall - row) - 1 : -1;
}

void track_await_position(struct client *client, int position)
{
    CLIENT_AWAIT_THAT(client, track_position(client) == position);
}

void track_walk_to(struct client *client, int position)
{
    CLIENT_AWAIT_THAT(client, track_position(client) >= 0);
    for (int at = track_position(client); at < position; at++)
        client_type(client, "l");
    track_await_position(client, position);
}

void type_format(struct client *client, const char *format, ...)
{
    struct buffer keys = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&keys, format, arguments);
    va_end(arguments);
    client_type(client, buffer_text(&keys));
    buffer_free(&keys);
}

void await_logged_in(struct client *client, const char *name)
{
    char *greeting = xasprintf("Logged in as %s", name);
    client_await(client, greeting);
    free(greeting);
}

void register_as(struct client *client, const char *name)
{
    type_format(client, "r%s\r" PASSWORD "\r" PASSWORD "\r", name);
    await_logged_in(client, name);
}

void log_in_as(struct client *client, const char *name, const char *password)
{
    type_format(client, "l%s\r%s\r", name, password);
    await_logged_in(client, name);
}

struct client *visit(struct gloamd *gloamd, enum client_kind kind)
{
    struct client *client = CLIENT_OPEN(gloamd, .kind = kind);
    client_await(client, "quit");
    return client;
}

struct client *visit_and_register(struct gloamd *gloamd, enum client_kind kind, const char *name)
{
    struct client *client = visit(gloamd, kind);
    register_as(client, name);
    return client;
}

struct client *visit_and_log_in(struct gloamd *gloamd, enum client_kind kind, const char *name)
{
    struct client *client = visit(gloamd, kind);
    log_in_as(client, name, PASSWORD);
    return client;
}

void play(struct client *client)
{
    client_type(client, "p");
    client_await(client, "HP ");
}

void play_world(struct client *client, const char *entry)
{
    client_type(client, "p");
    client_await(client, "Choose a world");
    struct point at;
    CLIENT_AWAIT_THAT(client, vt_find(client->vt, entry, 0, &at));
    /* The letter is the last character that stands before the entry. */
    do
        at.x--;
    while (at.x > 0 && vt_cell(client->vt, at).character == ' ');
    type_format(client, "%c", (char)vt_cell(client->vt, at).character);
    client_await(client, "HP ");
}

void settle(struct client *client)
{
    client_type(client, CANCEL CANCEL CANCEL CANCEL "V");
    client_await(client, "Viewport style?");
    client_type(client, CANCEL);
    client_await_gone(client, "Viewport style?");
}

void abandon(struct client *client)
{
    client_type(client, "Q!");
    client_await(client, "Game abandoned");
}

char *map_area(struct client *client)
{
    struct buffer area = {0};
    for (int y = MAP_TOP; y < vt_size(client->vt).height - 1; y++)
        buffer_printf(&area, "%s\n", vt_row(client->vt, y));
    return buffer_take(&area);
}

bool was_sent(const struct client *client, const char *text)
{
    return memmem(buffer_text(&client->received), client->received.length, text, strlen(text));
}

static int add_row(void *answer, int columns, char **values, char **names)
{
    (void)columns, (void)names;
    struct buffer *lines = answer;
    buffer_printf(lines, "%s%s", lines->length > 0 ? "\n" : "", values[0] ? values[0] : "");
    return 0;
}

const char *state_query(const char *format, ...)
{
    static struct buffer sql, answer;
    buffer_clear(&sql);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&sql, format, arguments);
    va_end(arguments);

    buffer_clear(&answer);
    sqlite3 *database;
    sqlite3_open_v2(test_scratch_path("state/gloamd.db"), &database, SQLITE_OPEN_READWRITE, NULL);
    sqlite3_busy_timeout(database, LOCK_WAIT_MILLISECONDS);
    /* What a crash left in the log is the daemon's to recover. */
    sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    REQUIRE(sqlite3_exec(database, sql.data, add_row, &answer, NULL) == SQLITE_OK, "%s: %s",
            sql.data, sqlite3_errmsg(database));
    sqlite3_close(database);
    return buffer_text(&answer);
}

void state_await(const char *sql, const char *answer)
{
    for (int64_t deadline = deadline_start(); strcmp(state_query("%s", sql), answer) != 0;)
        REQUIRE(deadline_pause(deadline), "%s gives \"%s\", not \"%s\"", sql,
                state_query("%s", sql), answer);
}

const char *xlogfile(void)
{
    return test_read_file(test_scratch_path("state/xlogfile"));
}
