/* Death, victory, or a game given up. */
#include "ui/play.h"
#include "ui/screens.h"
#include "ui/sheet.h"
#include "ui/window.h"

struct ending {
    int rank;
    char *seed, *note; /* or NULL */
    struct scroll scroll;
};

static void end_key(struct player *player, void *state, uint32_t key)
{
    struct ending *ending = state;
    enum key_action action = keymap_lookup(player->shared->keymap, key);

    if (key == KEY_ENTER || screen_is_cancel(key) || action == KEYMAP_QUIT)
        play_leave(player);
    else if (action == KEYMAP_MESSAGES)
        screen_history_open(player);
    else if (key == KEY_UP || key == KEY_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        window_scroll(&ending->scroll, key);
}

static void write_ending(struct pen *pen, const struct player *player, const void *state)
{
    const struct ending *ending = state;

    sheet_outcome(pen, player->game, player->shared->keymap);
    if (ending->rank > 0) {
        sheet_label(pen, "Placed");
        pen_printf(pen, INK_PLAIN, "number %d in the scores\n", ending->rank);
    }
    sheet_gear(pen, player->game);
    if (ending->seed) {
        sheet_label(pen, "Seed");
        pen->indent = 0; /* on a narrow screen it is better whole on a row of its own */
        pen_printf(pen, INK_PLAIN, "%s\n", ending->seed);
    }
    if (ending->note) {
        pen_paragraph(pen);
        pen_text(pen, INK_DIM, ending->note);
    }
}

static void end_draw(struct player *player, void *state, const struct canvas *canvas)
{
    struct ending *ending = state;
    char messages[KEY_NAME_SIZE];
    const struct choice choices[] = {{"Enter", "lobby"}, {messages, "last messages"}, {0}};

    keymap_first_key(player->shared->keymap, KEYMAP_MESSAGES, messages);
    window_draw(player, canvas,
                (struct window){.title = sheet_outcome_title(player->game),
                                .width = WINDOW_MEDIUM,
                                .write = write_ending,
                                .state = ending,
                                .choices = choices,
                                .scroll = &ending->scroll});
}

static void end_release(void *state)
{
    struct ending *ending = state;

    free(ending->seed);
    free(ending->note);
}

static const struct screen end_screen = {.key = end_key,
                                         .draw = end_draw,
                                         .release = end_release,
                                         .state_size = sizeof(struct ending),
                                         .over_game = true};

void player_game_ended(struct player *player, const struct game_ending *ending)
{
    if (!player->game || player->watched)
        return;
    pilot_cancel(&player->pilot);
    screen_close_to_lobby(player);

    struct ending *kept = screen_open(player, &end_screen);
    kept->rank = ending->rank;
    kept->seed = ending->seed ? xstrdup(ending->seed) : NULL;
    kept->note = ending->note ? xstrdup(ending->note) : NULL;
}
