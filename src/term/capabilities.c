#include "term/capabilities.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

/* The low bits are those of enum mode. */
enum {
    ALTERNATE = MODE_ALTERNATE_SCREEN,
    OLD_ALTERNATE = MODE_OLD_ALTERNATE_SCREEN,
    PASTE = MODE_BRACKETED_PASTE,
    NO_WRAP = MODE_NO_WRAP,
    HIDES = MODE_HIDDEN_CURSOR,
    ALL_MODES = 0xff,
    MONOCHROME = 1 << 8,
    MANY_COLORS = 1 << 9,
    ERASES = 1 << 10,
    ROWS = 1 << 11,
    COLUMNS = 1 << 12,
    CORNER = 1 << 13,
    DIM = 1 << 14,
    CONSOLE = 1 << 15, /* its ground is black */
    TABS_DOWN = 1 << 16,
    LIKE_VT220 = TABS_DOWN | NO_WRAP | HIDES | ERASES | ROWS | COLUMNS | CORNER,
    LIKE_XTERM = LIKE_VT220 | ALTERNATE | PASTE | DIM,
    MODERN = LIKE_XTERM | MANY_COLORS,
};

enum { MTTS_ANSI = 1 << 0, MTTS_UTF8 = 1 << 2, MTTS_256_COLORS = 1 << 3, MTTS_TRUE_COLOR = 1 << 8 };

/*
 * As terminfo has them, but that screen and rxvt-unicode get bracketed paste: both have it, and it
 * keeps pasted text from being played. Terminfo does not tell of the vertical tab, which came with
 * the VT100 and which not every screen has. The first prefix that matches counts.
 */
static const struct {
    const char *prefix;
    unsigned traits;
} families[] = {
    {"xterm-kitty", MODERN},
    {"xterm-ghostty", MODERN},
    {"xterm-color", OLD_ALTERNATE | ROWS | CORNER},
    {"xterm-mono", OLD_ALTERNATE | ROWS | CORNER},
    {"xterm-r", MONOCHROME | ROWS | CORNER},
    {"xterm", LIKE_XTERM},
    {"putty", LIKE_XTERM & ~(COLUMNS | DIM)},
    {"screen", LIKE_XTERM & ~(TABS_DOWN | ERASES | NO_WRAP)},
    {"tmux", LIKE_XTERM & ~(ERASES | NO_WRAP)},
    {"rxvt-unicode", LIKE_XTERM & ~DIM},
    {"rxvt", OLD_ALTERNATE | HIDES | ROWS | CORNER},
    {"linux", LIKE_VT220 | DIM | CONSOLE},
    {"vt1", MONOCHROME | NO_WRAP | CORNER},
    {"vt2", MONOCHROME | LIKE_VT220},
    {"vt3", MONOCHROME | LIKE_VT220},
    {"vt4", MONOCHROME | LIKE_VT220},
    {"vt5", MONOCHROME | LIKE_VT220},
    {"ansi.sys", CONSOLE},
    {"ansi", ROWS | COLUMNS | CONSOLE}, /* Windows' telnet says so, and lacks the entry's ECH */
    {"pcansi", CONSOLE},
    {"scoansi", HIDES | ROWS | COLUMNS | CONSOLE},
    {"cygwin", OLD_ALTERNATE | ROWS | COLUMNS | CONSOLE},
    {"dumb", MONOCHROME},
    {"alacritty", MODERN},
    {"foot", MODERN},
    {"gnome", (LIKE_VT220 & ~COLUMNS) | OLD_ALTERNATE | DIM},
    {"iterm", MODERN & ~ERASES},
    {"konsole", (LIKE_VT220 & ~COLUMNS) | OLD_ALTERNATE | DIM | PASTE},
    {"mintty", MODERN},
    {"st-", LIKE_XTERM & ~NO_WRAP},
    {"vte", LIKE_XTERM},
    {"wezterm", MODERN},
};

static bool mentions(const char *type, const char *word)
{
    for (size_t length = strlen(word); *type; type++)
        if (strncasecmp(type, word, length) == 0)
            return true;
    return false;
}

static unsigned traits_of(const char *type)
{
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (strncasecmp(type, families[i].prefix, strlen(families[i].prefix)) == 0)
            return families[i].traits;
    /*
     * Telnet's first frame goes out before the type is known. A terminal passes over modes that it
     * lacks, while asking for the alternate screen later would have wiped the shell's screen.
     */
    return ALTERNATE | PASTE | NO_WRAP | HIDES | DIM;
}

static enum color_depth depth_of(const char *type, unsigned traits, unsigned mtts)
{
    if (mtts & (MTTS_256_COLORS | MTTS_TRUE_COLOR) || traits & MANY_COLORS ||
        mentions(type, "256color") || mentions(type, "direct") || mentions(type, "truecolor"))
        return COLOR_DEPTH_256;
    const char *suffix = strrchr(type, '-');
    bool monochrome = traits & MONOCHROME || mentions(type, "mono") ||
                      (suffix != NULL && text_equal_nocase(suffix, "-m"));
    return monochrome && !(mtts & MTTS_ANSI) ? COLOR_DEPTH_NONE : COLOR_DEPTH_16;
}

struct capabilities capabilities_detect(const char *type, const char *charset, unsigned mtts)
{
    unsigned traits = traits_of(type);
    enum color_depth depth = depth_of(type, traits, mtts);
    return (struct capabilities){
        .colors = depth,
        .palette = {.ground = traits & CONSOLE ? GROUND_DARK : GROUND_UNKNOWN},
        .modes = traits & ALL_MODES,
        .utf8 = mtts & MTTS_UTF8 || text_equal_nocase(charset, "UTF-8") ||
                text_equal_nocase(charset, "utf8"),
        .bright_colors =
            depth == COLOR_DEPTH_256 || mentions(type, "16color") || mentions(type, "rxvt-unicode"),
        .dim = (traits & DIM) != 0,
        .erase_characters = (traits & ERASES) != 0,
        /* A MUD client may keep rows of its own under ours, which would move with them. */
        .shift_rows = (traits & ROWS) != 0 && mtts == 0,
        .shift_columns = (traits & COLUMNS) != 0,
        .vertical_tab = (traits & TABS_DOWN) != 0 && mtts == 0,
        .safe_corner = (traits & CORNER) != 0,
    };
}

bool capabilities_color_alike(const struct capabilities *a, const struct capabilities *b)
{
    return a->colors == b->colors && a->palette.ground == b->palette.ground &&
           a->palette.color_blind == b->palette.color_blind &&
           a->bright_colors == b->bright_colors && a->dim == b->dim;
}
