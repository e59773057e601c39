#include "support/vt.h"

#include "base/text.h"

#include <string.h>
#include <vterm.h>

static const char wrap_mode[] = "\033[?7";

struct vt {
    VTerm *term;
    VTermScreen *screen;
    bool cursor_visible, alternate_screen, wraps;
    size_t wrap_mode_matched; /* libvterm has no way to ask for that mode but to feed it a query */
    struct buffer unfed;      /* libvterm can lose a character that is split between two writes */
    struct buffer answers;    /* what the terminal would send back */
    struct buffer text;
};

static int on_property(VTermProp property, VTermValue *value, void *context)
{
    struct vt *vt = context;
    if (property == VTERM_PROP_CURSORVISIBLE)
        vt->cursor_visible = value->boolean;
    else if (property == VTERM_PROP_ALTSCREEN)
        vt->alternate_screen = value->boolean;
    return 1;
}

static void on_answer(const char *bytes, size_t length, void *context)
{
    buffer_add(context, bytes, length);
}

struct vt *vt_new(struct size size)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    struct vt *vt = xcalloc(1, sizeof *vt);
    vt->term = vterm_new(size.height, size.width);
    vterm_set_utf8(vt->term, 1);
    vterm_output_set_callback(vt->term, on_answer, &vt->answers);
    vt->screen = vterm_obtain_screen(vt->term);
    vterm_screen_set_callbacks(vt->screen, &callbacks, vt);
    vterm_screen_enable_altscreen(vt->screen, 1);
    vterm_screen_reset(vt->screen, 1);
    vt->cursor_visible = vt->wraps = true;
    return vt;
}

void vt_free(struct vt *vt)
{
    if (!vt)
        return;
    vterm_free(vt->term);
    buffer_free(&vt->unfed);
    buffer_free(&vt->answers);
    buffer_free(&vt->text);
    free(vt);
}

static void watch_wrap_mode(struct vt *vt, char byte)
{
    size_t matched = vt->wrap_mode_matched;
    if (matched == strlen(wrap_mode) && (byte == 'h' || byte == 'l'))
        vt->wraps = byte == 'h';
    vt->wrap_mode_matched = byte && byte == wrap_mode[matched] ? matched + 1 : byte == wrap_mode[0];
}

/* The length of the bytes without a last character that is still incomplete. */
static size_t whole_characters(const struct buffer *bytes)
{
    for (size_t back = 1; back < TEXT_CHARACTER_MAX && back <= bytes->length; back++) {
        uint8_t byte = (uint8_t)bytes->data[bytes->length - back];
        size_t wanted = 1 + (size_t)(byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
        if (wanted > back)
            return bytes->length - back;
    }
    return bytes->length;
}

void vt_feed(struct vt *vt, const void *bytes, size_t length)
{
    if (length == 0)
        return;
    for (size_t i = 0; i < length; i++)
        watch_wrap_mode(vt, ((const char *)bytes)[i]);
    buffer_add(&vt->unfed, bytes, length);
    size_t whole = whole_characters(&vt->unfed);
    vterm_input_write(vt->term, vt->unfed.data, whole);
    buffer_consume(&vt->unfed, whole);
}

void vt_resize(struct vt *vt, struct size size)
{
    vterm_set_size(vt->term, size.height, size.width);
}

struct size vt_size(const struct vt *vt)
{
    struct size size;
    vterm_get_size(vt->term, &size.height, &size.width);
    return size;
}

static int color_number(const VTermColor *color)
{
    return color->type & VTERM_COLOR_DEFAULT_MASK ? VT_DEFAULT_COLOR : color->indexed.idx;
}

struct vt_cell vt_cell(const struct vt *vt, struct point at)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vt->screen, (VTermPos){.row = at.y, .col = at.x}, &cell);
    uint32_t character = cell.chars[0] ? cell.chars[0] : ' ';
    return (struct vt_cell){
        .character = character == UINT32_MAX ? 0 : character,
        .color = color_number(&cell.fg),
        .background = color_number(&cell.bg),
        .bold = cell.attrs.bold,
        .reverse = cell.attrs.reverse,
    };
}

struct point vt_cursor(const struct vt *vt)
{
    VTermPos position;
    vterm_state_get_cursorpos(vterm_obtain_state(vt->term), &position);
    return (struct point){position.col, position.row};
}

static VTermValue pen_attribute(const struct vt *vt, VTermAttr attribute)
{
    VTermValue value = {0};
    vterm_state_get_penattr(vterm_obtain_state(vt->term), attribute, &value);
    return value;
}

struct vt_modes vt_modes(const struct vt *vt)
{
    size_t answered = vt->answers.length;
    vterm_keyboard_start_paste(vt->term);
    VTermColor color = pen_attribute(vt, VTERM_ATTR_FOREGROUND).color;
    VTermColor background = pen_attribute(vt, VTERM_ATTR_BACKGROUND).color;
    return (struct vt_modes){
        .cursor_visible = vt->cursor_visible,
        .alternate_screen = vt->alternate_screen,
        .bracketed_paste = vt->answers.length > answered,
        .wraps = vt->wraps,
        .plain_pen = color_number(&color) == VT_DEFAULT_COLOR &&
                     color_number(&background) == VT_DEFAULT_COLOR &&
                     !pen_attribute(vt, VTERM_ATTR_BOLD).boolean &&
                     !pen_attribute(vt, VTERM_ATTR_REVERSE).boolean,
    };
}

bool vt_is_restored(const struct vt *vt)
{
    struct vt_modes modes = vt_modes(vt);
    return modes.cursor_visible && !modes.alternate_screen && !modes.bracketed_paste &&
           modes.wraps && modes.plain_pen;
}

static void add_row(struct vt *vt, int y, int width)
{
    for (int x = 0; x < width; x++) {
        uint32_t character = vt_cell(vt, (struct point){x, y}).character;
        if (character)
            text_add_character(&vt->text, character);
    }
}

static int used_width(const struct vt *vt, int y)
{
    int width = vt_size(vt).width;
    while (width > 0 && vt_cell(vt, (struct point){width - 1, y}).character == ' ')
        width--;
    return width;
}

const char *vt_row(struct vt *vt, int y)
{
    buffer_clear(&vt->text);
    add_row(vt, y, used_width(vt, y));
    return buffer_text(&vt->text);
}

const char *vt_screen(struct vt *vt)
{
    buffer_clear(&vt->text);
    for (int y = 0; y < vt_size(vt).height; y++) {
        add_row(vt, y, used_width(vt, y));
        buffer_add_byte(&vt->text, '\n');
    }
    return buffer_text(&vt->text);
}

bool vt_find(struct vt *vt, const char *text, int top, struct point *at)
{
    struct size size = vt_size(vt);
    for (int y = top; y < size.height; y++) {
        buffer_clear(&vt->text);
        add_row(vt, y, size.width);
        char *found = strstr(vt->text.data, text);
        if (!found)
            continue;
        *found = '\0';
        if (at)
            *at = (struct point){text_width(vt->text.data), y};
        return true;
    }
    return false;
}
