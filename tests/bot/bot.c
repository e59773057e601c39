#include "bot/mind.h"

enum { COMMANDS_PER_LEVEL_MAX = 6000, YES_PERCENT = 70 };

struct bot *bot_new(const struct game *game, enum bot_style style)
{
    struct bot *bot = xcalloc(1, sizeof *bot);
    bot->game = game;
    bot->style = style;
    bot->scratch = pilot_scratch_new();
    bot->random = random_stream(&game->seed, "bot's answers", 0);
    return bot;
}

void bot_free(struct bot *bot)
{
    pilot_scratch_free(bot->scratch);
    free(bot->notes.errands);
    free(bot);
}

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
    const struct thing *terrain =
        knowledge_terrain(bot->game, point_step(bot->game->hero.position, direction));
    bool locked = terrain && terrain->terrain.like == TERRAIN_LOCKED_DOOR;
    return bot_do(bot, (struct command){.kind = locked ? COMMAND_OPEN : COMMAND_MOVE,
                                        .direction = direction});
}

bool bot_walk_to(struct bot *bot, struct point goal)
{
    way_begin(bot->scratch, bot->game);
    way_mark(bot->scratch, goal, WAY_GOAL);
    return bot_walk(bot, (struct way_query){0});
}

bool bot_set_flame(struct bot *bot, enum flame flame)
{
    const struct lantern *lantern = &bot->game->lantern;
    return lantern->oil > 0 && lantern->flame != flame &&
           bot_do(bot, (struct command){.kind = COMMAND_LANTERN, .flame = flame});
}

static enum command_kind answer(struct bot *bot, const struct panel *panel)
{
    if (!panel->question)
        return COMMAND_DISMISS;
    return random_chance(&bot->random, YES_PERCENT) ? COMMAND_YES : COMMAND_NO;
}

struct command bot_choose(struct bot *bot)
{
    const struct game *game = bot->game;

    if (bot->notes.stage != game->stage) {
        free(bot->notes.errands);
        bot->notes = (struct level_notes){.stage = game->stage};
    }
    if (++bot->notes.commands > COMMANDS_PER_LEVEL_MAX)
        return (struct command){.kind = COMMAND_ABANDON};

    roam_note_characters(bot);
    if (game_panel(game))
        bot->command = (struct command){.kind = answer(bot, game_panel(game))};
    else if (!combat_consider(bot) && !upkeep_consider(bot) && roam_consider(bot))
        return bot->command;
    pilot_cancel(&bot->pilot);
    return bot->command;
}

void bot_play(struct game *game, enum bot_style style)
{
    struct bot *bot = bot_new(game, style);
    while (game->outcome == OUTCOME_PLAYING)
        game_apply(game, bot_choose(bot));
    bot_free(bot);
}
