#include "author/screen_author.h"

#include "ui/dialog.h"

static void author_key(struct player *player, void *state, uint32_t key)
{
    if (key == KEY_ENTER)
        player_request(player, state, &(struct request){.kind = REQUEST_PLAY});
    else if (key == 'q' || key == 'Q')
        player->host->quit(player->context);
}

static void write_advice(struct pen *pen, const struct player *player, const void *state)
{
    (void)player, (void)state;
    pen_text(pen, INK_PLAIN, "Save a file to go on from where the game ended.");
}

static void author_draw(const struct player *player, const void *state, const struct canvas *canvas,
                        struct scroll *scroll)
{
    static const struct choice choices[] = {{"Enter", "play from the start"}, {"q", "quit"}, {0}};

    dialog_draw(player, canvas,
                (struct dialog){.title = player->shared->server_name,
                                .width = WINDOW_MEDIUM,
                                .write = write_advice,
                                .state = state,
                                .choices = choices,
                                .scroll = scroll});
}

void screen_author_open(struct player *player)
{
    static const struct screen author_screen = {.key = author_key, .draw = author_draw};

    screen_open(&player->screens, &author_screen);
}

struct error_list {
    char *text;
};

static void errors_key(struct player *player, void *state, uint32_t key)
{
    (void)state;
    dialog_reading_key(player, key);
}

static void write_errors(struct pen *pen, const struct player *player, const void *state)
{
    (void)player;
    pen_text(pen, INK_BAD, ((const struct error_list *)state)->text);
    pen_paragraph(pen);
    pen_text(pen, INK_DIM, "Until these are mended, the last good version plays on.");
}

static void errors_draw(const struct player *player, const void *state, const struct canvas *canvas,
                        struct scroll *scroll)
{
    dialog_draw(player, canvas,
                (struct dialog){.title = "The world has errors",
                                .width = WINDOW_WIDE,
                                .write = write_errors,
                                .state = state,
                                .choices = dialog_reading_choices,
                                .scroll = scroll});
}

static void errors_release(void *state)
{
    free(((struct error_list *)state)->text);
}

static const struct screen errors_screen = {.key = errors_key,
                                            .draw = errors_draw,
                                            .release = errors_release,
                                            .state_size = sizeof(struct error_list)};

void screen_author_hide_errors(struct player *player)
{
    if (player->screens.top->kind == &errors_screen)
        screen_close(&player->screens);
}

void screen_author_show_errors(struct player *player, const char *text)
{
    screen_author_hide_errors(player);
    pilot_cancel(&player->pilot);

    struct error_list *list = screen_open(&player->screens, &errors_screen);
    list->text = xstrdup(text);
}
