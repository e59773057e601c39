#include "rules/fallen/placing.h"

#include "game/party.h"
#include "rules/spawn.h"

enum {
    SEARCH_MAX = 5000, /* cells, however large the level */
    FAR_ENOUGH = 12,   /* steps from every hero, so that nothing is seen to appear */
    LEAST_OIL_SHARE = 3
};

static bool is_passable(const struct thing *terrain)
{
    return recipe_is_safe_ground(terrain) || terrain->terrain.like == TERRAIN_OPEN_DOOR ||
           terrain->terrain.like == TERRAIN_CLOSED_DOOR;
}

static bool is_bare_floor(const struct game *game, struct point point)
{
    const struct stage *stage = game->stage;
    return stage_terrain(stage, point) == stage->floor && game_is_free(game, stage, point) &&
           stage_item_at(stage, point, 0) == NULL &&
           level_first_placed(stage->level, PLACEMENT_MARKER, point) == NULL;
}

struct site {
    struct point lantern, guard;
    int distance; /* from the nearest hero, up to FAR_ENOUGH; 0 if there is no site */
    int rivals;   /* how many sites as good have been seen */
};

/* Keeps one of the farthest sites, each with the same chance. */
static void consider(const struct game *game, struct site *best, struct point lantern,
                     struct point guard, struct random *random)
{
    const struct hero *nearest = party_nearest(game, lantern);
    int distance = min_int(point_distance(nearest->actor.position, lantern), FAR_ENOUGH);
    if (distance < best->distance || !is_bare_floor(game, lantern) || !is_bare_floor(game, guard))
        return;
    best->rivals = distance > best->distance ? 1 : best->rivals + 1;
    if (random_below(random, best->rivals) == 0)
        *best = (struct site){lantern, guard, distance, best->rivals};
}

/* Looks only where a hero can walk without a key, a swim or a wound. */
static struct site find_site(const struct game *game, struct point start, struct random *random)
{
    const struct stage *stage = game->stage;
    struct size size = stage->level->size;
    bool *reached = xcalloc((size_t)size.width * (size_t)size.height, sizeof *reached);
    struct point *queue = xcalloc(SEARCH_MAX, sizeof *queue);
    struct site best = {0};
    int count = 0;

    queue[count++] = start;
    for (int next = 0; next < count; next++) {
        for (enum direction way = 0; way < DIRECTION_COUNT && count < SEARCH_MAX; way++) {
            struct point point = point_step(queue[next], way);
            if (!is_passable(stage_terrain(stage, point)) || reached[stage_cell(stage, point)])
                continue;
            reached[stage_cell(stage, point)] = true;
            queue[count++] = point;
            consider(game, &best, point, queue[next], random);
        }
    }
    free(queue);
    free(reached);
    return best;
}

/* Only a common monster will do: a story may count on any other. */
static bool can_guard(const struct thing *thing, int depth)
{
    return thing != NULL && thing->kind == THING_MONSTER && !thing->unique &&
           !thing->monster.peaceful && !thing->monster.aquatic && thing->occurrence.frequency > 0 &&
           thing->occurrence.min_depth <= depth;
}

/* The killer, or else a monster of this depth; NULL if the world has none. */
static const struct thing *choose_guard(const struct game *game, const char *killer,
                                        struct random *random)
{
    const struct catalogue *catalogue = &game->world->catalogue;
    const struct recipe *recipe = game->stage->plan->recipe;
    int depth = recipe != NULL ? recipe->depth : game->stage->depth;
    const struct thing *chosen = catalogue_find(catalogue, killer);
    if (can_guard(chosen, depth))
        return chosen;
    chosen = NULL;
    for (int i = 0, rivals = 0; i < catalogue->count; i++) {
        const struct thing *thing = catalogue->things[i];
        if (can_guard(thing, depth) && depth <= thing->occurrence.max_depth &&
            random_below(random, ++rivals) == 0)
            chosen = thing;
    }
    return chosen;
}

/* What the world's smallest common flask holds; 0 if it has none. */
static int flask_size(const struct catalogue *catalogue)
{
    int size = 0;
    for (int i = 0; i < catalogue->count; i++) {
        const struct thing *thing = catalogue->things[i];
        if (thing->kind == THING_ITEM && thing->item.type == ITEM_OIL &&
            thing->occurrence.frequency > 0 && (size == 0 || thing->item.oil < size))
            size = thing->item.oil;
    }
    return size;
}

static void post_guard(struct game *game, const struct thing *kind, struct point point)
{
    struct actor *guard = kind != NULL ? spawn_monster(game, game->stage, kind, point) : NULL;
    if (guard == NULL)
        return;
    spawn_outfit_monster(game, guard);
    guard->mind.awareness = AWARENESS_ASLEEP;
}

bool placing_is_possible(const struct game *game)
{
    return fallen_terrain(game) != NULL && game->outcome == OUTCOME_PLAYING &&
           game->fallen.met < FALLEN_MAX && fallen_on_level(game) == NULL &&
           party_nearest(game, game->stage->level->start) != NULL;
}

void placing_add_lantern(struct game *game, const struct fallen_death *death)
{
    if (!placing_is_possible(game))
        return;
    struct random random = random_stream(&game->seed, "fallen", (uint64_t)death->id);
    const struct hero *hero = party_nearest(game, game->stage->level->start);
    struct site site = find_site(game, hero->actor.position, &random);
    if (site.distance == 0)
        return;
    int flask = death->is_mark ? 0 : flask_size(&game->world->catalogue);
    game->fallen.met++;
    game->fallen.all[game->fallen.count++] =
        (struct fallen_lantern){.id = death->id,
                                .level = game->stage->plan->index,
                                .at = site.lantern,
                                .oil = max_int(min_int(death->oil, flask), flask / LEAST_OIL_SHARE),
                                .is_mark = death->is_mark};
    if (death->is_mark)
        return;
    post_guard(game, choose_guard(game, death->killer, &random), site.guard);
    party_refresh(game);
}
