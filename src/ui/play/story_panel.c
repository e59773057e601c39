#include "ui/play/story_panel.h"

#include "game/game.h"
#include "ui/dialog.h"
#include "ui/play/play.h"

#include <assert.h>

static void finish(struct player *player, struct story_panel *panel, enum command_kind kind)
{
    panel->answer = KEY_NONE;
    player->screens.top->scroll = (struct scroll){0};
    message_bar_mark_read(&player->message_bar, &player->hero->messages);
    play_command(player, (struct command){.kind = kind});
}

static void send_answer(struct player *player, struct story_panel *panel, uint32_t letter)
{
    finish(player, panel, letter == 'y' ? COMMAND_YES : COMMAND_NO);
}

static uint32_t answer_in(uint32_t key)
{
    if (key == 'y' || key == 'Y')
        return 'y';
    return key == 'n' || key == 'N' ? 'n' : KEY_NONE;
}

void story_panel_key(struct player *player, struct story_panel *panel, uint32_t key)
{
    struct scroll *scroll = &player->screens.top->scroll;
    bool is_question = hero_panel(player->hero)->question != NULL;
    uint32_t letter = is_question ? answer_in(key) : KEY_NONE;

    /* The answers y and n are also moves, so the one that led here has to be confirmed. */
    if (letter != KEY_NONE && key == panel->held_key)
        panel->answer = letter;
    else if (letter != KEY_NONE)
        send_answer(player, panel, letter);
    else if (key == KEY_ENTER && panel->answer != KEY_NONE)
        send_answer(player, panel, panel->answer);
    else if (key == KEY_ENTER && scroll->has_below)
        window_scroll(scroll, KEY_PAGE_DOWN);
    else if (screen_is_cancel(key) || (key == KEY_ENTER && !is_question))
        finish(player, panel, COMMAND_DISMISS);
    else
        window_scroll(scroll, key);
}

static void write_panel(struct pen *pen, const struct player *player, const void *state)
{
    const struct panel *panel = state;
    keymap_write(pen, INK_STORY, player_keymap(player), panel->text);
}

static const struct choice *choices_for(const struct player *player,
                                        const struct story_panel *panel)
{
    static const struct choice telling[] = {{"Enter", "go on"}, {0}};
    static const struct choice asking[] = {{"y", "yes"}, {"n", "no"}, {0}};
    static const struct choice confirming_yes[] = {{"Enter", "to say yes"}, {"n", "no"}, {0}};
    static const struct choice confirming_no[] = {{"Enter", "to say no"}, {"y", "yes"}, {0}};

    if (player->watched != NULL)
        return NULL;
    if (hero_panel(player->hero)->question == NULL)
        return telling;
    if (panel->answer == KEY_NONE)
        return asking;
    return panel->answer == 'y' ? confirming_yes : confirming_no;
}

void story_panel_draw(const struct player *player, const struct story_panel *panel,
                      const struct canvas *canvas, struct scroll *scroll)
{
    assert(hero_panel(player->hero) != NULL);
    dialog_draw(player, canvas,
                (struct dialog){.title = game_level_name(player->hero->game),
                                .width = WINDOW_MEDIUM,
                                .write = write_panel,
                                .state = hero_panel(player->hero),
                                .choices = choices_for(player, panel),
                                .scroll = scroll});
}
