#include "rules/spread.h"

#include "game/line.h"

enum {
    CATCH_CHANCE = 50,
    CAUGHT_TURNS = 4,
    CHAIN_MAX = 1000,           /* cells that one turn's explosions run through */
    RULES_1_SPREADING_MAX = 256 /* by rules 1, only the first so many cells spread */
};

/* A cover as it was at the start of the turn. */
struct source {
    struct point point;
    const struct thing *cover;
    int turns;
};

struct sources {
    struct source *all;
    size_t count;
};

static bool is_fire(const struct thing *terrain)
{
    return terrain->terrain.like == TERRAIN_FIRE;
}

static bool can_catch(const struct thing *terrain)
{
    return terrain->terrain.flammable || terrain->terrain.ignites.thing != NULL;
}

/* What fire would meet in a cell: the ground, unless a cover burns there or can itself catch. */
static const struct thing *fuel_at(const struct stage *stage, struct point point)
{
    const struct thing *top = stage_terrain(stage, point);
    return is_fire(top) || can_catch(top) ? top : stage_ground(stage, point);
}

/* Whether nothing that matters would be hidden by a cover, or lost under a spill. */
static bool is_open_ground(const struct stage *stage, struct point point)
{
    const struct thing *ground = stage_ground(stage, point);
    enum terrain_kind like = ground->terrain.like;
    return (like == TERRAIN_FLOOR || like == TERRAIN_WATER || like == TERRAIN_THICKET) &&
           ground->effect.kind == EFFECT_NONE && !ground->terrain.notable &&
           !ground->terrain.pedestal && stage_contains(stage, point);
}

/* `turns` is for plain fire; any other cover has its own. */
static void ignite(struct stage *stage, struct point point, int turns)
{
    const struct terrain *fuel = &fuel_at(stage, point)->terrain;
    const struct thing *result = fuel->ignites.thing;
    if (result != NULL && result->terrain.lasts == 0) {
        stage_set_terrain(stage, point, result);
        return;
    }
    struct cell_change *change = stage_change(stage, point);
    if (fuel->flammable && fuel == &change->terrain->terrain)
        change->terrain = fuel->leaves.thing != NULL ? fuel->leaves.thing : stage->floor;
    if (result != NULL)
        stage_set_cover(stage, change, result, result->terrain.lasts);
    else
        stage_set_cover(stage, change, thing_builtin(TERRAIN_FIRE), turns);
}

void spread_ignite(struct game *game, struct point point)
{
    if (stage_contains(game->stage, point) && can_catch(fuel_at(game->stage, point)))
        ignite(game->stage, point, CAUGHT_TURNS);
}

void spread_fire(struct game *game, struct point centre, int radius, int turns)
{
    struct stage *stage = game->stage;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            struct point point = point_add(centre, (struct point){x, y});
            const struct thing *fuel = fuel_at(stage, point);
            if (stage_contains(stage, point) &&
                (can_catch(fuel) || fuel->terrain.like == TERRAIN_FLOOR) &&
                line_is_clear(stage, centre, point))
                ignite(stage, point, turns);
        }
    }
}

/* Walls stop a spill, but smoke does not. */
static bool spill_reaches(const struct stage *stage, struct point from, struct point to)
{
    for (int step = point_distance(from, to) - 1; step > 0; step--) {
        const struct thing *ground = stage_ground(stage, line_point(from, to, step));
        if (ground->terrain.opaque && !ground->terrain.walkable)
            return false;
    }
    return is_open_ground(stage, to);
}

void spread_spill(struct game *game, const struct thing *terrain, struct point centre, int radius)
{
    struct stage *stage = game->stage;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            struct point point = point_add(centre, (struct point){x, y});
            if (!spill_reaches(stage, centre, point))
                continue;
            /* A bridge stays one, and nobody is walled in. */
            const struct terrain *ground = &stage_terrain(stage, point)->terrain;
            if (terrain->terrain.lasts > 0)
                stage_set_cover(stage, stage_change(stage, point), terrain, terrain->terrain.lasts);
            else if (ground->like == TERRAIN_FLOOR && ground->leaves.thing == NULL &&
                     (terrain->terrain.walkable || game_is_free(game, stage, point)))
                stage_set_terrain(stage, point, terrain);
        }
    }
}

static void end_cover(const struct game *game, struct cell_change *change)
{
    const struct thing *next = change->cover->terrain.leaves.thing;
    int lasts = next != NULL ? next->terrain.lasts : 0;
    if (next != NULL && lasts == 0 && change->terrain->terrain.like == TERRAIN_FLOOR)
        change->terrain = next;
    /* Everyone knows that smoke clears, so none stays on the map out of sight. */
    if (game->rules_version >= 2 && change->remembered == change->cover) {
        change->remembered = stage_apparent(game->stage, change->terrain);
        stage_note_sighting(game->stage, box_around(stage_point(game->stage, change->cell), 0));
    }
    stage_set_cover(game->stage, change,
                    lasts > 0 && change->terrain->terrain.walkable ? next : NULL,
                    change->terrain->terrain.walkable ? lasts : 0);
}

/* Lists the covers, so that each spreads one step a turn, and takes a turn from each. */
static struct sources age_covers(const struct game *game)
{
    struct stage *stage = game->stage;
    struct sources sources = {0};
    for (size_t i = 0; i < stage->change_count; i++) {
        struct cell_change *change = &stage->changes[i];
        if (change->cover == NULL)
            continue;
        if (game->rules_version >= 2 || sources.count < RULES_1_SPREADING_MAX)
            *APPEND(sources.all, sources.count) = (struct source){
                stage_point(stage, change->cell), change->cover, change->cover_turns - 1};
        if (--change->cover_turns == 0)
            end_cover(game, change);
    }
    return sources;
}

/* The chance in a hundred that a cover passes to a neighbour this turn. */
static int chance_to_pass(const struct stage *stage, const struct source *source, struct point next)
{
    const struct thing *fuel = fuel_at(stage, next);
    if (is_fire(source->cover) && can_catch(fuel) && stage_contains(stage, next))
        return fuel->terrain.catches > 0 ? fuel->terrain.catches : CATCH_CHANCE;
    bool bare = stage_terrain(stage, next) == stage_ground(stage, next);
    return source->turns > 0 && bare && is_open_ground(stage, next) ? source->cover->terrain.spreads
                                                                    : 0;
}

/* Makes room for all that may change, which keeps the cost of a wide front in step with its size.
 */
static void reserve_neighbours(struct stage *stage, const struct sources *sources)
{
    int32_t *cells = NULL;
    size_t count = 0;
    for (size_t i = 0; i < sources->count * DIRECTION_COUNT; i++) {
        const struct source *source = &sources->all[i / DIRECTION_COUNT];
        struct point next = point_step(source->point, (enum direction)(i % DIRECTION_COUNT));
        if (chance_to_pass(stage, source, next) > 0)
            *APPEND(cells, count) = stage_cell(stage, next);
    }
    stage_reserve_changes(stage, cells, count);
    free(cells);
}

void spread_pass_turn(struct game *game)
{
    struct stage *stage = game->stage;
    if (stage->cover_count == 0)
        return;
    struct sources sources = age_covers(game);
    size_t most = sources.count + CHAIN_MAX;
    if (game->rules_version >= 2)
        reserve_neighbours(stage, &sources);
    for (size_t i = 0; i < sources.count * DIRECTION_COUNT; i++) {
        struct source source = sources.all[i / DIRECTION_COUNT];
        struct point next = point_step(source.point, (enum direction)(i % DIRECTION_COUNT));
        int chance = chance_to_pass(stage, &source, next);
        if (chance == 0 || !random_chance(&game->random, chance))
            continue;
        if (!is_fire(source.cover) || !can_catch(fuel_at(stage, next))) {
            stage_set_cover(stage, stage_change(stage, next), source.cover, source.turns);
            continue;
        }
        ignite(stage, next, CAUGHT_TURNS);
        /* What is sure to catch does so at once, and passes the fire on in the same turn. */
        if (chance == 100 && is_fire(stage_terrain(stage, next)) && sources.count < most)
            *APPEND(sources.all, sources.count) =
                (struct source){next, stage_terrain(stage, next), 0};
    }
    if (game->rules_version >= 2)
        stage_drop_empty_changes(stage);
    free(sources.all);
}
