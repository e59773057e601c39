/* Small games for tests of the rules. They are freed when the test ends. */
#pragma once

#include "game/knowledge.h"
#include "support/test.h"
#include "support/worlds.h"

/* Takes over the reference to the world. */
struct hero *play_world(const struct world *world, int seed);

/* As worlds_from_map. */
struct hero *play_map(const char *map, const char *ini, const char *story);

struct level_cache *play_cache(void);

/*
 * Applies commands, and returns the last one's result. hjklyubn move, . waits, g takes, < and >
 * climb; o, c and t take a direction; U (use) and D (drop) take a letter; S, L and B set the flame;
 * Y, N and ! answer or dismiss a panel.
 */
enum command_result play(struct hero *hero, const char *keys);

/* Carries the hero to the start of a level, as a story would. */
void play_goto(struct hero *hero, const struct level_plan *plan);

void play_repeat(struct hero *hero, const char *keys, int times);

/* At the cell that lies so far right of and below the hero. */
enum command_result play_throw(struct hero *hero, char letter, int right, int down);

/* The messages of the last command, a line each; valid until the next call. */
const char *play_said(const struct hero *hero);

/* The id of what is really there. */
const char *play_terrain(const struct hero *hero, int x, int y);

/* The first of that kind on the level, or NULL. */
struct actor *play_monster(const struct hero *hero, const char *id);

int play_count_monsters(const struct hero *hero, const char *id);
int play_count_carried(const struct hero *hero, const char *id);
int play_count_lying(const struct hero *hero, const char *id);
int play_health(const struct actor *actor);

#define REQUIRE_AT(actor, its_x, its_y)                                                            \
    REQUIRE(point_equal((actor)->position, (struct point){its_x, its_y}), "at %d,%d, not %d,%d",   \
            (actor)->position.x, (actor)->position.y, its_x, its_y)

#define REQUIRE_SAID(hero, part) REQUIRE_TEXT(play_said(hero), part)

/* That the keys are refused, for a reason that holds those words, and cost no turn. */
#define REQUIRE_REFUSAL(hero, keys, part)                                                          \
    do {                                                                                           \
        int turns_before = (hero)->game->turns;                                                    \
        REQUIRE(play(hero, keys) == COMMAND_REFUSED, "%s was not refused", keys);                  \
        REQUIRE_SAID(hero, part);                                                                  \
        REQUIRE((hero)->game->turns == turns_before, "%s took a turn", keys);                      \
    } while (0)
