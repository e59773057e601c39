#include "game/walk.h"

#include "game/action.h"
#include "game/combat.h"
#include "game/effect.h"
#include "game/script.h"
#include "game/stage.h"
#include "game/turn.h"

#include <string.h>

enum { STAGGER_CHANCE = 50 };

static enum command_result unlock(struct game *game, struct point door)
{
    const struct thing *key = level_first_placed(game->stage->level, PLACEMENT_LOCK, door);
    if (key == NULL)
        return action_refuse(game, "It is locked, and there is no keyhole.");
    const struct item *held = actor_item_of_kind(&game->hero, key);
    if (held == NULL)
        return action_refuse(game, "It is locked. You need %s.", describe_the(key->name).text);
    action_say(game, TONE_PLAIN, "You unlock the door with %s%s.", describe_the(key->name).text,
               key->item.single_use ? ", which stays in the lock" : "");
    if (key->item.single_use)
        actor_remove_item(&game->hero, held);
    action_swing_door(game, door, TERRAIN_OPEN_DOOR);
    return turn_pass(game, TURN_TIME);
}

static enum command_result open_at(struct game *game, struct point door)
{
    enum verdict verdict = script_raise_open(game, door);
    if (verdict >= VERDICT_BLOCKED)
        return script_stopped(game, verdict);

    const struct thing *terrain = stage_terrain(game->stage, door);
    if (terrain->terrain.like == TERRAIN_LOCKED_DOOR)
        return unlock(game, door);
    if (terrain->terrain.like == TERRAIN_CLOSED_DOOR)
        action_swing_door(game, door, TERRAIN_OPEN_DOOR);
    if (terrain->terrain.like == TERRAIN_CLOSED_DOOR || verdict == VERDICT_RAN)
        return turn_pass(game, TURN_TIME);
    if (terrain->terrain.like == TERRAIN_OPEN_DOOR)
        return action_refuse(game, "That door is already open.");
    if (terrain->terrain.like == TERRAIN_GATE)
        return action_refuse(game, "You cannot open %s.", describe_the(terrain->name).text);
    return action_refuse(game, "There is no door there.");
}

enum command_result walk_open(struct game *game, enum direction direction)
{
    return open_at(game, point_step(game->hero.position, direction));
}

enum command_result walk_close(struct game *game, enum direction direction)
{
    struct point door = point_step(game->hero.position, direction);
    const struct thing *terrain = stage_terrain(game->stage, door);
    const struct actor *monster = stage_monster_at(game->stage, door);
    const struct floor_item *item = stage_item_at(game->stage, door, 0);
    if (!thing_is_door(terrain))
        return action_refuse(game, "There is no door there.");
    if (terrain->terrain.like != TERRAIN_OPEN_DOOR)
        return action_refuse(game, "That door is already closed.");
    if (monster != NULL || item != NULL)
        return action_refuse(game, "There is something in the doorway: %s.",
                             monster != NULL ? describe_a(monster->kind->name).text
                                             : describe_item(game, &item->item, 1).text);
    action_swing_door(game, door, TERRAIN_CLOSED_DOOR);
    return turn_pass(game, TURN_TIME);
}

/* Names the items of one kind that lie underfoot from *index up, and moves past them. */
static struct phrase name_alike(const struct game *game, int *index)
{
    const struct floor_item *first = stage_item_at(game->stage, game->hero.position, *index);
    const struct floor_item *next = first;
    int count = 0;
    for (; next != NULL && next->item.kind == first->item.kind; count++)
        next = stage_item_at(game->stage, game->hero.position, ++*index);
    return first != NULL ? describe_item(game, &first->item, count) : (struct phrase){""};
}

static void mention_items(struct game *game)
{
    if (stage_item_at(game->stage, game->hero.position, 0) == NULL)
        return;
    int index = 0;
    struct phrase first = name_alike(game, &index);
    struct phrase second = name_alike(game, &index);
    bool more = stage_item_at(game->stage, game->hero.position, index) != NULL;
    action_say(game, TONE_PLAIN, "You see %s%s%s here%s.", first.text,
               second.text[0] != '\0' ? " and " : "", second.text, more ? ", and more" : "");
}

static enum command_result step(struct game *game, struct point to, enum direction direction)
{
    struct stage *stage = game->stage;
    game->hero.position = to;
    const struct thing *marker = stage_terrain(stage, to)->terrain.like == TERRAIN_TELEPORTER
                                     ? level_first_placed(stage->level, PLACEMENT_TELEPORTER, to)
                                     : NULL;
    if (marker != NULL && action_teleport(game, marker))
        action_say(game, TONE_NOTICE, "The world blinks, and you are elsewhere.");
    else
        effect_tread(game, &game->hero);
    mention_items(game);

    bool landed = game->stage == stage && point_equal(game->hero.position, to);
    if (landed && game->outcome == OUTCOME_PLAYING && actor_style(&game->hero) == STYLE_LUNGE) {
        struct actor *monster = stage_monster_at(stage, point_step(to, direction));
        if (actor_is_foe(monster))
            combat_hero_lunge(game, monster);
    }
    return turn_pass(game, TURN_TIME);
}

static enum command_result bump(struct game *game, const struct thing *thing)
{
    /* A story has had its say, so the game need not add its own. */
    if (game->story_ran)
        return COMMAND_INSTANT;
    if (thing->kind == THING_TERRAIN && thing->terrain.like == TERRAIN_VOID)
        return action_refuse(game, "You cannot go that way.");
    return action_refuse(game, "%s is in the way.", describe_the(thing->name).text);
}

static enum command_result move(struct game *game, enum direction direction)
{
    struct stage *stage = game->stage;
    struct point to = point_step(game->hero.position, direction);
    struct actor *monster = stage_monster_at(stage, to);
    enum verdict verdict = VERDICT_SILENT;
    if (monster != NULL)
        verdict = script_raise(game, STORY_ON_ENTER, monster->kind, to);
    /* An attack is no step onto what lies under the foe. */
    if (verdict < VERDICT_BLOCKED && !actor_is_foe(stage_monster_at(stage, to))) {
        if (game->hero.effects[EFFECT_SNARE] > 0 && stage_terrain(stage, to)->terrain.walkable) {
            action_say(game, TONE_NOTICE, "You struggle to pull free.");
            return turn_pass(game, TURN_TIME);
        }
        verdict = script_raise_step(game, STORY_ON_ENTER, game->hero.position, to);
    }
    if (verdict >= VERDICT_BLOCKED)
        return script_stopped(game, verdict);

    monster = stage_monster_at(stage, to);
    if (monster != NULL && monster->kind->monster.peaceful)
        return bump(game, monster->kind);
    if (monster != NULL)
        return turn_pass(game, combat_hero_attack(game, monster));
    const struct thing *terrain = stage_terrain(stage, to);
    if (terrain->terrain.walkable && stage_contains(stage, to))
        return step(game, to, direction);
    return thing_is_door(terrain) ? open_at(game, to) : bump(game, terrain);
}

enum command_result walk_move(struct game *game, enum direction direction)
{
    if (game->hero.effects[EFFECT_CONFUSION] == 0 || !random_chance(&game->random, STAGGER_CHANCE))
        return move(game, direction);
    action_say(game, TONE_NOTICE, "You stagger.");
    enum command_result result =
        move(game, (enum direction)random_below(&game->random, DIRECTION_COUNT));
    return result == COMMAND_TOOK_TURN ? result : turn_pass(game, TURN_TIME);
}

static enum command_result take_stairs(struct game *game, bool down)
{
    const struct stage *stage = game->stage;
    const char *way = down ? "down" : "up";
    enum terrain_kind stairs = down ? TERRAIN_STAIRS_DOWN : TERRAIN_STAIRS_UP;
    if (stage_terrain(stage, game->hero.position)->terrain.like != stairs)
        return action_refuse(game, "There are no stairs %s here.", way);
    enum verdict verdict =
        script_raise(game, down ? STORY_ON_DESCEND : STORY_ON_ASCEND, NULL, game->hero.position);
    if (verdict >= VERDICT_BLOCKED)
        return script_stopped(game, verdict);
    if (down ? stage->plan->next == WORLD_NO_LEVEL : stage->above == NULL)
        return verdict == VERDICT_RAN ? COMMAND_INSTANT
                                      : action_refuse(game, "The way %s is blocked.", way);

    const struct level_plan *plan =
        down ? &game->world->levels[stage->plan->next] : stage->above->plan;
    size_t article = strncmp(plan->name, "The ", strlen("The ")) == 0 ? strlen("The ") : 0;
    action_say(game, TONE_PLAIN, "You climb %s to %s%s.", way, article > 0 ? "the " : "",
               plan->name + article);
    action_goto(game, plan, NULL, down ? NULL : &stage->above_cell);
    /* The monsters there get no free blow at someone who has not yet seen them. */
    return turn_pass(game, 0);
}

enum command_result walk_descend(struct game *game)
{
    return take_stairs(game, true);
}

enum command_result walk_ascend(struct game *game)
{
    return take_stairs(game, false);
}
