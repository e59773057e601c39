#include "widget/form.h"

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
    *form = (struct form){.fields = fields, .suggested = suggestion != NULL};
    for (int i = 0; i < FORM_FIELDS_MAX; i++)
        form->lines[i].longest = fields[i].longest;
    if (suggestion != NULL)
        line_editor_set(&form->lines[0], suggestion);
}

void form_restart(struct form *form)
{
    form->submitted = false;
    form->current = 0;
    form->suggested = *form_text(form, 0) != '\0';
}

static void clear_field(struct form *form, int index)
{
    line_editor_set(&form->lines[index], "");
    form->garbled = false;
    form->suggested = false;
    form->overflow = false;
}

void form_wipe_secrets(struct form *form)
{
    for (int i = 0; i < FORM_FIELDS_MAX; i++)
        if (form->fields[i].kind != FIELD_PLAIN)
            clear_field(form, i);
}

/*
 * A password that is being chosen must not lose a letter unseen. One that is being checked may: a
 * stored password can lack the very letters that its owner's terminal garbles.
 */
static void note_unreadable_key(struct form *form)
{
    int index = form->current;
    bool chosen =
        form->fields[index].kind == FIELD_SECRET_AGAIN ||
        (index + 1 < field_count(form) && form->fields[index + 1].kind == FIELD_SECRET_AGAIN);

    form->garbled = chosen;
    snprintf(form->error, sizeof form->error, "That letter is left out: it is not UTF-8.");
}

static void edit_field(struct form *form, uint32_t key)
{
    const struct field *field = &form->fields[form->current];

    if (form->suggested && key_is_character(key))
        clear_field(form, form->current);

    enum line_editor_result result = line_editor_key(&form->lines[form->current], key);
    if (result != LINE_EDITOR_IGNORED)
        form->suggested = false;
    if (result == LINE_EDITOR_FULL) {
        form->overflow = true;
        snprintf(form->error, sizeof form->error, "That is too long: at most %zu bytes fit.",
                 field->longest);
    } else if (result == LINE_EDITOR_ERASED && (form->overflow || form->garbled)) {
        /* Nobody can see how much of a secret was left out, so it has to be typed afresh. */
        if (field->kind != FIELD_PLAIN)
            clear_field(form, form->current);
        form->overflow = false;
    }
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
    if (form->garbled) {
        clear_field(form, index);
        snprintf(form->error, sizeof form->error,
                 "A letter was not UTF-8. Set your terminal to UTF-8, or use ASCII.");
        return false;
    }
    if (field->kind == FIELD_SECRET_AGAIN &&
        strcmp(form_text(form, index), form_text(form, index - 1)) != 0) {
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
    if (form->fields[form->current].kind == FIELD_PLAIN)
        line_editor_trim(&form->lines[form->current]);
    if (form->current == 0 && *form_text(form, 0) == '\0' && !form->overflow) {
        if (field_count(form) == 1)
            return FORM_CANCELLED;
        /* The form stays, since a password may be on its way. */
        snprintf(form->error, sizeof form->error, "Type something here, or press Esc to cancel.");
        return FORM_EDITING;
    }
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
    if (key == KEY_UNREADABLE)
        note_unreadable_key(form);
    else
        edit_field(form, key);
    return FORM_EDITING;
}

static void write_field(struct pen *pen, const struct form *form, int index, int column)
{
    const struct field *field = &form->fields[index];
    bool is_current = index == form->current && !form->submitted;

    pen_printf(pen, is_current ? INK_STRONG : INK_DIM, "%s:", field->label);
    pen_tab(pen, column);
    if (field->kind != FIELD_PLAIN) {
        if (is_current)
            line_editor_write(pen, &(struct line_editor){0}, INK_PLAIN);
        pen_text(pen, INK_DIM, "(not shown)");
    } else if (is_current) {
        line_editor_write(pen, &form->lines[index], form->suggested ? INK_NOTICE : INK_PLAIN);
    } else {
        pen_text(pen, INK_PLAIN, form_text(form, index));
    }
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
