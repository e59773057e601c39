/* Holds gloamd.conf(5) and the sample file to the table of keys. */
#include "base/ini.h"
#include "config/config.h"
#include "config/config_table.h"
#include "support/test.h"

#include <ctype.h>
#include <stdlib.h>

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void check_manual_entry(const char *page, const struct config_key *key)
{
    char *heading = xasprintf("\n.It Ic %s.%s%s%s\n", key->section, key->name,
                              key->default_text != NULL ? " No = Cm " : "",
                              key->default_text != NULL ? key->default_text : "");
    const char *start = strstr(page, heading);
    REQUIRE(start, "the manual lacks%s", heading);
    char *entry = xstrndup(start, (size_t)(strstr(start + 1, "\n.It ") - start));
    REQUIRE((strstr(entry, "Needs a restart.") != NULL) == key->needs_restart,
            "the manual is wrong about a restart in%s", entry);
    for (const char *const *word = key->words; word != NULL && *word != NULL; word++)
        REQUIRE_TEXT(entry, *word);
    free(entry);
    free(heading);
}

TEST(the_manual_has_each_key_with_its_default_and_no_other)
{
    const char *page = test_read_file(test_source_path("man/gloamd.conf.5"));
    for (size_t i = 0; i < config_key_count; i++)
        check_manual_entry(page, &config_keys[i]);
    ck_assert_uint_eq(occurrences(page, "\n.It Ic ") - occurrences(page, "\n.It Ic keys."),
                      config_key_count);
}

/* In the sample, "#key" is a setting and "# words" a comment. */
static char *switch_settings_on(const char *sample)
{
    char *text = xstrdup(sample);
    for (char *at = text; (at = strstr(at, "\n#")) != NULL; at++)
        if (isalpha((unsigned char)at[2]))
            at[1] = ' ';
    return text;
}

static size_t check_sample_section(const struct ini_section *section)
{
    if (strcmp(section->name, "keys") == 0)
        return 0;
    for (size_t i = 0; i < section->entry_count; i++) {
        const struct ini_entry *entry = &section->entries[i];
        const struct config_key *key = config_find_key(section->name, entry->key);
        REQUIRE(key, "there is no key %s.%s", section->name, entry->key);
        if (key->default_text != NULL)
            ck_assert_str_eq(entry->value, key->default_text);
    }
    return section->entry_count;
}

TEST(the_sample_has_each_key_with_its_default_and_no_other)
{
    char *text = switch_settings_on(test_read_file(test_source_path("etc/gloamd.conf")));
    struct diagnostics diagnostics = {0};
    struct config config;
    REQUIRE(config_parse(&config, &(struct config_source){.file = "sample"}, text, strlen(text),
                         &diagnostics),
            "%s", buffer_text(&diagnostics.text));
    struct ini ini;
    ini_parse(&ini, "sample", text, strlen(text), &diagnostics);
    size_t count = 0;
    for (size_t i = 0; i < ini.section_count; i++)
        count += check_sample_section(&ini.sections[i]);
    ck_assert_uint_eq(count, config_key_count);
    ini_free(&ini);
    config_free(&config);
    free(text);
}

TEST(the_sample_as_shipped_sets_nothing)
{
    struct diagnostics diagnostics = {0};
    struct config config;
    ck_assert(config_load(&config,
                          &(struct config_source){.file = test_source_path("etc/gloamd.conf")},
                          &diagnostics));
    for (size_t i = 0; i < config_key_count; i++)
        ck_assert_int_eq(config.places[i].line, 0);
    ck_assert_uint_eq(config.binding_count, 0);
    config_free(&config);
}
