#include "game/lantern.h"

#include "game/action.h"
#include "game/monster.h"
#include "game/sight.h"
#include "game/stage.h"

enum {
    BRIGHT_REACH = 7,
    BURNING_REACH = 2,
    THRIFT_MAX = 90,
    OIL_LAST = 50,
    HAUNT_INTERVAL = 60,
    HAUNT_DISTANCE = 4
};

static const struct {
    int reach;
    int thirst; /* hundredths of a unit of oil a turn */
    const char *message;
} flames[FLAME_COUNT] = {
    [FLAME_SHUTTERED] = {0, 30, "You shutter the lantern."},
    [FLAME_LOW] = {4, 100, "You set the flame low."},
    [FLAME_BRIGHT] = {BRIGHT_REACH, 250, "You turn the flame up bright."},
};

int lantern_reach(const struct game *game)
{
    if (game->lantern.capacity == 0)
        return game->stage->plan->sight;
    if (game->hero.effects[EFFECT_RADIANCE] > 0)
        return BRIGHT_REACH;
    int reach = max_int(flames[game->lantern.flame].reach, game->perks.glow);
    return game->hero.effects[EFFECT_BURNING] > 0 ? max_int(reach, BURNING_REACH) : reach;
}

bool lantern_is_bright(const struct game *game)
{
    return game->lantern.flame == FLAME_BRIGHT || game->hero.effects[EFFECT_RADIANCE] > 0;
}

enum command_result lantern_set_flame(struct game *game, enum flame flame)
{
    if (game->lantern.capacity == 0)
        return action_refuse(game, "You have no lantern.");
    if (game->lantern.oil == 0)
        return action_refuse(game, "Your lantern has no oil.");
    game->lantern.flame = flame;
    action_say(game, TONE_PLAIN, "%s", flames[flame].message);
    return COMMAND_INSTANT;
}

void lantern_change_oil(struct game *game, int change)
{
    struct lantern *lantern = &game->lantern;
    int before = lantern->oil;
    lantern->oil = clamp_int(before + change, 0, lantern->capacity);
    if (before == 0 && lantern->oil > 0) {
        lantern->flame = FLAME_LOW;
        lantern->dark_turns = 0;
        action_say(game, TONE_GOOD, "The wick catches again.");
    } else if (before > 0 && lantern->oil == 0) {
        lantern->flame = FLAME_SHUTTERED;
        action_say(game, TONE_BAD, "Your lantern goes out. The dark draws closer.");
    } else if (before > OIL_LAST && lantern->oil <= OIL_LAST) {
        action_say(game, TONE_BAD, "Your lantern gutters: the oil is all but gone.");
    } else if (before > LANTERN_OIL_LOW && lantern->oil <= LANTERN_OIL_LOW) {
        action_say(game, TONE_NOTICE, "Your lantern is running low on oil.");
    }
}

static void haunt(struct game *game)
{
    const struct thing *kind = game->hero.kind->monster.summons.thing;
    if (kind == NULL || ++game->lantern.dark_turns < HAUNT_INTERVAL)
        return;
    game->lantern.dark_turns = 0;
    if (monster_conjure(game, kind, game->hero.position, HAUNT_DISTANCE) != NULL)
        action_say(game, TONE_BAD, "Something takes shape in the dark.");
}

void lantern_pass_turn(struct game *game)
{
    struct lantern *lantern = &game->lantern;
    if (lantern->capacity == 0 || game->stage->lit)
        return;
    if (lantern->oil == 0) {
        haunt(game);
        return;
    }
    int thirst = flames[lantern->flame].thirst * (100 - min_int(game->perks.thrift, THRIFT_MAX));
    int wits = STAT_AVERAGE + actor_stat(&game->hero, STAT_INTELLIGENCE);
    lantern->burnt += max_int(thirst * 2 * STAT_AVERAGE / wits / 100, 1);
    lantern_change_oil(game, -(lantern->burnt / 100));
    lantern->burnt %= 100;
}
