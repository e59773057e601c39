/* What can be asked of a loaded config. */
#include "config/config.h"

#include "base/text.h"
#include "base/textfile.h"
#include "config/config_table.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

void config_free(struct config *config)
{
    for (size_t i = 0; i < config_key_count; i++)
        if (config_keys[i].type->release != NULL)
            config_keys[i].type->release(config_field(config, &config_keys[i]));
    for (size_t i = 0; i < config->binding_count; i++) {
        free(config->bindings[i].command);
        free(config->bindings[i].keys);
    }
    free(config->bindings);
    free(config->places);
    free(config->file);
    *config = (struct config){0};
}

struct file_position config_place(const struct config *config, const char *name)
{
    char *section = xstrdup(name);
    char *rest = section;
    strsep(&rest, ".");
    const struct config_key *key = rest != NULL ? config_find_key(section, rest) : NULL;
    free(section);
    return key != NULL ? config->places[key - config_keys]
                       : (struct file_position){.file = config->file};
}

static char *value_text(const struct config *config, const struct config_key *key)
{
    struct buffer text = {0};
    config_print_value(config, key, &text);
    return buffer_take(&text);
}

/* The quote that keeps the INI reader from cutting the value, or "" if none is needed or fits. */
static const char *quote_for(const char *value)
{
    bool padded =
        strchr(" \t", value[0]) != NULL || strchr(" \t", value[strlen(value) - 1]) != NULL;
    if (!padded && strpbrk(value, "#;\"'") == NULL)
        return "";
    if (strchr(value, '"') == NULL)
        return "\"";
    return strchr(value, '\'') != NULL ? "" : "'";
}

void config_print(const struct config *config, struct buffer *out)
{
    for (size_t i = 0; i < config_key_count; i++) {
        const struct config_key *key = &config_keys[i];
        if (i == 0 || strcmp(key->section, key[-1].section) != 0)
            buffer_printf(out, "%s[%s]\n", i == 0 ? "" : "\n", key->section);
        char *value = value_text(config, key);
        const char *quote = quote_for(value);
        buffer_printf(out, "%s = %s%s%s\n", key->name, quote, value, quote);
        free(value);
    }
}

static void keep_value(struct config *fresh, const struct config_key *key, const char *value,
                       struct diagnostics *diagnostics)
{
    struct file_position place = fresh->places[key - config_keys];
    diagnostics_warning(diagnostics, place, "%s.%s needs a restart; until then it stays %s",
                        key->section, key->name, value);
    void *field = config_field(fresh, key);
    if (key->type->release != NULL)
        key->type->release(field);
    memset(field, 0, key->type->size);
    key->type->parse(field, &(struct config_input){key, value, ".", place, diagnostics});
}

void config_keep_fixed(struct config *fresh, const struct config *running,
                       struct diagnostics *diagnostics)
{
    for (const struct config_key *key = config_keys; key < config_keys + config_key_count; key++) {
        if (!key->needs_restart)
            continue;
        char *wanted = value_text(fresh, key);
        char *in_force = value_text(running, key);
        if (strcmp(wanted, in_force) != 0)
            keep_value(fresh, key, in_force, diagnostics);
        free(wanted);
        free(in_force);
    }
}

static bool line_denies(char *line, const char *name)
{
    for (const char *pattern;
         (pattern = text_next_word(&line)) != NULL && strchr("#;", *pattern) == NULL;)
        if (fnmatch(pattern, name, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

bool config_denies_name(const struct config *config, const char *name)
{
    if (config->accounts.deny.text == NULL)
        return false;
    char *copy = xstrdup(config->accounts.deny.text);
    char *cursor = copy;
    bool denied = false;
    for (char *line; !denied && (line = textfile_next_line(&cursor)) != NULL;)
        denied = line_denies(line, name);
    free(copy);
    return denied;
}
