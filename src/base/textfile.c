#include "base/textfile.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

enum { NO_BREAK_SPACE = 0xA0, BYTE_ORDER_MARK = 0xFEFF, READ_SIZE = 4096 };

/* Returns what went wrong, or NULL. */
static const char *read_whole(int descriptor, struct buffer *out)
{
    static const char too_large[] = "it is larger than 16 MiB";
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a regular file";
    if (status.st_size > TEXTFILE_MAX_SIZE)
        return too_large;

    size_t piece = (size_t)status.st_size + 1;
    for (size_t start = out->length; out->length - start <= TEXTFILE_MAX_SIZE; piece = READ_SIZE) {
        ssize_t length = read(descriptor, buffer_reserve(out, piece), piece);
        if (length <= 0)
            return length < 0 ? strerror(errno) : NULL;
        buffer_commit(out, (size_t)length);
    }
    return too_large;
}

bool textfile_read(const char *path, struct file_position asked_at, struct buffer *out,
                   struct diagnostics *diagnostics)
{
    /* Without O_NONBLOCK, opening a FIFO would wait for a writer. */
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const char *problem = descriptor < 0 ? strerror(errno) : read_whole(descriptor, out);
    if (descriptor >= 0)
        close(descriptor);
    if (problem != NULL)
        diagnostics_error(diagnostics, asked_at, "cannot read %s: %s", path, problem);
    return problem == NULL;
}

/* UTF-16 starts with a byte-order mark, or with an ASCII character, half of which is zero. */
static const char *utf16_encoding(const uint8_t *bytes, size_t length)
{
    if (length < 2)
        return NULL;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0))
        return "UTF-16BE";
    return NULL;
}

/* Converts as far as the bytes are valid. Returns what went wrong, or NULL. */
static const char *utf16_to_utf8(const char *encoding, const void *bytes, size_t length,
                                 struct buffer *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return "the C library cannot convert UTF-16";

    size_t size = 2 * length, room = size;
    char *from = (char *)bytes, *to = buffer_reserve(out, size);
    iconv(converter, &from, &length, &to, &room);
    iconv_close(converter);
    buffer_commit(out, size - room);
    return length > 0 ? "broken UTF-16" : NULL;
}

/* Copies UTF-8 to `out` as textfile_decode describes, counting lines in `place`. */
static bool clean(const uint8_t *bytes, size_t length, struct file_position *place,
                  struct buffer *out, struct diagnostics *diagnostics)
{
    size_t line_start = 0;
    for (utf8proc_int32_t character = 0; length > 0;) {
        bool after_return = character == '\r';
        utf8proc_ssize_t size = utf8proc_iterate(bytes, (utf8proc_ssize_t)length, &character);
        if (size <= 0) {
            diagnostics_error(
                diagnostics, *place,
                "byte 0x%02X is not UTF-8 (the file may be Latin-1); save it as UTF-8", *bytes);
            return false;
        }
        bytes += size;
        length -= (size_t)size;
        if (character == BYTE_ORDER_MARK || (character == '\n' && after_return))
            continue;
        if (character == '\n' || character == '\r') {
            buffer_add_byte(out, '\n');
            line_start = out->length;
            place->line++;
            continue;
        }
        if (character != '\t' && utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            diagnostics_error(diagnostics, *place, "control character U+%04X; expected plain text",
                              (unsigned)character);
            return false;
        }
        /* Text copied from a web page has these where its reader sees plain spaces. */
        text_add_character(out, character == NO_BREAK_SPACE ? ' ' : (uint32_t)character);
        if (out->length - line_start > TEXTFILE_MAX_LINE) {
            diagnostics_error(diagnostics, *place,
                              "the line is too long; expected at most %d bytes", TEXTFILE_MAX_LINE);
            return false;
        }
    }
    return true;
}

static bool is_ascii(const char *text)
{
    while (*text != '\0' && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

char *textfile_decode(const char *name, const void *bytes, size_t length,
                      struct diagnostics *diagnostics)
{
    const char *encoding = utf16_encoding(bytes, length);
    const char *problem = NULL;
    struct file_position place = {.file = name, .line = 1};
    struct buffer converted = {0}, out = {0};
    if (encoding != NULL) {
        problem = utf16_to_utf8(encoding, bytes, length, &converted);
        bytes = converted.data;
        length = converted.length;
    }
    /* The valid part of broken UTF-16 is cleaned too, which finds the line of the fault. */
    bool valid = clean(bytes, length, &place, &out, diagnostics);
    buffer_free(&converted);
    if (valid && problem != NULL)
        diagnostics_error(diagnostics, place, "%s; save the file as UTF-8", problem);
    if (!valid || problem != NULL) {
        buffer_free(&out);
        return NULL;
    }
    /* Some systems save an accent apart from its letter; a cell holds one character. */
    char *text = buffer_take(&out);
    char *composed = is_ascii(text) ? NULL : (char *)utf8proc_NFC((const uint8_t *)text);
    if (composed == NULL)
        return text;
    free(text);
    return composed;
}

char *textfile_next_line(char **cursor)
{
    char *line = *cursor;
    if (*line == '\0')
        return NULL;
    *cursor += strcspn(line, "\n");
    if (**cursor != '\0')
        *(*cursor)++ = '\0';
    return line;
}
