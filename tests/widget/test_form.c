#include "support/test.h"
#include "term/key.h"
#include "widget/form.h"

static const struct field fields[FORM_FIELDS_MAX] = {
    {"Name", FIELD_PLAIN, 8}, {"Secret", FIELD_SECRET, 8}, {"Again", FIELD_SECRET_AGAIN, 8}};

static enum form_result type_text(struct form *form, const char *keys)
{
    enum form_result result = FORM_EDITING;

    for (; *keys != '\0'; keys++)
        result = form_key(form, (uint32_t)*keys);
    return result;
}

TEST(a_form_is_submitted_once_its_secrets_match)
{
    struct form form;

    form_init(&form, fields, "ada");
    ck_assert_int_eq(type_text(&form, "bo\rone\rtwo\r"), FORM_EDITING);
    REQUIRE_TEXT(form.error, "do not match");
    ck_assert_int_eq(type_text(&form, "one\rone\r"), FORM_SUBMITTED);
    ck_assert_str_eq(form.error, "");
    ck_assert_str_eq(form_text(&form, 1), "one");
    form_wipe_secrets(&form);
    ck_assert_str_eq(form_text(&form, 0), "bo");
    ck_assert_str_eq(form_text(&form, 1), "");
}

TEST(an_empty_name_keeps_the_form_and_blanks_count_only_in_secrets)
{
    struct form form;

    form_init(&form, fields, NULL);
    ck_assert_int_eq(type_text(&form, " \r"), FORM_EDITING);
    ck_assert_int_eq(form_key(&form, KEY_ALT | 'x'), FORM_EDITING);
    ck_assert_int_eq(type_text(&form, " Alder \r a \r a \r"), FORM_SUBMITTED);
    ck_assert_str_eq(form_text(&form, 0), "Alder");
    ck_assert_str_eq(form_text(&form, 1), " a ");
}

TEST(a_garbled_letter_spoils_a_new_secret_but_not_one_that_is_checked)
{
    static const struct field log_in[FORM_FIELDS_MAX] = {{"Name", FIELD_PLAIN, 8},
                                                         {"Secret", FIELD_SECRET, 8}};
    struct form form;

    form_init(&form, fields, "ada");
    type_text(&form, "\rgr");
    form_key(&form, KEY_UNREADABLE);
    type_text(&form, "n\r");
    REQUIRE_TEXT(form.error, "not UTF-8");
    ck_assert_int_eq(form.current, 1);

    form_init(&form, log_in, "ada");
    type_text(&form, "\rgr");
    form_key(&form, KEY_UNREADABLE);
    ck_assert_int_eq(type_text(&form, "n\r"), FORM_SUBMITTED);
    ck_assert_str_eq(form_text(&form, 1), "grn");
}

/* Each row starts with the cursor at the end, and finishes by typing a | to show where it is. */
static const struct {
    const char *text;
    uint32_t keys[4];
    const char *result;
} edits[] = {
    {"ab", {KEY_LEFT, KEY_LEFT, KEY_LEFT, KEY_RIGHT}, "a|b"},
    {"ab", {KEY_HOME, KEY_BACKSPACE, KEY_DELETE}, "|b"},
    {"ab", {KEY_CONTROL('A'), KEY_CONTROL('E'), KEY_DELETE, KEY_RIGHT}, "ab|"},
    {"abc", {KEY_LEFT, KEY_CONTROL('U')}, "|c"},
    {"abc", {KEY_LEFT, KEY_LEFT, KEY_CONTROL('K')}, "a|"},
    {"one two ", {KEY_CONTROL('W')}, "one |"},
    {"one two", {KEY_LEFT, KEY_ALT | KEY_BACKSPACE}, "one |o"},
    {"a b c", {KEY_ALT | 'b', KEY_ALT | 'b', KEY_ALT | 'd', KEY_ALT | 'f'}, "a  c|"},
    {"灯e\u0301", {KEY_LEFT}, "灯|e\u0301"},
    {"a灯e\u0301", {KEY_BACKSPACE, KEY_BACKSPACE}, "a|"},
    {"e\u0301灯", {KEY_HOME, KEY_DELETE}, "|灯"},
};

TEST_LOOP(a_line_is_edited_as_in_a_shell, COUNT_OF(edits))
{
    struct line_editor editor = {.longest = 20};

    line_editor_set(&editor, edits[iteration].text);
    for (size_t i = 0; i < COUNT_OF(edits[iteration].keys); i++)
        line_editor_key(&editor, edits[iteration].keys[i]);
    line_editor_key(&editor, '|');
    ck_assert_str_eq(editor.text, edits[iteration].result);
}
