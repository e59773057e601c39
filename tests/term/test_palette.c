/* Colours as people see them: contrast by WCAG, and differences by CIE 1976 in simulated sight. */
#include "support/test.h"
#include "support/worlds.h"
#include "term/palette.h"
#include "widget/canvas.h"

#include <math.h>

struct triple {
    double part[3];
};

/* The basic colours of xterm, whose ground is white unless set, and of a VGA console. */
static const uint32_t xterm[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
static const uint32_t vga[] = {0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa,
                               0x00aaaa, 0xaaaaaa, 0x555555, 0xff5555, 0x55ff55, 0xffff55,
                               0x5555ff, 0xff55ff, 0x55ffff, 0xffffff};

/* Usual sight; then protanopia, deuteranopia and tritanopia by Machado, Oliveira and Fernandes. */
static const double sights[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

/* To X, Y and Z, as shares of white's. */
static const double to_xyz[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

static double linear(int level)
{
    double x = level / 255.0;
    return x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4);
}

/* The light of a style's text, on a terminal that brightens what is bold. */
static struct triple light_of(struct style style, const uint32_t *basic, bool on_white)
{
    if (style.color >= COLOR_BASIC_COUNT) {
        struct rgb rgb = color_rgb(style.color);
        return (struct triple){{linear(rgb.red), linear(rgb.green), linear(rgb.blue)}};
    }
    uint32_t rgb = style.color == COLOR_DEFAULT
                       ? basic[on_white ? 0 : COLOR_WHITE]
                       : basic[style.color | (style.bold ? COLOR_GREY : 0)];
    return (struct triple){
        {linear((uint8_t)(rgb >> 16)), linear((uint8_t)(rgb >> 8)), linear((uint8_t)rgb)}};
}

static struct triple transform(const double matrix[3][3], struct triple in)
{
    struct triple out = {{0}};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            out.part[row] += matrix[row][column] * in.part[column];
        out.part[row] = fmin(1, fmax(0, out.part[row]));
    }
    return out;
}

static double contrast(struct style style, const uint32_t *basic, bool on_white)
{
    double text = transform(to_xyz, light_of(style, basic, on_white)).part[1];
    return on_white ? 1.05 / (text + 0.05) : (text + 0.05) / 0.05;
}

static struct triple lab(struct triple light)
{
    struct triple xyz = transform(to_xyz, light);
    double *f = xyz.part;
    for (int i = 0; i < 3; i++)
        f[i] = f[i] > 0.008856 ? cbrt(f[i]) : 7.787 * f[i] + 16.0 / 116;
    return (struct triple){{116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])}};
}

/* In the sight to which they are most alike. About 2 can just be noticed. */
static double difference(enum ground ground, enum color_depth depth, struct style a, struct style b)
{
    struct palette palette = {ground, .color_blind = true};
    struct triple first = light_of(palette_apply(palette, depth, a), xterm, ground == GROUND_LIGHT);
    struct triple second =
        light_of(palette_apply(palette, depth, b), xterm, ground == GROUND_LIGHT);
    double least = INFINITY;

    for (size_t i = 0; i < COUNT_OF(sights); i++) {
        struct triple p = lab(transform(sights[i], first));
        struct triple q = lab(transform(sights[i], second));
        least = fmin(least, hypot(hypot(p.part[0] - q.part[0], p.part[1] - q.part[1]),
                                  p.part[2] - q.part[2]));
    }
    return least;
}

/* Every ink, and every colour of every world in any light, is one of these. */
TEST(every_colour_is_readable_on_its_ground)
{
    static const struct {
        enum color_depth depth;
        enum ground ground;
        bool on_white;
        const uint32_t *basic;
        double least;
    } cases[] = {
        {COLOR_DEPTH_256, GROUND_UNKNOWN, true, xterm, 3},
        {COLOR_DEPTH_256, GROUND_UNKNOWN, false, xterm, 3},
        {COLOR_DEPTH_256, GROUND_DARK, false, xterm, 3},
        {COLOR_DEPTH_256, GROUND_LIGHT, true, xterm, 3},
        {COLOR_DEPTH_16, GROUND_UNKNOWN, true, vga, 2.6},
        {COLOR_DEPTH_16, GROUND_UNKNOWN, false, xterm, 3},
        {COLOR_DEPTH_16, GROUND_DARK, false, xterm, 3},
        {COLOR_DEPTH_16, GROUND_LIGHT, true, xterm, 3},
        {COLOR_DEPTH_NONE, GROUND_UNKNOWN, true, xterm, 7},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int first = cases[i].depth == COLOR_DEPTH_256 ? COLOR_BASIC_COUNT : 0;
        for (int color = first; color < 256; color++) {
            for (int variant = 0; variant < 4; variant++) {
                struct style shown =
                    palette_apply((struct palette){cases[i].ground, variant & 1}, cases[i].depth,
                                  (struct style){.color = (uint8_t)color, .bold = variant & 2});
                double found = contrast(shown, cases[i].basic, cases[i].on_white);
                REQUIRE(found >= cases[i].least, "case %zu, colour %d: %.2f", i, color, found);
            }
        }
    }
}

TEST_LOOP(running_text_has_full_contrast_on_white, COLOR_DEPTH_256 + 1)
{
    static const enum ink inks[] = {INK_PLAIN, INK_STRONG, INK_STORY};
    struct canvas canvas = {.colors = iteration};

    for (size_t i = 0; i < COUNT_OF(inks); i++) {
        struct style shown =
            palette_apply(canvas.palette, iteration, canvas_style(&canvas, inks[i]));
        ck_assert_double_ge(contrast(shown, xterm, true), 7);
    }
}

TEST(text_on_a_background_does_not_take_the_terminals_black)
{
    struct style shown = palette_apply((struct palette){.ground = GROUND_LIGHT}, COLOR_DEPTH_256,
                                       (struct style){.background = BACKGROUND_BLUE});
    ck_assert_double_ge(contrast(shown, xterm, false), 7);
}

TEST_LOOP(good_warning_and_bad_differ_for_the_colour_blind, GROUND_LIGHT + 1)
{
    static const enum ink inks[] = {INK_GOOD, INK_WARNING, INK_BAD};

    for (enum color_depth depth = COLOR_DEPTH_16; depth <= COLOR_DEPTH_256; depth++) {
        struct canvas canvas = {.colors = depth};
        for (size_t i = 0; i < COUNT_OF(inks); i++) {
            double found = difference(iteration, depth, canvas_style(&canvas, inks[i]),
                                      canvas_style(&canvas, inks[(i + 1) % COUNT_OF(inks)]));
            REQUIRE(found >= 20, "depth %d, ink %zu: %.1f", depth, i, found);
        }
    }
}

/* Creatures and terrains that share a glyph and can be met side by side. */
TEST_LOOP(things_of_one_glyph_differ_for_the_colour_blind, GROUND_LIGHT + 1)
{
    static const char *const groups[][8] = {
        {"goblin", "goblin-slinger", "goblin-chanter"},
        {"ash-hound", "barrow-wolf"},
        {"skeleton", "bone-archer"},
        {"oil-seep", "spring"},
        {"wren", "false-wren"},
        {"molten-brass", "slag", "deep-water"},
        {"foundry-wheel", "sea-wheel", "turned-wheel"},
        {"black-mirror", "blue-mirror", "green-mirror", "red-mirror", "violet-mirror",
         "white-mirror"},
    };
    const struct world *world = worlds_shipped("keep");

    for (size_t group = 0; group < COUNT_OF(groups); group++) {
        struct style styles[COUNT_OF(groups[0])];
        for (size_t i = 0; groups[group][i] != NULL; i++) {
            const struct thing *thing = catalogue_find(&world->catalogue, groups[group][i]);
            REQUIRE(thing != NULL, "no %s", groups[group][i]);
            styles[i] = (struct style){.color = color_from_rgb(thing->color, COLOR_DEPTH_256)};
            for (size_t j = 0; j < i; j++) {
                double found = difference(iteration, COLOR_DEPTH_256, styles[i], styles[j]);
                REQUIRE(found >= 14, "%s and %s: %.1f", thing->id, groups[group][j], found);
            }
        }
    }
    world_release(world);
}
