#include "ui/common/screen_help.h"

#include "draw/map.h"
#include "ui/common/screen_page.h"

enum { KEYS_WIDTH = 11, HALF_WIDTH = 38, SYMBOL_WIDTH = 19 };

static const struct group {
    const char *title;
    enum key_action first, last;
} groups[] = {
    {"Acting", KEYMAP_WAIT, KEYMAP_LENS},
    {"Items", KEYMAP_INVENTORY, KEYMAP_DROP},
    {"Saving keystrokes", KEYMAP_EXPLORE, KEYMAP_TRAVEL},
    {"With others", KEYMAP_FOLLOW, KEYMAP_TALK},
    {"Other keys", KEYMAP_LOOK, KEYMAP_QUIT},
};

static const enum terrain_kind terrains[] = {
    TERRAIN_STAIRS_DOWN, TERRAIN_STAIRS_UP, TERRAIN_CLOSED_DOOR, TERRAIN_OPEN_DOOR,
    TERRAIN_GATE,        TERRAIN_WATER,     TERRAIN_TRAP,        TERRAIN_TELEPORTER};

static const struct choice symbols[] = {
    {"@", "you"},    {"a-Z", "creatures"}, {")", "weapon"},
    {"[", "armour"}, {"!", "potion"},      {"?", "scroll"},
};

static const struct choice stats[] = {
    {"Health", "At 0 you die. Wounds mend as time passes, but only in light."},
    {"Strength", "Adds to your damage, and to how far you throw."},
    {"Intelligence", "Spots traps sooner, makes scrolls stronger and oil last longer."},
    {"Stamina", "Mends wounds faster, and shortens poison and other ills."},
    {"Dexterity", "Adds to your attack and your defense."},
};

static const struct choice topics[] = {
    {"Fighting", "Attack against defense decides whether a blow lands, and on a sleeper it always "
                 "does. The harm is damage less absorbs. Press {look} and Tab to see the odds each "
                 "way before you commit. "
                 "Kills bring experience, and each rank makes you stronger."},
    {"Light",
     "Where you carry a lantern, {lantern} sets it and {flame} cycles it, in no time. Bright sees "
     "furthest, aims best and cows some creatures, but burns oil fast and wakes "
     "sleepers. Shuttered saves oil and hides you, but wounds do not mend. A flask of oil "
     "can be poured into the lantern, or thrown as fire. When the oil is gone, the dark "
     "sends things after you."},
    {"The depths",
     "There, turning the flame up costs oil and is noticed, but bright light adds to your damage "
     "and defense. Three turns behind the "
     "shutter let you see eyes in the dark, and strike the unaware hard. Backing "
     "away while lit risks a parting blow. Lenses change how you play: {character} "
     "gives the numbers, and {lens} uses one, for oil. Walk into a cold brazier to make "
     "it a refuge. Look at strange ground: much of it burns."},
    {"Saving", "With an account your game is always saved: leave with {quit}, or just hang up. A "
               "guest can register on leaving, and keep the game; {quit} also shows a guest's "
               "code, which resumes it for an hour after a hang-up."},
    {"Watching", "While you watch a game, t sends its player a line and q stops. Under {options} a "
                 "player can mute watchers, or play unwatched."},
};

/* Moves to the next of as many columns as fit. */
static int next_column(struct pen *pen, int index, int width)
{
    int column = index % max_int(1, pen->box.size.width / width) * width;

    if (column == 0 && index > 0)
        pen_end_line(pen);
    pen_tab(pen, column);
    return column;
}

static void write_keys(struct pen *pen, const struct keymap *keymap, enum key_action action)
{
    struct buffer keys = {0};

    keymap_add_keys(keymap, action, &keys);
    pen_styled_text(pen, canvas_style(pen->canvas, INK_KEY), buffer_text(&keys));
    buffer_free(&keys);
}

static void write_movement(struct pen *pen, const struct keymap *keymap)
{
    static const enum direction order[DIRECTION_COUNT] = {
        DIRECTION_NORTH,      DIRECTION_SOUTH,      DIRECTION_WEST,       DIRECTION_EAST,
        DIRECTION_NORTH_WEST, DIRECTION_NORTH_EAST, DIRECTION_SOUTH_WEST, DIRECTION_SOUTH_EAST};

    pen_heading(pen, "Moving");
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int column = next_column(pen, i, HALF_WIDTH);
        write_keys(pen, keymap, KEYMAP_MOVE + order[i]);
        pen_tab(pen, column + KEYS_WIDTH + 2);
        pen_text(pen, INK_PLAIN, keymap_summary(KEYMAP_MOVE + order[i]));
    }
    pen_end_line(pen);
    keymap_write(pen, INK_DIM, keymap,
                 "Move into a creature to attack, into a door to open it.\n"
                 "To run, press {run-up}, {run-up-left} and so on.");
}

static void write_group(struct pen *pen, const struct keymap *keymap, const struct group *group)
{
    pen_heading(pen, group->title);
    for (int action = group->first; action <= (int)group->last; action++) {
        int column = next_column(pen, action - (int)group->first, HALF_WIDTH);
        write_keys(pen, keymap, action);
        pen_tab(pen, column + KEYS_WIDTH);
        pen_text(pen, INK_PLAIN, keymap_summary(action));
    }
}

static void write_symbols(struct pen *pen)
{
    enum { SYMBOL_LABEL_COLUMN = 4 };

    pen_heading(pen, "The map");
    for (int i = 0; i < (int)COUNT_OF(symbols); i++) {
        int column = next_column(pen, i, SYMBOL_WIDTH);
        pen_styled_text(pen, canvas_style(pen->canvas, INK_KEY), symbols[i].key);
        pen_tab(pen, column + SYMBOL_LABEL_COLUMN);
        pen_text(pen, INK_PLAIN, symbols[i].label);
    }
    for (int i = 0; i < (int)COUNT_OF(terrains); i++) {
        const struct thing *terrain = thing_builtin(terrains[i]);
        int column = next_column(pen, (int)COUNT_OF(symbols) + i, SYMBOL_WIDTH);
        pen_cell(pen, map_terrain_cell(pen->canvas, terrain));
        pen_tab(pen, column + SYMBOL_LABEL_COLUMN);
        pen_text(pen, INK_PLAIN, terrain->name);
    }
}

static void write_help(struct pen *pen, const struct player *player, const void *text)
{
    const struct keymap *keymap = player_keymap(player);

    (void)text;
    write_movement(pen, keymap);
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        write_group(pen, keymap, &groups[i]);
    write_symbols(pen);
    pen_heading(pen, "Your stats");
    for (size_t i = 0; i < COUNT_OF(stats); i++) {
        pen_label(pen, stats[i].key);
        pen_printf(pen, INK_PLAIN, "%s\n", stats[i].label);
    }
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        pen_heading(pen, topics[i].key);
        keymap_write(pen, INK_PLAIN, keymap, topics[i].label);
    }
}

void screen_help_open(struct player *player)
{
    static const struct page page = {"Help", WINDOW_WIDE, write_help, .from_end = false};
    screen_page_open(player, &page, NULL);
}
