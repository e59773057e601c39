#include "ui/lobby/screen_lobby.h"

#include "ui/common/screen_form.h"
#include "ui/common/screen_help.h"
#include "ui/common/screen_history.h"
#include "ui/common/screen_options.h"
#include "ui/common/screen_register.h"
#include "ui/dialog.h"
#include "ui/lobby/logo.h"
#include "ui/lobby/screen_account.h"
#include "ui/lobby/screen_join.h"
#include "ui/lobby/screen_live_games.h"
#include "ui/lobby/screen_scores.h"
#include "ui/lobby/screen_talk.h"
#include "ui/lobby/screen_worlds.h"
#include "ui/news_view.h"

#include <assert.h>
#include <string.h>

enum { MENU_COLUMN = LOGO_WIDTH + 5, NARROW_ENTRY_WIDTH = 18, LABEL_OFFSET = 3, ROOMY_HEIGHT = 18 };

static void open_log_in_form(struct player *player)
{
    static const struct form_kind kind = {
        .title = "Log in",
        .fields = {{"Name", FIELD_PLAIN, TYPED_NAME_MAX}, {"Password", FIELD_SECRET, PASSWORD_MAX}},
        .request = REQUEST_LOG_IN,
        .fill = screen_form_fill_credentials,
    };

    screen_form_open(player, &kind, player->ssh_user);
}

static void play(struct player *player)
{
    screen_worlds_open(player, WORLDS_FOR_PLAY);
}

static void gather(struct player *player)
{
    screen_worlds_open(player, WORLDS_FOR_PARTY);
}

static void quit(struct player *player)
{
    player->host->quit(player->context);
}

static void log_out(struct player *player)
{
    player_request(player, player->screens.top->state, &(struct request){.kind = REQUEST_LOG_OUT});
}

static const char *why_no_log_in(const struct player *player)
{
    if (!player_is_guest(player))
        return "You are logged in already.";
    if (player->passwords_allowed)
        return NULL;
    return player->cell_pixels.width > 0 ? "This server takes no passwords in a browser. Use SSH."
                                         : "This server takes no passwords over telnet. Use SSH.";
}

static const char *why_no_registration(const struct player *player)
{
    return player->shared->registration ? why_no_log_in(player)
                                        : "Registration is closed on this server.";
}

static const char *why_no_account(const struct player *player)
{
    return player_is_guest(player) ? "Log in first." : NULL;
}

/* Only a browser remembers a log-in. */
static const char *why_no_log_out(const struct player *player)
{
    return player->cell_pixels.width > 0 ? why_no_account(player) : "To log out, quit.";
}

static const char *why_no_talk(const struct player *player)
{
    return player->shared->accounts_talk ? NULL : "Talk is switched off here.";
}

static const struct entry {
    char key;
    const char *label;
    void (*open)(struct player *player);
    const char *(*why_not)(const struct player *player); /* gives NULL if the entry is on offer */
} entries[] = {
    {'p', "play", play, NULL},
    {'g', "gather a party", gather, NULL},
    {'J', "join a party", screen_join_open, NULL},
    {'l', "log in", open_log_in_form, why_no_log_in},
    {'r', "register", screen_register_open, why_no_registration},
    {'a', "account", screen_account_open, why_no_account},
    {'w', "watch", screen_live_games_open, NULL},
    {'t', "talk", screen_talk_open, why_no_talk},
    {'s', "scores", screen_scores_open, NULL},
    {'h', "history", screen_scores_open_own_record, why_no_account},
    {'=', "options", screen_options_open, NULL},
    {'?', "help", screen_help_open, NULL},
    {'O', "log out", log_out, why_no_log_out},
    {'q', "quit", quit, NULL},
};

static const char *why_not(const struct entry *entry, const struct player *player)
{
    if (player_is_stranger(player) && strchr("l=?q", entry->key) == NULL)
        return "This server is by invitation. Log in first.";
    return entry->why_not != NULL ? entry->why_not(player) : NULL;
}

static void choose(struct player *player, uint32_t key)
{
    for (const struct entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        if (key != (uint32_t)entry->key)
            continue;
        if (why_not(entry, player) != NULL)
            player_hint(player, "%s", why_not(entry, player));
        else
            entry->open(player);
    }
}

static void lobby_key(struct player *player, void *state, uint32_t key)
{
    bool offered = player->offer_key_link;

    player->offer_key_link = false;
    if (offered && (key == 'y' || key == 'Y'))
        player_request(player, state, &(struct request){.kind = REQUEST_LINK_KEY});
    else if (key == KEY_ENTER)
        play(player);
    else if (key == KEY_CONTROL('C') || key == KEY_CONTROL('D'))
        quit(player);
    else if (key == 'S')
        screen_worlds_open(player, WORLDS_FOR_SEED);
    else if (key == 'm')
        screen_history_open(player);
    else if (!window_scroll(&player->screens.top->scroll, key))
        choose(player, key);
}

static void lobby_answered(struct player *player, void *state, const struct answer *answer)
{
    (void)state;
    if (answer->kind != REQUEST_LINK_KEY)
        return;
    player->key_linked = true;
    player_hint(player, "This key now logs you in.");
}

static void write_greeting(struct pen *pen, const struct player *player)
{
    if (player_is_guest(player)) {
        pen_text(pen, INK_PLAIN,
                 player->shared->guests ? "Welcome, guest.\n" : "Welcome. Log in to play.\n");
        return;
    }
    pen_text(pen, INK_PLAIN, "Logged in as ");
    pen_text(pen, INK_STRONG, player->name);
    pen_end_line(pen);
    if (player->offer_key_link)
        pen_text(pen, INK_NOTICE, "Link your SSH key, so that it logs you in from now on? (y/n)\n");
}

static void write_entry(struct pen *pen, const struct entry *entry, int column)
{
    pen_tab(pen, column);
    pen_printf(pen, INK_KEY, "%c", entry->key);
    pen_tab(pen, column + LABEL_OFFSET);
    pen_text(pen, INK_PLAIN, entry->label);
}

/* In two columns, unless only one fits beside the logo. */
static void write_menu(struct pen *pen, const struct player *player, bool with_logo)
{
    int left = with_logo ? MENU_COLUMN : 0;
    int columns = left + 2 * NARROW_ENTRY_WIDTH <= pen->box.size.width || !with_logo ? 2 : 1;
    int top = pen->at.y;
    int shown = 0;

    for (const struct entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        if (why_not(entry, player) != NULL)
            continue;
        pen->at = (struct point){0, top + shown / columns};
        write_entry(pen, entry, left + shown % columns * NARROW_ENTRY_WIDTH);
        shown++;
    }
    pen_end_line(pen);
    if (with_logo) {
        int bottom = pen->at.y;
        pen->at.y = top;
        logo_write(pen);
        pen->at.y = max_int(pen->at.y, bottom);
    }
}

static void write_contests(struct pen *pen, const struct player *player)
{
    struct buffer lines = {0};

    if (player->host->announce_contests != NULL)
        player->host->announce_contests(player->context, &lines);
    if (lines.length > 0 && player->size.height >= ROOMY_HEIGHT)
        pen_paragraph(pen);
    pen_text(pen, INK_NOTICE, buffer_text(&lines));
    buffer_free(&lines);
}

/* Most telnet clients cannot tell of a character set, though their terminals have UTF-8. */
static bool may_lack_lines(const struct player *player)
{
    return !player->capabilities.utf8 && player->capabilities.colors == COLOR_DEPTH_256 &&
           player->options.values[OPTION_CHARSET] == OPTION_AUTO;
}

/* All but the news. */
static void write_front(struct pen *pen, const struct player *player)
{
    const char *motd = player->shared->motd;
    bool tall = player->size.height >= ROOMY_HEIGHT;

    write_greeting(pen, player);
    if (player->size.height > SCREEN_HEIGHT_MIN)
        pen_paragraph(pen);
    write_menu(pen, player,
               tall && !pen->canvas->screen_reader &&
                   MENU_COLUMN + NARROW_ENTRY_WIDTH <= pen->box.size.width);
    write_contests(pen, player);
    if (tall && player->fingerprint != NULL) {
        pen_paragraph(pen);
        pen_printf(pen, INK_DIM, "Key %s\n", player->fingerprint);
    }
    if (tall && may_lack_lines(player)) {
        pen_paragraph(pen);
        pen_text(pen, INK_DIM, "For finer walls, try UTF-8 in the options.\n");
    }
    if (motd != NULL && motd[0]) {
        pen_paragraph(pen);
        pen_text(pen, INK_STORY, motd);
    }
}

/* The news gets the rows that are left, or a few below a text that scrolls anyway. */
static void write_lobby(struct pen *pen, const struct player *player, const void *state)
{
    enum { FRAME_ROWS = 2, NEWS_ROWS_MAX = 16, NEWS_ROWS_SCROLLED = 4, GAP_FROM_ROWS = 5 };

    (void)state;
    write_front(pen, player);
    if (news_view_is_empty(player))
        return;
    if (pen->at.x > 0)
        pen_end_line(pen);

    bool has_banner = player->message_bar.hint[0] != '\0' ||
                      message_bar_current_notice(&player->message_bar) != NULL;
    int rows = player->size.height - FRAME_ROWS - has_banner - pen->at.y;
    if (rows < 0)
        rows = NEWS_ROWS_SCROLLED;
    if (rows >= GAP_FROM_ROWS) {
        pen_end_line(pen);
        rows--;
    }
    news_view_write(pen, player, min_int(rows, NEWS_ROWS_MAX));
}

/* As wide as the operator's text and the key's fingerprint want. */
static int lobby_width(const struct player *player, const struct canvas *canvas)
{
    struct pen ruler = pen_make(canvas, (struct box){.size = {WINDOW_WIDE, 0}});

    pen_text(&ruler, INK_PLAIN, player->shared->motd != NULL ? player->shared->motd : "");
    if (player->fingerprint != NULL)
        pen_printf(&ruler, INK_PLAIN, "\nKey %s", player->fingerprint);
    return max_int(WINDOW_MEDIUM, ruler.widest);
}

static void lobby_draw(const struct player *player, const void *state, const struct canvas *canvas,
                       struct scroll *scroll)
{
    dialog_draw(player, canvas,
                (struct dialog){.title = player->shared->server_name,
                                .width = lobby_width(player, canvas),
                                .write = write_lobby,
                                .state = state,
                                .scroll = scroll});
}

static const struct screen lobby_screen = {
    .key = lobby_key, .draw = lobby_draw, .answered = lobby_answered, .shows_news = true};

void screen_lobby_open(struct player *player)
{
    assert(player->screens.top == NULL);
    screen_open(&player->screens, &lobby_screen);
}
