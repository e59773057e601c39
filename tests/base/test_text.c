#include "base/text.h"
#include "support/test.h"

#include <limits.h>

static const struct {
    const char *character, *ascii;
} stand_ins[] = {
    {"é", "e"},  {"Å", "A"}, {"ß", "ss"}, {"Ø", "O"},  {"…", "..."}, {"—", "--"}, {"“", "\""},
    {"Ж", "Zh"}, {"й", "i"}, {"λ", "l"},  {"Ａ", "A"}, {"½", "1/2"}, {"龍", "?"}, {"\xC2\x85", "?"},
};

TEST_LOOP(an_ascii_terminal_gets_a_readable_stand_in, COUNT_OF(stand_ins))
{
    const char *cursor = stand_ins[iteration].character;
    char ascii[TEXT_STAND_IN_SIZE];
    text_stand_in(text_next(&cursor), ascii);
    ck_assert_str_eq(ascii, stand_ins[iteration].ascii);
}

TEST(no_character_has_a_stand_in_that_is_empty_or_not_printable_ascii)
{
    for (uint32_t character = 1; character < 0x30000; character++) {
        char ascii[TEXT_STAND_IN_SIZE];
        text_stand_in(character, ascii);
        REQUIRE(ascii[0] != '\0', "U+%04X has none", character);
        for (const char *byte = ascii; *byte != '\0'; byte++)
            REQUIRE(*byte >= ' ' && *byte <= '~', "U+%04X gives byte %d", character, *byte);
    }
}

TEST(wide_characters_take_two_cells_and_marks_none)
{
    ck_assert_int_eq(text_width("a龍e\u0301"), 4);
}

TEST(escaping_leaves_nothing_that_a_terminal_would_obey)
{
    struct buffer out = {0};
    text_add_escaped(&out, "é\x1b[2J\n\xff\xc2\x9b\xe2\x80\xa8");
    ck_assert_str_eq(out.data, "é\\x1b[2J\\x0a\\xff\\xc2\\x9b\\xe2\\x80\\xa8");
    buffer_free(&out);
}

TEST(a_copy_is_cut_between_characters)
{
    char copy[4];
    ck_assert(!text_copy(copy, sizeof copy, "ab龍"));
    ck_assert_str_eq(copy, "ab");
    ck_assert(text_copy(copy, sizeof copy, "龍"));
    ck_assert_str_eq(copy, "龍");
}

TEST(a_number_is_read_whole_and_in_range_or_not_at_all)
{
    static const char *const wrong[] = {"", "-", " 1", "1 ", "1.0", "0x1", "11", "-11"};
    long long number = 0;
    ck_assert(text_to_number("+010", -10, 10, &number));
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        REQUIRE(!text_to_number(wrong[i], -10, 10, &number), "took '%s'", wrong[i]);
    ck_assert(!text_to_number("99999999999999999999", 0, LLONG_MAX, &number));
    ck_assert_int_eq(number, 10);
}

TEST(the_nearest_name_is_suggested_unless_none_is_near)
{
    static const char *const names[] = {"sessions", "listen", "sessions_per_address"};
    struct suggestion typo = {.word = "Sesions"};
    struct suggestion stranger = {.word = "colour"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        suggestion_consider(&typo, names[i]);
        suggestion_consider(&stranger, names[i]);
    }
    ck_assert_str_eq(typo.best, "sessions");
    ck_assert_ptr_null(stranger.best);
}
