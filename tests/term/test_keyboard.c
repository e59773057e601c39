#include "base/random.h"
#include "support/test.h"
#include "term/keyboard.h"

#define ESC "\033"

static void add_name(struct buffer *names, uint32_t key)
{
    char name[KEY_NAME_SIZE];
    if (key == KEY_NONE)
        return;
    key_name(key & ~(uint32_t)KEY_ALT, name);
    buffer_printf(names, "%s%s%s%s", names->length ? " " : "", key & KEY_PASTED ? "+" : "",
                  key & KEY_ALT ? "Alt-" : "", key == KEY_UNREADABLE ? "?" : name);
}

static void decode(struct keyboard *keyboard, const char *bytes, size_t length,
                   struct buffer *names)
{
    const uint8_t *next = (const uint8_t *)bytes;
    const uint8_t *end = next + length;
    for (uint32_t key; (key = keyboard_next(keyboard, &next, end)) != KEY_NONE;)
        add_name(names, key);
    REQUIRE(next == end, "input was left unread");
}

/* A | in the input stands for a silence. */
static const struct {
    const char *input, *keys;
} cases[] = {
    {ESC "[A" ESC "[B" ESC "[C" ESC "[D", "Up Down Right Left"},
    {ESC "OA" ESC "OB" ESC "OC" ESC "OD", "Up Down Right Left"},
    {ESC "[1;2A" ESC "[1;5B" ESC "[1;6C" ESC "O2D", "Shift-Up Down Shift-Right Shift-Left"},
    {ESC "[a" ESC "[7$x" ESC "[5;2~", "Shift-Up Shift-Home x Shift-PgUp"},
    {ESC "[H" ESC "OH" ESC "[1~" ESC "[7~", "Home Home Home Home"},
    {ESC "[F" ESC "OF" ESC "[4~" ESC "[8~", "End End End End"},
    {ESC "[5~" ESC "[6~" ESC "[3~" ESC "[2~", "PgUp PgDn Delete Insert"},
    {ESC "[E" ESC "OE" ESC "[G", "Centre Centre Centre"},
    {ESC "Op" ESC "Ou" ESC "Oy" ESC "On" ESC "OM", "0 5 9 . Enter"},
    {ESC "OP" ESC "[11~" ESC "[[A" ESC "[[E" ESC "[24~", "F1 F1 F1 F5 F12"},
    {"\r\na\rb\nc\r\r\n\n", "Enter a Enter b Enter c Enter Enter Enter"},
    {"\177\b\t\003\020 ", "Backspace Backspace Tab Ctrl-C Ctrl-P Space"},
    {"é灯\xf0\x9f\x94\xa5", "é 灯 \xf0\x9f\x94\xa5"},
    {"\xe9x\xc0\x80\xed\xa0\x80\xc2\x9b\x80\xffy", "? x ? ? ? ? ? y"},
    {"\xe9|k\xfc\r", "? k ? Enter"},
    {ESC "[K" ESC "[V" ESC "[U" ESC "[@", "End PgUp PgDn Insert"},
    {ESC "_hj" ESC "]hj" ESC "Ph" ESC "]|6" ESC "\177",
     "Alt-_ h j Alt-] h j Alt-P h Alt-] 6 Alt-Backspace"},
    {ESC "[?1;2c" ESC "[<0;9;9M" ESC "[99999999999999A" ESC "[12;40R" ESC "[Z" ESC "[1;2;3Ak", "k"},
    {ESC "]11;rgb:00/00/00\aj" ESC "P1$r0m" ESC "\\k", "j k"},
    {ESC "[12" ESC "[A" ESC "[1\003", "Up Ctrl-C"},
    {ESC "|", "Esc"},
    {ESC "k" ESC ESC "[A", "Alt-k Esc Up"},
    {ESC "|[A" ESC "|[|" ESC "|O", "Esc Up Esc [ Esc O"},
    {ESC "[1;|k" ESC "]0;never ends|j", "k j"},
    {ESC "[200~hé\r\n" ESC "[A\003 y" ESC "[201~k", "+h +é +Space +y k"},
    {ESC "[200~a|k", "+a k"},
};

TEST(every_listed_sequence_is_decoded_whole_or_byte_by_byte)
{
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        struct keyboard keyboard = {0};
        struct buffer names = {0};
        for (const char *input = cases[i / 2].input; *input;) {
            size_t length = i % 2 || *input == '|' ? 1 : strcspn(input, "|");
            if (*input != '|')
                decode(&keyboard, input, length, &names);
            else if (keyboard_timeout(&keyboard) > 0)
                add_name(&names, keyboard_flush(&keyboard));
            input += length;
        }
        ck_assert_str_eq(buffer_text(&names), cases[i / 2].keys);
        ck_assert_int_eq(keyboard_timeout(&keyboard), 0);
        buffer_free(&names);
    }
}

TEST(any_split_of_any_input_gives_the_same_keys)
{
    static const char alphabet[] = ESC ESC ESC "[[[O]P\\0012;~$AHk\r\n\a\0\xc3\xa9\xe7";
    struct seed seed = seed_from_text("keys");
    struct random random = random_stream(&seed, "input", 0);
    for (int round = 0; round < 2000; round++) {
        char input[24];
        for (size_t i = 0; i < sizeof input; i++)
            input[i] = alphabet[random_below(&random, sizeof alphabet)];
        struct buffer whole = {0};
        decode(&(struct keyboard){0}, input, sizeof input, &whole);
        for (size_t cut = 1; cut < sizeof input; cut++) {
            struct keyboard keyboard = {0};
            struct buffer split = {0};
            decode(&keyboard, input, cut, &split);
            decode(&keyboard, input + cut, sizeof input - cut, &split);
            REQUIRE(strcmp(buffer_text(&split), buffer_text(&whole)) == 0, "round %d", round);
            buffer_free(&split);
        }
        buffer_free(&whole);
    }
}

TEST(a_huge_paste_is_cut_short_and_never_typed)
{
    struct keyboard keyboard = {0};
    struct buffer input = {0};
    struct buffer names = {0};
    buffer_printf(&input, ESC "[200~%01000000d" ESC "[201~k", 0);
    decode(&keyboard, input.data, input.length, &names);
    ck_assert_uint_eq(names.length, KEYBOARD_PASTE_MAX * strlen("+0 ") + 1);
    ck_assert_str_eq(names.data + names.length - 4, "+0 k");
    buffer_free(&input);
    buffer_free(&names);
}

TEST(names_are_read_back)
{
    static const char *const names[] = {"x",   "X",      "é",        "Space", "Comma",    "Enter",
                                        "Esc", "Ctrl-P", "Shift-Up", "F",     "Shift-F12"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char name[KEY_NAME_SIZE];
        key_name(key_from_name(names[i]), name);
        ck_assert_str_eq(name, names[i]);
    }
    ck_assert_uint_eq(key_from_name("pageup"), KEY_PAGE_UP);
    ck_assert_uint_eq(key_from_name("CTRL-l"), KEY_CONTROL('L'));
}

TEST(names_of_keys_that_cannot_be_typed_are_refused)
{
    static const char *const names[] = {"",        "xy",          "Ctrl-",  "Ctrl-]",
                                        "Ctrl-M",  "F0",          "Ctrl-H", "F13",
                                        "Shift-x", "Shift-Enter", "\t",     "\xe9"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        REQUIRE(key_from_name(names[i]) == KEY_NONE, "\"%s\" was taken", names[i]);
}
