#include "pilot/pathfind.h"

#include "base/memory.h"

enum {
    NODES_MAX = 32768,
    BUCKET_SIDE = 128, /* cells this far apart share a bucket */
    MONSTERS_MINDED = 32,
    NO_NODE = 0,

    /* A diagonal takes no longer, but costs a little more so that routes do not zigzag. */
    COST_STEP = 16,
    COST_DIAGONAL = 1,
    COST_SPECIAL = 8 * COST_STEP,
    COST_HAZARD = 1000 * COST_STEP,

    /* More than any real way. The search goes on past a peaceful monster only to name it. */
    COST_BLOCKED = 1 << 30
};

struct node {
    int16_t x, y;
    uint16_t next_in_bucket, parent;
    uint32_t cost;
    uint8_t footing, direction;
    bool is_goal, is_blocked;
};

struct queued {
    uint32_t estimate;
    uint16_t node;
};

/* Between searches the nodes still say which buckets to empty, so a small search stays cheap. */
struct pathfinder {
    const struct hero *hero;
    int node_count, queue_length;
    uint16_t buckets[BUCKET_SIDE * BUCKET_SIDE];
    struct node nodes[NODES_MAX + 1];
    struct queued queue[NODES_MAX];
};

struct pathfinder *pathfinder_new(void)
{
    return xcalloc(1, sizeof(struct pathfinder));
}

void pathfinder_free(struct pathfinder *scratch)
{
    free(scratch);
}

enum footing pathfind_footing(const struct hero *hero, struct point point)
{
    const struct thing *terrain = knowledge_terrain(hero, point);

    if (terrain == NULL)
        return point_inside(point, game_level_size(hero->game)) ? FOOTING_UNKNOWN : FOOTING_SOLID;
    switch (terrain->terrain.like) {
    case TERRAIN_CLOSED_DOOR:
        return FOOTING_DOOR;
    case TERRAIN_LOCKED_DOOR:
        return actor_item_of_kind(&hero->actor, knowledge_key(hero, point)) ? FOOTING_DOOR
                                                                            : FOOTING_BARRED;
    case TERRAIN_GATE:
    case TERRAIN_TELEPORTER:
        return FOOTING_BARRED;
    default:
        break;
    }
    if (!terrain->terrain.walkable)
        return FOOTING_SOLID;
    if (terrain->effect.kind == EFFECT_DOUSE && hero->lantern.flame == FLAME_SHUTTERED)
        return FOOTING_CLEAR;
    if (knowledge_is_hazard(terrain))
        return FOOTING_HAZARD;
    return terrain->effect.kind == EFFECT_NONE ? FOOTING_CLEAR : FOOTING_SPECIAL;
}

bool pathfind_is_like(const struct hero *hero, struct point point, enum terrain_kind kind)
{
    const struct thing *terrain = knowledge_terrain(hero, point);
    return terrain != NULL && terrain->terrain.like == kind;
}

bool pathfind_is_unchecked_gate(const struct hero *hero, const struct bloom *seen,
                                struct point point)
{
    return pathfind_is_like(hero, point, TERRAIN_GATE) &&
           !bloom_has(seen, bloom_hash_point(point)) &&
           knowledge_cell(hero, point).brightness == BRIGHTNESS_REMEMBERED;
}

static struct point node_point(const struct node *node)
{
    return (struct point){node->x, node->y};
}

static uint16_t *bucket_of(struct pathfinder *scratch, struct point point)
{
    unsigned column = (unsigned)point.x % BUCKET_SIDE, row = (unsigned)point.y % BUCKET_SIDE;
    return &scratch->buckets[row * BUCKET_SIDE + column];
}

/* Makes the node if need be. NULL when there is no room for it. */
static struct node *node_at(struct pathfinder *scratch, struct point point)
{
    uint16_t *bucket = bucket_of(scratch, point);

    for (int index = *bucket; index != NO_NODE; index = scratch->nodes[index].next_in_bucket)
        if (point_equal(node_point(&scratch->nodes[index]), point))
            return &scratch->nodes[index];
    if (scratch->node_count == NODES_MAX)
        return NULL;

    struct node *node = &scratch->nodes[++scratch->node_count];
    *node = (struct node){.x = (int16_t)point.x,
                          .y = (int16_t)point.y,
                          .next_in_bucket = *bucket,
                          .footing = (uint8_t)pathfind_footing(scratch->hero, point)};
    *bucket = (uint16_t)scratch->node_count;
    return node;
}

void pathfind_begin(struct pathfinder *scratch, const struct hero *hero)
{
    const struct actor *monsters[MONSTERS_MINDED];

    for (; scratch->node_count > 0; scratch->node_count--)
        *bucket_of(scratch, node_point(&scratch->nodes[scratch->node_count])) = NO_NODE;
    scratch->queue_length = 0;
    scratch->hero = hero;
    for (int i = knowledge_monsters(hero, monsters, MONSTERS_MINDED) - 1; i >= 0; i--)
        pathfind_mark(scratch, monsters[i]->position,
                      actor_is_peaceful(monsters[i]) ? PATHFIND_BLOCKED : PATHFIND_AVOID);
}

static bool is_passable(const struct node *node)
{
    return node->footing >= FOOTING_CLEAR;
}

void pathfind_mark(struct pathfinder *scratch, struct point point, enum pathfind_mark mark)
{
    struct node *node = node_at(scratch, point);

    if (node == NULL)
        return;
    if (mark == PATHFIND_GOAL)
        node->is_goal = true;
    else if (mark == PATHFIND_BLOCKED)
        node->is_blocked = true;
    else if (is_passable(node))
        node->footing = FOOTING_HAZARD;
}

static void enqueue(struct pathfinder *scratch, struct queued entry)
{
    int at = scratch->queue_length++;

    for (; at > 0 && scratch->queue[(at - 1) / 2].estimate > entry.estimate; at = (at - 1) / 2)
        scratch->queue[at] = scratch->queue[(at - 1) / 2];
    scratch->queue[at] = entry;
}

static struct node *dequeue(struct pathfinder *scratch)
{
    struct queued *queue = scratch->queue;
    struct node *first = &scratch->nodes[queue[0].node];
    struct queued last = queue[--scratch->queue_length];
    int at = 0;

    for (int child = 1; child < scratch->queue_length; child = 2 * at + 1) {
        if (child + 1 < scratch->queue_length && queue[child + 1].estimate < queue[child].estimate)
            child++;
        if (queue[child].estimate >= last.estimate)
            break;
        queue[at] = queue[child];
        at = child;
    }
    queue[at] = last;
    return first;
}

static uint32_t cost_to_enter(const struct node *node, enum direction direction)
{
    static const uint32_t extra[] = {[FOOTING_DOOR] = COST_STEP,
                                     [FOOTING_SPECIAL] = COST_SPECIAL,
                                     [FOOTING_HAZARD] = COST_HAZARD};
    return COST_STEP + (direction % 2 ? COST_DIAGONAL : 0) +
           (node->is_goal ? 0 : extra[node->footing]);
}

/* A little too high, so that of the many equal ways across open ground only one is followed. */
static uint32_t cost_to_go(struct point from, const struct point *towards)
{
    if (towards == NULL)
        return 0;
    int across = abs(towards->x - from.x), down = abs(towards->y - from.y);
    return (uint32_t)(max_int(across, down) * (COST_STEP + 2 * COST_DIAGONAL) +
                      min_int(across, down) * 2 * COST_DIAGONAL);
}

/* A cell's cost hardly depends on the side it is entered from, so the first way to it stands. */
static void expand(struct pathfinder *scratch, const struct node *from,
                   const struct pathfind_query *query, struct pathfind_result *result)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct point point = point_step(node_point(from), direction);
        struct node *node = node_at(scratch, point);

        result->gave_up |= node == NULL && from->cost < COST_BLOCKED;
        if (node == NULL || node->parent != NO_NODE)
            continue;
        node->parent = (uint16_t)(from - scratch->nodes);
        node->direction = (uint8_t)direction;
        node->cost = from->cost + cost_to_enter(node, direction);
        node->is_goal |=
            query->is_goal != NULL && query->is_goal(scratch->hero, point, node->footing);
        node->is_goal |= query->gates_seen != NULL && node->footing == FOOTING_BARRED &&
                         pathfind_is_unchecked_gate(scratch->hero, query->gates_seen, point);
        if (node->is_blocked && !node->is_goal)
            node->cost |= COST_BLOCKED;
        if (node->is_goal || is_passable(node) ||
            (query->through_unknown && node->footing == FOOTING_UNKNOWN))
            enqueue(scratch, (struct queued){node->cost + cost_to_go(point, query->towards),
                                             (uint16_t)(node - scratch->nodes)});
        else if (node->footing == FOOTING_BARRED && result->barrier == NULL &&
                 node->cost < COST_BLOCKED)
            result->barrier = knowledge_terrain(scratch->hero, point);
    }
}

static void trace_back(const struct pathfinder *scratch, const struct node *goal,
                       const struct node *start, struct pilot_route *route)
{
    int length = 0;

    for (const struct node *node = goal; node != start; node = &scratch->nodes[node->parent])
        length++;
    route->goal = node_point(goal);
    route->length = (uint8_t)min_int(length, PILOT_ROUTE_STEPS);
    for (const struct node *node = goal; node != start; node = &scratch->nodes[node->parent])
        if (--length < PILOT_ROUTE_STEPS)
            route->directions[length] = node->direction;
}

/* The first peaceful monster on the way to a node that lies beyond one. */
static const struct thing *find_blocker(const struct pathfinder *scratch, const struct node *node)
{
    while (scratch->nodes[node->parent].cost >= COST_BLOCKED)
        node = &scratch->nodes[node->parent];
    const struct actor *monster = knowledge_cell(scratch->hero, node_point(node)).monster;
    return monster != NULL ? monster->kind : NULL;
}

struct pathfind_result pathfind_search(struct pathfinder *scratch, struct pathfind_query query,
                                       struct pilot_route *route)
{
    struct pathfind_result result = {0};
    struct node *start = node_at(scratch, scratch->hero->actor.position);

    *route = (struct pilot_route){0};
    if (start == NULL)
        return (struct pathfind_result){.gave_up = true};
    start->parent = (uint16_t)(start - scratch->nodes);
    expand(scratch, start, &query, &result);

    while (scratch->queue_length > 0 && !result.found) {
        const struct node *node = dequeue(scratch);
        if (query.most_steps > 0 && node->cost > (uint32_t)query.most_steps * COST_STEP)
            continue;
        if (node->is_goal && node->cost >= COST_BLOCKED) {
            result.blocker = find_blocker(scratch, node);
            break;
        }
        result.found = node->is_goal;
        if (result.found)
            trace_back(scratch, node, start, route);
        else
            expand(scratch, node, &query, &result);
    }
    return result;
}

bool pathfind_came_to(struct pathfinder *scratch, struct point point)
{
    const struct node *node = node_at(scratch, point);
    return node != NULL && node->parent != NO_NODE &&
           scratch->nodes[node->parent].cost < COST_BLOCKED;
}
