#include "game/route.h"

#include "game/line.h"

#include <string.h>

enum {
    SIDE = 2 * ROUTE_REACH + 3, /* with a rim that is never entered */
    CENTRE = (ROUTE_REACH + 1) * SIDE + ROUTE_REACH + 1,
    ROUTE_MAX = 64 / ROUTE_STEP_BITS,
    DETOUR_CELLS = 80,  /* searched for a way around other monsters */
    FREE_SEARCHES = 24, /* in one command */
    SEARCH_ROTA = 32,   /* beyond those, a monster may search on one turn in so many */
    UNSEEN = 0,
    BARRED = DIRECTION_COUNT + 1
};

/* A breadth-first search, which hands out cells nearest first. */
struct flood {
    const struct stage *stage;
    const struct actor *walker;
    bool through_doors;
    int head, tail;
    uint8_t came[SIDE * SIDE]; /* UNSEEN, BARRED, or one more than the direction of arrival */
    uint16_t queue[SIDE * SIDE];
};

/* Straight steps come first, so that routes do not zigzag. */
static const enum direction ways[DIRECTION_COUNT] = {
    DIRECTION_NORTH,      DIRECTION_EAST,       DIRECTION_SOUTH,      DIRECTION_WEST,
    DIRECTION_NORTH_EAST, DIRECTION_SOUTH_EAST, DIRECTION_SOUTH_WEST, DIRECTION_NORTH_WEST};

static int index_step(enum direction direction)
{
    struct point step = point_step((struct point){0, 0}, direction);
    return step.y * SIDE + step.x;
}

static struct point flood_point(const struct flood *flood, int index)
{
    struct point offset = {index % SIDE - ROUTE_REACH - 1, index / SIDE - ROUTE_REACH - 1};
    return point_add(flood->walker->position, offset);
}

static void flood_start(struct flood *flood, const struct stage *stage, const struct actor *walker,
                        bool through_doors)
{
    flood->stage = stage;
    flood->walker = walker;
    flood->through_doors = through_doors;
    memset(flood->came, BARRED, sizeof flood->came);
    for (int row = 1; row < SIDE - 1; row++)
        memset(&flood->came[row * SIDE + 1], UNSEEN, SIDE - 2);
    flood->came[CENTRE] = BARRED;
    flood->queue[0] = CENTRE;
    flood->head = 0;
    flood->tail = 1;
}

static bool can_pass(const struct actor *walker, const struct thing *terrain, bool through_doors)
{
    return actor_can_stand(walker, terrain) ||
           (through_doors && terrain->terrain.like == TERRAIN_CLOSED_DOOR);
}

/* The next cell's index, or -1. A closed door is handed out even if the search stops at it. */
static int flood_next(struct flood *flood)
{
    if (flood->head == flood->tail)
        return -1;
    int index = flood->queue[flood->head++];
    struct point point = flood_point(flood, index);
    if (index != CENTRE &&
        !can_pass(flood->walker, stage_terrain(flood->stage, point), flood->through_doors))
        return index;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int next = index + index_step(ways[i]);
        if (flood->came[next] != UNSEEN)
            continue;
        struct point there = point_step(point, ways[i]);
        bool open = stage_contains(flood->stage, there) &&
                    can_pass(flood->walker, stage_terrain(flood->stage, there), true);
        flood->came[next] = open ? (uint8_t)(ways[i] + 1) : BARRED;
        if (open)
            flood->queue[flood->tail++] = (uint16_t)next;
    }
    return index;
}

static void bar(struct flood *flood, const struct actor *other)
{
    struct point offset = point_subtract(other->position, flood->walker->position);
    if (!other->dead && point_distance(other->position, flood->walker->position) <= ROUTE_REACH)
        flood->came[CENTRE + offset.y * SIDE + offset.x] = BARRED;
}

/* An enemy goes round other monsters to a hero; an ally goes round heroes too, to a monster. */
static void bar_others(struct flood *flood, const struct game *game)
{
    const struct mind *mind = &flood->walker->mind;
    for (size_t i = 0; i < flood->stage->monster_count; i++) {
        if (!mind->ally || !point_equal(flood->stage->monsters[i]->position, mind->goal))
            bar(flood, flood->stage->monsters[i]);
    }
    for (size_t i = 0; mind->ally && i < game->hero_count; i++) {
        if (!point_equal(game->heroes[i]->actor.position, mind->goal))
            bar(flood, &game->heroes[i]->actor);
    }
}

/* Tracing back meets the steps last first, so the later ones fall off the top. */
static void trace(const struct flood *flood, int index, struct mind *mind)
{
    int length = 0;
    mind->route = 0;
    for (; index != CENTRE; length++) {
        enum direction step = (enum direction)(flood->came[index] - 1);
        mind->route = mind->route << ROUTE_STEP_BITS | step;
        index -= index_step(step);
    }
    mind->route_length = (uint8_t)min_int(length, ROUTE_MAX);
}

static bool opens_doors(const struct actor *monster)
{
    return monster->kind->monster.weights[BEHAVIOUR_OPEN_DOORS] > 0;
}

static bool claim_search(struct game *game, const struct actor *monster)
{
    return game->scratch.searches++ < FREE_SEARCHES ||
           (monster->id + (uint32_t)game->turns) % SEARCH_ROTA == 0;
}

/* Routes to the goal, or failing that the nearest cell to it. Returns whether it got there. */
static bool search(struct game *game, struct actor *monster, bool around_monsters)
{
    monster->mind.route_length = 0;
    if (!claim_search(game, monster))
        return false;
    struct flood flood;
    flood_start(&flood, game->stage, monster, opens_doors(monster));
    if (around_monsters)
        bar_others(&flood, game);
    int best = CENTRE;
    int least = point_distance(monster->position, monster->mind.goal);
    for (int index; least > 0 && (index = flood_next(&flood)) >= 0;) {
        int distance = point_distance(flood_point(&flood, index), monster->mind.goal);
        if (distance < least) {
            least = distance;
            best = index;
        }
        if (around_monsters && flood.head == DETOUR_CELLS)
            break;
    }
    trace(&flood, best, &monster->mind);
    return least == 0;
}

/* Most chases are across open ground, and need no search. */
static bool go_straight(const struct stage *stage, struct actor *monster)
{
    struct mind *mind = &monster->mind;
    struct point from = monster->position;
    int length = min_int(point_distance(from, mind->goal), ROUTE_MAX);
    mind->route = 0;
    for (int i = 0; i < length; i++) {
        struct point to = line_point(monster->position, mind->goal, i + 1);
        if (!actor_can_stand(monster, stage_terrain(stage, to)))
            return false;
        uint64_t step = 0;
        while (!point_equal(point_step(from, (enum direction)step), to))
            step++;
        mind->route |= step << (ROUTE_STEP_BITS * i);
        from = to;
    }
    mind->route_length = (uint8_t)length;
    return true;
}

bool route_plan(struct game *game, struct actor *monster)
{
    const struct stage *stage = game->stage;
    if (!go_straight(stage, monster))
        search(game, monster, false);
    struct mind direct = monster->mind;
    struct point next = route_next_cell(monster);
    bool blocked =
        direct.ally ? !game_is_free(game, stage, next) : stage_monster_at(stage, next) != NULL;
    if (direct.route_length > 0 && blocked && !search(game, monster, true))
        monster->mind = direct;
    return monster->mind.route_length > 0;
}

struct point route_next_cell(const struct actor *monster)
{
    return point_step(monster->position, (enum direction)(monster->mind.route % DIRECTION_COUNT));
}

bool route_find_door(struct game *game, const struct actor *monster, struct point *door)
{
    if (!claim_search(game, monster))
        return false;
    struct flood flood;
    flood_start(&flood, game->stage, monster, false);
    int oldest = -1;
    for (int index; (index = flood_next(&flood)) >= 0;) {
        struct point point = flood_point(&flood, index);
        if (index == CENTRE || !thing_is_door(stage_terrain(game->stage, point)))
            continue;
        int age = 0;
        while (age < DOORS_REMEMBERED && monster->mind.doors[age] != stage_cell(game->stage, point))
            age++;
        if (age > oldest && age > 0) {
            oldest = age;
            *door = point;
        }
        if (age == DOORS_REMEMBERED)
            break;
    }
    return oldest > 0;
}

struct point route_far_cell(struct game *game, const struct actor *actor)
{
    struct flood flood;
    flood_start(&flood, game->stage, actor, true);
    while (flood_next(&flood) >= 0)
        continue;
    for (int i = flood.tail - 1 - random_below(&game->random, flood.tail / 4); i > 0; i--) {
        struct point point = flood_point(&flood, flood.queue[i]);
        if (game_is_free(game, game->stage, point))
            return point;
    }
    return actor->position;
}
