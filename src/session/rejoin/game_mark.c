#include "session/rejoin/game_mark.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct game_mark game_mark_of(const struct live_game *live)
{
    struct game_mark mark;
    (void)snprintf(mark.text, sizeof mark.text, "%lld.%d.%s", (long long)live->start.started,
                   store_seed_edition(live->shared->store, &live->game->seed),
                   live->party == NULL ? live->player->name : "party");
    return mark;
}

bool game_mark_matches(const struct live_game *live, const char *mark)
{
    enum { DECIMAL = 10 };
    /* The first test spares most games the hash. */
    return strtoll(mark, NULL, DECIMAL) == live->start.started &&
           strcmp(mark, game_mark_of(live).text) == 0;
}
