#include "ui/play/stakes.h"

#include "draw/vitals.h"
#include "ui/play/screen_confirm.h"

static bool step_could_kill(const struct player *player, uint32_t key)
{
    struct command step = {.kind = COMMAND_MOVE};
    return keymap_direction(player_action(player, key), &step.direction) &&
           foresight_of(player->hero, step).fatal;
}

bool stakes_are_high(const struct player *player, uint32_t key)
{
    const struct hero *hero = player->hero;
    if (hero == NULL || player->watched != NULL || hero->game->outcome != OUTCOME_PLAYING)
        return false;
    const struct panel *panel = hero_panel(hero);
    return screen_confirm_is_open(player) ||
           (panel != NULL && (panel->question != NULL || panel->offers_retry)) ||
           vitals_health_is_low(&hero->actor) ||
           foresight_of(hero, (struct command){.kind = COMMAND_WAIT}).fatal ||
           step_could_kill(player, key);
}
