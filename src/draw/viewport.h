/* Which part of a level one player sees. Coordinates grow right and down. Nothing here can fail. */
#pragma once

#include "base/geometry.h"

enum viewport_style {
    VIEWPORT_CENTRE, /* the hero is always in the middle */
    VIEWPORT_SCROLL, /* moves just enough to keep the hero on screen */
    VIEWPORT_SNAP,   /* centres the hero on leaving the screen */
    VIEWPORT_BORDER, /* scrolls when the hero comes within `margin` of an edge */
    VIEWPORT_LOCK,   /* the hero stays at `anchor` */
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

/* Moves the origin as the style asks. Only the hero's position counts, so a teleport works too. */
void viewport_follow(struct viewport *view, struct size area, struct point hero);

/* On entering a level: centres the level if it fits, else the hero, then calls viewport_follow. */
void viewport_arrive(struct viewport *view, struct size area, struct size level, struct point hero);

/* Changes the style. VIEWPORT_LOCK takes the hero's present place on screen as its anchor. */
void viewport_set_style(struct viewport *view, enum viewport_style style, struct size area,
                        struct point hero);
