#include "ui/play/screen_details.h"

#include "draw/inspect.h"
#include "game/phrase.h"
#include "ui/dialog.h"

struct details {
    struct point point;
};

static void details_key(struct player *player, void *state, uint32_t key)
{
    (void)state;
    dialog_reading_key(player, key);
}

static void write_details(struct pen *pen, const struct player *player, const void *state)
{
    const struct details *details = state;
    inspect_cell(pen, player->hero, details->point);
}

static void details_draw(const struct player *player, const void *state,
                         const struct canvas *canvas, struct scroll *scroll)
{
    const struct details *details = state;
    struct phrase title =
        phrase_capitalised(phrase_bearing(player->hero->actor.position, details->point).text);

    dialog_draw(player, canvas,
                (struct dialog){.title = title.text,
                                .width = WINDOW_MEDIUM,
                                .write = write_details,
                                .state = details,
                                .choices = dialog_reading_choices,
                                .scroll = scroll});
}

static const struct screen details_screen = {.key = details_key,
                                             .draw = details_draw,
                                             .state_size = sizeof(struct details),
                                             .over_game = true};

void screen_details_open(struct player *player, struct point point)
{
    struct details *details = screen_open(&player->screens, &details_screen);
    details->point = point;
}
