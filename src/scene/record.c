#include "scene/record.h"

#include <stdlib.h>
#include <string.h>

enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

void record_add_number(struct buffer *out, uint64_t number)
{
    for (; number >= MORE_DIGITS; number >>= DIGIT_BITS)
        buffer_add_byte(out, (uint8_t)(number | MORE_DIGITS));
    buffer_add_byte(out, (uint8_t)number);
}

void record_add_signed(struct buffer *out, int number)
{
    int64_t doubled = (int64_t)number * 2;
    record_add_number(out, (uint64_t)(number < 0 ? ~doubled : doubled));
}

void record_add_json(struct buffer *out, char letter, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT);
    if (text != NULL) {
        buffer_add_byte(out, (uint8_t)letter);
        record_add_number(out, strlen(text));
        buffer_add_text(out, text);
    }
    free(text);
    json_decref(value);
}
