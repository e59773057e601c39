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
    ck_assert_str_eq(form.texts[1], "one");
    form_wipe_secrets(&form);
    ck_assert_str_eq(form.texts[0], "bo");
    ck_assert_str_eq(form.texts[1], "");
}
