/* The table of keys, and the types of their values. For this folder and its tests. */
#pragma once

#include "config/config.h"

struct config_key;

/* One value on its way into a field. */
struct config_input {
    const struct config_key *key;
    const char *text;
    const char *folder; /* where a relative path starts */
    struct place place;
    struct diagnostics *diagnostics;
};

struct config_type {
    size_t size;
    /* Fills a zeroed field, or reports why it cannot. */
    bool (*parse)(void *field, const struct config_input *input);
    void (*print)(const void *field, const struct config_key *key, struct buffer *out);
    void (*release)(void *field); /* NULL if the field owns nothing */
};

struct config_key {
    const char *section;
    const char *name;
    const struct config_type *type;
    size_t offset;            /* in struct config */
    const char *fallback;     /* the default; NULL if it depends on the machine */
    const char *const *words; /* of a choice, ending with NULL */
    int most;                 /* of a number; of a title, in cells */
    bool needs_restart;
};

extern const struct config_key config_keys[];
extern const size_t config_key_count;

extern const struct config_type config_flag, config_number, config_choice, config_duration,
    config_size, config_title, config_word, config_folder, config_path, config_contents,
    config_addresses, config_networks;

/* NULL if there is none. */
const struct config_key *config_find_key(const char *section, const char *name);

void *config_field(struct config *config, const struct config_key *key);

/* Adds the value as a person would type it after -o, with no quotes. */
void config_print_value(const struct config *config, const struct config_key *key,
                        struct buffer *out);
