/*
 * The hero's field of view, by symmetric shadowcasting: a monster has a line to the hero exactly
 * when the hero has one to it. A cell in line is seen if the hero's light or a glow falls on it.
 */
#pragma once

#include "game/game.h"

enum brightness { BRIGHTNESS_REMEMBERED, BRIGHTNESS_DIM, BRIGHTNESS_SOFT, BRIGHTNESS_FULL };

/* A cell of the view is one of these, or SIGHT_DARK plus its brightness. */
enum { SIGHT_BLOCKED, SIGHT_DARK };

/* Brings the view and the player's memory up to date. It is cheap when nothing has changed. */
void sight_refresh(struct hero *hero);

/* Whether the hero has moved, or the level has changed, since the view was made. */
bool sight_is_stale(const struct hero *hero);

/* What the view holds for any point. */
static inline int sight_at(const struct view *view, struct point point)
{
    unsigned side = 2 * (unsigned)view->radius + 1;
    unsigned x = (unsigned)point.x - (unsigned)(view->centre.x - view->radius);
    unsigned y = (unsigned)point.y - (unsigned)(view->centre.y - view->radius);
    return x < side && y < side ? view->cells[y * side + x] : SIGHT_BLOCKED;
}

static inline enum brightness sight_brightness(const struct view *view, struct point point)
{
    return view->whole ? BRIGHTNESS_FULL
                       : (enum brightness)max_int(sight_at(view, point) - SIGHT_DARK, 0);
}

/* Whether the hero stands in light of any kind. */
bool sight_hero_is_lit(const struct hero *hero);

/* Whether the hero has the advantages of the dark: no light falls here, and eyes have adjusted. */
bool sight_hero_is_hidden(const struct hero *hero);

/* Whether the player is shown this living monster of the current level. */
bool sight_shows_monster(const struct hero *hero, const struct actor *monster);
