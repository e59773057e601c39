#include "ui/play/screen_direction.h"

#include "ui/hud.h"
#include "ui/play/play.h"

struct direction_prompt {
    enum key_action action;
    enum command_kind command;
    const char *question;
};

static const struct direction_prompt prompts[] = {
    {KEYMAP_OPEN, COMMAND_OPEN, "Open in which direction?"},
    {KEYMAP_CLOSE, COMMAND_CLOSE, "Close in which direction?"},
    {KEYMAP_TAKE, COMMAND_TAKE, "Take from which direction?"},
};

static void direction_key(struct player *player, void *state, uint32_t key)
{
    const struct direction_prompt *prompt = state;
    enum key_action action = player_action(player, key);
    struct command command = {.kind = prompt->command};

    screen_close(&player->screens);
    if (keymap_direction(action, &command.direction))
        play_command(player, command);
    else if (action == KEYMAP_WAIT && command.kind == COMMAND_TAKE)
        play_command(player, (struct command){.kind = COMMAND_TAKE_HERE});
    else if (!screen_is_cancel(key))
        player_hint(player, "That is not a direction.");
}

static void direction_point(struct player *player, void *state, struct point point,
                            enum mouse_action action)
{
    struct command command = {.kind = ((const struct direction_prompt *)state)->command};

    for (; action == MOUSE_CLICK && command.direction < DIRECTION_COUNT; command.direction++) {
        if (point_equal(point_step(player->hero->actor.position, command.direction), point)) {
            screen_close(&player->screens);
            play_command(player, command);
            return;
        }
    }
}

static void direction_draw(const struct player *player, const void *state,
                           const struct canvas *canvas, struct scroll *scroll)
{
    const struct direction_prompt *prompt = state;
    struct pen pen = hud_prompt_pen(canvas);

    (void)player;
    (void)scroll;
    pen_text(&pen, INK_STRONG, prompt->question);
    pen_choice(&pen, (struct choice){"Esc", "cancel"});
    hud_end_prompt(&pen);
}

static const struct screen direction_screen = {.key = direction_key,
                                               .draw = direction_draw,
                                               .point = direction_point,
                                               .state_size = sizeof(struct direction_prompt),
                                               .over_game = true};

void screen_direction_open(struct player *player, enum key_action action)
{
    for (size_t i = 0; i < COUNT_OF(prompts); i++)
        if (prompts[i].action == action)
            *(struct direction_prompt *)screen_open(&player->screens, &direction_screen) =
                prompts[i];
}
