#include "term/palette.h"

#include "base/geometry.h"

/*
 * Luminances in thousandths. Between the first two, the contrast (as WCAG defines it) is 3 to 1 or
 * more with both black and white. Under the third it is 4.5 to 1 with white.
 */
enum { DARKEST_ON_BLACK = 103, LIGHTEST_ON_EITHER = 297, LIGHTEST_ON_WHITE = 180 };

enum { WHITE_OF_256 = 231, LEVEL_MAX = 255, LEVEL_STEP = 20 };

/* A colour whose red, green and blue lie this close together counts as a grey. */
enum { GREY_SPREAD = 40, NEARLY_WHITE_FROM = 175, DARK_GREY_TO = 135 };

/* A cubic that is within 0.002 of the sRGB curve. */
static double light_of(int level)
{
    double x = (double)level / LEVEL_MAX;
    return x * (x * (x * 0.305306 + 0.682171) + 0.012523);
}

static int luminance(uint8_t color)
{
    struct rgb rgb = color_rgb(color);
    return (int)(212.6 * light_of(rgb.red) + 715.2 * light_of(rgb.green) +
                 72.2 * light_of(rgb.blue));
}

static int weakest(struct rgb rgb)
{
    return min_int(rgb.red, min_int(rgb.green, rgb.blue));
}

static int strongest(struct rgb rgb)
{
    return max_int(rgb.red, max_int(rgb.green, rgb.blue));
}

static bool is_greyish(struct rgb rgb)
{
    return strongest(rgb) - weakest(rgb) <= GREY_SPREAD;
}

/* Adding the same to all three parts keeps a darkened colour vivid, where scaling would dull it. */
static uint8_t shifted(struct rgb rgb, int by)
{
    return color_nearest((struct rgb){clamp_int(rgb.red + by, 0, LEVEL_MAX),
                                      clamp_int(rgb.green + by, 0, LEVEL_MAX),
                                      clamp_int(rgb.blue + by, 0, LEVEL_MAX)});
}

static uint8_t readable_of_256(uint8_t color, enum ground ground)
{
    struct rgb rgb = color_rgb(color);
    int lightest = ground == GROUND_LIGHT ? LIGHTEST_ON_WHITE : LIGHTEST_ON_EITHER;

    for (int by = LEVEL_STEP; ground != GROUND_LIGHT && luminance(color) < DARKEST_ON_BLACK;
         by += LEVEL_STEP)
        color = shifted(rgb, by);
    if (ground == GROUND_DARK)
        return color;
    if (is_greyish(rgb) && weakest(rgb) >= NEARLY_WHITE_FROM)
        return COLOR_DEFAULT;
    rgb = color_rgb(color);
    for (int by = LEVEL_STEP; luminance(color) > lightest; by += LEVEL_STEP)
        color = shifted(rgb, -by);
    return color;
}

/* One colour for each hue. tests/term/test_palette.c measures how far apart they look. */
static uint8_t distinct_of_256(uint8_t color, enum ground ground)
{
    static const uint8_t on_dark[] = {0, 160, 49, 220, 25, 93, 147, COLOR_DEFAULT, 95};
    static const uint8_t on_either[] = {0, 168, 28, 137, 25, 93, 68, COLOR_DEFAULT, 60};
    struct rgb rgb = color_rgb(color);
    int hue = color_reduce(color, COLOR_DEPTH_16);

    if (is_greyish(rgb) && strongest(rgb) <= DARK_GREY_TO)
        hue = COLOR_GREY;
    else if (hue % COLOR_GREY == COLOR_BLUE && rgb.red > rgb.green) /* violet */
        hue = COLOR_MAGENTA;
    else if (hue > COLOR_GREY)
        hue -= COLOR_GREY;
    return (ground == GROUND_DARK ? on_dark : on_either)[hue];
}

/*
 * The terminal decides what these colours are. Its white and its bright yellow, green and cyan are
 * lost on a white ground, and many terminals brighten what is bold.
 */
static struct style apply_to_16(struct palette palette, struct style style)
{
    int hue = style.color % COLOR_GREY;

    if (hue == COLOR_DEFAULT)
        return style;
    if (hue == COLOR_GREEN && (palette.color_blind || palette.ground == GROUND_LIGHT))
        hue = COLOR_BLUE;
    if (hue == COLOR_BLUE) {
        style.color = COLOR_BRIGHT_BLUE; /* the plain one is lost on black */
    } else if (palette.ground == GROUND_DARK || hue == COLOR_RED || hue == COLOR_MAGENTA) {
        return style;
    } else if (hue == COLOR_WHITE) {
        style.color = COLOR_DEFAULT;
    } else if (palette.ground == GROUND_UNKNOWN) {
        style.color = (uint8_t)hue;
        style.bold = false;
    } else if (hue == COLOR_CYAN) {
        style.color = COLOR_BLUE;
    } else {
        style.color = palette.color_blind ? COLOR_DEFAULT : COLOR_MAGENTA;
    }
    return style;
}

struct style palette_apply(struct palette palette, enum color_depth depth, struct style style)
{
    style.color = color_reduce(style.color, depth);
    style.background = color_of_background(style.background, depth);

    /* Every background is dark, whatever the terminal's own ground. */
    if (style.background != COLOR_DEFAULT)
        palette.ground = GROUND_DARK;
    if (style.color < COLOR_BASIC_COUNT)
        style = apply_to_16(palette, style);
    else if (palette.color_blind)
        style.color = distinct_of_256(style.color, palette.ground);
    else
        style.color = readable_of_256(style.color, palette.ground);
    if (style.background != COLOR_DEFAULT && style.color == COLOR_DEFAULT)
        style.color = depth == COLOR_DEPTH_256 ? WHITE_OF_256 : COLOR_WHITE;
    return style;
}
