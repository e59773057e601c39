/* The options. Each change takes effect at once, so the screen itself is the preview. */
#include "ui/menu.h"
#include "ui/screens.h"
#include "ui/window.h"

#include <string.h>

enum { VALUE_COLUMN = 22, DIGITS_MAX = 3 };

struct chooser {
    struct menu menu;
    struct scroll scroll;
    char digits[DIGITS_MAX + 1]; /* of a number that is being typed */
};

static void finish_number(struct player *player, struct chooser *chooser)
{
    const struct option_definition *definition = &option_definitions[chooser->menu.selected];

    if (options_set(&player->options, chooser->menu.selected, chooser->digits))
        player_options_changed(player);
    else
        feed_hint(&player->feed, "Expected a number from %d to %d.", definition->low,
                  definition->high);
    memset(chooser->digits, 0, sizeof chooser->digits);
}

/* False if the key has nothing to do with typing a number. */
static bool number_key(struct player *player, struct chooser *chooser, uint32_t key)
{
    size_t length = strlen(chooser->digits);

    if (key >= '0' && key <= '9' && !option_definitions[chooser->menu.selected].words) {
        if (length < DIGITS_MAX)
            chooser->digits[length] = (char)key;
    } else if (length == 0) {
        return false;
    } else if (key == KEY_BACKSPACE) {
        chooser->digits[length - 1] = '\0';
    } else if (screen_is_cancel(key)) {
        memset(chooser->digits, 0, sizeof chooser->digits);
    } else if (key == KEY_ENTER) {
        finish_number(player, chooser);
    }
    return true;
}

static void options_key(struct player *player, void *state, uint32_t key)
{
    struct chooser *chooser = state;

    if (number_key(player, chooser, key))
        return;

    /* A letter only selects a number, since one step of it is seldom what is wanted. */
    int chosen = menu_key(&chooser->menu, key);
    if (key == KEY_LEFT || key == KEY_RIGHT || key == ' ' ||
        (chosen != MENU_NONE && option_definitions[chosen].words)) {
        options_step(&player->options, chooser->menu.selected, key != KEY_LEFT);
        player_options_changed(player);
    } else if (screen_is_cancel(key) || key == 'q') {
        screen_close(player);
    }
}

static void write_value(struct pen *pen, const struct player *player, const struct chooser *chooser,
                        enum option option)
{
    bool selected = (int)option == chooser->menu.selected;
    char value[OPTION_TEXT_SIZE];

    if (selected && chooser->digits[0]) {
        pen_text(pen, INK_NOTICE, chooser->digits);
        pen_place_cursor(pen);
        return;
    }
    options_value_text(&player->options, option, value);
    pen_text(pen, selected ? INK_TITLE : INK_STORY, value);
}

static void write_options(struct pen *pen, const struct player *player, const void *state)
{
    enum { EXPLANATION_ROWS = 2, EXPLAIN_BELOW_FROM = 19 /* rows */ };
    const struct chooser *chooser = state;
    const char *explanation = option_definitions[chooser->menu.selected].explanation;
    bool tall = player->size.height >= EXPLAIN_BELOW_FROM;

    for (int option = 0; option < OPTION_COUNT; option++) {
        menu_begin_entry(pen, &chooser->menu, option);
        pen_text(pen, INK_PLAIN, option_definitions[option].label);
        pen_tab(pen, VALUE_COLUMN);
        write_value(pen, player, chooser, option);
        if (!tall && option == chooser->menu.selected) {
            pen_end_line(pen);
            pen_tab(pen, MENU_TEXT_COLUMN);
            pen_text(pen, INK_DIM, explanation);
        }
        menu_end_entry(pen, &chooser->menu, option);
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

static void options_draw(struct player *player, void *state, const struct canvas *canvas)
{
    static const struct choice choices[] = {{"Left Right", "change"}, {"Esc", "back"}, {0}};
    struct chooser *chooser = state;

    window_draw(player, canvas,
                (struct window){.title = "Options",
                                .width = WINDOW_NARROW,
                                .write = write_options,
                                .state = chooser,
                                .choices = choices,
                                .scroll = &chooser->scroll});
}

static const struct screen options_screen = {.key = options_key,
                                             .draw = options_draw,
                                             .state_size = sizeof(struct chooser),
                                             .over_game = true};

void screen_options_open(struct player *player)
{
    struct chooser *chooser = screen_open(player, &options_screen);
    chooser->menu.count = OPTION_COUNT;
}
