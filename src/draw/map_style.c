#include "draw/map_style.h"

#include "draw/vitals.h"

enum { CHANNEL_BITS = 8, CHANNEL_MAX = 0xff, RGB_BITS = 24, RGB_WHITE = 0xffffff };

/* The colour of the light itself: warm near the flame, and cold in the memory. */
static const uint32_t lights[] = {
    [BRIGHTNESS_REMEMBERED] = 0xa098b0,
    [BRIGHTNESS_DIM] = 0xd0c8c8,
    [BRIGHTNESS_SOFT] = 0xfff8e8,
    [BRIGHTNESS_FULL] = 0xfff8e8,
};

/*
 * Plain walls and floors are most of a level, and the 256-colour palette has too few dark tints to
 * work their shades out, so these are picked from it. Every edge between two shades is sent again
 * with each step, which is why the walls have fewer. Only a dark ground can show the pale ones.
 */
static const struct {
    uint8_t wall, floor, on_any_ground;
} stone_shades[] = {
    [BRIGHTNESS_REMEMBERED] = {60, 60, 60},
    [BRIGHTNESS_DIM] = {137, 137, 95},
    [BRIGHTNESS_SOFT] = {180, 180, 137},
    [BRIGHTNESS_FULL] = {180, 222, 137},
};

static uint32_t lit_by(uint32_t rgb, uint32_t light)
{
    uint32_t lit = 0;

    for (int shift = 0; shift < RGB_BITS; shift += CHANNEL_BITS)
        lit |= (rgb >> shift & CHANNEL_MAX) * (light >> shift & CHANNEL_MAX) / CHANNEL_MAX << shift;
    return lit;
}

/* Without shades to fade through, bold is what tells sight from memory. */
struct style map_style_item(const struct canvas *canvas, uint32_t rgb, enum brightness brightness)
{
    if (canvas->colors == COLOR_DEPTH_256)
        return canvas_rgb_style(canvas, lit_by(rgb, lights[brightness]));
    if (canvas->colors == COLOR_DEPTH_NONE)
        return (struct style){.bold = brightness != BRIGHTNESS_REMEMBERED};
    return canvas_rgb_style(canvas, rgb);
}

/* Where colours are few or none, a difference that matters is also shown by bold or reverse. */
static bool needs_marks(const struct canvas *canvas)
{
    return canvas->palette.color_blind || canvas->colors == COLOR_DEPTH_NONE;
}

static bool is_stairs(const struct thing *terrain)
{
    return terrain->terrain.like == TERRAIN_STAIRS_UP ||
           terrain->terrain.like == TERRAIN_STAIRS_DOWN;
}

/* What a player looks for on the map keeps its own colour when it is out of sight. */
static bool is_landmark(const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;
    return like != TERRAIN_WALL && like != TERRAIN_FLOOR && like != TERRAIN_THICKET;
}

struct style map_style_terrain(const struct canvas *canvas, const struct thing *terrain,
                               enum brightness brightness)
{
    bool remembered = brightness == BRIGHTNESS_REMEMBERED;
    bool is_wall = terrain == thing_builtin(TERRAIN_WALL);
    bool is_plain = is_wall || terrain == thing_builtin(TERRAIN_FLOOR);

    if (is_stairs(terrain))
        return (struct style){.color = color_from_rgb(terrain->color, canvas->colors),
                              .bold = true};
    if (terrain->terrain.like == TERRAIN_LOCKED_DOOR && needs_marks(canvas))
        return (struct style){.color = color_from_rgb(terrain->color, canvas->colors),
                              .reverse = true};
    if (canvas->colors == COLOR_DEPTH_NONE || is_landmark(terrain) || (!is_plain && !remembered))
        return map_style_item(canvas, terrain->color, brightness);
    if (canvas->colors == COLOR_DEPTH_256 && canvas->palette.ground != GROUND_DARK)
        return (struct style){
            .color = stone_shades[canvas->palette.color_blind && !remembered ? BRIGHTNESS_FULL
                                                                             : brightness]
                         .on_any_ground};
    if (canvas->colors == COLOR_DEPTH_256)
        return (struct style){.color = is_wall ? stone_shades[brightness].wall
                                               : stone_shades[brightness].floor};
    if (remembered)
        return (struct style){.color = COLOR_GREY};
    return (struct style){.color = is_wall ? COLOR_YELLOW : COLOR_DEFAULT};
}

struct style map_style_monster(const struct canvas *canvas, const struct actor *monster,
                               uint32_t rgb)
{
    struct style style = canvas_rgb_style(canvas, rgb);
    bool asleep = monster->mind.awareness == AWARENESS_ASLEEP && actor_is_foe(monster);

    style.bold = !(asleep && needs_marks(canvas));
    if (canvas->colors == COLOR_DEPTH_256 && asleep)
        style.background = BACKGROUND_BLUE;
    return style;
}

struct style map_style_hero(const struct canvas *canvas, const struct actor *hero)
{
    struct style style = canvas_style(canvas, INK_STRONG);

    if (vitals_health_is_low(hero))
        return canvas_style(canvas, INK_ALARM);
    /* White, the usual colour, is left to the terminal's own. */
    if (hero->kind->color != RGB_WHITE)
        style.color = color_from_rgb(hero->kind->color, canvas->colors);
    return style;
}
