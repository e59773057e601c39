#include "rules/walk.h"

#include "game/describe.h"
#include "game/odds.h"
#include "game/party.h"
#include "rules/arrival.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/lantern.h"
#include "rules/party/aid.h"
#include "rules/script.h"
#include "rules/spread.h"
#include "rules/turn.h"

#include <string.h>

enum { STAGGER_CHANCE = 50 };

static enum command_result unlock(struct hero *hero, struct point door)
{
    const struct thing *key = level_first_placed(hero->game->stage->level, PLACEMENT_LOCK, door);
    if (key == NULL)
        return hero_refuse(hero, "It is locked, and there is no keyhole.");
    const struct item *held = actor_item_of_kind(&hero->actor, key);
    if (held == NULL)
        return hero_refuse(hero, "It is locked. You need %s.", phrase_the(key->name).text);
    hero_say(hero, TONE_PLAIN, "You unlock the door with %s%s.", phrase_the(key->name).text,
             key->item.single_use ? ", which stays in the lock" : "");
    if (key->item.single_use)
        actor_remove_item(&hero->actor, held);
    game_swing_door(hero->game, door, TERRAIN_OPEN_DOOR);
    return turn_pass(hero, TURN_TIME);
}

static enum command_result light_lamp(struct hero *hero, const struct thing *lamp, struct point at)
{
    if (!lantern_pay(hero, lamp->terrain.cost))
        return hero_refuse(hero, "Lighting %s takes %d oil, which you cannot spare.",
                           phrase_the(lamp->name).text, lamp->terrain.cost);
    hero_say(hero, TONE_GOOD, "You light %s with %d oil.", phrase_the(lamp->name).text,
             lamp->terrain.cost);
    spread_ignite(hero->game, at);
    return turn_pass(hero, TURN_TIME);
}

static enum command_result open_at(struct hero *hero, struct point door)
{
    enum verdict verdict = script_raise_open(hero, door);
    if (verdict >= VERDICT_BLOCKED)
        return turn_stopped_by_story(hero, verdict);

    const struct thing *terrain = stage_terrain(hero->game->stage, door);
    if (terrain->terrain.cost > 0)
        return light_lamp(hero, terrain, door);
    if (terrain->terrain.like == TERRAIN_LOCKED_DOOR)
        return unlock(hero, door);
    if (terrain->terrain.like == TERRAIN_CLOSED_DOOR)
        game_swing_door(hero->game, door, TERRAIN_OPEN_DOOR);
    if (terrain->terrain.like == TERRAIN_CLOSED_DOOR || verdict == VERDICT_RAN)
        return turn_pass(hero, TURN_TIME);
    if (terrain->terrain.like == TERRAIN_OPEN_DOOR)
        return hero_refuse(hero, "That door is already open.");
    if (terrain->terrain.like == TERRAIN_GATE)
        return hero_refuse(hero, "You cannot open %s.", phrase_the(terrain->name).text);
    return hero_refuse(hero, "There is no door there.");
}

enum command_result walk_open(struct hero *hero, enum direction direction)
{
    return open_at(hero, point_step(hero->actor.position, direction));
}

enum command_result walk_close(struct hero *hero, enum direction direction)
{
    struct point door = point_step(hero->actor.position, direction);
    const struct thing *terrain = stage_terrain(hero->game->stage, door);
    const struct actor *monster = stage_monster_at(hero->game->stage, door);
    const struct floor_item *item = stage_item_at(hero->game->stage, door, 0);
    if (!thing_is_door(terrain))
        return hero_refuse(hero, "There is no door there.");
    if (terrain->terrain.like != TERRAIN_OPEN_DOOR)
        return hero_refuse(hero, "That door is already closed.");
    const struct hero *friend = party_hero_at(hero->game, door, false);
    if (friend != NULL)
        return hero_refuse(hero, "%s is in the doorway.", friend->seat.name);
    if (monster != NULL || item != NULL)
        return hero_refuse(hero, "There is something in the doorway: %s.",
                           monster != NULL ? phrase_a(monster->kind->name).text
                                           : describe_item(hero, &item->item, 1).text);
    game_swing_door(hero->game, door, TERRAIN_CLOSED_DOOR);
    return turn_pass(hero, TURN_TIME);
}

/* Names the items of one kind that lie underfoot from *index up, and moves past them. */
static struct phrase name_alike(const struct hero *hero, int *index)
{
    const struct floor_item *first = stage_item_at(hero->game->stage, hero->actor.position, *index);
    const struct floor_item *next = first;
    int count = 0;
    for (; next != NULL && next->item.kind == first->item.kind; count++)
        next = stage_item_at(hero->game->stage, hero->actor.position, ++*index);
    return first != NULL ? describe_item(hero, &first->item, count) : (struct phrase){""};
}

static void mention_items(struct hero *hero)
{
    if (stage_item_at(hero->game->stage, hero->actor.position, 0) == NULL)
        return;
    int index = 0;
    struct phrase first = name_alike(hero, &index);
    struct phrase second = name_alike(hero, &index);
    bool more = stage_item_at(hero->game->stage, hero->actor.position, index) != NULL;
    hero_say(hero, TONE_PLAIN, "You see %s%s%s here%s.", first.text,
             second.text[0] != '\0' ? " and " : "", second.text, more ? ", and more" : "");
}

/* Returns whether the hero is still there to take the step. */
static bool survive_parting_blows(struct hero *hero, struct point to)
{
    const struct stage *stage = hero->game->stage;
    struct point from = hero->actor.position;
    for (size_t i = 0; hero_trait(hero, TRAIT_PARTING_BLOW) > 0 && i < stage->monster_count; i++) {
        int chance = odds_of_parting_blow(hero, stage->monsters[i], to);
        if (chance == 0 || !random_chance(&hero->game->random, chance))
            continue;
        hero_say(hero, TONE_NOTICE, "Your light shows %s your back.",
                 describe_actor(hero, stage->monsters[i]).text);
        combat_monster_attack(hero, stage->monsters[i]);
        if (game_is_interrupted(hero->game) || hero->actor.dead ||
            !point_equal(hero->actor.position, from))
            return false;
    }
    const struct actor *in_the_way = stage_monster_at(stage, to);
    return in_the_way == NULL || in_the_way->mind.ally;
}

static enum command_result jump(struct hero *hero, const struct thing *chasm)
{
    if (hero->game->stage->plan->next == WORLD_NO_LEVEL)
        return hero_refuse(hero, "Nothing lies below %s to land on.", phrase_the(chasm->name).text);
    enum verdict verdict = script_raise(hero, STORY_ON_DESCEND, NULL, hero->actor.position);
    if (verdict >= VERDICT_BLOCKED)
        return turn_stopped_by_story(hero, verdict);
    combat_fall(hero, &hero->actor, chasm);
    return turn_pass(hero, 0);
}

static enum command_result step(struct hero *hero, struct point to, enum direction direction)
{
    struct stage *stage = hero->game->stage;
    if (!survive_parting_blows(hero, to))
        return turn_pass(hero, TURN_TIME);
    struct actor *ally = stage_monster_at(stage, to);
    if (ally != NULL) {
        ally->position = hero->actor.position;
        ally->mind.route_length = 0;
    }
    struct hero *friend = party_hero_at(hero->game, to, false);
    if (friend != NULL)
        friend->actor.position = hero->actor.position;
    hero->actor.position = to;
    const struct thing *marker = stage_terrain(stage, to)->terrain.like == TERRAIN_TELEPORTER
                                     ? level_first_placed(stage->level, PLACEMENT_TELEPORTER, to)
                                     : NULL;
    if (marker != NULL && arrival_teleport(hero, marker))
        hero_say(hero, TONE_NOTICE, "The world blinks, and you are elsewhere.");
    else
        effect_tread(hero, &hero->actor);
    mention_items(hero);

    if (!game_is_interrupted(hero->game) && point_equal(hero->actor.position, to) &&
        actor_style(&hero->actor) == STYLE_LUNGE) {
        struct actor *monster = stage_monster_at(stage, point_step(to, direction));
        if (actor_is_foe(monster))
            combat_hero_lunge(hero, monster);
    }
    return turn_pass(hero, TURN_TIME);
}

static enum command_result bump(struct hero *hero, const struct thing *thing)
{
    /* A story has had its say, so the game need not add its own. */
    if (hero->game->scratch.story_ran)
        return COMMAND_INSTANT;
    if (thing->kind == THING_TERRAIN && thing->terrain.like == TERRAIN_VOID)
        return hero_refuse(hero, "You cannot go that way.");
    return hero_refuse(hero, "%s is in the way.", phrase_the(thing->name).text);
}

static enum command_result move(struct hero *hero, enum direction direction)
{
    struct stage *stage = hero->game->stage;
    struct point to = point_step(hero->actor.position, direction);
    struct actor *monster = stage_monster_at(stage, to);
    enum verdict verdict = VERDICT_SILENT;
    if (monster != NULL)
        verdict = script_raise(hero, STORY_ON_ENTER, monster->kind, to);
    /* An attack is no step onto what lies under the foe. */
    if (verdict < VERDICT_BLOCKED && !actor_is_foe(stage_monster_at(stage, to))) {
        if (hero->actor.effects[EFFECT_SNARE] > 0 && stage_terrain(stage, to)->terrain.walkable) {
            hero_say(hero, TONE_NOTICE, "You struggle to pull free.");
            return turn_pass(hero, TURN_TIME);
        }
        verdict = script_raise_step(hero, STORY_ON_ENTER, hero->actor.position, to);
    }
    if (verdict >= VERDICT_BLOCKED)
        return turn_stopped_by_story(hero, verdict);

    monster = stage_monster_at(stage, to);
    if (monster != NULL && actor_is_peaceful(monster))
        return bump(hero, monster->kind);
    if (actor_is_foe(monster))
        return turn_pass(hero, combat_hero_attack(hero, monster));
    struct hero *fallen = party_hero_at(hero->game, to, true);
    if (fallen != NULL && monster == NULL && party_hero_at(hero->game, to, false) == NULL &&
        aid_relight(hero, fallen))
        return turn_pass(hero, TURN_TIME);
    const struct thing *terrain = stage_terrain(stage, to);
    if (terrain->terrain.walkable && stage_contains(stage, to))
        return step(hero, to, direction);
    if (terrain->terrain.fall > 0)
        return jump(hero, terrain);
    return thing_is_door(terrain) || terrain->terrain.cost > 0 ? open_at(hero, to)
                                                               : bump(hero, terrain);
}

enum command_result walk_move(struct hero *hero, enum direction direction)
{
    if (hero->actor.effects[EFFECT_CONFUSION] == 0 ||
        !random_chance(&hero->game->random, STAGGER_CHANCE))
        return move(hero, direction);
    hero_say(hero, TONE_NOTICE, "You stagger.");
    enum command_result result =
        move(hero, (enum direction)random_below(&hero->game->random, DIRECTION_COUNT));
    return result == COMMAND_TOOK_TURN ? result : turn_pass(hero, TURN_TIME);
}

static enum command_result take_stairs(struct hero *hero, bool down)
{
    const struct stage *stage = hero->game->stage;
    const char *way = down ? "down" : "up";
    enum terrain_kind stairs = down ? TERRAIN_STAIRS_DOWN : TERRAIN_STAIRS_UP;
    if (stage_terrain(stage, hero->actor.position)->terrain.like != stairs)
        return hero_refuse(hero, "There are no stairs %s here.", way);
    enum verdict verdict =
        script_raise(hero, down ? STORY_ON_DESCEND : STORY_ON_ASCEND, NULL, hero->actor.position);
    if (verdict >= VERDICT_BLOCKED)
        return turn_stopped_by_story(hero, verdict);
    if (down ? stage->plan->next == WORLD_NO_LEVEL : stage->above == NULL)
        return verdict == VERDICT_RAN ? COMMAND_INSTANT
                                      : hero_refuse(hero, "The way %s is blocked.", way);

    const struct level_plan *plan =
        down ? &hero->game->world->levels[stage->plan->next] : stage->above->plan;
    size_t article = strncmp(plan->name, "The ", strlen("The ")) == 0 ? strlen("The ") : 0;
    hero_say(hero, TONE_PLAIN, "You climb %s to %s%s.", way, article > 0 ? "the " : "",
             plan->name + article);
    party_say(hero, TONE_NOTICE, "%s leads the party %s.", hero->seat.name, way);
    hero->game->scratch.departure =
        (struct destination){plan, .cell = down ? NULL : &stage->above_cell};
    /* The monsters there get no free blow at someone who has not yet seen them. */
    return turn_pass(hero, 0);
}

enum command_result walk_descend(struct hero *hero)
{
    return take_stairs(hero, true);
}

enum command_result walk_ascend(struct hero *hero)
{
    return take_stairs(hero, false);
}
