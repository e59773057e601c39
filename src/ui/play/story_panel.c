#include "ui/play/story_panel.h"

#include "game/game.h"
#include "ui/dialog.h"
#include "ui/play/play.h"
#include "widget/menu.h"

#include <assert.h>

static void send_answer(struct player *player, struct story_panel *panel, struct command command)
{
    panel->answer = KEY_NONE;
    player->screens.top->scroll = (struct scroll){0};
    message_bar_mark_read(&player->message_bar, &player->hero->messages);
    play_command(player, command);
}

/* The letter of the answer that a key gives, or KEY_NONE. */
static uint32_t answer_in(const struct panel *shown, uint32_t key)
{
    uint32_t letter = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;

    if (panel_wants_yes_or_no(shown))
        return letter == 'y' || letter == 'n' ? letter : KEY_NONE;
    return key >= 'a' && key - 'a' < shown->option_count ? key : KEY_NONE;
}

static void answer(struct player *player, struct story_panel *panel, uint32_t letter)
{
    const struct panel *shown = hero_panel(player->hero);

    if (panel_wants_yes_or_no(shown))
        send_answer(player, panel,
                    (struct command){.kind = letter == 'y' ? COMMAND_YES : COMMAND_NO});
    else if (shown->options[letter - 'a'].enabled)
        send_answer(player, panel, (struct command){COMMAND_CHOOSE, .letter = (char)letter});
    else
        player_hint(player, "You cannot choose that now.");
}

/* At first no option is selected, so that Enter, pressed through a speech, chooses nothing. */
static struct menu menu_of(const struct panel *shown, const struct story_panel *panel)
{
    return (struct menu){(int)shown->option_count,
                         panel->answer != KEY_NONE ? (int)(panel->answer - 'a') : MENU_NONE};
}

void story_panel_key(struct player *player, struct story_panel *panel, uint32_t key)
{
    struct scroll *scroll = &player->screens.top->scroll;
    const struct panel *shown = hero_panel(player->hero);
    uint32_t letter = answer_in(shown, key);
    bool only_tells = shown->question == NULL && !shown->offers_retry;

    /* Answers are also moves, so the one that led here has to be confirmed, as has giving up. */
    if (letter != KEY_NONE && (key == panel->held_key || (shown->offers_retry && letter == 'n'))) {
        panel->answer = letter;
    } else if (letter != KEY_NONE) {
        answer(player, panel, letter);
    } else if (key == KEY_ENTER && panel->answer != KEY_NONE) {
        answer(player, panel, panel->answer);
    } else if (key == KEY_ENTER && scroll->has_below) {
        window_scroll(scroll, KEY_PAGE_DOWN);
    } else if ((screen_is_cancel(key) && !shown->offers_retry) ||
               (key == KEY_ENTER && only_tells)) {
        send_answer(player, panel, (struct command){.kind = COMMAND_DISMISS});
    } else if (shown->option_count > 0 && (key == KEY_UP || key == KEY_DOWN)) {
        struct menu menu = menu_of(shown, panel);
        menu_key(&menu, key);
        panel->answer = 'a' + (uint32_t)menu.selected;
    } else {
        window_scroll(scroll, key);
    }
}

static void write_panel(struct pen *pen, const struct player *player, const void *state)
{
    const struct panel *shown = hero_panel(player->hero);
    struct menu menu = menu_of(shown, state);

    keymap_write(pen, INK_STORY, player_keymap(player), shown->text);
    if (menu.count > 0)
        pen_paragraph(pen);
    for (int i = 0; i < menu.count; i++) {
        const struct panel_option *option = &shown->options[i];
        menu_begin_entry(pen, &menu, i);
        keymap_write(pen, option->enabled ? INK_PLAIN : INK_DIM, player_keymap(player),
                     option->text);
        if (!option->enabled)
            pen_text(pen, INK_DIM, " (not now)");
        menu_end_entry(pen, &menu, i);
    }
}

static const struct choice *choices_for(const struct player *player,
                                        const struct story_panel *panel)
{
    static const struct choice telling[] = {{"Enter", "go on"}, {0}};
    static const struct choice choosing[] = {{"Esc", "leave"}, {0}};
    static const struct choice confirming[] = {{"Enter", "to choose it"}, {"Esc", "leave"}, {0}};
    static const struct choice asking[] = {{"y", "yes"}, {"n", "no"}, {0}};
    static const struct choice confirming_yes[] = {{"Enter", "to say yes"}, {"n", "no"}, {0}};
    static const struct choice confirming_no[] = {{"Enter", "to say no"}, {"y", "yes"}, {0}};
    const struct panel *shown = hero_panel(player->hero);

    if (player->watched != NULL)
        return NULL;
    if (shown->option_count > 0)
        return panel->answer == KEY_NONE ? choosing : confirming;
    if (!panel_wants_yes_or_no(shown))
        return telling;
    if (panel->answer == KEY_NONE)
        return asking;
    return panel->answer == 'y' ? confirming_yes : confirming_no;
}

void story_panel_draw(const struct player *player, const struct story_panel *panel,
                      const struct canvas *canvas, struct scroll *scroll)
{
    const struct panel *shown = hero_panel(player->hero);

    assert(shown != NULL);
    dialog_draw(player, canvas,
                (struct dialog){.title = shown->speaker != NULL
                                             ? shown->speaker
                                             : game_level_name(player->hero->game),
                                .width = WINDOW_MEDIUM,
                                .write = write_panel,
                                .state = panel,
                                .choices = choices_for(player, panel),
                                .scroll = scroll});
}
