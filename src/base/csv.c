#include "base/csv.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

char csv_declared_separator(const char *text)
{
    static const char declaration[] = "sep=";
    const char *cursor = text + (*text == '"');

    if (strncasecmp(cursor, declaration, strlen(declaration)) != 0)
        return 0;
    cursor += strlen(declaration);
    if (*cursor == '\0' || strchr(",;\t|", *cursor) == NULL)
        return 0;

    char after = cursor[1 + strspn(cursor + 1, "\",;\t ")];
    if (after != '\n' && after != '\0')
        return 0;
    return *cursor;
}

struct tally {
    size_t commas, semicolons, tabs;
};

/* Counts a run of separators and blanks. Tabs beside another separator, or last, only pad. */
static void tally_run(struct tally *tally, const char *run, size_t length)
{
    struct tally found = {0};

    for (size_t i = 0; i < length; i++) {
        found.commas += run[i] == ',';
        found.semicolons += run[i] == ';';
        found.tabs += run[i] == '\t';
    }
    tally->commas += found.commas;
    tally->semicolons += found.semicolons;
    if (found.commas + found.semicolons == 0 && run[length] != '\n' && run[length] != '\0')
        tally->tabs += found.tabs;
}

char csv_guess_separator(const char *text)
{
    struct tally tally = {0};
    bool quoted = false;

    while (*text != '\0') {
        size_t run = strspn(text, ",;\t ");
        if (run > 0) {
            if (!quoted)
                tally_run(&tally, text, run);
            text += run;
        } else {
            quoted = *text == '"' ? !quoted : quoted && *text != '\n';
            text++;
        }
    }
    if (tally.tabs > tally.commas && tally.tabs > tally.semicolons)
        return '\t';
    return tally.semicolons > tally.commas ? ';' : ',';
}

/* The length of a line without its last separator and padding; all of it if it ends otherwise. */
static size_t length_before_last_separator(const char *line, size_t length, char separator)
{
    size_t end = length;

    while (end > 0 && line[end - 1] != separator && (line[end - 1] == ' ' || line[end - 1] == '\t'))
        end--;
    return end > 0 && line[end - 1] == separator ? end - 1 : length;
}

static size_t count_separators(const char *line, size_t length, char separator)
{
    size_t count = 0;
    bool quoted = false;

    for (size_t i = 0; i < length; i++) {
        quoted ^= line[i] == '"';
        count += !quoted && line[i] == separator;
    }
    return count;
}

bool csv_rows_end_in_separator(const char *text, char separator)
{
    size_t in_first = count_separators(text, strcspn(text, "\n"), separator);

    for (const char *line = text; *line != '\0'; line += strspn(line, "\n")) {
        size_t length = strcspn(line, "\n");

        if (length_before_last_separator(line, length, separator) == length &&
            strspn(line, " \t") < length)
            return line[length] == '\0' &&
                   count_separators(line, length, separator) + 1 == in_first;
        line += length;
    }
    return in_first > 0;
}

void csv_cut_last_separator(char *line, char separator)
{
    line[length_before_last_separator(line, strlen(line), separator)] = '\0';
}

static char *skip_padding(char *text, char separator)
{
    return text + strspn(text, separator == '\t' ? " " : " \t");
}

/* Moves a quoted cell's contents over its opening quote. Gives what follows; NULL if unclosed. */
static char *unquote(char *cell)
{
    char *out = cell;

    for (char *in = cell + 1; *in != '\0'; in++) {
        if (*in == '"' && *++in != '"') {
            *out = '\0';
            return in;
        }
        *out++ = *in;
    }
    return NULL;
}

char *csv_next_cell(char **cursor, char separator)
{
    char *cell = skip_padding(*cursor, separator);
    char *end = NULL;

    *cursor = NULL;
    if (*cell == '"') {
        end = unquote(cell);
        if (end == NULL)
            return NULL;
        end = skip_padding(end, separator);
        if (*end != separator && *end != '\0')
            return NULL;
    } else {
        end = cell + strcspn(cell, (const char[]){separator, '\0'});
    }
    if (*end == separator)
        *cursor = end + 1;
    *end = '\0';
    return text_trim(cell);
}
