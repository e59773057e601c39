#include "term/keyboard.h"

#include "term/mouse.h"

enum state {
    STATE_GROUND,
    STATE_CHARACTER,     /* inside a UTF-8 character */
    STATE_ESCAPE,        /* after ESC */
    STATE_FLUSHED,       /* after an ESC that was taken for a lone one */
    STATE_LATE_BRACKET,  /* a "[" followed it: a sequence that the network delayed, or a key */
    STATE_CSI,           /* after ESC [ */
    STATE_SS3,           /* after ESC O */
    STATE_CONSOLE,       /* after ESC [ [, the Linux console's function keys */
    STATE_OLD_MOUSE,     /* after ESC [ M: three bytes follow, each a number plus 32 */
    STATE_STRING_START,  /* after ESC ] or ESC P: a terminal's report, or a key with Alt */
    STATE_STRING,        /* inside a string that runs to BEL or ESC \ */
    STATE_STRING_ESCAPE, /* after an ESC there */
};

enum {
    ESCAPE_TIMEOUT = 50 * 1000,
    SEQUENCE_TIMEOUT = 1000 * 1000,
    PASTE_BEGIN = 200,
    PASTE_END = 201,
    PARAMETER_MAX = 999,
    CONSOLE_FUNCTION_KEYS = 5,
    FIRST_FINAL_BYTE = '@',
    UTF8_TAIL = 0x80,
    UTF8_LEAD_OF_2 = 0xc0,
    UTF8_LEAD_OF_3 = 0xe0,
    UTF8_LEAD_OF_4 = 0xf0,

    /* Not a key: the byte ended what came before it, and must be read again. */
    READ_AGAIN = 1 << 30,
};

/* By the last byte of the sequence. */
static const uint32_t lettered_keys[KEY_BACKSPACE] = {
    ['A'] = KEY_UP,
    ['B'] = KEY_DOWN,
    ['C'] = KEY_RIGHT,
    ['D'] = KEY_LEFT,
    ['E'] = KEY_CENTRE,
    ['F'] = KEY_END,
    ['G'] = KEY_CENTRE,
    ['H'] = KEY_HOME,
    ['P'] = KEY_F1,
    ['Q'] = KEY_F1 + 1,
    ['R'] = KEY_F1 + 2,
    ['S'] = KEY_F1 + 3,
    /* SyncTERM's */
    ['K'] = KEY_END,
    ['V'] = KEY_PAGE_UP,
    ['U'] = KEY_PAGE_DOWN,
    ['@'] = KEY_INSERT,
};

/* By the number in ESC [ number ~. */
static const uint32_t numbered_keys[] = {
    [1] = KEY_HOME,    [2] = KEY_INSERT,    [3] = KEY_DELETE,   [4] = KEY_END,
    [5] = KEY_PAGE_UP, [6] = KEY_PAGE_DOWN, [7] = KEY_HOME,     [8] = KEY_END,
    [11] = KEY_F1,     [12] = KEY_F1 + 1,   [13] = KEY_F1 + 2,  [14] = KEY_F1 + 3,
    [15] = KEY_F1 + 4, [17] = KEY_F1 + 5,   [18] = KEY_F1 + 6,  [19] = KEY_F1 + 7,
    [20] = KEY_F1 + 8, [21] = KEY_F1 + 9,   [23] = KEY_F1 + 10, [24] = KEY_F12,
};

static bool is_control(uint8_t byte)
{
    return byte < ' ' || byte == KEY_BACKSPACE;
}

static uint32_t shifted_if(bool shift, uint32_t key)
{
    return shift && key != KEY_NONE ? key | KEY_SHIFT : key;
}

/* xterm sends one more than a sum of bits, of which Shift is the lowest. */
static bool has_shift(int modifiers)
{
    return modifiers > 0 && modifiers % 2 == 0;
}

static uint32_t begin_sequence(struct keyboard *keyboard, enum state state)
{
    keyboard->state = (uint8_t)state;
    keyboard->parameters[0] = keyboard->parameters[1] = keyboard->parameters[2] = 0;
    keyboard->parameter_index = 0;
    keyboard->unrecognised = keyboard->is_mouse = false;
    return KEY_NONE;
}

static uint32_t read_ground(struct keyboard *keyboard, uint8_t byte)
{
    bool after_return = keyboard->after_return;
    keyboard->after_return = byte == '\r';
    keyboard->state = STATE_GROUND;
    if (byte == KEY_ESCAPE)
        return begin_sequence(keyboard, STATE_ESCAPE);
    if (byte == '\n')
        return after_return ? KEY_NONE : KEY_ENTER;
    if (byte == '\b')
        return KEY_BACKSPACE;
    if (byte < UTF8_TAIL)
        return byte;
    if (byte >= UTF8_LEAD_OF_2) {
        keyboard->state = STATE_CHARACTER;
        keyboard->character[0] = (char)byte;
        keyboard->character_length = 1;
        return KEY_NONE;
    }
    return KEY_UNREADABLE;
}

static uint32_t read_character(struct keyboard *keyboard, uint8_t byte)
{
    if (byte < UTF8_TAIL || byte >= UTF8_LEAD_OF_2) {
        keyboard->state = STATE_GROUND;
        return KEY_UNREADABLE | READ_AGAIN;
    }
    keyboard->character[keyboard->character_length++] = (char)byte;
    uint8_t lead = (uint8_t)keyboard->character[0];
    if (keyboard->character_length < 2 + (lead >= UTF8_LEAD_OF_3) + (lead >= UTF8_LEAD_OF_4))
        return KEY_NONE;
    keyboard->state = STATE_GROUND;
    keyboard->character[keyboard->character_length] = '\0';
    const char *text = keyboard->character;
    uint32_t character = text_next(&text);
    return text_is_printable(character) ? character : KEY_UNREADABLE;
}

static uint32_t read_escape(struct keyboard *keyboard, uint8_t byte)
{
    if (byte == '[')
        return begin_sequence(keyboard, STATE_CSI);
    if (byte == 'O')
        return begin_sequence(keyboard, STATE_SS3);
    if (byte == ']' || byte == 'P') {
        keyboard->character[0] = (char)byte;
        return begin_sequence(keyboard, STATE_STRING_START);
    }
    keyboard->state = STATE_GROUND;
    if (byte == '\b' || (byte >= ' ' && byte < UTF8_TAIL))
        return read_ground(keyboard, byte) | KEY_ALT;
    return KEY_ESCAPE | READ_AGAIN;
}

static uint32_t finish_numbered(struct keyboard *keyboard, uint8_t final)
{
    unsigned number = keyboard->parameters[0];
    if (final == '~' && number == PASTE_BEGIN && !keyboard->pasting) {
        keyboard->pasting = true;
        keyboard->pasted = 0;
    } else if (final == '~' && number == PASTE_END) {
        keyboard->pasting = false;
    }
    uint32_t key = number < COUNT_OF(numbered_keys) ? numbered_keys[number] : KEY_NONE;
    return shifted_if(final == '$' || has_shift(keyboard->parameters[1]), key);
}

static uint32_t finish_csi(struct keyboard *keyboard, uint8_t final)
{
    const uint16_t *numbers = keyboard->parameters;
    if (keyboard->is_mouse) /* a final "m" is the release of a button */
        return final == 'M' ? mouse_to_key(numbers[0], numbers[1], numbers[2]) : KEY_NONE;
    if (final == 'M' && keyboard->mouse_is_on && numbers[0] == 0)
        return begin_sequence(keyboard, STATE_OLD_MOUSE);
    if (final == '~' || final == '$')
        return finish_numbered(keyboard, final);
    if (final == 'u' && keyboard->parameters[0] == KEY_ESCAPE) /* an Esc that needs no wait */
        return KEY_ESCAPE;
    if (keyboard->parameters[0] > 1)
        return KEY_NONE;
    if (final >= 'a' && final <= 'd') /* rxvt's arrows with Shift */
        return lettered_keys[final - 'a' + 'A'] | KEY_SHIFT;
    return shifted_if(has_shift(keyboard->parameters[1]), lettered_keys[final]);
}

static uint32_t finish_ss3(const struct keyboard *keyboard, uint8_t final)
{
    if (final >= 'j' && final <= 'y') /* the keypad, in the order of ASCII from * to 9 */
        return (uint32_t)(final - 'j' + '*');
    if (final == 'M')
        return KEY_ENTER;
    int modifiers = keyboard->parameters[keyboard->parameter_index];
    return shifted_if(has_shift(modifiers), lettered_keys[final]);
}

static void read_parameter(struct keyboard *keyboard, uint8_t byte)
{
    uint16_t *parameter = &keyboard->parameters[keyboard->parameter_index];
    if (byte >= '0' && byte <= '9' && *parameter <= PARAMETER_MAX)
        *parameter = (uint16_t)(*parameter * 10 + (byte - '0'));
    else if (byte == ';' && keyboard->parameter_index < 1 + keyboard->is_mouse)
        keyboard->parameter_index++;
    else if (byte == '<' && keyboard->state == STATE_CSI && keyboard->parameter_index == 0)
        keyboard->is_mouse = true;
    else
        keyboard->unrecognised = true;
}

static uint32_t read_sequence(struct keyboard *keyboard, uint8_t byte)
{
    enum state state = keyboard->state;
    if (is_control(byte) || byte >= UTF8_TAIL) {
        keyboard->state = STATE_GROUND;
        return READ_AGAIN;
    }
    bool simple = state == STATE_CSI && !keyboard->unrecognised && !keyboard->is_mouse &&
                  keyboard->parameter_index == 0;
    if (simple && byte == '[' && keyboard->parameters[0] == 0)
        return begin_sequence(keyboard, STATE_CONSOLE);
    /* rxvt ends a sequence with $ for Shift, though the standard would have it go on. */
    if (byte < FIRST_FINAL_BYTE && !(simple && byte == '$')) {
        read_parameter(keyboard, byte);
        return KEY_NONE;
    }
    keyboard->state = STATE_GROUND;
    if (keyboard->unrecognised)
        return KEY_NONE;
    if (state == STATE_CONSOLE)
        return byte >= 'A' && byte < 'A' + CONSOLE_FUNCTION_KEYS ? KEY_F1 + byte - 'A' : KEY_NONE;
    return state == STATE_CSI ? finish_csi(keyboard, byte) : finish_ss3(keyboard, byte);
}

static uint32_t read_old_mouse(struct keyboard *keyboard, uint8_t byte)
{
    uint16_t *numbers = keyboard->parameters;
    numbers[keyboard->parameter_index++] = byte > ' ' ? byte - ' ' : 0;
    if (keyboard->parameter_index < COUNT_OF(keyboard->parameters))
        return KEY_NONE;
    keyboard->state = STATE_GROUND;
    return mouse_to_key(numbers[0], numbers[1], numbers[2]);
}

/* Every report that a terminal sends as a string starts with a digit. */
static uint32_t read_string_start(struct keyboard *keyboard, uint8_t byte)
{
    bool is_report = byte >= '0' && byte <= '9';
    keyboard->state = is_report ? STATE_STRING : STATE_GROUND;
    return is_report ? KEY_NONE : (uint8_t)keyboard->character[0] | KEY_ALT | READ_AGAIN;
}

static uint32_t read_string(struct keyboard *keyboard, uint8_t byte)
{
    if (byte == KEY_ESCAPE)
        keyboard->state = STATE_STRING_ESCAPE;
    else if (is_control(byte))
        keyboard->state = STATE_GROUND;
    return KEY_NONE;
}

/*
 * A state machine that takes one byte and returns a key, or KEY_NONE while a sequence is
 * unfinished. A byte that cannot belong to the sequence ends it and is marked READ_AGAIN, so that a
 * broken sequence never swallows the next key.
 */
static uint32_t read_byte(struct keyboard *keyboard, uint8_t byte)
{
    switch ((enum state)keyboard->state) {
    case STATE_GROUND:
        return read_ground(keyboard, byte);
    case STATE_CHARACTER:
        return read_character(keyboard, byte);
    case STATE_ESCAPE:
        return read_escape(keyboard, byte);
    case STATE_FLUSHED:
        return byte == '[' ? begin_sequence(keyboard, STATE_LATE_BRACKET)
                           : read_ground(keyboard, byte);
    case STATE_LATE_BRACKET:
        keyboard->state = STATE_CSI;
        return READ_AGAIN;
    case STATE_OLD_MOUSE:
        return read_old_mouse(keyboard, byte);
    case STATE_STRING_START:
        return read_string_start(keyboard, byte);
    case STATE_STRING:
        return read_string(keyboard, byte);
    case STATE_STRING_ESCAPE:
        keyboard->state = byte == '\\' ? STATE_GROUND : STATE_ESCAPE;
        return byte == '\\' ? KEY_NONE : READ_AGAIN;
    case STATE_CSI:
    case STATE_SS3:
    case STATE_CONSOLE:
        break;
    }
    return read_sequence(keyboard, byte);
}

static uint32_t filter_paste(struct keyboard *keyboard, uint32_t key)
{
    if (!keyboard->pasting)
        return key;
    if (keyboard->pasted == KEYBOARD_PASTE_MAX || !key_is_character(key))
        return KEY_NONE;
    keyboard->pasted++;
    return key | KEY_PASTED;
}

uint32_t keyboard_next(struct keyboard *keyboard, const uint8_t **next, const uint8_t *end)
{
    while (*next < end) {
        uint32_t result = read_byte(keyboard, **next);
        if (!(result & READ_AGAIN))
            ++*next;
        uint32_t key = filter_paste(keyboard, result & ~(uint32_t)READ_AGAIN);
        if (key != KEY_NONE)
            return key;
    }
    return KEY_NONE;
}

int keyboard_timeout(const struct keyboard *keyboard)
{
    if (keyboard->pasting)
        return SEQUENCE_TIMEOUT;
    if (keyboard->state == STATE_ESCAPE || keyboard->state == STATE_LATE_BRACKET ||
        keyboard->state == STATE_STRING_START)
        return ESCAPE_TIMEOUT;
    bool idle = keyboard->state == STATE_GROUND || keyboard->state == STATE_FLUSHED;
    return idle ? 0 : SEQUENCE_TIMEOUT;
}

uint32_t keyboard_flush(struct keyboard *keyboard)
{
    enum state state = keyboard->pasting ? STATE_GROUND : keyboard->state;
    keyboard->pasting = false;
    keyboard->state = state == STATE_ESCAPE ? STATE_FLUSHED : STATE_GROUND;
    if (state == STATE_LATE_BRACKET)
        return '[';
    if (state == STATE_STRING_START)
        return (uint8_t)keyboard->character[0] | KEY_ALT;
    if (state == STATE_CHARACTER)
        return KEY_UNREADABLE;
    return state == STATE_ESCAPE ? KEY_ESCAPE : KEY_NONE;
}
