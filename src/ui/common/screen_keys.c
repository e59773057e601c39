#include "ui/common/screen_keys.h"

#include "ui/dialog.h"
#include "ui/keymap_own.h"
#include "widget/menu.h"

enum { SUMMARY_COLUMN = 2, KEYS_COLUMN = 28 };

/* What the next key is taken for. */
enum question { QUESTION_NONE, QUESTION_ADD, QUESTION_REPLACE, QUESTION_RESET_ALL };

struct keys_view {
    struct menu menu;
    enum question question;
};

static enum key_action selected_action(const struct keys_view *view)
{
    return KEYMAP_MOVE + view->menu.selected;
}

static void bind_key(struct player *player, enum key_action action, uint32_t key, bool alone)
{
    enum key_action loser = keymap_lookup(player_keymap(player), key);
    const char *refusal =
        keymap_own_bind(&player->own_keymap, player->shared->operator_keymap, action, key, alone);

    if (refusal != NULL) {
        player_hint(player, "%s", refusal);
        return;
    }
    if (loser != KEYMAP_UNBOUND && loser != action)
        player_hint(player, "Taken from \"%s\".", keymap_summary(loser));
    player_options_changed(player);
}

static void answer(struct player *player, struct keys_view *view, uint32_t key)
{
    enum question question = view->question;

    view->question = QUESTION_NONE;
    if (key == KEY_ESCAPE || (key & ~(uint32_t)KEY_SHIFT) >= KEY_ENTRY || key == KEY_BACKSPACE)
        return;
    if (question != QUESTION_RESET_ALL) {
        bind_key(player, selected_action(view), player->typed_key, question == QUESTION_REPLACE);
    } else if (key == 'y') {
        free(player->own_keymap);
        player->own_keymap = NULL;
        player_options_changed(player);
    }
}

static void keys_key(struct player *player, void *state, uint32_t key)
{
    struct keys_view *view = state;

    if (view->question != QUESTION_NONE) {
        answer(player, view, key);
    } else if (key == KEY_ENTER || key == ' ') {
        view->question = key == ' ' ? QUESTION_REPLACE : QUESTION_ADD;
    } else if (key == 'u' || key == KEY_DELETE) {
        bind_key(player, selected_action(view), KEY_NONE, true);
    } else if (key == 'r') {
        keymap_own_reset(&player->own_keymap, selected_action(view));
        player_options_changed(player);
    } else if (key == 'R') {
        view->question = QUESTION_RESET_ALL;
    } else if (screen_is_cancel(key) || key == 'q') {
        screen_close(&player->screens);
    } else if (key == 'j' || key == 'k') {
        menu_key(&view->menu, key == 'j' ? KEY_DOWN : KEY_UP);
    } else if (!key_is_character(key)) {
        menu_key(&view->menu, key);
    }
}

static void write_keys(struct pen *pen, const struct player *player, const void *state)
{
    const struct keys_view *view = state;

    for (enum key_action action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++) {
        bool selected = action == selected_action(view);
        struct buffer keys = {0};

        pen_button(pen, KEY_ENTRY + action - KEYMAP_MOVE);
        if (selected) {
            pen_focus(pen);
            if (pen->canvas->screen_reader)
                pen_place_cursor(pen);
            pen_text(pen, INK_KEY, ">");
        }
        pen_tab(pen, SUMMARY_COLUMN);
        pen_text(pen, selected ? INK_TITLE : INK_PLAIN, keymap_summary(action));
        pen_tab(pen, min_int(KEYS_COLUMN, pen->box.size.width / 2));
        keymap_add_keys(player_keymap(player), action, &keys);
        pen_text(pen, INK_KEY, buffer_text(&keys));
        buffer_free(&keys);
        menu_end_entry(pen, &view->menu, (int)action - KEYMAP_MOVE);
    }
}

static void keys_draw(const struct player *player, const void *state, const struct canvas *canvas,
                      struct scroll *scroll)
{
    static const struct choice browsing[] = {{"Enter", "add"},
                                             {"Space", "replace"},
                                             {"u", "unbind"},
                                             {"r", "reset"},
                                             {"R", "reset all"},
                                             {"Esc", "back"},
                                             {0}};
    static const struct choice binding[] = {{"Press", "the new key"}, {"Esc", "cancel"}, {0}};
    static const struct choice resetting[] = {{"y", "reset all keys"}, {"Esc", "cancel"}, {0}};
    static const struct choice *const choices[] = {[QUESTION_NONE] = browsing,
                                                   [QUESTION_ADD] = binding,
                                                   [QUESTION_REPLACE] = binding,
                                                   [QUESTION_RESET_ALL] = resetting};
    const struct keys_view *view = state;

    dialog_draw(player, canvas,
                (struct dialog){.title = "Keys",
                                .width = WINDOW_MEDIUM,
                                .write = write_keys,
                                .state = view,
                                .choices = choices[view->question],
                                .scroll = scroll});
}

static const struct screen keys_screen = {.key = keys_key,
                                          .draw = keys_draw,
                                          .state_size = sizeof(struct keys_view),
                                          .over_game = true,
                                          .takes_any_key = true};

void screen_keys_open(struct player *player)
{
    struct keys_view *view = screen_open(&player->screens, &keys_screen);
    view->menu.count = KEYMAP_ACTION_COUNT - KEYMAP_MOVE;
}
