#include "game/effect.h"

#include "game/action.h"
#include "game/combat.h"
#include "game/disguise.h"
#include "game/effect_words.h"
#include "game/fire.h"
#include "game/lantern.h"
#include "game/monster.h"
#include "game/route.h"
#include "game/sight.h"
#include "game/stage.h"

#include <string.h>

enum {
    POISON_HARM = 1,
    BURNING_HARM = 2,
    BURNING_TURNS = 3,
    NAP_TURNS = 3,
    SUMMON_DISTANCE = 2,
    SUMMONED_MAX = 8,
    BONUS_MAX = 99
};

static void announce(struct game *game, const struct actor *actor, enum effect_kind kind)
{
    const struct effect_words *words = &effect_words[kind];
    if (actor == &game->hero)
        action_say(game, words->harmful ? TONE_BAD : TONE_GOOD, "%s", words->on_hero);
    else if (words->on_monster != NULL && sight_shows_monster(game, actor))
        action_say(game, TONE_NOTICE, "%s %s.", combat_name(game, actor).text, words->on_monster);
}

static bool resists(const struct actor *actor, enum effect_kind kind)
{
    return actor->kind->monster.peaceful || (actor_perks(actor).resists >> kind & 1) != 0;
}

static void begin_lasting(struct game *game, struct actor *actor, enum effect_kind kind, int turns)
{
    uint8_t *left = &actor->effects[kind];
    if (effect_words[kind].harmful)
        turns = turns * STAT_AVERAGE / max_int(actor_stat(actor, STAT_STAMINA), STAT_AVERAGE / 2);
    if (*left == 0)
        announce(game, actor, kind);
    /* Poison builds up; anything else only starts afresh. */
    turns = kind == EFFECT_POISON ? *left + max_int(turns, 1) : max_int(turns, *left);
    *left = (uint8_t)clamp_int(turns, 1, UINT8_MAX);
}

static void cure(struct actor *actor)
{
    for (int kind = 0; kind < LASTING_EFFECT_COUNT; kind++) {
        if (effect_words[kind].harmful)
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
static void put_to_sleep(const struct game *game, struct actor *actor)
{
    actor->effects[EFFECT_STUN] = NAP_TURNS;
    if (actor != &game->hero) {
        actor->mind.awareness = AWARENESS_ASLEEP;
        actor->mind.patience = 0;
    }
}

static void affect(struct game *game, struct actor *actor, const struct thing *source,
                   struct effect effect)
{
    if (resists(actor, effect.kind))
        return;
    if (effect.kind >= LASTING_EFFECT_COUNT)
        announce(game, actor, effect.kind);
    switch (effect.kind) {
    case EFFECT_HARM:
        combat_wound(game, actor, effect.power, combat_cause_of(source));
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
        put_to_sleep(game, actor);
        break;
    case EFFECT_TELEPORT:
        teleport(game, actor);
        break;
    default:
        begin_lasting(game, actor, effect.kind, effect.power);
    }
}

/* The weapon in hand, or the first worn piece of armour from the torso on. */
static void improve(struct game *game, enum effect_kind kind, int amount)
{
    struct actor *hero = &game->hero;
    const struct item *gear = kind == EFFECT_HONE ? actor_equipped(hero, SLOT_WEAPON) : NULL;
    for (int i = 0; kind == EFFECT_TEMPER && gear == NULL && i < SLOT_WEAPON; i++)
        gear = actor_equipped(hero, (enum slot)((SLOT_TORSO + i) % SLOT_WEAPON));
    if (gear == NULL) {
        action_say(game, TONE_NOTICE, "A shimmer looks for %s, finds none, and fades.",
                   kind == EFFECT_HONE ? "your weapon" : "your armour");
        return;
    }
    hero->items[gear - hero->items].bonus = (uint8_t)min_int(gear->bonus + amount, BONUS_MAX);
    announce(game, hero, kind);
}

/* These effects are the hero's alone. */
static void affect_hero(struct game *game, struct effect effect)
{
    struct actor *hero = &game->hero;
    bool oily = effect.kind == EFFECT_REFUEL || effect.kind == EFFECT_SNUFF;
    if (resists(hero, effect.kind) || (oily && game->lantern.capacity == 0))
        return;
    if (effect.kind == EFFECT_HONE || effect.kind == EFFECT_TEMPER) {
        improve(game, effect.kind, effect.power);
        return;
    }
    announce(game, hero, effect.kind);
    if (oily)
        lantern_change_oil(game, effect.kind == EFFECT_REFUEL ? effect.power : -effect.power);
    else if (effect.kind == EFFECT_MAP)
        stage_remember_all(game->stage);
    else if (effect.kind == EFFECT_DAYLIGHT)
        game->stage->lit = true;
    for (int i = 0; effect.kind == EFFECT_IDENTIFY && i < hero->item_count; i++)
        disguise_reveal(game, hero->items[i].kind);
}

/* These happen to a place. */
static void affect_place(struct game *game, struct effect effect, struct point centre)
{
    const struct thing *shade = game->hero.kind->monster.summons.thing;
    if (effect.kind == EFFECT_ALARM || sight_at(&game->view, centre) != SIGHT_BLOCKED)
        action_say(game, TONE_BAD, "%s", effect_words[effect.kind].on_hero);
    if (effect.kind == EFFECT_FIRE)
        fire_start(game, centre, effect.radius, effect.power);
    else if (effect.kind == EFFECT_ALARM)
        monster_rouse(game, centre, effect.power, NULL);
    for (int i = 0;
         effect.kind == EFFECT_SUMMON && shade != NULL && i < min_int(effect.power, SUMMONED_MAX);
         i++)
        monster_conjure(game, shade, centre, SUMMON_DISTANCE);
}

static bool is_within(const struct game *game, const struct actor *actor, struct point centre,
                      int radius)
{
    return !actor->dead && game->outcome == OUTCOME_PLAYING &&
           point_distance(actor->position, centre) <= radius &&
           sight_line_is_clear(game->stage, centre, actor->position);
}

static void affect_actors(struct game *game, const struct thing *source, struct effect effect,
                          struct point centre, bool spare_hero)
{
    const struct stage *stage = game->stage;
    if (!spare_hero && is_within(game, &game->hero, centre, effect.radius))
        affect(game, &game->hero, source, effect);
    for (size_t i = 0, count = stage->monster_count; i < count && game->stage == stage; i++) {
        if (is_within(game, stage->monsters[i], centre, effect.radius))
            affect(game, stage->monsters[i], source, effect);
    }
}

void effect_release(struct game *game, const struct thing *source, struct point centre,
                    const struct actor *reader)
{
    struct effect effect = source->effect;
    bool scales = effect.kind < LASTING_EFFECT_COUNT || effect.kind == EFFECT_HARM ||
                  effect.kind == EFFECT_HEAL;
    if (reader != NULL && scales)
        effect.power =
            max_int(effect.power * actor_stat(reader, STAT_INTELLIGENCE) / STAT_AVERAGE, 1);
    if (effect.kind < FIRST_PLACE_EFFECT)
        affect_actors(game, source, effect, centre, reader != NULL && effect.radius > 0);
    else if (effect.kind < FIRST_HERO_EFFECT)
        affect_place(game, effect, centre);
    else if (effect.kind != EFFECT_NONE && is_within(game, &game->hero, centre, effect.radius))
        affect_hero(game, effect);
}

void effect_change_stat(struct game *game, struct actor *actor, const struct thing *potion)
{
    const struct item_traits *traits = &potion->item;
    int before = actor_stat(actor, traits->stat);
    if (traits->change == 0 || actor->kind->monster.peaceful)
        return;
    actor_change_stat(actor, traits->stat, traits->change, traits->permanent);
    int change = actor_stat(actor, traits->stat) - before;
    if (actor == &game->hero && change == 0)
        action_say(game, TONE_NOTICE, "Your %s is unchanged.", thing_stat_words[traits->stat]);
    else if (actor == &game->hero)
        action_say(game, change > 0 ? TONE_GOOD : TONE_BAD, "Your %s %s by %d.",
                   thing_stat_words[traits->stat], change > 0 ? "rises" : "falls", abs(change));
    combat_wound(game, actor, 0, combat_cause_of(potion));
}

void effect_tread(struct game *game, struct actor *actor)
{
    const struct thing *terrain = stage_terrain(game->stage, actor->position);
    bool is_trap = terrain->terrain.like == TERRAIN_TRAP;
    if (!is_trap && (terrain->effect.kind == EFFECT_NONE || actor != &game->hero))
        return;
    if (is_trap && (actor == &game->hero || sight_shows_monster(game, actor)))
        action_say(game, TONE_BAD, "%s %s off %s!", combat_name(game, actor).text,
                   actor == &game->hero ? "set" : "sets", describe_a(terrain->name).text);
    stage_set_terrain(game->stage, actor->position, game->stage->floor);
    effect_release(game, terrain, actor->position, NULL);
}

static void wear_off(struct game *game, struct actor *actor)
{
    for (int kind = 0; kind < LASTING_EFFECT_COUNT; kind++) {
        if (actor->effects[kind] > 0 && --actor->effects[kind] == 0 && actor == &game->hero)
            action_say(game, TONE_NOTICE, "%s", effect_words[kind].over);
    }
}

void effect_pass_turn(struct game *game, struct actor *actor)
{
    static const uint8_t none[LASTING_EFFECT_COUNT];
    enum terrain_kind ground = stage_terrain(game->stage, actor->position)->terrain.like;
    if (ground == TERRAIN_FIRE && !resists(actor, EFFECT_BURNING))
        begin_lasting(game, actor, EFFECT_BURNING, BURNING_TURNS);
    if (memcmp(actor->effects, none, sizeof none) == 0)
        return;

    bool burning = actor->effects[EFFECT_BURNING] > 0 && ground != TERRAIN_WATER;
    bool poisoned = actor->effects[EFFECT_POISON] > 0;
    if (ground == TERRAIN_WATER && actor->effects[EFFECT_BURNING] > 0)
        actor->effects[EFFECT_BURNING] = 1; /* so that it wears off now */
    if (actor->effects[EFFECT_MENDING] > 0)
        actor_change_stat(actor, STAT_HEALTH, 1, false);
    wear_off(game, actor);
    if (burning)
        combat_wound(game, actor, BURNING_HARM, (struct cause){"fire", "fire", false});
    if (poisoned)
        combat_wound(game, actor, POISON_HARM, (struct cause){"poison", "poison", false});
}
