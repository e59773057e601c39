#include "ui/dialog.h"

#include "draw/layout.h"

const struct choice dialog_reading_choices[] = {{"Esc", "back"}, {0}};

struct contents {
    const struct player *player;
    const struct dialog *dialog;
};

static void write_contents(struct pen *pen, const void *context)
{
    const struct contents *contents = context;
    contents->dialog->write(pen, contents->player, contents->dialog->state);
}

void dialog_draw(const struct player *player, const struct canvas *canvas, struct dialog dialog)
{
    bool over_game = player->hero != NULL && player->screens.top->kind->over_game;
    struct scroll *scroll = dialog.scroll != NULL ? dialog.scroll : &(struct scroll){0};
    struct window window = {
        .title = dialog.title,
        .width = dialog.width,
        .write = write_contents,
        .context = &(struct contents){player, &dialog},
        .choices = dialog.choices,
        .room = over_game ? player_map_box(player) : (struct box){.size = player->size},
        .hint = player->message_bar.hint,
        .notice = message_bar_current_notice(&player->message_bar),
    };

    *scroll = window_draw(canvas, &window, *scroll);
}

void dialog_reading_key(struct player *player, uint32_t key)
{
    if (screen_is_cancel(key) || key == KEY_ENTER || key == 'q')
        screen_close(&player->screens);
    else
        window_scroll(&player->screens.top->scroll, key);
}
