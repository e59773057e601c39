#include "bot/mind.h"
#include "game/lantern.h"

#include <limits.h>

enum { COMMANDS_PER_LEVEL_MAX = 6000, YES_PERCENT = 70 };

int bot_health_percent(const struct bot *bot)
{
    struct stat_value health = bot->game->hero.stats[STAT_HEALTH];
    return 100 * health.current / health.maximum;
}

bool bot_walk(struct bot *bot, struct way_query query)
{
    if (!way_find(bot->scratch, query, &bot->route).found)
        return false;

    enum direction direction = bot->route.directions[0];
    bool locked = way_is_like(bot->game, point_step(bot->game->hero.position, direction),
                              TERRAIN_LOCKED_DOOR);
    return bot_do(bot, (struct command){.kind = locked ? COMMAND_OPEN : COMMAND_MOVE,
                                        .direction = direction});
}

static enum command_kind answer(struct bot *bot, const struct panel *panel)
{
    if (!panel->question)
        return COMMAND_DISMISS;
    return random_chance(&bot->random, YES_PERCENT) ? COMMAND_YES : COMMAND_NO;
}

static struct command choose(struct bot *bot)
{
    const struct game *game = bot->game;

    if (bot->notes.stage != game->stage) {
        free(bot->notes.errands);
        bot->notes = (struct level_notes){.stage = game->stage};
    }
    if (++bot->notes.commands > COMMANDS_PER_LEVEL_MAX + bot->style.idle_turns)
        return (struct command){.kind = COMMAND_ABANDON};

    roam_note_characters(bot);
    if (game_panel(game))
        bot->command = (struct command){.kind = answer(bot, game_panel(game))};
    else if (!combat_consider(bot) && !upkeep_consider(bot) && roam_consider(bot))
        return bot->command;
    pilot_cancel(&bot->pilot);
    return bot->command;
}

struct bot_report bot_play(struct game *game, struct bot_style style)
{
    struct bot bot = {.game = game,
                      .style = style,
                      .scratch = pilot_scratch_new(),
                      .random = random_stream(&game->seed, "bot's answers", 0)};
    int least_oil = INT_MAX;

    while (game->outcome == OUTCOME_PLAYING) {
        struct command command = choose(&bot);
        if (style.on_command != NULL)
            style.on_command(style.context, command);
        game_apply(game, command);
        if (game->lantern.capacity > 0)
            least_oil = min_int(least_oil, light_oil_in_hand(game));
    }
    pilot_scratch_free(bot.scratch);
    free(bot.notes.errands);
    return (struct bot_report){.ran_short = least_oil <= LANTERN_OIL_LOW,
                               .ran_dry = least_oil == 0};
}
