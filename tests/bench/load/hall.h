/* A world for measurements that no shipped level suits: one hall of pillars, with no foes. */
#pragma once

#include "bench/load/gloamd.h"

struct hall {
    int width, height;
    bool lit;
};

struct gloamd *hall_start(const struct bench *bench, struct hall hall, int accounts);
