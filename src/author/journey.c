#include "author/journey.h"

#include "rules/scenery.h"

/* A rule may stop a step once and then let it pass, so a cell is given up at the second refusal. */
enum { REFUSALS_MAX = 2, UNREACHED = -1 };

/* How the search came to a cell: from which cell, by a step in which direction. */
struct link {
    int32_t from;
    uint8_t direction;
    bool reached;
};

/* One move of a route, and where the hero must stand to make it. */
struct leg {
    struct point from;
    enum direction direction;
};

struct journey {
    struct walker *walker;
    const struct stage *stage;
    struct step_target target;
    uint8_t *refusals; /* by cell */
    struct leg *legs;  /* the last is the next to take, and the first leads onto the target */
    size_t leg_count;
};

static size_t count_cells(const struct stage *stage)
{
    return (size_t)stage->level->size.width * (size_t)stage->level->size.height;
}

bool journey_is_target(const struct game *game, struct step_target target, struct point cell)
{
    if (target.thing == NULL)
        return point_equal(cell, target.cell);
    if (target.thing->kind == THING_MARKER)
        return level_has_marker(game->stage->level, target.thing, cell);
    /* A built-in kind of stairs stands for every terrain that is like it. */
    if (target.thing == thing_builtin(TERRAIN_STAIRS_DOWN) ||
        target.thing == thing_builtin(TERRAIN_STAIRS_UP))
        return stage_terrain(game->stage, cell)->terrain.like == target.thing->terrain.like;
    return scenery_is_at(game->stage, target.thing, cell);
}

bool journey_find(struct walker *walker, struct step_target target, struct point *cell)
{
    const struct game *game = walker->hero->game;
    int nearest = -1;

    for (size_t i = 0; i < count_cells(game->stage); i++) {
        struct point point = stage_point(game->stage, (int32_t)i);
        int distance = point_distance(point, walker->hero->actor.position);

        if ((nearest < 0 || distance < nearest) && journey_is_target(game, target, point)) {
            nearest = distance;
            *cell = point;
        }
    }
    return nearest >= 0 || walker_fail(walker, "there is no %s in level %s",
                                       target.thing != NULL ? target.thing->id : "such cell",
                                       game->stage->plan->id);
}

static bool is_dangerous(const struct stage *stage, struct point cell)
{
    const struct thing *terrain = stage_terrain(stage, cell);

    return terrain->terrain.like == TERRAIN_FIRE || thing_lingering_harm(terrain) != EFFECT_NONE;
}

bool journey_step_aside(struct walker *walker)
{
    const struct game *game = walker->hero->game;
    struct point here = walker->hero->actor.position;

    if (!walker->wary || !is_dangerous(game->stage, here))
        return false;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point side = point_step(here, way);
        if (game_is_free(game, game->stage, side) && !is_dangerous(game->stage, side))
            return walker_do(walker, (struct command){.kind = COMMAND_MOVE, .direction = way});
    }
    return false;
}

/* A wary hero strikes an enemy that hunts beside it, unless that is the target. True if it did. */
static bool strike_back(struct journey *journey)
{
    struct walker *walker = journey->walker;

    for (enum direction way = 0; walker->wary && way < DIRECTION_COUNT; way++) {
        const struct actor *monster =
            stage_monster_at(journey->stage, point_step(walker->hero->actor.position, way));
        if (actor_is_foe(monster) && monster->kind != journey->target.thing &&
            monster->mind.awareness == AWARENESS_HUNTING)
            return walker_do(walker, (struct command){.kind = COMMAND_MOVE, .direction = way});
    }
    return false;
}

/*
 * A careful way keeps off whatever harms, and whatever a passing step would use up. Any other also
 * hopes that a peaceful monster will have made way by the time that the hero is next to it.
 */
static bool can_pass(const struct journey *journey, struct point cell, bool careful)
{
    const struct actor *hero = &journey->walker->hero->actor;
    const struct thing *terrain = stage_terrain(journey->stage, cell);
    const struct actor *monster = stage_monster_at(journey->stage, cell);
    enum terrain_kind like = terrain->terrain.like;

    if (journey->refusals[stage_cell(journey->stage, cell)] >= REFUSALS_MAX ||
        (careful && monster != NULL && actor_is_peaceful(monster)))
        return false;
    if (careful && (terrain->effect.kind != EFFECT_NONE || like == TERRAIN_FIRE))
        return false;
    if (like == TERRAIN_LOCKED_DOOR) {
        const struct thing *key = level_first_placed(journey->stage->level, PLACEMENT_LOCK, cell);
        return key != NULL && actor_item_of_kind(hero, key) != NULL &&
               !(careful && key->item.single_use);
    }
    return terrain->terrain.walkable || like == TERRAIN_CLOSED_DOOR;
}

/* Where a step onto the cell ends. */
static struct point landing(const struct stage *stage, struct point cell)
{
    const struct thing *marker = stage_terrain(stage, cell)->terrain.like == TERRAIN_TELEPORTER
                                     ? level_first_placed(stage->level, PLACEMENT_TELEPORTER, cell)
                                     : NULL;
    const struct placement *first =
        marker != NULL ? level_next_marker(stage->level, marker, NULL) : NULL;

    return first != NULL ? first->at : cell;
}

static void keep_route(struct journey *journey, const struct link *links, struct link link)
{
    for (; link.from != UNREACHED; link = links[link.from])
        *APPEND(journey->legs, journey->leg_count) =
            (struct leg){stage_point(journey->stage, link.from), link.direction};
}

/* Searches breadth first, straight steps before diagonal ones, and fills in `legs`. */
static bool plan(struct journey *journey, bool careful)
{
    const struct hero *hero = journey->walker->hero;
    const struct stage *stage = journey->stage;
    struct link *links = xcalloc(count_cells(stage), sizeof *links);
    int32_t *queue = xcalloc(count_cells(stage), sizeof *queue);
    size_t count = 1;

    journey->leg_count = 0;
    queue[0] = stage_cell(stage, hero->actor.position);
    links[queue[0]] = (struct link){.from = UNREACHED, .reached = true};
    for (size_t taken = 0; taken < count && journey->leg_count == 0; taken++) {
        for (int i = 0; i < DIRECTION_COUNT && journey->leg_count == 0; i++) {
            int direction = 2 * i % DIRECTION_COUNT + 2 * i / DIRECTION_COUNT;
            struct link link = {queue[taken], (uint8_t)direction, true};
            struct point next = point_step(stage_point(stage, link.from), link.direction);

            if (!stage_contains(stage, next))
                continue;

            int32_t end = stage_cell(stage, landing(stage, next));
            if (journey_is_target(hero->game, journey->target, next)) {
                keep_route(journey, links, link);
            } else if (!links[end].reached && can_pass(journey, next, careful)) {
                links[end] = link;
                queue[count++] = end;
            }
        }
    }
    free(links);
    free(queue);
    return journey->leg_count > 0;
}

/* Whether the route still begins where the hero is, is open there, and ends at the target. */
static bool is_on_route(const struct journey *journey)
{
    const struct hero *hero = journey->walker->hero;

    if (journey->leg_count == 0)
        return false;

    struct leg next = journey->legs[journey->leg_count - 1];
    struct leg last = journey->legs[0];
    return point_equal(next.from, hero->actor.position) &&
           journey_is_target(hero->game, journey->target, point_step(last.from, last.direction)) &&
           (journey->leg_count == 1 ||
            can_pass(journey, point_step(next.from, next.direction), false));
}

/* An enemy is fought, or an ally jostled, only if no free cell beside it leads on as well. */
static void dodge(struct journey *journey)
{
    struct leg *next = &journey->legs[journey->leg_count - 1];
    struct leg *then = next - 1;
    struct point beyond = point_step(then->from, then->direction);

    if (stage_monster_at(journey->stage, point_step(next->from, next->direction)) == NULL)
        return;
    for (enum direction first = 0; first < DIRECTION_COUNT; first++) {
        struct point side = point_step(next->from, first);

        for (enum direction second = 0; second < DIRECTION_COUNT; second++) {
            if (point_equal(point_step(side, second), beyond) &&
                game_is_free(journey->walker->hero->game, journey->stage, side) &&
                can_pass(journey, side, true) && point_equal(landing(journey->stage, side), side)) {
                next->direction = first;
                *then = (struct leg){side, second};
                return;
            }
        }
    }
}

static bool take_leg(struct journey *journey)
{
    struct walker *walker = journey->walker;

    dodge(journey);

    struct leg leg = journey->legs[journey->leg_count - 1];
    if (!walker_try(walker, (struct command){.kind = COMMAND_MOVE, .direction = leg.direction}))
        return false;
    if (walker->hero->game->stage != journey->stage)
        return walker_fail(walker, "on the way, the hero is taken to level %s",
                           walker->hero->game->stage->plan->id);
    if (!point_equal(walker->hero->actor.position, leg.from))
        journey->leg_count--;
    else if (walker->result != COMMAND_TOOK_TURN)
        journey->refusals[stage_cell(journey->stage, point_step(leg.from, leg.direction))]++;
    return true;
}

/* A peaceful monster that is still there when the hero comes by is given up on, not bumped. */
static void note_bystanders(struct journey *journey)
{
    if (journey->leg_count < 2)
        return;

    struct leg next = journey->legs[journey->leg_count - 1];
    struct point cell = point_step(next.from, next.direction);
    const struct actor *monster = stage_monster_at(journey->stage, cell);
    if (monster != NULL && actor_is_peaceful(monster))
        journey->refusals[stage_cell(journey->stage, cell)] = REFUSALS_MAX;
}

static bool follow(struct journey *journey)
{
    struct walker *walker = journey->walker;

    for (int commands = 0; commands < JOURNEY_MAX_COMMANDS; commands++) {
        if (strike_back(journey))
            continue;
        note_bystanders(journey);
        if (!is_on_route(journey) && !plan(journey, true) && !plan(journey, false)) {
            struct point cell = {0, 0};
            return journey_find(walker, journey->target, &cell) &&
                   walker_fail(walker, "there is no way to %d,%d", cell.x, cell.y);
        }
        if (journey->leg_count == 1)
            return true;
        if (!take_leg(journey))
            return false;
    }
    return walker_fail(walker, "the hero is not there after %d moves", JOURNEY_MAX_COMMANDS);
}

bool journey_approach(struct walker *walker, struct step_target target, enum direction *last)
{
    const struct stage *stage = walker->hero->game->stage;
    struct journey journey = {.walker = walker,
                              .stage = stage,
                              .target = target,
                              .refusals = xcalloc(count_cells(stage), 1)};
    bool arrived = follow(&journey);

    if (arrived)
        *last = journey.legs[0].direction;
    free(journey.refusals);
    free(journey.legs);
    return arrived;
}
