/* Numbers with a unit, as operators write them. What is printed reads back the same. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

/* What the parsers expect, for messages. */
#define DURATION_FORM "0, or a whole number with s, m, h or d, as in 90s or 30d, up to 3650d"
#define BYTE_SIZE_FORM "0, or a whole number with K, M, G or T, as in 500M"

/* Only 0 may lack a unit: a bare 30 could be meant as seconds or as days. */
bool duration_parse(const char *text, int *seconds);
void duration_print(int seconds, struct buffer *out);

bool byte_size_parse(const char *text, int64_t *bytes);
void byte_size_print(int64_t bytes, struct buffer *out);
