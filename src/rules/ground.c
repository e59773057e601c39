#include "rules/ground.h"

#include "game/party.h"
#include "game/phrase.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/spread.h"

static void set_off_fumes(struct hero *hero)
{
    bool told = false;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            struct point point = point_add(hero->actor.position, (struct point){x, y});
            const struct thing *terrain = stage_terrain(hero->game->stage, point);
            if (!terrain->terrain.fumes)
                continue;
            const struct thing *result = terrain->terrain.ignites.thing;
            if (!told && result != NULL && result->terrain.lasts == 0)
                hero_say(hero, TONE_NOTICE, "%s answers your flame.",
                         phrase_the(terrain->name).text);
            else if (!told)
                hero_say(hero, TONE_BAD, "Your flame sets off %s!", phrase_the(terrain->name).text);
            told = true;
            spread_ignite(hero->game, point);
        }
    }
}

static void carry_fire(struct game *game, const struct actor *actor)
{
    if (!actor->dead && actor->effects[EFFECT_BURNING] > 0 &&
        stage_terrain(game->stage, actor->position)->terrain.catches == 100)
        spread_ignite(game, actor->position);
}

static void suffer(struct hero *hero, struct actor *actor)
{
    const struct thing *terrain = stage_terrain(hero->game->stage, actor->position);
    if (actor->dead || game_is_interrupted(hero->game))
        return;
    if (terrain->terrain.fall > 0)
        combat_fall(hero, actor, terrain);
    else if (terrain->terrain.lingers)
        effect_release(hero, terrain, actor->position, NULL);
}

static bool is_near_cover(const struct hero *hero)
{
    const struct stage *stage = hero->game->stage;
    for (size_t i = 0; stage->cover_count > 0 && i < stage->change_count; i++) {
        if (stage->changes[i].cover != NULL &&
            point_distance(stage_point(stage, stage->changes[i].cell), hero->actor.position) <=
                PARTY_NEAR)
            return true;
    }
    return false;
}

/* Covers keep pace with the heroes near them, or with all if none is. */
static bool moves_ground(const struct hero *hero)
{
    for (const struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (is_near_cover(friend) && !is_near_cover(hero))
            return false;
    }
    return pace_take_turn(&hero->game->party.ground, hero->seat.number, 1);
}

void ground_pass_turn(struct hero *hero)
{
    struct game *game = hero->game;
    const struct stage *stage = game->stage;
    if (hero->lantern.flame == FLAME_BRIGHT)
        set_off_fumes(hero);
    carry_fire(game, &hero->actor);
    if (moves_ground(hero)) {
        for (size_t i = 0; i < stage->monster_count; i++)
            carry_fire(game, stage->monsters[i]);
        spread_pass_turn(game);
        for (size_t i = 0, count = stage->monster_count; i < count; i++)
            suffer(hero, stage->monsters[i]);
    }
    suffer(hero, &hero->actor);
}
