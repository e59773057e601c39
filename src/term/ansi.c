/* The put_ functions write at `to`, in room that was reserved, and return where they stopped. */
#include "term/ansi.h"

#include "base/text.h"

enum {
    SEQUENCES_MAX = 96,    /* bytes for a move, a change of attributes and an edit together */
    SHORTEST_SEQUENCE = 3, /* ESC [ and a letter */
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_DIM = 2,
    SGR_REVERSE = 7,
    SGR_COLOR = 30,
    SGR_BACKGROUND = 40,
    SGR_FROM_PALETTE = 8, /* added to either of those two, and followed by SGR_BY_NUMBER */
    SGR_BY_NUMBER = 5,
    SGR_BRIGHT = 60,
};

/* No number in a sequence has more than three. */
static int digits_of(int number)
{
    return 1 + (number >= 10) + (number >= 100);
}

static char *put_number(char *to, int number)
{
    unsigned value = (unsigned)number;
    if (value >= 100)
        *to++ = (char)('0' + value / 100);
    if (value >= 10)
        *to++ = (char)('0' + value / 10 % 10);
    *to++ = (char)('0' + value % 10);
    return to;
}

static char *put_introducer(char *to)
{
    *to++ = '\033';
    *to++ = '[';
    return to;
}

static int counted_cost(int count)
{
    if (count == 0)
        return 0;
    return SHORTEST_SEQUENCE + (count > 1 ? digits_of(count) : 0);
}

static char *put_counted(char *to, int count, char final)
{
    if (count == 0)
        return to;
    to = put_introducer(to);
    if (count > 1)
        to = put_number(to, count);
    *to++ = final;
    return to;
}

static int absolute_cost(struct point at)
{
    return counted_cost(at.y + 1) + (at.x > 0 ? 1 + digits_of(at.x + 1) + (at.y == 0) : 0);
}

static char *put_absolute(char *to, struct point at)
{
    if (at.x == 0)
        return put_counted(to, at.y + 1, 'H');
    to = put_number(put_introducer(to), at.y + 1);
    *to++ = ';';
    to = put_number(to, at.x + 1);
    *to++ = 'H';
    return to;
}

/* Over a short gap it is cheaper to type again what is there than to step. */
static bool can_retype(const struct terminal *terminal, int from, struct point at)
{
    if (at.x - from > SHORTEST_SEQUENCE)
        return false;
    for (int x = from; x < at.x; x++) {
        uint32_t cell = picture_get(&terminal->picture, (struct point){x, at.y});
        if (cell_is_tail(cell) || cell_character(cell) > '~' ||
            !ansi_attributes_suit(terminal->attributes, cell))
            return false;
    }
    return true;
}

static int sideways_cost(const struct terminal *terminal, int from, struct point at)
{
    int distance = abs(at.x - from);
    bool bytewise = at.x < from ? distance <= SHORTEST_SEQUENCE : can_retype(terminal, from, at);
    return bytewise ? distance : counted_cost(distance);
}

/* `cost` is what sideways_cost gave. */
static char *put_sideways(char *to, const struct terminal *terminal, int from, struct point at,
                          int cost)
{
    int distance = abs(at.x - from);
    if (cost != distance || distance > SHORTEST_SEQUENCE)
        return put_counted(to, distance, at.x < from ? 'D' : 'C');
    for (; from > at.x; from--)
        *to++ = '\b';
    for (; from < at.x; from++)
        *to++ = (char)cell_character(picture_get(&terminal->picture, (struct point){from, at.y}));
    return to;
}

/*
 * Picks the shortest of three ways: an absolute move, a relative one, or CR LF and a step right.
 * Never a bare CR or LF, which telnet and terminal drivers would each treat in their own way.
 */
static char *put_move(char *to, struct terminal *terminal, struct point at)
{
    struct point from = terminal->cursor;
    terminal->cursor = at;
    if (point_equal(from, at))
        return to;
    if (from.x == ANSI_CURSOR_UNKNOWN)
        return put_absolute(to, at);
    int down = at.y - from.y;
    bool tabs = terminal->capabilities.vertical_tab && down > 0 && down <= SHORTEST_SEQUENCE;
    int sideways = sideways_cost(terminal, from.x, at);
    int absolute = absolute_cost(at);
    int relative = (tabs ? down : counted_cost(abs(down))) + sideways;
    if (down == 1 && 2 + min_int(at.x, SHORTEST_SEQUENCE + 1) < min_int(absolute, relative)) {
        int indent = sideways_cost(terminal, 0, at);
        if (2 + indent < min_int(absolute, relative)) {
            *to++ = '\r';
            *to++ = '\n';
            return put_sideways(to, terminal, 0, at, indent);
        }
    }
    if (absolute <= relative)
        return put_absolute(to, at);
    for (; tabs && down > 0; down--)
        *to++ = '\v';
    to = put_counted(to, abs(down), down < 0 ? 'A' : 'B');
    return put_sideways(to, terminal, from.x, at, sideways);
}

static char *put_parameter(char *to, int number)
{
    if (to[-1] != '[')
        *to++ = ';';
    return put_number(to, number);
}

static char *put_color(char *to, int base, int color)
{
    if (color < COLOR_GREY)
        return put_parameter(to, base + color);
    if (color < COLOR_BASIC_COUNT)
        return put_parameter(to, base + SGR_BRIGHT + color - COLOR_GREY);
    to = put_parameter(put_parameter(to, base + SGR_FROM_PALETTE), SGR_BY_NUMBER);
    return put_parameter(to, color);
}

/* Without bright colours, grey is left for put_style to make of dim text or of bold black. */
struct style ansi_style(uint32_t cell, const struct capabilities *capabilities)
{
    struct style style =
        palette_apply(capabilities->palette, capabilities->colors, cell_style(cell));

    if (capabilities->bright_colors || style.color < COLOR_GREY || style.color >= COLOR_BASIC_COUNT)
        return style;
    style.bold = style.color != COLOR_GREY || !capabilities->dim;
    if (style.color != COLOR_GREY)
        style.color -= COLOR_GREY;
    return style;
}

static bool same_style(struct style a, struct style b)
{
    return a.color == b.color && a.background == b.background && a.bold == b.bold &&
           a.reverse == b.reverse;
}

static bool is_bright(uint8_t color)
{
    return color >= COLOR_GREY && color < COLOR_BASIC_COUNT;
}

/*
 * Old terminals cannot switch off one attribute alone, so that is done by a reset. Brightness
 * counts as one, since the Linux console keeps it through a change of colour.
 */
static bool needs_reset(struct style from, struct style wanted)
{
    return (from.color && !wanted.color) || (from.background && !wanted.background) ||
           (is_bright(from.color) && !is_bright(wanted.color)) || (from.bold && !wanted.bold) ||
           (from.reverse && !wanted.reverse);
}

static char *put_style(char *to, const struct capabilities *capabilities, struct style from,
                       struct style wanted)
{
    const struct style plain = {0};
    to = put_introducer(to);
    /* Dim text is the terminal's own colour, so it starts from none. */
    if (needs_reset(from, wanted) || (wanted.color == COLOR_GREY && !capabilities->bright_colors &&
                                      from.color != wanted.color && from.color != COLOR_DEFAULT)) {
        from = plain;
        if (!same_style(wanted, plain))
            to = put_parameter(to, SGR_RESET);
    }
    if (wanted.bold != from.bold)
        to = put_parameter(to, SGR_BOLD);
    if (wanted.reverse != from.reverse)
        to = put_parameter(to, SGR_REVERSE);
    if (wanted.color != from.color && wanted.color == COLOR_GREY && !capabilities->bright_colors)
        to = put_parameter(to, capabilities->dim ? SGR_DIM : SGR_COLOR);
    else if (wanted.color != from.color)
        to = put_color(to, SGR_COLOR, wanted.color);
    if (wanted.background != from.background)
        to = put_color(to, SGR_BACKGROUND, wanted.background);
    *to++ = 'm';
    return to;
}

/* The oldest style makes way. A zeroed entry is true too: plain text stays plain. */
static struct style style_for(struct terminal *terminal, uint32_t attributes)
{
    for (int i = 0; i < ANSI_STYLES_KEPT; i++)
        if (terminal->styles[i].attributes == attributes)
            return terminal->styles[i].style;
    memmove(terminal->styles + 1, terminal->styles,
            sizeof terminal->styles - sizeof *terminal->styles);
    terminal->styles[0].attributes = attributes;
    return terminal->styles[0].style = ansi_style(attributes, &terminal->capabilities);
}

static char *put_attributes(char *to, struct terminal *terminal, uint32_t cell)
{
    if (ansi_attributes_suit(terminal->attributes, cell))
        return to;
    struct style from = terminal->shown;
    struct style wanted = style_for(terminal, cell & CELL_STYLE_MASK);
    terminal->shown = wanted;
    terminal->attributes = cell & CELL_STYLE_MASK;
    return same_style(from, wanted) ? to : put_style(to, &terminal->capabilities, from, wanted);
}

void ansi_move(struct terminal *terminal, struct point to, struct buffer *out)
{
    char *start = buffer_reserve(out, SEQUENCES_MAX);
    buffer_commit(out, (size_t)(put_move(start, terminal, to) - start));
}

void ansi_draw(struct terminal *terminal, struct point at, const uint32_t *cells, int length,
               struct buffer *out)
{
    char *start = buffer_reserve(out, SEQUENCES_MAX + (size_t)length * TEXT_CHARACTER_MAX);
    char *to = put_attributes(put_move(start, terminal, at), terminal, cells[0]);
    /* Terminals disagree about the last column, and about which characters are wide. */
    bool lost = at.x + length == terminal->size.width;
    for (int i = 0; i < length; i++) {
        uint32_t character = cell_character(cells[i]);
        if (character == CELL_WIDE_TAIL)
            lost = true;
        else if (character <= '~')
            *to++ = (char)character;
        else
            to += text_encode(character, to);
    }
    terminal->cursor.x = lost ? ANSI_CURSOR_UNKNOWN : at.x + length;
    buffer_commit(out, (size_t)(to - start));
}

void ansi_edit(struct terminal *terminal, struct point at, enum edit edit, int count,
               struct buffer *out)
{
    char *start = buffer_reserve(out, SEQUENCES_MAX);
    /* Only some terminals erase with the current background, so none may be set. */
    char *to = put_attributes(put_move(start, terminal, at), terminal, CELL_BLANK);
    buffer_commit(out, (size_t)(put_counted(to, count, (char)edit) - start));
}
