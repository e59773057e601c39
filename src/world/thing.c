#include "world/thing.h"

#include "base/text.h"

#include <stdlib.h>

const char *const thing_kind_words[THING_MARKER + 1] = {"terrain", "item", "monster", "marker"};

const char *const thing_stat_words[STAT_COUNT] = {"health", "strength", "intelligence", "stamina",
                                                  "dexterity"};

const char *const thing_item_type_words[ITEM_TYPE_COUNT] = {
    "plain", "key", "armor", "weapon", "potion", "scroll", "missile", "oil", "lens"};

const char *const thing_slot_words[SLOT_COUNT] = {"helmet", "torso", "legs",
                                                  "gloves", "boots", "weapon"};

const char *const thing_aim_words[AIM_COUNT] = {"self", "bolt", "beam", "blow"};

const char *const thing_weakness_words[WEAKNESS_COUNT] = {"none",   "fire",   "dark",
                                                          "bright", "refuge", "water"};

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
    [BEHAVIOUR_HURL] = "hurl",
    [BEHAVIOUR_SNUFF] = "snuff",
    [BEHAVIOUR_STALK] = "stalk",
};

const char *const thing_behaviour_descriptions[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_SEEK_DOORS] = "It prowls from door to door.",
    [BEHAVIOUR_OPEN_DOORS] = "It opens doors.",
    [BEHAVIOUR_GUARD] = "It will not stray far from its post.",
    [BEHAVIOUR_PACK] = "It hunts in a pack, and aims better for each packmate beside you.",
    [BEHAVIOUR_AMBUSH] = "It lies in wait, unseen from afar except by a bright flame.",
    [BEHAVIOUR_FLEE] = "It runs when badly hurt.",
    [BEHAVIOUR_KEEP_DISTANCE] = "It keeps its distance.",
    [BEHAVIOUR_SHUN_LIGHT] = "It shrinks from a bright flame.",
    [BEHAVIOUR_SHOOT] = "It attacks from up to six steps away.",
    [BEHAVIOUR_STEAL] = "It steals supplies, and drops them when it dies.",
    [BEHAVIOUR_DRINK_LIGHT] = "It drinks oil from any lantern that is not shuttered.",
    [BEHAVIOUR_SPLIT] = "It splits in two when wounded.",
    [BEHAVIOUR_SUMMON] = "It calls up to four others to its aid.",
    [BEHAVIOUR_HEAL] = "It heals its allies.",
    [BEHAVIOUR_HOWL] = "Its cry brings everything nearby.",
    [BEHAVIOUR_BURST] = "It bursts when it reaches you, or dies.",
    [BEHAVIOUR_HURL] = "Every few turns it aims at where you stand.",
    [BEHAVIOUR_SNUFF] = "It goes out of its way to snuff a lamp, which stuns it.",
    [BEHAVIOUR_STALK] = "It never loses your trail, even on the stairs.",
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
        if (text_equal_nocase(id, builtins[i].id))
            return &builtins[i];
    }
    return NULL;
}

static void free_links(struct thing_links *links)
{
    for (size_t i = 0; i < links->count; i++)
        free(links->links[i].id);
    free(links->links);
}

void thing_free(struct thing *thing)
{
    if (thing == NULL)
        return;
    free(thing->sprite.id);
    free(thing->spills.id);
    if (thing->kind == THING_TERRAIN) {
        free(thing->terrain.ignites.id);
        free(thing->terrain.leaves.id);
    }
    if (thing->kind == THING_ITEM)
        free(thing->item.guise);
    if (thing->kind == THING_MONSTER) {
        free(thing->monster.verb);
        free(thing->monster.dies);
        free(thing->monster.summons.id);
        free(thing->monster.trail.id);
        free(thing->monster.fallen_lantern.id);
        free(thing->monster.relit_lantern.id);
        free_links(&thing->monster.items);
        free_links(&thing->monster.equipped);
    }
    /* These are const only for the sake of the built-in terrains. */
    free((char *)thing->id);
    free((char *)thing->name);
    free((char *)thing->description);
    free(thing);
}
