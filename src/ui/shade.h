/* The palette of the map: how a thing's own colour looks in the light that falls on it. */
#pragma once

#include "game/knowledge.h"
#include "ui/canvas.h"

struct style shade_terrain(const struct canvas *canvas, const struct thing *terrain,
                           enum brightness brightness);
struct style shade_item(const struct canvas *canvas, uint32_t rgb, enum brightness brightness);
struct style shade_monster(const struct canvas *canvas, const struct actor *monster, uint32_t rgb);
struct style shade_hero(const struct canvas *canvas, const struct actor *hero);
