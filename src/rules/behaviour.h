/*
 * How a monster chooses. Each behaviour scores the situation from 0 to 100; that, times the weight
 * in the monster's definition and a little chance, is its utility. The most useful behaviour that
 * turns out to be possible is the one carried out.
 */
#pragma once

#include "game/game.h"

/* What a monster knows as it chooses. */
struct situation {
    struct hero *hero;
    struct actor *monster;
    int distance; /* to the hero */
    bool sees_hero;
};

struct behaviour_rule {
    int (*score)(const struct situation *situation);
    bool (*act)(const struct situation *situation); /* false, with nothing done, if it cannot */
};

/* The usual scores, so that a trick outranks a blow, and a blow a stroll. */
enum { SCORE_IDLE = 20, SCORE_ERRAND = 30, SCORE_CHASE = 60, SCORE_URGENT = 100 };

/* One action of a monster: it looks for the hero, and then does what has the most utility. */
void behaviour_act(struct hero *hero, struct actor *monster);

/* Ways of getting about: behaviour_move.c. */
extern const struct behaviour_rule behaviour_wander, behaviour_seek_doors, behaviour_hunt,
    behaviour_open_doors, behaviour_guard, behaviour_pack, behaviour_ambush, behaviour_flee,
    behaviour_keep_distance, behaviour_shun_light, behaviour_stalk;

/* Tricks: behaviour_trick.c. */
extern const struct behaviour_rule behaviour_shoot, behaviour_steal, behaviour_drink_light,
    behaviour_split, behaviour_summon, behaviour_heal, behaviour_howl, behaviour_burst,
    behaviour_hurl, behaviour_snuff;
