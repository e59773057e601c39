#include "support/chaos.h"

#include "game/sight.h"
#include "game/stage.h"
#include "rules/rules.h"
#include "rules/spawn.h"

enum { ARENA = CHAOS_WORLD_COUNT - 1, ARENA_GIFTS = 40, ARENA_MONSTERS = 25, ARENA_HEALTH = 300 };

const struct world *chaos_world(int index)
{
    static const char *const ids[CHAOS_WORLD_COUNT] = {"gate", "armoury", "keep", "depths",
                                                       "depths"};
    return index < 2 ? worlds_sample(ids[index]) : worlds_shipped(ids[index]);
}

static const struct thing *any_thing(const struct world *world, enum thing_kind kind,
                                     struct random *random)
{
    for (;;) {
        const struct thing *thing =
            world->catalogue.things[random_below(random, world->catalogue.count)];
        if (thing->kind == kind)
            return thing;
    }
}

static void crowd(struct hero *hero, struct random *random)
{
    actor_change_stat(&hero->actor, STAT_HEALTH, ARENA_HEALTH, true);
    for (int i = 0; i < ARENA_GIFTS; i++)
        spawn_give(hero, spawn_item(hero->game, any_thing(hero->game->world, THING_ITEM, random)));
    for (int i = 0; i < ARENA_MONSTERS; i++) {
        struct point point = hero->actor.position;
        if (game_find_room(hero->game, hero->game->stage, &point, ROOM_RADIUS))
            spawn_monster(hero->game, hero->game->stage,
                          any_thing(hero->game->world, THING_MONSTER, random), point);
    }
}

struct hero *chaos_new_game(const struct world *world, int index, struct random *random)
{
    struct seed seed;
    for (int i = 0; i < SEED_SIZE; i++)
        seed.bytes[i] = (uint8_t)random_next(random);
    struct hero *hero = rules_start(world, play_cache(), &seed, RULES_VERSION)->heroes[0];
    /* Random steps seldom find the stairs, so most games are carried to a later level. */
    play_goto(hero, &world->levels[random_below(random, world->level_count)]);
    if (index == ARENA)
        crowd(hero, random);
    stage_sweep(hero->game->stage);
    sight_refresh(hero);
    return hero;
}

struct command chaos_command(const struct hero *hero, struct random *random)
{
    struct command command = {.kind = (enum command_kind)random_below(random, COMMAND_ABANDON),
                              .direction = (enum direction)random_below(random, DIRECTION_COUNT),
                              .letter = (char)random_between(random, 'a' - 1, 'z'),
                              .flame = (enum flame)random_below(random, FLAME_COUNT)};
    command.target.x = hero->actor.position.x + random_between(random, -4, 4);
    command.target.y = hero->actor.position.y + random_between(random, -4, 4);
    if (hero_panel(hero) != NULL || random_chance(random, 40))
        return command;
    command.kind = COMMAND_MOVE;
    /* Holding a heading for some turns covers ground. */
    if (random_chance(random, 60))
        command.direction = (enum direction)(hero->game->turns / 9 * 5 % DIRECTION_COUNT);
    return command;
}
