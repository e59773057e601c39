#include "term/capabilities.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

enum {
    MONOCHROME = 1 << 0,
    MANY_COLORS = 1 << 1,
    ALTERNATE = 1 << 2,
    ERASES = 1 << 3,
    SHIFTS = 1 << 4,
    CORNER = 1 << 5,
    LIKE_VT220 = ERASES | SHIFTS | CORNER,
    LIKE_XTERM = LIKE_VT220 | ALTERNATE,
    MODERN = LIKE_XTERM | MANY_COLORS,
};

enum { MTTS_ANSI = 1 << 0, MTTS_UTF8 = 1 << 2, MTTS_256_COLORS = 1 << 3, MTTS_TRUE_COLOR = 1 << 8 };

/* As terminfo has them. The first prefix that matches counts. */
static const struct {
    const char *prefix;
    unsigned traits;
} families[] = {
    {"xterm-kitty", MODERN},
    {"xterm-ghostty", MODERN},
    {"xterm", LIKE_XTERM},
    {"putty", LIKE_XTERM},
    {"screen", ALTERNATE | SHIFTS | CORNER},
    {"tmux", ALTERNATE | SHIFTS | CORNER},
    {"rxvt", ALTERNATE | SHIFTS | CORNER},
    {"linux", LIKE_VT220},
    {"vt1", MONOCHROME | CORNER},
    {"vt2", MONOCHROME | LIKE_VT220},
    {"vt3", MONOCHROME | LIKE_VT220},
    {"vt4", MONOCHROME | LIKE_VT220},
    {"ansi", ERASES | SHIFTS},
    {"dumb", MONOCHROME},
    {"alacritty", MODERN},
    {"foot", MODERN},
    {"gnome", MODERN},
    {"konsole", MODERN},
    {"st-", LIKE_XTERM},
    {"vte", MODERN},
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
     * Telnet's first frame goes out before the type is known. Asking for the alternate screen does
     * no harm where there is none, while asking later would have wiped the shell's screen.
     */
    return ALTERNATE;
}

static enum color_depth depth_of(const char *type, unsigned traits, unsigned mtts)
{
    if (mtts & (MTTS_256_COLORS | MTTS_TRUE_COLOR) || traits & MANY_COLORS ||
        mentions(type, "256color") || mentions(type, "direct") || mentions(type, "truecolor"))
        return COLOR_DEPTH_256;
    bool monochrome = traits & MONOCHROME || mentions(type, "mono");
    return monochrome && !(mtts & MTTS_ANSI) ? COLOR_DEPTH_NONE : COLOR_DEPTH_16;
}

struct capabilities capabilities_detect(const char *type, const char *charset, unsigned mtts)
{
    unsigned traits = traits_of(type);
    return (struct capabilities){
        .colors = depth_of(type, traits, mtts),
        .utf8 = mtts & MTTS_UTF8 || text_equal_nocase(charset, "UTF-8") ||
                text_equal_nocase(charset, "utf8"),
        .alternate_screen = (traits & ALTERNATE) != 0,
        .erase_characters = (traits & ERASES) != 0,
        /* A MUD client may keep rows of its own under ours, which would move with them. */
        .shift_rows = mtts == 0,
        .shift_columns = (traits & SHIFTS) != 0,
        .safe_corner = (traits & CORNER) != 0,
    };
}

bool capabilities_equal(const struct capabilities *a, const struct capabilities *b)
{
    return a->colors == b->colors && a->utf8 == b->utf8 &&
           a->alternate_screen == b->alternate_screen &&
           a->erase_characters == b->erase_characters && a->shift_rows == b->shift_rows &&
           a->shift_columns == b->shift_columns && a->safe_corner == b->safe_corner;
}
