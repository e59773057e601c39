/* The bottom row of the game screen. Nothing in it changes with every turn, which saves bytes. */
#pragma once

#include "ui/player.h"

struct actor;
struct lantern;

void status_draw(const struct player *player, const struct canvas *canvas);

bool status_health_is_low(const struct actor *actor);
struct gauge status_health_gauge(const struct actor *actor, int width);
struct gauge status_oil_gauge(const struct lantern *lantern, int width);
