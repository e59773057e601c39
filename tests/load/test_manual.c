/* Holds gloamd-world(5) to the code. tests/author/ runs its examples. */
#include "support/world_examples.h"

#include <ctype.h>

static const char *read_manual(void)
{
    return test_read_file(test_source_path("man/gloamd-world.5"));
}

/* NULL, or `count`, ends the words. */
static void require_words(const char *page, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count && words[i] != NULL; i++) {
        const char *found = strstr(page, words[i]);

        while (found != NULL &&
               (found[-1] != ' ' || !isspace((unsigned char)found[strlen(words[i])])))
            found = strstr(found + 1, words[i]);
        REQUIRE(found != NULL, "the manual lacks '%s'", words[i]);
    }
}

/* A key that is like no other is answered with a list of all that the section takes. */
static void require_keys(const char *page, const char *section)
{
    static const char lead_in[] = "expected one of ";
    char *ini = xasprintf("%s\n0000000000000000 = 0\n", section);
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(worlds_try_map("@", ini, NULL, &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, lead_in);

    char *keys = strtok(strstr(diagnostics.text.data, lead_in) + strlen(lead_in), "\n");
    for (const char *key = strtok(keys, ", "); key != NULL; key = strtok(NULL, ", "))
        require_words(page, &key, 1);
    diagnostics_free(&diagnostics);
    free(ini);
}

TEST(the_manual_has_every_key_and_word)
{
    static const char *const sections[] = {"",         "[hero]",      "[terrain a]",
                                           "[item a]", "[monster a]", "[vault a]"};
    const char *page = read_manual();

    for (size_t i = 0; i < COUNT_OF(sections); i++)
        require_keys(page, sections[i]);
    for (int kind = 0; kind < EFFECT_COUNT; kind++)
        require_words(page, &effect_types[kind].word, 1);
    require_words(page, thing_item_type_words, COUNT_OF(thing_item_type_words));
    require_words(page, thing_style_words, COUNT_OF(thing_style_words));
    for (enum terrain_kind kind = 0; kind < TERRAIN_KIND_COUNT; kind++)
        require_words(page, &thing_builtin(kind)->id, 1);
}
