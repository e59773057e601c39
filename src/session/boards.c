#include "session/boards.h"

#include "base/clock.h"
#include "session/session_shared.h"
#include "world/world.h"

struct board boards_current(const struct session_shared *shared, const char *world, int days_ago)
{
    const struct world *loaded = world_list_find(shared->worlds, world);
    if (shared->config->game.seed != NULL)
        return (struct board){world, BOARD_FIXED_SEED, 0};
    if (loaded != NULL && loaded->daily)
        return (struct board){world, BOARD_DAILY, clock_today() - days_ago};
    return (struct board){world, BOARD_NORMAL, 0};
}

char *boards_title(const struct session_shared *shared, const struct board *board)
{
    const struct world *loaded = world_list_find(shared->worlds, board->world);
    const char *name = loaded != NULL ? loaded->name : board->world;
    if (board->kind == BOARD_DAILY)
        return xasprintf("%s, %s", name,
                         clock_date((int64_t)board->edition * SECONDS_PER_DAY).text);
    return xasprintf("%s%s", name, board->kind == BOARD_FIXED_SEED ? ", fixed seed" : "");
}
