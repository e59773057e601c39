/* The step of loading that fills in a world's catalogue and its hero. */
#pragma once

#include "load/loader.h"

void load_things(struct loader *loader);
