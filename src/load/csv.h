/* The lines of a CSV file: which separator they use, and the cells between. */
#pragma once

/* The separator that a first line such as "sep=;" declares, or 0 if the text starts otherwise. */
char csv_declared_separator(const char *text);

/* Whichever of comma, semicolon and tab separates most in the whole text. */
char csv_guess_separator(const char *text);

/*
 * Cuts the next cell from a line in place, without its quotes and padding. *cursor is NULL after
 * the last. A cell with wrong quotes gives NULL.
 */
char *csv_next_cell(char **cursor, char separator);
