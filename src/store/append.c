#include "store/append.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Gives 0, or the error. */
static int write_or_undo(int descriptor, const struct buffer *bytes)
{
    off_t old_size = lseek(descriptor, 0, SEEK_END);
    for (size_t written = 0; written < bytes->length;) {
        ssize_t count = write(descriptor, bytes->data + written, bytes->length - written);
        if (count >= 0) {
            written += (size_t)count;
        } else if (errno != EINTR) {
            int error = errno;
            return ftruncate(descriptor, old_size) == 0 ? error : errno;
        }
    }
    return 0;
}

bool append_whole(const char *path, int flags, const struct buffer *bytes)
{
    int descriptor =
        open(path, O_WRONLY | O_APPEND | O_CLOEXEC | flags, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);
    if (descriptor < 0)
        return false;
    int error = write_or_undo(descriptor, bytes);
    close(descriptor);
    errno = error;
    return error == 0;
}

void append_field(struct buffer *line, const char *key, const char *value)
{
    buffer_printf(line, "\t%s=", key);
    for (uint32_t character = text_next(&value); character; character = text_next(&value))
        text_add_character(line,
                           character != '=' && text_is_printable(character) ? character : '_');
}
