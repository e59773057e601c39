#include "bot/mind.h"
#include "game/light.h"
#include "rules/rules.h"

#include <limits.h>

enum { COMMANDS_PER_LEVEL_MAX = 6000, YES_PERCENT = 70 };

int bot_health_percent(const struct bot *bot)
{
    struct stat_value health = bot->hero->actor.stats[STAT_HEALTH];
    return 100 * health.current / health.maximum;
}

bool bot_walk(struct bot *bot, struct pathfind_query query)
{
    if (!pathfind_search(bot->scratch, query, &bot->route).found)
        return false;

    enum direction direction = bot->route.directions[0];
    bool locked = pathfind_is_like(bot->hero, point_step(bot->hero->actor.position, direction),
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
    const struct hero *hero = bot->hero;

    if (bot->notes.stage != hero->game->stage) {
        free(bot->notes.errands);
        bot->notes = (struct level_notes){.stage = hero->game->stage};
    }
    if (++bot->notes.commands > COMMANDS_PER_LEVEL_MAX + bot->style.idle_turns)
        return (struct command){.kind = COMMAND_ABANDON};

    roam_note_characters(bot);
    if (hero_panel(hero))
        bot->command = (struct command){.kind = answer(bot, hero_panel(hero))};
    else if (!combat_consider(bot) && !upkeep_consider(bot) && roam_consider(bot))
        return bot->command;
    pilot_cancel(&bot->pilot);
    return bot->command;
}

struct bot_report bot_play(struct hero *hero, struct bot_style style)
{
    struct bot bot = {.hero = hero,
                      .style = style,
                      .scratch = pathfinder_new(),
                      .random = random_stream(&hero->game->seed, "bot's answers", 0)};
    int least_oil = INT_MAX;

    while (hero->game->outcome == OUTCOME_PLAYING) {
        struct command command = choose(&bot);
        if (style.on_command != NULL)
            style.on_command(style.context, command);
        rules_apply(hero, command);
        if (hero->lantern.capacity > 0)
            least_oil = min_int(least_oil, light_oil_in_hand(hero));
    }
    pathfinder_free(bot.scratch);
    free(bot.notes.errands);
    return (struct bot_report){.ran_short = least_oil <= LANTERN_OIL_LOW,
                               .ran_dry = least_oil == 0};
}
