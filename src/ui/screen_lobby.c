/* The first screen, and the one that every other leads back to. */
#include "ui/emblem.h"
#include "ui/screens.h"
#include "ui/window.h"

enum { MENU_COLUMN = EMBLEM_WIDTH + 5, NARROW_ENTRY_WIDTH = 18, LABEL_OFFSET = 3 };

struct lobby {
    struct scroll scroll;
    bool offers_link; /* of the SSH key, until the next key press */
};

static void play(struct player *player)
{
    screen_worlds_open(player, WORLDS_FOR_PLAY);
}

static void quit(struct player *player)
{
    player->host->quit(player->context);
}

static const char *bar_to_passwords(const struct player *player)
{
    if (!player_is_guest(player))
        return "You are logged in already.";
    return player->passwords_allowed ? NULL
                                     : "This server takes no passwords over telnet. Use SSH.";
}

static const char *bar_to_registering(const struct player *player)
{
    return player->shared->registration ? bar_to_passwords(player)
                                        : "Registration is closed on this server.";
}

static const char *bar_to_account(const struct player *player)
{
    return player_is_guest(player) ? "Log in first." : NULL;
}

static const struct entry {
    char key;
    const char *label;
    void (*open)(struct player *player);
    const char *(*bar)(const struct player *player); /* gives why it is not on offer, or NULL */
} entries[] = {
    {'p', "play", play, NULL},
    {'l', "log in", screen_log_in_open, bar_to_passwords},
    {'r', "register", screen_register_open, bar_to_registering},
    {'a', "account", screen_account_open, bar_to_account},
    {'w', "watch", screen_live_games_open, NULL},
    {'s', "scores", screen_scores_open, NULL},
    {'=', "options", screen_options_open, NULL},
    {'?', "help", screen_help_open, NULL},
    {'q', "quit", quit, NULL},
};

static const char *bar_to(const struct entry *entry, const struct player *player)
{
    return entry->bar ? entry->bar(player) : NULL;
}

static void choose(struct player *player, uint32_t key)
{
    for (const struct entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        if (key != (uint32_t)entry->key)
            continue;
        if (bar_to(entry, player))
            feed_hint(&player->feed, "%s", bar_to(entry, player));
        else
            entry->open(player);
    }
}

static void lobby_key(struct player *player, void *state, uint32_t key)
{
    struct lobby *lobby = state;
    bool offered = lobby->offers_link;

    lobby->offers_link = false;
    if (offered && (key == 'y' || key == 'Y'))
        player->host->link_key(player->context);
    else if (key == KEY_ENTER)
        play(player);
    else if (key == KEY_CONTROL('C') || key == KEY_CONTROL('D'))
        quit(player);
    else if (key == 'S')
        screen_worlds_open(player, WORLDS_FOR_SEED);
    else if (key == 'm')
        screen_history_open(player);
    else if (!window_scroll(&lobby->scroll, key))
        choose(player, key);
}

static void lobby_accepted(struct player *player, void *state)
{
    (void)state;
    player->key_linked = true;
    feed_hint(&player->feed, "This key now logs you in.");
}

static void write_greeting(struct pen *pen, const struct player *player, const struct lobby *lobby)
{
    if (player_is_guest(player)) {
        pen_text(pen, INK_PLAIN,
                 player->shared->guests ? "Welcome, guest.\n" : "Welcome. Log in to play.\n");
        return;
    }
    pen_text(pen, INK_PLAIN, "Logged in as ");
    pen_text(pen, INK_STRONG, player->name);
    pen_end_line(pen);
    if (lobby->offers_link)
        pen_text(pen, INK_NOTICE, "Link your SSH key, so that it logs you in from now on? (y/n)\n");
}

static void write_entry(struct pen *pen, const struct entry *entry, int column)
{
    pen_tab(pen, column);
    pen_printf(pen, INK_KEY, "%c", entry->key);
    pen_tab(pen, column + LABEL_OFFSET);
    pen_text(pen, INK_PLAIN, entry->label);
}

static void write_menu(struct pen *pen, const struct player *player, bool roomy)
{
    int top = pen->at.y;
    int shown = 0;

    for (const struct entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        if (bar_to(entry, player))
            continue;
        pen->at = (struct point){0, top + (roomy ? shown : shown / 2)};
        write_entry(pen, entry, roomy ? MENU_COLUMN : shown % 2 * NARROW_ENTRY_WIDTH);
        shown++;
    }
    pen_end_line(pen);
    if (roomy) {
        pen->at.y = top;
        emblem_write(pen);
    }
}

/* Most telnet clients cannot tell of a character set, though their terminals have UTF-8. */
static bool may_lack_lines(const struct player *player)
{
    return !player->capabilities.utf8 && player->capabilities.colors == COLOR_DEPTH_256 &&
           player->options.values[OPTION_CHARSET] == OPTION_AUTO;
}

static void write_lobby(struct pen *pen, const struct player *player, const void *state)
{
    enum { ROOMY_HEIGHT = 18 };
    const char *motd = player->shared->motd;
    bool tall = player->size.height >= ROOMY_HEIGHT;

    write_greeting(pen, player, state);
    pen_paragraph(pen);
    write_menu(pen, player, tall && !pen->canvas->for_reader);
    if (tall && player->fingerprint) {
        pen_paragraph(pen);
        pen_printf(pen, INK_DIM, "Key %s\n", player->fingerprint);
    }
    if (tall && may_lack_lines(player)) {
        pen_paragraph(pen);
        pen_text(pen, INK_DIM, "For finer walls, try UTF-8 in the options.\n");
    }
    if (motd && motd[0]) {
        pen_paragraph(pen);
        pen_text(pen, INK_STORY, motd);
    }
}

/* As wide as the operator's text and the key's fingerprint want. */
static int lobby_width(const struct player *player, const struct canvas *canvas)
{
    struct pen ruler = pen_make(canvas, (struct box){.size = {WINDOW_WIDE, 0}});

    pen_text(&ruler, INK_PLAIN, player->shared->motd ? player->shared->motd : "");
    if (player->fingerprint)
        pen_printf(&ruler, INK_PLAIN, "\nKey %s", player->fingerprint);
    return max_int(WINDOW_NARROW, ruler.widest);
}

static void lobby_draw(struct player *player, void *state, const struct canvas *canvas)
{
    struct lobby *lobby = state;

    window_draw(player, canvas,
                (struct window){.title = player->shared->server_name,
                                .width = lobby_width(player, canvas),
                                .write = write_lobby,
                                .state = lobby,
                                .scroll = &lobby->scroll});
}

static const struct screen lobby_screen = {.key = lobby_key,
                                           .draw = lobby_draw,
                                           .accepted = lobby_accepted,
                                           .state_size = sizeof(struct lobby)};

void screen_lobby_open(struct player *player)
{
    screen_open(player, &lobby_screen);
}

void screen_lobby_offer_link(struct player *player)
{
    struct lobby *lobby = screen_on_top(player, &lobby_screen);

    *lobby = (struct lobby){.offers_link = true};
}
