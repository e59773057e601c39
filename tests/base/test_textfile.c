#include "base/textfile.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define BYTES(literal) literal, sizeof(literal) - 1

struct sample {
    const char *bytes;
    size_t length;
    const char *expected;
};

static struct diagnostics problems;

static const struct sample same_text[] = {
    {BYTES("a\r\n\r\né"), "a\n\né"},
    {BYTES("a\r\ré"), "a\n\né"},
    {BYTES("\xEF\xBB\xBFz\n\né"), "z\n\né"},
    {BYTES("a\n\ne\u0301"), "a\n\né"},
    {BYTES("\xFF\xFEz\0\r\0\n\0\xE9\0"), "z\né"},
    {BYTES("\xFE\xFF\0z\0\n\xD8\x3D\xDD\xE1"), "z\n\U0001F5E1"},
    {BYTES("z\0\n\0"), "z\n"},
    {BYTES(""), ""},
};

TEST_LOOP(each_way_of_saving_gives_plain_utf8, COUNT_OF(same_text))
{
    const struct sample *sample = &same_text[iteration];
    char *text = textfile_decode("f", sample->bytes, sample->length, &problems);
    ck_assert_pstr_eq(text, sample->expected);
    free(text);
}

static const struct sample wrong_text[] = {
    {BYTES("a\r\ncaf\xE9\n"), "f:2: byte 0xE9 is not UTF-8 (the file may be Latin-1)"},
    {BYTES("ab\n\n\x1b[2J"), "f:3: control character U+001B"},
    {BYTES("abc\0def"), "f:1: control character U+0000"},
    {BYTES("\xFF\xFEz\0\x3D\xD8z\0"), "f:1: broken UTF-16"},
    {BYTES("\xFF\xFEz\0z"), "f:1: broken UTF-16"},
    {BYTES("\0z\0\r\0\n\0\n\xDC\0\0\n"), "f:3: broken UTF-16"},
    {BYTES("z\0\x1b\0\n\0\0\xDC"), "f:1: control character U+001B"},
};

TEST_LOOP(what_is_not_text_is_refused_by_line, COUNT_OF(wrong_text))
{
    const struct sample *sample = &wrong_text[iteration];
    ck_assert_ptr_null(textfile_decode("f", sample->bytes, sample->length, &problems));
    REQUIRE_TEXT(problems.text.data, sample->expected);
}

TEST(a_line_may_reach_its_limit_but_not_pass_it)
{
    static char line[TEXTFILE_MAX_LINE + 1];
    memset(line, 'x', sizeof line);
    free(textfile_decode("f", line, sizeof line - 1, &problems));
    ck_assert_int_eq(problems.errors, 0);
    ck_assert_ptr_null(textfile_decode("f", line, sizeof line, &problems));
    REQUIRE_TEXT(problems.text.data, "f:1: the line is too long");
}

TEST(a_huge_file_and_a_pipe_are_refused_without_being_read)
{
    const char *huge = test_write_file("huge", "");
    const char *pipe = test_scratch_path("pipe");
    ck_assert_int_eq(truncate(huge, TEXTFILE_MAX_SIZE + 1), 0);
    ck_assert_int_eq(mkfifo(pipe, 0600), 0);
    struct buffer contents = {0};

    ck_assert(!textfile_read(huge, (struct file_position){"a.ini", 3, 0}, &contents, &problems));
    ck_assert(!textfile_read(pipe, (struct file_position){"a.ini", 4, 0}, &contents, &problems));
    ck_assert_uint_eq(contents.length, 0);
    REQUIRE_TEXT(problems.text.data, "huge: it is larger than 16 MiB\na.ini:4: cannot read");
    REQUIRE_TEXT(problems.text.data, "pipe: it is not a regular file");
}
