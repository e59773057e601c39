#include "ui/form.h"

#include "base/text.h"
#include "ui/window.h"

#include <string.h>

static int field_count(const struct form *form)
{
    int count = 0;

    while (count < FORM_FIELDS_MAX && form->kind->fields[count].label)
        count++;
    return count;
}

static void clear_field(struct form *form, int index)
{
    explicit_bzero(form->texts[index], FORM_TEXT_SIZE);
    form->offered = false;
    form->overflow = false;
}

static void wipe_secrets(struct form *form)
{
    for (int i = 0; i < FORM_FIELDS_MAX; i++)
        if (form->kind->fields[i].kind != FIELD_PLAIN)
            clear_field(form, i);
}

static void type(struct player *player, struct form *form, uint32_t character)
{
    const struct field *field = &form->kind->fields[form->current];
    char *text = form->texts[form->current];
    char bytes[TEXT_CHARACTER_MAX];
    size_t size = text_encode(character, bytes);

    if (form->offered)
        clear_field(form, form->current);

    size_t length = strlen(text);
    if (length + size > field->longest || form->overflow) {
        form->overflow = true;
        feed_hint(&player->feed, "That is too long: at most %zu bytes fit.", field->longest);
    } else {
        memcpy(text + length, bytes, size);
    }
}

static void erase(struct form *form)
{
    enum { LEADING_BITS = 0xc0, CONTINUATION = 0x80 };
    char *text = form->texts[form->current];
    size_t length = strlen(text);

    /* Nobody can see how much of a secret was cut off, so it has to be typed afresh. */
    if (form->overflow && form->kind->fields[form->current].kind != FIELD_PLAIN)
        length = 0;
    while (length > 0 && (text[--length] & LEADING_BITS) == CONTINUATION)
        continue;
    explicit_bzero(text + length, FORM_TEXT_SIZE - length);
    form->offered = false;
    form->overflow = false;
}

static bool check_field(struct player *player, struct form *form)
{
    int index = form->current;
    const struct field *field = &form->kind->fields[index];

    if (form->overflow) {
        clear_field(form, index);
        feed_hint(&player->feed, "That was too long: at most %zu bytes fit. Type it again.",
                  field->longest);
        return false;
    }
    if (field->kind == FIELD_SECRET_AGAIN &&
        strcmp(form->texts[index], form->texts[index - 1]) != 0) {
        clear_field(form, index);
        clear_field(form, --form->current);
        feed_hint(&player->feed, "The two passwords do not match. Type them again.");
        return false;
    }
    return true;
}

static void finish_field(struct player *player, struct form *form)
{
    if (form->current == 0 && form->texts[0][0] == '\0') {
        screen_close(player);
        return;
    }
    if (!check_field(player, form))
        return;
    form->offered = false;
    if (form->current + 1 < field_count(form)) {
        form->current++;
        return;
    }
    form->submitted = true;
    form->kind->submit(player, form);
    wipe_secrets(form);
}

static void form_key(struct player *player, void *state, uint32_t key)
{
    struct form *form = state;

    if (key == KEY_ESCAPE || key == KEY_CONTROL('C'))
        screen_close(player);
    else if (key == KEY_ENTER)
        finish_field(player, form);
    else if (key == KEY_BACKSPACE)
        erase(form);
    else if (key == KEY_CONTROL('U'))
        clear_field(form, form->current);
    else if (key_is_character(key))
        type(player, form, key);
}

static void write_field(struct pen *pen, const struct form *form, int index, int column)
{
    const struct field *field = &form->kind->fields[index];
    bool is_current = index == form->current && !form->submitted;

    pen_printf(pen, is_current ? INK_STRONG : INK_DIM, "%s:", field->label);
    pen_tab(pen, column);
    if (field->kind == FIELD_PLAIN)
        pen_text(pen, form->offered ? INK_NOTICE : INK_PLAIN, form->texts[index]);
    if (is_current) {
        pen_focus(pen);
        pen_place_cursor(pen);
    }
    if (field->kind != FIELD_PLAIN)
        pen_text(pen, INK_DIM, "(not shown)");
    pen_end_line(pen);
}

/* A field appears when its turn comes, so its label is also the prompt for it. */
static void write_form(struct pen *pen, const struct player *player, const void *state)
{
    const struct form *form = state;
    int count = field_count(form);
    int column = 0;

    (void)player;
    if (form->kind->introduction) {
        pen_text(pen, INK_PLAIN, form->kind->introduction);
        pen_paragraph(pen);
    }
    for (int i = 0; i < count; i++)
        column = max_int(column, (int)(strlen(form->kind->fields[i].label) + strlen(": ")));
    for (int i = 0; i < count; i++) {
        if (i <= form->current)
            write_field(pen, form, i, column);
        else
            pen_end_line(pen);
    }
}

static void form_draw(struct player *player, void *state, const struct canvas *canvas)
{
    static const struct choice typing[] = {{"Enter", "go on"}, {"Esc", "cancel"}, {0}};
    static const struct choice waiting[] = {{"...", "one moment"}, {0}};
    const struct form *form = state;

    window_draw(player, canvas,
                (struct window){.title = form->title ? form->title : form->kind->title,
                                .width = WINDOW_NARROW,
                                .write = write_form,
                                .state = form,
                                .choices = form->submitted ? waiting : typing});
}

static void form_accepted(struct player *player, void *state)
{
    const struct form *form = state;

    if (form->kind->when_accepted)
        feed_hint(&player->feed, "%s", form->kind->when_accepted);
    screen_close(player);
}

static void form_refused(struct player *player, void *state)
{
    struct form *form = state;

    (void)player;
    form->submitted = false;
    form->current = 0;
    form->offered = form->texts[0][0] != '\0';
}

static void form_release(void *state)
{
    struct form *form = state;

    explicit_bzero(form->texts, sizeof form->texts);
    free(form->title);
    free(form->subject);
}

struct form *form_open(struct player *player, const struct form_kind *kind, const char *offer)
{
    static const struct screen form_screen = {.key = form_key,
                                              .draw = form_draw,
                                              .accepted = form_accepted,
                                              .refused = form_refused,
                                              .release = form_release,
                                              .state_size = sizeof(struct form),
                                              .over_game = true,
                                              .is_form = true};
    struct form *form = screen_open(player, &form_screen);

    form->kind = kind;
    if (offer) {
        text_copy(form->texts[0], kind->fields[0].longest + 1, offer);
        form->offered = true;
    }
    return form;
}
