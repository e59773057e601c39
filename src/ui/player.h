/*
 * One person at one terminal: who they are, their options, their open screens and their game. Keys
 * go in through player_key, and frames come out of frame.h. All else is asked of the host (host.h),
 * which owns the struct and may read any field.
 */
#pragma once

#include "draw/viewport.h"
#include "news/news.h"
#include "pilot/pilot.h"
#include "term/grid.h"
#include "ui/host.h"
#include "ui/ignore.h"
#include "ui/keymap.h"
#include "ui/message_bar.h"
#include "ui/options.h"
#include "ui/screen.h"

/* What all players have in common. The host may change it between calls, as a reload does. */
struct ui_shared {
    const char *server_name;
    const char *motd;                     /* the message of the day, or NULL */
    bool guests;                          /* may play */
    bool by_invitation;                   /* a guest can only log in */
    bool registration;                    /* is open */
    bool accounts_talk, guests_talk;      /* may talk in the lobby */
    const struct news *news;              /* or NULL, for a host that has none */
    const struct keymap *operator_keymap; /* stays at one address; screens use player_keymap */
    struct options default_options;
    struct pathfinder *pathfinder;
};

/* What is known of a person from their connection alone. */
struct visitor {
    const char *ssh_user;    /* or NULL */
    const char *fingerprint; /* of the SSH key that was proven, or NULL */
    bool passwords_allowed;
};

/* What the host knows of a party, and the game does not. A watcher's is zeroed. */
struct party_view {
    char code[TYPED_CODE_MAX + 1];
    bool closed;
    int leader;             /* a seat */
    int seconds[PARTY_MAX]; /* left to each hero who is awaited; else 0 */
    int stairs_seconds;
};

/* What a question or a list on the screen may rely on, and a friend's turn may change. */
struct hero_note {
    struct point position;
    uint32_t arrivals;
    int item_count;
};

struct player {
    const struct ui_shared *shared;
    const struct host *host;
    void *context; /* for the host's functions */

    char *ssh_user, *fingerprint;    /* or NULL */
    char name[ACCOUNT_NAME_MAX + 1]; /* "" for a guest */
    bool passwords_allowed;
    bool key_linked;     /* this connection's SSH key logs in to the account */
    bool offer_key_link; /* the lobby asks whether to link it, until the next key */

    struct keymap *own_keymap; /* NULL for a player who has changed no key */
    uint32_t typed_key;        /* the last key, before key_layout_latin */
    struct options options;
    struct ignore_list ignored;
    struct size reported_size, size; /* as the client reports it, and with the options applied */
    struct capabilities reported_capabilities, capabilities;

    struct size cell_pixels; /* of a browser's characters; 0 in a terminal */
    int tile_pixels;         /* of the squares of a browser's map; 0 if that is drawn in letters */

    struct screen_stack screens;
    struct message_bar message_bar;

    const struct hero *hero; /* of the game that is played or watched, or NULL */
    char *watched;           /* the name of the player being watched, or NULL */
    uint32_t arrivals;       /* the game's count when last followed; a change means a new level */
    struct viewport viewport;
    struct point map_origin; /* the level position drawn top-left; a cursor may move it away */
    bool hovering;           /* the mouse has moved onto something, and no key has come since */
    struct point hovered;
    struct pilot pilot;   /* the long command under way, such as a run */
    uint32_t stopped_key; /* was down when danger appeared; or KEY_NONE */
    int64_t stopped_at;   /* when that key last came, by the host's clock */
    uint32_t last_target; /* the id of the monster last thrown at, or 0 */
    int watcher_count;
    const char *guest_code; /* resumes the game of a guest who plays alone; else NULL. The host's */

    struct party_view party;
    struct hero_note noted; /* after the last command */
    bool has_early_command; /* given while friends were awaited, and kept for the next round */
    struct command early_command;
    uint32_t early_target; /* the enemy at which it is a blow, or 0 */
};

/*
 * Starts at 80x24 with no screen: call screen_lobby_open next. Copies the visitor's strings, and
 * keeps the other pointers.
 */
void player_init(struct player *player, const struct ui_shared *shared, const struct host *host,
                 void *context, struct visitor visitor);

/* Calls nothing of the host's, and does not look at the game. */
void player_free(struct player *player);

/* Takes what the client reports. Any size is accepted, even 0x0. */
void player_set_terminal(struct player *player, struct size size, struct capabilities capabilities);

/* For a browser, before player_set_terminal: sets the fields of these names. */
void player_set_pixels(struct player *player, struct size cell_pixels, int tile_pixels);

/* Interrupts any long command, and gives the key to the top screen. */
void player_key(struct player *player, uint32_t key);

/* True while a long command is under way: the host should keep calling play_step. */
bool player_is_busy(const struct player *player);

/* True if the screen is smaller than can be played on, so that keys are ignored. */
bool player_is_too_small(const struct player *player);

/* True if the frame may be recorded: it shows the player's own game, with no form or code. */
bool player_shows_game(const struct player *player);

/* True while the game screen shows the party's code: until someone has come, and play has begun. */
bool player_shows_code(const struct player *player);

/* Where the map lies on the screen. A party's game gives its last row to the friends. */
struct box player_map_box(const struct player *player);

/* True if a change of the news calls for a frame. */
bool player_reads_news(const struct player *player);

/* The options, own keys and ignored names, as the text that an account stores. */
void player_encode_options(const struct player *player, struct buffer *out);

/* From the host: the answer to a request, and events. Text from other people is not trusted. */

/* Shows a refusal as the hint, and passes the answer to the screen that asked, if still open. */
void player_answer(struct player *player, const struct answer *answer);

/*
 * Goes back to the lobby under that name. Also comes unasked, before any key, for a known SSH key.
 * `options` is the account's stored text; if that is empty the present options stay.
 */
void player_logged_in(struct player *player, const char *name, const char *options,
                      bool key_linked);

/* Shows a notice, from the operator or about saving, on any screen, and keeps it in the history. */
void player_notify(struct player *player, const char *text);
void player_hear_watcher(struct player *player, const char *name, const char *line);
void player_hear_player(struct player *player, const char *account, const char *name,
                        const char *line);
void player_set_watcher_count(struct player *player, int count);

/* An account has a new name. False if that means nothing to this player. */
bool player_rename(struct player *player, const char *name, const char *new_name);

/* The watched game is gone: goes back to the lobby, without calling the host's `leave`. */
void player_lose_game(struct player *player, const char *reason);

/* For the screens. */

/* Sends a request on behalf of the screen that has the state `asker`, and then wipes the request.
 */
void player_request(struct player *player, void *asker, struct request *request);

/* Shows a line until the next key. */
void player_hint(struct player *player, const char *format, ...) PRINTF_LIKE(2, 3);

/* What the key that a screen was given does in a game. A binding of the letter as typed goes first.
 */
enum key_action player_action(const struct player *player, uint32_t key);

/* Makes a change to `options` or `own_keymap` take effect, and tells the host. */
void player_options_changed(struct player *player);

/* Goes back to the lobby and starts following a game. Messages after `unread_after` are shown. */
void player_set_game(struct player *player, const struct hero *hero, uint32_t unread_after);

/* Goes back to the lobby, and has the host let go of the game. */
void player_leave_game(struct player *player);

/* How many cells of the level are in view. */
struct size player_map_size(const struct player *player);

/* Brings the viewport up to date with the hero, the screen's size and the options. */
void player_follow_hero(struct player *player);

/* Sets the viewport's style from the options, even if unchanged, so that a lock gets a new anchor.
 */
void player_restart_viewport(struct player *player);

static inline const struct keymap *player_keymap(const struct player *player)
{
    return player->own_keymap != NULL ? player->own_keymap : player->shared->operator_keymap;
}

static inline bool player_has_tiles(const struct player *player)
{
    return player->tile_pixels > 0;
}

static inline bool player_is_guest(const struct player *player)
{
    return player->name[0] == '\0';
}

/* True for a guest on a server by invitation. */
static inline bool player_is_stranger(const struct player *player)
{
    return player_is_guest(player) && player->shared->by_invitation;
}

static inline bool player_can_register(const struct player *player)
{
    return player_is_guest(player) && player->passwords_allowed && player->shared->registration;
}

static inline bool player_has_option(const struct player *player, enum option option)
{
    return player->options.values[option] != 0;
}
