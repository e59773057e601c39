/* Writes the plain pages: their frame, and markup in which text stays text. */
#pragma once

#include "web/visit.h"

/* Adds markup. `format` may hold only %s, whose text is escaped, and %lld. */
void html_add(struct buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a link to `folder`, such as "player/", followed by `name`, which may be any text. */
void html_add_link(struct buffer *out, const char *folder, const char *name, const char *text);

/* Adds `text` as one part of an address, with %XX for all that could mean something there. */
void html_add_segment(struct buffer *out, const char *text);

/*
 * Opens a table, or closes it. `headings` ends with NULL. One that starts with # is of numbers, and
 * one that starts with ~ is of a column that a narrow screen leaves out: its cells need class=more.
 */
void html_begin_table(struct buffer *out, const char *const *headings);
void html_end_table(struct buffer *out);

/* Make the response a page with this heading, and end it. Links start from the top of the site. */
void html_begin(const struct visit *visit, const char *title);
void html_end(const struct visit *visit);

/* Makes the response a page that gives the reason. */
void html_refuse(const struct visit *visit, enum http_status status, const char *reason);
