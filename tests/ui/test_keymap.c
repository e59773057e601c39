#include "base/ini.h"
#include "ui/rig.h"

static const char *errors_of(const char *command, const char *keys)
{
    static struct diagnostics diagnostics;
    struct keymap keymap;

    diagnostics_free(&diagnostics);
    diagnostics = (struct diagnostics){0};
    ck_assert(!keymap_build(&keymap, &(struct keymap_binding){command, keys, {"a.conf", 7, 0}}, 1,
                            &diagnostics));
    return buffer_text(&diagnostics.text);
}

static struct keymap built(const struct keymap_binding *bindings, size_t count)
{
    struct diagnostics diagnostics = {0};
    struct keymap keymap;

    REQUIRE(keymap_build(&keymap, bindings, count, &diagnostics), "%s",
            buffer_text(&diagnostics.text));
    return keymap;
}

TEST(every_set_of_movement_keys_works_at_once)
{
    static const char *const sets[] = {"kulnjbhy", "89632147", "w-d-s-a-"};
    struct keymap keymap = built(NULL, 0);

    for (size_t set = 0; set < COUNT_OF(sets); set++)
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            if (sets[set][direction] != '-')
                ck_assert_int_eq(keymap_lookup(&keymap, (uint32_t)sets[set][direction]),
                                 KEYMAP_MOVE + direction);
    ck_assert_int_eq(keymap_lookup(&keymap, KEY_END), KEYMAP_MOVE + DIRECTION_SOUTH_WEST);
    ck_assert_int_eq(keymap_lookup(&keymap, KEY_SHIFT | KEY_LEFT), KEYMAP_RUN + DIRECTION_WEST);
    ck_assert_int_eq(keymap_lookup(&keymap, '~'), KEYMAP_UNBOUND);
}

TEST(a_binding_replaces_the_defaults_and_two_may_swap)
{
    const struct keymap_binding bindings[] = {{.command = "Explore", .keys = "o, F2"},
                                              {.command = "open", .keys = "x"},
                                              {.command = "up_left", .keys = "é"}};
    struct keymap keymap = built(bindings, COUNT_OF(bindings));

    ck_assert_int_eq(keymap_lookup(&keymap, 'o'), KEYMAP_EXPLORE);
    ck_assert_int_eq(keymap_lookup(&keymap, KEY_F1 + 1), KEYMAP_EXPLORE);
    ck_assert_int_eq(keymap_lookup(&keymap, 'x'), KEYMAP_OPEN);
    ck_assert_int_eq(keymap_lookup(&keymap, 'O'), KEYMAP_UNBOUND);
    ck_assert_int_eq(keymap_lookup(&keymap, U'é'), KEYMAP_MOVE + DIRECTION_NORTH_WEST);
}

TEST(wrong_bindings_are_reported_by_place)
{
    REQUIRE_TEXT(errors_of("open", "i"),
                 "a.conf:7: the key i of \"open\" clashes with \"inventory\"");
    REQUIRE_TEXT(errors_of("opne", "i"), "did you mean \"open\"?");
    REQUIRE_TEXT(errors_of("a-name-longer-than-any-command", "i"), "gloamd -T");
    REQUIRE_TEXT(errors_of("open", "~"), "OpenSSH");
    REQUIRE_TEXT(errors_of("open", "Esc"), "cancels");
    REQUIRE_TEXT(errors_of("open", "Ctrl-]"), "not a key that can be bound");
    REQUIRE_TEXT(errors_of("open", ""), "no key");
    REQUIRE_TEXT(errors_of("open", "F2 F3 F4 F5 F6 F7 F8"), "too many");
}

TEST(a_clash_of_two_bindings_is_reported_once)
{
    const struct keymap_binding bindings[] = {{"close", "F2", {"a.conf", 1, 0}},
                                              {"open", "F2", {"a.conf", 2, 0}}};
    struct diagnostics diagnostics = {0};
    struct keymap keymap;

    ck_assert(!keymap_build(&keymap, bindings, COUNT_OF(bindings), &diagnostics));
    ck_assert_int_eq(diagnostics.errors, 1);
    REQUIRE_TEXT(buffer_text(&diagnostics.text), "a.conf:2:");
    diagnostics_free(&diagnostics);
}

TEST(the_listing_reads_back_the_same)
{
    const struct keymap_binding awkward[] = {{.command = "open", .keys = "\" ' # o"},
                                             {.command = "get", .keys = ","},
                                             {.command = "talk", .keys = "F3"}};
    struct keymap keymap = built(awkward, COUNT_OF(awkward));
    struct keymap_binding bindings[KEYMAP_ACTION_COUNT];
    struct diagnostics diagnostics = {0};
    struct buffer listing = {0};
    struct ini ini;

    keymap_print(&keymap, &listing);
    ini_parse(&ini, "listing", listing.data, listing.length, &diagnostics);
    ck_assert_str_eq(buffer_text(&diagnostics.text), "");
    ck_assert_int_eq(ini.sections[0].entry_count, KEYMAP_ACTION_COUNT - 1);
    for (size_t i = 0; i < ini.sections[0].entry_count; i++) {
        const struct ini_entry *entry = &ini.sections[0].entries[i];
        bindings[i] = (struct keymap_binding){entry->key, entry->value, entry->place};
    }

    struct keymap again = built(bindings, ini.sections[0].entry_count);
    ck_assert_mem_eq(&again, &keymap, sizeof keymap);
    ini_free(&ini);
    buffer_free(&listing);
}

TEST(the_manual_names_every_command)
{
    const char *manual = test_read_file(test_source_path("man/gloam.6"));
    struct keymap keymap = built(NULL, 0);
    struct buffer listing = {0};

    keymap_print(&keymap, &listing);
    for (const char *line = strchr(listing.data, '\n') + 1; *line; line = strchr(line, '\n') + 1) {
        char *row_end = xasprintf(" Ta Cm %.*s\n", (int)strcspn(line, " "), line);
        REQUIRE(strstr(manual, row_end) || strstr(row_end, "run-"), "gloam(6) lacks%s", row_end);
        free(row_end);
    }
    buffer_free(&listing);
}

TEST(braces_name_keys_and_are_otherwise_text)
{
    struct keymap keymap = built(NULL, 0);
    char text[64];

    keymap_expand(&keymap, "{open} {fight} {nothing} {open {} {", text, sizeof text);
    ck_assert_str_eq(text, "o Tab {nothing} {open {} {");
    keymap_expand(&keymap, "{open}éé", text, strlen("oé") + 2);
    ck_assert_str_eq(text, "oé");
}
