/* Which part of a level one player sees. Coordinates grow right and down. Nothing here can fail. */
#pragma once

#include "base/geometry.h"

enum viewport_style {
    VIEWPORT_CENTRE,
    VIEWPORT_SCROLL,
    VIEWPORT_SNAP,
    VIEWPORT_BORDER,
    VIEWPORT_LOCK,
    VIEWPORT_STYLE_COUNT
};

enum { VIEWPORT_MARGIN_MAX = 160 };

struct viewport {
    enum viewport_style style;
    struct point origin; /* level position of the top-left cell */
    struct point anchor; /* VIEWPORT_LOCK: where on screen the hero stays */
    int margin;          /* VIEWPORT_BORDER: cells kept between hero and edge */
};

/* As the configuration and the options spell them. */
extern const char *const viewport_style_names[VIEWPORT_STYLE_COUNT];

/* Works from the hero's position, not the key, so teleports need no special case. */
void viewport_follow(struct viewport *view, struct size area, struct point hero);

/* Centres the level if it fits, else the hero, and then follows. */
void viewport_arrive(struct viewport *view, struct size area, struct size level, struct point hero);

/* A lock holds the hero at the cell where they now stand. */
void viewport_set_style(struct viewport *view, enum viewport_style style, struct size area,
                        struct point hero);
