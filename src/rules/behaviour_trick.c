/* The behaviours by which a monster does something other than move or strike. */
#include "rules/behaviour.h"

#include "game/describe.h"
#include "game/line.h"
#include "game/odds.h"
#include "game/sight.h"
#include "rules/awareness.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/lantern.h"
#include "rules/monster.h"
#include "rules/spawn.h"

enum {
    SIP_OF_OIL = 30,
    SPLIT_LEAST_HEALTH = 4,
    SUMMON_COOLDOWN = 8,
    SUMMONED_MAX = 4,
    HEAL_RANGE = 5,
    HEAL_COOLDOWN = 4,
    HEAL_ONE_IN = 3,
    HURL_COOLDOWN = 4,
    SNUFF_RANGE = 6,
    SNUFF_STUN = 6,
    SNUFF_COOLDOWN = 6,
    HOWL_RANGE = 14,
    HOWL_COOLDOWN = 100
};

static bool is_ready(const struct situation *situation, enum trick trick)
{
    return situation->sees_hero && situation->monster->mind.cooldowns[trick] == 0;
}

/* Under version 1 of the rules, one trick holds up all the others. */
static void start_cooldown(const struct situation *situation, enum trick used, uint8_t actions)
{
    for (enum trick trick = 0; trick < TRICK_COUNT; trick++) {
        if (trick == used || situation->hero->game->rules_version < 2)
            situation->monster->mind.cooldowns[trick] = actions;
    }
}

static bool is_beside_hero(const struct situation *situation)
{
    return situation->sees_hero && situation->distance == 1;
}

static void report(const struct situation *situation, const char *deed)
{
    hero_say(situation->hero, TONE_BAD, "%s %s",
             describe_actor(situation->hero, situation->monster).text, deed);
}

static int score_shoot(const struct situation *situation)
{
    bool in_range = situation->distance > 1 && situation->distance <= SHOOT_RANGE;
    return is_ready(situation, TRICK_SHOOT) && in_range ? SCORE_URGENT : 0;
}

static bool shoot(const struct situation *situation)
{
    struct hero *hero = situation->hero;
    /* Along the line that the hero's own throw would take. */
    for (int step = 1; step < situation->distance; step++) {
        struct point point = line_point(hero->actor.position, situation->monster->position, step);
        if (stage_terrain(hero->game->stage, point)->terrain.opaque ||
            stage_monster_at(hero->game->stage, point) != NULL)
            return false;
    }
    start_cooldown(situation, TRICK_SHOOT, SHOOT_COOLDOWN);
    combat_monster_attack(hero, situation->monster);
    return true;
}

const struct behaviour_rule behaviour_shoot = {score_shoot, shoot};

static int score_steal(const struct situation *situation)
{
    return is_beside_hero(situation) && !situation->monster->mind.has_loot ? SCORE_URGENT : 0;
}

/* Only common supplies: whatever a story may need has no frequency, or is a key or a keepsake. */
static bool is_loot(const struct item *item)
{
    return item->kind->item.type >= ITEM_POTION && item->kind->item.type != ITEM_LENS &&
           item->kind->occurrence.frequency > 0;
}

static bool steal(const struct situation *situation)
{
    struct hero *hero = situation->hero;
    const struct item *chosen = NULL;
    for (int i = 0, seen = 0; i < hero->actor.item_count; i++) {
        if (is_loot(&hero->actor.items[i]) && random_below(&hero->game->random, ++seen) == 0)
            chosen = &hero->actor.items[i];
    }
    if (chosen == NULL)
        return false;
    hero_say(hero, TONE_BAD, "%s snatches %s!", describe_actor(hero, situation->monster).text,
             describe_item(hero, chosen, 1).text);
    actor_add_item(situation->monster, actor_remove_item(&hero->actor, chosen));
    situation->monster->mind.has_loot = true;
    return true;
}

const struct behaviour_rule behaviour_steal = {score_steal, steal};

static int score_drink_light(const struct situation *situation)
{
    bool alight = situation->hero->lantern.flame != FLAME_SHUTTERED;
    return is_beside_hero(situation) && alight ? SCORE_URGENT : 0;
}

static bool drink_light(const struct situation *situation)
{
    report(situation, "drinks from your flame.");
    lantern_change_oil(situation->hero, -SIP_OF_OIL);
    actor_change_stat(situation->monster, STAT_HEALTH, 1, false);
    return true;
}

const struct behaviour_rule behaviour_drink_light = {score_drink_light, drink_light};

static int score_split(const struct situation *situation)
{
    struct stat_value health = situation->monster->stats[STAT_HEALTH];
    return health.current < health.maximum && health.current >= SPLIT_LEAST_HEALTH ? SCORE_URGENT
                                                                                   : 0;
}

static bool split(const struct situation *situation)
{
    struct actor *monster = situation->monster;
    struct actor *twin = spawn_conjure(situation->hero, monster->kind, monster->position, 1);
    if (twin == NULL)
        return false;
    int16_t half = (int16_t)((actor_stat(monster, STAT_HEALTH) + 1) / 2);
    twin->stats[STAT_HEALTH] = monster->stats[STAT_HEALTH] = (struct stat_value){half, half};
    if (sight_shows_monster(situation->hero, monster))
        report(situation, "splits in two!");
    return true;
}

const struct behaviour_rule behaviour_split = {score_split, split};

static int score_summon(const struct situation *situation)
{
    const struct mind *mind = &situation->monster->mind;
    return is_ready(situation, TRICK_SUMMON) && mind->summoned < SUMMONED_MAX && !mind->conjured
               ? SCORE_URGENT
               : 0;
}

static bool summon(const struct situation *situation)
{
    struct actor *monster = situation->monster;
    const struct thing *kind = monster->kind->monster.summons.thing;
    if (spawn_conjure(situation->hero, kind, monster->position, 1) == NULL)
        return false;
    start_cooldown(situation, TRICK_SUMMON, SUMMON_COOLDOWN);
    monster->mind.summoned++;
    hero_say(situation->hero, TONE_BAD, "%s calls up %s!",
             describe_actor(situation->hero, monster).text, phrase_a(kind->name).text);
    return true;
}

const struct behaviour_rule behaviour_summon = {score_summon, summon};

static int score_heal(const struct situation *situation)
{
    return is_ready(situation, TRICK_HEAL) ? SCORE_URGENT : 0;
}

static bool heal(const struct situation *situation)
{
    struct hero *hero = situation->hero;
    struct actor *healer = situation->monster;
    for (size_t i = 0; i < hero->game->stage->monster_count; i++) {
        struct actor *other = hero->game->stage->monsters[i];
        struct stat_value health = other->stats[STAT_HEALTH];
        if (other == healer || other->dead || other->mind.ally ||
            health.current == health.maximum ||
            point_distance(other->position, healer->position) > HEAL_RANGE)
            continue;
        actor_change_stat(other, STAT_HEALTH, max_int(health.maximum / HEAL_ONE_IN, 1), false);
        start_cooldown(situation, TRICK_HEAL, HEAL_COOLDOWN);
        hero_say(hero, TONE_NOTICE, "%s heals %s.", describe_actor(hero, healer).text,
                 describe_actor(hero, other).text);
        return true;
    }
    return false;
}

const struct behaviour_rule behaviour_heal = {score_heal, heal};

static int score_howl(const struct situation *situation)
{
    return is_ready(situation, TRICK_HOWL) ? SCORE_URGENT : 0;
}

static bool howl(const struct situation *situation)
{
    report(situation, "raises the alarm!");
    awareness_rouse(situation->hero, situation->hero->actor.position, HOWL_RANGE, NULL);
    start_cooldown(situation, TRICK_HOWL, HOWL_COOLDOWN);
    return true;
}

const struct behaviour_rule behaviour_howl = {score_howl, howl};

static int score_burst(const struct situation *situation)
{
    return is_beside_hero(situation) ? SCORE_URGENT : 0;
}

static bool burst(const struct situation *situation)
{
    struct actor *monster = situation->monster;
    combat_wound(situation->hero, monster, STAT_MAX, combat_cause_of(monster->kind));
    return true;
}

const struct behaviour_rule behaviour_burst = {score_burst, burst};

static int score_hurl(const struct situation *situation)
{
    return is_ready(situation, TRICK_HURL) && situation->distance <= SHOOT_RANGE ? SCORE_URGENT : 0;
}

/* Harmless itself, but harm follows it. The hero's own glyph hides it, so words must warn. */
static bool is_omen(const struct thing *terrain)
{
    return terrain->effect.kind == EFFECT_NONE && thing_lingering_harm(terrain) != EFFECT_NONE;
}

static bool hurl(const struct situation *situation)
{
    const struct thing *kind = situation->monster->kind;
    start_cooldown(situation, TRICK_HURL, HURL_COOLDOWN);
    if (kind->spills.thing != NULL)
        hero_say(situation->hero, TONE_BAD, "%s sends %s at you!%s",
                 describe_actor(situation->hero, situation->monster).text, kind->spills.thing->name,
                 is_omen(kind->spills.thing) ? " Step aside!" : "");
    else
        report(situation, "hurls something at you!");
    effect_release(situation->hero, kind, situation->hero->actor.position, NULL);
    return true;
}

const struct behaviour_rule behaviour_hurl = {score_hurl, hurl};

/* Finds the nearest refuge within range. A refuge that was lit in play is among the changes. */
static bool find_lamp(const struct situation *situation, struct point *lamp)
{
    const struct stage *stage = situation->hero->game->stage;
    struct point from = situation->monster->position;
    int nearest = SNUFF_RANGE + 1;
    int32_t last = stage_cell(stage, (struct point){0, from.y + SNUFF_RANGE + 1});
    for (size_t i =
             stage_first_change(stage, stage_cell(stage, (struct point){0, from.y - SNUFF_RANGE}));
         i < stage->change_count && stage->changes[i].cell < last; i++) {
        struct point point = stage_point(stage, stage->changes[i].cell);
        if (stage->changes[i].terrain->terrain.refuge && point_distance(point, from) < nearest &&
            line_is_clear(stage, from, point)) {
            nearest = point_distance(point, from);
            *lamp = point;
        }
    }
    return nearest <= SNUFF_RANGE;
}

/* A stalker does not pause between lamps, so that every one holds it up. */
static int score_snuff(const struct situation *situation)
{
    const struct actor *monster = situation->monster;
    struct point lamp;
    bool ready = monster->mind.cooldowns[TRICK_SNUFF] == 0 ||
                 monster->kind->monster.weights[BEHAVIOUR_STALK] > 0;
    return ready && find_lamp(situation, &lamp) ? SCORE_URGENT : 0;
}

/* A route may lead through the hero, who must not be able to shield a lamp by standing there. */
static bool approach_lamp(struct hero *hero, struct actor *monster, struct point lamp)
{
    if (monster_approach(hero, monster, lamp))
        return true;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (point_distance(point_step(monster->position, way), lamp) <
                point_distance(monster->position, lamp) &&
            monster_step(hero, monster, way))
            return true;
    }
    return false;
}

static bool snuff(const struct situation *situation)
{
    struct hero *hero = situation->hero;
    struct stage *stage = hero->game->stage;
    struct point at = {0};
    find_lamp(situation, &at);
    if (point_distance(at, situation->monster->position) > 1)
        return approach_lamp(hero, situation->monster, at);
    const struct thing *cold = stage_terrain(stage, at)->terrain.leaves.thing;
    if (sight_at(&hero->view, at) != SIGHT_BLOCKED)
        report(situation, "snuffs the lamp, and reels from its heat.");
    stage_set_terrain(stage, at, cold != NULL ? cold : stage->floor);
    situation->monster->effects[EFFECT_STUN] = SNUFF_STUN;
    start_cooldown(situation, TRICK_SNUFF, SNUFF_COOLDOWN);
    return true;
}

const struct behaviour_rule behaviour_snuff = {score_snuff, snuff};
