#include "bot/light.h"
#include "game/offer.h"
#include "game/party.h"
#include "rules/rules.h"

enum { COMMANDS_PER_LEVEL_MAX = 9000, YES_PERCENT = 70, REFUSAL_TURNS = 30 };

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
    struct point next = point_step(bot->hero->actor.position, direction);
    struct known_cell cell = knowledge_cell(bot->hero, next);
    /* Fire and steam pass. */
    if (cell.terrain && !cell.monster && cell.terrain->terrain.lasts > 0 &&
        knowledge_is_hazard(cell.terrain) &&
        pathfind_footing(bot->hero, bot->hero->actor.position) != FOOTING_HAZARD)
        return bot_wait(bot);
    bool locked = pathfind_is_like(bot->hero, next, TERRAIN_LOCKED_DOOR);
    return bot_do(bot, (struct command){.kind = locked ? COMMAND_OPEN : COMMAND_MOVE,
                                        .direction = direction});
}

bool bot_walk_to(struct bot *bot, struct point goal, int most_steps)
{
    pathfind_begin(bot->scratch, bot->hero);
    pathfind_mark(bot->scratch, goal, PATHFIND_GOAL);
    return bot_walk(bot, (struct pathfind_query){.towards = &goal, .most_steps = most_steps});
}

static struct command answer(struct bot *bot, const struct panel *panel)
{
    if (panel->option_count > 0) {
        size_t option = (size_t)random_below(&bot->random, (int)panel->option_count);
        if (panel->options[option].enabled)
            return (struct command){.kind = COMMAND_CHOOSE, .letter = (char)('a' + option)};
    }
    if (!panel_wants_yes_or_no(panel))
        return (struct command){.kind = COMMAND_DISMISS};
    bool yes = !panel->offers_retry && random_chance(&bot->random, YES_PERCENT);
    return (struct command){.kind = yes ? COMMAND_YES : COMMAND_NO};
}

/* Takes the lens that it likes best of those on offer. */
static bool choose_lens(struct bot *bot)
{
    struct offer offer = offer_to(bot->hero);
    int best = 0;

    for (int i = 1; i < offer.count; i++)
        if (taste_merit(bot->taste, &(struct item){.kind = offer.lenses[i]}) >
            taste_merit(bot->taste, &(struct item){.kind = offer.lenses[best]}))
            best = i;
    return offer.count > 0 && knowledge_has_room(bot->hero, offer.lenses[best]) &&
           bot_do(bot, (struct command){.kind = COMMAND_LENS, .letter = (char)('a' + best)});
}

struct command bot_choose(struct bot *bot)
{
    const struct hero *hero = bot->hero;

    if (bot->notes.stage != hero->game->stage) {
        free(bot->notes.errands);
        bot->notes =
            (struct level_notes){.stage = hero->game->stage, .entry = hero->actor.position};
        bot->truce_until = bot->fleeing_until = bot->way.length = 0;
    }
    if (bot->is_holding) {
        bot->is_holding = false;
        return bot->command = bot->held;
    }
    if (++bot->notes.commands > COMMANDS_PER_LEVEL_MAX + bot->style.idle_turns)
        return (struct command){.kind = COMMAND_ABANDON};

    if (bot->command.kind == COMMAND_TAKE_HERE && bot->turn == party_turns(hero)) {
        bot->notes.is_held_up = true;
        bot->notes.refused_until = hero->game->turns + REFUSAL_TURNS;
    }
    bot->turn = party_turns(hero);
    roam_note_characters(bot);
    if (hero_panel(hero))
        bot->command = answer(bot, hero_panel(hero));
    else if (!choose_lens(bot) && !combat_consider(bot) && !upkeep_consider(bot) &&
             !company_consider(bot))
        roam_choose(bot);
    light_prepare_step(bot);
    return bot->command;
}

struct bot *bot_new(const struct hero *hero, struct bot_style style)
{
    struct bot *bot = xmalloc(sizeof *bot);
    *bot = (struct bot){.hero = hero,
                        .style = style,
                        .taste = &tastes[style.build],
                        .scratch = pathfinder_new(),
                        .random = random_stream(&hero->game->seed, "bot's answers", 0)};
    return bot;
}

void bot_free(struct bot *bot)
{
    pathfinder_free(bot->scratch);
    free(bot->notes.errands);
    free(bot);
}

void bot_apply(const struct bot *bot, struct command command)
{
    if (bot->style.on_command != NULL)
        bot->style.on_command(bot->style.context, bot->hero, command);
    rules_apply(bot->hero->game->heroes[bot->hero->seat.number], command);
}

struct bot_report bot_play(struct hero *hero, struct bot_style style)
{
    struct bot *bot = bot_new(hero, style);
    struct bot_report report = {0};

    for (int before = light_oil_in_hand(hero); hero->game->outcome == OUTCOME_PLAYING;) {
        bot_apply(bot, bot_choose(bot));
        int oil = light_oil_in_hand(hero);
        report.oil_used += max_int(before - oil, 0);
        report.ran_dry |= oil == 0 && hero->lantern.capacity > 0;
        before = oil;
    }
    bot_free(bot);
    return report;
}
