/*
 * A hash table from bytes to pointers. It copies its keys and does not own its values. The hash is
 * keyed, so clients cannot choose keys that collide. A zeroed struct is an empty table.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct table_entry;

struct table {
    struct table_entry **buckets;
    size_t bucket_count; /* zero or a power of two */
    size_t count;
    uint8_t secret[16]; /* the key of the hash */
};

/* NULL if the key is absent. */
void *table_get(const struct table *table, const void *key, size_t length);

/* Adds an entry, or replaces the value of one with the same key. */
void table_put(struct table *table, const void *key, size_t length, void *value);

/* Returns the value that was there, or NULL. */
void *table_remove(struct table *table, const void *key, size_t length);

/* Calls `visit` for each entry, in no order. It must not add or remove any. */
void table_each(const struct table *table,
                void (*visit)(void *context, const void *key, void *value), void *context);

/* Removes each entry for which `expired` is true; that function may free the value. */
void table_sweep(struct table *table, bool (*expired)(void *value, void *context), void *context);

/* Empties the table, and passes each value to `free_value` unless that is NULL. */
void table_free(struct table *table, void (*free_value)(void *value));
