/* A growing array of bytes. A zeroed struct is an empty buffer; its owner calls buffer_free. */
#pragma once

#include "base/memory.h"

#include <stdarg.h>
#include <stddef.h>

struct buffer {
    char *data; /* NULL until something is added; then always followed by a NUL */
    size_t length;
    size_t capacity;
};

void buffer_free(struct buffer *buffer);

/* Empties the buffer and keeps its memory. */
void buffer_clear(struct buffer *buffer);

/* Makes room for `extra` more bytes and returns where they go; buffer_commit then counts them. */
NEVER_NULL char *buffer_reserve(struct buffer *buffer, size_t extra);
void buffer_commit(struct buffer *buffer, size_t length);

void buffer_add(struct buffer *buffer, const void *bytes, size_t length);
void buffer_add_byte(struct buffer *buffer, unsigned char byte);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Drops bytes from the front. */
void buffer_consume(struct buffer *buffer, size_t length);

/* The contents as a string, "" when empty. */
NEVER_NULL const char *buffer_text(const struct buffer *buffer);

/* Hands the contents to the caller as a string to free, and leaves the buffer empty. */
NEVER_NULL char *buffer_take(struct buffer *buffer);
