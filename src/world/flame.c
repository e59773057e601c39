#include "world/flame.h"

const char *const flame_words[FLAME_COUNT] = {"shuttered", "low", "bright"};
