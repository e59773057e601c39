/* Asks which way to open, close or take. */
#include "ui/hud.h"
#include "ui/play.h"
#include "ui/screens.h"

struct errand {
    enum key_action action;
    enum command_kind command;
    const char *question;
};

static const struct errand errands[] = {
    {KEYMAP_OPEN, COMMAND_OPEN, "Open in which direction?"},
    {KEYMAP_CLOSE, COMMAND_CLOSE, "Close in which direction?"},
    {KEYMAP_TAKE, COMMAND_TAKE, "Take from which direction?"},
};

static void direction_key(struct player *player, void *state, uint32_t key)
{
    const struct errand *errand = state;
    enum key_action action = keymap_lookup(player->shared->keymap, key);
    struct command command = {.kind = errand->command};

    screen_close(player);
    if (keymap_direction(action, &command.direction))
        play_command(player, command);
    else if (action == KEYMAP_WAIT && command.kind == COMMAND_TAKE)
        play_command(player, (struct command){.kind = COMMAND_TAKE_HERE});
    else if (!screen_is_cancel(key))
        feed_hint(&player->feed, "That is not a direction.");
}

static void direction_draw(struct player *player, void *state, const struct canvas *canvas)
{
    const struct errand *errand = state;
    struct pen pen = hud_prompt_pen(canvas);

    (void)player;
    pen_text(&pen, INK_STRONG, errand->question);
    pen_choice(&pen, (struct choice){"Esc", "cancel"});
    hud_end_prompt(&pen);
}

static const struct screen direction_screen = {.key = direction_key,
                                               .draw = direction_draw,
                                               .state_size = sizeof(struct errand),
                                               .over_game = true};

void screen_direction_open(struct player *player, enum key_action action)
{
    for (size_t i = 0; i < COUNT_OF(errands); i++)
        if (errands[i].action == action)
            *(struct errand *)screen_open(player, &direction_screen) = errands[i];
}
