#include "ui/map.h"

#include "ui/options.h"
#include "ui/shade.h"
#include "ui/walls.h"

#include <string.h>

enum {
    HERO_GLYPH = '@',
    DOORWAY_GLYPH = U'□',           /* a hyphen would be lost in a wall of lines */
    ROW_MAX = SCREEN_WIDTH_MAX + 2, /* a wall at the edge needs to know the cell beyond it */
    LOOKS_KEPT = 24,
    GUESS_COUNT = 256,
    GUESS_STRIDE = 64,
};

/* How one terrain is drawn. A level has few, so each is worked out once a frame. */
struct look {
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

struct painter {
    const struct game *game;
    const struct canvas *canvas;
    struct box area;
    struct point origin;
    struct look looks[LOOKS_KEPT];
    int look_count;
    uint8_t guesses[GUESS_COUNT];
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

static const struct look *find_look(struct painter *painter, const struct thing *terrain)
{
    for (int i = 0; i < painter->look_count; i++)
        if (painter->looks[i].terrain == terrain)
            return &painter->looks[i];
    if (painter->look_count < LOOKS_KEPT)
        painter->look_count++;

    struct look *look = &painter->looks[painter->look_count - 1];
    *look = make_look(painter->canvas, terrain);
    return look;
}

/* Walls and floors alternate too often for a search, so the address points to the likely answer. */
static const struct look *look_of(struct painter *painter, const struct thing *terrain)
{
    uint8_t *guess = &painter->guesses[(uintptr_t)terrain / GUESS_STRIDE % GUESS_COUNT];

    if (painter->looks[*guess].terrain != terrain)
        *guess = (uint8_t)(find_look(painter, terrain) - painter->looks);
    return &painter->looks[*guess];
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

/* A row is read with a cell to spare at each end, so its columns count from left of the area. */
static void read_row(struct painter *painter, int y, struct row *row)
{
    struct known_cell known[ROW_MAX];
    struct point start = {painter->origin.x - 1, painter->origin.y + y};
    int width = painter->area.size.width + 2;
    const struct known_cell *end = known + knowledge_row(painter->game, start, width, known);
    int wall_count = 0;

    memset(row->cells, CELL_BLANK, (size_t)width * sizeof *row->cells);
    memset(row->shapes, 0, (size_t)width);
    for (const struct known_cell *cell = known; cell < end; cell++) {
        const struct look *look = look_of(painter, cell->terrain);
        int x = cell->x - start.x;
        row->shapes[x] = look->shape;
        if (cell->monster || cell->item) {
            row->cells[x] = occupant_cell(painter, cell);
        } else {
            row->cells[x] = look->cells[cell->brightness];
            row->walls[wall_count] = (int16_t)x;
            wall_count += look->line_drawn;
        }
    }
    row->wall_count = wall_count;
}

static void finish_row(const struct painter *painter, int y, const struct row *above,
                       struct row *row, const struct row *below)
{
    int width = painter->area.size.width;

    for (int i = 0; i < row->wall_count; i++) {
        int x = row->walls[i];
        if (x < 1 || x > width)
            continue;
        uint32_t glyph = walls_glyph(&above->shapes[x], &row->shapes[x], &below->shapes[x]);
        row->cells[x] = glyph == ' ' ? CELL_BLANK : (row->cells[x] & CELL_STYLE_MASK) | glyph;
    }
    memcpy(area_row(painter, y), row->cells + 1, (size_t)width * sizeof *row->cells);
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

    read_row(&painter, -1, above);
    read_row(&painter, 0, row);
    for (int y = 0; y < area.size.height; y++) {
        read_row(&painter, y + 1, below);
        finish_row(&painter, y, above, row, below);

        struct row *spare = above;
        above = row;
        row = below;
        below = spare;
    }

    struct point hero = point_subtract(game->hero.position, origin);
    if (point_inside(hero, area.size))
        area_row(&painter, hero.y)[hero.x] = cell_make(HERO_GLYPH, shade_hero(canvas, &game->hero));
}
