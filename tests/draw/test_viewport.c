#include "base/text.h"
#include "ui/rig.h"

enum { CASES = 300, COLUMNS = 10 };

static void check_case(char *line)
{
    const char *name = text_next_word(&line);
    int style = text_find_word(name, viewport_style_names, VIEWPORT_STYLE_COUNT);
    int n[COLUMNS];

    REQUIRE(style >= 0, "unknown style %s", name);
    for (int i = 0; i < COLUMNS; i++) {
        long long number;
        REQUIRE(text_to_number(text_next_word(&line), -1000, 1000, &number), "not a number");
        n[i] = (int)number;
    }

    struct viewport view = {style, .origin = {n[4], n[5]}, .anchor = {n[0], n[1]}, .margin = n[0]};
    viewport_follow(&view, (struct size){n[2], n[3]}, (struct point){n[6], n[7]});
    REQUIRE_POINT(view.origin, n[8], n[9]);
}

TEST(every_recorded_case_holds)
{
    char *cases = xstrdup(test_read_file(test_source_path("tests/draw/viewport-cases.tsv")));
    char *rest = NULL;
    int count = 0;

    for (char *line = strtok_r(cases, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] == '#' || strncmp(line, "style", strlen("style")) == 0)
            continue;
        check_case(line);
        count++;
    }
    ck_assert_int_eq(count, CASES);
    free(cases);
}

TEST(arrival_centres_a_level_that_fits_and_else_the_hero)
{
    struct viewport view = {.style = VIEWPORT_SCROLL};

    viewport_arrive(&view, (struct size){80, 21}, (struct size){11, 6}, (struct point){1, 1});
    REQUIRE_POINT(view.origin, -34, -7);
    viewport_arrive(&view, (struct size){80, 21}, (struct size){11, 22}, (struct point){1, 1});
    REQUIRE_POINT(view.origin, -39, -9);
}

TEST(the_style_has_the_last_word_on_arrival)
{
    struct viewport view = {.style = VIEWPORT_BORDER, .margin = 2};

    viewport_arrive(&view, (struct size){80, 21}, (struct size){80, 21}, (struct point){1, 20});
    REQUIRE_POINT(view.origin, -1, 2);
}

TEST(a_lock_returns_to_its_cell_when_the_window_grows_again)
{
    struct viewport view = {.style = VIEWPORT_SCROLL};
    struct point hero = {70, 20};

    viewport_set_style(&view, VIEWPORT_LOCK, (struct size){80, 21}, hero);
    viewport_follow(&view, (struct size){40, 9}, hero);
    REQUIRE_POINT(view.origin, 31, 12);
    viewport_follow(&view, (struct size){80, 21}, hero);
    REQUIRE_POINT(view.origin, 0, 0);
}
