#include "base/table.h"

#include "base/memory.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKET_COUNT = 16 };

_Static_assert(sizeof((struct table){0}.secret) == crypto_shorthash_KEYBYTES, "a whole key");

struct table_entry {
    struct table_entry *next;
    void *value;
    size_t length;
    unsigned char key[];
};

static struct table_entry **bucket_of(const struct table *table, const void *key, size_t length)
{
    assert(table->bucket_count > 0);
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, key, length, table->secret);
    return &table->buckets[hash & (table->bucket_count - 1)];
}

/* The link that points to the key's entry, or the NULL link at the end of its bucket. */
static struct table_entry **find(const struct table *table, const void *key, size_t length)
{
    struct table_entry **link = bucket_of(table, key, length);
    while (*link != NULL && ((*link)->length != length || memcmp((*link)->key, key, length) != 0))
        link = &(*link)->next;
    return link;
}

static void grow(struct table *table)
{
    struct table old = *table;
    if (old.bucket_count == 0)
        randombytes_buf(table->secret, sizeof table->secret);
    table->bucket_count = old.bucket_count > 0 ? 2 * old.bucket_count : FIRST_BUCKET_COUNT;
    table->buckets = xcalloc(table->bucket_count, sizeof(struct table_entry *));
    for (size_t i = 0; i < old.bucket_count; i++) {
        while (old.buckets[i] != NULL) {
            struct table_entry *entry = old.buckets[i];
            struct table_entry **bucket = bucket_of(table, entry->key, entry->length);
            old.buckets[i] = entry->next;
            entry->next = *bucket;
            *bucket = entry;
        }
    }
    free(old.buckets);
}

static void *unlink_entry(struct table *table, struct table_entry **link)
{
    struct table_entry *entry = *link;
    void *value = entry->value;
    *link = entry->next;
    free(entry);
    table->count--;
    return value;
}

void *table_get(const struct table *table, const void *key, size_t length)
{
    const struct table_entry *entry = table->count > 0 ? *find(table, key, length) : NULL;
    return entry != NULL ? entry->value : NULL;
}

void table_put(struct table *table, const void *key, size_t length, void *value)
{
    if (table->count >= table->bucket_count)
        grow(table);
    struct table_entry **link = find(table, key, length);
    if (*link == NULL) {
        *link = xcalloc(1, sizeof **link + length);
        (*link)->length = length;
        memcpy((*link)->key, key, length);
        table->count++;
    }
    (*link)->value = value;
}

void *table_remove(struct table *table, const void *key, size_t length)
{
    struct table_entry **link = table->count > 0 ? find(table, key, length) : NULL;
    return link != NULL && *link != NULL ? unlink_entry(table, link) : NULL;
}

void table_each(const struct table *table,
                void (*visit)(void *context, const void *key, void *value), void *context)
{
    for (size_t i = 0; i < table->bucket_count; i++)
        for (const struct table_entry *entry = table->buckets[i]; entry != NULL;
             entry = entry->next)
            visit(context, entry->key, entry->value);
}

void table_sweep(struct table *table, bool (*expired)(void *value, void *context), void *context)
{
    for (size_t i = 0; i < table->bucket_count; i++) {
        for (struct table_entry **link = &table->buckets[i]; *link != NULL;) {
            if (expired((*link)->value, context))
                unlink_entry(table, link);
            else
                link = &(*link)->next;
        }
    }
}

void table_free(struct table *table, void (*free_value)(void *value))
{
    for (size_t i = 0; i < table->bucket_count; i++) {
        while (table->buckets[i] != NULL) {
            void *value = unlink_entry(table, &table->buckets[i]);
            if (free_value != NULL)
                free_value(value);
        }
    }
    free(table->buckets);
    *table = (struct table){0};
}
