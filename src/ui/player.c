#include "ui/player.h"

#include "base/text.h"
#include "game/game.h"
#include "ui/hud.h"
#include "ui/pen.h"
#include "ui/play.h"
#include "ui/screens.h"

static bool is_too_small(const struct player *player)
{
    return player->size.width < SCREEN_WIDTH_MIN || player->size.height < SCREEN_HEIGHT_MIN;
}

static void apply_options(struct player *player)
{
    player->size = options_screen_size(&player->options, player->reported_size);
    player->capabilities = options_capabilities(&player->options, player->reported_capabilities);
    if (player->game)
        play_follow(player);
}

void player_init(struct player *player, const struct ui_shared *shared, const struct host *host,
                 void *context, struct visitor visitor)
{
    *player = (struct player){
        .shared = shared,
        .host = host,
        .context = context,
        .ssh_user = visitor.ssh_user ? xstrdup(visitor.ssh_user) : NULL,
        .fingerprint = visitor.fingerprint ? xstrdup(visitor.fingerprint) : NULL,
        .passwords_allowed = visitor.passwords_allowed,
        .options = shared->default_options,
        .reported_capabilities = capabilities_detect("", "", 0),
    };
    apply_options(player);
    screen_lobby_open(player);
}

void player_free(struct player *player)
{
    while (player->screen)
        screen_close(player);
    feed_free(&player->feed);
    free(player->ssh_user);
    free(player->fingerprint);
    free(player->watched);
}

void player_set_terminal(struct player *player, struct size size, struct capabilities capabilities)
{
    player->reported_size = size;
    player->reported_capabilities = capabilities;
    apply_options(player);
}

void player_options_changed(struct player *player)
{
    apply_options(player);
    player->host->options_changed(player->context);
}

void player_key(struct player *player, uint32_t key)
{
    const struct screen *screen = player->screen->kind;

    if (key == KEY_NONE || player->screen->waiting || ((key & KEY_PASTED) && !screen->is_form))
        return;
    pilot_cancel(&player->pilot);
    if (is_too_small(player)) {
        /* Nobody should play blind, nor be unable to leave. */
        if (key == KEY_CONTROL('C') && !player->game)
            player->host->quit(player->context);
    } else if (!key_is_character(key) &&
               keymap_lookup(player->shared->keymap, key) == KEYMAP_REDRAW) {
        player->host->redraw(player->context);
    } else {
        feed_note_key(&player->feed);
        screen->key(player, player->screen->state, key & ~(uint32_t)KEY_PASTED);
    }
}

bool player_is_busy(const struct player *player)
{
    return pilot_is_active(&player->pilot);
}

void player_step(struct player *player)
{
    if (player_is_busy(player))
        play_step(player);
}

static void draw_too_small(const struct player *player, const struct canvas *canvas)
{
    struct pen pen = pen_make(canvas, (struct box){.size = player->size});

    pen_text(&pen, INK_WARNING, "Window too small.\n");
    pen_printf(&pen, INK_PLAIN, "Make it at least %dx%d; it is %dx%d.", SCREEN_WIDTH_MIN,
               SCREEN_HEIGHT_MIN, player->size.width, player->size.height);
}

void player_draw(struct player *player, struct grid *grid)
{
    struct open_screen *screen = player->screen->waiting ? player->screen->below : player->screen;
    bool for_reader = player_has_option(player, OPTION_SCREEN_READER);
    struct canvas canvas = {.grid = grid,
                            .colors = player->capabilities.colors,
                            .lines = player->capabilities.utf8 && !for_reader,
                            .for_reader = for_reader};

    grid_reset(grid, player->size, player->capabilities.utf8);
    if (is_too_small(player)) {
        draw_too_small(player, &canvas);
        return;
    }
    if (player->game && screen->kind->over_game) {
        play_follow(player);
        hud_draw(player, &canvas, player->viewport.origin);
    }
    screen->kind->draw(player, screen->state, &canvas);
}

bool player_shows_game(const struct player *player)
{
    return player->game && !player->watched && !player->screen->kind->is_form;
}

void player_refused(struct player *player, const char *reason)
{
    feed_hint(&player->feed, "%s", reason);
    if (player->screen->waiting)
        screen_close(player);
    else if (player->screen->kind->refused)
        player->screen->kind->refused(player, player->screen->state);
}

void player_accepted(struct player *player)
{
    if (player->screen->kind->accepted)
        player->screen->kind->accepted(player, player->screen->state);
}

void player_logged_in(struct player *player, const char *name, const char *options, bool key_linked)
{
    text_copy(player->name, sizeof player->name, name);
    player->key_linked = key_linked;
    if (options && options[0]) {
        player->options = player->shared->default_options;
        options_decode(&player->options, options);
        apply_options(player);
    }
    if (player->game)
        play_leave(player);
    screen_close_to_lobby(player);
    if (player->fingerprint && !key_linked)
        screen_lobby_offer_link(player);
}

void player_notify(struct player *player, const char *text)
{
    feed_add_notice(&player->feed, player->game ? &player->game->messages : NULL, text);
}

void player_hear_watcher(struct player *player, const char *name, const char *line)
{
    if (player_has_option(player, OPTION_MUTED))
        return;

    char *text = xasprintf("%s (watching): %s", name, line);
    player_notify(player, text);
    free(text);
}

void player_set_watcher_count(struct player *player, int count)
{
    player->watcher_count = count;
}
