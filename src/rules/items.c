#include "rules/items.h"

#include "game/describe.h"
#include "game/disguise.h"
#include "game/knowledge.h"
#include "rules/awareness.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/lantern.h"
#include "rules/lens.h"
#include "rules/script.h"
#include "rules/spawn.h"
#include "rules/spread.h"
#include "rules/turn.h"

/* Pedestals this near to each other offer one choice. */
enum { PEDESTAL_RANGE = 12 };

static enum command_result refuse_letter(struct hero *hero)
{
    return hero_refuse(hero, "You have no such item.");
}

/* Items of one kind that are taken one after another, to be told of in one message. */
struct haul {
    struct item item;
    int count;
};

static void report_haul(struct hero *hero, struct haul *haul)
{
    if (haul->count > 0)
        hero_say(hero, TONE_PLAIN, "You take %s (%c).",
                 describe_item(hero, &haul->item, haul->count).text, haul->item.letter);
    haul->count = 0;
}

/* Returns whether the item has left the floor. */
static bool take_one(struct hero *hero, const struct floor_item *lying, struct haul *haul)
{
    char letter = actor_letter_for(&hero->actor, lying->item.kind);
    if (letter != haul->item.letter)
        report_haul(hero, haul);
    if (letter == '\0') {
        hero_refuse(hero, "Your backpack has no room for %s.",
                    describe_item(hero, &lying->item, 1).text);
        return false;
    }
    haul->item = stage_remove_item(hero->game->stage, lying);
    haul->item.letter = spawn_give(hero, haul->item);
    haul->count++;
    return true;
}

/* One prize has been taken, so the rest go. */
static void clear_pedestals(struct hero *hero, struct point taken)
{
    struct stage *stage = hero->game->stage;
    bool cleared = false;
    for (size_t i = stage->item_count; i-- > 0;) {
        struct point point = stage_point(stage, stage->items[i].cell);
        if (stage->items[i].gone || stage->items[i].dropped ||
            !stage_ground(stage, point)->terrain.pedestal || point_equal(point, taken) ||
            point_distance(point, taken) > PEDESTAL_RANGE)
            continue;
        stage_remove_item(stage, &stage->items[i]);
        cleared = true;
    }
    if (cleared)
        hero_say(hero, TONE_NOTICE, "The other prizes sink out of reach.");
}

enum command_result items_take(struct hero *hero, struct point cell)
{
    struct stage *stage = hero->game->stage;
    if (stage_item_at(stage, cell, 0) == NULL)
        return hero_refuse(hero, "There is nothing %s to take.",
                           point_equal(cell, hero->actor.position) ? "here" : "there");
    uint32_t newest = hero->game->last_id; /* what a rule puts down meanwhile stays down */
    struct haul haul = {0};
    bool spent_turn = false;
    enum verdict verdict = VERDICT_SILENT;
    const struct floor_item *lying;
    for (int left = 0;
         verdict != VERDICT_MOVED && (lying = stage_item_at(stage, cell, left)) != NULL;) {
        uint32_t id = lying->item.id;
        verdict = id > newest ? VERDICT_BLOCKED
                              : script_raise(hero, STORY_ON_TAKE, lying->item.kind, cell);
        lying = stage_find_item(stage, cell, id);
        if (lying == NULL || (verdict < VERDICT_BLOCKED && take_one(hero, lying, &haul)))
            spent_turn = true;
        else
            left++;
    }
    report_haul(hero, &haul);
    if (spent_turn && stage_ground(stage, cell)->terrain.pedestal)
        clear_pedestals(hero, cell);
    return spent_turn || verdict == VERDICT_MOVED ? turn_pass(hero, TURN_TIME) : COMMAND_REFUSED;
}

/* Undoes a drop, for those of the items that a story has left lying. */
static void take_back(struct hero *hero, const struct item *items, int count)
{
    for (int i = 0; i < count; i++) {
        const struct floor_item *lying =
            stage_find_item(hero->game->stage, hero->actor.position, items[i].id);
        if (lying != NULL &&
            spawn_give(hero, stage_remove_item(hero->game->stage, lying)) != '\0' &&
            items[i].equipped)
            actor_equip(&hero->actor, &hero->actor.items[hero->actor.item_count - 1]);
    }
}

/* `drop` is raised with the items on the floor, so that a story can test where they lie. */
enum command_result items_drop(struct hero *hero, char letter)
{
    const struct item *first = actor_item_by_letter(&hero->actor, letter);
    if (first != NULL && first->kind->item.type == ITEM_LENS)
        return hero_refuse(hero, "A lens, once set, is part of the lantern.");
    struct item dropped[BACKPACK_STACK_MAX];
    int count = 0;
    for (const struct item *item;
         count < BACKPACK_STACK_MAX && (item = actor_item_by_letter(&hero->actor, letter)) != NULL;
         count++) {
        dropped[count] = actor_remove_item(&hero->actor, item);
        stage_add_item(hero->game->stage, hero->actor.position, dropped[count])->dropped = true;
    }
    if (count == 0)
        return refuse_letter(hero);
    enum verdict verdict = script_raise(hero, STORY_ON_DROP, dropped[0].kind, hero->actor.position);
    if (verdict == VERDICT_BLOCKED) {
        take_back(hero, dropped, count);
        return COMMAND_INSTANT;
    }
    hero_say(hero, TONE_PLAIN, "You put down %s.",
             describe_item(hero, &dropped[count - 1], count).text);
    return turn_pass(hero, TURN_TIME);
}

static void consume(struct hero *hero, const struct item *item)
{
    const struct thing *kind = item->kind;
    hero_say(hero, TONE_PLAIN, "You %s %s.", describe_use(item),
             phrase_the(knowledge_name(hero, kind)).text);
    actor_remove_item(&hero->actor, item);
    disguise_reveal(hero, kind);
    lantern_change_oil(hero, kind->item.oil);
    effect_change_stat(hero, &hero->actor, kind);
    effect_release(hero, kind, hero->actor.position,
                   kind->item.type == ITEM_SCROLL ? &hero->actor : NULL);
}

/* Why the game itself can do nothing with the item, or NULL. */
static const char *obstacle(const struct hero *hero, const struct thing *kind)
{
    const struct lantern *lantern = &hero->lantern;
    switch (kind->item.type) {
    case ITEM_PLAIN:
        return "You can think of no use for it here.";
    case ITEM_KEY:
        return "To use a key, walk into the door that it fits.";
    case ITEM_MISSILE:
        return "That is for throwing.";
    case ITEM_SCROLL:
        return hero->actor.effects[EFFECT_BLINDNESS] > 0 ? "You cannot read while blind." : NULL;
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

enum command_result items_use(struct hero *hero, char letter)
{
    const struct item *item = actor_item_by_letter(&hero->actor, letter);
    if (item == NULL)
        return refuse_letter(hero);
    uint32_t id = item->id;
    enum verdict verdict = item->equipped
                               ? VERDICT_SILENT
                               : script_raise(hero, STORY_ON_USE, item->kind, hero->actor.position);
    if (verdict >= VERDICT_BLOCKED)
        return turn_stopped_by_story(hero, verdict);

    item = find_by_id(&hero->actor, id);
    if (item != NULL && item->kind->item.type == ITEM_LENS)
        return lens_use(hero, item->kind, hero->actor.position);
    const char *why_not = item != NULL ? obstacle(hero, item->kind) : NULL;
    if (why_not != NULL && verdict == VERDICT_SILENT)
        return hero_refuse(hero, "%s", why_not);
    if (item != NULL && thing_is_gear(item->kind)) {
        hero_say(hero, TONE_PLAIN, "You %s %s.", describe_use(item),
                 phrase_the(item->kind->name).text);
        actor_equip(&hero->actor, item);
    } else if (item != NULL && why_not == NULL) {
        consume(hero, item);
    }
    return turn_pass(hero, TURN_TIME);
}

static void shatter(struct hero *hero, const struct thing *kind, struct point cell,
                    struct actor *monster)
{
    bool is_oil = kind->item.type == ITEM_OIL;
    hero_say(hero, TONE_PLAIN, "%s %s.", phrase_the(knowledge_name(hero, kind)).text,
             is_oil ? "bursts into flame" : "bursts");
    if (is_oil)
        spread_fire(hero->game, cell, OIL_FIRE_RADIUS, OIL_FIRE_TURNS);
    if (monster != NULL || kind->effect.radius > 0)
        disguise_reveal(hero, kind);
    if (monster != NULL) {
        awareness_alert(hero, monster);
        effect_change_stat(hero, monster, kind);
    }
    effect_release(hero, kind, cell, NULL);
}

static void land(struct hero *hero, struct item item, struct point cell)
{
    struct stage *stage = hero->game->stage;
    const struct thing *kind = item.kind;
    struct actor *monster = stage_monster_at(stage, cell);
    if (!actor_is_foe(monster))
        monster = NULL;
    bool sharp = flight_strikes(kind);
    if (!sharp && flight_breaks(kind)) {
        shatter(hero, kind, cell, monster);
        return;
    }
    bool hit = sharp && monster != NULL && combat_hero_throw(hero, &item, monster);
    if (!hit || !flight_breaks(kind))
        stage_add_item(stage, cell, item);
    else if (!monster->dead && random_chance(&hero->game->random, kind->effect.chance))
        effect_release(hero, kind, cell, NULL);
}

enum command_result items_throw(struct hero *hero, char letter, struct point target)
{
    const struct item *item = actor_item_by_letter(&hero->actor, letter);
    if (item == NULL)
        return refuse_letter(hero);
    if (!knowledge_can_throw(item->kind))
        return hero_refuse(hero, "That is not for throwing.");
    if (item->kind->item.type == ITEM_LENS)
        return lens_use(hero, item->kind, target);
    struct point path[THROW_RANGE_MAX];
    int length = flight_path(hero, target, false, path);
    if (length == 0)
        return hero_refuse(hero, "There is no room to throw that way.");
    land(hero, actor_remove_item(&hero->actor, item), path[length - 1]);
    return turn_pass(hero, TURN_TIME);
}
