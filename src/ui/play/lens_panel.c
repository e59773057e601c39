#include "ui/play/lens_panel.h"

#include "game/describe.h"
#include "game/offer.h"
#include "ui/dialog.h"
#include "ui/play/play.h"

enum { LETTER_COLUMN = 2, TEXT_COLUMN = 5 };

bool lens_panel_is_put_off(const struct player *player, const struct lens_panel *panel)
{
    return panel->put_off && panel->put_off_on == player->hero->game->arrival_count;
}

bool lens_panel_is_shown(const struct player *player, const struct lens_panel *panel)
{
    const struct hero *hero = player->hero;

    return !lens_panel_is_put_off(player, panel) && hero_panel(hero) == NULL &&
           offer_to(hero).count > 0;
}

static void close_panel(struct player *player, struct lens_panel *panel)
{
    *panel = (struct lens_panel){.put_off = true, .put_off_on = player->hero->game->arrival_count};
    player->screens.top->scroll = (struct scroll){0};
}

/* The letters are also moves, and the choice is for good, so it takes Enter too. */
bool lens_panel_key(struct player *player, struct lens_panel *panel, uint32_t key)
{
    int count = offer_to(player->hero).count;
    char letter = panel->selected;

    if (key >= 'a' && key < 'a' + (uint32_t)count) {
        panel->selected = (char)key;
    } else if (key == KEY_DOWN || key == KEY_UP) {
        int step = key == KEY_DOWN ? 1 : count - 1;
        panel->selected = (char)(letter == '\0' ? 'a' : 'a' + (letter - 'a' + step) % count);
    } else if (key == KEY_ENTER && letter != '\0') {
        close_panel(player, panel);
        play_command(player, (struct command){.kind = COMMAND_LENS, .letter = letter});
    } else if (key == KEY_ENTER) {
        panel->selected = 'a';
    } else {
        char name[KEY_NAME_SIZE];
        close_panel(player, panel);
        keymap_first_key(player_keymap(player), KEYMAP_LENS, name);
        if (screen_is_cancel(key))
            player_hint(player, "The lenses will keep. Press %s to choose one.", name);
        return screen_is_cancel(key);
    }
    return true;
}

static void write_lens(struct pen *pen, const struct hero *hero, const struct thing *lens)
{
    struct buffer text = {0};

    pen_tab(pen, TEXT_COLUMN);
    pen_text(pen, INK_TITLE, phrase_capitalised(lens->name).text);
    if (thing_is_power(lens))
        pen_printf(pen, INK_DIM, " (a power, %d oil a use)\n", lens->item.cost);
    else
        pen_text(pen, INK_DIM, " (works by itself)\n");
    describe_thing(hero, lens, &text);
    pen_tab(pen, TEXT_COLUMN);
    pen_text(pen, INK_PLAIN, buffer_text(&text));
    buffer_free(&text);
}

static void write_offer(struct pen *pen, const struct player *player, const void *state)
{
    const struct lens_panel *panel = state;
    struct offer offer = offer_to(player->hero);

    for (int i = 0; i < offer.count; i++) {
        bool selected = panel->selected == 'a' + i;
        pen_paragraph(pen);
        if (selected) {
            pen_focus(pen);
            pen_text(pen, INK_KEY, ">");
        }
        pen_tab(pen, LETTER_COLUMN);
        pen_printf(pen, INK_KEY, "%c", 'a' + i);
        write_lens(pen, player->hero, offer.lenses[i]);
        if (selected)
            pen_extend_focus(pen);
    }
}

void lens_panel_draw(const struct player *player, const struct lens_panel *panel,
                     const struct canvas *canvas, struct scroll *scroll)
{
    static const struct choice picking[] = {{"a-c", "pick"}, {"Esc", "later"}, {0}};
    static const struct choice taking[] = {
        {"Enter", "take it"}, {"a-c", "pick"}, {"Esc", "later"}, {0}};
    bool watches = player->watched != NULL;

    dialog_draw(
        player, canvas,
        (struct dialog){.title = watches ? "The lenses on offer" : "Choose a lens for your lantern",
                        .width = WINDOW_WIDE,
                        .write = write_offer,
                        .state = panel,
                        .choices = watches                   ? NULL
                                   : panel->selected != '\0' ? taking
                                                             : picking,
                        .scroll = scroll});
}
