#include "ui/common/screen_guest_code.h"

#include "ui/dialog.h"

static void code_key(struct player *player, void *state, uint32_t key)
{
    (void)state;
    if (screen_is_cancel(key) || key == KEY_ENTER || key == 'q')
        screen_close(&player->screens);
}

static void write_code(struct pen *pen, const struct player *player, const void *state)
{
    (void)state;
    pen_text(pen, INK_PLAIN, "Your code is ");
    pen_text(pen, INK_KEY, player->guest_code != NULL ? player->guest_code : player->party.code);
    pen_paragraph(pen);
    pen_text(pen, INK_PLAIN,
             "If you hang up, or are cut off, the game is kept for an hour. To go on with it, "
             "press J in the lobby and type the code.");
}

static void code_draw(const struct player *player, const void *state, const struct canvas *canvas,
                      struct scroll *scroll)
{
    dialog_draw(player, canvas,
                (struct dialog){.title = "Resuming as a guest",
                                .width = WINDOW_NARROW,
                                .write = write_code,
                                .state = state,
                                .choices = dialog_reading_choices,
                                .scroll = scroll});
}

void screen_guest_code_open(struct player *player)
{
    /* Like a form, it is never recorded. */
    static const struct screen code_screen = {
        .key = code_key, .draw = code_draw, .over_game = true, .is_form = true};

    if (player->guest_code != NULL || player->party.code[0] != '\0')
        screen_open(&player->screens, &code_screen);
    else
        player_hint(player, "This game cannot be resumed.");
}
