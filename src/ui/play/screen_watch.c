#include "ui/play/screen_watch.h"

#include "game/offer.h"
#include "game/party.h"
#include "ui/common/screen_form.h"
#include "ui/dialog.h"
#include "ui/play/click.h"
#include "ui/play/lens_panel.h"
#include "ui/play/outcome.h"
#include "ui/play/screen_game.h"
#include "ui/play/story_panel.h"

static const char reminder[] = "You are watching. Press t to send a line, q to stop.";

/* A player may put an offer of lenses off, so it is shown only until the hero's next turn. */
struct watch_view {
    bool has_offer, shows_offer;
    int offer_turn; /* on which it was last shown */
};

static void show_offer(const struct player *player, struct watch_view *view, bool shown)
{
    view->shows_offer = shown;
    view->offer_turn = party_turns(player->hero);
}

static void fill_line(struct request *request, const struct form_screen *screen)
{
    REQUEST_SET(request->send_line.text, form_text(&screen->form, 0));
}

static void open_talk_form(struct player *player)
{
    static const struct form_kind kind = {
        .title = "Send the player a line",
        .fields = {{"Say", FIELD_PLAIN, WATCHER_LINE_MAX}},
        .request = REQUEST_SEND_LINE,
        .fill = fill_line,
        .when_accepted = "Your line is sent.",
        .is_talk = true,
    };

    screen_form_open(player, &kind, NULL);
}

static void watch_key(struct player *player, void *state, uint32_t key)
{
    struct watch_view *view = state;
    enum key_action action = player_action(player, key);

    if (key == 'q' || screen_is_cancel(key) || action == KEYMAP_QUIT)
        player_leave_game(player);
    else if (key == 't' || key == KEY_ENTER)
        open_talk_form(player);
    else if (action == KEYMAP_LENS && view->has_offer)
        show_offer(player, view, !view->shows_offer);
    else if (screen_game_common_action(player, action))
        return;
    else if ((hero_panel(player->hero) == NULL && !view->shows_offer) ||
             !window_scroll(&screen_of(state)->scroll, key))
        player_hint(player, "%s", reminder);
}

static void watch_point(struct player *player, void *state, struct point point,
                        enum mouse_action action)
{
    (void)state;
    click_look(player, point, action);
}

static void write_outcome(struct pen *pen, const struct player *player, const void *state)
{
    (void)state;
    outcome_write(pen, player->hero, player_keymap(player));
}

static void watch_prepare(struct player *player, void *state)
{
    struct watch_view *view = state;
    bool has_offer = offer_to(player->hero).count > 0;

    if (has_offer != view->has_offer)
        show_offer(player, view, has_offer);
    else if (party_turns(player->hero) != view->offer_turn)
        view->shows_offer = false;
    view->has_offer = has_offer;
    /* Between panels, so that the next one starts at its top. */
    if (hero_panel(player->hero) == NULL && !view->shows_offer)
        screen_of(state)->scroll = (struct scroll){0};
}

static void watch_draw(const struct player *player, const void *state, const struct canvas *canvas,
                       struct scroll *scroll)
{
    static const struct choice choices[] = {{"q", "stop watching"}, {0}};
    const struct hero *hero = player->hero;

    if (hero->game->outcome != OUTCOME_PLAYING)
        dialog_draw(player, canvas,
                    (struct dialog){.title = outcome_title(hero),
                                    .width = WINDOW_MEDIUM,
                                    .write = write_outcome,
                                    .choices = choices});
    else if (hero_panel(hero) != NULL)
        story_panel_draw(player, &(struct story_panel){0}, canvas, scroll);
    else if (((const struct watch_view *)state)->shows_offer)
        lens_panel_draw(player, &(struct lens_panel){0}, canvas, scroll);
}

static bool watch_is_clear(const struct player *player, const void *state)
{
    const struct watch_view *view = state;

    return player->hero->game->outcome == OUTCOME_PLAYING && hero_panel(player->hero) == NULL &&
           !view->shows_offer;
}

static const struct screen watch_screen = {.key = watch_key,
                                           .draw = watch_draw,
                                           .point = watch_point,
                                           .prepare = watch_prepare,
                                           .is_clear = watch_is_clear,
                                           .state_size = sizeof(struct watch_view),
                                           .over_game = true};

void screen_watch_open(struct player *player, const struct hero *hero, const char *name)
{
    player_set_game(player, hero, hero->messages_before);
    player->watched = xstrdup(name);
    screen_open(&player->screens, &watch_screen);
    player_notify(player, reminder); /* a hint would go with the player's next move */
}
