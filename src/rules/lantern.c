#include "rules/lantern.h"

#include "game/describe.h"
#include "game/knowledge.h"
#include "game/party.h"
#include "game/sight.h"
#include "rules/awareness.h"
#include "rules/spawn.h"

enum { THRIFT_MAX = 90, OIL_LAST = 50, HAUNT_INTERVAL = 60, HAUNT_DISTANCE = 4 };

static const struct {
    int thirst; /* hundredths of a unit of oil a turn */
    const char *deed;
} flames[FLAME_COUNT] = {
    [FLAME_SHUTTERED] = {30, "You shutter the lantern"},
    [FLAME_LOW] = {100, "You set the flame low"},
    [FLAME_BRIGHT] = {250, "You turn the flame up bright"},
};

enum command_result lantern_set_flame(struct hero *hero, enum flame flame)
{
    if (hero->lantern.capacity == 0)
        return hero_refuse(hero, "You have no lantern.");
    if (hero->lantern.oil == 0)
        return hero_refuse(hero, "Your lantern has no oil.");
    int steps = (int)flame - (int)hero->lantern.flame;
    int price = hero_trait(hero, TRAIT_FLARE);
    int cost = max_int(steps - hero->lantern.lowered, 0) * price;
    if (!lantern_pay(hero, cost))
        return hero_refuse(hero, "Turning the flame up takes %d oil, which you cannot spare.",
                           cost);
    hero->lantern.flame = flame;
    hero->lantern.lowered = clamp_int(hero->lantern.lowered - steps, 0, FLAME_BRIGHT);
    if (flame != FLAME_SHUTTERED)
        hero->lantern.adjusted = 0;
    if (cost > 0)
        hero_say(hero, TONE_PLAIN, "%s, for %d oil.", flames[flame].deed, cost);
    else
        hero_say(hero, TONE_PLAIN, "%s.", flames[flame].deed);
    if (steps > 0 && price > 0) {
        sight_refresh(hero);
        awareness_flare(hero);
    }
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

bool lantern_pay(struct hero *hero, int cost)
{
    if (cost > 0 && hero->lantern.oil <= cost)
        return false;
    lantern_change_oil(hero, -cost);
    return true;
}

int lantern_shield(struct hero *hero, int harm)
{
    int price = hero->lantern.flame != FLAME_SHUTTERED ? hero_trait(hero, TRAIT_OIL_SHIELD) : 0;
    int taken = price > 0 ? min_int(harm / 2, (hero->lantern.oil - 1) / price) : 0;
    if (taken > 0) {
        hero_say(hero, TONE_PLAIN, "Your flame takes %d of it.", taken);
        lantern_change_oil(hero, -taken * price);
    }
    return taken;
}

static void adjust_eyes(struct hero *hero)
{
    struct lantern *lantern = &hero->lantern;
    if (lantern->flame != FLAME_SHUTTERED || hero_trait(hero, TRAIT_DARK_SIGHT) == 0)
        lantern->adjusted = 0;
    else if (lantern->adjusted < EYES_ADJUST_TURNS && ++lantern->adjusted == EYES_ADJUST_TURNS)
        hero_say(hero, TONE_PLAIN, "Your eyes adjust to the dark.");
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

static void burn(struct hero *hero)
{
    struct lantern *lantern = &hero->lantern;
    if (lantern->capacity == 0 || hero->game->stage->lit || hero->view.refuge)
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

/* An idle friend is no free lamp. What it burns for others is credited to its own next turns. */
void lantern_pass_turn(struct hero *hero)
{
    enum { CREDIT_MAX = 100 };
    int seat = hero->seat.number;
    hero->lantern.lowered = 0;
    adjust_eyes(hero);
    if (pace_take_turn(&hero->lantern.pace, seat, CREDIT_MAX))
        burn(hero);
    for (struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (friend->lantern.flame != FLAME_SHUTTERED &&
            point_distance(friend->actor.position, hero->actor.position) <= PARTY_NEAR &&
            pace_take_turn(&friend->lantern.pace, seat, CREDIT_MAX))
            burn(friend);
    }
}
