#include "ui/play/screen_item.h"

#include "draw/inspect.h"
#include "game/describe.h"
#include "game/phrase.h"
#include "ui/dialog.h"
#include "ui/play/play.h"
#include "ui/play/screen_cursor.h"

#include <assert.h>

struct item_view {
    char letter;
};

static struct inventory_entry find_entry(const struct hero *hero, char letter)
{
    struct inventory_entry entries[BACKPACK_LETTERS];
    int count = knowledge_inventory(hero, entries);
    int i = 0;

    while (i < count - 1 && entries[i].item->letter != letter)
        i++;
    assert(count > 0 && entries[i].item->letter == letter);
    return entries[i];
}

static void close_to_map(struct player *player)
{
    screen_close(&player->screens);
    screen_close(&player->screens);
}

/* The key that would use the item from the map does so here too. */
static bool is_use(enum key_action action, const struct thing *kind)
{
    return (action == KEYMAP_EQUIP && thing_is_gear(kind)) ||
           (action == KEYMAP_QUAFF && kind->item.type == ITEM_POTION) ||
           (action == KEYMAP_LENS && thing_is_lens(kind)) ||
           (action == KEYMAP_READ && kind->item.type == ITEM_SCROLL);
}

static void item_key(struct player *player, void *state, uint32_t key)
{
    struct item_view *view = state;
    char letter = view->letter;
    const struct thing *kind = find_entry(player->hero, letter).item->kind;
    enum key_action action = player_action(player, key);
    bool uses = key == KEY_ENTER || is_use(action, kind);

    if (uses && !(thing_is_lens(kind) && knowledge_can_throw(kind))) {
        close_to_map(player);
        play_command(player, (struct command){.kind = COMMAND_USE, .letter = letter});
    } else if (action == KEYMAP_DROP) {
        close_to_map(player);
        play_command(player, (struct command){.kind = COMMAND_DROP, .letter = letter});
    } else if ((uses || action == KEYMAP_FIRE) && knowledge_can_throw(kind)) {
        close_to_map(player);
        screen_cursor_throw(player, letter);
    } else if (screen_is_cancel(key)) {
        screen_close(&player->screens);
    } else {
        window_scroll(&player->screens.top->scroll, key);
    }
}

static void write_item(struct pen *pen, const struct player *player, const void *state)
{
    inspect_item(pen, player->hero, state);
    if (pen_rows(pen) == 0)
        pen_text(pen, INK_DIM, "There is no more to say of it.");
}

static void item_draw(const struct player *player, const void *state, const struct canvas *canvas,
                      struct scroll *scroll)
{
    const struct item_view *view = state;
    struct inventory_entry entry = find_entry(player->hero, view->letter);
    struct phrase title =
        phrase_capitalised(describe_item(player->hero, entry.item, entry.count).text);
    bool is_lens = thing_is_lens(entry.item->kind);
    char fire[KEY_NAME_SIZE];
    char drop[KEY_NAME_SIZE];
    struct choice choices[DIALOG_CHOICES_MAX + 1] = {{"Enter", describe_use(entry.item)}};
    struct choice *choice = choices + 1;

    if (knowledge_can_throw(entry.item->kind) && !is_lens)
        *choice++ = (struct choice){fire, "throw"};
    if (!is_lens)
        *choice++ = (struct choice){drop, "put down"};
    *choice = dialog_reading_choices[0];
    keymap_first_key(player_keymap(player), KEYMAP_FIRE, fire);
    keymap_first_key(player_keymap(player), KEYMAP_DROP, drop);
    dialog_draw(player, canvas,
                (struct dialog){.title = title.text,
                                .width = WINDOW_MEDIUM,
                                .write = write_item,
                                .state = entry.item,
                                .choices = choices,
                                .scroll = scroll});
}

static const struct screen item_screen = {
    .key = item_key, .draw = item_draw, .state_size = sizeof(struct item_view), .over_game = true};

void screen_item_open(struct player *player, char letter)
{
    struct item_view *view = screen_open(&player->screens, &item_screen);
    view->letter = letter;
}
