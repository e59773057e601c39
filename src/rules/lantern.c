#include "rules/lantern.h"

#include "game/describe.h"
#include "game/knowledge.h"
#include "rules/spawn.h"

enum { THRIFT_MAX = 90, OIL_LAST = 50, HAUNT_INTERVAL = 60, HAUNT_DISTANCE = 4 };

static const struct {
    int thirst; /* hundredths of a unit of oil a turn */
    const char *message;
} flames[FLAME_COUNT] = {
    [FLAME_SHUTTERED] = {30, "You shutter the lantern."},
    [FLAME_LOW] = {100, "You set the flame low."},
    [FLAME_BRIGHT] = {250, "You turn the flame up bright."},
};

enum command_result lantern_set_flame(struct hero *hero, enum flame flame)
{
    if (hero->lantern.capacity == 0)
        return hero_refuse(hero, "You have no lantern.");
    if (hero->lantern.oil == 0)
        return hero_refuse(hero, "Your lantern has no oil.");
    hero->lantern.flame = flame;
    hero_say(hero, TONE_PLAIN, "%s", flames[flame].message);
    return COMMAND_INSTANT;
}

static void warn_of_oil(struct hero *hero, enum tone tone, const char *warning)
{
    struct inventory_entry flasks = knowledge_flasks(hero);
    if (flasks.count > 0 && hero->game->rules_version >= 2)
        hero_say(hero, tone, "%s You have %s: press {pour} to pour.", warning,
                 describe_item(hero, flasks.item, flasks.count).text);
    else
        hero_say(hero, tone, "%s", warning);
}

void lantern_change_oil(struct hero *hero, int change)
{
    struct lantern *lantern = &hero->lantern;
    int before = lantern->oil;
    lantern->oil = clamp_int(before + change, 0, lantern->capacity);
    if (before == 0 && lantern->oil > 0) {
        lantern->flame = FLAME_LOW;
        lantern->dark_turns = 0;
        hero_say(hero, TONE_GOOD, "The wick catches again.");
    } else if (before > 0 && lantern->oil == 0) {
        lantern->flame = FLAME_SHUTTERED;
        warn_of_oil(hero, TONE_BAD, "Your lantern goes out. The dark draws closer.");
    } else if (before > OIL_LAST && lantern->oil <= OIL_LAST) {
        warn_of_oil(hero, TONE_BAD, "Your lantern gutters: the oil is all but gone.");
    } else if (before > LANTERN_OIL_LOW && lantern->oil <= LANTERN_OIL_LOW) {
        warn_of_oil(hero, TONE_NOTICE, "Your lantern is running low on oil.");
    }
}

static void haunt(struct hero *hero)
{
    const struct thing *kind = hero->actor.kind->monster.summons.thing;
    if (kind == NULL || ++hero->lantern.dark_turns < HAUNT_INTERVAL)
        return;
    hero->lantern.dark_turns = 0;
    if (spawn_conjure(hero, kind, hero->actor.position, HAUNT_DISTANCE) != NULL)
        hero_say(hero, TONE_BAD, "Something takes shape in the dark.");
}

void lantern_pass_turn(struct hero *hero)
{
    struct lantern *lantern = &hero->lantern;
    if (lantern->capacity == 0 || hero->game->stage->lit)
        return;
    if (lantern->oil == 0) {
        haunt(hero);
        return;
    }
    int thirst = flames[lantern->flame].thirst * (100 - min_int(hero->gear.thrift, THRIFT_MAX));
    int wits = STAT_AVERAGE + actor_stat(&hero->actor, STAT_INTELLIGENCE);
    lantern->burnt += max_int(thirst * 2 * STAT_AVERAGE / wits / 100, 1);
    lantern_change_oil(hero, -(lantern->burnt / 100));
    lantern->burnt %= 100;
}
