#include "rules/ally.h"

#include "game/line.h"
#include "game/party.h"
#include "rules/arrival.h"
#include "rules/combat.h"
#include "rules/monster.h"

enum {
    GUARD_RANGE = 5, /* from the hero, within which an ally goes after enemies */
    LOST_RANGE = 8,
    MENDING_TURNS = 10,
    DISTRACTION_CHANCE = 33
};

/* Sleeping and unaware monsters are left alone, so that the hero can still creep past. */
static struct actor *nearest_enemy(const struct hero *hero, const struct actor *ally)
{
    const struct stage *stage = hero->game->stage;
    struct actor *nearest = NULL;
    int least = LOST_RANGE;
    for (size_t i = 0; i < stage->monster_count; i++) {
        struct actor *other = stage->monsters[i];
        int distance = point_distance(other->position, ally->position);
        if (distance < least && actor_is_foe(other) && other->mind.awareness == AWARENESS_HUNTING &&
            point_distance(other->position, hero->actor.position) <= GUARD_RANGE &&
            line_is_clear(stage, ally->position, other->position)) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

/* Out of sight, an ally that is far behind or shut out finds a way of its own. */
static void follow(struct hero *hero, struct actor *ally)
{
    int distance = point_distance(ally->position, hero->actor.position);
    bool unseen = !line_is_clear(hero->game->stage, ally->position, hero->actor.position);
    if (distance <= 1)
        return;
    if ((unseen && distance > LOST_RANGE) ||
        (!monster_approach(hero, ally, hero->actor.position) && unseen))
        arrival_rejoin(hero, ally);
}

void ally_act(struct hero *hero, struct actor *ally)
{
    if (ally->effects[EFFECT_STUN] > 0)
        return;
    ally->mind.awareness = AWARENESS_UNAWARE;
    if (party_turns(hero) % MENDING_TURNS == 0)
        actor_change_stat(ally, STAT_HEALTH, 1, false);

    struct actor *enemy = nearest_enemy(hero, ally);
    if (enemy != NULL && point_distance(enemy->position, ally->position) == 1)
        combat_between_monsters(hero, ally, enemy);
    else if (enemy == NULL || !monster_approach(hero, ally, enemy->position))
        follow(hero, ally);
}

bool ally_draw_blow(struct hero *hero, const struct allies *allies, struct actor *enemy)
{
    if (allies->count == 0 || enemy->mind.awareness != AWARENESS_HUNTING ||
        enemy->kind->monster.weights[BEHAVIOUR_HUNT] == 0 || enemy->effects[EFFECT_STUN] > 0 ||
        enemy->effects[EFFECT_FEAR] > 0 || actor_is_fleeing(enemy))
        return false;
    for (int i = 0; i < allies->count; i++) {
        struct actor *ally = allies->all[i];
        if (ally->dead || point_distance(ally->position, enemy->position) != 1)
            continue;
        if (point_distance(hero->actor.position, enemy->position) == 1 &&
            !random_chance(&hero->game->random, DISTRACTION_CHANCE))
            return false;
        combat_between_monsters(hero, enemy, ally);
        return true;
    }
    return false;
}
