#include "base/ini.h"
#include "support/test.h"

static struct ini ini;
static struct diagnostics problems;

static void parse(const char *text)
{
    ini_parse(&ini, "a.ini", text, strlen(text), &problems);
}

static const struct {
    const char *line, *key, *value, *text;
} entries[] = {
    {"name=Hall", "name", "Hall", "Hall"},
    {"\t name  =  Great Hall \t", "name", "Great Hall", "Great Hall"},
    {"name = Room #3; damp", "name", "Room", "Room #3; damp"},
    {"sight = 3 ; dim", "sight", "3", "3 ; dim"},
    {"name = \" a ; b \" # note", "name", " a ; b ", " a ; b "},
    {"name = 'a'", "name", "a", "a"},
    {"say = \"Go,\" he said", "say", "\"Go,\" he said", "\"Go,\" he said"},
    {"list = \"a #1\", b ; two", "list", "\"a #1\", b", "\"a #1\", b ; two"},
    {"color = #ffaa00 # amber", "color", "#ffaa00", "#ffaa00 # amber"},
    {"glyph = \"", "glyph", "\"", "\""},
    {"empty =", "empty", "", ""},
    {"# = water", "#", "water", "water"},
    {"= = water", "=", "water", "water"},
    {"[ = water", "[", "water", "water"},
    {"\" = water", "\"", "water", "water"},
    {"\"=\" = water", "=", "water", "water"},
    {"\"\"\" = water", "\"", "water", "water"},
};

TEST_LOOP(an_entry_gives_its_key_value_and_text, COUNT_OF(entries))
{
    const char *header = "; note\n# =====\n[ Level  hall ] # note\n";
    static struct buffer file;
    buffer_printf(&file, "%s%s", header, entries[iteration].line);
    parse(file.data);

    ck_assert_str_eq(buffer_text(&problems.text), "");
    ck_assert_uint_eq(ini.section_count, 1);
    ck_assert_str_eq(ini.sections[0].name, "Level");
    ck_assert_str_eq(ini.sections[0].argument, "hall");
    ck_assert_uint_eq(ini.sections[0].entry_count, 1);
    const struct ini_entry *entry = &ini.sections[0].entries[0];
    ck_assert_str_eq(entry->key, entries[iteration].key);
    ck_assert_str_eq(entry->value, entries[iteration].value);
    ck_assert_str_eq(entry->text, entries[iteration].text);
    ck_assert_int_eq(entry->place.line, 4);
}

TEST(every_wrong_line_is_reported_and_the_rest_is_kept)
{
    parse("early = 1\n[broken\nlost = 1\n[good]\nwords alone\nkept = 1\n");

    ck_assert_int_eq(problems.errors, 3);
    REQUIRE_TEXT(problems.text.data, "a.ini:1: 'early' is in no section");
    REQUIRE_TEXT(problems.text.data, "a.ini:2: broken section header");
    REQUIRE_TEXT(problems.text.data, "a.ini:5: cannot read this line");
    ck_assert_uint_eq(ini.section_count, 1);
    ck_assert_uint_eq(ini.sections[0].entry_count, 1);
    ck_assert_str_eq(ini.sections[0].entries[0].key, "kept");
}

TEST(a_wrong_value_says_what_was_expected_and_changes_nothing)
{
    static const char *const styles[] = {"snap", "lock"};
    parse("[a]\nsize = 12x\n");
    const struct ini_entry *entry = &ini.sections[0].entries[0];
    int number = 7;
    bool flag = true;

    ck_assert(!ini_number(entry, 1, 99, &number, &problems));
    ck_assert(!ini_bool(entry, &flag, &problems));
    ck_assert(!ini_choice(entry, styles, COUNT_OF(styles), &number, &problems));
    ck_assert(number == 7 && flag);
    ck_assert_str_eq(problems.text.data,
                     "a.ini:2: size is '12x'; expected a whole number from 1 to 99\n"
                     "a.ini:2: size is '12x'; expected yes or no\n"
                     "a.ini:2: size is '12x'; expected one of snap, lock\n");
}
