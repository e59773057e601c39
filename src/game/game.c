#include "game/game.h"

#include "game/line.h"

#include <assert.h>

enum { SCORE_PER_DEPTH = 100, SCORE_FOR_WINNING = 2000, PAR_TURNS = 20000, TURNS_PER_POINT = 10 };

struct game *game_allocate(const struct world *world, struct level_cache *cache)
{
    struct game *game = xcalloc(1, sizeof *game);
    game->world = world_retain(world);
    game->cache = cache;
    game->properties = xcalloc((size_t)world->vocabulary.properties.count, sizeof(int));
    game->timers = xcalloc((size_t)world->vocabulary.timers.count, sizeof(int));
    return game;
}

void game_free(struct game *game)
{
    if (game == NULL)
        return;
    for (size_t i = 0; i < game->stage_count; i++)
        stage_free(game->stages[i]);
    for (size_t i = 0; i < game->hero_count; i++)
        hero_free(game->heroes[i]);
    free(game->stages);
    free(game->heroes);
    free(game->progress.spent);
    free(game->properties);
    free(game->timers);
    free(game->goal);
    buffer_free(&game->checkpoint.snapshot);
    free(game->checkpoint.ending);
    free(game->checkpoint.killer);
    free(game->disguises);
    free(game->timeline.milestones);
    free(game->ending);
    free(game->killer);
    world_release(game->world);
    free(game);
}

struct hero *game_add_hero(struct game *game, uint32_t id)
{
    struct hero *hero = hero_new(game, game->world->hero, id);
    assert(game->hero_count < PARTY_MAX);
    hero->seat.number = (int)game->hero_count;
    game->heroes = xgrow(game->heroes, game->hero_count, sizeof(struct hero *));
    return game->heroes[game->hero_count++] = hero;
}

void game_add_stage(struct game *game, struct stage *stage)
{
    game->stages = xgrow(game->stages, game->stage_count, sizeof(struct stage *));
    game->stages[game->stage_count++] = stage;
}

void game_note_thing(struct game *game, const struct thing *thing)
{
    bool is_item = thing->kind == THING_ITEM;
    if (thing->unique || (is_item && thing->item.type == ITEM_LENS))
        timeline_add(&game->timeline,
                     (struct milestone){is_item ? MILESTONE_ITEM : MILESTONE_KILL, game->turns,
                                        game->stage != NULL ? game->stage->depth : 1, thing});
}

void game_end(struct game *game, enum outcome outcome, const char *ending, const char *killer)
{
    if (game->outcome != OUTCOME_PLAYING)
        return;
    game->outcome = outcome;
    game->ending = xstrdup(ending);
    game->killer = killer != NULL ? xstrdup(killer) : NULL;
}

void game_swing_door(struct game *game, struct point door, enum terrain_kind to)
{
    const struct thing *original =
        stage_original_terrain(game->stage, stage_cell(game->stage, door));
    stage_set_terrain(
        game->stage, door,
        original->terrain.like == to ? original : catalogue_terrain(&game->world->catalogue, to));
}

bool game_is_free(const struct game *game, const struct stage *stage, struct point point)
{
    for (size_t i = 0; stage == game->stage && i < game->hero_count; i++) {
        const struct hero *hero = game->heroes[i];
        if (!hero->away && !hero->actor.dead && point_equal(point, hero->actor.position))
            return false;
    }
    return stage_contains(stage, point) && stage_terrain(stage, point)->terrain.walkable &&
           stage_monster_at(stage, point) == NULL;
}

bool game_find_room(const struct game *game, const struct stage *stage, struct point *point,
                    int radius)
{
    for (int ring = 0; ring <= radius; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                struct point near = point_add(*point, (struct point){x, y});
                if (game_is_free(game, stage, near) && line_is_clear(stage, *point, near)) {
                    *point = near;
                    return true;
                }
            }
        }
    }
    return false;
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
    int score = SCORE_PER_DEPTH * (game->deepest - 1);
    for (size_t i = 0; i < game->hero_count; i++)
        score += hero_score(game->heroes[i]);
    if (game->outcome == OUTCOME_WON)
        score += SCORE_FOR_WINNING + max_int(PAR_TURNS - game->turns, 0) / TURNS_PER_POINT;
    return score;
}
