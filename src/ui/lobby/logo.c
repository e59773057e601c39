#include "ui/lobby/logo.h"

/* Each character is drawn in the ink that its tint names: flame, glow, metal or dark. */
static const struct {
    const char *picture, *tints;
} rows[LOGO_HEIGHT] = {
    {.picture = "        .-.        ", .tints = "        mmm        "},
    {.picture = "    .  (   )  .    ", .tints = "    d  m   m  d    "},
    {.picture = " .   . _'-'_ .   . ", .tints = " d   g mmmmm g   d "},
    {.picture = "   .  /_____\\  .   ", .tints = "   g  mmmmmmm  g   "},
    {.picture = ". . : |  )  | : . .", .tints = "d g g m  f  m g g d"},
    {.picture = " . .: | (_) | :. . ", .tints = " d gg m fff m gg d "},
    {.picture = "   .  |__|__|  .   ", .tints = "   g  mmmmmmm  g   "},
    {.picture = " .   .\\_____/.   . ", .tints = " d   gmmmmmmmg   d "},
};

static enum ink ink_of(char tint)
{
    switch (tint) {
    case 'f':
        return INK_TITLE;
    case 'g':
        return INK_FLAME;
    case 'm':
        return INK_STORY;
    default:
        return INK_FRAME;
    }
}

void logo_write(struct pen *pen)
{
    for (int y = 0; y < LOGO_HEIGHT; y++) {
        for (int x = 0; x < LOGO_WIDTH; x++)
            pen_cell(pen, cell_make((uint32_t)rows[y].picture[x],
                                    canvas_style(pen->canvas, ink_of(rows[y].tints[x]))));
        pen_end_line(pen);
    }
}
