#include "draw/inspect.h"

#include "draw/map.h"
#include "draw/stat_block.h"
#include "game/party.h"
#include "game/phrase.h"

#include <string.h>

enum { ITEMS_DESCRIBED = 8, FULL_ODDS_FROM = 68 /* columns */ };

static void write_description(struct pen *pen, const struct hero *hero, const struct thing *thing)
{
    struct buffer text = {0};

    describe_thing(hero, thing, &text);
    if (text.length > 0) {
        pen_text(pen, INK_PLAIN, text.data);
        pen_end_line(pen);
    }
    buffer_free(&text);
}

void inspect_item(struct pen *pen, const struct hero *hero, const struct item *item)
{
    const struct thing *kind = item->kind;
    const struct item *replaced = NULL;

    write_description(pen, hero, kind);
    if (!knowledge_is_identified(hero, kind))
        return;
    if (thing_is_gear(kind)) {
        pen_paragraph(pen);
        replaced = item->equipped ? NULL : actor_equipped(&hero->actor, kind->item.slot);
        if (replaced != NULL)
            pen_printf(pen, INK_DIM, "Compared with your %s:\n",
                       knowledge_name(hero, replaced->kind));
        else if (!item->equipped)
            pen_printf(pen, INK_DIM, "Your %s slot is empty.\n", thing_slot_words[kind->item.slot]);
    }
    stat_block_item_prowess(pen, item, replaced);
}

static bool can_attack(const struct actor *monster)
{
    const int *weights = monster->kind->monster.weights;
    return weights[BEHAVIOUR_HUNT] > 0 || weights[BEHAVIOUR_SHOOT] > 0;
}

/* Where blows and turns are not one for one, the count to kill is of turns, and says so. */
static void write_blows(struct pen *pen, enum ink ink, const char *who, struct exchange side)
{
    pen_printf(pen, ink, "%s %d%% for %d", who, side.blow.chance, side.blow.harm);
    if (side.blows > 1)
        pen_printf(pen, ink, " x%d", side.blows);
    if (side.turns_to_kill == 0 || pen->box.size.width < FULL_ODDS_FROM)
        return;
    if (side.blows > 1 || side.turns_to_kill != side.blow.hits_to_kill)
        pen_printf(pen, ink, " (%d turn%s to kill)", side.turns_to_kill,
                   side.turns_to_kill == 1 ? "" : "s");
    else
        pen_printf(pen, ink, " (%d to kill)", side.turns_to_kill);
}

void inspect_throw(struct pen *pen, const struct hero *hero, const struct item *item,
                   const struct actor *monster)
{
    struct odds odds = odds_of_throw(hero, item, monster);
    write_blows(pen, INK_GOOD, "Your throw hits", (struct exchange){odds, 1, odds.hits_to_kill});
}

static void write_condition(struct pen *pen, const struct actor *monster)
{
    struct stat_value health = monster->stats[STAT_HEALTH];

    pen_printf(pen, INK_PLAIN, "%s, %d/%d health", describe_mood(monster), health.current,
               health.maximum);
    for (int effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (monster->effects[effect] > 0)
            pen_printf(pen, INK_WARNING, " %s", describe_status(effect));
}

static void write_monster_briefly(struct pen *pen, const struct hero *hero,
                                  const struct actor *monster)
{
    pen_printf(pen, INK_STRONG,
               "%s: ", phrase_capitalised(knowledge_name(hero, monster->kind)).text);
    write_condition(pen, monster);
}

static void write_ground_briefly(struct pen *pen, const struct hero *hero, struct point point)
{
    struct known_cell cell = knowledge_cell(hero, point);
    const struct thing *key = knowledge_key(hero, point);
    struct known_item items[2];
    int count = knowledge_items_at(hero, point, items, COUNT_OF(items));

    if (point_equal(point, hero->actor.position))
        pen_text(pen, INK_PLAIN, "You are here: ");
    else
        pen_text(pen, INK_PLAIN,
                 cell.brightness == BRIGHTNESS_REMEMBERED ? "You remember: " : "You see: ");
    if (count > 0)
        pen_printf(pen, INK_STRONG, "%s%s, ", describe_item(hero, &items[0].item, 1).text,
                   count > 1 ? " and more" : "");
    pen_text(pen, INK_STRONG, knowledge_name(hero, cell.terrain));
    if (key != NULL)
        pen_printf(pen, INK_PLAIN, ", which needs %s", phrase_the(knowledge_name(hero, key)).text);
}

void inspect_cell_headline(struct pen *pen, const struct hero *hero, struct point point)
{
    struct known_cell cell = knowledge_cell(hero, point);

    knowledge_add_residents(hero, point.y, &cell, 1);
    const struct hero *friend = party_hero_at(hero->game, point, false);
    const struct hero *fallen = party_hero_at(hero->game, point, true);
    if (cell.monster != NULL)
        write_monster_briefly(pen, hero, cell.monster);
    else if (friend != NULL && friend != hero)
        pen_printf(pen, INK_STRONG, "%s: rank %d, %d/%d health", friend->seat.name, friend->rank,
                   actor_stat(&friend->actor, STAT_HEALTH),
                   friend->actor.stats[STAT_HEALTH].maximum);
    else if (fallen != NULL)
        pen_printf(pen, INK_STRONG, "The guttering lantern of %s", fallen->seat.name);
    else if (cell.terrain != NULL)
        write_ground_briefly(pen, hero, point);
    else
        pen_text(pen, INK_DIM, "You have not seen what is there.");
}

/* Living terrain has more to it than a name, so a second row begins to tell. */
static void write_ground_rules(struct pen *pen, const struct hero *hero, struct point point)
{
    const struct thing *ground = knowledge_terrain(hero, point);
    struct buffer text = {0};

    if (ground == NULL ||
        !(ground->terrain.lingers || ground->terrain.fall > 0 || ground->terrain.pedestal ||
          ground->terrain.ignites.thing != NULL || ground->terrain.leaves.thing != NULL))
        return;
    describe_thing(hero, ground, &text);
    const char *rules = buffer_text(&text) + strlen(ground->description);
    pen_end_line(pen);
    pen_clipped(pen, INK_DIM, pen->box.size.width, rules + (*rules == ' '));
    buffer_free(&text);
}

void inspect_cell_briefly(struct pen *pen, const struct hero *hero, struct point point)
{
    const struct actor *monster = knowledge_cell(hero, point).monster;

    inspect_cell_headline(pen, hero, point);
    if (monster == NULL)
        write_ground_rules(pen, hero, point);
    if (!actor_is_foe(monster))
        return;
    bool shoots = monster->kind->monster.weights[BEHAVIOUR_SHOOT] > 0;
    pen_end_line(pen);
    write_blows(pen, INK_GOOD, "You hit", odds_of_attack(hero, monster));
    pen_text(pen, INK_PLAIN, "; ");
    if (monster->kind->monster.weights[BEHAVIOUR_BURST] > 0)
        pen_text(pen, INK_BAD, "it bursts");
    else if (can_attack(monster))
        write_blows(pen, INK_BAD, shoots ? "it shoots" : "it hits", odds_of_answer(hero, monster));
    else
        pen_text(pen, INK_PLAIN, "it deals no blows");
}

static void write_name(struct pen *pen, const struct hero *hero, const struct thing *thing,
                       const char *name)
{
    pen_paragraph(pen);
    pen_cell(pen, map_thing_cell(hero, pen->canvas, thing));
    pen_printf(pen, INK_TITLE, " %s\n", phrase_capitalised(name).text);
}

static void write_odds(struct pen *pen, enum ink ink, const char *label, struct exchange side)
{
    pen_label(pen, label);
    pen_printf(pen, ink, "%d%% for %d", side.blow.chance, side.blow.harm);
    if (side.blows > 1)
        pen_printf(pen, ink, ", up to %d times a turn", side.blows);
    if (side.turns_to_kill > 0)
        pen_printf(pen, ink, "; %d turn%s to kill\n", side.turns_to_kill,
                   side.turns_to_kill == 1 ? "" : "s");
    else
        pen_text(pen, ink, "; never a kill\n");
}

static void write_monster(struct pen *pen, const struct hero *hero, const struct actor *monster)
{
    write_name(pen, hero, monster->kind, knowledge_name(hero, monster->kind));
    write_description(pen, hero, monster->kind);
    pen_paragraph(pen);
    pen_label(pen, "It is");
    write_condition(pen, monster);
    pen_end_line(pen);
    if (!actor_is_foe(monster))
        return;
    write_odds(pen, INK_GOOD, "You hit it", odds_of_attack(hero, monster));
    if (actor_style(&hero->actor) == STYLE_LUNGE) {
        pen_label(pen, "Your lunge");
        pen_printf(pen, INK_GOOD, "100%% for %d\n", odds_of_attack(hero, monster).blow.harm);
    }
    if (can_attack(monster) && monster->kind->monster.weights[BEHAVIOUR_BURST] == 0)
        write_odds(pen, INK_BAD, "It hits you", odds_of_answer(hero, monster));
    if (odds_of_parting(hero, monster) > 0) {
        pen_label(pen, "Back away");
        pen_printf(pen, INK_BAD, "and it gets a parting blow, %d%% of the time\n",
                   odds_of_parting(hero, monster));
    }
    if (monster->kind->monster.weights[BEHAVIOUR_SHOOT] > 0) {
        pen_label(pen, "It shoots");
        pen_printf(pen, INK_BAD, "as hard, from %d steps, once in %d actions\n", SHOOT_RANGE,
                   SHOOT_COOLDOWN);
    }
}

void inspect_cell(struct pen *pen, const struct hero *hero, struct point point)
{
    struct known_cell cell = knowledge_cell(hero, point);
    const struct thing *key = knowledge_key(hero, point);
    struct known_item items[ITEMS_DESCRIBED];
    int count = knowledge_items_at(hero, point, items, ITEMS_DESCRIBED);

    if (cell.monster != NULL)
        write_monster(pen, hero, cell.monster);
    for (int i = 0; i < count; i++) {
        write_name(pen, hero, items[i].item.kind, describe_item(hero, &items[i].item, 1).text);
        inspect_item(pen, hero, &items[i].item);
    }
    if (cell.terrain != NULL) {
        write_name(pen, hero, cell.terrain, knowledge_name(hero, cell.terrain));
        write_description(pen, hero, cell.terrain);
    } else if (cell.monster == NULL) {
        inspect_cell_briefly(pen, hero, point);
    }
    if (key != NULL)
        pen_printf(pen, INK_PLAIN, "It needs %s.\n", phrase_the(knowledge_name(hero, key)).text);
}
