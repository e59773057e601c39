/* Health and lamp oil as gauges, whose colour warns when they run low. */
#pragma once

#include "game/knowledge.h"
#include "widget/canvas.h"

bool vitals_health_is_low(const struct actor *actor);
struct gauge vitals_health_gauge(const struct actor *actor, int width);
struct gauge vitals_oil_gauge(const struct lantern *lantern, int width);
