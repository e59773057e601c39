/*
 * What a world is made of: terrains, items, monsters and markers. A thing is a kind ("rat"), shared
 * and constant once its world has loaded, and compared by address. load/ makes them.
 */
#pragma once

#include "base/diagnostics.h"
#include "world/effect_type.h"
#include "world/trait.h"

#include <stdbool.h>
#include <stdint.h>

enum thing_kind { THING_TERRAIN, THING_ITEM, THING_MONSTER, THING_MARKER };

enum stat_kind {
    STAT_HEALTH,
    STAT_STRENGTH,
    STAT_INTELLIGENCE,
    STAT_STAMINA,
    STAT_DEXTERITY,
    STAT_COUNT
};

enum { STAT_MAX = 9999, STAT_AVERAGE = 10, SPEED_NORMAL = 100 };

/* What a thing does to whoever uses it, steps on it or is hit by it. */
struct effect {
    enum effect_kind kind;
    int power;  /* in the unit of its effect_type */
    int chance; /* in a hundred */
    int radius; /* it reaches everyone within this many steps, except a scroll's reader */
};

/* One thing's mention of another by id. The loader fills in `thing`; both are NULL for none. */
struct thing_link {
    char *id;
    struct file_position place;
    const struct thing *thing;
};

struct thing_links {
    struct thing_link *links;
    size_t count;
};

/* A thing's picture. The loader fills in `sprite`; `id` is NULL unless the thing names one. */
struct sprite_link {
    char *id;
    struct file_position place;
    const struct sprite *sprite;
};

/* The built-in terrains; every other terrain behaves as one of them. */
enum terrain_kind {
    TERRAIN_VOID,
    TERRAIN_WALL,
    TERRAIN_FLOOR,
    TERRAIN_WATER,
    TERRAIN_STAIRS_UP,
    TERRAIN_STAIRS_DOWN,
    TERRAIN_CLOSED_DOOR,
    TERRAIN_OPEN_DOOR,
    TERRAIN_LOCKED_DOOR,
    TERRAIN_GATE,
    TERRAIN_TELEPORTER,
    TERRAIN_OBSTACLE, /* blocks steps, not sight */
    TERRAIN_THICKET,  /* blocks sight, not steps */
    TERRAIN_TRAP,     /* looks like floor until it is spotted */
    TERRAIN_FIRE,
    TERRAIN_KIND_COUNT
};

struct terrain {
    enum terrain_kind like; /* the built-in terrain that this one behaves as */
    bool walkable;          /* without opening anything, so false for a closed door */
    bool opaque;
    bool flammable;
    bool notable;  /* the player is told that it is more than scenery */
    bool lingers;  /* its effect strikes whoever is there on every turn, and is never used up */
    bool fumes;    /* a bright flame beside it ignites it */
    bool refuge;   /* its glow is a refuge: see struct view */
    bool pedestal; /* taking an item from one clears the others nearby */
    int fall;      /* if not 0 it is a chasm, and a fall does this much harm */
    int cost;      /* if not 0, a hero can ignite it by hand for this much oil */

    /* A cover, such as fire or smoke, lies on other terrain for a while. rules/spread.h has more.
     */
    int lasts;                 /* turns; not 0 for a cover */
    int spreads;               /* per cent a turn, to each neighbour */
    int catches;               /* per cent a turn, from each burning neighbour */
    struct thing_link ignites; /* what fire puts here; without one, flammable terrain gets fire */
    struct thing_link leaves;  /* what remains when it has burnt, faded or been snuffed */
};

enum item_type {
    ITEM_PLAIN,
    ITEM_KEY,
    ITEM_ARMOR,
    ITEM_WEAPON,
    ITEM_POTION,
    ITEM_SCROLL,
    ITEM_MISSILE,
    ITEM_OIL,
    ITEM_LENS, /* works while carried, and cannot be put down */
    ITEM_TYPE_COUNT
};

enum slot { SLOT_HELMET, SLOT_TORSO, SLOT_LEGS, SLOT_GLOVES, SLOT_BOOTS, SLOT_WEAPON, SLOT_COUNT };

enum weapon_style {
    STYLE_PLAIN,
    STYLE_STAB,   /* triple damage to the unaware */
    STYLE_PIERCE, /* also strikes whoever stands behind */
    STYLE_SWEEP,  /* strikes every enemy around */
    STYLE_HEAVY,  /* slow, and knocks back */
    STYLE_QUICK,  /* two blows a turn */
    STYLE_LUNGE,  /* a step towards an enemy ends in a sure blow */
    STYLE_LEECH,  /* a hit heals */
    STYLE_COUNT
};

/* How a lens lets its effect loose. */
enum aim {
    AIM_SELF, /* as a scroll does */
    AIM_BOLT, /* where a throw would land */
    AIM_BEAM, /* on each cell of a line, through monsters */
    AIM_BLOW, /* on whoever the hero's blows wound */
    AIM_COUNT
};

/* What takes a monster's shield away. */
enum weakness {
    WEAKNESS_NONE,
    WEAKNESS_FIRE,   /* it burns */
    WEAKNESS_DARK,   /* the hero stands in no light */
    WEAKNESS_BRIGHT, /* the hero stands in bright light */
    WEAKNESS_REFUGE, /* the hero stands in a refuge */
    WEAKNESS_WATER,  /* it stands in water */
    WEAKNESS_COUNT
};

struct item_traits {
    enum item_type type;
    enum slot slot; /* weapons and armour */
    enum weapon_style style;
    enum stat_kind stat; /* the stat to which a potion adds `change` */
    int change;
    bool permanent;  /* the change moves the maximum too */
    bool single_use; /* a key that stays in the lock */
    int stealth;     /* a monster must be this many steps nearer to notice the wearer */
    int thrift;      /* per cent of the wearer's oil that is saved */
    int oil;         /* in a flask */
    int bundle;      /* how many are found together */
    int worth;       /* score for carrying it at the end */
    enum aim aim;    /* of a lens */
    int cost;        /* oil for each use of a lens */
    int growth;      /* added to the power of a lens for each rank past the first */
    char *guise;     /* a name for an unknown potion or scroll, or NULL; games shuffle them */
};

/* What monsters do. Each is a key of [monster], whose value says how much the monster likes it. */
enum behaviour {
    BEHAVIOUR_WANDER,
    BEHAVIOUR_SEEK_DOORS,
    BEHAVIOUR_HUNT,
    BEHAVIOUR_OPEN_DOORS,
    BEHAVIOUR_GUARD,
    BEHAVIOUR_PACK,
    BEHAVIOUR_AMBUSH,
    BEHAVIOUR_FLEE,
    BEHAVIOUR_KEEP_DISTANCE,
    BEHAVIOUR_SHUN_LIGHT,
    BEHAVIOUR_SHOOT,
    BEHAVIOUR_STEAL,
    BEHAVIOUR_DRINK_LIGHT,
    BEHAVIOUR_SPLIT,
    BEHAVIOUR_SUMMON,
    BEHAVIOUR_HEAL,
    BEHAVIOUR_HOWL,
    BEHAVIOUR_BURST,
    BEHAVIOUR_HURL,
    BEHAVIOUR_SNUFF,
    BEHAVIOUR_STALK,
    BEHAVIOUR_COUNT
};

enum { DEPTH_LIST_MAX = 12 };

struct depth_list {
    int all[DEPTH_LIST_MAX]; /* rising */
    int count;
};

/* The hero is defined as a monster is. */
struct monster_traits {
    int stats[STAT_COUNT];
    int speed;
    int sight;
    int weights[BEHAVIOUR_COUNT]; /* how much it likes each behaviour; 0: never */
    int sleeps;                   /* chance in a hundred of being found asleep */
    int experience;               /* for killing it */
    int group;                    /* how many a generator places together */
    int oil;    /* the hero's lantern holds this many turns of low flame; 0: no lantern */
    int shield; /* absorbs this much more, except in its weakness */
    enum weakness weakness;
    int regenerates;         /* health a turn, except while it burns */
    struct thing_link trail; /* the terrain that it leaves where it has walked */
    bool peaceful;           /* stays put and cannot be fought */
    bool aquatic;            /* never leaves water */
    char *verb;              /* "bites", or NULL */
    char *dies;              /* "falls apart", or NULL */
    struct thing_links items, equipped;
    struct thing_link summons; /* for the hero: the monster that comes when the oil is gone */
    struct thing_link fallen_lantern, relit_lantern; /* for the hero: see game/fallen.h */
    struct depth_list lens_depths;                   /* for the hero: where a lens is offered */
};

/* Where generators may place a thing. */
struct occurrence {
    int min_depth, max_depth;
    int frequency; /* a weight among things of its kind; 0: never */
};

struct thing {
    const char *id;
    const char *name;
    const char *description; /* may be "" */
    enum thing_kind kind;
    uint32_t glyph;
    char ascii_glyph; /* for terminals without UTF-8 */
    bool unique;      /* a monster or item that a game has one of, and notes in its timeline */
    struct effect_set resists; /* what a monster, or the wearer of an item, is proof against */
    uint32_t color;            /* 0xRRGGBB */
    int glow;                  /* lights the cells within this many steps; 0: none */
    struct occurrence occurrence;
    struct combat_stats combat;
    struct effect effect; /* of stepping on it, using it, or being hit by it */
    int traits[TRAIT_COUNT];
    struct file_position place; /* where the thing is defined; no file for a built-in one */
    struct sprite_link sprite;  /* ask sprite_of, which knows the built-in terrains too */
    struct thing_link spills;   /* the terrain that the effect `spill` puts down */
    union {
        struct terrain terrain;
        struct item_traits item;
        struct monster_traits monster;
    };
};

/* The words that files use. */
extern const char *const thing_kind_words[THING_MARKER + 1];
extern const char *const thing_stat_words[STAT_COUNT];
extern const char *const thing_item_type_words[ITEM_TYPE_COUNT];
extern const char *const thing_slot_words[SLOT_COUNT];
extern const char *const thing_aim_words[AIM_COUNT];
extern const char *const thing_weakness_words[WEAKNESS_COUNT];
extern const char *const thing_style_words[STYLE_COUNT];
extern const char *const thing_behaviour_words[BEHAVIOUR_COUNT];

/* A sentence that warns the player of a behaviour, or NULL if that needs none. */
extern const char *const thing_behaviour_descriptions[BEHAVIOUR_COUNT];

/* A built-in terrain. Its id is its name in files, its ascii_glyph its code in maps. */
NEVER_NULL const struct thing *thing_builtin(enum terrain_kind kind);

/* NULL if no built-in terrain has this id. */
const struct thing *thing_find_builtin(const char *id);

/* Frees a thing that is not built in. Accepts NULL. */
void thing_free(struct thing *thing);

static inline bool thing_is_door(const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;
    return like == TERRAIN_CLOSED_DOOR || like == TERRAIN_OPEN_DOOR || like == TERRAIN_LOCKED_DOOR;
}

/* The harm to whoever stays on the terrain, now or once it has faded; EFFECT_NONE if none. */
static inline enum effect_kind thing_lingering_harm(const struct thing *terrain)
{
    const struct thing *next = terrain->terrain.lasts > 0 ? terrain->terrain.leaves.thing : NULL;
    if (terrain->effect.kind == EFFECT_NONE && next != NULL)
        terrain = next;
    enum effect_kind kind = terrain->terrain.lingers ? terrain->effect.kind : EFFECT_NONE;
    return kind != EFFECT_NONE && effect_types[kind].harmful ? kind : EFFECT_NONE;
}

static inline bool thing_is_gear(const struct thing *item)
{
    return item->item.type == ITEM_WEAPON || item->item.type == ITEM_ARMOR;
}

static inline bool thing_is_lens(const struct thing *thing)
{
    return thing->kind == THING_ITEM && thing->item.type == ITEM_LENS;
}

/* Whether it is a lens that the player uses, and not one that works by itself. */
static inline bool thing_is_power(const struct thing *thing)
{
    return thing_is_lens(thing) && thing->effect.kind != EFFECT_NONE && thing->item.aim != AIM_BLOW;
}

static inline bool thing_is_beam(const struct thing *thing)
{
    return thing_is_lens(thing) && thing->item.aim == AIM_BEAM;
}
