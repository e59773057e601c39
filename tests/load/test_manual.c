/* Holds gloamd-world(5) to the code. */
#include "support/world_examples.h"

#include "base/textfile.h"
#include "check/check.h"
#include "load/load.h"

#include <ctype.h>

static const char *read_manual(void)
{
    return test_read_file(test_source_path("man/gloamd-world.5"));
}

/* Saves each display that follows a path under maps/, and gives the lines saved for one world. */
static int type_in_examples(const char *world)
{
    char *page = xstrdup(read_manual());
    char *cursor = page;
    const char *path = NULL;
    int lines = 0;

    for (char *line; (line = textfile_next_line(&cursor)) != NULL;) {
        if (strncmp(line, ".Pa maps/", strlen(".Pa maps/")) == 0)
            path = strtok(line + strlen(".Pa "), " ");
        if (path == NULL || strncmp(line, ".Bd", strlen(".Bd")) != 0)
            continue;

        struct buffer contents = {0};
        for (; strcmp(line = textfile_next_line(&cursor), ".Ed") != 0;
             lines += strstr(path, world) != NULL)
            buffer_printf(&contents, "%s\n", line);
        test_write_file(path, buffer_text(&contents));
        buffer_free(&contents);
        path = NULL;
    }
    free(page);
    return lines;
}

static void require_clean(const char *id)
{
    struct diagnostics diagnostics = {0};
    const struct world *world = load_from_folder(test_scratch_path("maps"), id, &diagnostics);

    if (world != NULL)
        check_world(world, &diagnostics);
    ck_assert_str_eq(buffer_text(&diagnostics.text), "");
    world_release(world);
}

TEST(the_first_example_is_a_world_of_ten_lines)
{
    ck_assert_int_eq(type_in_examples("cellar"), 10);
    require_clean("cellar");
}

TEST(the_last_example_loads_and_its_ending_is_in_reach)
{
    ck_assert_int_gt(type_in_examples("tower"), 0);
    require_clean("tower");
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
