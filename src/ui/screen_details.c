/* All that is known of one cell. */
#include "ui/about.h"
#include "ui/screens.h"
#include "ui/window.h"
#include "ui/wording.h"

struct details {
    struct point point;
    struct scroll scroll;
};

static void details_key(struct player *player, void *state, uint32_t key)
{
    struct details *details = state;
    window_read(player, &details->scroll, key);
}

static void write_details(struct pen *pen, const struct player *player, const void *state)
{
    const struct details *details = state;
    about_cell(pen, player->game, details->point);
}

static void details_draw(struct player *player, void *state, const struct canvas *canvas)
{
    struct details *details = state;
    struct phrase title =
        wording_capitalised(wording_bearing(player->game->hero.position, details->point).text);

    window_draw(player, canvas,
                (struct window){.title = title.text,
                                .width = WINDOW_MEDIUM,
                                .write = write_details,
                                .state = details,
                                .choices = window_reading_choices,
                                .scroll = &details->scroll});
}

static const struct screen details_screen = {.key = details_key,
                                             .draw = details_draw,
                                             .state_size = sizeof(struct details),
                                             .over_game = true};

void screen_details_open(struct player *player, struct point point)
{
    struct details *details = screen_open(player, &details_screen);
    details->point = point;
}
