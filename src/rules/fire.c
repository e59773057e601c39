#include "rules/fire.h"

#include "game/line.h"

enum { SPREAD_CHANCE = 50, SPREAD_TURNS = 4, SPREADING_MAX = 256 };

static void ignite(struct stage *stage, struct point point, int turns, bool fuelled)
{
    const struct thing *terrain = stage_terrain(stage, point);
    bool bare = terrain->terrain.like == TERRAIN_FLOOR;
    if (!stage_contains(stage, point) || !(terrain->terrain.flammable || (fuelled && bare)))
        return;
    struct cell_change *change = stage_change(stage, point);
    if (terrain->terrain.flammable)
        change->terrain = stage->floor;
    change->fire = (uint8_t)min_int(turns, UINT8_MAX);
    stage->fire_count++;
}

void fire_start(struct game *game, struct point centre, int radius, int turns)
{
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            struct point point = point_add(centre, (struct point){x, y});
            if (line_is_clear(game->stage, centre, point))
                ignite(game->stage, point, turns, true);
        }
    }
}

void fire_pass_turn(struct game *game)
{
    struct stage *stage = game->stage;
    if (stage->fire_count == 0)
        return;
    /* Listed first, so that a fire spreads one step a turn. */
    struct point burning[SPREADING_MAX];
    int count = 0;
    for (size_t i = 0; i < stage->change_count; i++) {
        struct cell_change *change = &stage->changes[i];
        if (change->fire == 0)
            continue;
        if (count < SPREADING_MAX)
            burning[count++] = stage_point(stage, change->cell);
        if (--change->fire == 0) {
            stage->fire_count--;
            stage->revision++;
        }
    }
    for (int i = 0; i < count * DIRECTION_COUNT; i++) {
        struct point next =
            point_step(burning[i / DIRECTION_COUNT], (enum direction)(i % DIRECTION_COUNT));
        if (stage_terrain(stage, next)->terrain.flammable &&
            random_chance(&game->random, SPREAD_CHANCE))
            ignite(stage, next, SPREAD_TURNS, false);
    }
}
