/* The colours of the map: how a thing's own colour (`rgb`) looks in the light that falls on it. */
#pragma once

#include "game/knowledge.h"
#include "widget/canvas.h"

struct style map_style_terrain(const struct canvas *canvas, const struct thing *terrain,
                               enum brightness brightness);
struct style map_style_item(const struct canvas *canvas, uint32_t rgb, enum brightness brightness);
struct style map_style_monster(const struct canvas *canvas, const struct actor *monster,
                               uint32_t rgb);
struct style map_style_hero(const struct canvas *canvas, const struct actor *hero);
