#include "ui/sights.h"

#include "pilot/lookout.h"
#include "ui/options.h"

enum interest { INTEREST_NONE, INTEREST_MONSTER, INTEREST_ITEM, INTEREST_LANDMARK };

static bool is_landmark(const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;

    return like == TERRAIN_STAIRS_UP || like == TERRAIN_STAIRS_DOWN || like == TERRAIN_TELEPORTER ||
           like == TERRAIN_CLOSED_DOOR || like == TERRAIN_LOCKED_DOOR || like == TERRAIN_GATE ||
           like == TERRAIN_TRAP || lookout_is_fixture(terrain);
}

static enum interest interest_of(const struct known_cell *cell, enum sights sights)
{
    enum terrain_kind like = cell->terrain ? cell->terrain->terrain.like : TERRAIN_VOID;

    switch (sights) {
    case SIGHTS_ENEMIES:
        return cell->monster && !cell->monster->kind->monster.peaceful ? INTEREST_MONSTER
                                                                       : INTEREST_NONE;
    case SIGHTS_STAIRS_UP:
        return like == TERRAIN_STAIRS_UP ? INTEREST_LANDMARK : INTEREST_NONE;
    case SIGHTS_STAIRS_DOWN:
        return like == TERRAIN_STAIRS_DOWN ? INTEREST_LANDMARK : INTEREST_NONE;
    default:
        if (cell->monster)
            return INTEREST_MONSTER;
        if (cell->item)
            return INTEREST_ITEM;
        return cell->terrain && is_landmark(cell->terrain) ? INTEREST_LANDMARK : INTEREST_NONE;
    }
}

/* A place's position in the tour: no two have the same, and 0 is not on it. */
static uint64_t tour_order(const struct game *game, enum interest interest, struct point point)
{
    enum { FIELD_BITS = 16 };
    const int fields[] = {interest, point_distance(game->hero.position, point), point.y, point.x};
    uint64_t order = 0;

    if (interest == INTEREST_NONE || point_equal(point, game->hero.position))
        return 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        order = order << FIELD_BITS | (uint16_t)fields[i];
    return order;
}

struct point sights_next(const struct game *game, enum sights sights, struct point from)
{
    struct known_cell cells[SCREEN_WIDTH_MAX] = {knowledge_cell(game, from)};
    knowledge_add_residents(game, from.y, cells, 1);
    uint64_t present = tour_order(game, interest_of(&cells[0], sights), from);
    uint64_t shortest_way = UINT64_MAX;
    struct point next = from;
    struct point corner = point_subtract(
        game->hero.position, (struct point){SCREEN_WIDTH_MAX / 2, SCREEN_HEIGHT_MAX / 2});

    for (int y = corner.y; y < corner.y + SCREEN_HEIGHT_MAX; y++) {
        int count = knowledge_row(game, (struct point){corner.x, y}, SCREEN_WIDTH_MAX, cells);
        knowledge_add_residents(game, y, cells, count);
        for (int i = 0; i < count; i++) {
            struct point point = {cells[i].x, y};
            uint64_t order = tour_order(game, interest_of(&cells[i], sights), point);
            uint64_t way = order - present - 1; /* wraps round past the last place */
            if (order != 0 && way < shortest_way) {
                shortest_way = way;
                next = point;
            }
        }
    }
    return next;
}
