#include "config/config_types.h"

#include "base/text.h"
#include "config/path.h"
#include "config/quantity.h"

#include <stdlib.h>
#include <string.h>

static bool expected(const struct config_input *input, const char *found, const char *wanted)
{
    diagnostics_error(input->diagnostics, input->place, "%s.%s is \"%s\"; expected %s",
                      input->key->section, input->key->name, found, wanted);
    return false;
}

static bool means_none(const char *text)
{
    return *text == '\0' || text_equal_nocase(text, "none");
}

static bool means_empty_list(const char *text)
{
    bool enabled = true;
    return means_none(text) || (text_to_bool(text, &enabled) && !enabled);
}

static bool parse_flag(void *field, const struct config_input *input)
{
    return text_to_bool(input->text, field) || expected(input, input->text, "yes or no");
}

static void print_flag(const void *field, const struct config_key *key, struct buffer *out)
{
    (void)key;
    buffer_add_text(out, *(const bool *)field ? "yes" : "no");
}

static bool parse_number(void *field, const struct config_input *input)
{
    long long number = 0;
    if (text_to_number(input->text, 0, input->key->max, &number)) {
        *(int *)field = (int)number;
        return true;
    }
    char *wanted = xasprintf("a whole number from 0 to %d", input->key->max);
    expected(input, input->text, wanted);
    free(wanted);
    return false;
}

static void print_number(const void *field, const struct config_key *key, struct buffer *out)
{
    (void)key;
    buffer_printf(out, "%d", *(const int *)field);
}

static bool parse_choice(void *field, const struct config_input *input)
{
    const char *const *words = input->key->words;
    for (int i = 0; words[i] != NULL; i++)
        if (text_equal_nocase(input->text, words[i])) {
            *(int *)field = i;
            return true;
        }
    struct buffer wanted = {0};
    for (int i = 0; words[i] != NULL; i++)
        buffer_printf(&wanted, "%s%s", i == 0 ? "one of " : ", ", words[i]);
    expected(input, input->text, buffer_text(&wanted));
    buffer_free(&wanted);
    return false;
}

static void print_choice(const void *field, const struct config_key *key, struct buffer *out)
{
    buffer_add_text(out, key->words[*(const int *)field]);
}

static bool parse_duration(void *field, const struct config_input *input)
{
    return duration_parse(input->text, field) || expected(input, input->text, DURATION_FORM);
}

static void print_duration(const void *field, const struct config_key *key, struct buffer *out)
{
    (void)key;
    duration_print(*(const int *)field, out);
}

static bool parse_size(void *field, const struct config_input *input)
{
    return byte_size_parse(input->text, field) || expected(input, input->text, BYTE_SIZE_FORM);
}

static void print_size(const void *field, const struct config_key *key, struct buffer *out)
{
    (void)key;
    byte_size_print(*(const int64_t *)field, out);
}

static bool parse_title(void *field, const struct config_input *input)
{
    int cells = text_width(input->text);
    if (cells == 0 || cells > input->key->max) {
        char *wanted = xasprintf("from 1 to %d characters", input->key->max);
        expected(input, input->text, wanted);
        free(wanted);
        return false;
    }
    *(char **)field = xstrdup(input->text);
    return true;
}

static bool parse_word(void *field, const struct config_input *input)
{
    if (!means_none(input->text))
        *(char **)field = xstrdup(input->text);
    return true;
}

static bool parse_folder(void *field, const struct config_input *input)
{
    if (means_none(input->text))
        return expected(input, input->text, "the path of a folder");
    if (input->text[0] == '~')
        return expected(input, input->text, "a path written out, since only a shell expands ~");
    *(char **)field = path_resolve(input->folder, input->text);
    return true;
}

static bool parse_path(void *field, const struct config_input *input)
{
    return means_none(input->text) || parse_folder(field, input);
}

static void print_string(const void *field, const struct config_key *key, struct buffer *out)
{
    (void)key;
    const char *string = *(char *const *)field;
    buffer_add_text(out, string != NULL ? string : "none");
}

static void release_string(void *field)
{
    free(*(char **)field);
}

/* The file is read later, once no -o can name another. */
static bool parse_contents(void *field, const struct config_input *input)
{
    return parse_path((void *)&((struct config_file *)field)->path, input);
}

static void print_contents(const void *field, const struct config_key *key, struct buffer *out)
{
    print_string((const void *)&((const struct config_file *)field)->path, key, out);
}

static void release_contents(void *field)
{
    struct config_file *file = field;
    free(file->path);
    free(file->text);
}

/* Gives `add` each item between commas, so that all wrong ones are reported. */
static bool parse_list(void *field, const struct config_input *input,
                       bool (*add)(void *field, const char *item, const struct config_input *input))
{
    if (means_empty_list(input->text))
        return true;
    bool valid = true;
    char *copy = xstrdup(input->text);
    for (char *rest = copy; rest != NULL;) {
        const char *item = text_trim(strsep(&rest, ","));
        if (*item != '\0' && !add(field, item, input))
            valid = false;
    }
    free(copy);
    return valid;
}

static bool add_address(void *field, const char *item, const struct config_input *input)
{
    struct address_list *list = field;
    struct address address;
    if (!address_parse(item, &address))
        return expected(input, item,
                        "off, or numeric addresses with ports, as in 0.0.0.0:23, [::]:23");
    *APPEND(list->items, list->count) = address;
    return true;
}

static bool parse_addresses(void *field, const struct config_input *input)
{
    if (*input->text == '\0')
        return add_address(field, "", input);
    return parse_list(field, input, add_address);
}

static void print_addresses(const void *field, const struct config_key *key, struct buffer *out)
{
    (void)key;
    const struct address_list *list = field;
    char text[ADDRESS_TEXT_SIZE];
    for (size_t i = 0; i < list->count; i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", address_to_text(&list->items[i], text));
    if (list->count == 0)
        buffer_add_text(out, "off");
}

static void release_addresses(void *field)
{
    free(((struct address_list *)field)->items);
}

static bool add_network(void *field, const char *item, const struct config_input *input)
{
    struct network_list *list = field;
    struct network network;
    if (!network_parse(item, &network))
        return expected(input, item, "none, or networks, as in 127.0.0.1, 10.0.0.0/8, fd00::/8");
    *APPEND(list->items, list->count) = network;
    return true;
}

static bool parse_networks(void *field, const struct config_input *input)
{
    return parse_list(field, input, add_network);
}

static void print_networks(const void *field, const struct config_key *key, struct buffer *out)
{
    (void)key;
    const struct network_list *list = field;
    char text[ADDRESS_TEXT_SIZE];
    for (size_t i = 0; i < list->count; i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", network_to_text(&list->items[i], text));
    if (list->count == 0)
        buffer_add_text(out, "none");
}

static void release_networks(void *field)
{
    free(((struct network_list *)field)->items);
}

static bool add_name(void *field, const char *item, const struct config_input *input)
{
    (void)input;
    struct name_list *list = field;
    *APPEND(list->items, list->count) = xstrdup(item);
    return true;
}

static bool parse_names(void *field, const struct config_input *input)
{
    return parse_list(field, input, add_name);
}

static void print_names(const void *field, const struct config_key *key, struct buffer *out)
{
    (void)key;
    const struct name_list *list = field;
    for (size_t i = 0; i < list->count; i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", list->items[i]);
    if (list->count == 0)
        buffer_add_text(out, "none");
}

static void release_names(void *field)
{
    struct name_list *list = field;
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free((void *)list->items);
}

const struct config_type config_flag = {sizeof(bool), parse_flag, print_flag, NULL};
const struct config_type config_number = {sizeof(int), parse_number, print_number, NULL};
const struct config_type config_choice = {sizeof(int), parse_choice, print_choice, NULL};
const struct config_type config_duration = {sizeof(int), parse_duration, print_duration, NULL};
const struct config_type config_size = {sizeof(int64_t), parse_size, print_size, NULL};
const struct config_type config_title = {sizeof(char *), parse_title, print_string, release_string};
const struct config_type config_word = {sizeof(char *), parse_word, print_string, release_string};
const struct config_type config_folder = {sizeof(char *), parse_folder, print_string,
                                          release_string};
const struct config_type config_path = {sizeof(char *), parse_path, print_string, release_string};
const struct config_type config_contents = {sizeof(struct config_file), parse_contents,
                                            print_contents, release_contents};
const struct config_type config_addresses = {sizeof(struct address_list), parse_addresses,
                                             print_addresses, release_addresses};
const struct config_type config_networks = {sizeof(struct network_list), parse_networks,
                                            print_networks, release_networks};
const struct config_type config_names = {sizeof(struct name_list), parse_names, print_names,
                                         release_names};
