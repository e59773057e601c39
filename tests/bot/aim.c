#include "bot/aim.h"

#include "bot/light.h"
#include "bot/pack.h"
#include "bot/terrain.h"

enum {
    FOES_AIMED_AT = 4,
    TURNS_ALIGHT = 3, /* after standing in a fire */

    /* What using a thing up is worth, as a share of full health. */
    SUPPLY_ONE_IN = 4,
    MISSILE_ONE_IN = 10
};

/* One thing let loose at one cell. */
struct shot {
    const struct bot *bot;
    const struct fight *fight;
    const struct item *item;
    struct effect effect;
    struct point aim;
};

static double lesser(double a, double b)
{
    return a < b ? a : b;
}

static double worth_of_burning(const struct shot *shot, const struct foe *foe, int turns)
{
    const struct hero *hero = shot->bot->hero;
    const struct actor *monster = foe->actor;
    double gained = lesser(turns - monster->effects[EFFECT_BURNING], foe->turns + foe->distance);
    double harm =
        BURNING_HARM + hero_trait(hero, TRAIT_FIRE_DAMAGE) + monster->kind->monster.regenerates;

    if (gained <= 0 || foe_resists(foe, EFFECT_BURNING))
        return 0;
    if (foe_weakness(foe) == WEAKNESS_FIRE && monster->effects[EFFECT_BURNING] == 0)
        harm += odds_combat_stats(hero, &hero->actor).damage;
    return fight_worth_of_harm(foe, gained * harm);
}

/* The share of its blows that a lasting effect takes from a foe. */
static double hindrance(enum effect_kind effect, const struct foe *foe)
{
    switch (effect) {
    case EFFECT_STUN:
    case EFFECT_FEAR:
    case EFFECT_SLEEP:
        return 1;
    case EFFECT_CONFUSION:
    case EFFECT_SLOW:
        return 0.5;
    case EFFECT_BLINDNESS:
        return foe_shoots(foe) || foe->distance > 1 ? 0.5 : 0.25;
    case EFFECT_SNARE:
        return foe->distance > 1 && !foe_shoots(foe) ? 0.4 : 0;
    default:
        return 0;
    }
}

static double worth_of_effect(const struct shot *shot, const struct foe *foe)
{
    const struct hero *hero = shot->bot->hero;
    struct effect effect = shot->effect;

    if (effect.kind == EFFECT_NONE || foe_resists(foe, effect.kind))
        return 0;
    switch (effect.kind) {
    case EFFECT_HARM:
        return fight_worth_of_harm(foe, effect.power);
    case EFFECT_POISON:
        return fight_worth_of_harm(foe,
                                   POISON_HARM * lesser(effect.power, foe->turns + foe->distance));
    case EFFECT_BURNING:
        return worth_of_burning(shot, foe, effect.power);
    case EFFECT_KNOCK:
        if (!shot->bot->style.ignores_terrain &&
            terrain_knock_is_fatal(hero, hero->actor.position, foe, effect.power))
            return foe->burden;
        /* It buys turns in which to throw. */
        return foe->distance == 1 && !foe_shoots(foe) && foe_hunts(foe)
                   ? foe->rate * (effect.power - 1) / 2
                   : 0;
    case EFFECT_SLEEP:
        return foe_hunts(foe) ? foe->burden / 2 : 0;
    default:
        if (effect.kind >= LASTING_EFFECT_COUNT || foe->actor->effects[effect.kind] > 0)
            return 0;
        return hindrance(effect.kind, foe) * foe->rate *
               lesser(odds_duration(foe->actor, effect.kind, effect.power), shot->fight->turns);
    }
}

static const struct foe *foe_at(const struct fight *fight, struct point point)
{
    for (int i = 0; i < fight->count; i++)
        if (point_equal(fight->foes[i].actor->position, point))
            return &fight->foes[i];
    return NULL;
}

static double worth_of_fire(const struct shot *shot, struct point centre)
{
    const struct bot *bot = shot->bot;
    const struct hero *hero = bot->hero;
    struct blaze blaze;
    double worth = 0;

    terrain_foresee_blaze(hero, centre, shot->effect.radius, true, &blaze);
    for (int i = 0; i < blaze.count; i++) {
        struct point cell = blaze.cells[i];
        const struct foe *foe = foe_at(shot->fight, cell);
        int harm = terrain_harm_when_lit(hero, cell);
        if (point_equal(cell, hero->actor.position))
            worth -= 2 * (harm +
                          (bot_resists(bot, EFFECT_BURNING) ? 0 : 2 * TURNS_ALIGHT * BURNING_HARM));
        if (harm == STAT_MAX) /* a bridge, which may be needed again */
            return -STAT_MAX;
        if (!foe || (!terrain_is_of_use(bot, shot->fight) &&
                     point_distance(cell, centre) > shot->effect.radius))
            continue;
        /* One that is at blows with the hero stays where it is. */
        int turns = TURNS_ALIGHT + (foe->distance == 1 ? shot->effect.power - 1 : 0);
        worth +=
            lesser(foe->burden,
                   worth_of_burning(shot, foe, turns) +
                       fight_worth_of_harm(foe, terrain_is_of_use(bot, shot->fight) ? harm : 0));
    }
    return worth;
}

/* Smoke spoils the aim of whoever shoots, and hunters lose someone who is hidden in it. */
static double worth_of_spill(const struct shot *shot, struct point centre)
{
    const struct thing *spilt = shot->item->kind->spills.thing;
    const struct hero *hero = shot->bot->hero;
    double worth = 0;

    if (shot->bot->style.ignores_terrain || !spilt || !spilt->terrain.opaque ||
        knowledge_is_hazard(spilt) ||
        point_distance(centre, hero->actor.position) > shot->effect.radius)
        return 0;
    for (int i = 0; i < shot->fight->count; i++) {
        const struct foe *foe = &shot->fight->foes[i];
        if (foe_hunts(foe) && foe->distance > 1)
            worth += foe_shoots(foe) ? foe->burden / 2 : 0;
    }
    return worth;
}

/* A blink throws hunters off the scent, so that from the dark the next blow is a stab. */
static double worth_of_blink(const struct shot *shot, struct point centre)
{
    const struct hero *hero = shot->bot->hero;
    const struct foe *foe = foe_at(shot->fight, centre);

    if (!foe || !foe_hunts(foe) || foe->distance > 1 || !sight_hero_is_hidden(hero))
        return 0;
    struct actor unaware = *foe->actor;
    unaware.mind.awareness = AWARENESS_UNAWARE;
    return 0.6 * fight_worth_of_harm(foe, odds_of_blow(hero, &hero->actor, &unaware).harm) +
           foe->rate;
}

/* Of the effect, where it comes down. */
static double worth_at(const struct shot *shot, struct point centre)
{
    const struct hero *hero = shot->bot->hero;
    enum effect_kind kind = shot->effect.kind;
    double worth = 0;

    if (kind == EFFECT_FIRE)
        return worth_of_fire(shot, centre);
    if (kind == EFFECT_SPILL)
        return worth_of_spill(shot, centre);
    if (kind == EFFECT_BLINK)
        return worth_of_blink(shot, centre);
    if (!point_equal(centre, hero->actor.position) &&
        point_distance(centre, hero->actor.position) <= shot->effect.radius)
        return 0;
    for (int i = 0; i < shot->fight->count; i++)
        if (point_distance(shot->fight->foes[i].actor->position, centre) <= shot->effect.radius)
            worth += worth_of_effect(shot, &shot->fight->foes[i]);
    return worth;
}

static double worth_of_shot(const struct shot *shot)
{
    const struct hero *hero = shot->bot->hero;
    const struct thing *kind = shot->item->kind;
    struct point path[THROW_RANGE_MAX];
    double worth = 0;

    if (!knowledge_can_throw(kind))
        return worth_at(shot, hero->actor.position);
    if (kind->item.type == ITEM_LENS && kind->item.aim == AIM_BEAM) {
        for (int i = flight_beam(hero, shot->aim, true, path) - 1; i >= 0; i--)
            worth += worth_at(shot, path[i]);
        return worth;
    }
    int length = knowledge_throw_path(hero, shot->aim, path);
    if (length == 0 || !knowledge_terrain(hero, path[length - 1]))
        return 0;
    const struct foe *foe = foe_at(shot->fight, path[length - 1]);
    if (!flight_strikes(kind))
        return worth_at(shot, path[length - 1]);
    if (!foe)
        return 0;
    struct odds odds = odds_of_throw(hero, shot->item, foe->actor);
    return (fight_worth_of_harm(foe, odds.harm) + worth_at(shot, path[length - 1])) * odds.chance /
           100;
}

static double price_of(const struct bot *bot, const struct thing *kind)
{
    double health = bot->hero->actor.stats[STAT_HEALTH].maximum;

    if (kind->item.type == ITEM_LENS || kind->item.type == ITEM_OIL)
        return light_price(bot, kind->item.cost + kind->item.oil);
    if (kind->item.type == ITEM_MISSILE)
        return flight_breaks(kind) ? health / MISSILE_ONE_IN : 0;
    return health / SUPPLY_ONE_IN;
}

static struct effect effect_of(const struct hero *hero, const struct thing *kind)
{
    struct effect effect = kind->effect;

    if (kind->item.type == ITEM_OIL)
        return (struct effect){EFFECT_FIRE, OIL_FIRE_TURNS, 100, OIL_FIRE_RADIUS};
    effect.power += kind->item.growth * (hero->rank - 1);
    return effect;
}

/* The blow that it would strike instead, now or after creeping up. */
static double worth_of_blow(const struct bot *bot, const struct foe *foe)
{
    const struct hero *hero = bot->hero;
    struct odds odds = odds_of_blow(hero, &hero->actor, foe->actor);

    if (foe->distance > 1 && (foe_hunts(foe) || !odds_is_stab(hero, &hero->actor, foe->actor)))
        return 0;
    if (actor_style(&hero->actor) == STYLE_HEAVY && !bot->style.ignores_terrain &&
        terrain_knock_is_fatal(hero, hero->actor.position, foe, 1))
        odds.harm = STAT_MAX;
    return fight_worth_of_harm(foe, odds.harm * odds_blows_per_attack(&hero->actor)) * odds.chance /
           odds_attack_time(&hero->actor);
}

static bool loose(struct bot *bot, const struct item *item, struct point aim)
{
    return knowledge_can_throw(item->kind) ? pack_throw(bot, item, aim) : pack_use(bot, item);
}

bool aim_consider(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    struct shot best = {0};
    double most = worth_of_blow(bot, fight->target) * fight->urgency + 0.01;
    uint32_t letters_tried = 0;

    for (const struct item *item = NULL; (item = pack_next(bot, item));) {
        uint32_t letter = UINT32_C(1) << (item->letter - 'a');
        if (letters_tried & letter || !pack_is_ready(bot, item))
            continue;
        letters_tried |= letter;
        struct shot shot = {bot, fight, item, effect_of(hero, item->kind), {0}};
        double price = price_of(bot, item->kind);
        /* Fire may do more beside an enemy than on it. */
        int spots = shot.effect.kind == EFFECT_FIRE ? DIRECTION_COUNT + 1 : 1;
        for (int i = 0; i < min_int(fight->count, FOES_AIMED_AT) * spots; i++) {
            shot.aim = fight->foes[i / spots].actor->position;
            if (i % spots > 0)
                shot.aim = point_step(shot.aim, i % spots - 1);
            double gain = worth_of_shot(&shot) * fight->urgency - price;
            if (gain > most) {
                most = gain;
                best = shot;
            }
        }
    }
    return best.item && loose(bot, best.item, best.aim);
}

bool aim_flame_at_fumes(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    struct shot shot = {bot, fight, .effect = {.kind = EFFECT_FIRE, .power = TURNS_ALIGHT}};
    double price = light_price(bot, 2 * hero_trait(hero, TRAIT_FLARE));

    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point point = point_step(hero->actor.position, way);
        if (terrain_is_of_use(bot, fight) && terrain_has_fumes_near(hero, point, 0) &&
            worth_of_fire(&shot, point) > price)
            return light_set_off_fumes(bot) ||
                   (hero->lantern.flame == FLAME_BRIGHT && bot->command.kind == COMMAND_LANTERN &&
                    bot_wait(bot));
    }
    return false;
}

bool aim_blink_away(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    const struct item *lens = pack_find_known(bot, ITEM_LENS, EFFECT_BIT(EFFECT_BLINK));
    struct point best = hero->actor.position, path[THROW_RANGE_MAX];
    int furthest = 3, range = flight_range(hero);

    if (!lens || !pack_is_ready(bot, lens))
        return false;
    for (int i = 0; i < (2 * range + 1) * (2 * range + 1); i++) {
        struct point aim = {hero->actor.position.x + i % (2 * range + 1) - range,
                            hero->actor.position.y + i / (2 * range + 1) - range};
        int length = pathfind_footing(hero, aim) == FOOTING_CLEAR
                         ? knowledge_throw_path(hero, aim, path)
                         : 0;
        int distance = length > 0 && point_equal(path[length - 1], aim) ? range : 0;
        for (int foe = 0; foe < fight->count; foe++)
            distance = min_int(distance, point_distance(fight->foes[foe].actor->position, aim));
        if (distance > furthest) {
            furthest = distance;
            best = aim;
        }
    }
    /* Only to where it could walk, or it might never get back. */
    return bot_walk_to(bot, best, 3 * range) && pack_throw(bot, lens, best);
}
