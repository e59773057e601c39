#include "term/color.h"

#include "base/geometry.h"

/* After its basic colours the palette has a cube of six levels a side, then a ramp of greys. */
enum {
    CUBE_START = COLOR_BASIC_COUNT,
    CUBE_SIDE = 6,
    CUBE_FIRST_LEVEL = 95,
    CUBE_STEP = 40,
    RAMP_START = CUBE_START + CUBE_SIDE * CUBE_SIDE * CUBE_SIDE,
    RAMP_LENGTH = 24,
    RAMP_FIRST_LEVEL = 8,
    RAMP_STEP = 10,
};

/* Where, by the strongest of red, green and blue, one basic colour gives way to the next. */
enum { WHITE_FROM = 120, BRIGHT_WHITE_FROM = 225, BRIGHT_HUE_FROM = 200 };

static int cube_level(int index)
{
    return index == 0 ? 0 : CUBE_FIRST_LEVEL + (index - 1) * CUBE_STEP;
}

static int cube_index(int level)
{
    if (level <= CUBE_FIRST_LEVEL / 2)
        return 0;
    return 1 + max_int(0, level - CUBE_FIRST_LEVEL + CUBE_STEP / 2) / CUBE_STEP;
}

struct rgb color_rgb(int color)
{
    if (color >= RAMP_START) {
        int level = RAMP_FIRST_LEVEL + (color - RAMP_START) * RAMP_STEP;
        return (struct rgb){level, level, level};
    }
    int index = color - CUBE_START;
    return (struct rgb){cube_level(index / (CUBE_SIDE * CUBE_SIDE)),
                        cube_level(index / CUBE_SIDE % CUBE_SIDE), cube_level(index % CUBE_SIDE)};
}

static int distance(struct rgb a, struct rgb b)
{
    int red = a.red - b.red;
    int green = a.green - b.green;
    int blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

uint8_t color_nearest(struct rgb rgb)
{
    int cube = CUBE_START + (cube_index(rgb.red) * CUBE_SIDE + cube_index(rgb.green)) * CUBE_SIDE +
               cube_index(rgb.blue);
    int mean = (rgb.red + rgb.green + rgb.blue) / 3;
    int grey = RAMP_START +
               clamp_int((mean - RAMP_FIRST_LEVEL + RAMP_STEP / 2) / RAMP_STEP, 0, RAMP_LENGTH - 1);
    bool greyer = distance(rgb, color_rgb(grey)) < distance(rgb, color_rgb(cube));
    return (uint8_t)(greyer ? grey : cube);
}

/* By hue, not by distance, which would turn every muted colour grey. */
static uint8_t nearest_of_16(struct rgb rgb)
{
    int high = max_int(rgb.red, max_int(rgb.green, rgb.blue));
    int low = min_int(rgb.red, min_int(rgb.green, rgb.blue));
    if ((high - low) * 4 <= high) {
        if (high >= BRIGHT_WHITE_FROM)
            return COLOR_BRIGHT_WHITE;
        return high >= WHITE_FROM ? COLOR_WHITE : COLOR_GREY;
    }
    /* Browns and oranges lean to yellow, while other hues need more of a second part to turn. */
    int strong = low + (high - low) * (rgb.red == high ? 2 : 3) / 5;
    int hue = (rgb.red > strong ? COLOR_RED : 0) | (rgb.green > strong ? COLOR_GREEN : 0) |
              (rgb.blue > strong ? COLOR_BLUE : 0);
    return (uint8_t)(high >= BRIGHT_HUE_FROM ? COLOR_GREY + hue : hue);
}

uint8_t color_from_rgb(uint32_t rgb, enum color_depth depth)
{
    if (depth == COLOR_DEPTH_NONE)
        return COLOR_DEFAULT;
    struct rgb parts = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    return depth == COLOR_DEPTH_16 ? nearest_of_16(parts) : color_nearest(parts);
}

uint8_t color_reduce(uint8_t color, enum color_depth depth)
{
    if (depth == COLOR_DEPTH_NONE)
        return COLOR_DEFAULT;
    if (depth == COLOR_DEPTH_256 || color < COLOR_BASIC_COUNT)
        return color;
    return nearest_of_16(color_rgb(color));
}

uint8_t color_of_background(enum background background, enum color_depth depth)
{
    static const uint8_t colors[][BACKGROUND_COUNT] = {
        [COLOR_DEPTH_16] = {COLOR_DEFAULT, COLOR_DEFAULT, COLOR_DEFAULT, COLOR_RED, COLOR_GREEN,
                            COLOR_YELLOW, COLOR_BLUE, COLOR_MAGENTA},
        [COLOR_DEPTH_256] = {COLOR_DEFAULT, 234, 238, 52, 22, 94, 17, 53},
    };
    return colors[depth][background];
}
