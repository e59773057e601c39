#include "ui/keymap.h"

#include "base/text.h"

#include <string.h>

static const struct {
    const char *name;
    const char *keys;
    const char *summary;
} commands[KEYMAP_ACTION_COUNT] = {
    [KEYMAP_MOVE + DIRECTION_NORTH] = {"up", "Up k w 8", "up"},
    [KEYMAP_MOVE + DIRECTION_NORTH_EAST] = {"up-right", "u PgUp 9", "up-right"},
    [KEYMAP_MOVE + DIRECTION_EAST] = {"right", "Right l d 6", "right"},
    [KEYMAP_MOVE + DIRECTION_SOUTH_EAST] = {"down-right", "n PgDn 3", "down-right"},
    [KEYMAP_MOVE + DIRECTION_SOUTH] = {"down", "Down j s 2", "down"},
    [KEYMAP_MOVE + DIRECTION_SOUTH_WEST] = {"down-left", "b End 1", "down-left"},
    [KEYMAP_MOVE + DIRECTION_WEST] = {"left", "Left h a 4", "left"},
    [KEYMAP_MOVE + DIRECTION_NORTH_WEST] = {"up-left", "y Home 7", "up-left"},
    [KEYMAP_RUN + DIRECTION_NORTH] = {"run-up", "Shift-Up K W", "run up"},
    [KEYMAP_RUN + DIRECTION_NORTH_EAST] = {"run-up-right", "U Shift-PgUp", "run up-right"},
    [KEYMAP_RUN + DIRECTION_EAST] = {"run-right", "Shift-Right L D", "run right"},
    [KEYMAP_RUN + DIRECTION_SOUTH_EAST] = {"run-down-right", "N Shift-PgDn", "run down-right"},
    [KEYMAP_RUN + DIRECTION_SOUTH] = {"run-down", "Shift-Down J S", "run down"},
    [KEYMAP_RUN + DIRECTION_SOUTH_WEST] = {"run-down-left", "B Shift-End", "run down-left"},
    [KEYMAP_RUN + DIRECTION_WEST] = {"run-left", "Shift-Left H A", "run left"},
    [KEYMAP_RUN + DIRECTION_NORTH_WEST] = {"run-up-left", "Y Shift-Home", "run up-left"},
    [KEYMAP_WAIT] = {"wait", "Space . 5 Centre", "wait a turn"},
    [KEYMAP_OPEN] = {"open", "o O", "open or unlock a door"},
    [KEYMAP_CLOSE] = {"close", "c C", "close a door"},
    [KEYMAP_TAKE] = {"take", "t T", "take what is next to you"},
    [KEYMAP_GET] = {"get", "g Comma", "take what lies here"},
    [KEYMAP_ASCEND] = {"ascend", "<", "go up, or to the stairs"},
    [KEYMAP_DESCEND] = {"descend", ">", "go down, or to the stairs"},
    [KEYMAP_LANTERN] = {"lantern", "v", "set the lantern"},
    [KEYMAP_FLAME] = {"flame", "F", "cycle the flame"},
    [KEYMAP_LENS] = {"lens", "Z", "use or choose a lens"},
    [KEYMAP_INVENTORY] = {"inventory", "i", "inventory"},
    [KEYMAP_EQUIP] = {"equip", "e", "equip or take off"},
    [KEYMAP_QUAFF] = {"quaff", "q", "drink a potion"},
    [KEYMAP_READ] = {"read", "r", "read a scroll"},
    [KEYMAP_FIRE] = {"fire", "f", "fire or throw"},
    [KEYMAP_POUR] = {"pour", "P", "pour oil into the lantern"},
    [KEYMAP_DROP] = {"drop", "p", "put down"},
    [KEYMAP_EXPLORE] = {"explore", "x", "explore"},
    [KEYMAP_FIGHT] = {"fight", "Tab", "fight the nearest"},
    [KEYMAP_REST] = {"rest", "z", "rest until healed"},
    [KEYMAP_TRAVEL] = {"travel", "_", "travel to a place"},
    [KEYMAP_FOLLOW] = {"follow", "X", "follow a friend"},
    [KEYMAP_GIVE] = {"give", "G", "give to a friend"},
    [KEYMAP_STAY] = {"stay", "R", "stop the count at stairs"},
    [KEYMAP_PARTY] = {"party", "M", "the members and the code"},
    [KEYMAP_TALK] = {"talk", "'", "talk to party and watchers"},
    [KEYMAP_LOOK] = {"look", ";", "look around"},
    [KEYMAP_CHARACTER] = {"character", "@", "your stats and gear"},
    [KEYMAP_GOAL] = {"goal", "I", "your goal in the story"},
    [KEYMAP_VIEWPORT] = {"viewport", "V", "how the view follows you"},
    [KEYMAP_MESSAGES] = {"messages", "m Ctrl-P", "earlier messages"},
    [KEYMAP_HELP] = {"help", "? F1", "help"},
    [KEYMAP_OPTIONS] = {"options", "=", "options"},
    [KEYMAP_REDRAW] = {"redraw", "Ctrl-L", "redraw the screen"},
    [KEYMAP_QUIT] = {"quit", "Q Ctrl-C", "leave or abandon the game"},
};

static const struct {
    uint32_t key;
    const char *reason;
} reserved_keys[] = {
    {KEY_ESCAPE, "it cancels prompts"},
    {KEY_BACKSPACE, "it cancels prompts"},
    {KEY_ENTER, "it answers prompts"},
    {'~', "it is OpenSSH's escape character"},
};

/* An underscore passes for a hyphen, since the other sections' keys are spelt with it. */
enum key_action keymap_find(const char *name, size_t length)
{
    char word[KEY_NAME_SIZE];

    if (length >= sizeof word)
        return KEYMAP_UNBOUND;
    for (size_t i = 0; i < length; i++)
        word[i] = (char)(name[i] == '_' ? '-' : name[i]);
    word[length] = '\0';
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        if (text_equal_nocase(word, commands[action].name))
            return action;
    return KEYMAP_UNBOUND;
}

static void report_unknown_command(const struct keymap_binding *binding,
                                   struct diagnostics *diagnostics)
{
    struct suggestion suggestion = {.word = binding->command};

    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        suggestion_consider(&suggestion, commands[action].name);
    if (suggestion.best != NULL)
        diagnostics_error(diagnostics, binding->place,
                          "unknown command \"%s\" in [keys]; did you mean \"%s\"?",
                          binding->command, suggestion.best);
    else
        diagnostics_error(diagnostics, binding->place,
                          "unknown command \"%s\" in [keys]; expected one that gloamd -T lists",
                          binding->command);
}

static uint32_t read_key(const char *name, struct file_position place,
                         struct diagnostics *diagnostics)
{
    bool quoted =
        strlen(name) == strlen("'x'") && strchr("'\"", name[0]) != NULL && name[2] == name[0];
    uint32_t key = quoted ? key_from_name((char[]){name[1], '\0'}) : key_from_name(name);

    if (key == KEY_NONE)
        diagnostics_error(diagnostics, place,
                          "\"%s\" is not a key that can be bound; expected one character, or a "
                          "name such as Space, Comma, Tab, Shift-Up, F2 or Ctrl-P",
                          name);
    for (size_t i = 0; i < COUNT_OF(reserved_keys); i++) {
        if (key == reserved_keys[i].key) {
            diagnostics_error(diagnostics, place, "%s cannot be bound: %s; expected another key",
                              name, reserved_keys[i].reason);
            return KEY_NONE;
        }
    }
    return key;
}

static bool has_key(const uint32_t keys[KEYMAP_KEYS_MAX], uint32_t key)
{
    for (int i = 0; i < KEYMAP_KEYS_MAX && keys[i] != KEY_NONE; i++)
        if (keys[i] == key)
            return true;
    return false;
}

static void read_keys(uint32_t keys[KEYMAP_KEYS_MAX], const char *list, struct file_position place,
                      struct diagnostics *diagnostics)
{
    char *copy = xstrdup(strcmp(list, ",") == 0 ? "Comma" : list);
    char *rest = NULL;
    char *name = strtok_r(copy, " \t,", &rest);
    int count = 0;

    memset(keys, 0, KEYMAP_KEYS_MAX * sizeof *keys);
    if (name == NULL)
        diagnostics_error(diagnostics, place, "no key is given; expected at least one");
    for (; name != NULL; name = strtok_r(NULL, " \t,", &rest)) {
        uint32_t key = read_key(name, place, diagnostics);
        if (key == KEY_NONE || has_key(keys, key))
            continue;
        if (count == KEYMAP_KEYS_MAX) {
            diagnostics_error(diagnostics, place, "too many keys; expected at most %d", count);
            break;
        }
        keys[count++] = key;
    }
    free(copy);
}

void keymap_remove_key(struct keymap *keymap, uint32_t key)
{
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++) {
        uint32_t *keys = keymap->keys[action];
        int kept = 0;
        for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
            if (keys[i] != key)
                keys[kept++] = keys[i];
        while (kept < KEYMAP_KEYS_MAX)
            keys[kept++] = KEY_NONE;
    }
}

/* The default keys of the first release. No configuration has taken one without moving its owner.
 */
static bool is_established(uint32_t key)
{
    static const char characters[] = "abcdefghijklmnopqrstuvwxyzABCDHJKLNOQSTUVWY123456789"
                                     " .,<>_;@?=\t";
    uint32_t unshifted = key & ~(uint32_t)KEY_SHIFT;

    return (key <= '~' && strchr(characters, (int)key) != NULL) ||
           (unshifted >= KEY_UP && unshifted <= KEY_PAGE_DOWN) || key == KEY_CENTRE ||
           key == KEY_F1 || key == KEY_CONTROL('P') || key == KEY_CONTROL('L') ||
           key == KEY_CONTROL('C');
}

/* `keymap` holds default keys so far, and `bound` the operator's. */
static void yield_new_keys(struct keymap *keymap, const struct keymap *bound)
{
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
            if (!is_established(bound->keys[action][i]))
                keymap_remove_key(keymap, bound->keys[action][i]);
}

static void report_clashes(const struct keymap *keymap, enum key_action action,
                           const struct keymap_binding *const bound_by[KEYMAP_ACTION_COUNT],
                           struct diagnostics *diagnostics)
{
    for (int other = KEYMAP_MOVE; other < KEYMAP_ACTION_COUNT; other++) {
        /* A clash of two rebound commands is reported once, for the later one. */
        if (bound_by[other] != NULL && bound_by[other] >= bound_by[action])
            continue;
        for (int i = 0; i < KEYMAP_KEYS_MAX; i++) {
            char name[KEY_NAME_SIZE];
            if (!has_key(keymap->keys[other], keymap->keys[action][i]))
                continue;
            key_name(keymap->keys[action][i], name);
            diagnostics_error(diagnostics, bound_by[action]->place,
                              "the key %s of \"%s\" clashes with \"%s\"; expected a free key, or "
                              "other keys for keys.%s",
                              name, commands[action].name, commands[other].name,
                              commands[other].name);
        }
    }
}

bool keymap_build(struct keymap *keymap, const struct keymap_binding *bindings, size_t count,
                  struct diagnostics *diagnostics)
{
    const struct keymap_binding *bound_by[KEYMAP_ACTION_COUNT] = {0};
    struct keymap bound = {0};
    int errors = diagnostics->errors;

    *keymap = (struct keymap){0};
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        read_keys(keymap->keys[action], commands[action].keys,
                  (struct file_position){__FILE__, 0, 0}, diagnostics);
    for (size_t i = 0; i < count; i++) {
        enum key_action action = keymap_find(bindings[i].command, strlen(bindings[i].command));
        if (action == KEYMAP_UNBOUND) {
            report_unknown_command(&bindings[i], diagnostics);
            continue;
        }
        bound_by[action] = &bindings[i];
        read_keys(bound.keys[action], bindings[i].keys, bindings[i].place, diagnostics);
    }
    yield_new_keys(keymap, &bound);
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        if (bound_by[action] != NULL)
            memcpy(keymap->keys[action], bound.keys[action], sizeof bound.keys[action]);
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        if (bound_by[action] != NULL)
            report_clashes(keymap, action, bound_by, diagnostics);
    return diagnostics->errors == errors;
}

/* Quoted one by one where the file would take the key for a comment or a quotation mark. */
static void print_key(uint32_t key, struct buffer *out)
{
    char name[KEY_NAME_SIZE];

    key_name(key, name);
    if (key == ';' || key == '#' || key == '\'')
        buffer_printf(out, " \"%s\"", name);
    else
        buffer_printf(out, key == '"' ? " '%s'" : " %s", name);
}

void keymap_print(const struct keymap *keymap, struct buffer *out)
{
    buffer_add_text(out, "[keys]\n");
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++) {
        buffer_printf(out, keymap->keys[action][0] != KEY_NONE ? "%s =" : "# %s has no key",
                      commands[action].name);
        for (int i = 0; i < KEYMAP_KEYS_MAX && keymap->keys[action][i] != KEY_NONE; i++)
            print_key(keymap->keys[action][i], out);
        buffer_add_byte(out, '\n');
    }
}

static enum key_action find_key(const struct keymap *keymap, uint32_t key)
{
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        if (has_key(keymap->keys[action], key))
            return action;
    return KEYMAP_UNBOUND;
}

/* The keys of one action, from a keymap and its base. */
struct key_list {
    uint32_t keys[2 * KEYMAP_KEYS_MAX];
    int count;
};

static struct key_list chosen_keys(const struct keymap *keymap, enum key_action action)
{
    struct key_list list = {0};

    for (int i = 0; i < KEYMAP_KEYS_MAX && keymap->keys[action][i] != KEY_NONE; i++)
        list.keys[list.count++] = keymap->keys[action][i];
    if (keymap->base == NULL || keymap->replaces[action])
        return list;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++) {
        uint32_t key = keymap->base->keys[action][i];
        if (key != KEY_NONE && find_key(keymap, key) == KEYMAP_UNBOUND)
            list.keys[list.count++] = key;
    }
    return list;
}

static bool is_lost(const struct keymap *keymap, enum key_action action)
{
    return (action == KEYMAP_HELP || action == KEYMAP_OPTIONS || action == KEYMAP_QUIT) &&
           keymap->base != NULL && chosen_keys(keymap, action).count == 0;
}

static struct key_list keys_of(const struct keymap *keymap, enum key_action action)
{
    return chosen_keys(is_lost(keymap, action) ? keymap->base : keymap, action);
}

bool keymap_locks_out(const struct keymap *keymap)
{
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++)
        if (is_lost(keymap, action))
            return true;
    return false;
}

enum key_action keymap_lookup(const struct keymap *keymap, uint32_t key)
{
    enum key_action action = find_key(keymap, key);

    if (keymap->base == NULL)
        return action;

    enum key_action below = find_key(keymap->base, key);
    if (is_lost(keymap, below) || (action == KEYMAP_UNBOUND && !keymap->replaces[below]))
        return below;
    return action;
}

bool keymap_can_bind(uint32_t key)
{
    char name[KEY_NAME_SIZE];

    for (size_t i = 0; i < COUNT_OF(reserved_keys); i++)
        if (key == reserved_keys[i].key)
            return false;
    key_name(key, name);
    return key != KEY_NONE && key_from_name(name) == key;
}

const char *keymap_name(enum key_action action)
{
    return commands[action].name;
}

bool keymap_direction(enum key_action action, enum direction *direction)
{
    if (action < KEYMAP_MOVE || action >= KEYMAP_WAIT)
        return false;
    *direction = (action - KEYMAP_MOVE) % DIRECTION_COUNT;
    return true;
}

const char *keymap_summary(enum key_action action)
{
    return commands[action].summary;
}

static void name_for_player(uint32_t key, char name[KEY_NAME_SIZE])
{
    if (key == KEY_NONE)
        text_copy(name, KEY_NAME_SIZE, "(no key)");
    else if (key == ',')
        text_copy(name, KEY_NAME_SIZE, ",");
    else
        key_name(key, name);
}

uint32_t keymap_first_code(const struct keymap *keymap, enum key_action action)
{
    return keys_of(keymap, action).keys[0];
}

void keymap_first_key(const struct keymap *keymap, enum key_action action, char name[KEY_NAME_SIZE])
{
    name_for_player(keymap_first_code(keymap, action), name);
}

void keymap_add_keys(const struct keymap *keymap, enum key_action action, struct buffer *out)
{
    struct key_list list = keys_of(keymap, action);

    for (int i = 0; i < max_int(list.count, 1); i++) {
        char name[KEY_NAME_SIZE];
        name_for_player(list.keys[i], name);
        /* On a keypad it is the 5, which is listed anyway. */
        if (list.keys[i] != KEY_CENTRE || keymap_lookup(keymap, '5') != action)
            buffer_printf(out, "%s%s", i > 0 ? " " : "", name);
    }
}

/* Reads one character, or one {command}, and gives the text that stands for it. */
static void expand_next(const struct keymap *keymap, const char **text, char piece[KEY_NAME_SIZE])
{
    if (**text == '{') {
        size_t length = strcspn(*text + 1, "{} ");
        enum key_action action = keymap_find(*text + 1, length);
        if (action != KEYMAP_UNBOUND && (*text)[length + 1] == '}') {
            keymap_first_key(keymap, action, piece);
            *text += length + 2;
            return;
        }
    }
    piece[text_encode(text_next(text), piece)] = '\0';
}

void keymap_expand(const struct keymap *keymap, const char *text, char *out, size_t size)
{
    size_t used = 0;

    if (strchr(text, '{') == NULL) {
        text_copy(out, size, text);
        return;
    }
    while (*text) {
        char piece[KEY_NAME_SIZE];
        expand_next(keymap, &text, piece);
        size_t length = strlen(piece);
        if (used + length >= size)
            break;
        memcpy(out + used, piece, length);
        used += length;
    }
    out[used] = '\0';
}

char *keymap_expanded(const struct keymap *keymap, const char *text)
{
    size_t size = strlen(text) * KEY_NAME_SIZE / strlen("{up}") + 1;
    char *expanded = xmalloc(size);

    keymap_expand(keymap, text, expanded, size);
    return expanded;
}

void keymap_write(struct pen *pen, enum ink ink, const struct keymap *keymap, const char *text)
{
    char *expanded = keymap_expanded(keymap, text);

    pen_text(pen, ink, expanded);
    free(expanded);
}

void keymap_check_text(const char *text, struct file_position place,
                       struct diagnostics *diagnostics)
{
    while ((text = strchr(text, '{')) != NULL) {
        size_t length = strcspn(++text, "{} ");
        if (length > 0 && text[0] != '=' && text[length] == '}' &&
            keymap_find(text, length) == KEYMAP_UNBOUND)
            diagnostics_warning(
                diagnostics, place,
                "{%.*s} is no command; expected one that gloamd -T lists, or {=%.*s} for a value",
                (int)length, text, (int)length, text);
    }
}
