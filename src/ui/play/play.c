#include "ui/play/play.h"

#include "draw/vitals.h"
#include "game/game.h"

#include <assert.h>

void play_command(struct player *player, struct command command)
{
    int health = player->hero->actor.stats[STAT_HEALTH].current;

    assert(player->watched == NULL);
    player->host->apply(player->context, &command);
    const struct hero *hero = player->hero;
    if (hero == NULL)
        return;
    player_follow_hero(player);
    if (hero->game->outcome != OUTCOME_PLAYING || hero_panel(hero) != NULL)
        pilot_cancel(&player->pilot);
    else if (hero->actor.stats[STAT_HEALTH].current < health && vitals_health_is_low(&hero->actor))
        player_hint(player, "Your health is low!");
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

    if (!player_is_busy(player))
        return;
    message_bar_note_step(&player->message_bar);
    if (pilot_next(&player->pilot, player->hero, player->shared->pathfinder, &command, &reason))
        play_command(player, command);
    else if (reason.text[0])
        player_hint(player, "%s", reason.text);
}
