#include "base/json_map.h"

#include "base/text.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* An integer of any size, whose bytes start at the union's first. */
union number {
    uint8_t of_8;
    uint16_t of_16;
    int32_t of_32;
    int64_t of_64;
};

static json_t *write_number(const void *member, size_t size)
{
    union number number = {.of_64 = 0};
    memcpy(&number, member, size);
    return json_integer(size == sizeof number.of_8    ? number.of_8
                        : size == sizeof number.of_16 ? number.of_16
                        : size == sizeof number.of_32 ? number.of_32
                                                      : number.of_64);
}

static void read_number(int64_t value, void *member, size_t size)
{
    union number number = {.of_64 = value};
    if (size == sizeof number.of_8)
        number.of_8 = (uint8_t)value;
    else if (size == sizeof number.of_16)
        number.of_16 = (uint16_t)value;
    else if (size == sizeof number.of_32)
        number.of_32 = (int32_t)value;
    memcpy(member, &number, size);
}

static json_t *write_bytes(const void *member, size_t size)
{
    char *digits = xmalloc(2 * size + 1);
    json_t *value = json_string(sodium_bin2hex(digits, 2 * size + 1, member, size));
    free(digits);
    return value;
}

static json_t *write_member(const struct json_map *row, const void *member)
{
    switch (row->kind) {
    case JSON_MAP_NUMBER:
        return write_number(member, row->size);
    case JSON_MAP_TEXT:
        return json_string(member);
    case JSON_MAP_STRING:
        return json_string(*(const char *const *)member);
    default:
        return write_bytes(member, row->size);
    }
}

json_t *json_map_write(const struct json_map *table, const void *from)
{
    json_t *object = json_object();
    for (const struct json_map *row = table; row->name != NULL; row++) {
        const unsigned char *member = (const unsigned char *)from + row->offset;
        if (!sodium_is_zero(member, row->size))
            json_object_set_new(object, row->name, write_member(row, member));
    }
    return object;
}

static void read_member(const struct json_map *row, const json_t *value, void *member)
{
    const char *text = json_string_value(value);
    if (row->kind == JSON_MAP_STRING)
        free(*(char **)member);
    memset(member, 0, row->size);
    if (row->kind == JSON_MAP_NUMBER)
        read_number(json_integer_value(value), member, row->size);
    else if (text != NULL && row->kind == JSON_MAP_TEXT)
        text_copy(member, row->size, text);
    else if (text != NULL && row->kind == JSON_MAP_STRING)
        *(char **)member = xstrdup(text);
    else if (text != NULL)
        (void)sodium_hex2bin(member, row->size, text, strlen(text), NULL, NULL, NULL);
}

void json_map_read(const struct json_map *table, const json_t *object, void *to)
{
    for (const struct json_map *row = table; row->name != NULL; row++)
        read_member(row, json_object_get(object, row->name), (char *)to + row->offset);
}

int64_t json_map_number(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

const char *json_map_text(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}
