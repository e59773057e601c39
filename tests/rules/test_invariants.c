/* GLOAMD_RANDOM_COMMANDS sets how many commands are given in all. */
#include "game/stage.h"
#include "rules/rules.h"
#include "support/census.h"
#include "support/chaos.h"

enum { GAME_LENGTH = 1000 };

/* A loss is due to a story, a choice among prizes, or the one item that a command uses up. */
static void check_items(const struct hero *hero, struct command command, struct census *before)
{
    struct census_change change = census_compare(before, hero->game);
    int lost = change.lost;
    REQUIRE(change.returned == 0, "an item came back");
    bool may_use = command.kind == COMMAND_USE || command.kind == COMMAND_THROW ||
                   strstr(play_said(hero), "stays in the lock") != NULL;
    bool chose = strstr(play_said(hero), "prizes sink") != NULL;
    REQUIRE(hero->game->scratch.story_ran || chose || lost <= may_use, "%d items were lost: %s",
            lost, play_said(hero));
}

static void check_actors(const struct hero *hero)
{
    const struct stage *stage = hero->game->stage;
    REQUIRE(stage_contains(stage, hero->actor.position), "the hero is off the map");
    REQUIRE(play_health(&hero->actor) > 0 || hero->game->outcome != OUTCOME_PLAYING,
            "the hero is undead");
    for (size_t i = 0; i < stage->monster_count; i++) {
        const struct actor *monster = stage->monsters[i];
        REQUIRE(stage_monster_at(stage, monster->position) == monster &&
                    !point_equal(monster->position, hero->actor.position),
                "%s shares a cell", monster->kind->id);
        REQUIRE(stage_contains(stage, monster->position) && play_health(monster) > 0,
                "%s should not be there", monster->kind->id);
    }
}

static void check_levels_unchanged(const struct hero *hero)
{
    for (size_t i = 0; i < hero->game->stage_count; i++) {
        struct buffer bytes = {0};
        level_encode(hero->game->stages[i]->level, &bytes);
        struct hash hash = hash_bytes(bytes.data, bytes.length);
        REQUIRE(hash_equal(&hash, &hero->game->stages[i]->level->hash),
                "a shared level has changed");
        buffer_free(&bytes);
    }
}

/* Returns how many commands it took. */
static long play_checked(struct hero *hero, struct random *random)
{
    long count = 0;
    for (; count < GAME_LENGTH && hero->game->outcome == OUTCOME_PLAYING; count++) {
        struct command command = chaos_command(hero, random);
        struct census census = census_take(hero->game);
        int turns = hero->game->turns;
        bool took_turn = rules_apply(hero, command) == COMMAND_TOOK_TURN;
        REQUIRE(took_turn == (hero->game->turns > turns), "the result belies the clock");
        check_items(hero, command, &census);
        check_actors(hero);
    }
    check_levels_unchanged(hero);
    return count;
}

TEST_LOOP(random_commands_break_no_invariant, CHAOS_WORLD_COUNT)
{
    const struct world *world = chaos_world(iteration);
    struct random random = random_stream(&(struct seed){0}, "invariants", (uint64_t)iteration);
    for (long left = test_setting("GLOAMD_RANDOM_COMMANDS", 50000) / CHAOS_WORLD_COUNT; left > 0;) {
        struct hero *hero = chaos_new_game(world, iteration, &random);
        left -= play_checked(hero, &random) + 1;
        game_free(hero->game);
    }
    world_release(world);
}
