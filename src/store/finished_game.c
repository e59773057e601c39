#include "store/finished_game.h"

#include <string.h>

const char *const board_kind_words[BOARD_KIND_COUNT] = {
    [BOARD_NORMAL] = "normal",     [BOARD_FIXED_SEED] = "fixed-seed", [BOARD_DAILY] = "daily",
    [BOARD_UNSCORED] = "unscored", [BOARD_CONTEST] = "contest",
};

bool board_equal(const struct board *a, const struct board *b)
{
    return a->kind == b->kind && a->edition == b->edition && strcmp(a->world, b->world) == 0;
}
