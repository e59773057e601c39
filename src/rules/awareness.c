#include "rules/awareness.h"

#include "game/light.h"
#include "game/line.h"
#include "game/party.h"
#include "game/sight.h"

enum {
    HUNT_PATIENCE = 20,
    AMBUSH_RANGE = 2,
    PACK_CALL_RANGE = 6,
    TRACKING_RANGE = 3,
    DARK_IMPATIENCE = 4 /* a hunt for a hidden hero is given up this much sooner */
};

/* How the hero's light gives the hero away. */
struct exposure {
    int range;  /* at which a monster can notice, if its sight is that long */
    int notice; /* chance in a hundred each turn, awake */
    int wake;   /* and asleep */
};

static struct exposure exposure(const struct hero *hero)
{
    if (hero->actor.effects[EFFECT_SHROUD] > 0)
        return (struct exposure){1, 25, 0};
    if (sight_hero_is_hidden(hero))
        return (struct exposure){2, 20, 3};
    if (!sight_hero_is_lit(hero))
        return (struct exposure){3, 25, 4};
    if (light_is_bright(hero) && !hero->view.refuge)
        return (struct exposure){LEVEL_MAX_SIDE, 100, 35};
    if (hero->lantern.capacity == 0 || hero->game->stage->lit)
        return (struct exposure){LEVEL_MAX_SIDE, 100, 15};
    return (struct exposure){6, 60, 12};
}

void awareness_alert(const struct hero *hero, struct actor *monster)
{
    struct mind *mind = &monster->mind;
    if (party_quarry(hero->game, monster) == NULL)
        mind->quarry = (uint8_t)hero->seat.number;
    if (!point_equal(mind->goal, hero->actor.position))
        mind->route_length = 0;
    mind->awareness = AWARENESS_HUNTING;
    mind->goal = hero->actor.position;
    mind->patience = HUNT_PATIENCE;
}

void awareness_rouse(struct hero *hero, struct point centre, int radius, const struct thing *kind)
{
    for (size_t i = 0; i < hero->game->stage->monster_count; i++) {
        struct actor *monster = hero->game->stage->monsters[i];
        if (point_distance(monster->position, centre) <= radius &&
            (kind == NULL || monster->kind == kind)) {
            awareness_alert(hero, monster);
            monster->mind.goal = centre;
            monster->mind.route_length = 0;
        }
    }
}

static bool has_line_to_hero(const struct hero *hero, const struct actor *monster, int distance)
{
    if (sight_at(&hero->view, monster->position) != SIGHT_BLOCKED)
        return true;
    /* The view ends in a circle at the level's sight, but a monster's own may be longer. */
    return distance * 3 > hero->view.radius * 2 &&
           line_is_clear(hero->game->stage, monster->position, hero->actor.position);
}

static bool could_notice(const struct hero *hero, const struct actor *monster, int distance)
{
    const struct monster_traits *traits = &monster->kind->monster;
    if (distance > max_int(traits->sight, 1))
        return false;
    bool hunting = monster->mind.awareness == AWARENESS_HUNTING;
    int range = min_int(traits->sight, exposure(hero).range);
    if (!hunting)
        range -= hero->gear.stealth;
    else if (hero->actor.effects[EFFECT_SHROUD] == 0)
        range += sight_hero_is_hidden(hero) ? 0 : TRACKING_RANGE;
    if (!hunting && traits->weights[BEHAVIOUR_AMBUSH] > 0)
        range = min_int(range, AMBUSH_RANGE);
    if (monster->effects[EFFECT_BLINDNESS] > 0)
        range = 1;
    return distance <= max_int(range, 1) && has_line_to_hero(hero, monster, distance);
}

struct hero *awareness_focus(const struct game *game, const struct actor *monster)
{
    struct hero *focus = NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < game->hero_count; i++) {
        struct hero *hero = game->heroes[(monster->mind.quarry + i) % game->hero_count];
        int distance = point_distance(monster->position, hero->actor.position);
        if (party_is_standing(hero) && distance < least && could_notice(hero, monster, distance)) {
            focus = hero;
            least = distance;
        }
    }
    if (focus == NULL)
        focus = party_quarry(game, monster);
    return focus != NULL ? focus : party_nearest(game, monster->position);
}

/* With `flare`, the flame has just been turned up, which nothing awake can miss. */
static bool notices_hero(struct hero *hero, const struct actor *monster, int distance, bool flare)
{
    if (!could_notice(hero, monster, distance))
        return false;
    struct exposure exposed = exposure(hero);
    bool hunting = monster->mind.awareness == AWARENESS_HUNTING;
    int wake = exposed.wake * max_int(100 - hero_trait(hero, TRAIT_HUSH), 0) / 100;
    bool asleep = monster->mind.awareness == AWARENESS_ASLEEP;
    return hunting || random_chance(&hero->game->random, asleep  ? wake
                                                         : flare ? 100
                                                                 : exposed.notice);
}

bool awareness_look(struct hero *hero, struct actor *monster, int distance)
{
    struct mind *mind = &monster->mind;
    if (notices_hero(hero, monster, distance, false)) {
        if (mind->awareness != AWARENESS_HUNTING && monster->kind->monster.weights[BEHAVIOUR_PACK])
            awareness_rouse(hero, hero->actor.position, distance + PACK_CALL_RANGE, monster->kind);
        awareness_alert(hero, monster);
        return true;
    }
    mind->patience =
        (uint8_t)max_int(mind->patience - (sight_hero_is_hidden(hero) ? DARK_IMPATIENCE : 1), 0);
    if (mind->patience == 0 && mind->awareness == AWARENESS_HUNTING) {
        mind->awareness = AWARENESS_UNAWARE;
        mind->route_length = 0;
    }
    return false;
}

void awareness_flare(struct hero *hero)
{
    const struct stage *stage = hero->game->stage;
    for (size_t i = 0; i < stage->monster_count; i++) {
        struct actor *monster = stage->monsters[i];
        if (actor_is_foe(monster) &&
            notices_hero(hero, monster, point_distance(monster->position, hero->actor.position),
                         true))
            awareness_alert(hero, monster);
    }
}

void awareness_shake_off(struct game *game)
{
    for (size_t i = 0; i < game->stage->monster_count; i++) {
        struct mind *mind = &game->stage->monsters[i]->mind;
        if (mind->awareness == AWARENESS_HUNTING) {
            mind->awareness = AWARENESS_UNAWARE;
            mind->route_length = 0;
        }
    }
}
