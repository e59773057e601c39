/* The lantern in the lobby. */
#pragma once

#include "ui/pen.h"

enum { EMBLEM_WIDTH = 19, EMBLEM_HEIGHT = 8 };

/* Fills the left of the next EMBLEM_HEIGHT rows, and leaves the rest of them as it is. */
void emblem_write(struct pen *pen);
