#include "base/textfile.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

enum {
    NO_BREAK_SPACE = 0xA0,
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_MASK = 0xFC00,
    READ_SIZE = 4096,
};

enum encoding { UTF8, UTF16_LITTLE_ENDIAN, UTF16_BIG_ENDIAN };

struct source {
    const uint8_t *next;
    size_t left;
    enum encoding encoding;
};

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

bool textfile_read(const char *path, struct place asked_at, struct buffer *out,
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

/* UTF-16 shows itself by its mark, or by the zero half of a first ASCII character. */
static enum encoding detect_encoding(const uint8_t *bytes, size_t length)
{
    if (length < 2)
        return UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0))
        return UTF16_LITTLE_ENDIAN;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0))
        return UTF16_BIG_ENDIAN;
    return UTF8;
}

static void skip(struct source *source, size_t length)
{
    source->next += length;
    source->left -= length;
}

static int32_t next_utf16_unit(struct source *source)
{
    if (source->left < 2)
        return -1;
    int high = source->encoding == UTF16_LITTLE_ENDIAN;
    int32_t unit = source->next[high] << 8 | source->next[!high];
    skip(source, 2);
    return unit;
}

static int32_t next_utf16(struct source *source)
{
    int32_t first = next_utf16_unit(source);
    if ((first & SURROGATE_MASK) == LOW_SURROGATE)
        return -1;
    if ((first & SURROGATE_MASK) != HIGH_SURROGATE)
        return first;
    int32_t second = next_utf16_unit(source);
    if ((second & SURROGATE_MASK) != LOW_SURROGATE)
        return -1;
    return 0x10000 + ((first - HIGH_SURROGATE) << 10) + (second - LOW_SURROGATE);
}

/* Negative if the bytes are not a character in the source's encoding. */
static int32_t next_character(struct source *source)
{
    if (source->encoding != UTF8)
        return next_utf16(source);
    utf8proc_int32_t character;
    utf8proc_ssize_t length =
        utf8proc_iterate(source->next, (utf8proc_ssize_t)source->left, &character);
    if (length <= 0)
        return -1;
    skip(source, (size_t)length);
    return character;
}

static bool check_character(const struct source *source, int32_t character, struct place place,
                            struct diagnostics *diagnostics)
{
    if (character < 0 && source->encoding == UTF8)
        diagnostics_error(diagnostics, place,
                          "byte 0x%02X is not UTF-8 (the file may be Latin-1); save it as UTF-8",
                          *source->next);
    else if (character < 0)
        diagnostics_error(diagnostics, place, "broken UTF-16; save the file as UTF-8");
    else if (character != '\t' && utf8proc_category(character) == UTF8PROC_CATEGORY_CC)
        diagnostics_error(diagnostics, place, "control character U+%04X; expected plain text",
                          (unsigned)character);
    else
        return true;
    return false;
}

static bool convert(struct source source, struct place place, struct buffer *out,
                    struct diagnostics *diagnostics)
{
    size_t line_start = 0;
    for (int32_t character = 0; source.left > 0;) {
        bool after_return = character == '\r';
        character = next_character(&source);
        if (character == BYTE_ORDER_MARK || (character == '\n' && after_return))
            continue;
        if (character == '\n' || character == '\r') {
            buffer_add_byte(out, '\n');
            line_start = out->length;
            place.line++;
            continue;
        }
        if (!check_character(&source, character, place, diagnostics))
            return false;
        /* Text copied from a web page has these where its reader sees plain spaces. */
        text_add_character(out, character == NO_BREAK_SPACE ? ' ' : (uint32_t)character);
        if (out->length - line_start > TEXTFILE_MAX_LINE) {
            diagnostics_error(diagnostics, place, "the line is too long; expected at most %d bytes",
                              TEXTFILE_MAX_LINE);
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
    struct source source = {bytes, length, detect_encoding(bytes, length)};
    struct buffer out = {0};
    if (!convert(source, (struct place){.file = name, .line = 1}, &out, diagnostics)) {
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
