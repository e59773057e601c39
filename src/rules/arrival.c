#include "rules/arrival.h"

#include "game/party.h"
#include "game/phrase.h"
#include "game/route.h"
#include "generate/level_cache.h"
#include "rules/awareness.h"
#include "rules/spawn.h"

/* A stalker takes this many turns over the stairs, and at most so many to reach them. */
enum { STALKER_STAIRS_TURNS = 4, STALKER_LAG_MAX = 12 };

void arrival_place(struct hero *hero, struct point point)
{
    const struct hero *friend = party_hero_at(hero->game, point, false);
    if (friend != NULL && friend != hero &&
        !game_find_room(hero->game, hero->game->stage, &point, ROOM_RADIUS))
        point = route_far_cell(hero->game, &friend->actor);
    struct actor *occupant = stage_monster_at(hero->game->stage, point);
    if (occupant != NULL && !game_find_room(hero->game, hero->game->stage, &point, 1)) {
        /* A monster that cannot even be pushed aside must not cost the player the game. */
        occupant->mind.route_length = 0;
        occupant->dead =
            !game_find_room(hero->game, hero->game->stage, &occupant->position, ROOM_RADIUS);
    }
    hero->actor.position = point;
    hero->actor.effects[EFFECT_SNARE] = 0;
}

/* The marker's first cell without a monster, else its first; NULL if the level has none. */
static const struct placement *find_marker(const struct stage *stage, const struct thing *marker)
{
    const struct placement *first = level_next_marker(stage->level, marker, NULL);
    for (const struct placement *cell = first; cell != NULL;
         cell = level_next_marker(stage->level, marker, cell)) {
        if (stage_monster_at(stage, cell->at) == NULL)
            return cell;
    }
    return first;
}

bool arrival_teleport(struct hero *hero, const struct thing *marker)
{
    const struct placement *cell = find_marker(hero->game->stage, marker);
    if (cell != NULL)
        arrival_place(hero, cell->at);
    return cell != NULL;
}

void arrival_rejoin(struct hero *hero, struct actor *ally)
{
    struct point near = hero->actor.position;
    if (game_find_room(hero->game, hero->game->stage, &near, 2)) {
        ally->position = near;
        ally->mind.route_length = 0;
        ally->effects[EFFECT_SNARE] = 0;
    }
}

/* Puts a monster of another level on this one, near a cell. NULL if there is no room. */
static struct actor *bring(struct game *game, struct actor *monster, struct point near)
{
    if (game->stage->monster_count >= STAGE_MAX_MONSTERS ||
        !game_find_room(game, game->stage, &near, ROOM_RADIUS))
        return NULL;
    struct actor *arrived = stage_add_monster(game->stage, *monster);
    arrived->position = near;
    arrived->mind.route_length = 0;
    arrived->effects[EFFECT_SNARE] = 0;
    *monster = (struct actor){.kind = monster->kind, .dead = true};
    return arrived;
}

/* An ally for which the new level has no room waits where it is. */
static void bring_allies(struct hero *hero, struct stage *from)
{
    struct stage *stage = hero->game->stage;
    struct allies allies = stage_allies(from);
    for (int i = 0; i < allies.count; i++) {
        if (from == stage)
            arrival_rejoin(hero, allies.all[i]);
        else if (stage_allies(stage).count < STAGE_MAX_ALLIES)
            bring(hero->game, allies.all[i], hero->actor.position);
    }
    if (from != stage && allies.count > 0)
        stage_sweep(from);
}

static bool is_stalking(const struct actor *monster)
{
    return actor_is_foe(monster) && monster->kind->monster.weights[BEHAVIOUR_STALK] > 0 &&
           monster->mind.awareness != AWARENESS_ASLEEP;
}

/* The heroes leave by that cell. They keep their lead, and the nearest stalker sets the pace. */
static void start_pursuit(struct game *game, struct point exit, struct point entry)
{
    const struct stage *stage = game->stage;
    int lag = game->pursuit.due > 0 ? STALKER_LAG_MAX : -1;
    for (size_t i = 0; i < stage->monster_count; i++) {
        const struct actor *monster = stage->monsters[i];
        int turns = min_int(point_distance(monster->position, exit), STALKER_LAG_MAX) +
                    monster->effects[EFFECT_STUN];
        if (is_stalking(monster) && (lag < 0 || turns < lag))
            lag = turns;
    }
    if (lag >= 0)
        game->pursuit =
            (struct pursuit){min_int(game->turns + STALKER_STAIRS_TURNS + lag, COUNTER_MAX), entry};
}

static void admit_stalkers_from(struct hero *hero, struct stage *from)
{
    for (size_t i = 0; i < from->monster_count; i++) {
        struct actor *stalker =
            is_stalking(from->monsters[i])
                ? bring(hero->game, from->monsters[i], hero->game->pursuit.entry)
                : NULL;
        if (stalker == NULL)
            continue;
        stalker->mind = (struct mind){.home = stalker->position,
                                      .has_loot = stalker->mind.has_loot,
                                      .conjured = stalker->mind.conjured};
        stalker->effects[EFFECT_STUN] = 0;
        awareness_alert(hero, stalker);
        hero_say(hero, TONE_BAD, "%s has followed you to this level.",
                 phrase_the(stalker->kind->name).text);
    }
    stage_sweep(from);
}

void arrival_admit_stalkers(struct hero *hero)
{
    struct game *game = hero->game;
    if (game->pursuit.due == 0 || game->turns < game->pursuit.due)
        return;
    for (size_t i = 0; i < game->stage_count; i++) {
        if (game->stages[i] != game->stage)
            admit_stalkers_from(hero, game->stages[i]);
    }
    game->pursuit = (struct pursuit){0};
}

/* Whether a level that was visited, or this one before `placed`, has placed the same monster. */
static bool was_placed(const struct game *game, const struct placement *placed)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        const struct placements *monsters = &game->stages[i]->level->placements[PLACEMENT_MONSTER];
        for (int j = 0; j < monsters->count && &monsters->all[j] != placed; j++) {
            if (monsters->all[j].thing == placed->thing)
                return true;
        }
    }
    return false;
}

/* Where stairs up come out: on the stairs down, if the hero left by a chasm. */
static struct point way_back(const struct stage *stage, struct point from)
{
    bool fell = false;
    for (int way = 0; way < DIRECTION_COUNT; way++)
        fell |= stage_ground(stage, point_step(from, (enum direction)way))->terrain.fall > 0;
    if (!fell && stage_ground(stage, from)->terrain.fall == 0)
        return from;
    for (int32_t cell = 0; cell < stage->level->size.width * stage->level->size.height; cell++) {
        if (stage_original_terrain(stage, cell)->terrain.like == TERRAIN_STAIRS_DOWN)
            return stage_point(stage, cell);
    }
    return stage->level->start;
}

static void populate(struct game *game, struct stage *stage)
{
    const struct placements *items = &stage->level->placements[PLACEMENT_ITEM];
    const struct placements *monsters = &stage->level->placements[PLACEMENT_MONSTER];
    for (int i = 0; i < items->count; i++) {
        for (int copy = 0; copy < items->all[i].thing->item.bundle; copy++)
            stage_add_item(stage, items->all[i].at, spawn_item(game, items->all[i].thing));
    }
    for (int i = 0; i < monsters->count; i++) {
        struct placement placed = monsters->all[i];
        if (placed.thing->unique && was_placed(game, &monsters->all[i]))
            continue;
        struct actor *monster = spawn_monster(game, stage, placed.thing, placed.at);
        if (monster == NULL)
            break;
        spawn_outfit_monster(game, monster);
        if (random_chance(&game->random, placed.thing->monster.sleeps))
            monster->mind.awareness = AWARENESS_ASLEEP;
    }
}

/* The stage of a level. A new one lies below `from`, a cell of the present level. */
static struct stage *visit(struct game *game, const struct level_plan *plan, struct point from)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        if (game->stages[i]->plan == plan)
            return game->stages[i];
    }
    struct stage *stage =
        stage_new(game->world, plan, level_cache_get(game->cache, game->world, plan, &game->seed));
    stage->above = game->stage;
    stage->above_cell = game->stage != NULL ? way_back(game->stage, from) : from;
    stage->depth = game->stage != NULL ? game->stage->depth + 1 : 1;
    if (stage->depth > max_int(game->deepest, 1))
        timeline_add(&game->timeline,
                     (struct milestone){MILESTONE_DEPTH, game->turns, stage->depth, NULL});
    game->deepest = max_int(game->deepest, stage->depth);
    game_add_stage(game, stage);
    populate(game, stage);
    return stage;
}

void arrival_enter(struct hero *leader, struct destination destination)
{
    struct game *game = leader->game;
    struct stage *from = game->stage;
    struct stage *stage = visit(game, destination.plan, leader->actor.position);
    const struct placement *marked =
        destination.marker != NULL ? find_marker(stage, destination.marker) : NULL;
    struct point point = destination.cell != NULL ? *destination.cell
                         : marked != NULL         ? marked->at
                                                  : stage->level->start;
    if (from != NULL && from != stage)
        start_pursuit(game, leader->actor.position, point);
    game->stage = stage;
    game->arrival_count++;
    stage->revision++;
    /* Off the map for a moment, so that the cells left behind do not count as taken here. */
    for (size_t i = 0; i < game->hero_count; i++)
        game->heroes[i]->actor.position = (struct point){-1, -1};
    game->party.climbing = false;
    game->party.clock = (struct pace){0};
    for (size_t i = 0; i < game->hero_count; i++) {
        struct hero *hero = game->heroes[((size_t)leader->seat.number + i) % game->hero_count];
        arrival_place(hero, point);
        hero->has_stayed = false;
        /* Only now is there a floor for what the backpack cannot hold. */
        if (from == NULL)
            spawn_outfit_hero(hero);
    }
    if (from != NULL)
        bring_allies(leader, from);
}
