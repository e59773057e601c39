#include "game/handle.h"

#include "game/action.h"
#include "game/combat.h"
#include "game/disguise.h"
#include "game/effect.h"
#include "game/fire.h"
#include "game/flight.h"
#include "game/lantern.h"
#include "game/monster.h"
#include "game/script.h"
#include "game/stage.h"
#include "game/turn.h"

enum { OIL_FIRE_RADIUS = 1, OIL_FIRE_TURNS = 8 };

static enum command_result refuse_letter(struct game *game)
{
    return action_refuse(game, "You have no such item.");
}

/* Items of one kind that are taken one after another, to be told of in one message. */
struct haul {
    struct item item;
    int count;
};

static void report_haul(struct game *game, struct haul *haul)
{
    if (haul->count > 0)
        action_say(game, TONE_PLAIN, "You take %s (%c).",
                   describe_item(game, &haul->item, haul->count).text, haul->item.letter);
    haul->count = 0;
}

/* Returns whether the item has left the floor. */
static bool take_one(struct game *game, const struct floor_item *lying, struct haul *haul)
{
    char letter = actor_letter_for(&game->hero, lying->item.kind);
    if (letter != haul->item.letter)
        report_haul(game, haul);
    if (letter == '\0') {
        action_refuse(game, "Your backpack has no room for %s.",
                      describe_item(game, &lying->item, 1).text);
        return false;
    }
    haul->item = stage_remove_item(game->stage, lying);
    haul->item.letter = action_give(game, haul->item);
    haul->count++;
    return true;
}

enum command_result handle_take(struct game *game, struct point cell)
{
    struct stage *stage = game->stage;
    if (stage_item_at(stage, cell, 0) == NULL)
        return action_refuse(game, "There is nothing %s to take.",
                             point_equal(cell, game->hero.position) ? "here" : "there");
    uint32_t newest = game->last_id; /* what a rule puts down meanwhile stays down */
    struct haul haul = {0};
    bool spent_turn = false;
    enum verdict verdict = VERDICT_SILENT;
    const struct floor_item *lying;
    for (int left = 0; verdict != VERDICT_MOVED && (lying = stage_item_at(stage, cell, left));) {
        uint32_t id = lying->item.id;
        verdict = id > newest ? VERDICT_BLOCKED
                              : script_raise(game, STORY_ON_TAKE, lying->item.kind, cell);
        lying = stage_find_item(stage, cell, id);
        if (lying == NULL || (verdict < VERDICT_BLOCKED && take_one(game, lying, &haul)))
            spent_turn = true;
        else
            left++;
    }
    report_haul(game, &haul);
    return spent_turn || verdict == VERDICT_MOVED ? turn_pass(game, TURN_TIME) : COMMAND_REFUSED;
}

enum command_result handle_drop(struct game *game, char letter)
{
    struct actor *hero = &game->hero;
    struct item dropped = {0};
    int count = 0;
    for (const struct item *item; (item = actor_item_by_letter(hero, letter)) != NULL; count++) {
        dropped = actor_remove_item(hero, item);
        stage_add_item(game->stage, hero->position, dropped)->dropped = true;
    }
    if (count == 0)
        return refuse_letter(game);
    action_say(game, TONE_PLAIN, "You put down %s.", describe_item(game, &dropped, count).text);
    return turn_pass(game, TURN_TIME);
}

static void consume(struct game *game, const struct item *item)
{
    struct actor *hero = &game->hero;
    const struct thing *kind = item->kind;
    action_say(game, TONE_PLAIN, "You %s %s.", describe_use(item),
               describe_the(knowledge_name(game, kind)).text);
    actor_remove_item(hero, item);
    disguise_reveal(game, kind);
    lantern_change_oil(game, kind->item.oil);
    effect_change_stat(game, hero, kind);
    effect_release(game, kind, hero->position, kind->item.type == ITEM_SCROLL ? hero : NULL);
}

/* Why the game itself can do nothing with the item, or NULL. */
static const char *obstacle(const struct game *game, const struct thing *kind)
{
    const struct lantern *lantern = &game->lantern;
    switch (kind->item.type) {
    case ITEM_PLAIN:
        return "You can think of no use for it here.";
    case ITEM_KEY:
        return "To use a key, walk into the door that it fits.";
    case ITEM_MISSILE:
        return "That is for throwing.";
    case ITEM_SCROLL:
        return game->hero.effects[EFFECT_BLINDNESS] > 0 ? "You cannot read while blind." : NULL;
    case ITEM_OIL:
        if (lantern->capacity == 0)
            return "You have no lantern.";
        return lantern->oil == lantern->capacity ? "Your lantern is full." : NULL;
    default:
        return NULL;
    }
}

static const struct item *find_by_id(const struct actor *actor, uint32_t id)
{
    for (int i = 0; i < actor->item_count; i++) {
        if (actor->items[i].id == id)
            return &actor->items[i];
    }
    return NULL;
}

enum command_result handle_use(struct game *game, char letter)
{
    struct actor *hero = &game->hero;
    const struct item *item = actor_item_by_letter(hero, letter);
    if (item == NULL)
        return refuse_letter(game);
    uint32_t id = item->id;
    enum verdict verdict = item->equipped
                               ? VERDICT_SILENT
                               : script_raise(game, STORY_ON_USE, item->kind, hero->position);
    if (verdict >= VERDICT_BLOCKED)
        return script_stopped(game, verdict);

    item = find_by_id(hero, id);
    const char *why_not = item != NULL ? obstacle(game, item->kind) : NULL;
    if (why_not != NULL && verdict == VERDICT_SILENT)
        return action_refuse(game, "%s", why_not);
    if (item != NULL && thing_is_gear(item->kind)) {
        action_say(game, TONE_PLAIN, "You %s %s.", describe_use(item),
                   describe_the(item->kind->name).text);
        actor_equip(hero, item);
    } else if (item != NULL && why_not == NULL) {
        consume(game, item);
    }
    return turn_pass(game, TURN_TIME);
}

/* A potion whose effect is a story's to give is too precious to break. */
static bool breaks(const struct thing *kind)
{
    return kind->item.type == ITEM_OIL ||
           (kind->item.type != ITEM_WEAPON &&
            (kind->effect.kind != EFFECT_NONE || kind->item.change != 0));
}

static void shatter(struct game *game, const struct thing *kind, struct point cell,
                    struct actor *monster)
{
    const struct stage *stage = game->stage;
    bool is_oil = kind->item.type == ITEM_OIL;
    action_say(game, TONE_PLAIN, "%s %s.", describe_the(knowledge_name(game, kind)).text,
               is_oil ? "bursts into flame" : "bursts");
    if (is_oil)
        fire_start(game, cell, OIL_FIRE_RADIUS, OIL_FIRE_TURNS);
    if (monster != NULL || kind->effect.radius > 0)
        disguise_reveal(game, kind);
    if (monster != NULL) {
        monster_alert(game, monster);
        effect_change_stat(game, monster, kind);
    }
    if (game->stage == stage)
        effect_release(game, kind, cell, NULL);
}

static void land(struct game *game, struct item item, struct point cell)
{
    struct stage *stage = game->stage;
    const struct thing *kind = item.kind;
    struct actor *monster = stage_monster_at(stage, cell);
    if (!actor_is_foe(monster))
        monster = NULL;
    bool sharp = kind->item.type == ITEM_WEAPON ||
                 (kind->item.type == ITEM_MISSILE && kind->effect.radius == 0);
    if (!sharp && breaks(kind)) {
        shatter(game, kind, cell, monster);
        return;
    }
    bool hit = sharp && monster != NULL && combat_hero_throw(game, &item, monster);
    if (!hit || !breaks(kind))
        stage_add_item(stage, cell, item);
    else if (!monster->dead && random_chance(&game->random, kind->effect.chance))
        effect_release(game, kind, cell, NULL);
}

enum command_result handle_throw(struct game *game, char letter, struct point target)
{
    const struct item *item = actor_item_by_letter(&game->hero, letter);
    if (item == NULL)
        return refuse_letter(game);
    if (!knowledge_can_throw(item->kind))
        return action_refuse(game, "That is not for throwing.");
    struct point path[THROW_RANGE_MAX];
    int length = flight_path(game, target, false, path);
    if (length == 0)
        return action_refuse(game, "There is no room to throw that way.");
    land(game, actor_remove_item(&game->hero, item), path[length - 1]);
    return turn_pass(game, TURN_TIME);
}
