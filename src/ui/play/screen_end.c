#include "ui/play/screen_end.h"

#include "draw/stat_block.h"
#include "game/fallen.h"
#include "ui/common/screen_history.h"
#include "ui/dialog.h"
#include "ui/play/epitaph.h"
#include "ui/play/outcome.h"
#include "ui/play/play.h"
#include "ui/play/screen_last_line.h"

struct end_view {
    int rank, field;
    int64_t best_before;
    char *share, *seed, *note; /* or NULL */
};

static void end_key(struct player *player, void *state, uint32_t key)
{
    enum key_action action = player_action(player, key);

    if (key == KEY_ENTER || screen_is_cancel(key) || action == KEYMAP_QUIT)
        player_leave_game(player);
    else if (key == 'w' && fallen_is_left(player->hero->game))
        screen_last_line_open(player);
    else if (action == KEYMAP_MESSAGES)
        screen_history_open(player);
    else if (key == KEY_UP || key == KEY_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        window_scroll(&screen_of(state)->scroll, key);
}

static void write_best(struct pen *pen, const struct hero *hero, const struct end_view *ending)
{
    if (ending->best_before == 0)
        return;
    pen_label(pen, "Your best");
    if (ending->rank > 0 && game_score(hero->game) > ending->best_before)
        pen_printf(pen, INK_GOOD, "this game! It was %lld\n", (long long)ending->best_before);
    else
        pen_printf(pen, INK_PLAIN, "%lld\n", (long long)ending->best_before);
}

static void write_ending(struct pen *pen, const struct player *player, const void *state)
{
    const struct end_view *ending = state;

    outcome_write(pen, player->hero, player_keymap(player));
    if (ending->rank > 0) {
        pen_label(pen, "Placed");
        if (ending->field > 0)
            pen_printf(pen, INK_PLAIN, "number %d of %d so far\n", ending->rank, ending->field);
        else
            pen_printf(pen, INK_PLAIN, "number %d in the scores\n", ending->rank);
    }
    write_best(pen, player->hero, ending);
    stat_block_lenses(pen, player->hero);
    stat_block_gear(pen, player->hero);
    if (ending->seed != NULL) {
        pen_label(pen, "Seed");
        pen->indent = 0; /* on a narrow screen it is better whole on a row of its own */
        pen_printf(pen, INK_PLAIN, "%s\n", ending->seed);
    }
    if (ending->share != NULL) {
        pen_paragraph(pen);
        pen_text(pen, INK_DIM, "To paste to friends:\n");
        pen_printf(pen, INK_STRONG, "%s\n", ending->share);
    }
    if (ending->note != NULL) {
        pen_paragraph(pen);
        pen_text(pen, INK_DIM, ending->note);
    }
    epitaph_write(pen, player->hero, player_keymap(player));
}

static void end_draw(const struct player *player, const void *state, const struct canvas *canvas,
                     struct scroll *scroll)
{
    const struct end_view *ending = state;
    char messages[KEY_NAME_SIZE];
    struct choice last_line = {fallen_is_left(player->hero->game) ? "w" : NULL,
                               "write on your lantern"};
    const struct choice choices[] = {
        {"Enter", "lobby"}, {messages, "last messages"}, last_line, {0}};

    keymap_first_key(player_keymap(player), KEYMAP_MESSAGES, messages);
    dialog_draw(player, canvas,
                (struct dialog){.title = outcome_title(player->hero),
                                .width = ending->share != NULL ? WINDOW_WIDE : WINDOW_MEDIUM,
                                .write = write_ending,
                                .state = ending,
                                .choices = choices,
                                .scroll = scroll});
}

static void end_release(void *state)
{
    struct end_view *ending = state;

    free(ending->share);
    free(ending->seed);
    free(ending->note);
}

static const struct screen end_screen = {.key = end_key,
                                         .draw = end_draw,
                                         .release = end_release,
                                         .state_size = sizeof(struct end_view),
                                         .over_game = true};

void screen_end_open(struct player *player, const struct game_ending *ending)
{
    if (player->hero == NULL || player->watched != NULL)
        return;
    pilot_cancel(&player->pilot);
    screen_close_to_lobby(&player->screens);

    struct end_view *kept = screen_open(&player->screens, &end_screen);
    kept->rank = ending->rank;
    kept->best_before = ending->best_before;
    kept->field = ending->field;
    kept->share = ending->share != NULL ? xstrdup(ending->share) : NULL;
    kept->seed = ending->seed != NULL ? xstrdup(ending->seed) : NULL;
    kept->note = ending->note != NULL ? xstrdup(ending->note) : NULL;
}
