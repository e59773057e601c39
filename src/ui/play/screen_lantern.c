#include "ui/play/screen_lantern.h"

#include "game/fallen.h"
#include "game/knowledge.h"
#include "ui/dialog.h"
#include "ui/play/play.h"
#include "widget/menu.h"

enum { ENTRY_RELIGHT, ENTRY_DRAIN, ENTRY_COUNT };

struct lantern_view {
    struct menu menu; /* empty for a mark */
    int oil;
    char *title, *cause;
    const char *line; /* or NULL */
};

static const struct fallen_lantern *underfoot(const struct hero *hero)
{
    return hero->actor.dead ? NULL : fallen_at(hero->game, hero->actor.position);
}

static void lantern_key(struct player *player, void *state, uint32_t key)
{
    struct lantern_view *view = state;
    int entry = menu_key(&view->menu, key);

    if (view->menu.count == 0) {
        dialog_reading_key(player, key);
    } else if (screen_is_cancel(key)) {
        screen_close(&player->screens);
    } else if (entry != MENU_NONE) {
        screen_close(&player->screens);
        play_command(player, (struct command){COMMAND_CHOOSE, .letter = entry == ENTRY_DRAIN
                                                                            ? FALLEN_DRAIN
                                                                            : FALLEN_RELIGHT});
    }
}

static void write_entries(struct pen *pen, const struct lantern *own,
                          const struct lantern_view *view)
{
    menu_begin_entry(pen, &view->menu, ENTRY_RELIGHT);
    pen_text(pen, INK_PLAIN, "Relight it, as a refuge");
    menu_end_entry(pen, &view->menu, ENTRY_RELIGHT);
    menu_begin_entry(pen, &view->menu, ENTRY_DRAIN);
    pen_printf(pen, INK_PLAIN, "Take its %d oil", view->oil);
    if (own->capacity - own->oil < view->oil)
        pen_printf(pen, INK_WARNING, " (you have room for %d)", own->capacity - own->oil);
    menu_end_entry(pen, &view->menu, ENTRY_DRAIN);
}

static void write_lantern(struct pen *pen, const struct player *player, const void *state)
{
    const struct lantern_view *view = state;

    if (view->line != NULL)
        pen_printf(pen, INK_STRONG, "\"%s\"\n", view->line);
    else
        pen_text(pen, INK_PLAIN, "What was scratched on it has worn away.\n");
    if (view->cause[0] != '\0')
        pen_printf(pen, INK_PLAIN, "%s\n", view->cause);
    pen_paragraph(pen);
    if (view->menu.count > 0)
        write_entries(pen, &player->hero->lantern, view);
    else
        pen_text(pen, INK_DIM, "It is only a mark, since this game must be the same for all.");
}

static void lantern_draw(const struct player *player, const void *state,
                         const struct canvas *canvas, struct scroll *scroll)
{
    static const struct choice choices[] = {{"Esc", "leave it"}, {0}};
    const struct lantern_view *view = state;

    dialog_draw(player, canvas,
                (struct dialog){.title = view->title,
                                .width = WINDOW_MEDIUM,
                                .write = write_lantern,
                                .state = view,
                                .choices = choices,
                                .scroll = view->menu.count == 0 ? scroll : NULL});
}

static void lantern_answered(struct player *player, void *state, const struct answer *answer)
{
    struct lantern_view *view = state;
    const char *name = answer->lantern.name;

    view->title = xasprintf("%s's lantern", name[0] != '\0' ? name : "A stranger");
    view->cause = keymap_expanded(player_keymap(player), answer->lantern.cause);
    view->line = answer->lantern.line;
    screen_of(view)->hidden = false;
}

static void lantern_release(void *state)
{
    struct lantern_view *view = state;

    free(view->title);
    free(view->cause);
}

static const struct screen lantern_screen = {.key = lantern_key,
                                             .draw = lantern_draw,
                                             .answered = lantern_answered,
                                             .release = lantern_release,
                                             .state_size = sizeof(struct lantern_view),
                                             .starts_hidden = true,
                                             .over_game = true};

bool screen_lantern_open(struct player *player)
{
    const struct fallen_lantern *lantern = underfoot(player->hero);

    if (lantern == NULL || knowledge_cell(player->hero, lantern->at).item != NULL)
        return false;

    struct lantern_view *view = screen_open(&player->screens, &lantern_screen);
    view->menu.count = lantern->is_mark ? 0 : ENTRY_COUNT;
    view->oil = lantern->oil;
    player_request(player, view,
                   &(struct request){.kind = REQUEST_READ_LANTERN, .read_lantern.id = lantern->id});
    return true;
}
