#include "ui/lobby/screen_account.h"

#include "ui/common/screen_form.h"
#include "ui/dialog.h"
#include "widget/menu.h"

#include <string.h>

struct linked_key {
    char *fingerprint, *date;
};

struct account_view {
    struct linked_key *keys;
    bool confirming; /* the removal of the selected key */
    struct menu menu;
};

static bool is_own_key(const struct player *player, const char *fingerprint)
{
    return player->fingerprint != NULL && strcmp(player->fingerprint, fingerprint) == 0;
}

static bool can_link(const struct player *player)
{
    return player->fingerprint != NULL && !player->key_linked;
}

static void fill_passwords(struct request *request, const struct form_screen *screen)
{
    REQUEST_SET(request->change_password.old_password, form_text(&screen->form, 0));
    REQUEST_SET(request->change_password.new_password, form_text(&screen->form, 1));
}

static void open_password_form(struct player *player)
{
    static const struct form_kind kind = {
        .title = "Change password",
        .fields = {{"Old password", FIELD_SECRET, PASSWORD_MAX},
                   {"New password", FIELD_SECRET, PASSWORD_MAX},
                   {"New password again", FIELD_SECRET_AGAIN, PASSWORD_MAX}},
        .request = REQUEST_CHANGE_PASSWORD,
        .fill = fill_passwords,
        .when_accepted = "Your password is changed.",
    };

    screen_form_open(player, &kind, NULL);
}

static void remove_selected_key(struct player *player, struct account_view *account)
{
    struct request request = {.kind = REQUEST_REMOVE_KEY};

    REQUEST_SET(request.remove_key.fingerprint, account->keys[account->menu.selected].fingerprint);
    player_request(player, account, &request);
}

static void account_key(struct player *player, void *state, uint32_t key)
{
    struct account_view *account = state;

    if (account->confirming) {
        account->confirming = false;
        if (key == 'y' || key == 'Y')
            remove_selected_key(player, account);
    } else if (menu_key(&account->menu, key) != MENU_NONE) {
        account->confirming = true;
    } else if (key == 'P' && player->passwords_allowed) {
        open_password_form(player);
    } else if (key == 'L' && can_link(player)) {
        player_request(player, state, &(struct request){.kind = REQUEST_LINK_KEY});
    } else if (screen_is_cancel(key) || key == 'q') {
        screen_close(&player->screens);
    }
}

static void write_account(struct pen *pen, const struct player *player, const void *state)
{
    const struct account_view *account = state;

    pen_text(pen, INK_PLAIN,
             account->menu.count > 0 ? "These SSH keys log you in:\n" : "No SSH key is linked.\n");
    for (int i = 0; i < account->menu.count; i++) {
        const struct linked_key *key = &account->keys[i];
        menu_begin_entry(pen, &account->menu, i);
        pen_text(pen, INK_PLAIN, key->fingerprint);
        pen_printf(pen, INK_DIM, " %s%s", key->date,
                   is_own_key(player, key->fingerprint) ? " (in use)" : "");
        menu_end_entry(pen, &account->menu, i);
    }
}

static void account_draw(const struct player *player, const void *state,
                         const struct canvas *canvas, struct scroll *scroll)
{
    static const struct choice confirming[] = {{"y", "remove this key"}, {"n", "keep it"}, {0}};
    const struct account_view *account = state;
    struct choice choices[DIALOG_CHOICES_MAX + 1] = {0};
    struct choice *choice = choices;

    if (account->menu.count > 0)
        *choice++ = (struct choice){"a-z", "remove a key"};
    if (can_link(player))
        *choice++ = (struct choice){"L", "link this key"};
    if (player->passwords_allowed)
        *choice++ = (struct choice){"P", "change password"};
    *choice = dialog_reading_choices[0];
    dialog_draw(player, canvas,
                (struct dialog){.title = player->name,
                                .width = WINDOW_WIDE,
                                .write = write_account,
                                .state = account,
                                .choices = account->confirming ? confirming : choices,
                                .scroll = scroll});
}

static void account_release(void *state)
{
    struct account_view *account = state;

    for (int i = 0; i < account->menu.count; i++) {
        free(account->keys[i].fingerprint);
        free(account->keys[i].date);
    }
    free(account->keys);
}

static void account_answered(struct player *player, void *state, const struct answer *answer)
{
    struct account_view *account = state;
    size_t count = answer->keys.count;

    if (answer->kind != REQUEST_LIST_KEYS) { /* a key was linked or removed */
        player_request(player, state, &(struct request){.kind = REQUEST_LIST_KEYS});
        return;
    }
    screen_of(state)->hidden = false;
    screen_of(state)->scroll = (struct scroll){0};
    account_release(account);
    *account = (struct account_view){.keys = xcalloc(count, sizeof *account->keys),
                                     .menu.count = (int)count};
    player->key_linked = false;
    for (size_t i = 0; i < count; i++) {
        const struct key_entry *key = &answer->keys.items[i];
        account->keys[i] = (struct linked_key){xstrdup(key->fingerprint), xstrdup(key->date)};
        player->key_linked |= is_own_key(player, key->fingerprint);
    }
}

static const struct screen account_screen = {.key = account_key,
                                             .draw = account_draw,
                                             .answered = account_answered,
                                             .release = account_release,
                                             .state_size = sizeof(struct account_view),
                                             .starts_hidden = true};

void screen_account_open(struct player *player)
{
    void *state = screen_open(&player->screens, &account_screen);
    player_request(player, state, &(struct request){.kind = REQUEST_LIST_KEYS});
}
