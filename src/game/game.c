#include "game/game.h"

#include "game/action.h"
#include "game/disguise.h"
#include "game/handle.h"
#include "game/lantern.h"
#include "game/script.h"
#include "game/sight.h"
#include "game/stage.h"
#include "game/turn.h"
#include "game/walk.h"

#include <string.h>

enum { SCORE_PER_DEPTH = 100, SCORE_FOR_WINNING = 2000, PAR_TURNS = 20000, TURNS_PER_POINT = 10 };

struct game *game_allocate(const struct world *world, struct level_cache *cache)
{
    struct game *game = xcalloc(1, sizeof *game);
    game->world = world_retain(world);
    game->cache = cache;
    game->properties = xcalloc((size_t)world->vocabulary.properties.count, sizeof(int));
    game->lantern.capacity = world->hero->monster.oil;
    return game;
}

struct game *game_new(const struct world *world, struct level_cache *cache, const struct seed *seed)
{
    struct game *game = game_allocate(world, cache);
    game->seed = *seed;
    game->random = random_stream(seed, "play", 0);
    game->hero = actor_make(world->hero, ++game->last_id, (struct point){0, 0});
    game->rank = 1;
    game->lantern.oil = game->lantern.capacity;
    game->lantern.flame = game->lantern.capacity > 0 ? FLAME_LOW : FLAME_SHUTTERED;
    disguise_deal(game);
    if (world->intro != NULL && world->intro[0] != '\0')
        action_tell(game, world->intro, NULL, game->hero.position);
    action_goto(game, &world->levels[world->start], NULL, NULL);
    stage_sweep(game->stage);
    sight_refresh(game);
    return game;
}

void game_free(struct game *game)
{
    if (game == NULL)
        return;
    for (size_t i = 0; i < game->stage_count; i++)
        stage_free(game->stages[i]);
    for (size_t i = 0; i < game->panel_count; i++)
        free(game->panels[i].text);
    free(game->stages);
    free(game->panels);
    free(game->hero.items);
    free(game->view.cells);
    free(game->progress.spent);
    free(game->properties);
    free(game->disguises);
    free(game->ending);
    free(game->killer);
    world_release(game->world);
    free(game);
}

static enum command_result close_panel(struct game *game, bool yes)
{
    if (game->panel_count == 0)
        return COMMAND_REFUSED;
    struct panel panel = game->panels[0];
    memmove(&game->panels[0], &game->panels[1], --game->panel_count * sizeof panel);
    if (panel.question != NULL)
        script_answer(game, &panel, yes);
    free(panel.text);
    return COMMAND_INSTANT;
}

static enum command_result act(struct game *game, struct command command)
{
    switch (command.kind) {
    case COMMAND_MOVE:
        return walk_move(game, command.direction);
    case COMMAND_WAIT:
        return turn_pass(game, TURN_TIME);
    case COMMAND_OPEN:
        return walk_open(game, command.direction);
    case COMMAND_CLOSE:
        return walk_close(game, command.direction);
    case COMMAND_TAKE:
        return handle_take(game, point_step(game->hero.position, command.direction));
    case COMMAND_TAKE_HERE:
        return handle_take(game, game->hero.position);
    case COMMAND_USE:
        return handle_use(game, command.letter);
    case COMMAND_DROP:
        return handle_drop(game, command.letter);
    case COMMAND_THROW:
        return handle_throw(game, command.letter, command.target);
    case COMMAND_DESCEND:
        return walk_descend(game);
    case COMMAND_ASCEND:
        return walk_ascend(game);
    case COMMAND_LANTERN:
        return lantern_set_flame(game, command.flame);
    default:
        return COMMAND_REFUSED;
    }
}

static enum command_result dispatch(struct game *game, struct command command)
{
    if (!command_is_valid(command))
        return COMMAND_REFUSED;
    if (command.kind == COMMAND_DISMISS || command.kind == COMMAND_YES ||
        command.kind == COMMAND_NO)
        return close_panel(game, command.kind == COMMAND_YES);
    if (game->outcome != OUTCOME_PLAYING)
        return COMMAND_REFUSED;
    if (command.kind == COMMAND_ABANDON) {
        action_end(game, OUTCOME_ABANDONED, "Gave up", NULL);
        return COMMAND_INSTANT;
    }
    return game->panel_count > 0 ? COMMAND_REFUSED : act(game, command);
}

enum command_result game_apply(struct game *game, struct command command)
{
    game->messages_before = game->messages.total;
    game->health_before = actor_stat(&game->hero, STAT_HEALTH);
    game->searches = 0;
    game->runaway = (struct place){0};
    game->story_chain = 0;
    game->story_ran = false;
    enum command_result result = dispatch(game, command);
    stage_sweep(game->stage);
    sight_refresh(game);
    return result == COMMAND_REFUSED && game->story_ran ? COMMAND_INSTANT : result;
}

const struct panel *game_panel(const struct game *game)
{
    return game->panel_count > 0 ? &game->panels[0] : NULL;
}

const char *game_level_name(const struct game *game)
{
    return game->stage->plan->name;
}

struct size game_level_size(const struct game *game)
{
    return game->stage->level->size;
}

int game_depth(const struct game *game)
{
    return game->stage->depth;
}

int game_score(const struct game *game)
{
    int score = SCORE_PER_DEPTH * (game->deepest - 1) + game->experience;
    for (int i = 0; i < game->hero.item_count; i++)
        score += game->hero.items[i].kind->item.worth;
    if (game->outcome == OUTCOME_WON)
        score += SCORE_FOR_WINNING + max_int(PAR_TURNS - game->turns, 0) / TURNS_PER_POINT;
    return score;
}
