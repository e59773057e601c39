#include "rules/rules.h"

#include "game/disguise.h"
#include "game/sight.h"
#include "rules/checkpoint.h"
#include "rules/items.h"
#include "rules/lantern.h"
#include "rules/lens.h"
#include "rules/script.h"
#include "rules/turn.h"
#include "rules/walk.h"

#include <assert.h>
#include <string.h>

/* Leaves the game as screens and snapshots expect it between commands. */
static void finish(struct hero *hero)
{
    struct game *game = hero->game;
    script_change_level(hero);
    assert(game->scratch.story_depth == 0 && game->scratch.suspended == NULL);
    stage_sweep(game->stage);
    for (size_t i = 0; i < game->hero_count; i++)
        sight_refresh(game->heroes[i]);
    checkpoint_settle(hero);
}

struct game *rules_prepare(const struct world *world, struct level_cache *cache,
                           const struct seed *seed, int version)
{
    struct game *game = game_allocate(world, cache);
    game->rules_version = version;
    game->seed = *seed;
    game->random = random_stream(seed, "play", 0);
    disguise_deal(game);

    game_add_hero(game, ++game->last_id);
    return game;
}

void rules_begin(struct game *game, struct destination destination)
{
    assert(game->stage == NULL);
    game->scratch.departure = destination;
    finish(game->heroes[0]);
}

struct game *rules_start(const struct world *world, struct level_cache *cache,
                         const struct seed *seed, int version)
{
    struct game *game = rules_prepare(world, cache, seed, version);
    struct hero *hero = game->heroes[0];
    if (world->intro != NULL && world->intro[0] != '\0')
        hero_tell(hero, world->intro, NULL, hero->actor.position);
    rules_begin(game, (struct destination){.plan = &world->levels[world->start]});
    return game;
}

/* NULL unless the letter is that of an option which can be chosen. */
static const struct panel_option *find_option(const struct panel *menu, char letter)
{
    size_t index = (size_t)(letter - 'a');
    return index < menu->option_count && menu->options[index].enabled ? &menu->options[index]
                                                                      : NULL;
}

static enum command_result close_panel(struct hero *hero, struct command command)
{
    if (hero->panel_count == 0)
        return COMMAND_REFUSED;
    struct panel panel = hero->panels[0];
    const struct panel_option *option = find_option(&panel, command.letter);
    if (command.kind == COMMAND_CHOOSE && option == NULL)
        return COMMAND_REFUSED;
    memmove(&hero->panels[0], &hero->panels[1], --hero->panel_count * sizeof panel);
    if (command.kind == COMMAND_CHOOSE)
        script_choose(hero, &panel, option);
    else if (panel.offers_retry && game_awaits_retry(hero->game))
        checkpoint_answer(hero->game, command.kind == COMMAND_YES);
    else if (panel.question != NULL && panel.option_count == 0)
        script_answer(hero, &panel, command.kind == COMMAND_YES);
    panel_free(&panel);
    return COMMAND_INSTANT;
}

static enum command_result act(struct hero *hero, struct command command)
{
    switch (command.kind) {
    case COMMAND_MOVE:
        return walk_move(hero, command.direction);
    case COMMAND_WAIT:
        return turn_pass(hero, TURN_TIME);
    case COMMAND_OPEN:
        return walk_open(hero, command.direction);
    case COMMAND_CLOSE:
        return walk_close(hero, command.direction);
    case COMMAND_TAKE:
        return items_take(hero, point_step(hero->actor.position, command.direction));
    case COMMAND_TAKE_HERE:
        return items_take(hero, hero->actor.position);
    case COMMAND_USE:
        return items_use(hero, command.letter);
    case COMMAND_DROP:
        return items_drop(hero, command.letter);
    case COMMAND_THROW:
        return items_throw(hero, command.letter, command.target);
    case COMMAND_DESCEND:
        return walk_descend(hero);
    case COMMAND_ASCEND:
        return walk_ascend(hero);
    case COMMAND_LENS:
        return lens_choose(hero, command.letter);
    case COMMAND_LANTERN:
        return lantern_set_flame(hero, command.flame);
    default:
        return COMMAND_REFUSED;
    }
}

static enum command_result dispatch(struct hero *hero, struct command command)
{
    if (!command_is_valid(command))
        return COMMAND_REFUSED;
    if (command.kind == COMMAND_DISMISS || command.kind == COMMAND_YES ||
        command.kind == COMMAND_NO || command.kind == COMMAND_CHOOSE)
        return close_panel(hero, command);
    if (hero->game->outcome != OUTCOME_PLAYING)
        return COMMAND_REFUSED;
    if (command.kind == COMMAND_ABANDON) {
        if (game_awaits_retry(hero->game))
            checkpoint_answer(hero->game, false);
        game_end(hero->game, OUTCOME_ABANDONED, "Gave up", NULL);
        return COMMAND_INSTANT;
    }
    return hero->panel_count > 0 || game_awaits_retry(hero->game) ? COMMAND_REFUSED
                                                                  : act(hero, command);
}

enum command_result rules_apply(struct hero *hero, struct command command)
{
    struct scratch *scratch = &hero->game->scratch;
    *scratch = (struct scratch){.health_before = actor_stat(&hero->actor, STAT_HEALTH)};
    hero->messages_before = hero->messages.total;
    enum command_result result = dispatch(hero, command);
    finish(hero);
    return result == COMMAND_REFUSED && scratch->story_ran ? COMMAND_INSTANT : result;
}
