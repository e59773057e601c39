#include "base/memory.h"

#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (memory == NULL) {
        /* Not through the log, which allocates. */
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

static size_t at_least_one(size_t size)
{
    return size > 0 ? size : 1;
}

void *xmalloc(size_t size)
{
    return checked(malloc(at_least_one(size)));
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(at_least_one(count), at_least_one(size)));
}

void *xreallocarray(void *old, size_t count, size_t size)
{
    return checked(reallocarray(old, at_least_one(count), at_least_one(size)));
}

void *xmemdup(const void *bytes, size_t size)
{
    void *copy = xmalloc(size);
    return size > 0 ? memcpy(copy, bytes, size) : copy;
}

char *xstrdup(const char *text)
{
    return checked(strdup(text));
}

char *xstrndup(const char *text, size_t length)
{
    return checked(strndup(text, length));
}

char *xasprintf(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return checked(length >= 0 ? text : NULL);
}

void free_secret(char *text)
{
    if (text != NULL)
        explicit_bzero(text, strlen(text));
    free(text);
}

void *xgrow(void *array, size_t count, size_t size)
{
    /* The capacity is the next power of two, so the array is full when `count` is one, or zero. */
    if ((count & (count - 1)) == 0)
        array = xreallocarray(array, 2 * count, size);
    memset((char *)array + count * size, 0, size);
    return array;
}

void memory_limit_unused(void)
{
#ifdef __GLIBC__
    /* Unless they are set, glibc raises both thresholds to the largest block ever freed. */
    enum { SLACK = 384 * 1024 };
    mallopt(M_TRIM_THRESHOLD, SLACK);
    mallopt(M_MMAP_THRESHOLD, SLACK);
#endif
}

void memory_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void memory_wipe_when_freed(void)
{
#ifdef __GLIBC__
    mallopt(M_PERTURB, 1);
#endif
}
