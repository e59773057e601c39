/*
 * Every key that gloamd-world(5) gives a thing changes what a player sees: two worlds that differ
 * in that one line are played with the same keys, until their screens differ.
 */
#include "base/random.h"
#include "base/text.h"
#include "ui/rig.h"

#define TERRAIN "[legend]\nX = it\n[terrain it]\n"
#define FLOOR TERRAIN "like = floor\n"
#define ITEM "[legend]\nX = monster rat\n[hero]\nitems = it\noil = 200\n[item it]\n"
#define POTION ITEM "type = potion\n"
#define MISSILE ITEM "type = missile\n"
#define LENS ITEM "type = lens\n"
#define POWER LENS "causes = harm 3\n"
#define WORN "[legend]\nX = monster rat\n[hero]\nequipped = it\noil = 200\n[item it]\n"
#define WEAPON WORN "type = weapon\n"
#define ARMOR WORN "type = armor\nslot = torso\n"
#define HERO "[legend]\nX = monster rat\n[hero]\n"
#define MONSTER "[legend]\nX = monster it\n[hero]\noil = 200\nitems = tonic\n[monster it]\n"
#define HUNTER MONSTER "glyph = m\nhealth = 12\nhunt = 40\nwander = 10\n"
#define PREY MONSTER "glyph = m\nhealth = 1\n"
#define GENERATED "generate = rooms\nsize = 40x15\nlit = yes\nloot = 30\n"
#define FOUND GENERATED "[item it]\ntype = missile\n"

static const char others[] =
    "[monster rat]\nglyph = r\nhealth = 12\ndamage = 2\ncauses = poison 3\nchance = 50\n"
    "[item tonic]\ntype = potion\nfrequency = 1\nguise = pale potion\n"
    "[item axe]\ntype = weapon\ndamage = 3\n[item torch]\ntype = missile\ncauses = fire 5\n";

static const char map[] = "############\n"
                          "#.....+...X#\n"
                          "#.@X.X#....#\n"
                          "#..X~.######\n"
                          "############\n";

/* `line` is added to `section`, and `usual`, if any, stands in its place in the other world. */
static const struct row {
    const char *section, *line, *usual;
} rows[] = {
#define ROW(section, line)                                                                         \
    {                                                                                              \
        section, line, ""                                                                          \
    }
    {TERRAIN, "like = water", "like = floor"},
    ROW(FLOOR, "name = moss"),
    ROW(FLOOR, "description = Soft."),
    ROW(FLOOR, "glyph = ,"),
    ROW(FLOOR, "ascii = ,"),
    ROW(FLOOR, "color = red"),
    ROW(FLOOR, "glow = 4"),
    ROW(FLOOR, "notable = yes"),
    ROW(FLOOR, "causes = harm 2"),
    ROW(FLOOR "causes = fire 3\n", "radius = 2"),
    ROW("[hero]\nitems = torch torch torch\n" FLOOR, "flammable = yes"),
    ROW(FLOOR "causes = harm 2\n", "lingers = yes"),
    ROW(FLOOR, "pedestal = yes"),
    ROW(TERRAIN "like = obstacle\n", "fall = 5"),
    ROW(FLOOR, "lasts = 5"),
    ROW(FLOOR "lasts = 5\n", "spreads = 50"),
    ROW(FLOOR, "ignites = water"),
    ROW(FLOOR "ignites = water\n", "catches = 100"),
    ROW("[hero]\noil = 200\n" FLOOR "flammable = yes\n", "fumes = yes"),
    ROW(FLOOR "flammable = yes\n", "leaves = water"),
    ROW("[hero]\noil = 200\n" TERRAIN "like = obstacle\nignites = water\n", "cost = 9"),
    ROW(FLOOR "glow = 3\n", "refuge = yes"),
    {FLOOR "causes = spill\n", "spills = water", "spills = thicket"},

    ROW(POWER, "aim = bolt"),
    ROW(POWER, "growth = 2"),
    ROW(LENS, "flare = 5"),
    ROW(LENS, "dark_sight = 5"),
    ROW(LENS, "backstab = 5"),
    ROW(LENS, "parting_blow = 5"),
    ROW(LENS, "mend_distance = 5"),
    ROW(LENS, "reach = 5"),
    ROW(LENS, "hush = 5"),
    ROW(LENS, "kill_oil = 5"),
    ROW(LENS, "dark_mending = 5"),
    ROW(LENS, "oil_shield = 5"),
    ROW(LENS, "scorch = 5"),
    ROW(LENS, "bright_damage = 5"),
    ROW(LENS, "dazzle = 5"),
    ROW(LENS, "throw_damage = 5"),
    ROW(LENS, "fire_damage = 5"),

    ROW(HUNTER, "shield = 5"),
    ROW(HUNTER "shield = 5\n", "weakness = bright"),
    ROW(HUNTER, "regenerates = 1"),
    ROW(HUNTER, "trail = water"),
    ROW(HUNTER, "unique = yes"),
    ROW(HUNTER "causes = harm 1\n", "hurl = 90"),
    ROW(HUNTER, "snuff = 90"),
    ROW(HUNTER, "stalk = 90"),

    {ITEM, "type = scroll", "type = plain"},
    ROW(POTION, "name = milk"),
    ROW(POTION, "description = Cold."),
    ROW(POTION, "glyph = %"),
    ROW(POTION, "color = green"),
    ROW(POTION, "worth = 50"),
    ROW(POTION, "causes = haste 9"),
    {POTION "effect = -2\n", "stat = strength", "stat = health"},
    {POTION "stat = health\n", "effect = -2", "effect = -5"},
    ROW(POTION "stat = health\neffect = 5\n", "permanent = yes"),
    ROW(GENERATED "[hero]\nitems = it\n[item it]\ntype = potion\n", "guise = murky potion"),
    ROW("[legend]\nX = locked-door it\n[hero]\nitems = it\n[item it]\ntype = key\n",
        "single_use = yes"),
    {WORN "type = armor\n", "slot = boots", "slot = torso"},
    ROW(ARMOR, "attack = 5"),
    ROW(ARMOR, "damage = 3"),
    ROW(ARMOR, "defense = 5"),
    ROW(ARMOR, "absorbs = 1"),
    ROW(ARMOR, "glow = 5"),
    ROW(ARMOR, "resists = poison"),
    ROW(ARMOR, "stealth = 9"),
    ROW(ARMOR, "thrift = 90"),
    ROW(WEAPON, "style = quick"),
    ROW(WEAPON, "causes = stun 3"),
    ROW(WEAPON "causes = stun 3\n", "chance = 10"),
    ROW(MISSILE, "attack = 5"),
    ROW(MISSILE, "damage = 5"),
    ROW(MISSILE, "causes = stun 3"),
    ROW(MISSILE "causes = stun 3\n", "radius = 2"),
    ROW(ITEM "type = oil\n", "oil = 3"),
    ROW(FOUND, "frequency = 100"),
    ROW(FOUND "frequency = 100\n", "depths = 5-6"),
    ROW(FOUND "frequency = 100\n", "bundle = 9"),

    ROW(HERO, "color = red"),
    ROW(HERO, "oil = 100"),
    ROW(HERO, "health = 9"),
    ROW(HERO, "strength = 20"),
    ROW(HERO, "intelligence = 20"),
    ROW(HERO, "stamina = 20"),
    ROW(HERO, "dexterity = 20"),
    ROW(HERO, "attack = 5"),
    ROW(HERO, "defense = 5"),
    ROW(HERO, "damage = 5"),
    ROW(HERO, "absorbs = 1"),
    ROW(HERO, "speed = 200"),
    ROW(HERO, "items = axe"),
    ROW(HERO, "equipped = axe"),
    ROW(HERO, "resists = poison"),
    ROW("[legend]\nX = floor\n[hero]\noil = 1\n", "summons = rat"),

    {MONSTER, "glyph = a", "glyph = b"},
    ROW(HUNTER, "name = mole"),
    ROW(HUNTER, "description = Blind."),
    ROW("[item it]\ntype = lens\nfrequency = 1\n" HERO, "lens_depths = 1"),
    ROW(HUNTER, "color = red"),
    ROW(HUNTER, "strength = 20"),
    ROW(HUNTER, "dexterity = 20"),
    ROW(HUNTER, "attack = 5"),
    ROW(HUNTER, "defense = 5"),
    ROW(HUNTER, "damage = 5"),
    ROW(HUNTER, "absorbs = 1"),
    ROW(HUNTER, "speed = 200"),
    ROW(PREY, "items = axe"),
    ROW(HUNTER, "equipped = axe"),
    ROW(HUNTER, "sight = 0"),
    ROW(HUNTER, "peaceful = yes"),
    ROW(HUNTER, "aquatic = yes"),
    ROW(HUNTER, "sleeps = 100"),
    ROW(PREY, "experience = 50"),
    ROW(HUNTER, "verb = nips"),
    ROW(PREY, "dies = falls apart"),
    ROW(HUNTER, "glow = 5"),
    ROW(HUNTER, "causes = poison 5"),
    ROW(HUNTER "causes = poison 5\n", "chance = 10"),
    ROW(GENERATED "[monster it]\nglyph = m\nfrequency = 100\n", "group = 5"),
    ROW(MONSTER "glyph = m\nhunt = 1\n", "wander = 100"),
    ROW(MONSTER "glyph = m\nwander = 1\n", "hunt = 100"),
    ROW(HUNTER, "seek_doors = 100"),
    ROW(HUNTER, "open_doors = 100"),
    ROW(HUNTER, "guard = 100"),
    ROW(HUNTER, "pack = 100"),
    ROW(HUNTER, "ambush = 100"),
    ROW(HUNTER, "flee = 100"),
    ROW(HUNTER, "keep_distance = 100"),
    ROW(HUNTER, "shun_light = 100"),
    ROW(HUNTER, "shoot = 100"),
    ROW(HUNTER, "steal = 100"),
    ROW(HUNTER, "drink_light = 100"),
    ROW(HUNTER, "split = 100"),
    ROW(HUNTER, "heal = 100"),
    ROW(HUNTER, "howl = 100"),
    ROW(HUNTER "summons = rat\n", "summon = 100"),
    ROW(HUNTER "causes = fire 3\n", "burst = 100"),
#undef ROW
};

static struct rig *start(const char *section, const char *line)
{
    bool generated = strstr(section, "generate") == section;
    char *ini =
        xasprintf("[world]\nname = Test\nstart = test\n[level test]\nname = Test\n%s%s%s\n%s",
                  generated ? "" : "map = test.map\n", section, line, others);
    struct rig *rig = rig_new(WORLD_OF("world.ini", ini, "test.map", map), (struct visitor){0});

    rig_set_terminal(rig, (struct size){100, 24}, COLOR_DEPTH_256, false);
    rig_type(rig, "p");
    free(ini);
    return rig;
}

static bool look_alike(const struct grid *a, const struct grid *b)
{
    return memcmp(a->cells, b->cells,
                  (size_t)a->size.width * (size_t)a->size.height * sizeof *a->cells) == 0;
}

static bool differ_in_play(const struct row *row, struct random *random)
{
    static const char *const deeds[] = {"h",  "j",      "k",    "l",     "l",     "n", "u",  "\t",
                                        "\t", "\t",     "g",    "x",     ".....", "@", "ia", "ia\r",
                                        "pa", "fall\r", ";l\r", ";\t\r", "vb",    "vl"};
    struct rig *changed = start(row->section, row->line);
    struct rig *usual = start(row->section, row->usual);
    bool differ = false;

    for (int i = 0; i < 200 && !differ && usual->player.hero != NULL; i++) {
        char *keys = xasprintf("%s\033\033", deeds[random_below(random, COUNT_OF(deeds))]);
        for (const char *key = keys; *key != '\0' && !differ; key++) {
            rig_press(changed, (uint32_t)*key);
            rig_press(usual, (uint32_t)*key);
            differ = !look_alike(&changed->grid, &usual->grid);
        }
        free(keys);
    }
    rig_free(changed);
    rig_free(usual);
    return differ;
}

static bool has_effect(const struct row *row)
{
    struct seed seed = seed_from_text("things");

    for (uint64_t game = 0; game < 12; game++) {
        struct random random = random_stream(&seed, "keys", game);
        if (differ_in_play(row, &random))
            return true;
    }
    return false;
}

TEST_LOOP(a_key_of_a_thing_has_an_effect, COUNT_OF(rows))
{
    REQUIRE(has_effect(&rows[iteration]), "no effect: %s", rows[iteration].line);
}

TEST(a_line_that_says_nothing_has_no_effect)
{
    ck_assert(!has_effect(&(struct row){HERO, "speed = 100", ""}));
}

static bool is_tried(const char *key)
{
    /* A terminal shows no sprite; tests/load/test_sprites.c tries that key. */
    if (strcmp(key, "sprite") == 0)
        return true;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (strncmp(rows[i].line, key, strlen(key)) == 0 && rows[i].line[strlen(key)] == ' ')
            return true;
    return false;
}

TEST(every_key_in_the_manual_is_tried)
{
    char *manual =
        xstrdup(strstr(test_read_file(test_source_path("man/gloamd-world.5")), ".Sh THINGS"));
    char *rest = NULL;
    int count = 0;

    *strstr(manual, "\n.Sh ") = '\0';
    for (char *line = strtok_r(manual, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strstr(line, ".Ic ") != line && strstr(line, ".It Ic ") != line)
            continue;
        line = strstr(line, "Ic ") + strlen("Ic ");
        for (char *key = text_next_word(&line); key != NULL; key = text_next_word(&line)) {
            REQUIRE(key[0] < 'a' || is_tried(key), "no row tries %s", key);
            count++;
        }
    }
    ck_assert_int_gt(count, 60);
    free(manual);
}
