/*
 * Which key does what in a game; the help is made from it. The operator's keymap serves every
 * player, and a player's own (keymap_own.h) lies over it. A struct keymap owns nothing.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/geometry.h"
#include "term/key.h"
#include "widget/pen.h"

/* What a key is bound to. The manual says "command", which in the code means struct command. */
enum key_action {
    KEYMAP_UNBOUND,
    KEYMAP_MOVE,                                /* plus a direction */
    KEYMAP_RUN = KEYMAP_MOVE + DIRECTION_COUNT, /* plus a direction */
    KEYMAP_WAIT = KEYMAP_RUN + DIRECTION_COUNT,
    KEYMAP_OPEN,
    KEYMAP_CLOSE,
    KEYMAP_TAKE,
    KEYMAP_GET,
    KEYMAP_ASCEND,
    KEYMAP_DESCEND,
    KEYMAP_LANTERN,
    KEYMAP_FLAME,
    KEYMAP_LENS,
    KEYMAP_INVENTORY,
    KEYMAP_EQUIP,
    KEYMAP_QUAFF,
    KEYMAP_READ,
    KEYMAP_FIRE,
    KEYMAP_POUR,
    KEYMAP_DROP,
    KEYMAP_EXPLORE,
    KEYMAP_FIGHT,
    KEYMAP_REST,
    KEYMAP_TRAVEL,
    KEYMAP_FOLLOW,
    KEYMAP_GIVE,
    KEYMAP_STAY,
    KEYMAP_PARTY,
    KEYMAP_TALK,
    KEYMAP_LOOK,
    KEYMAP_CHARACTER,
    KEYMAP_GOAL,
    KEYMAP_VIEWPORT,
    KEYMAP_MESSAGES,
    KEYMAP_HELP,
    KEYMAP_OPTIONS,
    KEYMAP_REDRAW,
    KEYMAP_QUIT,
    KEYMAP_ACTION_COUNT
};

enum { KEYMAP_KEYS_MAX = 6 };

struct keymap {
    uint32_t keys[KEYMAP_ACTION_COUNT][KEYMAP_KEYS_MAX]; /* padded with KEY_NONE */

    /* Only in a player's keymap, whose keys go before those of `base`. */
    const struct keymap *base;
    bool replaces[KEYMAP_ACTION_COUNT]; /* the action has none of its keys in `base` */
};

/* A line of [keys]: names of keys with blanks or commas between, which replace the defaults. */
struct keymap_binding {
    const char *command;
    const char *keys;
    struct file_position place;
};

/*
 * Applies the bindings to the default keys. Reports every error; false if there was one. A default
 * key that the first release left free yields to a binding, so that old configurations still load.
 */
bool keymap_build(struct keymap *keymap, const struct keymap_binding *bindings, size_t count,
                  struct diagnostics *diagnostics);

/* Writes the keymap as a [keys] section that a configuration file could hold. */
void keymap_print(const struct keymap *keymap, struct buffer *out);

enum key_action keymap_lookup(const struct keymap *keymap, uint32_t key);

/* False for a key that prompts need, or that has no name to be stored under. */
bool keymap_can_bind(uint32_t key);

/* Takes the key from whichever action has it. The base is left alone. */
void keymap_remove_key(struct keymap *keymap, uint32_t key);

/* True if a player's keys leave none for help, options or leaving; those then keep the base's. */
bool keymap_locks_out(const struct keymap *keymap);

/* An action's name in [keys], and the action of such a name, or KEYMAP_UNBOUND. */
const char *keymap_name(enum key_action action);
enum key_action keymap_find(const char *name, size_t length);

/* Whether the action is a move or a run, and which way. */
bool keymap_direction(enum key_action action, enum direction *direction);

/* A few words on the action, for the help. */
const char *keymap_summary(enum key_action action);

/* The name of an action's first key, or of all its keys, as shown to a player; or "(no key)". */
void keymap_first_key(const struct keymap *keymap, enum key_action action,
                      char name[KEY_NAME_SIZE]);
uint32_t keymap_first_code(const struct keymap *keymap, enum key_action action);
void keymap_add_keys(const struct keymap *keymap, enum key_action action, struct buffer *out);

/*
 * Copies text with each {command} replaced by that command's first key. Other braces stay, and what
 * does not fit is cut between characters.
 */
void keymap_expand(const struct keymap *keymap, const char *text, char *out, size_t size);

/* The same for text of any length: as a copy that the caller frees, or written with a pen. */
NEVER_NULL char *keymap_expanded(const struct keymap *keymap, const char *text);
void keymap_write(struct pen *pen, enum ink ink, const struct keymap *keymap, const char *text);

/* Warns of each word in braces that is no command, and so would be shown as it is. */
void keymap_check_text(const char *text, struct file_position place,
                       struct diagnostics *diagnostics);
