#include "draw/map.h"

#include "draw/layout.h"
#include "draw/map_style.h"
#include "draw/walls.h"
#include "game/fallen.h"
#include "game/party.h"

#include <assert.h>
#include <string.h>

enum {
    HERO_GLYPH = '@',
    FALLEN_GLYPH = '&',
    DOORWAY_GLYPH = U'□',           /* a hyphen would be lost in a wall of lines */
    ROW_MAX = SCREEN_WIDTH_MAX + 2, /* a wall at the edge needs to know the cell beyond it */
    LOOKS_KEPT = 24,
    GUESS_COUNT = 256,
    GUESS_STRIDE = 64,
};

/* How one terrain is drawn. A level has few, so each is worked out once a frame. */
struct terrain_look {
    const struct thing *terrain;
    uint32_t cells[BRIGHTNESS_FULL + 1]; /* blank until needed */
    uint8_t shape;                       /* for walls_glyph */
    bool line_drawn; /* the cells hold its style, and its glyph depends on its neighbours */
};

/* What a row needs for the glyphs of its walls, which wait for the row below. */
struct row {
    uint8_t shapes[ROW_MAX]; /* from the cell before the area's first */
    int16_t walls[ROW_MAX];  /* their columns */
    int wall_count;
};

struct drawing {
    const struct hero *hero;
    const struct canvas *canvas;
    struct box area;
    struct point origin;
    struct terrain_look looks[LOOKS_KEPT];
    int look_count;
    uint8_t guesses[GUESS_COUNT];
};

static bool is_plain_terrain(const struct thing *thing, enum terrain_kind kind)
{
    return thing->kind == THING_TERRAIN && thing->terrain.like == kind &&
           thing->glyph == thing_builtin(kind)->glyph;
}

static uint32_t glyph_of(const struct canvas *canvas, const struct thing *thing)
{
    if (!canvas->line_drawing)
        return (uint32_t)thing->ascii_glyph;
    return is_plain_terrain(thing, TERRAIN_OPEN_DOOR) ? DOORWAY_GLYPH : thing->glyph;
}

uint32_t *map_cell_to_mark(const struct canvas *canvas, struct point origin, struct point point)
{
    struct box area = layout_map(canvas->grid->size);
    struct point at = point_subtract(point, origin);

    if (canvas->marks != NULL)
        return point_inside(at, canvas->marks->size) ? &grid_row(canvas->marks, at.y)[at.x] : NULL;
    return point_inside(at, area.size) ? &grid_row(canvas->grid, area.corner.y + at.y)[at.x] : NULL;
}

uint32_t map_terrain_cell(const struct canvas *canvas, const struct thing *terrain)
{
    return cell_make(glyph_of(canvas, terrain),
                     map_style_terrain(canvas, terrain, BRIGHTNESS_FULL));
}

uint32_t map_thing_cell(const struct hero *hero, const struct canvas *canvas,
                        const struct thing *thing)
{
    return cell_make(glyph_of(canvas, thing),
                     canvas_rgb_style(canvas, knowledge_color(hero, thing)));
}

uint32_t map_friend_cell(const struct canvas *canvas, const struct hero *friend)
{
    static const uint32_t colors[PARTY_MAX] = {0x40e0e0, 0x60e060, 0xf070f0, 0xf0e040};
    uint32_t glyph =
        canvas->colors == COLOR_DEPTH_NONE ? '1' + (uint32_t) friend->seat.number : HERO_GLYPH;

    return cell_make(friend->actor.dead ? FALLEN_GLYPH : glyph,
                     canvas_rgb_style(canvas, colors[friend->seat.number]));
}

static struct terrain_look make_look(const struct canvas *canvas, const struct thing *terrain)
{
    bool is_masonry = is_plain_terrain(terrain, TERRAIN_WALL);
    struct terrain_look look = {.terrain = terrain,
                                .line_drawn = is_masonry && canvas->line_drawing};

    if (terrain->terrain.like == TERRAIN_VOID)
        return look;
    look.shape = is_masonry || thing_is_door(terrain) || is_plain_terrain(terrain, TERRAIN_GATE)
                     ? WALLS_JOINS
                     : WALLS_OPEN;
    return look;
}

static uint32_t look_cell(const struct canvas *canvas, struct terrain_look *look,
                          enum brightness brightness)
{
    if (look->cells[brightness] == CELL_BLANK && look->shape != 0)
        look->cells[brightness] = cell_make(glyph_of(canvas, look->terrain),
                                            map_style_terrain(canvas, look->terrain, brightness));
    return look->cells[brightness];
}

static const struct terrain_look *find_look(struct drawing *drawing, const struct thing *terrain)
{
    for (int i = 0; i < drawing->look_count; i++)
        if (drawing->looks[i].terrain == terrain)
            return &drawing->looks[i];
    if (drawing->look_count < LOOKS_KEPT)
        drawing->look_count++;

    struct terrain_look *look = &drawing->looks[drawing->look_count - 1];
    *look = make_look(drawing->canvas, terrain);
    return look;
}

/*
 * A search for every cell would be slow, so a hash of the terrain's address remembers where its
 * look was last found. A wrong guess only costs the search.
 */
static struct terrain_look *look_of(struct drawing *drawing, const struct thing *terrain)
{
    uint8_t *guess = &drawing->guesses[(uintptr_t)terrain / GUESS_STRIDE % GUESS_COUNT];

    if (drawing->looks[*guess].terrain != terrain)
        *guess = (uint8_t)(find_look(drawing, terrain) - drawing->looks);
    return &drawing->looks[*guess];
}

static uint32_t item_cell(const struct drawing *drawing, const struct known_cell *known)
{
    uint32_t rgb = knowledge_color(drawing->hero, known->item);
    return cell_make(glyph_of(drawing->canvas, known->item),
                     map_style_item(drawing->canvas, rgb, known->brightness));
}

static uint32_t *area_row(const struct drawing *drawing, int y)
{
    return grid_row(drawing->canvas->grid, drawing->area.corner.y + y) + drawing->area.corner.x;
}

/* Draws a row but for the glyphs of its walls. */
static void draw_row(struct drawing *drawing, int y, struct row *row)
{
    struct known_cell known[ROW_MAX];
    int margin = drawing->canvas->line_drawing;
    int width = drawing->area.size.width;
    int left = drawing->origin.x;
    struct point start = {left - margin, drawing->origin.y + y};
    const struct known_cell *end =
        known + knowledge_ground_row(drawing->hero, start, width + 2 * margin, known);
    bool is_inside = y >= 0 && y < drawing->area.size.height;
    uint32_t *cells = area_row(drawing, is_inside ? y : 0);
    unsigned drawn = is_inside ? (unsigned)width : 0;
    int wall_count = 0;

    memset(row->shapes, 0, (size_t)width + 2);
    for (const struct known_cell *cell = known; cell < end; cell++) {
        struct terrain_look *look = look_of(drawing, cell->terrain);
        int x = cell->x - left;
        row->shapes[x + 1] = look->shape;
        if ((unsigned)x >= drawn)
            continue;
        if (cell->item != NULL) {
            cells[x] = item_cell(drawing, cell);
        } else {
            cells[x] = look_cell(drawing->canvas, look, cell->brightness);
            if (look->line_drawn)
                row->walls[wall_count++] = (int16_t)x;
        }
    }
    row->wall_count = wall_count;
}

static void join_walls(const struct drawing *drawing, int y, const struct row *above,
                       const struct row *row, const struct row *below)
{
    uint32_t *cells = area_row(drawing, y);

    for (int i = 0; i < row->wall_count; i++) {
        int x = row->walls[i];
        uint32_t glyph =
            walls_glyph(&above->shapes[x + 1], &row->shapes[x + 1], &below->shapes[x + 1]);
        cells[x] = glyph == ' ' ? CELL_BLANK : (cells[x] & CELL_STYLE_MASK) | glyph;
    }
}

/*
 * A wall that is drawn in lines depends on its eight neighbours. So this works down the area with
 * three rows in hand, and then also reads the cells just outside it.
 */
static void draw_ground(struct drawing *drawing)
{
    int margin = drawing->canvas->line_drawing;
    struct row rows[3];
    struct row *above = &rows[0];
    struct row *row = &rows[1];
    struct row *below = &rows[2];

    assert(drawing->area.size.width + 2 <= ROW_MAX);
    for (int y = -margin; y < drawing->area.size.height + margin; y++) {
        struct row *spare = above;
        above = row;
        row = below;
        below = spare;
        draw_row(drawing, y, below);
        if (margin > 0 && y > 0)
            join_walls(drawing, y - 1, above, row, below);
    }
}

static void draw_monster(const struct drawing *drawing, const struct actor *monster)
{
    struct point at = point_subtract(monster->position, drawing->origin);
    uint32_t rgb = knowledge_color(drawing->hero, monster->kind);

    area_row(drawing, at.y)[at.x] = cell_make(glyph_of(drawing->canvas, monster->kind),
                                              map_style_monster(drawing->canvas, monster, rgb));
}

static void draw_hero(const struct drawing *drawing, const struct hero *hero, uint32_t cell)
{
    struct point at = point_subtract(hero->actor.position, drawing->origin);

    if (!hero->away && point_inside(at, drawing->area.size))
        area_row(drawing, at.y)[at.x] = cell;
}

/* Whoever stands on a fallen hero's lantern hides it. */
static void draw_heroes(const struct drawing *drawing)
{
    const struct hero *viewer = drawing->hero;
    const struct game *game = viewer->game;

    for (size_t i = 0; i < game->hero_count; i++) {
        const struct hero *hero = game->heroes[i];
        if (hero->actor.dead && (party_hero_at(game, hero->actor.position, false) != NULL ||
                                 knowledge_cell(viewer, hero->actor.position).monster != NULL))
            continue;
        draw_hero(drawing, hero,
                  hero != viewer || hero->actor.dead
                      ? map_friend_cell(drawing->canvas, hero)
                      : cell_make(HERO_GLYPH, map_style_hero(drawing->canvas, &hero->actor)));
    }
}

/* Brings the memory up to date, and returns the part of the level that may look different. */
static struct box find_changes(const struct hero *hero, const struct actor *const *monsters,
                               int monster_count, struct map_memory *memory)
{
    const struct game *game = hero->game;
    struct map_memory then = *memory;
    const struct fallen_lantern *lantern = fallen_on_level(game);
    struct map_memory now = {.sighting_count = game->stage->sighting_count,
                             .has_lantern =
                                 lantern != NULL && fallen_at(game, lantern->at) != NULL};

    for (size_t i = 0; i < game->hero_count; i++) {
        now.standing |= (unsigned)party_is_standing(game->heroes[i]) << i;
        now.actors = box_union(now.actors, box_around(game->heroes[i]->actor.position, 0));
    }
    for (int i = 0; i < monster_count; i++)
        now.actors = box_union(now.actors, box_around(monsters[i]->position, 0));
    *memory = now;
    if (now.standing != then.standing || now.has_lantern != then.has_lantern)
        return stage_box(game->stage);
    return box_union(stage_sighted_since(game->stage, then.sighting_count),
                     box_union(then.actors, now.actors));
}

void map_draw(const struct hero *hero, const struct canvas *canvas, struct box area,
              struct point origin, struct map_memory *memory)
{
    const struct stage *stage = hero->game->stage;
    const struct actor *monsters[STAGE_MAX_MONSTERS];
    struct box part = {origin, area.size};
    int count = 0;

    for (size_t i = 0; i < stage->monster_count && count < STAGE_MAX_MONSTERS; i++)
        if (box_contains(part, stage->monsters[i]->position) &&
            knowledge_shows_monster(hero, stage->monsters[i]))
            monsters[count++] = stage->monsters[i];

    struct box changes = find_changes(hero, monsters, count, memory);
    if (canvas->grid->partial)
        part = box_overlap(part, box_widened(changes, canvas->line_drawing));
    if (box_is_empty(part))
        return;

    /* The first look is that of no terrain, as under an item on a cell not yet seen. */
    struct drawing drawing = {
        hero,
        canvas,
        {point_add(area.corner, point_subtract(part.corner, origin)), part.size},
        part.corner,
        .look_count = 1};
    grid_add_patch(canvas->grid, drawing.area);
    draw_ground(&drawing);
    for (int i = 0; i < count; i++)
        draw_monster(&drawing, monsters[i]);
    draw_heroes(&drawing);
}
