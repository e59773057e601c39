/* The picture of a lantern beside the menu of the lobby. */
#pragma once

#include "widget/pen.h"

enum { LOGO_WIDTH = 19, LOGO_HEIGHT = 8 };

/* Draws in the first LOGO_WIDTH columns of the next LOGO_HEIGHT rows, and touches no others. */
void logo_write(struct pen *pen);
