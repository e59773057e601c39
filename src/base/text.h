/* UTF-8 text, and parsing words and numbers. Nothing here depends on the locale. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

enum { TEXT_REPLACEMENT = 0xFFFD, TEXT_CHARACTER_MAX = 4, TEXT_STAND_IN_SIZE = 8 };

/* Decodes a character and moves past it: 0 at the end, TEXT_REPLACEMENT for an invalid byte. */
uint32_t text_next(const char **cursor);

/* Writes a character as UTF-8, with no NUL after it, and returns the number of bytes. */
size_t text_encode(uint32_t character, char bytes[TEXT_CHARACTER_MAX]);
void text_add_character(struct buffer *out, uint32_t character);

/* The width in terminal cells: 1 or 2, or 0 for a combining mark or an unprintable character. */
int text_character_width(uint32_t character);
int text_width(const char *text);

/* False for controls, separators of lines, and the marks that change the direction of text. */
bool text_is_printable(uint32_t character);

/* Whether `text` is valid UTF-8, and every character is printable. */
bool text_all_printable(const char *text);

/* What an ASCII terminal shows instead: "e" for an e with an accent, "ss", "--", or else "?". */
void text_stand_in(uint32_t character, char ascii[TEXT_STAND_IN_SIZE]);

/* Adds `text` with whatever is invalid or not printable written as \xNN. */
void text_add_escaped(struct buffer *out, const char *text);

/* Copies as many whole characters as fit, and terminates. False if some were left out. */
bool text_copy(char *destination, size_t size, const char *source);

/* Cuts blanks from both ends in place, and returns the new start. */
char *text_trim(char *text);

/* Cuts the next blank-separated word from *cursor in place; NULL when none is left. */
char *text_next_word(char **cursor);

/* Compares two strings, ignoring the case of ASCII letters. */
bool text_equal_nocase(const char *a, const char *b);

/* The index of `word` among `words` by text_equal_nocase, or -1. */
int text_find_word(const char *word, const char *const *words, size_t count);

/* Parses a decimal integer with an optional sign. False unless it is from `low` to `high`. */
bool text_to_number(const char *text, long long low, long long high, long long *number);

/* Parses yes, true, on, 1 and their opposites, in any case. False for any other text. */
bool text_to_bool(const char *text, bool *value);

/* Finds the name that a mistyped word was meant to be. Start with {.word = ...}. */
struct suggestion {
    const char *word;
    const char *best; /* NULL while no candidate is close enough */
    int distance;
};

/* Keeps `candidate`, without copying it, if it is the closest so far. */
void suggestion_consider(struct suggestion *suggestion, const char *candidate);
