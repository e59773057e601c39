/* Every sequence that a type of terminal is sent must be in its entry of the terminfo database. */
#include "support/test.h"
#include "term/display.h"

#include <curses.h>
#include <term.h>

/* term.h makes a macro of the long name of each capability. */
#undef cursor_visible

static const char *const types[] = {"xterm",
                                    "xterm-256color",
                                    "xterm-16color",
                                    "xterm-color",
                                    "xterm-mono",
                                    "xterm-r6",
                                    "putty",
                                    "putty-256color",
                                    "screen",
                                    "screen-256color",
                                    "screen.xterm-256color",
                                    "tmux",
                                    "tmux-256color",
                                    "rxvt",
                                    "rxvt-256color",
                                    "rxvt-unicode",
                                    "rxvt-unicode-256color",
                                    "linux",
                                    "linux-m",
                                    "vt100",
                                    "vt102",
                                    "vt220",
                                    "vt320",
                                    "vt420",
                                    "vt520",
                                    "ansi",
                                    "ansi-m",
                                    "pcansi",
                                    "scoansi",
                                    "cygwin",
                                    "alacritty",
                                    "gnome",
                                    "iTerm2.app",
                                    "konsole",
                                    "konsole-256color",
                                    "mintty",
                                    "st-256color",
                                    "vte",
                                    "vte-256color"};

/* A string capability of the current entry, or "". */
static const char *entry(const char *name)
{
    const char *value = tigetstr(name);
    return value != NULL && (intptr_t)value != -1 ? value : "";
}

static bool has(const char *name)
{
    return entry(name)[0] != '\0';
}

/* Frames in every colour, which move in both directions and leave gaps to erase. */
static void send_frames(const struct capabilities *capabilities, struct buffer *out)
{
    struct display display = {0};
    struct grid grid = {0};

    for (int frame = 0; frame < 4; frame++) {
        struct point origin = {frame > 0, frame > 1};
        grid_reset(&grid, (struct size){80, 24}, false);
        for (int y = 0; y < 24; y++) {
            for (int x = frame == 3 ? 30 : 0; x < 80; x++) {
                int seed = (x + origin.x) * 7 + (y + origin.y) * 13;
                grid_put(&grid, (struct point){x, y}, (uint32_t)('a' + seed % 26),
                         (struct style){.color = (uint8_t)seed, .background = (uint8_t)(seed % 8)});
            }
        }
        grid.shift = (struct grid_shift){0, 24, 80, {-(frame == 1), -(frame == 2)}};
        grid.cursor_visible = frame == 1;
        display_update(&display, &grid, capabilities, out);
    }
    display_restore(&display, out);
    grid_free(&grid);
}

static bool has_attributes(const char *parameters)
{
    for (char *end = NULL; *parameters != 'm'; parameters = end + (*end == ';')) {
        long number = strtol(parameters, &end, 10);
        int colors = number >= 90 ? 16 : number >= 30 ? 8 : 0;
        if (number == 38 || number == 48) {
            colors = 256;
            (void)strtol(end + strlen(";5;"), &end, 10);
        }
        if ((colors > 0 && tigetnum("colors") < colors) || (number == 1 && !has("bold")) ||
            (number == 2 && !has("dim")) || (number == 7 && !has("rev")))
            return false;
    }
    return true;
}

static bool has_mode(const char *type, long mode)
{
    if (mode == 2004)
        return has("BE") || strstr(type, "screen") != NULL || strstr(type, "rxvt-unicode") != NULL;
    if (mode == 1049 || mode == 47)
        return strstr(entry("smcup"), mode == 47 ? "?47h" : "?1049h") != NULL;
    return (mode == 7 && has("rmam")) || (mode == 25 && has("civis"));
}

/* `parameters` follows ESC [. */
static bool has_sequence(const char *type, const char *parameters)
{
    static const char *const names['Z'] = {
        ['@'] = "ich",  ['A'] = "cuu1", ['B'] = "cud1",  ['C'] = "cuf1",
        ['D'] = "cub1", ['H'] = "cup",  ['J'] = "clear", ['K'] = "el",
        ['L'] = "il",   ['M'] = "dl",   ['P'] = "dch",   ['X'] = "ech"};
    int final = (unsigned char)parameters[strspn(parameters, "?0123456789;")];

    if (parameters[0] == '?')
        return has_mode(type, strtol(parameters + 1, NULL, 10));
    if (final == 'm')
        return has_attributes(parameters);
    return final < 'Z' && names[final] != NULL && has(names[final]);
}

TEST_LOOP(a_terminal_is_sent_only_what_its_entry_has, COUNT_OF(types))
{
    const char *type = types[iteration];
    struct capabilities capabilities = capabilities_detect(type, "", 0);
    struct buffer sent = {0};
    int error = 0;

    REQUIRE(setupterm(type, 1, &error) == OK, "no entry for %s; install ncurses-term", type);
    send_frames(&capabilities, &sent);
    for (const char *at = buffer_text(&sent); (at = strstr(at, "\033[")) != NULL; at++)
        REQUIRE(has_sequence(type, at + 2), "%s lacks %.12s", type, at + 1);
    REQUIRE(!capabilities.safe_corner || tigetflag("xenl") > 0, "%s would scroll", type);
    del_curterm(cur_term);
    buffer_free(&sent);
}

TEST(windows_telnet_gets_spaces_for_erasing)
{
    ck_assert(!capabilities_detect("ANSI", "", 0).erase_characters);
}

TEST(brightness_is_reset_before_a_plain_colour)
{
    struct capabilities capabilities = capabilities_detect("linux-16color", "", 0);
    struct display display = {0};
    struct grid grid = {0};
    struct buffer sent = {0};

    grid_reset(&grid, (struct size){9, 1}, false);
    grid_put(&grid, (struct point){0, 0}, 'a', (struct style){.color = COLOR_BRIGHT_RED});
    grid_put(&grid, (struct point){1, 0}, 'b', (struct style){.color = COLOR_GREEN});
    display_update(&display, &grid, &capabilities, &sent);
    REQUIRE_TEXT(buffer_text(&sent), "\033[91ma\033[0;32mb");
    display_free(&display);
    grid_free(&grid);
    buffer_free(&sent);
}
