/* The lines of a CSV file: which separator they use, and the cells between. */
#pragma once

#include <stdbool.h>

/* The separator that a first line such as "sep=;" declares, or 0 if the text starts otherwise. */
char csv_declared_separator(const char *text);

/* Whichever of comma, semicolon and tab separates most in the whole text. */
char csv_guess_separator(const char *text);

/*
 * True if a separator ends each row, rather than parting two cells. The last row may lack it, as
 * inside a Tiled file, if that row has one cell fewer than the first would have.
 */
bool csv_rows_end_in_separator(const char *text, char separator);

/* Cuts the separator from the end of a line that has one there. */
void csv_cut_last_separator(char *line, char separator);

/*
 * Cuts the next cell from a line in place, without its quotes and padding. *cursor is NULL after
 * the last. A cell with wrong quotes gives NULL.
 */
char *csv_next_cell(char **cursor, char separator);
