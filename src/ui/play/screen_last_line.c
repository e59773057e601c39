#include "ui/play/screen_last_line.h"

#include "game/fallen.h"
#include "ui/dialog.h"
#include "widget/menu.h"

static void last_line_key(struct player *player, void *state, uint32_t key)
{
    int line = menu_key(state, key);

    if (line != MENU_NONE)
        player_request(player, state,
                       &(struct request){.kind = REQUEST_SET_LAST_LINE, .last_line.number = line});
    else if (screen_is_cancel(key))
        screen_close(&player->screens);
}

static void write_lines(struct pen *pen, const struct player *player, const void *state)
{
    (void)player;
    pen_text(pen, INK_DIM, "Whoever finds your lantern will read:");
    pen_paragraph(pen);
    for (int i = 0; i < FALLEN_LINE_COUNT; i++) {
        menu_begin_entry(pen, state, i);
        pen_text(pen, INK_PLAIN, fallen_lines[i]);
        menu_end_entry(pen, state, i);
    }
}

static void last_line_draw(const struct player *player, const void *state,
                           const struct canvas *canvas, struct scroll *scroll)
{
    static const struct choice choices[] = {{"Esc", "back"}, {0}};

    (void)scroll;
    dialog_draw(player, canvas,
                (struct dialog){.title = "Your last line",
                                .width = WINDOW_MEDIUM,
                                .write = write_lines,
                                .state = state,
                                .choices = choices});
}

static void last_line_answered(struct player *player, void *state, const struct answer *answer)
{
    const struct menu *menu = state;

    (void)answer;
    player_hint(player, "Your lantern says: \"%s\"", fallen_lines[menu->selected]);
    screen_remove(&player->screens, state);
}

static const struct screen last_line_screen = {.key = last_line_key,
                                               .draw = last_line_draw,
                                               .answered = last_line_answered,
                                               .state_size = sizeof(struct menu),
                                               .over_game = true};

void screen_last_line_open(struct player *player)
{
    struct menu *menu = screen_open(&player->screens, &last_line_screen);
    menu->count = FALLEN_LINE_COUNT;
}
