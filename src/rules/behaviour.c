#include "rules/behaviour.h"

#include "rules/awareness.h"
#include "rules/monster.h"

enum { WHIM_LEAST = 75, WHIM_MOST = 100, STAGGER_CHANCE = 50 };

static const struct behaviour_rule *const rules[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_WANDER] = &behaviour_wander,
    [BEHAVIOUR_SEEK_DOORS] = &behaviour_seek_doors,
    [BEHAVIOUR_HUNT] = &behaviour_hunt,
    [BEHAVIOUR_OPEN_DOORS] = &behaviour_open_doors,
    [BEHAVIOUR_GUARD] = &behaviour_guard,
    [BEHAVIOUR_PACK] = &behaviour_pack,
    [BEHAVIOUR_AMBUSH] = &behaviour_ambush,
    [BEHAVIOUR_FLEE] = &behaviour_flee,
    [BEHAVIOUR_KEEP_DISTANCE] = &behaviour_keep_distance,
    [BEHAVIOUR_SHUN_LIGHT] = &behaviour_shun_light,
    [BEHAVIOUR_SHOOT] = &behaviour_shoot,
    [BEHAVIOUR_STEAL] = &behaviour_steal,
    [BEHAVIOUR_DRINK_LIGHT] = &behaviour_drink_light,
    [BEHAVIOUR_SPLIT] = &behaviour_split,
    [BEHAVIOUR_SUMMON] = &behaviour_summon,
    [BEHAVIOUR_HEAL] = &behaviour_heal,
    [BEHAVIOUR_HOWL] = &behaviour_howl,
    [BEHAVIOUR_BURST] = &behaviour_burst,
    [BEHAVIOUR_HURL] = &behaviour_hurl,
    [BEHAVIOUR_SNUFF] = &behaviour_snuff,
    [BEHAVIOUR_STALK] = &behaviour_stalk,
};

struct option {
    const struct behaviour_rule *rule;
    int utility;
};

static void choose(const struct situation *situation)
{
    const int *weights = situation->monster->kind->monster.weights;
    struct option options[BEHAVIOUR_COUNT]; /* most useful first */
    int count = 0;
    for (int i = 0; i < BEHAVIOUR_COUNT; i++) {
        int utility = weights[i] > 0 ? weights[i] * rules[i]->score(situation) : 0;
        if (utility == 0)
            continue;
        utility *= random_between(&situation->hero->game->random, WHIM_LEAST, WHIM_MOST);
        int place = count++;
        for (; place > 0 && options[place - 1].utility < utility; place--)
            options[place] = options[place - 1];
        options[place] = (struct option){rules[i], utility};
    }
    for (int i = 0; i < count; i++) {
        if (options[i].rule->act(situation))
            return;
    }
}

/* Steps out of steam, gas or the like, if there is anywhere to go. */
static bool leave_harm(struct hero *hero, struct actor *monster)
{
    const struct thing *terrain = stage_terrain(hero->game->stage, monster->position);
    if (thing_lingering_harm(terrain) == EFFECT_NONE || actor_can_stand(monster, terrain))
        return false;
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        if (monster_step(hero, monster,
                         (enum direction)((monster->mind.heading + turn) % DIRECTION_COUNT)))
            return true;
    }
    return false;
}

void behaviour_act(struct hero *hero, struct actor *monster)
{
    if (monster->effects[EFFECT_STUN] > 0)
        return;
    bool slept = monster->mind.awareness == AWARENESS_ASLEEP;
    struct situation situation = {hero, monster,
                                  point_distance(monster->position, hero->actor.position), false};
    situation.sees_hero = awareness_look(hero, monster, situation.distance);
    if (slept)
        return;
    for (int trick = 0; trick < TRICK_COUNT; trick++) {
        if (monster->mind.cooldowns[trick] > 0)
            monster->mind.cooldowns[trick]--;
    }
    if (monster->effects[EFFECT_CONFUSION] > 0 &&
        random_chance(&hero->game->random, STAGGER_CHANCE))
        monster_step(hero, monster,
                     (enum direction)random_below(&hero->game->random, DIRECTION_COUNT));
    else if (monster->effects[EFFECT_FEAR] > 0)
        monster_retreat(hero, monster);
    else if (!leave_harm(hero, monster))
        choose(&situation);
}
