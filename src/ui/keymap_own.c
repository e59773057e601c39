#include "ui/keymap_own.h"

#include "base/text.h"

#include <string.h>

static const char word_prefix[] = "keys.";

static bool is_changed(const struct keymap *own, enum key_action action)
{
    return own->replaces[action] || own->keys[action][0] != KEY_NONE;
}

/* Stores `changed` as the player's keys, in no memory if it changes nothing. */
static void keep(struct keymap **own, const struct keymap *changed)
{
    free(*own);
    *own = NULL;
    for (int action = KEYMAP_MOVE; action < KEYMAP_ACTION_COUNT; action++) {
        if (is_changed(changed, action)) {
            *own = xmalloc(sizeof **own);
            **own = *changed;
            return;
        }
    }
}

/* Returns the place after the action's last key, which is NULL if it has all that it may have. */
static uint32_t *free_place(struct keymap *keymap, enum key_action action)
{
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        if (keymap->keys[action][i] == KEY_NONE)
            return &keymap->keys[action][i];
    return NULL;
}

const char *keymap_own_bind(struct keymap **own, const struct keymap *base, enum key_action action,
                            uint32_t key, bool alone)
{
    struct keymap changed = *own != NULL ? **own : (struct keymap){.base = base};
    uint32_t *keys = changed.keys[action];

    if (key != KEY_NONE && !keymap_can_bind(key))
        return "That key cannot be bound.";
    keymap_remove_key(&changed, key);
    if (alone) {
        memset(keys, 0, sizeof changed.keys[action]);
        changed.replaces[action] = true;
    }
    if (free_place(&changed, action) == NULL)
        return "That command has all the keys that it can have.";
    memmove(keys + 1, keys, (KEYMAP_KEYS_MAX - 1) * sizeof *keys);
    keys[0] = key;
    if (keymap_locks_out(&changed))
        return "Help, options and leaving must each keep a key.";
    keep(own, &changed);
    return NULL;
}

void keymap_own_reset(struct keymap **own, enum key_action action)
{
    if (*own == NULL)
        return;

    struct keymap changed = **own;
    memset(changed.keys[action], 0, sizeof changed.keys[action]);
    changed.replaces[action] = false;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        keymap_remove_key(&changed, changed.base->keys[action][i]);

    /* An action that so lost its only key gets the operator's back too. */
    for (int other = KEYMAP_MOVE; other < KEYMAP_ACTION_COUNT; other++)
        if (changed.keys[other][0] == KEY_NONE && (*own)->keys[other][0] != KEY_NONE)
            changed.replaces[other] = false;
    keep(own, &changed);
}

void keymap_own_encode(const struct keymap *own, struct buffer *out)
{
    for (int action = KEYMAP_MOVE; own != NULL && action < KEYMAP_ACTION_COUNT; action++) {
        if (!is_changed(own, action))
            continue;
        buffer_printf(out, " %s%s%s", word_prefix, keymap_name(action),
                      own->replaces[action] ? "=" : "+=");
        for (int i = 0; i < KEYMAP_KEYS_MAX && own->keys[action][i] != KEY_NONE; i++) {
            char name[KEY_NAME_SIZE];
            key_name(own->keys[action][i], name);
            buffer_printf(out, "%s%s", i > 0 ? "," : "", name);
        }
    }
}

/* `word` is what follows the prefix, and is cut up. */
static void decode_word(struct keymap *keymap, char *word)
{
    enum key_action action = keymap_find(word, strcspn(word, "+="));
    char *equals = strchr(word, '=');
    char *rest = NULL;

    if (action == KEYMAP_UNBOUND || equals == NULL)
        return;
    keymap->replaces[action] = equals[-1] != '+';
    for (char *name = strtok_r(equals + 1, ",", &rest); name != NULL;
         name = strtok_r(NULL, ",", &rest)) {
        uint32_t key = key_from_name(name);
        keymap_remove_key(keymap, key);

        uint32_t *place = free_place(keymap, action);
        if (place != NULL && keymap_can_bind(key))
            *place = key;
    }
}

void keymap_own_decode(struct keymap **own, const struct keymap *base, const char *text)
{
    struct keymap decoded = {.base = base};
    char *copy = xstrdup(text);
    char *cursor = copy;

    for (char *word = text_next_word(&cursor); word != NULL; word = text_next_word(&cursor))
        if (strncmp(word, word_prefix, strlen(word_prefix)) == 0)
            decode_word(&decoded, word + strlen(word_prefix));
    free(copy);
    keep(own, &decoded);
}
