#include "game/foresight.h"

#include "game/describe.h"
#include "game/knowledge.h"
#include "game/line.h"
#include "game/party.h"

#include <stdarg.h>
#include <stdio.h>

enum { LIKELY_CHANCE = 50 };

/* One command, being thought through. */
struct outlook {
    const struct hero *hero;
    struct foresight result;
    int culprit_harm;

    struct point position;     /* where it leaves the hero */
    int time;                  /* that it takes; 0 if it would come to nothing */
    int lost_turns;            /* that follow it, if the hero is stunned */
    bool alight, poisoned;     /* the hero, as the turn passes */
    const struct actor *woken; /* by the hero's blow */
    const struct actor *slain; /* for certain */
};

/* The first warning stands. */
PRINTF_LIKE(2, 3) static void warn(struct outlook *outlook, const char *format, ...)
{
    struct phrase sentence;
    va_list arguments;
    if (outlook->result.warning.text[0] != '\0')
        return;
    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    outlook->result.warning = phrase_capitalised(sentence.text);
}

static void add_harm(struct outlook *outlook, int harm, const char *culprit)
{
    outlook->result.harm = min_int(outlook->result.harm + harm, COUNTER_MAX);
    if (harm > outlook->culprit_harm) {
        outlook->culprit_harm = harm;
        outlook->result.culprit = culprit;
    }
}

static bool would_hurt(const struct hero *hero, enum effect_kind kind)
{
    if (kind == EFFECT_FIRE)
        kind = EFFECT_BURNING;
    if (kind == EFFECT_DOUSE && hero->lantern.flame == FLAME_SHUTTERED)
        return false;
    return describe_is_harmful(kind) && (effect_types[kind].target == EFFECT_ON_PLACE ||
                                         !effect_set_has(hero->gear.resists, kind));
}

static int turns_stunned(const struct hero *hero, struct effect effect)
{
    if (!would_hurt(hero, effect.kind))
        return 0;
    if (effect.kind == EFFECT_STUN)
        return min_int(odds_duration(&hero->actor, effect.kind, effect.power), LOST_TURNS_MAX);
    return effect.kind == EFFECT_SLEEP ? NAP_TURNS : 0;
}

static int wound_from(const struct hero *hero, struct effect effect)
{
    return effect.kind == EFFECT_HARM && would_hurt(hero, effect.kind) ? effect.power : 0;
}

/* The effect reaches the hero. Returns whether that is for the worse. */
static bool suffer(struct outlook *outlook, struct effect effect, const char *culprit)
{
    if (!would_hurt(outlook->hero, effect.kind))
        return false;
    add_harm(outlook, wound_from(outlook->hero, effect), culprit);
    outlook->lost_turns = max_int(outlook->lost_turns, turns_stunned(outlook->hero, effect));
    outlook->alight |= effect.kind == EFFECT_FIRE || effect.kind == EFFECT_BURNING;
    outlook->poisoned |= effect.kind == EFFECT_POISON;
    return true;
}

bool foresight_blast_reaches(const struct hero *hero, struct point centre, int radius,
                             struct point cell)
{
    int distance = point_distance(centre, cell);
    for (int step = 1; step < distance && distance <= radius; step++) {
        const struct thing *terrain = knowledge_terrain(hero, line_point(centre, cell, step));
        if (terrain != NULL && terrain->terrain.opaque)
            return false;
    }
    return distance <= radius;
}

static void foresee_friends(struct outlook *outlook, struct effect effect, const char *name,
                            struct point centre)
{
    const struct hero *hero = outlook->hero;
    for (const struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (would_hurt(friend, effect.kind) &&
            foresight_blast_reaches(hero, centre, effect.radius, friend->actor.position))
            warn(outlook, "%s would catch %s.", phrase_the(name).text, friend->seat.name);
    }
}

/* The hero sets off an effect at some other cell. */
static void foresee_blast(struct outlook *outlook, struct effect effect, const char *name,
                          struct point centre)
{
    const struct hero *hero = outlook->hero;
    const struct thing *ground = knowledge_terrain(hero, outlook->position);
    foresee_friends(outlook, effect, name, centre);
    if (foresight_blast_reaches(hero, centre, effect.radius, outlook->position)) {
        if (!suffer(outlook, effect, name))
            return;
        if (effect.kind == EFFECT_HARM)
            warn(outlook, "%s would catch you too, for %d.", phrase_the(name).text, effect.power);
        else
            warn(outlook, "%s would catch you too: %s.", phrase_the(name).text,
                 effect_types[effect.kind].word);
    } else if (effect.kind == EFFECT_FIRE && would_hurt(hero, effect.kind) && ground != NULL &&
               ground->terrain.flammable &&
               (foresight_blast_reaches(hero, centre, effect.radius + 1, outlook->position) ||
                (ground->terrain.catches == 100 && knowledge_terrain(hero, centre) == ground))) {
        warn(outlook, "The fire could spread to %s under you.", phrase_the(ground->name).text);
    }
}

static bool bursts(const struct actor *monster)
{
    return monster->kind->monster.weights[BEHAVIOUR_BURST] > 0;
}

/* The hero may do that much harm to a monster. */
static void foresee_wound(struct outlook *outlook, const struct actor *monster, int harm)
{
    outlook->woken = monster;
    if (bursts(monster) && harm >= actor_stat(monster, STAT_HEALTH)) {
        foresee_blast(outlook, monster->kind->effect, monster->kind->name, monster->position);
        outlook->slain = monster; /* if it lives to burst by itself, that is no worse */
    }
}

static void foresee_attack(struct outlook *outlook, const struct actor *monster)
{
    const struct hero *hero = outlook->hero;
    const struct item *weapon = actor_equipped(&hero->actor, SLOT_WEAPON);
    struct exchange attack = odds_of_attack(hero, monster);
    outlook->time = odds_attack_time(&hero->actor);
    foresee_wound(outlook, monster, attack.blow.harm * attack.blows);
    if (attack.blow.chance == 100 && attack.blow.hits_to_kill == 1)
        outlook->slain = monster;
    if (weapon != NULL)
        foresee_blast(outlook, weapon->kind->effect, weapon->kind->name, monster->position);
}

static bool is_fire(const struct hero *hero, struct point point)
{
    const struct thing *terrain = knowledge_terrain(hero, point);
    return terrain != NULL && terrain->terrain.like == TERRAIN_FIRE &&
           would_hurt(hero, EFFECT_FIRE);
}

/* A cover of one turn is gone before it can strike again. */
static bool lingers_to_harm(const struct hero *hero, const struct thing *terrain)
{
    return terrain != NULL && terrain->terrain.lingers && terrain->terrain.lasts != 1 &&
           would_hurt(hero, terrain->effect.kind);
}

/* A question at every step would be a plague, so only one that could kill is asked about. */
static void foresee_parting_blows(struct outlook *outlook, struct point to)
{
    const struct hero *hero = outlook->hero;
    const struct stage *stage = hero->game->stage;
    for (size_t i = 0; hero_trait(hero, TRAIT_PARTING_BLOW) > 0 && i < stage->monster_count; i++) {
        const struct actor *monster = stage->monsters[i];
        int chance = odds_of_parting_blow(hero, monster, to);
        int harm = chance > 0 ? odds_of_blow(hero, monster, &hero->actor).harm : 0;
        if (harm == 0)
            continue;
        add_harm(outlook, harm + wound_from(hero, monster->kind->effect), monster->kind->name);
        if (outlook->result.harm >= actor_stat(&hero->actor, STAT_HEALTH))
            warn(outlook, "%s gets a parting blow, %d%% of the time.",
                 phrase_the(monster->kind->name).text, chance);
    }
}

/* Nothing follows the hero down in time to strike. */
static void foresee_jump(struct outlook *outlook, const struct thing *chasm)
{
    outlook->time = 0;
    if (outlook->hero->game->stage->plan->next == WORLD_NO_LEVEL)
        return;
    add_harm(outlook, chasm->terrain.fall, chasm->name);
    warn(outlook, "You %s jump into %s: %d harm, and on to the next level.",
         outlook->hero->actor.effects[EFFECT_CONFUSION] > 0 ? "may" : "would",
         phrase_the(chasm->name).text, chasm->terrain.fall);
}

/* One who is in fire or steam already must be free to cross it. */
static void foresee_entry(struct outlook *outlook, struct point to, const char *lead)
{
    const struct hero *hero = outlook->hero;
    const struct thing *terrain = knowledge_terrain(hero, to);
    outlook->position = to;
    if (terrain == NULL)
        return;
    bool harms = terrain->terrain.lingers
                     ? lingers_to_harm(hero, terrain) &&
                           terrain != knowledge_terrain(hero, hero->actor.position)
                     : suffer(outlook, terrain->effect, terrain->name);
    if (harms || (is_fire(hero, to) && !is_fire(hero, hero->actor.position)))
        warn(outlook, "%s %s%s.", lead, phrase_the(terrain->name).text,
             terrain->effect.kind == EFFECT_DOUSE ? ", which would put out your flame" : "");
}

/* `lead` begins a sentence, which the name of any hazard ends. */
static void foresee_step(struct outlook *outlook, enum direction direction, const char *lead)
{
    const struct hero *hero = outlook->hero;
    struct point to = point_step(hero->actor.position, direction);
    struct known_cell cell = knowledge_cell(hero, to);
    if (actor_is_foe(cell.monster)) {
        foresee_attack(outlook, cell.monster);
    } else if (cell.monster == NULL && cell.terrain != NULL && cell.terrain->terrain.fall > 0) {
        foresee_jump(outlook, cell.terrain);
    } else if (cell.monster != NULL || (cell.terrain != NULL && !cell.terrain->terrain.walkable)) {
        bool opens =
            cell.monster == NULL && (thing_is_door(cell.terrain) || cell.terrain->terrain.cost > 0);
        outlook->time = opens || hero->actor.effects[EFFECT_CONFUSION] > 0 ? TURN_TIME : 0;
    } else if (hero->actor.effects[EFFECT_SNARE] == 0) {
        foresee_parting_blows(outlook, to);
        foresee_entry(outlook, to, lead);
    }
}

/* What a lens does to whoever it reaches: for a spill, what the spilt terrain does. */
static struct effect lens_blast(const struct hero *hero, const struct thing *lens)
{
    struct effect effect = odds_lens_effect(hero, lens);
    const struct thing *spilt = effect.kind == EFFECT_SPILL ? lens->spills.thing : NULL;
    if (spilt != NULL && spilt->effect.kind != EFFECT_NONE)
        return (struct effect){spilt->effect.kind, spilt->effect.power, 100, effect.radius};
    return effect;
}

/* As with a scroll, a blast that strikes creatures spares its user. */
static void foresee_lens(struct outlook *outlook, const struct thing *lens)
{
    const struct hero *hero = outlook->hero;
    if (!thing_is_power(lens) || lens->item.aim != AIM_SELF)
        outlook->time = 0;
    else if (lens->effect.kind != EFFECT_TELEPORT &&
             (lens->effect.radius == 0 ||
              effect_types[lens->effect.kind].target != EFFECT_ON_ACTORS))
        foresee_blast(outlook, lens_blast(hero, lens), lens->name, hero->actor.position);
    else
        foresee_friends(outlook, lens_blast(hero, lens), lens->name, hero->actor.position);
}

static void foresee_use(struct outlook *outlook, const struct thing *kind)
{
    const struct hero *hero = outlook->hero;
    const struct item_traits *item = &kind->item;
    int spilt = hero->lantern.oil + item->oil - hero->lantern.capacity;
    if (item->type == ITEM_OIL && spilt < item->oil && spilt > item->oil / 2)
        warn(outlook, "Your lantern is nearly full: most of the oil would spill.");
    if ((item->type != ITEM_POTION && item->type != ITEM_SCROLL) ||
        !knowledge_is_identified(hero, kind))
        return;

    struct effect effect = kind->effect;
    if (item->change < 0) {
        add_harm(outlook, item->stat == STAT_HEALTH ? -item->change : 0, kind->name);
        warn(outlook, "%s would lower your %s by %d.", phrase_the(kind->name).text,
             thing_stat_words[item->stat], -item->change);
    }
    /* A teleport is taken in order to escape. */
    if (effect.kind == EFFECT_NONE || effect.kind == EFFECT_TELEPORT)
        return;
    foresee_friends(outlook, effect, kind->name, hero->actor.position);
    if (item->type == ITEM_SCROLL) {
        if (effect.radius > 0 && effect_types[effect.kind].target == EFFECT_ON_ACTORS)
            return;
        effect.power = odds_scroll_power(&hero->actor, effect);
    }
    if (suffer(outlook, effect, kind->name))
        warn(outlook, "%s %s.", phrase_the(kind->name).text, effect_types[effect.kind].description);
}

/* What the player knows a thrown thing to do where it bursts. */
static struct effect known_blast(const struct hero *hero, const struct thing *kind)
{
    if (kind->item.type == ITEM_OIL)
        return (struct effect){EFFECT_FIRE, OIL_FIRE_TURNS, 100, OIL_FIRE_RADIUS};
    if (thing_is_lens(kind))
        return lens_blast(hero, kind);
    if (flight_strikes(kind) || !knowledge_is_identified(hero, kind))
        return (struct effect){.kind = EFFECT_NONE};
    return kind->effect;
}

/* The name of the first thing on the line that would stop a throw short of `target`, or NULL. */
static const char *find_obstacle(const struct hero *hero, struct point target)
{
    struct point from = hero->actor.position;
    int distance = point_distance(from, target);
    for (int step = 1; step <= min_int(distance, flight_range(hero)); step++) {
        struct known_cell cell = knowledge_cell(hero, line_point(from, target, step));
        if (cell.monster != NULL && step < distance)
            return cell.monster->kind->name;
        if (cell.terrain != NULL &&
            (cell.terrain->terrain.opaque || (step == distance && !cell.terrain->terrain.walkable)))
            return cell.terrain->name;
    }
    return NULL;
}

struct throw_forecast foresight_throw(const struct hero *hero, const struct thing *kind,
                                      struct point target)
{
    struct point path[THROW_RANGE_MAX];
    int length = thing_is_beam(kind) ? min_int(flight_beam(hero, target, true, path),
                                               point_distance(hero->actor.position, target))
                                     : knowledge_throw_path(hero, target, path);
    struct effect blast = known_blast(hero, kind);
    struct throw_forecast forecast = {
        .landing = length > 0 ? path[length - 1] : hero->actor.position,
        .radius = length > 0 && blast.kind != EFFECT_NONE ? blast.radius : -1};
    if (point_equal(forecast.landing, target))
        return forecast;

    const char *obstacle = find_obstacle(hero, target);
    snprintf(forecast.obstacle.text, sizeof forecast.obstacle.text, "%.200s is %s.",
             obstacle != NULL ? phrase_capitalised(phrase_the(obstacle).text).text : "That",
             obstacle != NULL ? "in the way" : "out of range");
    return forecast;
}

static void foresee_throw(struct outlook *outlook, const struct item *item, struct point target)
{
    const struct hero *hero = outlook->hero;
    struct throw_forecast forecast = foresight_throw(hero, item->kind, target);
    if (point_equal(forecast.landing, hero->actor.position)) {
        outlook->time = 0;
        return;
    }
    struct effect blast = known_blast(hero, item->kind);
    const struct actor *struck = knowledge_cell(hero, forecast.landing).monster;
    foresee_blast(outlook, blast, item->kind->name, forecast.landing);
    if (thing_is_beam(item->kind))
        foresee_blast(outlook, blast, item->kind->name,
                      line_point(hero->actor.position, forecast.landing, 1));
    if (thing_is_lens(item->kind) && blast.kind == EFFECT_BLINK && struck == NULL)
        foresee_entry(outlook, forecast.landing, "That leads into");
    if (actor_is_foe(struck) && flight_strikes(item->kind))
        foresee_wound(outlook, struck, odds_of_throw(hero, item, struck).harm);
    for (size_t i = 0; blast.kind == EFFECT_HARM && i < hero->game->stage->monster_count; i++) {
        const struct actor *monster = hero->game->stage->monsters[i];
        if (sight_shows_monster(hero, monster) &&
            foresight_blast_reaches(hero, forecast.landing, blast.radius, monster->position))
            foresee_wound(outlook, monster, blast.power);
    }
    if (forecast.obstacle.text[0] != '\0' && actor_is_foe(knowledge_cell(hero, target).monster) &&
        !foresight_blast_reaches(hero, forecast.landing, forecast.radius, target))
        warn(outlook, "%s", forecast.obstacle.text);
}

/* The most blows and shots that a monster could deal in `time`, counting the steps that it needs.
 */
static int most_blows(const struct outlook *outlook, const struct hero *after,
                      const struct actor *monster, int time)
{
    const int *weights = monster->kind->monster.weights;
    int distance = point_distance(monster->position, outlook->position);
    int actions = odds_most_actions(monster, actor_speed(&after->actor), time);
    if (!actor_is_foe(monster) || monster == outlook->slain ||
        monster->effects[EFFECT_STUN] > outlook->lost_turns ||
        !sight_shows_monster(outlook->hero, monster))
        return 0;
    actions -= monster->mind.awareness == AWARENESS_ASLEEP && monster != outlook->woken;

    int blows = weights[BEHAVIOUR_HUNT] > 0 || bursts(monster) ? actions - (distance - 1) : 0;
    int shooting_actions = actions - max_int(distance - SHOOT_RANGE, 0);
    if (weights[BEHAVIOUR_SHOOT] > 0 && shooting_actions > 0 &&
        knowledge_in_line_of_sight(outlook->hero, monster->position))
        blows = max_int(blows, 1 + (shooting_actions - 1) / SHOOT_COOLDOWN);
    return max_int(blows, 0);
}

static void suffer_ignition(struct outlook *outlook, const struct thing *fuel)
{
    const struct thing *blaze = fuel->terrain.ignites.thing;
    if (blaze != NULL)
        suffer(outlook, blaze->effect, blaze->name);
}

/* A bright flame sets off the gas beside it, which harms the hero who stands in it. */
static void foresee_fumes(struct outlook *outlook)
{
    for (int way = 0; way <= DIRECTION_COUNT; way++) {
        bool underfoot = way == DIRECTION_COUNT;
        const struct thing *gas = knowledge_terrain(
            outlook->hero,
            underfoot ? outlook->position : point_step(outlook->position, (enum direction)way));
        if (gas == NULL || !gas->terrain.fumes)
            continue;
        warn(outlook, "Your bright flame would set off %s.", phrase_the(gas->name).text);
        if (underfoot)
            suffer_ignition(outlook, gas);
    }
}

/* What the ground does at the end of the turn, to a hero who is still on it. */
static void foresee_ground(struct outlook *outlook)
{
    const struct hero *hero = outlook->hero;
    const struct thing *ground = knowledge_terrain(hero, outlook->position);
    if (hero->lantern.flame == FLAME_BRIGHT)
        foresee_fumes(outlook);
    if (ground == NULL)
        return;
    const struct thing *next = ground->terrain.lasts > 0 ? ground->terrain.leaves.thing : NULL;
    if (lingers_to_harm(hero, ground)) {
        suffer(outlook, ground->effect, ground->name);
    } else if (next != NULL && next->terrain.lingers && suffer(outlook, next->effect, next->name)) {
        warn(outlook, "%s is about to strike where you would stand.", phrase_the(next->name).text);
    } else if (ground->terrain.catches == 100 && hero->actor.effects[EFFECT_BURNING] > 1 &&
               hero->lantern.flame != FLAME_BRIGHT) {
        warn(outlook, "You are burning, and would set %s alight.", phrase_the(ground->name).text);
        suffer_ignition(outlook, ground);
    }
}

static void foresee_monsters(struct outlook *outlook)
{
    const struct stage *stage = outlook->hero->game->stage;
    /* A shallow copy, only to reckon odds with: effects wear off before monsters act. */
    struct hero after = *outlook->hero;
    uint8_t *effects = after.actor.effects;
    for (int kind = 0; kind < LASTING_EFFECT_COUNT; kind++)
        effects[kind] -= effects[kind] > 0;

    for (size_t i = 0; i < stage->monster_count; i++) {
        const struct actor *monster = stage->monsters[i];
        int stun = turns_stunned(&after, monster->kind->effect);
        /* Each lost turn may bring another stun. A run of unlikely ones is not reckoned with. */
        if (stun > 0 && monster->kind->effect.chance >= LIKELY_CHANCE)
            stun = LOST_TURNS_MAX;
        if (stun > outlook->lost_turns && most_blows(outlook, &after, monster, outlook->time) > 0)
            outlook->lost_turns = stun;
    }
    for (size_t i = 0; i < stage->monster_count; i++) {
        const struct actor *monster = stage->monsters[i];
        int blows =
            most_blows(outlook, &after, monster, outlook->time + outlook->lost_turns * TURN_TIME);
        if (blows == 0)
            continue;
        int harm = odds_of_blow(&after, monster, &after.actor).harm;
        int venom = wound_from(&after, monster->kind->effect);
        if (bursts(monster))
            add_harm(outlook, (blows - 1) * harm + max_int(harm, venom), monster->kind->name);
        else if (harm > 0)
            add_harm(outlook, blows * (harm + venom), monster->kind->name);
    }
}

/* The turn passes: fire and poison take their toll, and the enemies answer. */
static void foresee_turn(struct outlook *outlook)
{
    const struct hero *hero = outlook->hero;
    const struct actor *nearest;
    outlook->alight |= hero->actor.effects[EFFECT_BURNING] > 0 || is_fire(hero, outlook->position);
    outlook->poisoned |= hero->actor.effects[EFFECT_POISON] > 0;
    if (knowledge_monsters(hero, &nearest, 1) > 0)
        foresee_monsters(outlook);
    add_harm(outlook, outlook->alight ? BURNING_HARM * (1 + outlook->lost_turns) : 0, "fire");
    add_harm(outlook, outlook->poisoned ? POISON_HARM * (1 + outlook->lost_turns) : 0, "poison");
}

static struct foresight foresee(const struct hero *hero, struct command command,
                                const char *step_lead)
{
    struct outlook outlook = {.hero = hero, .position = hero->actor.position, .time = TURN_TIME};
    const struct item *item = actor_item_by_letter(&hero->actor, command.letter);
    const struct thing *ground = knowledge_terrain(hero, hero->actor.position);
    switch (command.kind) {
    case COMMAND_MOVE:
        foresee_step(&outlook, command.direction, step_lead);
        break;
    case COMMAND_WAIT:
        if (is_fire(hero, hero->actor.position))
            warn(&outlook, "You are standing in fire.");
        else if (lingers_to_harm(hero, ground))
            warn(&outlook, "You are standing in %s.", phrase_the(ground->name).text);
        break;
    case COMMAND_LANTERN:
        outlook.time = 0;
        if (command.flame == FLAME_BRIGHT)
            foresee_fumes(&outlook);
        break;
    case COMMAND_USE:
        if (item != NULL && thing_is_lens(item->kind))
            foresee_lens(&outlook, item->kind);
        else if (item != NULL)
            foresee_use(&outlook, item->kind);
        break;
    case COMMAND_THROW:
        if (item != NULL)
            foresee_throw(&outlook, item, command.target);
        break;
    case COMMAND_OPEN:
    case COMMAND_CLOSE:
    case COMMAND_TAKE:
    case COMMAND_TAKE_HERE:
    case COMMAND_DROP:
        break;
    default:
        outlook.time = 0;
    }
    if (outlook.time > 0) {
        foresee_ground(&outlook);
        foresee_turn(&outlook);
    }
    outlook.result.fatal = outlook.result.harm >= actor_stat(&hero->actor, STAT_HEALTH);
    return outlook.result;
}

struct foresight foresight_of(const struct hero *hero, struct command command)
{
    struct foresight worst = foresee(hero, command, "That is a step into");
    if (command.kind != COMMAND_MOVE || hero->actor.effects[EFFECT_CONFUSION] == 0)
        return worst;
    for (command.direction = 0; command.direction < DIRECTION_COUNT; command.direction++) {
        struct foresight astray = foresee(hero, command, "You are confused, and may stagger into");
        struct phrase warning = worst.warning.text[0] != '\0' ? worst.warning : astray.warning;
        if (astray.harm > worst.harm)
            worst = astray;
        worst.warning = warning;
    }
    return worst;
}
