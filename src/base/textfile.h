/*
 * Text files as people save them: UTF-8 with or without a byte-order mark, or UTF-16; LF, CRLF or
 * CR line ends; with or without a last newline.
 */
#pragma once

#include "base/diagnostics.h"

#include <stdbool.h>

enum { TEXTFILE_MAX_SIZE = 16 * 1024 * 1024, TEXTFILE_MAX_LINE = 64 * 1024 };

/*
 * Adds the bytes of a regular file of at most TEXTFILE_MAX_SIZE to `out`. A failure is reported at
 * `asked_at`, the place that named the file.
 */
bool textfile_read(const char *path, struct file_position asked_at, struct buffer *out,
                   struct diagnostics *diagnostics);

/*
 * Gives composed UTF-8 with LF line ends and plain spaces for no-break ones, for the caller to
 * free. Another encoding, a control character other than tab, or an over-long line is reported by
 * line, and gives NULL.
 */
char *textfile_decode(const char *name, const void *bytes, size_t length,
                      struct diagnostics *diagnostics);

/* Cuts the next line from decoded text in place; NULL when none is left. */
char *textfile_next_line(char **cursor);
