#include "world/thing.h"

#include "base/text.h"

const char *const thing_kind_words[THING_MARKER + 1] = {"terrain", "item", "monster", "marker"};

const char *const thing_stat_words[STAT_COUNT] = {"health", "strength", "intelligence", "stamina",
                                                  "dexterity"};

const char *const thing_effect_words[EFFECT_NONE] = {
    [EFFECT_POISON] = "poison",
    [EFFECT_BURNING] = "burning",
    [EFFECT_CONFUSION] = "confusion",
    [EFFECT_BLINDNESS] = "blindness",
    [EFFECT_SLOW] = "slow",
    [EFFECT_SNARE] = "snare",
    [EFFECT_STUN] = "stun",
    [EFFECT_FEAR] = "fear",
    [EFFECT_HASTE] = "haste",
    [EFFECT_MIGHT] = "might",
    [EFFECT_WARD] = "ward",
    [EFFECT_MENDING] = "mending",
    [EFFECT_SHROUD] = "shroud",
    [EFFECT_RADIANCE] = "radiance",
    [EFFECT_SENSE] = "sense",
    [EFFECT_HARM] = "harm",
    [EFFECT_HEAL] = "heal",
    [EFFECT_CURE] = "cure",
    [EFFECT_WEAKEN] = "weaken",
    [EFFECT_SLEEP] = "sleep",
    [EFFECT_TELEPORT] = "teleport",
    [EFFECT_FIRE] = "fire",
    [EFFECT_ALARM] = "alarm",
    [EFFECT_SUMMON] = "summon",
    [EFFECT_REFUEL] = "refuel",
    [EFFECT_SNUFF] = "snuff",
    [EFFECT_MAP] = "map",
    [EFFECT_DAYLIGHT] = "daylight",
    [EFFECT_IDENTIFY] = "identify",
    [EFFECT_HONE] = "hone",
    [EFFECT_TEMPER] = "temper",
};

const char *const thing_item_type_words[ITEM_TYPE_COUNT] = {"plain",  "key",    "armor",   "weapon",
                                                            "potion", "scroll", "missile", "oil"};

const char *const thing_slot_words[SLOT_COUNT] = {"helmet", "torso", "legs",
                                                  "gloves", "boots", "weapon"};

const char *const thing_style_words[STYLE_COUNT] = {"plain", "stab",  "pierce", "sweep",
                                                    "heavy", "quick", "lunge",  "leech"};

const char *const thing_behaviour_words[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_WANDER] = "wander",
    [BEHAVIOUR_SEEK_DOORS] = "seek_doors",
    [BEHAVIOUR_HUNT] = "hunt",
    [BEHAVIOUR_OPEN_DOORS] = "open_doors",
    [BEHAVIOUR_GUARD] = "guard",
    [BEHAVIOUR_PACK] = "pack",
    [BEHAVIOUR_AMBUSH] = "ambush",
    [BEHAVIOUR_FLEE] = "flee",
    [BEHAVIOUR_KEEP_DISTANCE] = "keep_distance",
    [BEHAVIOUR_SHUN_LIGHT] = "shun_light",
    [BEHAVIOUR_SHOOT] = "shoot",
    [BEHAVIOUR_STEAL] = "steal",
    [BEHAVIOUR_DRINK_LIGHT] = "drink_light",
    [BEHAVIOUR_SPLIT] = "split",
    [BEHAVIOUR_SUMMON] = "summon",
    [BEHAVIOUR_HEAL] = "heal",
    [BEHAVIOUR_HOWL] = "howl",
    [BEHAVIOUR_BURST] = "burst",
};

#define BUILTIN(which, its_id, its_name, code, rgb, can_walk, blocks_sight, text)                  \
    [which] = {                                                                                    \
        .kind = THING_TERRAIN,                                                                     \
        .id = (its_id),                                                                            \
        .name = (its_name),                                                                        \
        .description = (text),                                                                     \
        .glyph = (code),                                                                           \
        .ascii_glyph = (code),                                                                     \
        .color = (rgb),                                                                            \
        .glow = (which) == TERRAIN_FIRE ? 2 : 0,                                                   \
        .effect = {.kind = EFFECT_NONE},                                                           \
        .terrain = {.like = (which), .walkable = (can_walk), .opaque = (blocks_sight)},            \
    }

static const struct thing builtins[TERRAIN_KIND_COUNT] = {
    BUILTIN(TERRAIN_VOID, "void", "void", ' ', 0x000000, false, true, "Nothing at all."),
    BUILTIN(TERRAIN_WALL, "wall", "wall", '#', 0xb8ac94, false, true, "Solid stone."),
    BUILTIN(TERRAIN_FLOOR, "floor", "floor", '.', 0xb0a898, true, false, "Bare ground."),
    BUILTIN(TERRAIN_WATER, "water", "water", '~', 0x4f8fe0, true, false,
            "Shallow enough to wade. It puts out fire."),
    BUILTIN(TERRAIN_STAIRS_UP, "stairs-up", "staircase up", '<', 0xffffff, true, false,
            "Steps lead up."),
    BUILTIN(TERRAIN_STAIRS_DOWN, "stairs-down", "staircase down", '>', 0xffffff, true, false,
            "Steps lead down."),
    BUILTIN(TERRAIN_CLOSED_DOOR, "closed-door", "closed door", '+', 0xd7903c, false, true,
            "Few creatures can work a latch."),
    BUILTIN(TERRAIN_OPEN_DOOR, "open-door", "open door", '-', 0xd7903c, true, false,
            "It could be closed."),
    BUILTIN(TERRAIN_LOCKED_DOOR, "locked-door", "locked door", '+', 0xffd75f, false, true,
            "It opens only to its key."),
    BUILTIN(TERRAIN_GATE, "gate", "gate", '=', 0x8fb8c8, false, false,
            "Iron bars, with no handle."),
    BUILTIN(TERRAIN_TELEPORTER, "teleporter", "teleporter", '*', 0xd787ff, true, false,
            "Whoever steps here is suddenly elsewhere."),
    BUILTIN(TERRAIN_OBSTACLE, "obstacle", "obstacle", '0', 0xa8a8a8, false, false,
            "It can be seen past, but not climbed."),
    BUILTIN(TERRAIN_THICKET, "thicket", "thicket", '"', 0x5faf5f, true, true,
            "It can be pushed through, but not seen through."),
    BUILTIN(TERRAIN_TRAP, "trap", "trap", '^', 0xff5f87, true, false, "A hidden trigger."),
    BUILTIN(TERRAIN_FIRE, "fire", "fire", '&', 0xff7020, true, false,
            "It sets alight whoever stands in it."),
};

const struct thing *thing_builtin(enum terrain_kind kind)
{
    return &builtins[kind];
}

const struct thing *thing_find_builtin(const char *id)
{
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        if (text_same_word(id, builtins[i].id))
            return &builtins[i];
    }
    return NULL;
}
