#include "ui/player.h"

#include "base/text.h"
#include "game/game.h"
#include "game/party.h"
#include "term/key_layout.h"
#include "ui/keymap_own.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TILES_MARGIN = 7 };

bool player_is_too_small(const struct player *player)
{
    return player->size.width < SCREEN_WIDTH_MIN || player->size.height < SCREEN_HEIGHT_MIN;
}

static enum viewport_style chosen_style(const struct player *player)
{
    if (player_has_option(player, OPTION_SCREEN_READER))
        return VIEWPORT_LOCK;
    return player->options.values[OPTION_VIEWPORT];
}

/* The viewport keeps its last state while the window is too small to show it. */
struct box player_map_box(const struct player *player)
{
    struct box box = layout_map((struct size){max_int(player->size.width, SCREEN_WIDTH_MIN),
                                              max_int(player->size.height, SCREEN_HEIGHT_MIN)});

    box.size.height -= player->hero != NULL && player->hero->game->party.gathered;
    return box;
}

struct size player_map_size(const struct player *player)
{
    struct size cells = player_map_box(player).size;

    if (!player_has_tiles(player))
        return cells;
    return (struct size){clamp_int(cells.width * player->cell_pixels.width / player->tile_pixels, 1,
                                   SCREEN_WIDTH_MAX),
                         clamp_int(cells.height * player->cell_pixels.height / player->tile_pixels,
                                   1, SCREEN_HEIGHT_MAX)};
}

void player_restart_viewport(struct player *player)
{
    viewport_set_style(&player->viewport, chosen_style(player), player_map_size(player),
                       player->hero->actor.position);
}

/* A player whose hero has fallen watches the nearest friend. */
static struct point centre_of_interest(const struct hero *hero)
{
    const struct hero *nearest =
        hero->actor.dead ? party_nearest(hero->game, hero->actor.position) : NULL;

    return (nearest != NULL ? nearest : hero)->actor.position;
}

void player_follow_hero(struct player *player)
{
    const struct hero *hero = player->hero;
    struct viewport *viewport = &player->viewport;
    struct size area = player_map_size(player);

    viewport->margin = player->options.values[OPTION_MARGIN];
    /* Few tiles fit, and the server's margin, meant for letters, would hide what lies just ahead.
     */
    if (player_has_tiles(player) &&
        viewport->margin == player->shared->default_options.values[OPTION_MARGIN])
        viewport->margin = max_int(viewport->margin, TILES_MARGIN);
    if (player->arrivals != hero->game->arrival_count) {
        player->arrivals = hero->game->arrival_count;
        message_bar_end_lingering(&player->message_bar);
        viewport_arrive(viewport, area, game_level_size(hero->game), hero->actor.position);
    }
    if (viewport->style != chosen_style(player))
        player_restart_viewport(player);
    viewport_follow(viewport, area, centre_of_interest(hero));
}

static void apply_options(struct player *player)
{
    /* What an account says of its owner's terminal does not hold for a browser. */
    const struct options for_browser = {.values[OPTION_COLOR_BLIND] =
                                            player->options.values[OPTION_COLOR_BLIND]};
    const struct options *options = player->cell_pixels.width > 0 ? &for_browser : &player->options;

    player->size = options_screen_size(options, player->reported_size);
    player->capabilities = options_capabilities(options, player->reported_capabilities);
    if (player->hero != NULL)
        player_follow_hero(player);
}

void player_init(struct player *player, const struct ui_shared *shared, const struct host *host,
                 void *context, struct visitor visitor)
{
    *player = (struct player){
        .shared = shared,
        .host = host,
        .context = context,
        .ssh_user = visitor.ssh_user != NULL ? xstrdup(visitor.ssh_user) : NULL,
        .fingerprint = visitor.fingerprint != NULL ? xstrdup(visitor.fingerprint) : NULL,
        .passwords_allowed = visitor.passwords_allowed,
        .options = shared->default_options,
        .reported_capabilities = capabilities_detect("", "", 0),
    };
    apply_options(player);
}

void player_free(struct player *player)
{
    while (player->screens.top != NULL)
        screen_close(&player->screens);
    message_bar_free(&player->message_bar);
    free(player->own_keymap);
    free(player->ignored.names);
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

void player_set_pixels(struct player *player, struct size cell_pixels, int tile_pixels)
{
    /* Squares of another size make another view, which starts as on entering the level. */
    if (player->hero != NULL && tile_pixels != player->tile_pixels)
        player->arrivals--;
    player->cell_pixels = cell_pixels;
    player->tile_pixels = tile_pixels;
}

void player_options_changed(struct player *player)
{
    apply_options(player);
    player->host->options_changed(player->context);
}

void player_encode_options(const struct player *player, struct buffer *out)
{
    options_encode(&player->options, out);
    keymap_own_encode(player->own_keymap, out);
    ignore_encode(&player->ignored, out);
}

enum key_action player_action(const struct player *player, uint32_t key)
{
    enum key_action action = KEYMAP_UNBOUND;

    if (player->typed_key != key && key_layout_latin(player->typed_key) == key)
        action = keymap_lookup(player_keymap(player), player->typed_key);
    return action != KEYMAP_UNBOUND ? action : keymap_lookup(player_keymap(player), key);
}

/* The key that redraws does so on every screen, unless it is one that menus and forms need. */
static bool redraws_anywhere(const struct player *player, uint32_t key)
{
    bool is_spare = (key < ' ' && key != KEY_TAB) || key >= KEY_F1;
    return is_spare && player_action(player, key) == KEYMAP_REDRAW;
}

/* Outside a form, a letter of another alphabet stands for the Latin one on the same key. */
static void give_key(struct player *player, uint32_t key)
{
    const struct open_screen *top = player->screens.top;

    player->typed_key = key;
    if (!top->kind->is_form)
        key = key_layout_latin(key);
    if (!top->kind->is_form && !top->kind->takes_any_key && key > '~' && key_is_character(key) &&
        (player->hero == NULL || player_action(player, key) == KEYMAP_UNBOUND))
        player_hint(player, "That key does nothing here. Try a Latin keyboard layout.");
    else
        top->kind->key(player, player->screens.top->state, key);
}

void player_key(struct player *player, uint32_t key)
{
    const struct screen *screen = player->screens.top->kind;

    if (key == KEY_NONE || player->screens.top->hidden || ((key & KEY_PASTED) && !screen->is_form))
        return;
    pilot_cancel(&player->pilot);
    player->has_early_command = false;
    player->hovering = false;
    if (player_is_too_small(player)) {
        /* Nobody should play blind, nor be unable to leave. */
        if (key == KEY_CONTROL('C') && player->hero == NULL)
            player->host->quit(player->context);
    } else if (!screen->takes_any_key && redraws_anywhere(player, key)) {
        player->host->redraw(player->context);
    } else {
        message_bar_note_key(&player->message_bar);
        give_key(player, key & ~(uint32_t)KEY_PASTED);
    }
}

bool player_is_busy(const struct player *player)
{
    return player->hero != NULL && !party_must_wait(player->hero) &&
           (player->has_early_command || pilot_has_work(&player->pilot, player->hero));
}

bool player_shows_game(const struct player *player)
{
    return player->hero != NULL && player->watched == NULL && !player->screens.top->kind->is_form &&
           !player_shows_code(player);
}

bool player_shows_code(const struct player *player)
{
    const struct game *game = player->hero->game;

    return player->party.code[0] != '\0' && !player->party.closed &&
           party_is_on_first_level(game) && (game->hero_count == 1 || game->turns == 0);
}

bool player_reads_news(const struct player *player)
{
    const struct screen *screen = player->screens.top->kind;

    if (player->hero != NULL)
        return player_has_option(player, OPTION_NEWS);
    /* A screen reader would speak over the menu, so it gets unasked frames only while talking. */
    return screen->shows_news &&
           (screen->is_form || !player_has_option(player, OPTION_SCREEN_READER));
}

void player_request(struct player *player, void *asker, struct request *request)
{
    request->asker = screen_of(asker)->id;
    assert(screen_find(&player->screens, request->asker) != NULL);
    player->host->request(player->context, request);
    explicit_bzero(request, sizeof *request);
}

void player_answer(struct player *player, const struct answer *answer)
{
    struct open_screen *asker = screen_find(&player->screens, answer->asker);

    if (answer->refusal != NULL)
        player_hint(player, "%s", answer->refusal);
    if (asker == NULL)
        return;
    if (answer->refusal == NULL) {
        if (asker->kind->answered != NULL)
            asker->kind->answered(player, asker->state, answer);
    } else if (asker->hidden) {
        screen_remove(&player->screens, asker->state);
    } else if (asker->kind->refused != NULL) {
        asker->kind->refused(player, asker->state);
    }
}

void player_hint(struct player *player, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(player->message_bar.hint, sizeof player->message_bar.hint, format, arguments);
    va_end(arguments);
}

static void forget_game(struct player *player)
{
    pilot_cancel(&player->pilot);
    screen_close_to_lobby(&player->screens);
    if (player->watched != NULL)
        player->message_bar.current_notices = 0;
    free(player->watched);
    player->watched = NULL;
    player->hero = NULL;
    player->party = (struct party_view){0};
    player->guest_code = NULL;
    player->has_early_command = false;
    player->hovering = false;
}

void player_leave_game(struct player *player)
{
    forget_game(player);
    player->host->leave(player->context);
    player->watcher_count = 0;
}

void player_lose_game(struct player *player, const char *reason)
{
    forget_game(player);
    player_hint(player, "%s", reason);
}

void player_set_game(struct player *player, const struct hero *hero, uint32_t unread_after)
{
    forget_game(player);
    player->hero = hero;

    struct size area = player_map_size(player);
    player->arrivals = hero->game->arrival_count - 1; /* so that it counts as entering a level */
    player->viewport = (struct viewport){.style = chosen_style(player),
                                         .anchor = {area.width / 2, area.height / 2}};
    message_bar_begin_game(&player->message_bar, unread_after);
    player_follow_hero(player);
}

void player_logged_in(struct player *player, const char *name, const char *options, bool key_linked)
{
    text_copy(player->name, sizeof player->name, name);
    player->key_linked = key_linked;
    if (options != NULL && options[0]) {
        player->options = player->shared->default_options;
        options_decode(&player->options, options);
        player->ignored.count = 0;
        ignore_decode(&player->ignored, options);
        keymap_own_decode(&player->own_keymap, player->shared->operator_keymap, options);
        apply_options(player);
    }
    if (player->hero != NULL)
        player_leave_game(player);
    screen_close_to_lobby(&player->screens);
    player->offer_key_link = player->fingerprint != NULL && !key_linked;
    if (player->offer_key_link)
        player->screens.top->scroll = (struct scroll){0};
}

void player_notify(struct player *player, const char *text)
{
    message_bar_add_notice(&player->message_bar,
                           player->hero != NULL ? &player->hero->messages : NULL, text, false);
}

void player_hear_watcher(struct player *player, const char *name, const char *line)
{
    if (player_has_option(player, OPTION_MUTED) || ignore_has(&player->ignored, name))
        return;

    char *text = xasprintf("%s (watching): %s", name, line);
    message_bar_add_notice(&player->message_bar,
                           player->hero != NULL ? &player->hero->messages : NULL, text, true);
    free(text);
}

bool player_rename(struct player *player, const char *name, const char *new_name)
{
    bool is_own = text_equal_nocase(player->name, name);
    bool is_watched = player->watched != NULL && text_equal_nocase(player->watched, name);

    if (is_own) {
        char *text = xasprintf("The operator has renamed you %s.", new_name);
        text_copy(player->name, sizeof player->name, new_name);
        player_notify(player, text);
        free(text);
    }
    if (is_watched) {
        free(player->watched);
        player->watched = xstrdup(new_name);
    }
    return is_own || is_watched;
}

void player_hear_player(struct player *player, const char *account, const char *name,
                        const char *line)
{
    if (ignore_has(&player->ignored, account))
        return;

    char *text = xasprintf("%s: %s", name, line);
    message_bar_add_notice(&player->message_bar, &player->hero->messages, text, true);
    free(text);
}

void player_set_watcher_count(struct player *player, int count)
{
    player->watcher_count = count;
}
