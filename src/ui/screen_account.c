/* An account's SSH keys and its password. */
#include "ui/menu.h"
#include "ui/screens.h"
#include "ui/window.h"

#include <string.h>

struct linked_key {
    char *fingerprint, *date;
};

struct account {
    struct linked_key *keys;
    bool confirming; /* the removal of the selected key */
    struct menu menu;
    struct scroll scroll;
};

static bool is_own_key(const struct player *player, const char *fingerprint)
{
    return player->fingerprint && strcmp(player->fingerprint, fingerprint) == 0;
}

static bool can_link(const struct player *player)
{
    return player->fingerprint && !player->key_linked;
}

static void account_key(struct player *player, void *state, uint32_t key)
{
    struct account *account = state;

    if (account->confirming) {
        account->confirming = false;
        if (key == 'y' || key == 'Y')
            player->host->remove_key(player->context,
                                     account->keys[account->menu.selected].fingerprint);
    } else if (menu_key(&account->menu, key) != MENU_NONE) {
        account->confirming = true;
    } else if (key == 'P' && player->passwords_allowed) {
        screen_password_open(player);
    } else if (key == 'L' && can_link(player)) {
        player->host->link_key(player->context);
    } else if (screen_is_cancel(key) || key == 'q') {
        screen_close(player);
    }
}

static void write_account(struct pen *pen, const struct player *player, const void *state)
{
    const struct account *account = state;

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

static void account_draw(struct player *player, void *state, const struct canvas *canvas)
{
    static const struct choice confirming[] = {{"y", "remove this key"}, {"n", "keep it"}, {0}};
    struct account *account = state;
    struct choice choices[WINDOW_CHOICES_MAX + 1] = {0};
    struct choice *choice = choices;

    if (account->menu.count > 0)
        *choice++ = (struct choice){"a-z", "remove a key"};
    if (can_link(player))
        *choice++ = (struct choice){"L", "link this key"};
    if (player->passwords_allowed)
        *choice++ = (struct choice){"P", "change password"};
    *choice = window_reading_choices[0];
    window_draw(player, canvas,
                (struct window){.title = player->name,
                                .width = WINDOW_WIDE,
                                .write = write_account,
                                .state = account,
                                .choices = account->confirming ? confirming : choices,
                                .scroll = &account->scroll});
}

static void account_accepted(struct player *player, void *state)
{
    (void)state;
    player->host->list_keys(player->context);
}

static void account_release(void *state)
{
    struct account *account = state;

    for (int i = 0; i < account->menu.count; i++) {
        free(account->keys[i].fingerprint);
        free(account->keys[i].date);
    }
    free(account->keys);
}

static const struct screen account_screen = {.key = account_key,
                                             .draw = account_draw,
                                             .accepted = account_accepted,
                                             .release = account_release,
                                             .state_size = sizeof(struct account),
                                             .waits = true};

void screen_account_open(struct player *player)
{
    screen_open(player, &account_screen);
    player->host->list_keys(player->context);
}

void player_show_keys(struct player *player, const struct key_entry *keys, size_t count)
{
    struct account *account = screen_answered(player, &account_screen);

    if (!account)
        return;
    account_release(account);
    *account =
        (struct account){.keys = xcalloc(count, sizeof *account->keys), .menu.count = (int)count};
    player->key_linked = false;
    for (size_t i = 0; i < count; i++) {
        account->keys[i] = (struct linked_key){xstrdup(keys[i].fingerprint), xstrdup(keys[i].date)};
        player->key_linked |= is_own_key(player, keys[i].fingerprint);
    }
}
