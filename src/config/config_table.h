/* The table of settings, with one row a key. For this folder and its tests. */
#pragma once

#include "config/config_types.h"

extern const struct config_key config_keys[];
extern const size_t config_key_count;

/* NULL if there is none. */
const struct config_key *config_find_key(const char *section, const char *name);

/* The address of the key's field in `config`. */
void *config_field(struct config *config, const struct config_key *key);

/* Adds the value as a person would type it after -o, with no quotes. */
void config_print_value(const struct config *config, const struct config_key *key,
                        struct buffer *out);
