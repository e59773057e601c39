/* Watching another's game. No key leads from here to a command. */
#include "ui/play.h"
#include "ui/screens.h"
#include "ui/sheet.h"
#include "ui/story_panel.h"

static const char reminder[] = "You are watching. Press t to send a line, q to stop.";

static void watch_key(struct player *player, void *state, uint32_t key)
{
    struct story_panel *panel = state;
    enum key_action action = keymap_lookup(player->shared->keymap, key);

    if (key == 'q' || screen_is_cancel(key) || action == KEYMAP_QUIT)
        play_leave(player);
    else if (key == 't' || key == KEY_ENTER)
        screen_talk_open(player);
    else if (screen_game_open_common(player, action))
        return;
    else if (!game_panel(player->game) || !window_scroll(&panel->scroll, key))
        feed_hint(&player->feed, "%s", reminder);
}

static void write_outcome(struct pen *pen, const struct player *player, const void *state)
{
    (void)state;
    sheet_outcome(pen, player->game, player->shared->keymap);
}

static void watch_draw(struct player *player, void *state, const struct canvas *canvas)
{
    static const struct choice choices[] = {{"q", "stop watching"}, {0}};
    struct story_panel *panel = state;
    const struct game *game = player->game;

    if (game->outcome != OUTCOME_PLAYING)
        window_draw(player, canvas,
                    (struct window){.title = sheet_outcome_title(game),
                                    .width = WINDOW_MEDIUM,
                                    .write = write_outcome,
                                    .choices = choices});
    else if (game_panel(game))
        story_panel_draw(player, panel, canvas);
    else
        *panel = (struct story_panel){0};
}

static const struct screen watch_screen = {.key = watch_key,
                                           .draw = watch_draw,
                                           .state_size = sizeof(struct story_panel),
                                           .over_game = true};

void screen_watch_open(struct player *player)
{
    screen_open(player, &watch_screen);
    player_notify(player, reminder); /* a hint would go with the player's next move */
}
