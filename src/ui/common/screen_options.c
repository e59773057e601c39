#include "ui/common/screen_options.h"

#include "ui/common/screen_keys.h"
#include "ui/dialog.h"
#include "widget/menu.h"

#include <string.h>

enum { VALUE_COLUMN = 22, DIGITS_MAX = 3 };

struct options_view {
    struct menu menu;
    char digits[DIGITS_MAX + 1]; /* of a number that is being typed */
};

static void finish_number(struct player *player, struct options_view *view)
{
    const struct option_definition *definition = &option_definitions[view->menu.selected];

    if (options_set(&player->options, view->menu.selected, view->digits))
        player_options_changed(player);
    else
        player_hint(player, "Expected a number from %d to %d.", definition->low, definition->high);
    memset(view->digits, 0, sizeof view->digits);
}

/* False if the key has nothing to do with typing a number. */
static bool number_key(struct player *player, struct options_view *view, uint32_t key)
{
    size_t length = strlen(view->digits);

    if (key >= '0' && key <= '9' && option_definitions[view->menu.selected].words == NULL) {
        if (length < DIGITS_MAX)
            view->digits[length] = (char)key;
    } else if (length == 0) {
        return false;
    } else if (key == KEY_BACKSPACE) {
        view->digits[length - 1] = '\0';
    } else if (screen_is_cancel(key)) {
        memset(view->digits, 0, sizeof view->digits);
    } else if (key == KEY_ENTER) {
        finish_number(player, view);
    }
    return true;
}

static void options_key(struct player *player, void *state, uint32_t key)
{
    struct options_view *view = state;

    if (number_key(player, view, key))
        return;

    /* A letter only selects a number, since one step of it is seldom what is wanted. */
    int chosen = menu_key(&view->menu, key);
    if (key == KEY_LEFT || key == KEY_RIGHT || key == ' ' ||
        (chosen != MENU_NONE && option_definitions[chosen].words != NULL)) {
        options_step(&player->options, view->menu.selected, key != KEY_LEFT);
        player_options_changed(player);
    } else if (key == KEY_TAB) {
        screen_keys_open(player);
    } else if (screen_is_cancel(key) || key == 'q') {
        screen_close(&player->screens);
    }
}

static void write_value(struct pen *pen, const struct player *player,
                        const struct options_view *view, enum option option)
{
    bool selected = (int)option == view->menu.selected;
    char value[OPTION_TEXT_SIZE];

    if (selected && view->digits[0]) {
        pen_text(pen, INK_NOTICE, view->digits);
        pen_place_cursor(pen);
        return;
    }
    options_value_text(&player->options, option, value);
    pen_text(pen, selected ? INK_TITLE : INK_STORY, value);
}

static void write_options(struct pen *pen, const struct player *player, const void *state)
{
    enum { EXPLANATION_ROWS = 2, EXPLAIN_BELOW_FROM = 19 /* rows */ };
    const struct options_view *view = state;
    const char *explanation = option_definitions[view->menu.selected].explanation;
    bool tall = player->size.height >= EXPLAIN_BELOW_FROM;

    for (int option = 0; option < OPTION_COUNT; option++) {
        menu_begin_entry(pen, &view->menu, option);
        pen_text(pen, INK_PLAIN, option_definitions[option].label);
        pen_tab(pen, VALUE_COLUMN);
        write_value(pen, player, view, option);
        if (!tall && option == view->menu.selected) {
            pen_end_line(pen);
            pen_tab(pen, MENU_TEXT_COLUMN);
            pen_text(pen, INK_DIM, explanation);
        }
        menu_end_entry(pen, &view->menu, option);
    }
    if (!tall)
        return;
    pen_paragraph(pen);

    /* The window keeps its height whichever option is explained. */
    int end = pen->at.y + EXPLANATION_ROWS;
    pen_text(pen, INK_DIM, explanation);
    while (pen->at.y < end)
        pen_end_line(pen);
}

static void options_draw(const struct player *player, const void *state,
                         const struct canvas *canvas, struct scroll *scroll)
{
    static const struct choice choices[] = {
        {"Left Right", "change"}, {"Tab", "keys"}, {"Esc", "back"}, {0}};
    const struct options_view *view = state;

    dialog_draw(player, canvas,
                (struct dialog){.title = "Options",
                                .width = WINDOW_NARROW,
                                .write = write_options,
                                .state = view,
                                .choices = choices,
                                .scroll = scroll});
}

static const struct screen options_screen = {.key = options_key,
                                             .draw = options_draw,
                                             .state_size = sizeof(struct options_view),
                                             .over_game = true};

void screen_options_open(struct player *player)
{
    struct options_view *view = screen_open(&player->screens, &options_screen);
    view->menu.count = OPTION_COUNT;
}
