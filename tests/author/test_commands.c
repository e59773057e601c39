/* The command line of gloamworld, and its commands `check` and `show`. */
#include "author/workshop.h"

#include "base/memory.h"

static const struct {
    const char *words[4];
    const char *message;
} wrong_usages[] = {
    {{NULL}, "expected a command"},
    {{"chek", "."}, "unknown command: chek"},
    {{"check"}, "expected the folder of a world"},
    {{"show", "."}, "expected a level"},
    {{"check", ".", "more"}, "unexpected argument: more"},
    {{"check", ".", "--trace"}, "does not take --trace"},
    {{"play", ".", "--level"}, "requires an argument"},
};

TEST_LOOP(wrong_usage_is_status_2, COUNT_OF(wrong_usages))
{
    const char *const *words = wrong_usages[iteration].words;
    struct outcome outcome = GLOAMWORLD(words[0], words[1], words[2]);

    ck_assert_int_eq(outcome.status, 2);
    REQUIRE_TEXT(outcome.errors, wrong_usages[iteration].message);
}

TEST_LOOP(check_takes_a_folder_however_it_is_spelt, 3)
{
    static const char *const spellings[] = {"yard", "yard/", "yard/."};

    workshop_make();
    struct outcome outcome = GLOAMWORLD("check", test_scratch_path(spellings[iteration]));
    ck_assert_str_eq(outcome.errors, "");
    ck_assert_int_eq(outcome.status, 0);
    REQUIRE_TEXT(outcome.output, "world yard (Yard): 2 levels");
}

TEST(check_fails_for_an_error_but_not_for_a_warning)
{
    const char *yard = workshop_make();

    test_write_file("yard/loft.story", "common\non enter window\n    win Press {jump}.\n");
    struct outcome outcome = GLOAMWORLD("check", yard);
    ck_assert_int_eq(outcome.status, 0);
    REQUIRE_TEXT(outcome.errors, "yard/loft.story:3: warning: ");
    REQUIRE_TEXT(outcome.errors, "{=jump} for a value");

    test_write_file("yard/loft.story", "common\non enter widow\n    win Out.\n");
    outcome = GLOAMWORLD("check", yard);
    ck_assert_int_eq(outcome.status, 1);
    REQUIRE_TEXT(outcome.errors, "yard/loft.story:2: ");

    outcome = GLOAMWORLD("check", test_scratch_path(""));
    ck_assert_int_eq(outcome.status, 1);
    REQUIRE_TEXT(outcome.errors, "expected the folder of one world");
}

TEST(an_include_beside_the_world_hides_the_shipped_one)
{
    const char *yard = workshop_make();

    test_write_file("common/own.ini", "[item thimble]\ntype = plain\n");
    REQUIRE_TEXT(GLOAMWORLD("check", yard).output, "2 items, 1 monster");
}

TEST(a_missing_include_says_where_it_was_looked_for)
{
    test_write_file("bare/world.ini", "[world]\ninclude = comon\n");
    const char *errors = GLOAMWORLD("check", test_scratch_path("bare")).errors;

    REQUIRE_TEXT(errors, "no folder 'comon' beside this world");
    REQUIRE_TEXT(errors, test_source_path("maps"));
}

TEST(show_prints_a_map_with_its_key_and_markers)
{
    struct outcome outcome = GLOAMWORLD("show", workshop_make(), "loft");

    ck_assert_str_eq(outcome.output, "The Loft, 9x3\n"
                                     "    0\n"
                                     "  0 #########\n"
                                     "  1 #@...O..#\n"
                                     "  2 #########\n"
                                     "\n"
                                     "#  terrain wall\n"
                                     ".  terrain floor\n"
                                     "O  monster ogre\n"
                                     "   marker window at 7,1\n");
    REQUIRE_TEXT(GLOAMWORLD("show", workshop_make(), "lof").errors, "did you mean 'loft'");
}

TEST(show_generates_the_level_of_a_seed)
{
    const char *yard = workshop_make();

    test_write_file("yard/cave.ini", "[level cave]\nname = Cave\ngenerate = caves\n");
    const char *first = GLOAMWORLD("show", yard, "cave", "--seed", "a").output;
    REQUIRE_TEXT(first, "@");
    ck_assert_str_eq(first, GLOAMWORLD("show", yard, "cave", "--seed", "a").output);
    ck_assert_str_ne(first, GLOAMWORLD("show", yard, "cave", "--seed", "b").output);
}
