/* Where the parts of the game screen lie, on a screen that is large enough to play on. */
#pragma once

#include "widget/canvas.h"

enum {
    SCREEN_WIDTH_MIN = 40,
    SCREEN_HEIGHT_MIN = 12,
    SCREEN_WIDTH_MAX = 320,
    SCREEN_HEIGHT_MAX = 100,
    SCREEN_WIDTH_USUAL = 80,
    SCREEN_HEIGHT_USUAL = 24
};

enum {
    LAYOUT_MESSAGE_ROWS = 2,
    LAYOUT_STATUS_ROWS = 1,
    LAYOUT_SIDEBAR_FROM = 100, /* columns */
    LAYOUT_SIDEBAR_MIN = 26,
    LAYOUT_SIDEBAR_MAX = 34,
};

static inline struct box layout_messages(struct size screen)
{
    return (struct box){{0, 0}, {screen.width, LAYOUT_MESSAGE_ROWS}};
}

/* The sidebar has width 0 on a screen narrower than LAYOUT_SIDEBAR_FROM. */
static inline struct box layout_sidebar(struct size screen)
{
    int width = screen.width < LAYOUT_SIDEBAR_FROM
                    ? 0
                    : clamp_int(screen.width / 4, LAYOUT_SIDEBAR_MIN, LAYOUT_SIDEBAR_MAX);

    return (struct box){{screen.width - width, LAYOUT_MESSAGE_ROWS},
                        {width, screen.height - LAYOUT_MESSAGE_ROWS - LAYOUT_STATUS_ROWS}};
}

static inline struct box layout_map(struct size screen)
{
    struct box sidebar = layout_sidebar(screen);
    return (struct box){{0, LAYOUT_MESSAGE_ROWS}, {sidebar.corner.x, sidebar.size.height}};
}

/* The status row leaves out the last cell of the screen, which not every terminal can show. */
static inline struct box layout_status(struct size screen)
{
    return (struct box){{0, screen.height - 1}, {screen.width - 1, LAYOUT_STATUS_ROWS}};
}
