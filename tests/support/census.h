/* Counts the items of a game, for the tests that none is made, lost or doubled. */
#pragma once

#include "game/game.h"

struct census {
    uint8_t *present; /* by id */
    uint32_t last_id;
};

struct census_change {
    int made, lost;
    int returned; /* of those made, the ones that had existed once before */
};

/* Fails the test if an item is there twice, or an actor's gear or stats are impossible. */
struct census census_take(const struct game *game);

/* What has changed since `before`, which is freed. */
struct census_change census_compare(struct census *before, const struct game *game);
