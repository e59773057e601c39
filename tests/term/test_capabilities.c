#include "base/memory.h"
#include "support/test.h"
#include "term/capabilities.h"

TEST(colors_and_character_set_follow_what_the_client_says)
{
    static const struct {
        const char *type, *charset;
        unsigned mtts;
        enum color_depth colors;
        bool utf8;
    } cases[] = {
        {"", "", 0, COLOR_DEPTH_16, false},
        {"never-heard-of-it", "ISO-8859-1", 0, COLOR_DEPTH_16, false},
        {"XTERM", "", 0, COLOR_DEPTH_16, false},
        {"XTERM-256COLOR", "", 0, COLOR_DEPTH_256, false},
        {"tmux-256color", "UTF-8", 0, COLOR_DEPTH_256, true},
        {"xterm-kitty", "utf8", 0, COLOR_DEPTH_256, true},
        {"vt100", "", 0, COLOR_DEPTH_NONE, false},
        {"VT220", "", 0, COLOR_DEPTH_NONE, false},
        {"xterm-mono", "", 0, COLOR_DEPTH_NONE, false},
        {"vt100", "", 1, COLOR_DEPTH_16, false},
        {"xterm", "", 271, COLOR_DEPTH_256, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct capabilities found =
            capabilities_detect(cases[i].type, cases[i].charset, cases[i].mtts);
        REQUIRE(found.colors == cases[i].colors && found.utf8 == cases[i].utf8, "case %zu", i);
    }
}

TEST(a_color_keeps_its_hue_at_each_depth)
{
    static const struct {
        uint32_t rgb;
        uint8_t of_256, of_16;
    } cases[] = {
        {0x000000, 16, COLOR_GREY},           {0xffffff, 231, COLOR_BRIGHT_WHITE},
        {0x808080, 244, COLOR_WHITE},         {0x444444, 238, COLOR_GREY},
        {0xff0000, 196, COLOR_BRIGHT_RED},    {0x875f00, 94, COLOR_YELLOW},
        {0x5f875f, 65, COLOR_GREEN},          {0x005fd7, 26, COLOR_BRIGHT_BLUE},
        {0xffd75f, 221, COLOR_BRIGHT_YELLOW}, {0xff8700, 208, COLOR_BRIGHT_YELLOW},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(color_from_rgb(cases[i].rgb, COLOR_DEPTH_256), cases[i].of_256);
        ck_assert_int_eq(color_from_rgb(cases[i].rgb, COLOR_DEPTH_16), cases[i].of_16);
        ck_assert_int_eq(color_reduce(cases[i].of_256, COLOR_DEPTH_16), cases[i].of_16);
        ck_assert_int_eq(color_from_rgb(cases[i].rgb, COLOR_DEPTH_NONE), COLOR_DEFAULT);
    }
}
