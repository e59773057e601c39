#include "ui/play.h"

#include "game/game.h"
#include "ui/layout.h"
#include "ui/screens.h"
#include "ui/status.h"

static enum viewport_style chosen_style(const struct player *player)
{
    if (player_has_option(player, OPTION_SCREEN_READER))
        return VIEWPORT_LOCK;
    return player->options.values[OPTION_VIEWPORT];
}

/* The viewport keeps its last state while the window is too small to show it. */
static struct size map_area(const struct player *player)
{
    return layout_map((struct size){max_int(player->size.width, SCREEN_WIDTH_MIN),
                                    max_int(player->size.height, SCREEN_HEIGHT_MIN)})
        .size;
}

void play_choose_style(struct player *player)
{
    viewport_set_style(&player->viewport, chosen_style(player), map_area(player),
                       player->game->hero.position);
}

void play_follow(struct player *player)
{
    const struct game *game = player->game;
    struct viewport *viewport = &player->viewport;
    struct size area = map_area(player);

    viewport->margin = player->options.values[OPTION_MARGIN];
    if (player->arrivals != game->arrivals) {
        player->arrivals = game->arrivals;
        feed_end_lingering(&player->feed);
        viewport_arrive(viewport, area, game_level_size(game), game->hero.position);
    }
    if (viewport->style != chosen_style(player))
        play_choose_style(player);
    viewport_follow(viewport, area, game->hero.position);
}

void play_command(struct player *player, struct command command)
{
    int health = player->game->hero.stats[STAT_HEALTH].current;

    player->host->apply(player->context, &command);
    const struct game *game = player->game;
    if (!game)
        return;
    play_follow(player);
    if (game->outcome != OUTCOME_PLAYING || game_panel(game))
        pilot_cancel(&player->pilot);
    else if (game->hero.stats[STAT_HEALTH].current < health && status_health_is_low(&game->hero))
        feed_hint(&player->feed, "Your health is low!");
}

void play_start(struct player *player, struct pilot_order order)
{
    pilot_start(&player->pilot, order);
    play_step(player);
}

void play_step(struct player *player)
{
    struct command command;
    struct pilot_reason reason;

    feed_note_step(&player->feed);
    if (pilot_next(&player->pilot, player->game, player->shared->pilot_scratch, &command, &reason))
        play_command(player, command);
    else if (reason.text[0])
        feed_hint(&player->feed, "%s", reason.text);
}

static void forget_game(struct player *player)
{
    pilot_cancel(&player->pilot);
    screen_close_to_lobby(player);
    if (player->watched)
        player->feed.current_notices = 0;
    free(player->watched);
    player->watched = NULL;
    player->game = NULL;
}

void play_leave(struct player *player)
{
    forget_game(player);
    player->host->leave(player->context);
    player->watcher_count = 0;
}

void player_lose_game(struct player *player, const char *reason)
{
    forget_game(player);
    feed_hint(&player->feed, "%s", reason);
}

static void take_game(struct player *player, const struct game *game, uint32_t fresh_after)
{
    struct size area = map_area(player);

    forget_game(player);
    player->game = game;
    player->arrivals = game->arrivals - 1; /* for this player, an arrival */
    player->viewport = (struct viewport){.style = chosen_style(player),
                                         .anchor = {area.width / 2, area.height / 2}};
    feed_begin_game(&player->feed, fresh_after);
    play_follow(player);
}

void player_enter_game(struct player *player, const struct game *game, bool resumed)
{
    take_game(player, game, resumed ? game->messages.total : 0);
    screen_game_open(player);
    if (resumed)
        feed_hint(&player->feed, "Welcome back. Your game goes on where you left it.");
}

void player_enter_watching(struct player *player, const struct game *game, const char *name)
{
    take_game(player, game, game->messages_before);
    player->watched = xstrdup(name);
    screen_watch_open(player);
}
