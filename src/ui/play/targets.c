#include "ui/play/targets.h"

#include "draw/layout.h"
#include "pilot/scan.h"

enum interest { INTEREST_NONE, INTEREST_MONSTER, INTEREST_ITEM, INTEREST_LANDMARK };

static bool is_landmark(const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;

    return like == TERRAIN_STAIRS_UP || like == TERRAIN_STAIRS_DOWN || like == TERRAIN_TELEPORTER ||
           like == TERRAIN_CLOSED_DOOR || like == TERRAIN_LOCKED_DOOR || like == TERRAIN_GATE ||
           like == TERRAIN_TRAP || scan_is_fixture(terrain);
}

static enum interest interest_of(const struct known_cell *cell, enum targets targets)
{
    enum terrain_kind like = cell->terrain != NULL ? cell->terrain->terrain.like : TERRAIN_VOID;

    switch (targets) {
    case TARGETS_ENEMIES:
        return cell->monster != NULL && !cell->monster->kind->monster.peaceful ? INTEREST_MONSTER
                                                                               : INTEREST_NONE;
    case TARGETS_STAIRS_UP:
        return like == TERRAIN_STAIRS_UP ? INTEREST_LANDMARK : INTEREST_NONE;
    case TARGETS_STAIRS_DOWN:
        return like == TERRAIN_STAIRS_DOWN ? INTEREST_LANDMARK : INTEREST_NONE;
    default:
        if (cell->monster != NULL)
            return INTEREST_MONSTER;
        if (cell->item != NULL)
            return INTEREST_ITEM;
        return cell->terrain != NULL && is_landmark(cell->terrain) ? INTEREST_LANDMARK
                                                                   : INTEREST_NONE;
    }
}

/* Orders targets by interest, then distance, then position. Unique, and 0 for a cell to skip. */
static uint64_t sort_key(const struct hero *hero, enum interest interest, struct point point)
{
    enum { FIELD_BITS = 16 };
    const int fields[] = {interest, point_distance(hero->actor.position, point), point.y, point.x};
    uint64_t order = 0;

    if (interest == INTEREST_NONE || point_equal(point, hero->actor.position))
        return 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        order = order << FIELD_BITS | (uint16_t)fields[i];
    return order;
}

/*
 * Needs no list and no sorting: every known cell in reach gets a sort key, and the one whose key is
 * least ahead of the key of `from` is next. Unsigned subtraction makes the first follow the last.
 */
struct point targets_next(const struct hero *hero, enum targets targets, struct point from)
{
    struct known_cell cells[SCREEN_WIDTH_MAX] = {knowledge_cell(hero, from)};
    knowledge_add_residents(hero, from.y, cells, 1);
    uint64_t present = sort_key(hero, interest_of(&cells[0], targets), from);
    uint64_t least_ahead = UINT64_MAX;
    struct point next = from;
    struct point corner = point_subtract(
        hero->actor.position, (struct point){SCREEN_WIDTH_MAX / 2, SCREEN_HEIGHT_MAX / 2});

    for (int y = corner.y; y < corner.y + SCREEN_HEIGHT_MAX; y++) {
        int count = knowledge_row(hero, (struct point){corner.x, y}, SCREEN_WIDTH_MAX, cells);
        knowledge_add_residents(hero, y, cells, count);
        for (int i = 0; i < count; i++) {
            struct point point = {cells[i].x, y};
            uint64_t order = sort_key(hero, interest_of(&cells[i], targets), point);
            uint64_t ahead = order - present - 1; /* wraps round past the last place */
            if (order != 0 && ahead < least_ahead) {
                least_ahead = ahead;
                next = point;
            }
        }
    }
    return next;
}
