#include "base/ini.h"

#include "base/text.h"
#include "base/textfile.h"

#include <stdlib.h>
#include <string.h>

struct parser {
    struct ini *ini;
    struct file_position place;
    bool in_broken_section; /* its keys are dropped without an error each */
    struct diagnostics *diagnostics;
};

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

static bool is_quote(char byte)
{
    return byte == '"' || byte == '\'';
}

static bool is_comment_sign(char byte)
{
    return byte == ';' || byte == '#';
}

static char *skip_blanks(char *text)
{
    while (is_blank(*text))
        text++;
    return text;
}

static bool only_comment_left(char *text)
{
    text = skip_blanks(text);
    return *text == '\0' || is_comment_sign(*text);
}

/* "# = wall" defines the code #, but "# =====" is a comment. */
static bool is_comment(char *line)
{
    if (!is_comment_sign(*line))
        return false;
    char *equals = skip_blanks(line + 1);
    if (*equals != '=')
        return true;
    char first = *skip_blanks(equals + 1);
    return first == '=' || first == '-' || first == '\0';
}

/* Takes the quotes from a value that is quoted whole; NULL for any other. */
static char *unquote(char *value)
{
    char *closing = is_quote(*value) ? strchr(value + 1, *value) : NULL;
    if (closing == NULL || !only_comment_left(closing + 1))
        return NULL;
    *closing = '\0';
    return value + 1;
}

/* A sign that starts the value is the value, as in "glyph = #" and "color = #ffaa00". */
static char *cut_comment(char *value)
{
    for (char *at = value; *at != '\0'; at++) {
        bool starts_word = at == value || is_blank(at[-1]) || at[-1] == ',';
        char *closing = starts_word && is_quote(*at) ? strchr(at + 1, *at) : NULL;
        if (closing != NULL) {
            at = closing;
        } else if (at > value && is_blank(at[-1]) && is_comment_sign(*at)) {
            *at = '\0';
            break;
        }
    }
    return text_trim(value);
}

static void parse_header(struct parser *parser, char *line)
{
    char *closing = strchr(line, ']');
    char *rest = line + 1;
    char *name = NULL;
    if (closing != NULL && only_comment_left(closing + 1)) {
        *closing = '\0';
        name = text_next_word(&rest);
    }
    parser->in_broken_section = name == NULL;
    if (name == NULL) {
        diagnostics_error(parser->diagnostics, parser->place,
                          "broken section header; expected [NAME] alone on the line");
        return;
    }
    rest = text_trim(rest);
    char *unquoted = unquote(rest);
    *APPEND(parser->ini->sections, parser->ini->section_count) = (struct ini_section){
        .name = name, .argument = unquoted != NULL ? unquoted : rest, .place = parser->place};
}

/* Cuts out the key, and returns what follows its equals sign; NULL if there is no such sign. */
static char *split_key(char *line, char **key)
{
    char *closing = is_quote(*line) && line[1] != '\0' ? strchr(line + 2, *line) : NULL;
    if (closing != NULL && *skip_blanks(closing + 1) == '=') {
        *closing = '\0';
        *key = line + 1;
        return skip_blanks(closing + 1) + 1;
    }
    /* The search starts at the second byte, so that "= = water" has a key. */
    char *equals = strchr(line + 1, '=');
    if (equals == NULL)
        return NULL;
    *equals = '\0';
    *key = text_trim(line);
    return equals + 1;
}

static void parse_entry(struct parser *parser, char *line)
{
    struct ini *ini = parser->ini;
    char *key;
    char *text = split_key(line, &key);
    if (text == NULL) {
        diagnostics_error(parser->diagnostics, parser->place,
                          "cannot read this line; expected KEY = VALUE, [SECTION] or a comment");
        return;
    }
    if (parser->in_broken_section)
        return;
    if (ini->section_count == 0) {
        diagnostics_error(parser->diagnostics, parser->place,
                          "'%s' is in no section; expected a [SECTION] line before it", key);
        return;
    }

    text = skip_blanks(text);
    char *unquoted = unquote(text);
    /* `values` is a second copy of the file, where comments can be cut without harm to `text`. */
    char *value = memcpy(ini->values + (text - ini->texts), text, strlen(text) + 1);
    struct ini_section *section = &ini->sections[ini->section_count - 1];
    *APPEND(section->entries, section->entry_count) = (struct ini_entry){
        .key = key,
        .value = unquoted != NULL ? unquoted : cut_comment(value),
        .text = unquoted != NULL ? unquoted : text,
        .place = parser->place,
    };
}

void ini_parse(struct ini *ini, const char *file, const void *bytes, size_t length,
               struct diagnostics *diagnostics)
{
    *ini = (struct ini){.file = xstrdup(file),
                        .texts = textfile_decode(file, bytes, length, diagnostics)};
    if (ini->texts == NULL)
        return;
    ini->values = xmalloc(strlen(ini->texts) + 1);

    struct parser parser = {.ini = ini, .place.file = ini->file, .diagnostics = diagnostics};
    char *cursor = ini->texts;
    for (char *line; (line = textfile_next_line(&cursor)) != NULL;) {
        parser.place.line++;
        line = text_trim(line);
        if (*line == '\0' || is_comment(line))
            continue;
        if (*line == '[' && *skip_blanks(line + 1) != '=')
            parse_header(&parser, line);
        else
            parse_entry(&parser, line);
    }
}

void ini_free(struct ini *ini)
{
    for (size_t i = 0; i < ini->section_count; i++)
        free(ini->sections[i].entries);
    free(ini->sections);
    free(ini->values);
    free(ini->texts);
    free(ini->file);
    *ini = (struct ini){0};
}

const struct ini_entry *ini_find(const struct ini_section *section, const char *key)
{
    for (size_t i = 0; i < section->entry_count; i++)
        if (text_equal_nocase(section->entries[i].key, key))
            return &section->entries[i];
    return NULL;
}

bool ini_number(const struct ini_entry *entry, int low, int high, int *number,
                struct diagnostics *diagnostics)
{
    long long value;
    if (!text_to_number(entry->value, low, high, &value)) {
        diagnostics_error(diagnostics, entry->place,
                          "%s is '%s'; expected a whole number from %d to %d", entry->key,
                          entry->value, low, high);
        return false;
    }
    *number = (int)value;
    return true;
}

bool ini_bool(const struct ini_entry *entry, bool *value, struct diagnostics *diagnostics)
{
    if (text_to_bool(entry->value, value))
        return true;
    diagnostics_error(diagnostics, entry->place, "%s is '%s'; expected yes or no", entry->key,
                      entry->value);
    return false;
}

bool ini_choice(const struct ini_entry *entry, const char *const *words, size_t count, int *index,
                struct diagnostics *diagnostics)
{
    int found = text_find_word(entry->value, words, count);
    if (found >= 0) {
        *index = found;
        return true;
    }
    struct buffer choices = {0};
    for (size_t i = 0; i < count; i++) {
        if (words[i] != NULL)
            buffer_printf(&choices, "%s%s", choices.length > 0 ? ", " : "", words[i]);
    }
    diagnostics_error(diagnostics, entry->place, "%s is '%s'; expected one of %s", entry->key,
                      entry->value, buffer_text(&choices));
    buffer_free(&choices);
    return false;
}
