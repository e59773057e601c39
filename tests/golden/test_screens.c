/*
 * Holds the real daemon, on the released worlds, to the transcripts in screens/. Their lines:
 *
 *     terminal ssh|telnet WIDTH HEIGHT TERM LANG   connects
 *     keys TEXT                                    types; ^M is Enter and ^? is Backspace
 *
 * After each of these comes the screen that must appear: its rows behind a bar, and then the cursor
 * and a digest of the colours. With GLOAMD_RECORD_SCREENS=1, the screens are written anew instead.
 */
#include "base/text.h"
#include "base/textfile.h"
#include "golden/digest.h"
#include "support/client.h"
#include "support/test.h"

#include <stdio.h>

/* Only for recording, which cannot know what to wait for. */
enum { QUIET_MILLISECONDS = 500 };

static const char *const transcripts[] = {"lobby", "keep", "depths", "small", "wide"};

static struct client *connect_terminal(const struct gloamd *gloamd, char *rest)
{
    struct client_options options = {0};
    options.kind = strcmp(text_next_word(&rest), "ssh") == 0 ? CLIENT_SSH : CLIENT_TELNET;
    options.size.width = (int)strtol(rest, &rest, 10);
    options.size.height = (int)strtol(rest, &rest, 10);
    options.terminal = text_next_word(&rest);
    options.language = text_next_word(&rest);
    struct client *client = client_open(gloamd, &options);
    client_await(client, "Welcome");
    return client;
}

static void type_keys(struct client *client, const char *keys)
{
    struct buffer bytes = {0};
    for (; *keys != '\0'; keys++) {
        bool control = keys[0] == '^' && keys[1] != '\0';
        buffer_add_byte(&bytes, (unsigned char)(control ? *++keys ^ '@' : *keys));
    }
    client_send(client, bytes.data, bytes.length);
    buffer_free(&bytes);
}

/* Fills `out` with the screen as a transcript has it, and returns that text. */
static const char *describe_screen(struct vt *vt, struct buffer *out)
{
    struct buffer colors = {0};
    buffer_clear(out);
    for (struct point at = {0}; at.y < vt_size(vt).height; at.y++) {
        buffer_printf(out, "|%s\n", vt_row(vt, at.y));
        for (at.x = 0; at.x < vt_size(vt).width; at.x++) {
            struct vt_cell cell = vt_cell(vt, at);
            /* A blank may have been sent in any colour, which does not show. */
            if (cell.character != ' ' || cell.reverse)
                buffer_printf(&colors, "%d %d %d", cell.color, cell.bold, cell.reverse);
            buffer_printf(&colors, " %d,", cell.background);
        }
    }
    if (vt_modes(vt).cursor_visible)
        buffer_printf(out, "= cursor %d,%d\n", vt_cursor(vt).x, vt_cursor(vt).y);
    buffer_printf(out, "= colours %s\n", digest_of(&colors).text);
    buffer_free(&colors);
    return buffer_text(out);
}

static void await_screen(struct client *client, const char *expected, const char *path,
                         const char *step)
{
    struct buffer shown = {0};
    for (int64_t deadline = deadline_start();
         strcmp(describe_screen(client->vt, &shown), expected) != 0; client_read_all(0))
        REQUIRE(deadline_pause(deadline), "%s: after \"%s\", expected\n%sbut saw\n%s", path, step,
                expected, shown.data);
    buffer_free(&shown);
}

static void record_screen(struct client *client, const char *step, struct buffer *out)
{
    for (size_t length = 0; length != client->received.length;) {
        length = client->received.length;
        client_read_all(QUIET_MILLISECONDS);
    }
    struct buffer shown = {0};
    buffer_printf(out, "%s\n%s", step, describe_screen(client->vt, &shown));
    buffer_free(&shown);
}

TEST_LOOP(the_screens_are_as_recorded, COUNT_OF(transcripts))
{
    char *path =
        xasprintf("%s/%s.txt", test_source_path("tests/golden/screens"), transcripts[iteration]);
    char *text = xstrdup(test_read_file(path));
    bool recording = test_setting("GLOAMD_RECORD_SCREENS", 0) != 0;
    struct gloamd *gloamd =
        GLOAMD_START(gloamd_maps_setting(test_source_path("tests/golden/1/maps")), "game.seed=1",
                     "server.name=Golden");
    struct client *client = NULL;
    struct buffer recorded = {0};

    for (char *cursor = text, *step; (step = textfile_next_line(&cursor)) != NULL;) {
        struct buffer expected = {0};
        while (*cursor == '|' || *cursor == '=')
            buffer_printf(&expected, "%s\n", textfile_next_line(&cursor));

        char *words = xstrdup(step), *rest = words;
        text_next_word(&rest);
        if (client == NULL)
            client = connect_terminal(gloamd, rest);
        else
            type_keys(client, rest);
        if (recording)
            record_screen(client, step, &recorded);
        else
            await_screen(client, buffer_text(&expected), path, step);
        free(words);
        buffer_free(&expected);
    }
    REQUIRE(client != NULL, "%s is empty", path);
    if (recording) {
        FILE *file = fopen(path, "we");
        REQUIRE(file != NULL && fputs(buffer_text(&recorded), file) >= 0 && fclose(file) == 0,
                "cannot write %s", path);
    }
    client_close(client);
    gloamd_stop(gloamd);
    buffer_free(&recorded);
    free(text);
    free(path);
}
