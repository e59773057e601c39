/* The types that a setting can have: how each is read, printed and freed. Private to config/. */
#pragma once

#include "config/settings.h"

struct config_key;

/* The text of one value to parse, and where it came from. */
struct config_input {
    const struct config_key *key;
    const char *text;
    const char *folder; /* where a relative path starts */
    struct file_position place;
    struct diagnostics *diagnostics;
};

struct config_type {
    size_t size;
    /* Fills a zeroed field, or reports why it cannot. */
    bool (*parse)(void *field, const struct config_input *input);
    void (*print)(const void *field, const struct config_key *key, struct buffer *out);
    void (*release)(void *field); /* NULL if the field owns nothing */
};

/* One row of the table of settings. */
struct config_key {
    const char *section;
    const char *name;
    const struct config_type *type;
    size_t offset;            /* in struct config */
    const char *default_text; /* NULL if the default depends on the machine */
    const char *const *words; /* of a choice, ending with NULL */
    int max;                  /* the largest number, or the widest title in cells */
    bool needs_restart;
};

/*
 * A title is text up to the end of its line. A word and a path may be "none"; a folder may not.
 * config_contents is the path of a file that is read along with the configuration.
 */
extern const struct config_type config_flag, config_number, config_choice, config_duration,
    config_size, config_title, config_word, config_folder, config_path, config_contents,
    config_addresses, config_networks, config_names;
