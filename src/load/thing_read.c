#include "load/thing_read.h"

#include "base/text.h"
#include "load/expect.h"
#include "load/thing_value.h"

#include <assert.h>
#include <ctype.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    HERO_HEALTH = 20,
    HERO_DAMAGE = 2,
    MONSTER_HEALTH = 4,
    MONSTER_DAMAGE = 1,
    MONSTER_SIGHT = 8,
    MONSTER_WANDER = 30,
    MONSTER_HUNT = 70,
    FLASK_OIL = 500,
    DEPTH_MAX = 1000,
    COMBAT_STAT_MAX = 999,
    OIL_MAX = 1000000,
    SCORE_MAX = 100000,
    COVER_TURNS_MAX = 50,
    NOUN_SIZE = 40
};

/* Which sections accept a key: a bit for each type of item, then for the other sections. */
enum {
    FOR_KEY = 1 << ITEM_KEY,
    FOR_ARMOR = 1 << ITEM_ARMOR,
    FOR_WEAPON = 1 << ITEM_WEAPON,
    FOR_POTION = 1 << ITEM_POTION,
    FOR_SCROLL = 1 << ITEM_SCROLL,
    FOR_MISSILE = 1 << ITEM_MISSILE,
    FOR_OIL = 1 << ITEM_OIL,
    FOR_LENS = 1 << ITEM_LENS,
    FOR_ITEM = (1 << ITEM_TYPE_COUNT) - 1,
    FOR_TERRAIN = 1 << ITEM_TYPE_COUNT,
    FOR_MONSTER = FOR_TERRAIN << 1,
    FOR_HERO = FOR_MONSTER << 1,
    FOR_GEAR = FOR_ARMOR | FOR_WEAPON | FOR_LENS,
    FOR_ACTOR = FOR_MONSTER | FOR_HERO,
    FOR_THING = FOR_ITEM | FOR_TERRAIN | FOR_MONSTER,
    FOR_CAUSE =
        FOR_TERRAIN | FOR_MONSTER | FOR_WEAPON | FOR_POTION | FOR_SCROLL | FOR_MISSILE | FOR_LENS
};

struct thing_key {
    const char *name;
    unsigned accepted_by;
    value_reader *read;
    size_t offset;
    int low, high;
};

#define FIELD(reader, field) thing_value_##reader, offsetof(struct thing, field), 0, 0
#define NUMBER(field, low, high) thing_value_number, offsetof(struct thing, field), low, high

/* The stats, traits and behaviours are keys too: see key_at. */
static const struct thing_key keys[] = {
    {"name", FOR_THING, FIELD(name, name)},
    {"description", FOR_THING, FIELD(text, description)},
    {"glyph", FOR_THING, FIELD(glyph, glyph)},
    {"ascii", FOR_THING, FIELD(ascii, ascii_glyph)},
    {"color", FOR_THING | FOR_HERO, FIELD(color, color)},
    {"sprite", FOR_THING | FOR_HERO, FIELD(sprite, sprite)},
    {"glow", FOR_TERRAIN | FOR_MONSTER | FOR_GEAR, NUMBER(glow, 0, 5)},
    {"depths", FOR_THING, thing_value_depths, offsetof(struct thing, occurrence), 1, DEPTH_MAX},
    {"frequency", FOR_THING, NUMBER(occurrence.frequency, 0, 1000)},
    {"attack", FOR_ACTOR | FOR_GEAR | FOR_MISSILE,
     NUMBER(combat.attack, -COMBAT_STAT_MAX, COMBAT_STAT_MAX)},
    {"damage", FOR_ACTOR | FOR_GEAR | FOR_MISSILE, NUMBER(combat.damage, 0, COMBAT_STAT_MAX)},
    {"defense", FOR_ACTOR | FOR_GEAR, NUMBER(combat.defense, -COMBAT_STAT_MAX, COMBAT_STAT_MAX)},
    {"absorbs", FOR_ACTOR | FOR_GEAR, NUMBER(combat.absorbs, 0, COMBAT_STAT_MAX)},
    {"causes", FOR_CAUSE, FIELD(effect, effect)},
    {"chance", FOR_MONSTER | FOR_LENS | FOR_WEAPON | FOR_MISSILE, NUMBER(effect.chance, 1, 100)},
    {"radius", FOR_CAUSE & ~FOR_WEAPON, NUMBER(effect.radius, 0, 12)},
    {"resists", FOR_ACTOR | FOR_GEAR, FIELD(resists, resists)},
    {"spills", FOR_CAUSE, FIELD(link, spills)},
    {"unique", FOR_ITEM | FOR_MONSTER, FIELD(bool, unique)},

    {"like", FOR_TERRAIN, FIELD(like, terrain.like)},
    {"flammable", FOR_TERRAIN, FIELD(bool, terrain.flammable)},
    {"notable", FOR_TERRAIN, FIELD(bool, terrain.notable)},
    {"lingers", FOR_TERRAIN, FIELD(bool, terrain.lingers)},
    {"fumes", FOR_TERRAIN, FIELD(bool, terrain.fumes)},
    {"refuge", FOR_TERRAIN, FIELD(bool, terrain.refuge)},
    {"pedestal", FOR_TERRAIN, FIELD(bool, terrain.pedestal)},
    {"fall", FOR_TERRAIN, NUMBER(terrain.fall, 1, STAT_MAX)},
    {"cost", FOR_TERRAIN, NUMBER(terrain.cost, 1, OIL_MAX)},
    {"lasts", FOR_TERRAIN, NUMBER(terrain.lasts, 1, COVER_TURNS_MAX)},
    {"spreads", FOR_TERRAIN, NUMBER(terrain.spreads, 0, 100)},
    {"catches", FOR_TERRAIN, NUMBER(terrain.catches, 1, 100)},
    {"ignites", FOR_TERRAIN, FIELD(link, terrain.ignites)},
    {"leaves", FOR_TERRAIN, FIELD(link, terrain.leaves)},

    {"type", FOR_ITEM, FIELD(type, item.type)},
    {"worth", FOR_ITEM, NUMBER(item.worth, 0, SCORE_MAX)},
    {"single_use", FOR_KEY, FIELD(bool, item.single_use)},
    {"slot", FOR_ARMOR, FIELD(slot, item.slot)},
    {"style", FOR_WEAPON, FIELD(style, item.style)},
    {"stealth", FOR_GEAR, NUMBER(item.stealth, -9, 9)},
    {"thrift", FOR_GEAR, NUMBER(item.thrift, -100, 90)},
    {"stat", FOR_POTION, FIELD(stat, item.stat)},
    {"effect", FOR_POTION, NUMBER(item.change, -STAT_MAX, STAT_MAX)},
    {"permanent", FOR_POTION, FIELD(bool, item.permanent)},
    {"guise", FOR_POTION | FOR_SCROLL, FIELD(name, item.guise)},
    {"bundle", FOR_MISSILE, NUMBER(item.bundle, 1, 20)},
    {"oil", FOR_OIL, NUMBER(item.oil, 1, OIL_MAX)},
    {"aim", FOR_LENS, FIELD(aim, item.aim)},
    {"cost", FOR_LENS, NUMBER(item.cost, 0, OIL_MAX)},
    {"growth", FOR_LENS, NUMBER(item.growth, 0, 99)},

    {"items", FOR_ACTOR, FIELD(links, monster.items)},
    {"equipped", FOR_ACTOR, FIELD(links, monster.equipped)},
    {"summons", FOR_ACTOR, FIELD(link, monster.summons)},
    {"speed", FOR_ACTOR, NUMBER(monster.speed, 1, 1000)},
    {"oil", FOR_HERO, NUMBER(monster.oil, 0, OIL_MAX)},
    {"fallen_lantern", FOR_HERO, FIELD(link, monster.fallen_lantern)},
    {"relit_lantern", FOR_HERO, FIELD(link, monster.relit_lantern)},
    {"lens_depths", FOR_HERO, thing_value_depth_list, offsetof(struct thing, monster.lens_depths),
     1, DEPTH_MAX},
    {"sight", FOR_MONSTER, NUMBER(monster.sight, 0, 100)},
    {"sleeps", FOR_MONSTER, NUMBER(monster.sleeps, 0, 100)},
    {"experience", FOR_MONSTER, NUMBER(monster.experience, 0, SCORE_MAX)},
    {"group", FOR_MONSTER, NUMBER(monster.group, 1, 9)},
    {"peaceful", FOR_MONSTER, FIELD(bool, monster.peaceful)},
    {"aquatic", FOR_MONSTER, FIELD(bool, monster.aquatic)},
    {"verb", FOR_MONSTER, FIELD(name, monster.verb)},
    {"dies", FOR_MONSTER, FIELD(name, monster.dies)},
    {"shield", FOR_MONSTER, NUMBER(monster.shield, 0, COMBAT_STAT_MAX)},
    {"weakness", FOR_MONSTER, FIELD(weakness, monster.weakness)},
    {"regenerates", FOR_MONSTER, NUMBER(monster.regenerates, 0, STAT_MAX)},
    {"trail", FOR_MONSTER, FIELD(link, monster.trail)},
};

enum { KEY_COUNT = COUNT_OF(keys) + STAT_COUNT + TRAIT_COUNT + BEHAVIOUR_COUNT };

static const struct {
    char glyph;
    uint32_t color;
} item_looks[ITEM_TYPE_COUNT] = {
    [ITEM_PLAIN] = {'$', 0xffdf87},  [ITEM_KEY] = {'(', 0xffd75f},
    [ITEM_ARMOR] = {'[', 0x87afd7},  [ITEM_WEAPON] = {')', 0xd0d8e0},
    [ITEM_POTION] = {'!', 0xff87d7}, [ITEM_SCROLL] = {'?', 0xf0e6c8},
    [ITEM_LENS] = {'o', 0x9fe8ff},   [ITEM_MISSILE] = {'/', 0xc0b090},
    [ITEM_OIL] = {'%', 0xffaf3f},
};

static struct thing_key key_at(size_t index)
{
    if (index < COUNT_OF(keys))
        return keys[index];
    index -= COUNT_OF(keys);
    if (index < STAT_COUNT)
        return (struct thing_key){thing_stat_words[index],
                                  FOR_ACTOR,
                                  thing_value_number,
                                  offsetof(struct thing, monster.stats) + index * sizeof(int),
                                  1,
                                  STAT_MAX};
    index -= STAT_COUNT;
    if (index < TRAIT_COUNT)
        return (struct thing_key){trait_types[index].word,
                                  FOR_HERO | FOR_GEAR,
                                  thing_value_number,
                                  offsetof(struct thing, traits) + index * sizeof(int),
                                  0,
                                  trait_types[index].most};
    index -= TRAIT_COUNT;
    return (struct thing_key){thing_behaviour_words[index],
                              FOR_MONSTER,
                              thing_value_number,
                              offsetof(struct thing, monster.weights) + index * sizeof(int),
                              0,
                              100};
}

/* The index of the entry's key in `names`; -1, with an error, if the key is not there. */
static int find_key(const struct thing *thing, unsigned section_bit, const struct ini_entry *entry,
                    const char *const *names, size_t count, struct diagnostics *diagnostics)
{
    const char *section = section_bit == FOR_HERO ? "hero" : thing_kind_words[thing->kind];
    char noun[NOUN_SIZE];
    if (thing->kind == THING_ITEM && section_bit != FOR_ITEM)
        snprintf(noun, sizeof noun, "[item] key (for type = %s)",
                 thing_item_type_words[thing->item.type]);
    else
        snprintf(noun, sizeof noun, "[%s] key", section);
    const char *name = text_equal_nocase(entry->key, "colour") ? "color" : entry->key;
    return expect_word(name, names, count, noun, entry->place, diagnostics);
}

static void read_entry(struct thing *thing, unsigned section_bit, const struct ini_entry *entry,
                       struct diagnostics *diagnostics)
{
    struct thing_key accepted[KEY_COUNT];
    const char *names[KEY_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < KEY_COUNT; i++) {
        accepted[count] = key_at(i);
        names[count] = accepted[count].name;
        count += (accepted[count].accepted_by & section_bit) != 0;
    }
    int index = find_key(thing, section_bit, entry, names, count, diagnostics);
    if (index >= 0) {
        struct value_source source = {entry, accepted[index].low, accepted[index].high,
                                      diagnostics};
        accepted[index].read(&source, (char *)thing + accepted[index].offset);
    }
}

/* `done` is an entry that has been read already, or NULL. */
static void read_entries(struct thing *thing, unsigned section_bit,
                         const struct ini_section *section, const struct ini_entry *done,
                         struct diagnostics *diagnostics)
{
    for (size_t i = 0; i < section->entry_count; i++) {
        if (&section->entries[i] != done)
            read_entry(thing, section_bit, &section->entries[i], diagnostics);
    }
}

/* A fault in an inherited entry is the model's, and is reported when the model is read. */
static void read_likeness(struct thing *thing, unsigned section_bit,
                          const struct likeness *likeness, const struct ini_entry *done,
                          struct diagnostics *diagnostics)
{
    const struct ini_section *section = &likeness->section;
    struct diagnostics ignored = {0};

    for (size_t i = 0; i < section->entry_count; i++) {
        if (&section->entries[i] != done)
            read_entry(thing, section_bit, &section->entries[i],
                       i < likeness->inherited ? &ignored : diagnostics);
    }
    diagnostics_free(&ignored);
}

static const struct ini_entry *require_entry(const struct ini_section *section, const char *key,
                                             const char *example, struct diagnostics *diagnostics)
{
    const struct ini_entry *entry = ini_find(section, key);
    if (entry == NULL)
        diagnostics_error(diagnostics, section->place,
                          "[%s %s] has no %s; expected a line such as '%s = %s'", section->name,
                          section->argument, key, key, example);
    return entry;
}

static struct thing *new_thing(enum thing_kind kind, const char *id, struct file_position place)
{
    struct thing *thing = xcalloc(1, sizeof *thing);
    thing->kind = kind;
    thing->id = xstrdup(id);
    thing->name = xstrdup(id);
    thing->description = xstrdup("");
    thing->place = place;
    thing->occurrence = (struct occurrence){.min_depth = 1, .max_depth = DEPTH_MAX};
    thing->effect = (struct effect){.kind = EFFECT_NONE, .chance = 100};
    return thing;
}

/* Fills in the glyphs that were not given. */
static void settle_glyphs(struct thing *thing, char default_glyph)
{
    if (thing->glyph == 0)
        thing->glyph = (unsigned char)default_glyph;
    if (thing->ascii_glyph != '\0')
        return;
    char stand_in[TEXT_STAND_IN_SIZE];
    text_stand_in(thing->glyph, stand_in);
    bool is_letter = isalpha((unsigned char)stand_in[0]) && stand_in[1] == '\0';
    thing->ascii_glyph = (char)(thing->glyph <= '~' || is_letter ? stand_in[0] : default_glyph);
}

static void read_terrain(struct thing *thing, const struct ini_section *section,
                         struct diagnostics *diagnostics)
{
    const struct ini_entry *like = require_entry(section, "like", "floor", diagnostics);
    thing->terrain.like = TERRAIN_FLOOR;
    if (like != NULL)
        read_entry(thing, FOR_TERRAIN, like, diagnostics);
    const struct thing *model = thing_builtin(thing->terrain.like);
    thing->terrain = model->terrain;
    thing->color = model->color;
    thing->glow = model->glow;
    read_entries(thing, FOR_TERRAIN, section, like, diagnostics);
    settle_glyphs(thing, model->ascii_glyph);

    struct terrain *terrain = &thing->terrain;
    terrain->lingers |= terrain->lasts > 0;
    if (terrain->lasts > 0 && !terrain->walkable)
        diagnostics_error(
            diagnostics, section->place,
            "[terrain %s] has 'lasts', so it must be like something that can be walked on",
            thing->id);
    if (terrain->fall > 0 && terrain->like != TERRAIN_OBSTACLE)
        diagnostics_error(diagnostics, section->place,
                          "[terrain %s] has 'fall', so it must be like = obstacle", thing->id);
    if (terrain->cost > 0)
        require_entry(section, "ignites", "lit-lamp", diagnostics);
    if (terrain->refuge)
        require_entry(section, "glow", "3", diagnostics);
}

static void read_item(struct thing *thing, const struct likeness *likeness,
                      struct diagnostics *diagnostics)
{
    const struct ini_section *section = &likeness->section;
    struct item_traits *item = &thing->item;
    int errors = diagnostics->errors;
    const struct ini_entry *type = require_entry(section, "type", "plain", diagnostics);
    if (type != NULL)
        read_entry(thing, FOR_ITEM, type, diagnostics);
    /* Without a type any item's key passes, so that one slip makes one error. */
    unsigned section_bit = diagnostics->errors == errors ? 1U << item->type : FOR_ITEM;

    thing->color = item_looks[item->type].color;
    item->slot = SLOT_WEAPON;
    item->bundle = 1;
    item->oil = item->type == ITEM_OIL ? FLASK_OIL : 0;
    read_likeness(thing, section_bit, likeness, type, diagnostics);
    settle_glyphs(thing, item_looks[item->type].glyph);

    if (item->type == ITEM_ARMOR)
        require_entry(section, "slot", "torso", diagnostics);
    if (item->type == ITEM_POTION && ini_find(section, "effect") != NULL)
        require_entry(section, "stat", "health", diagnostics);
    if (item->type == ITEM_POTION && ini_find(section, "stat") != NULL)
        require_entry(section, "effect", "5", diagnostics);
}

static void set_actor_defaults(struct thing *thing, int health, int damage)
{
    for (int stat = 0; stat < STAT_COUNT; stat++)
        thing->monster.stats[stat] = stat == STAT_HEALTH ? health : STAT_AVERAGE;
    thing->color = 0xffffff;
    thing->combat.damage = damage;
    thing->monster.speed = SPEED_NORMAL;
    thing->monster.sight = MONSTER_SIGHT;
    thing->monster.group = 1;
}

static bool names_a_behaviour(const struct ini_section *section)
{
    for (int i = 0; i < BEHAVIOUR_COUNT; i++) {
        if (ini_find(section, thing_behaviour_words[i]) != NULL)
            return true;
    }
    return false;
}

static void read_monster(struct thing *thing, const struct likeness *likeness,
                         struct diagnostics *diagnostics)
{
    const struct ini_section *section = &likeness->section;
    struct monster_traits *monster = &thing->monster;
    set_actor_defaults(thing, MONSTER_HEALTH, MONSTER_DAMAGE);
    if (!names_a_behaviour(likeness->root)) {
        monster->weights[BEHAVIOUR_WANDER] = MONSTER_WANDER;
        monster->weights[BEHAVIOUR_HUNT] = MONSTER_HUNT;
    }
    require_entry(section, "glyph", "m", diagnostics);
    read_likeness(thing, FOR_MONSTER, likeness, NULL, diagnostics);
    settle_glyphs(thing, 'm');
    if (monster->weights[BEHAVIOUR_SUMMON] > 0)
        require_entry(section, "summons", "rat", diagnostics);
    if (monster->weights[BEHAVIOUR_BURST] > 0 || monster->weights[BEHAVIOUR_HURL] > 0)
        require_entry(section, "causes", "fire 5", diagnostics);
}

struct thing *thing_read(enum thing_kind kind, const struct ini_section *section,
                         const struct likeness *likeness, struct diagnostics *diagnostics)
{
    struct thing *thing = new_thing(kind, section->argument, section->place);
    struct likeness alone = {.section = *section, .root = section};
    struct diagnostics ignored = {0};

    assert(kind != THING_MARKER);
    if (likeness == NULL)
        likeness = &alone;
    /* Without its model a thing lacks keys, which would only raise more errors. */
    if (likeness->broken)
        diagnostics = &ignored;
    if (kind == THING_TERRAIN)
        read_terrain(thing, section, diagnostics);
    else if (kind == THING_ITEM)
        read_item(thing, likeness, diagnostics);
    else
        read_monster(thing, likeness, diagnostics);
    diagnostics_free(&ignored);
    return thing;
}

struct thing *thing_read_hero(const struct ini_section *section, struct diagnostics *diagnostics)
{
    struct thing *hero = new_thing(THING_MONSTER, "hero",
                                   section != NULL ? section->place : (struct file_position){0});
    set_actor_defaults(hero, HERO_HEALTH, HERO_DAMAGE);
    if (section != NULL)
        read_entries(hero, FOR_HERO, section, NULL, diagnostics);
    settle_glyphs(hero, '@');
    return hero;
}

struct thing *thing_new_marker(const char *id, struct file_position place)
{
    return new_thing(THING_MARKER, id, place);
}

static void link_items(struct thing_links *items, const struct catalogue *catalogue,
                       struct diagnostics *diagnostics)
{
    for (size_t i = 0; i < items->count; i++) {
        struct thing_link *link = &items->links[i];
        link->thing = expect_thing(catalogue, link->id, THING_ITEM, link->place, diagnostics);
    }
}

static void link_terrain(struct thing_link *link, const struct catalogue *catalogue,
                         struct diagnostics *diagnostics)
{
    if (link->id != NULL)
        link->thing = expect_thing(catalogue, link->id, THING_TERRAIN, link->place, diagnostics);
}

static void link_lantern(struct thing_link *link, const struct thing_link *other,
                         const struct catalogue *catalogue, struct diagnostics *diagnostics)
{
    link_terrain(link, catalogue, diagnostics);
    if (link->id != NULL && other->id == NULL)
        diagnostics_error(
            diagnostics, link->place,
            "only one lantern is named; expected both fallen_lantern and relit_lantern");
    else if (link->thing != NULL && link->thing->terrain.like != TERRAIN_FLOOR)
        diagnostics_error(diagnostics, link->place,
                          "%s cannot be a lantern; expected a terrain with 'like = floor'",
                          link->id);
}

void thing_read_links(struct thing *thing, const struct catalogue *catalogue,
                      struct diagnostics *diagnostics)
{
    link_terrain(&thing->spills, catalogue, diagnostics);
    if (thing->effect.kind == EFFECT_SPILL && thing->spills.id == NULL)
        diagnostics_error(diagnostics, thing->place,
                          "%s causes spill; expected a line such as 'spills = smoke'", thing->id);
    if (thing->kind == THING_TERRAIN) {
        link_terrain(&thing->terrain.ignites, catalogue, diagnostics);
        link_terrain(&thing->terrain.leaves, catalogue, diagnostics);
    }
    if (thing->kind != THING_MONSTER)
        return;
    link_terrain(&thing->monster.trail, catalogue, diagnostics);
    link_lantern(&thing->monster.fallen_lantern, &thing->monster.relit_lantern, catalogue,
                 diagnostics);
    link_lantern(&thing->monster.relit_lantern, &thing->monster.fallen_lantern, catalogue,
                 diagnostics);
    struct thing_link *summons = &thing->monster.summons;
    link_items(&thing->monster.items, catalogue, diagnostics);
    link_items(&thing->monster.equipped, catalogue, diagnostics);
    if (summons->id != NULL)
        summons->thing =
            expect_thing(catalogue, summons->id, THING_MONSTER, summons->place, diagnostics);
}
