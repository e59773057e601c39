/* The settings of a lantern. */
#pragma once

enum flame { FLAME_SHUTTERED, FLAME_LOW, FLAME_BRIGHT, FLAME_COUNT };

/* As players read them, and as stories and walkthroughs write them. */
extern const char *const flame_words[FLAME_COUNT];
