#include "ui/map.h"

#include "ui/options.h"
#include "ui/shade.h"
#include "ui/walls.h"

#include <string.h>

enum {
    HERO_GLYPH = '@',
    DOORWAY_GLYPH = '\'',           /* a hyphen would be lost in a wall of lines */
    ROW_MAX = SCREEN_WIDTH_MAX + 2, /* a wall at the edge needs to know the cell beyond it */
    LOOK_CACHE_SIZE = 16,
};

/* How one terrain is drawn. A level has few, so each is worked out once a frame. */
struct look {
    const struct thing *terrain;
    uint32_t cells[BRIGHTNESS_FULL + 1];
    uint8_t shape;   /* for walls_glyph */
    bool line_drawn; /* the cells hold its style, and its glyph depends on its neighbours */
};

/* A row that has been drawn but for the glyphs of its walls, which wait for the row below. */
struct row {
    uint8_t shapes[ROW_MAX];
    int16_t walls[ROW_MAX]; /* columns of the area */
    int wall_count;
};

struct painter {
    const struct game *game;
    const struct canvas *canvas;
    struct box area;
    struct point origin;
    struct look looks[LOOK_CACHE_SIZE];
    int look_count;
};

static bool looks_like(const struct thing *thing, enum terrain_kind kind)
{
    return thing->kind == THING_TERRAIN && thing->terrain.like == kind &&
           thing->glyph == thing_builtin(kind)->glyph;
}

static uint32_t glyph_of(const struct canvas *canvas, const struct thing *thing)
{
    if (!canvas->lines)
        return (uint32_t)thing->ascii_glyph;
    return looks_like(thing, TERRAIN_OPEN_DOOR) ? DOORWAY_GLYPH : thing->glyph;
}

uint32_t map_terrain_cell(const struct canvas *canvas, const struct thing *terrain)
{
    return cell_make(glyph_of(canvas, terrain), shade_terrain(canvas, terrain, BRIGHTNESS_FULL));
}

uint32_t map_thing_cell(const struct game *game, const struct canvas *canvas,
                        const struct thing *thing)
{
    return cell_make(glyph_of(canvas, thing),
                     canvas_rgb_style(canvas, knowledge_color(game, thing)));
}

static struct look make_look(const struct canvas *canvas, const struct thing *terrain)
{
    bool is_masonry = looks_like(terrain, TERRAIN_WALL);
    struct look look = {.terrain = terrain, .line_drawn = is_masonry && canvas->lines};

    if (terrain->terrain.like == TERRAIN_VOID)
        return look;
    look.shape = is_masonry || thing_is_door(terrain) || looks_like(terrain, TERRAIN_GATE)
                     ? WALLS_JOINS
                     : WALLS_OPEN;

    for (int brightness = 0; brightness <= BRIGHTNESS_FULL; brightness++)
        look.cells[brightness] =
            cell_make(glyph_of(canvas, terrain), shade_terrain(canvas, terrain, brightness));
    return look;
}

static const struct look *look_of(struct painter *painter, const struct thing *terrain)
{
    for (int i = 0; i < painter->look_count; i++)
        if (painter->looks[i].terrain == terrain)
            return &painter->looks[i];
    if (painter->look_count < LOOK_CACHE_SIZE)
        painter->look_count++;

    struct look *look = &painter->looks[painter->look_count - 1];
    *look = make_look(painter->canvas, terrain);
    return look;
}

static uint32_t occupant_cell(const struct painter *painter, const struct known_cell *known)
{
    const struct canvas *canvas = painter->canvas;
    const struct thing *thing = known->monster ? known->monster->kind : known->item;
    uint32_t rgb = knowledge_color(painter->game, thing);

    return cell_make(glyph_of(canvas, thing), known->monster
                                                  ? shade_monster(canvas, known->monster, rgb)
                                                  : shade_item(canvas, rgb, known->brightness));
}

static uint32_t *area_row(const struct painter *painter, int y)
{
    return grid_row(painter->canvas->grid, painter->area.corner.y + y) + painter->area.corner.x;
}

/* Rows just outside the area are read for their shapes only. */
static void paint_row(struct painter *painter, int y, struct row *row)
{
    struct known_cell known[ROW_MAX];
    int width = painter->area.size.width;
    struct point start = {painter->origin.x - 1, painter->origin.y + y};
    int count = knowledge_row(painter->game, start, width + 2, known);
    uint32_t *cells = y >= 0 && y < painter->area.size.height ? area_row(painter, y) : NULL;
    const struct look *look = &painter->looks[0];

    memset(row->shapes, 0, (size_t)width + 2);
    row->wall_count = 0;
    for (const struct known_cell *cell = known; cell < known + count; cell++) {
        int x = cell->x - painter->origin.x;
        if (cell->terrain != look->terrain)
            look = look_of(painter, cell->terrain);
        row->shapes[x + 1] = look->shape;
        if (!cells || x < 0 || x >= width)
            continue;
        if (cell->monster || cell->item) {
            cells[x] = occupant_cell(painter, cell);
            continue;
        }
        cells[x] = look->cells[cell->brightness];
        if (look->line_drawn)
            row->walls[row->wall_count++] = (int16_t)x;
    }
}

static void join_walls(const struct painter *painter, int y, const struct row *above,
                       const struct row *row, const struct row *below)
{
    uint32_t *cells = area_row(painter, y);

    for (int i = 0; i < row->wall_count; i++) {
        int x = row->walls[i];
        uint32_t glyph =
            walls_glyph(&above->shapes[x + 1], &row->shapes[x + 1], &below->shapes[x + 1]);
        cells[x] = glyph == ' ' ? CELL_BLANK : (cells[x] & CELL_STYLE_MASK) | glyph;
    }
}

void map_draw(const struct game *game, const struct canvas *canvas, struct box area,
              struct point origin)
{
    /* The first look is that of no terrain, which is what lies under a monster sensed from afar. */
    struct painter painter = {game, canvas, area, origin, .look_count = 1};
    struct row rows[3];
    struct row *above = &rows[0];
    struct row *row = &rows[1];
    struct row *below = &rows[2];

    paint_row(&painter, -1, above);
    paint_row(&painter, 0, row);
    for (int y = 0; y < area.size.height; y++) {
        paint_row(&painter, y + 1, below);
        join_walls(&painter, y, above, row, below);

        struct row *spare = above;
        above = row;
        row = below;
        below = spare;
    }

    struct point hero = point_subtract(game->hero.position, origin);
    if (point_inside(hero, area.size))
        area_row(&painter, hero.y)[hero.x] = cell_make(HERO_GLYPH, shade_hero(canvas, &game->hero));
}
