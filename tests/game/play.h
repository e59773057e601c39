/* Small games for tests of the rules. They are freed when the test ends. */
#pragma once

#include "game/knowledge.h"
#include "support/test.h"
#include "support/worlds.h"

/* Takes over the reference to the world. */
struct game *play_world(const struct world *world, int seed);

/* As worlds_from_map. */
struct game *play_map(const char *map, const char *ini, const char *story);

struct level_cache *play_cache(void);

/*
 * Applies commands, and returns the last one's result. hjklyubn move, . waits, g takes, < and >
 * climb; o, c and t take a direction; U (use) and D (drop) take a letter; S, L and B set the flame;
 * Y, N and ! answer or dismiss a panel.
 */
enum command_result play(struct game *game, const char *keys);

void play_repeat(struct game *game, const char *keys, int times);

/* At the cell that lies so far right of and below the hero. */
enum command_result play_throw(struct game *game, char letter, int right, int down);

/* The messages of the last command, a line each; valid until the next call. */
const char *play_said(const struct game *game);

/* The id of what is really there. */
const char *play_terrain(const struct game *game, int x, int y);

/* The first of that kind on the level, or NULL. */
struct actor *play_monster(const struct game *game, const char *id);

int play_count_monsters(const struct game *game, const char *id);
int play_count_carried(const struct game *game, const char *id);
int play_count_lying(const struct game *game, const char *id);
int play_health(const struct actor *actor);

#define REQUIRE_AT(actor, its_x, its_y)                                                            \
    REQUIRE(point_equal((actor)->position, (struct point){its_x, its_y}), "at %d,%d, not %d,%d",   \
            (actor)->position.x, (actor)->position.y, its_x, its_y)

#define REQUIRE_SAID(game, part) REQUIRE_TEXT(play_said(game), part)

/* That the keys are refused, for a reason that holds those words, and cost no turn. */
#define REQUIRE_REFUSAL(game, keys, part)                                                          \
    do {                                                                                           \
        int turns_before = (game)->turns;                                                          \
        REQUIRE(play(game, keys) == COMMAND_REFUSED, "%s was not refused", keys);                  \
        REQUIRE_SAID(game, part);                                                                  \
        REQUIRE((game)->turns == turns_before, "%s took a turn", keys);                            \
    } while (0)
