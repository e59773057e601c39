#include "draw/map.h"

#include "draw/layout.h"
#include "draw/map_style.h"
#include "draw/walls.h"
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
    uint32_t cells[BRIGHTNESS_FULL + 1];
    uint8_t shape;   /* for walls_glyph */
    bool line_drawn; /* the cells hold its style, and its glyph depends on its neighbours */
};

/* A row that is ready but for the glyphs of its walls, which wait for the row below. */
struct row {
    uint32_t cells[ROW_MAX];
    uint8_t shapes[ROW_MAX];
    int16_t walls[ROW_MAX]; /* their columns */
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

    for (int brightness = 0; brightness <= BRIGHTNESS_FULL; brightness++)
        look.cells[brightness] =
            cell_make(glyph_of(canvas, terrain), map_style_terrain(canvas, terrain, brightness));
    return look;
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
static const struct terrain_look *look_of(struct drawing *drawing, const struct thing *terrain)
{
    uint8_t *guess = &drawing->guesses[(uintptr_t)terrain / GUESS_STRIDE % GUESS_COUNT];

    if (drawing->looks[*guess].terrain != terrain)
        *guess = (uint8_t)(find_look(drawing, terrain) - drawing->looks);
    return &drawing->looks[*guess];
}

static uint32_t occupant_cell(const struct drawing *drawing, const struct known_cell *known)
{
    const struct canvas *canvas = drawing->canvas;
    const struct thing *thing = known->monster != NULL ? known->monster->kind : known->item;
    uint32_t rgb = knowledge_color(drawing->hero, thing);

    return cell_make(glyph_of(canvas, thing), known->monster != NULL
                                                  ? map_style_monster(canvas, known->monster, rgb)
                                                  : map_style_item(canvas, rgb, known->brightness));
}

static uint32_t *area_row(const struct drawing *drawing, int y)
{
    return grid_row(drawing->canvas->grid, drawing->area.corner.y + y) + drawing->area.corner.x;
}

/* Reads one more cell at each end than the area has, so column 1 is the area's first. */
static void read_row(struct drawing *drawing, int y, struct row *row)
{
    struct known_cell known[ROW_MAX];
    struct point start = {drawing->origin.x - 1, drawing->origin.y + y};
    int width = drawing->area.size.width + 2;
    const struct known_cell *end = known + knowledge_row(drawing->hero, start, width, known);
    int wall_count = 0;

    memset(row->cells, CELL_BLANK, (size_t)width * sizeof *row->cells);
    memset(row->shapes, 0, (size_t)width);
    for (const struct known_cell *cell = known; cell < end; cell++) {
        const struct terrain_look *look = look_of(drawing, cell->terrain);
        int x = cell->x - start.x;
        row->shapes[x] = look->shape;
        if (cell->monster != NULL || cell->item != NULL) {
            row->cells[x] = occupant_cell(drawing, cell);
        } else {
            row->cells[x] = look->cells[cell->brightness];
            row->walls[wall_count] = (int16_t)x;
            wall_count += look->line_drawn;
        }
    }
    row->wall_count = wall_count;
}

static void finish_row(const struct drawing *drawing, int y, const struct row *above,
                       struct row *row, const struct row *below)
{
    int width = drawing->area.size.width;

    for (int i = 0; i < row->wall_count; i++) {
        int x = row->walls[i];
        if (x < 1 || x > width)
            continue;
        uint32_t glyph = walls_glyph(&above->shapes[x], &row->shapes[x], &below->shapes[x]);
        row->cells[x] = glyph == ' ' ? CELL_BLANK : (row->cells[x] & CELL_STYLE_MASK) | glyph;
    }
    memcpy(area_row(drawing, y), row->cells + 1, (size_t)width * sizeof *row->cells);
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

/*
 * Works down the area with three rows in hand, because a wall's glyph depends on its eight
 * neighbours. read_row fills in all else of a row; once the row below has been read, finish_row
 * picks the walls' glyphs and copies the row to the grid. The heroes are drawn last.
 */
void map_draw(const struct hero *hero, const struct canvas *canvas, struct box area,
              struct point origin)
{
    /* The first look is that of no terrain, which is what lies under a monster sensed from afar. */
    struct drawing drawing = {hero, canvas, area, origin, .look_count = 1};
    struct row rows[3];
    struct row *above = &rows[0];
    struct row *row = &rows[1];
    struct row *below = &rows[2];

    assert(area.size.width + 2 <= ROW_MAX);
    read_row(&drawing, -1, above);
    read_row(&drawing, 0, row);
    for (int y = 0; y < area.size.height; y++) {
        read_row(&drawing, y + 1, below);
        finish_row(&drawing, y, above, row, below);

        struct row *spare = above;
        above = row;
        row = below;
        below = spare;
    }

    draw_heroes(&drawing);
}
