#include "game/sight.h"

#include "game/light.h"
#include "game/line.h"

#include <string.h>

enum { GLOWS_MAX = 128, THREE_BANDS_FROM = 6 };

struct slope {
    int rise, run; /* run is positive */
};

struct glow {
    struct point offset; /* from the centre */
    int radius;
};

/* A quarter of the view. Its rows lie at some depth forwards, and their columns run sideways. */
struct quadrant {
    struct point forward, sideways;
    int level_forward, level_sideways; /* the same two steps, among the cells of the level */
    int view_forward, view_sideways;   /* and among those of the view */
    struct box level; /* the level's cells, with x for a column and y for a depth */
};

/* What is needed while a view is made. Distances here are squared. */
struct caster {
    const struct stage *stage;
    struct view *view;
    int32_t centre; /* a cell of the level */
    uint8_t *view_centre;
    struct quadrant quadrant; /* the one in hand */
    int reach, lit, soft, full;
    int glow_count;
    struct glow glows[GLOWS_MAX];
};

/* The extra half cell keeps single cells from jutting out of the circle. */
static int circle(int radius)
{
    return radius * radius + radius;
}

static uint8_t *view_cell(const struct view *view, struct point offset)
{
    return &view->cells[(offset.y + view->radius) * (2 * view->radius + 1) + offset.x +
                        view->radius];
}

static uint8_t sight_for(const struct caster *caster, int distance)
{
    if (distance > caster->lit)
        return SIGHT_DARK;
    if (distance > caster->soft)
        return SIGHT_DARK + BRIGHTNESS_DIM;
    return SIGHT_DARK + (distance > caster->full ? BRIGHTNESS_SOFT : BRIGHTNESS_FULL);
}

static void note_glow(struct caster *caster, int depth, int column, const struct thing *terrain)
{
    const struct quadrant *quadrant = &caster->quadrant;
    struct point offset = {depth * quadrant->forward.x + column * quadrant->sideways.x,
                           depth * quadrant->forward.y + column * quadrant->sideways.y};
    if (terrain->glow > 0 && caster->glow_count < GLOWS_MAX)
        caster->glows[caster->glow_count++] = (struct glow){offset, terrain->glow};
    if (terrain->terrain.refuge && depth * depth + column * column <= circle(terrain->glow))
        caster->view->refuge = true;
}

/*
 * Scans the rows of a quadrant from `depth` outwards, between two slopes. An opaque cell narrows
 * the slopes for the rows behind it; the gap before it is scanned by a call of its own. An open
 * cell is revealed only if its centre lies between the slopes, which makes sight symmetric.
 */
static void cast(struct caster *caster, int depth, struct slope start, struct slope end)
{
    const struct quadrant *quadrant = &caster->quadrant;
    const struct stage *stage = caster->stage;
    const struct box level = quadrant->level;
    for (; depth <= caster->view->radius; depth++) {
        int first = floor_divide(2 * depth * start.rise + start.run, 2 * start.run);
        int last = -floor_divide(end.run - 2 * depth * end.rise, 2 * end.run);
        int first_between = first + (first * start.run < depth * start.rise);
        int last_between = last - (last * end.run > depth * end.rise);
        bool row_is_inside = depth >= level.corner.y && depth < box_end(level).y;
        unsigned inside = row_is_inside ? (unsigned)level.size.width : 0;
        int32_t row = caster->centre + depth * quadrant->level_forward;
        uint8_t *sights = caster->view_centre + (ptrdiff_t)depth * quadrant->view_forward;
        bool was_opaque = true;
        for (int column = first; column <= last; column++) {
            const struct thing *terrain =
                (unsigned)(column - level.corner.x) < inside
                    ? stage_cell_terrain(stage, row + column * quadrant->level_sideways)
                    : stage->level->palette[0].thing;
            bool opaque = terrain->terrain.opaque;
            int distance = depth * depth + column * column;
            if (distance <= caster->reach &&
                (opaque || (column >= first_between && column <= last_between))) {
                if (terrain->glow > 0)
                    note_glow(caster, depth, column, terrain);
                sights[(ptrdiff_t)column * quadrant->view_sideways] = sight_for(caster, distance);
            }
            if (opaque != was_opaque && column > first) {
                struct slope edge = {2 * column - 1, 2 * depth};
                if (opaque)
                    cast(caster, depth + 1, start, edge);
                else
                    start = edge;
            }
            was_opaque = opaque;
        }
        if (was_opaque)
            return;
    }
}

static struct quadrant make_quadrant(const struct view *view, struct size size,
                                     struct point forward)
{
    int side = 2 * view->radius + 1;
    bool upright = forward.x == 0;
    struct box level = {{-view->centre.x, -view->centre.y}, size};
    if (!upright)
        level = (struct box){{level.corner.y, level.corner.x}, {size.height, size.width}};
    if (forward.x + forward.y < 0)
        level.corner.y = 1 - box_end(level).y;
    return (struct quadrant){.forward = forward,
                             .sideways = {upright, !upright},
                             .level_forward = forward.y * size.width + forward.x,
                             .level_sideways = upright ? 1 : size.width,
                             .view_forward = forward.y * side + forward.x,
                             .view_sideways = upright ? 1 : side,
                             .level = level};
}

static void spread_glow(const struct view *view, struct glow glow)
{
    int radius = view->radius;
    int last_x = min_int(glow.offset.x + glow.radius, radius);
    int last_y = min_int(glow.offset.y + glow.radius, radius);
    for (int y = max_int(glow.offset.y - glow.radius, -radius); y <= last_y; y++) {
        for (int x = max_int(glow.offset.x - glow.radius, -radius); x <= last_x; x++) {
            struct point away = point_subtract((struct point){x, y}, glow.offset);
            uint8_t *cell = view_cell(view, (struct point){x, y});
            if (*cell != SIGHT_BLOCKED && *cell < SIGHT_DARK + BRIGHTNESS_SOFT &&
                away.x * away.x + away.y * away.y <= circle(glow.radius))
                *cell = SIGHT_DARK + BRIGHTNESS_SOFT;
        }
    }
}

/* Each band of brightness is a ring to redraw at every step, so a small light has only two. */
static void set_bands(struct caster *caster, int light)
{
    caster->lit = circle(max_int(light, caster->view->dim));
    caster->soft = light == 0 ? -1 : circle(light >= THREE_BANDS_FROM ? light - 1 : light);
    caster->full = light == 0 ? -1 : circle(light * 2 / 3);
}

static void make_view(struct view *view, const struct stage *stage)
{
    static const struct point forwards[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    struct caster caster; /* not cleared, for the sake of its long list of glows */
    caster.stage = stage;
    caster.view = view;
    caster.reach = circle(view->radius);
    caster.glow_count = 0;
    view->refuge = false;
    set_bands(&caster, view->light);

    size_t side = 2 * (size_t)view->radius + 1;
    memset(view->cells, SIGHT_BLOCKED, side * side);
    caster.centre = stage_cell(stage, view->centre);
    caster.view_centre = view_cell(view, (struct point){0, 0});
    *caster.view_centre = sight_for(&caster, 0);
    caster.quadrant = (struct quadrant){0};
    note_glow(&caster, 0, 0, stage_terrain(stage, view->centre));
    for (size_t i = 0; i < COUNT_OF(forwards); i++) {
        caster.quadrant = make_quadrant(view, stage->level->size, forwards[i]);
        cast(&caster, 1, (struct slope){-1, 1}, (struct slope){1, 1});
    }
    for (int i = 0; i < PARTY_MAX && caster.glow_count < GLOWS_MAX; i++) {
        struct friend_light light = view->friends[i];
        if (light.reach > 0 && sight_at(view, light.position) != SIGHT_BLOCKED)
            caster.glows[caster.glow_count++] =
                (struct glow){point_subtract(light.position, view->centre), light.reach};
    }
    view->lit = box_around(view->centre, max_int(view->light, view->dim));
    for (int i = 0; i < caster.glow_count && !view->blind; i++) {
        struct glow glow = caster.glows[i];
        spread_glow(view, glow);
        view->lit =
            box_union(view->lit, box_around(point_add(view->centre, glow.offset), glow.radius));
    }
    view->lit = box_overlap(view->lit, box_around(view->centre, view->radius));
}

static bool is_seen(const void *view, struct point point)
{
    return sight_at(view, point) > SIGHT_DARK;
}

/* The box lies within one chunk of the memory. */
static void remember_part(const struct view *view, struct seen *seen, struct box part)
{
    uint16_t *rows = NULL;
    for (struct point at = part.corner; at.y < box_end(part).y; at.y++) {
        const uint8_t *cells = view_cell(view, point_subtract(at, view->centre));
        unsigned bits = 0;
        for (int x = part.size.width; x > 0; x--)
            bits = 2 * bits + (cells[x - 1] > SIGHT_DARK);
        if (bits == 0)
            continue;
        if (rows == NULL)
            rows = seen_chunk_at(seen, at)->rows;
        rows[at.y % SEEN_SIDE] |= (uint16_t)(bits << at.x % SEEN_SIDE);
    }
}

static void remember_view(const struct view *view, struct stage *stage)
{
    struct box box = box_overlap(view->lit, stage_box(stage));
    struct point first = box.corner;
    struct point last = point_subtract(box_end(box), (struct point){1, 1});
    for (int y = first.y - first.y % SEEN_SIDE; y <= last.y && !stage->all_seen; y += SEEN_SIDE) {
        for (int x = first.x - first.x % SEEN_SIDE; x <= last.x; x += SEEN_SIDE)
            remember_part(view, &stage->seen,
                          box_overlap(box, (struct box){{x, y}, {SEEN_SIDE, SEEN_SIDE}}));
    }
    stage_remember(stage, stage_cell(stage, first), stage_cell(stage, last), is_seen, view);
}

static bool level_has_changed(const struct hero *hero)
{
    return hero->view.stage != hero->game->stage ||
           hero->view.revision != hero->game->stage->revision;
}

bool sight_is_stale(const struct hero *hero)
{
    return level_has_changed(hero) || !point_equal(hero->view.centre, hero->actor.position);
}

/* Notes in the view the lights of friends who are near enough. True if they have changed. */
static bool note_friends(struct hero *hero)
{
    const struct game *game = hero->game;
    struct friend_light lights[PARTY_MAX] = {0};
    for (size_t i = 0; i < game->hero_count; i++) {
        const struct hero *friend = game->heroes[i];
        if (friend != hero && !friend->away &&
            point_distance(friend->actor.position, hero->actor.position) <=
                game->stage->plan->sight)
            lights[i] = (struct friend_light){friend->actor.position, light_reach(friend)};
    }
    bool changed = memcmp(lights, hero->view.friends, sizeof lights) != 0;
    memcpy(hero->view.friends, lights, sizeof lights);
    return changed;
}

void sight_refresh(struct hero *hero)
{
    struct view *view = &hero->view;
    struct stage *stage = hero->game->stage;
    bool blind = hero->actor.effects[EFFECT_BLINDNESS] > 0;
    bool whole = stage->lit && !blind;
    hero->gear = actor_gear_traits(&hero->actor);
    int light = blind ? 0 : min_int(light_reach(hero), stage->plan->sight);
    int dim = blind ? 1 : clamp_int(light_dark_sight(hero) / 2, 1, max_int(stage->plan->sight, 1));
    bool changed = level_has_changed(hero) || whole != view->whole || blind != view->blind;
    if (!note_friends(hero) && !changed && light == view->light && dim == view->dim &&
        point_equal(view->centre, hero->actor.position))
        return;

    if (view->cells == NULL || view->radius != stage->plan->sight) {
        view->radius = stage->plan->sight;
        size_t side = 2 * (size_t)view->radius + 1;
        view->cells = xreallocarray(view->cells, side, side);
    }
    struct box was_lit = view->lit;
    bool lighting_changed = whole != view->whole;
    view->centre = hero->actor.position;
    view->light = light;
    view->dim = dim;
    view->whole = whole;
    view->blind = blind;
    make_view(view, stage);
    stage_note_sighting(stage, lighting_changed ? stage_box(stage) : box_union(was_lit, view->lit));
    if (!whole && !hero->away)
        remember_view(view, stage);
    else if (whole && changed)
        stage_remember_all(stage);
    view->stage = stage;
    view->revision = stage->revision;
}

bool sight_hero_is_lit(const struct hero *hero)
{
    return hero->game->stage->lit || light_reach(hero) > 0 ||
           sight_brightness(&hero->view, hero->actor.position) >= BRIGHTNESS_SOFT;
}

bool sight_hero_is_hidden(const struct hero *hero)
{
    return light_dark_sight(hero) > 0 && !sight_hero_is_lit(hero);
}

bool sight_shows_monster(const struct hero *hero, const struct actor *monster)
{
    const struct view *view = &hero->view;
    if (view->whole || hero->actor.effects[EFFECT_SENSE] > 0)
        return true;
    int sight = sight_at(view, monster->position);
    if (sight == SIGHT_BLOCKED)
        return false;
    if (point_distance(monster->position, hero->actor.position) <= 1)
        return true;
    if (view->blind || monster->effects[EFFECT_SHROUD] > 0)
        return false;
    if (monster->kind->glow > 0 || monster->effects[EFFECT_BURNING] > 0 ||
        monster->effects[EFFECT_RADIANCE] > 0)
        return true;
    if (point_distance(monster->position, hero->actor.position) <= light_dark_sight(hero))
        return true;
    bool lurking = monster->kind->monster.weights[BEHAVIOUR_AMBUSH] > 0 &&
                   monster->mind.awareness != AWARENESS_HUNTING;
    return sight > SIGHT_DARK && (!lurking || light_is_bright(hero));
}
