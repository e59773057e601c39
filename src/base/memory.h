/* Allocation that never returns NULL: when memory runs out, the process says so and aborts. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))
#define NEVER_NULL __attribute__((returns_nonnull))

/* These act as the C functions without the x. A size of zero is allowed. */
NEVER_NULL void *xmalloc(size_t size);
NEVER_NULL void *xcalloc(size_t count, size_t size);
NEVER_NULL void *xreallocarray(void *old, size_t count, size_t size);
NEVER_NULL void *xmemdup(const void *bytes, size_t size);
NEVER_NULL char *xstrdup(const char *text);
NEVER_NULL char *xstrndup(const char *text, size_t length);
NEVER_NULL char *xasprintf(const char *format, ...) PRINTF_LIKE(1, 2);

/* Wipes a string such as a password, and frees it. Takes NULL. */
void free_secret(char *text);

/*
 * Returns `array`, moved if need be, with a zeroed element at index `count`. It grows by doubling,
 * so an array that is only ever grown by this function needs no capacity field.
 */
NEVER_NULL void *xgrow(void *array, size_t count, size_t size);

/* Adds a zeroed element to an array kept by xgrow, and gives its address. */
#define APPEND(array, count)                                                                       \
    ((array) = xgrow((array), (size_t)(count), sizeof(__typeof__(*(array)))), &(array)[(count)++])

/* Limits the free memory that malloc keeps, so that a daemon shrinks again after a burst. */
void memory_limit_unused(void);

/* Returns free pages in the middle of the heap to the system, where the C library can. */
void memory_trim(void);

/* From now on `free` overwrites what it is given, where the C library can. */
void memory_wipe_when_freed(void);
