#include "base/text.h"

#include "base/geometry.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { ASCII_END = 0x80, LONGEST_SUGGESTION = 63 };

static const char blanks[] = " \t";

uint32_t text_next(const char **cursor)
{
    unsigned char first = (unsigned char)**cursor;
    if (first < ASCII_END) {
        *cursor += first != '\0';
        return first;
    }
    utf8proc_int32_t character;
    utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(*cursor, TEXT_CHARACTER_MAX);
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*cursor, available, &character);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : TEXT_REPLACEMENT;
}

size_t text_encode(uint32_t character, char bytes[TEXT_CHARACTER_MAX])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)character, (uint8_t *)bytes);
}

void text_add_character(struct buffer *out, uint32_t character)
{
    buffer_commit(out, text_encode(character, buffer_reserve(out, TEXT_CHARACTER_MAX)));
}

bool text_is_printable(uint32_t character)
{
    if (character < ASCII_END)
        return character >= ' ' && character <= '~';
    switch (utf8proc_category((utf8proc_int32_t)character)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return false;
    default:
        return true;
    }
}

int text_character_width(uint32_t character)
{
    if (!text_is_printable(character))
        return 0;
    return character < ASCII_END ? 1 : utf8proc_charwidth((utf8proc_int32_t)character);
}

int text_width(const char *text)
{
    int width = 0;
    while (*text != '\0')
        width += text_character_width(text_next(&text));
    return width;
}

bool text_all_printable(const char *text)
{
    for (uint32_t character; (character = text_next(&text)) != 0;) {
        if (character == TEXT_REPLACEMENT || !text_is_printable(character))
            return false;
    }
    return true;
}

void text_add_escaped(struct buffer *out, const char *text)
{
    while (*text != '\0') {
        const char *start = text;
        uint32_t character = text_next(&text);
        if (text_is_printable(character) && character != TEXT_REPLACEMENT) {
            buffer_add(out, start, (size_t)(text - start));
            continue;
        }
        for (; start < text; start++)
            buffer_printf(out, "\\x%02x", (unsigned char)*start);
    }
}

bool text_copy(char *destination, size_t size, const char *source)
{
    assert(size > 0);
    size_t length = strnlen(source, size - 1);
    bool whole = source[length] == '\0';
    while (length > 0 && ((unsigned char)source[length] & 0xC0) == 0x80)
        length--;
    memmove(destination, source, length);
    destination[length] = '\0';
    return whole;
}

char *text_trim(char *text)
{
    text += strspn(text, blanks);
    size_t length = strlen(text);
    while (length > 0 && strchr(blanks, text[length - 1]) != NULL)
        length--;
    text[length] = '\0';
    return text;
}

char *text_next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, blanks);
    *cursor = word + strcspn(word, blanks);
    if (*word == '\0')
        return NULL;
    if (**cursor != '\0')
        *(*cursor)++ = '\0';
    return word;
}

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_equal_nocase(const char *a, const char *b)
{
    for (; lower(*a) == lower(*b); a++, b++) {
        if (*a == '\0')
            return true;
    }
    return false;
}

int text_find_word(const char *word, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (words[i] != NULL && text_equal_nocase(word, words[i]))
            return (int)i;
    }
    return -1;
}

bool text_to_number(const char *text, long long low, long long high, long long *number)
{
    const char *digits = text + (*text == '-' || *text == '+');
    if (*digits < '0' || *digits > '9')
        return false;
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno != 0 || *end != '\0' || value < low || value > high)
        return false;
    *number = value;
    return true;
}

bool text_to_bool(const char *text, bool *value)
{
    static const char *const pairs[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    int index = text_find_word(text, pairs, COUNT_OF(pairs));
    if (index >= 0)
        *value = index % 2 == 1;
    return index >= 0;
}

/* The Levenshtein distance: how many insertions, deletions and changes turn `a` into `b`. */
static int edit_distance(const char *a, const char *b, int b_length)
{
    assert(b_length <= LONGEST_SUGGESTION);
    int row[LONGEST_SUGGESTION + 1] = {0};
    for (int j = 0; j <= b_length; j++)
        row[j] = j;
    for (; *a != '\0'; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= b_length; j++) {
            int changed = diagonal + (lower(*a) != lower(b[j - 1]));
            diagonal = row[j];
            row[j] = min_int(changed, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

void suggestion_consider(struct suggestion *suggestion, const char *candidate)
{
    int length = (int)strnlen(candidate, LONGEST_SUGGESTION + 1);
    int typed = (int)strnlen(suggestion->word, LONGEST_SUGGESTION + 1);
    if (length > LONGEST_SUGGESTION || typed > LONGEST_SUGGESTION)
        return;
    int distance = edit_distance(suggestion->word, candidate, length);
    bool close = distance <= max_int(length, typed) / 2;
    if (close && (suggestion->best == NULL || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}
