#include "widget/form.h"

#include "base/text.h"
#include "term/key.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static int field_count(const struct form *form)
{
    int count = 0;

    while (count < FORM_FIELDS_MAX && form->fields[count].label != NULL)
        count++;
    return count;
}

void form_init(struct form *form, const struct field fields[FORM_FIELDS_MAX],
               const char *suggestion)
{
    assert(fields[0].kind != FIELD_SECRET_AGAIN);
    for (int i = 0; i < FORM_FIELDS_MAX; i++)
        assert(fields[i].longest < FORM_TEXT_SIZE);
    *form = (struct form){.fields = fields, .suggested = suggestion != NULL};
    if (suggestion != NULL)
        text_copy(form->texts[0], fields[0].longest + 1, suggestion);
}

void form_restart(struct form *form)
{
    form->submitted = false;
    form->current = 0;
    form->suggested = form->texts[0][0] != '\0';
}

static void clear_field(struct form *form, int index)
{
    explicit_bzero(form->texts[index], FORM_TEXT_SIZE);
    form->suggested = false;
    form->overflow = false;
}

void form_wipe_secrets(struct form *form)
{
    for (int i = 0; i < FORM_FIELDS_MAX; i++)
        if (form->fields[i].kind != FIELD_PLAIN)
            clear_field(form, i);
}

static void type_character(struct form *form, uint32_t character)
{
    const struct field *field = &form->fields[form->current];
    char *text = form->texts[form->current];
    char bytes[TEXT_CHARACTER_MAX];
    size_t size = text_encode(character, bytes);

    if (form->suggested)
        clear_field(form, form->current);

    size_t length = strlen(text);
    if (length + size > field->longest || form->overflow) {
        form->overflow = true;
        snprintf(form->error, sizeof form->error, "That is too long: at most %zu bytes fit.",
                 field->longest);
    } else {
        memcpy(text + length, bytes, size);
    }
}

static void erase_character(struct form *form)
{
    enum { LEADING_BITS = 0xc0, CONTINUATION = 0x80 };
    char *text = form->texts[form->current];
    size_t length = strlen(text);

    /* Nobody can see how much of a secret was cut off, so it has to be typed afresh. */
    if (form->overflow && form->fields[form->current].kind != FIELD_PLAIN)
        length = 0;
    while (length > 0 && (text[--length] & LEADING_BITS) == CONTINUATION)
        continue;
    explicit_bzero(text + length, FORM_TEXT_SIZE - length);
    form->suggested = false;
    form->overflow = false;
}

static bool check_field(struct form *form)
{
    int index = form->current;
    const struct field *field = &form->fields[index];

    if (form->overflow) {
        clear_field(form, index);
        snprintf(form->error, sizeof form->error,
                 "That was too long: at most %zu bytes fit. Type it again.", field->longest);
        return false;
    }
    if (field->kind == FIELD_SECRET_AGAIN &&
        strcmp(form->texts[index], form->texts[index - 1]) != 0) {
        clear_field(form, index);
        clear_field(form, --form->current);
        snprintf(form->error, sizeof form->error,
                 "The two passwords do not match. Type them again.");
        return false;
    }
    return true;
}

static enum form_result finish_field(struct form *form)
{
    if (form->current == 0 && form->texts[0][0] == '\0')
        return FORM_CANCELLED;
    if (!check_field(form))
        return FORM_EDITING;
    form->suggested = false;
    if (form->current + 1 < field_count(form)) {
        form->current++;
        return FORM_EDITING;
    }
    form->submitted = true;
    return FORM_SUBMITTED;
}

enum form_result form_key(struct form *form, uint32_t key)
{
    form->error[0] = '\0';
    if (key == KEY_ESCAPE || key == KEY_CONTROL('C'))
        return FORM_CANCELLED;
    if (key == KEY_ENTER)
        return finish_field(form);
    if (key == KEY_BACKSPACE)
        erase_character(form);
    else if (key == KEY_CONTROL('U'))
        clear_field(form, form->current);
    else if (key_is_character(key))
        type_character(form, key);
    return FORM_EDITING;
}

static void write_field(struct pen *pen, const struct form *form, int index, int column)
{
    const struct field *field = &form->fields[index];
    bool is_current = index == form->current && !form->submitted;

    pen_printf(pen, is_current ? INK_STRONG : INK_DIM, "%s:", field->label);
    pen_tab(pen, column);
    if (field->kind == FIELD_PLAIN)
        pen_text(pen, form->suggested ? INK_NOTICE : INK_PLAIN, form->texts[index]);
    if (is_current) {
        pen_focus(pen);
        pen_place_cursor(pen);
    }
    if (field->kind != FIELD_PLAIN)
        pen_text(pen, INK_DIM, "(not shown)");
    pen_end_line(pen);
}

/* A field appears when its turn comes, so its label is also the prompt for it. */
void form_write(struct pen *pen, const struct form *form)
{
    int count = field_count(form);
    int column = 0;

    for (int i = 0; i < count; i++)
        column = max_int(column, (int)(strlen(form->fields[i].label) + strlen(": ")));
    for (int i = 0; i < count; i++) {
        if (i <= form->current)
            write_field(pen, form, i, column);
        else
            pen_end_line(pen);
    }
}
