#include "ui/screen.h"

void *screen_open(struct player *player, const struct screen *kind)
{
    struct open_screen *screen = xcalloc(1, sizeof *screen + kind->state_size);

    screen->kind = kind;
    screen->waiting = kind->waits;
    screen->below = player->screen;
    player->screen = screen;
    return screen->state;
}

void screen_close(struct player *player)
{
    struct open_screen *screen = player->screen;

    player->screen = screen->below;
    if (screen->kind->release)
        screen->kind->release(screen->state);
    free(screen);
}

void screen_close_to_lobby(struct player *player)
{
    while (player->screen->below)
        screen_close(player);
}

void *screen_on_top(const struct player *player, const struct screen *kind)
{
    return player->screen->kind == kind ? player->screen->state : NULL;
}

void *screen_answered(struct player *player, const struct screen *kind)
{
    void *state = screen_on_top(player, kind);

    if (state)
        player->screen->waiting = false;
    return state;
}

bool screen_is_cancel(uint32_t key)
{
    return key == KEY_ESCAPE || key == KEY_BACKSPACE || key == KEY_CONTROL('C');
}
