#include "rules/effect.h"

#include "game/describe.h"
#include "game/disguise.h"
#include "game/knowledge.h"
#include "game/line.h"
#include "game/odds.h"
#include "game/party.h"
#include "game/route.h"
#include "game/sight.h"
#include "rules/awareness.h"
#include "rules/combat.h"
#include "rules/lantern.h"
#include "rules/spawn.h"
#include "rules/spread.h"

#include <assert.h>
#include <string.h>

enum { BURNING_TURNS = 3, SUMMON_DISTANCE = 2, SUMMONED_MAX = 8, BONUS_MAX = 99 };

static void announce(struct hero *hero, const struct actor *actor, enum effect_kind kind)
{
    const struct effect_type *type = &effect_types[kind];
    if (actor == &hero->actor)
        hero_say(hero, type->harmful ? TONE_BAD : TONE_GOOD, "%s", type->on_hero);
    else if (type->on_monster != NULL && sight_shows_monster(hero, actor))
        hero_say(hero, TONE_NOTICE, "%s %s.", describe_actor(hero, actor).text, type->on_monster);
}

static void announce_wound(struct hero *hero, const struct thing *source, const struct actor *actor,
                           int harm)
{
    if (actor == &hero->actor || sight_shows_monster(hero, actor))
        hero_say(hero, actor == &hero->actor ? TONE_BAD : TONE_NOTICE, "%s wounds %s for %d.",
                 phrase_the(knowledge_name(hero, source)).text, describe_actor(hero, actor).text,
                 harm);
}

static bool resists(const struct actor *actor, enum effect_kind kind)
{
    return actor_is_peaceful(actor) || effect_set_has(actor_gear_traits(actor).resists, kind);
}

static void begin_lasting(struct hero *hero, struct actor *actor, enum effect_kind kind, int turns)
{
    uint8_t *left = &actor->effects[kind];
    turns = odds_duration(actor, kind, turns);
    if (*left == 0)
        announce(hero, actor, kind);
    /* Poison builds up; anything else only starts afresh. */
    turns = kind == EFFECT_POISON ? *left + turns : max_int(turns, *left);
    *left = (uint8_t)clamp_int(turns, 1, UINT8_MAX);
}

static void cure(struct actor *actor)
{
    for (int kind = 0; kind < LASTING_EFFECT_COUNT; kind++) {
        if (effect_types[kind].harmful)
            actor->effects[kind] = 0;
    }
    for (int stat = STAT_STRENGTH; stat < STAT_COUNT; stat++)
        actor->stats[stat].current = actor->stats[stat].maximum;
}

static void teleport(struct game *game, struct actor *actor)
{
    actor->position = route_far_cell(game, actor);
    actor->effects[EFFECT_SNARE] = 0;
    actor->mind.route_length = 0;
}

/* A monster sleeps on until something wakes it; the hero only loses a few turns. */
static void put_to_sleep(const struct hero *hero, struct actor *actor)
{
    actor->effects[EFFECT_STUN] = NAP_TURNS;
    if (actor != &hero->actor) {
        actor->mind.awareness = AWARENESS_ASLEEP;
        actor->mind.patience = 0;
    }
}

/* The weapon in hand, or the first worn piece of armour from the torso on. */
static void improve(struct hero *hero, enum effect_kind kind, int amount)
{
    const struct item *gear =
        kind == EFFECT_HONE ? actor_equipped(&hero->actor, SLOT_WEAPON) : NULL;
    for (int i = 0; kind == EFFECT_TEMPER && gear == NULL && i < SLOT_WEAPON; i++)
        gear = actor_equipped(&hero->actor, (enum slot)((SLOT_TORSO + i) % SLOT_WEAPON));
    if (gear == NULL) {
        hero_say(hero, TONE_NOTICE, "A shimmer looks for %s, finds none, and fades.",
                 kind == EFFECT_HONE ? "your weapon" : "your armour");
        return;
    }
    hero->actor.items[gear - hero->actor.items].bonus =
        (uint8_t)min_int(gear->bonus + amount, BONUS_MAX);
    announce(hero, &hero->actor, kind);
}

static void change_oil(struct hero *hero, enum effect_kind kind, int change)
{
    if (hero->lantern.capacity == 0)
        return;
    announce(hero, &hero->actor, kind);
    lantern_change_oil(hero, change);
}

static void summon(struct hero *hero, int count, struct point centre)
{
    const struct thing *shade = hero->actor.kind->monster.summons.thing;
    for (int i = 0; shade != NULL && i < min_int(count, SUMMONED_MAX); i++)
        spawn_conjure(hero, shade, centre, SUMMON_DISTANCE);
}

static void douse(struct hero *hero, const struct thing *source, struct actor *actor, int power)
{
    bool is_hero = actor == &hero->actor;
    if (is_hero ? hero->lantern.flame == FLAME_SHUTTERED : actor->kind->glow == 0)
        return;
    announce(hero, actor, EFFECT_DOUSE);
    if (is_hero) {
        hero->lantern.flame = FLAME_SHUTTERED;
        lantern_change_oil(hero, -power);
    } else {
        combat_wound(hero, actor, power, combat_cause_of(source));
    }
}

/* Where a knock comes from: the middle of a blast, else whoever dealt it. */
static struct point knock_origin(const struct hero *hero, const struct thing *source,
                                 const struct actor *victim, struct point centre)
{
    const struct stage *stage = hero->game->stage;
    if (!point_equal(centre, victim->position))
        return centre;
    for (size_t i = 0; i < stage->monster_count; i++) {
        if (stage->monsters[i]->kind == source &&
            point_distance(stage->monsters[i]->position, centre) == 1)
            return stage->monsters[i]->position;
    }
    return hero->actor.position;
}

static void blink(struct hero *hero, struct point to)
{
    if (!game_find_room(hero->game, hero->game->stage, &to, 1))
        return;
    hero_say(hero, TONE_PLAIN, "You step through the dark.");
    hero->actor.position = to;
    hero->actor.effects[EFFECT_SNARE] = 0;
    awareness_shake_off(hero->game);
}

/* These may find nothing to work on, so they tell the player themselves. */
static bool announces_itself(enum effect_kind kind)
{
    return kind == EFFECT_HONE || kind == EFFECT_TEMPER || kind == EFFECT_REFUEL ||
           kind == EFFECT_SNUFF || kind == EFFECT_DOUSE;
}

/* Carries out an effect that is over at once: on `actor`, or if its target is a place, at `centre`.
 */
static void happen(struct hero *hero, const struct thing *source, struct effect effect,
                   struct actor *actor, struct point centre)
{
    switch (effect.kind) {
    case EFFECT_HARM:
        combat_wound(hero, actor, effect.power, combat_cause_of(source));
        break;
    case EFFECT_HEAL:
        actor_change_stat(actor, STAT_HEALTH, effect.power, false);
        actor->effects[EFFECT_POISON] = 0;
        break;
    case EFFECT_CURE:
        cure(actor);
        break;
    case EFFECT_WEAKEN:
        actor_change_stat(actor, STAT_STRENGTH, -effect.power, false);
        break;
    case EFFECT_SLEEP:
        put_to_sleep(hero, actor);
        break;
    case EFFECT_TELEPORT:
        teleport(hero->game, actor);
        break;
    case EFFECT_FIRE:
        spread_fire(hero->game, centre, effect.radius, effect.power);
        break;
    case EFFECT_ALARM:
        awareness_rouse(hero, centre, effect.power, NULL);
        break;
    case EFFECT_SUMMON:
        summon(hero, effect.power, centre);
        break;
    case EFFECT_REFUEL:
    case EFFECT_SNUFF:
        change_oil(hero, effect.kind, effect.kind == EFFECT_REFUEL ? effect.power : -effect.power);
        break;
    case EFFECT_MAP:
        stage_remember_all(hero->game->stage);
        break;
    case EFFECT_DAYLIGHT:
        hero->game->stage->lit = true;
        break;
    case EFFECT_IDENTIFY:
        for (int i = 0; i < actor->item_count; i++)
            disguise_reveal(hero, actor->items[i].kind);
        break;
    case EFFECT_HONE:
    case EFFECT_TEMPER:
        improve(hero, effect.kind, effect.power);
        break;
    case EFFECT_KNOCK:
        combat_knock(hero, actor, knock_origin(hero, source, actor, centre), effect.power);
        break;
    case EFFECT_DOUSE:
        douse(hero, source, actor, effect.power);
        break;
    case EFFECT_SPILL:
        if (source->spills.thing != NULL)
            spread_spill(hero->game, source->spills.thing, centre, effect.radius);
        break;
    case EFFECT_BLINK:
        blink(hero, centre);
        break;
    default:
        assert(!"an effect that does not last needs a case here");
    }
}

/* Applies an effect to one actor, if it reaches that far from `centre` and is not resisted. */
static void affect(struct hero *hero, const struct thing *source, struct effect effect,
                   struct actor *actor, struct point centre)
{
    if (actor->dead || game_is_interrupted(hero->game) ||
        point_distance(actor->position, centre) > effect.radius ||
        !line_is_clear(hero->game->stage, centre, actor->position) || resists(actor, effect.kind))
        return;
    if (effect.kind < LASTING_EFFECT_COUNT) {
        begin_lasting(hero, actor, effect.kind, effect.power);
        return;
    }
    if (effect.kind == EFFECT_HARM && hero->game->rules_version >= 2)
        announce_wound(hero, source, actor, effect.power);
    else if (!announces_itself(effect.kind))
        announce(hero, actor, effect.kind);
    happen(hero, source, effect, actor, centre);
}

void effect_release(struct hero *hero, const struct thing *source, struct point centre,
                    const struct actor *reader)
{
    struct effect effect = source->effect;
    if (effect.kind == EFFECT_NONE || game_is_interrupted(hero->game))
        return;
    const struct effect_type *type = &effect_types[effect.kind];
    if (reader != NULL)
        effect.power = odds_scroll_power(reader, effect);

    if (type->target == EFFECT_ON_PLACE) {
        if (type->on_hero != NULL &&
            (effect.kind == EFFECT_ALARM || sight_at(&hero->view, centre) != SIGHT_BLOCKED))
            hero_say(hero, TONE_BAD, "%s", type->on_hero);
        happen(hero, source, effect, &hero->actor, centre);
        return;
    }
    if (type->target == EFFECT_ON_HERO || reader == NULL || effect.radius == 0)
        affect(hero, source, effect, &hero->actor, centre);
    for (struct hero *friend = NULL;
         type->target == EFFECT_ON_ACTORS && (friend = party_next_friend(hero, friend)) != NULL;)
        affect(friend, source, effect, &friend->actor, centre);
    const struct stage *stage = hero->game->stage;
    for (size_t i = 0, count = stage->monster_count; type->target == EFFECT_ON_ACTORS && i < count;
         i++)
        affect(hero, source, effect, stage->monsters[i], centre);
}

void effect_change_stat(struct hero *hero, struct actor *actor, const struct thing *potion)
{
    const struct item_traits *traits = &potion->item;
    int before = actor_stat(actor, traits->stat);
    if (traits->change == 0 || actor_is_peaceful(actor))
        return;
    actor_change_stat(actor, traits->stat, traits->change, traits->permanent);
    int change = actor_stat(actor, traits->stat) - before;
    if (actor == &hero->actor && change == 0)
        hero_say(hero, TONE_NOTICE, "Your %s is unchanged.", thing_stat_words[traits->stat]);
    else if (actor == &hero->actor)
        hero_say(hero, change > 0 ? TONE_GOOD : TONE_BAD, "Your %s %s by %d.",
                 thing_stat_words[traits->stat], change > 0 ? "rises" : "falls", abs(change));
    combat_wound(hero, actor, 0, combat_cause_of(potion));
}

void effect_tread(struct hero *hero, struct actor *actor)
{
    const struct thing *terrain = stage_terrain(hero->game->stage, actor->position);
    bool is_trap = terrain->terrain.like == TERRAIN_TRAP;
    if (!is_trap &&
        (terrain->effect.kind == EFFECT_NONE || terrain->terrain.lingers || actor != &hero->actor))
        return;
    if (is_trap && (actor == &hero->actor || sight_shows_monster(hero, actor)))
        hero_say(hero, TONE_BAD, "%s %s off %s!", describe_actor(hero, actor).text,
                 actor == &hero->actor ? "set" : "sets", phrase_a(terrain->name).text);
    stage_set_terrain(hero->game->stage, actor->position, hero->game->stage->floor);
    effect_release(hero, terrain, actor->position, NULL);
}

static void wear_off(struct hero *hero, struct actor *actor)
{
    for (int kind = 0; kind < LASTING_EFFECT_COUNT; kind++) {
        if (actor->effects[kind] > 0 && --actor->effects[kind] == 0 && actor == &hero->actor)
            hero_say(hero, TONE_NOTICE, "%s", effect_types[kind].on_end);
    }
}

void effect_pass_turn(struct hero *hero, struct actor *actor)
{
    static const uint8_t none[LASTING_EFFECT_COUNT];
    enum terrain_kind ground = stage_terrain(hero->game->stage, actor->position)->terrain.like;
    if (ground == TERRAIN_FIRE && !resists(actor, EFFECT_BURNING))
        begin_lasting(hero, actor, EFFECT_BURNING, BURNING_TURNS);
    if (actor->effects[EFFECT_BURNING] == 0)
        actor_change_stat(actor, STAT_HEALTH, actor->kind->monster.regenerates, false);
    if (memcmp(actor->effects, none, sizeof none) == 0)
        return;

    bool burning = actor->effects[EFFECT_BURNING] > 0 && ground != TERRAIN_WATER;
    bool poisoned = actor->effects[EFFECT_POISON] > 0;
    if (ground == TERRAIN_WATER && actor->effects[EFFECT_BURNING] > 0)
        actor->effects[EFFECT_BURNING] = 1; /* so that it wears off now */
    if (actor->effects[EFFECT_MENDING] > 0)
        actor_change_stat(actor, STAT_HEALTH, 1, false);
    wear_off(hero, actor);
    if (burning)
        combat_wound(hero, actor,
                     BURNING_HARM +
                         (actor != &hero->actor ? hero_trait(hero, TRAIT_FIRE_DAMAGE) : 0),
                     (struct cause){"fire", "fire", false});
    if (poisoned)
        combat_wound(hero, actor, POISON_HARM, (struct cause){"poison", "poison", false});
}
