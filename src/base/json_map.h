/*
 * Copies members of a struct to a JSON object and back, by a table that names each. A member that
 * is zero or empty is left out, and one that the object lacks becomes zero, so a row can be added
 * or removed without troubling a reader of another version.
 */
#pragma once

#include <jansson.h>
#include <stddef.h>
#include <stdint.h>

enum json_map_kind {
    JSON_MAP_NUMBER, /* an integer, enum or bool of any size */
    JSON_MAP_TEXT,   /* an array of char that holds a string */
    JSON_MAP_STRING, /* a char * that the struct owns, or NULL */
    JSON_MAP_BYTES   /* an array of any bytes, shown in hexadecimal */
};

/* A table ends with a zeroed row. */
struct json_map {
    const char *name;
    enum json_map_kind kind;
    size_t offset, size;
};

#define JSON_MAP(name, kind, type, member)                                                         \
    {                                                                                              \
        (name), JSON_MAP_##kind, offsetof(type, member), sizeof(((type *)NULL)->member)            \
    }

/* Returns a new object. Text that is not UTF-8 is left out. */
json_t *json_map_write(const struct json_map *table, const void *from);

/* `object` may be NULL. */
void json_map_read(const struct json_map *table, const json_t *object, void *to);

/* A member of an object; 0 or NULL if it has no such member. */
int64_t json_map_number(const json_t *object, const char *name);
const char *json_map_text(const json_t *object, const char *name);
