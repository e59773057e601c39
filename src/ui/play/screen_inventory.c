#include "ui/play/screen_inventory.h"

#include "draw/map.h"
#include "game/describe.h"
#include "game/knowledge.h"
#include "ui/dialog.h"
#include "ui/play/play.h"
#include "ui/play/screen_cursor.h"
#include "ui/play/screen_item.h"
#include "ui/play/screen_party.h"

#include <assert.h>

enum { LETTER_COLUMN = 2, GLYPH_COLUMN = 5, NAME_COLUMN = 7 };

static bool is_anything(const struct thing *kind)
{
    (void)kind;
    return true;
}

static bool is_potion(const struct thing *kind)
{
    return kind->item.type == ITEM_POTION;
}

static bool is_scroll(const struct thing *kind)
{
    return kind->item.type == ITEM_SCROLL;
}

struct purpose {
    enum key_action action;
    bool (*lists)(const struct thing *kind);
    const char *title;
    const char *when_empty; /* NULL to open all the same */
};

static const struct purpose purposes[] = {
    {KEYMAP_INVENTORY, is_anything, "Inventory", NULL},
    {KEYMAP_EQUIP, thing_is_gear, "Equip or take off what?", "You have no weapon or armour."},
    {KEYMAP_QUAFF, is_potion, "Drink what?", "You have nothing to drink."},
    {KEYMAP_READ, is_scroll, "Read what?", "You have nothing to read."},
    {KEYMAP_FIRE, knowledge_can_throw, "Throw what?", "You have nothing to throw."},
    {KEYMAP_LENS, thing_is_power, "Use which lens?", "You have no lens that is used by hand."},
    {KEYMAP_GIVE, is_anything, "Give what?", "You have nothing to give."},
    {KEYMAP_DROP, is_anything, "Put down what?", "You have nothing to put down."},
};

struct inventory {
    const struct purpose *purpose;
    int selected;
};

static int list_entries(const struct hero *hero, const struct purpose *purpose,
                        struct inventory_entry entries[BACKPACK_LETTERS])
{
    int total = knowledge_inventory(hero, entries);
    int count = 0;

    for (int i = 0; i < total; i++)
        if (purpose->lists(entries[i].item->kind))
            entries[count++] = entries[i];
    return count;
}

static void take_up(struct player *player, enum key_action action, char letter)
{
    const struct thing *kind = actor_item_by_letter(&player->hero->actor, letter)->kind;

    if (action == KEYMAP_FIRE || (action == KEYMAP_LENS && knowledge_can_throw(kind)))
        screen_cursor_throw(player, letter);
    else if (action == KEYMAP_GIVE)
        screen_party_give(player, letter);
    else
        play_command(player,
                     (struct command){.kind = action == KEYMAP_DROP ? COMMAND_DROP : COMMAND_USE,
                                      .letter = letter});
}

static void choose(struct player *player, enum key_action action, char letter)
{
    if (action == KEYMAP_INVENTORY) {
        screen_item_open(player, letter);
        return;
    }
    screen_close(&player->screens);
    take_up(player, action, letter);
}

static void inventory_key(struct player *player, void *state, uint32_t key)
{
    struct inventory *inventory = state;
    struct inventory_entry entries[BACKPACK_LETTERS];
    int count = list_entries(player->hero, inventory->purpose, entries);

    if (screen_is_cancel(key) || count == 0) {
        screen_close(&player->screens);
        return;
    }
    if (key == KEY_UP || key == KEY_DOWN)
        inventory->selected = (inventory->selected + (key == KEY_UP ? count - 1 : 1)) % count;
    for (int i = 0; i < count; i++) {
        char letter = entries[i].item->letter;
        if (key == (uint32_t)letter || (key == KEY_ENTER && i == inventory->selected)) {
            inventory->selected = i;
            choose(player, inventory->purpose->action, letter);
            return;
        }
    }
    if (key_is_character(key))
        player_hint(player, "That is not one of these letters.");
}

static void write_entry(struct pen *pen, const struct hero *hero, struct inventory_entry entry)
{
    const struct item *item = entry.item;

    pen_tab(pen, LETTER_COLUMN);
    pen_printf(pen, INK_KEY, "%c", item->letter);
    pen_tab(pen, GLYPH_COLUMN);
    pen_cell(pen, map_thing_cell(hero, pen->canvas, item->kind));
    pen_tab(pen, NAME_COLUMN);
    pen_text(pen, INK_PLAIN, describe_item(hero, item, entry.count).text);
    if (item->equipped)
        pen_text(pen, INK_GOOD, item->kind->item.type == ITEM_WEAPON ? " (in hand)" : " (worn)");
    if (thing_is_power(item->kind))
        pen_printf(pen, INK_DIM, " (%d oil)", item->kind->item.cost);
    pen_end_line(pen);
}

static void write_inventory(struct pen *pen, const struct player *player, const void *state)
{
    const struct inventory *inventory = state;
    struct inventory_entry entries[BACKPACK_LETTERS];
    int count = list_entries(player->hero, inventory->purpose, entries);

    if (count == 0)
        pen_text(pen, INK_DIM, "You carry nothing.");
    for (int i = 0; i < count; i++) {
        if (i == inventory->selected) {
            pen_focus(pen);
            pen_text(pen, INK_KEY, ">");
        }
        write_entry(pen, player->hero, entries[i]);
    }
}

static void inventory_draw(const struct player *player, const void *state,
                           const struct canvas *canvas, struct scroll *scroll)
{
    static const struct choice choices[] = {{"a-z", "choose"}, {"Esc", "back"}, {0}};
    const struct inventory *inventory = state;

    dialog_draw(
        player, canvas,
        (struct dialog){.title = inventory->purpose->title,
                        .width = WINDOW_NARROW,
                        .write = write_inventory,
                        .state = inventory,
                        .choices = player->hero->actor.item_count > 0 ? choices : choices + 1,
                        .scroll = scroll});
}

static const struct screen inventory_screen = {.key = inventory_key,
                                               .draw = inventory_draw,
                                               .state_size = sizeof(struct inventory),
                                               .over_game = true};

void screen_inventory_open(struct player *player, enum key_action action)
{
    const struct purpose *purpose = purposes;
    struct inventory_entry entries[BACKPACK_LETTERS];

    while (purpose->action != action) {
        purpose++;
        assert(purpose < purposes + COUNT_OF(purposes));
    }
    if (purpose->when_empty != NULL && list_entries(player->hero, purpose, entries) == 0) {
        player_hint(player, "%s", purpose->when_empty);
        return;
    }
    if (action == KEYMAP_LENS && list_entries(player->hero, purpose, entries) == 1) {
        take_up(player, action, entries[0].item->letter);
        return;
    }

    struct inventory *inventory = screen_open(&player->screens, &inventory_screen);
    inventory->purpose = purpose;
}
