/* News and talk as the lobby and a game show them. */
#include "ui/rig.h"

#include <stdio.h>

static void add(struct rig *rig, enum news_kind kind, const char *name, const char *text,
                uint64_t game)
{
    struct news_item item = {.kind = kind, .text = text, .game = game};
    text_copy(item.name, sizeof item.name, name);
    news_add(&rig->news, item);
}

static struct rig *busy_lobby(struct size size)
{
    struct rig *rig = rig_in_lobby();
    rig_set_terminal(rig, size, COLOR_DEPTH_16, false);
    rig->news.playing = 12;
    rig->news.player_count = 1;
    text_copy(rig->news.players[0], NEWS_NAME_SIZE, "ann");
    for (int i = 0; i < 2 * NEWS_KEPT; i++) {
        char line[16];
        snprintf(line, sizeof line, "line %d", i);
        add(rig, NEWS_DEATH, "cy", "died at depth 2: Killed by a rat", 0);
        add(rig, NEWS_TALK, "bob", line, 0);
    }
    add(rig, NEWS_MILESTONE, "ann", "has reached depth 15", 30);
    return rig;
}

TEST(a_busy_lobby_fits_every_size_without_scrolling)
{
    static const struct size sizes[] = {{40, 12}, {40, 24}, {60, 15},
                                        {80, 18}, {80, 24}, {200, 60}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct rig *rig = busy_lobby(sizes[i]);
        REQUIRE_SHOWN(rig, "quit");
        REQUIRE_SHOWN(rig, "12 playing: ann, ...");
        REQUIRE_SHOWN(rig, "ann has reached depth 15: w to watch");
        REQUIRE_SHOWN(rig, "<bob> line 199");
        REQUIRE_HIDDEN(rig, "more");
        ck_assert_uint_eq(rig->news.talk.count, NEWS_KEPT);
        rig_free(rig);
    }
}

TEST(a_line_is_sent_with_enter_and_kept_if_refused)
{
    struct rig *rig = rig_in_lobby();
    rig_type(rig, "t  quite so ");
    rig->refusal = "Not so fast.";
    rig_press(rig, KEY_ENTER);
    REQUIRE_SHOWN(rig, "Not so fast.");
    REQUIRE_SHOWN(rig, "> quite so");
    rig_press(rig, KEY_ENTER);
    REQUIRE_CALLED(rig, "talk quite so\ntalk quite so\n");
    REQUIRE_SHOWN(rig, "Welcome, guest");
    rig_free(rig);
}

TEST(older_talk_can_be_scrolled_to)
{
    struct rig *rig = busy_lobby((struct size){40, 12});
    rig_type(rig, "t");
    for (int i = 0; i < NEWS_KEPT; i++)
        rig_press(rig, KEY_PAGE_UP);
    REQUIRE_SHOWN(rig, "<bob> line 100");
    rig_press(rig, KEY_DOWN);
    REQUIRE_SHOWN(rig, "<bob> line 101");
    rig_free(rig);
}

TEST(wrapped_talk_cannot_pass_for_another_line)
{
    struct rig *rig = rig_in_lobby();
    add(rig, NEWS_TALK, "bob", "well                                                     <ann> lie",
        0);
    ck_assert_int_gt(rig_find(rig, "<ann>").x, rig_find(rig, "<bob>").x);
    rig_free(rig);
}

TEST(an_ignored_name_is_not_seen_and_is_kept_with_the_options)
{
    struct rig *rig = busy_lobby((struct size){80, 24});
    rig_type(rig, "t/ignore BOB\rt/ignore ann\rt/ignore no one\r");
    REQUIRE_SHOWN(rig, "A name is 2 to 16");
    REQUIRE_HIDDEN(rig, "<bob>");
    REQUIRE_HIDDEN(rig, "ann");
    REQUIRE_NOT_CALLED(rig, "talk");

    struct buffer stored = {0};
    player_encode_options(&rig->player, &stored);
    rig_type(rig, "t/unignore bob\r");
    REQUIRE_SHOWN(rig, "<bob>");
    player_logged_in(&rig->player, "dee", buffer_text(&stored), false);
    rig_type(rig, "t/ignore\r");
    REQUIRE_SHOWN(rig, "You ignore BOB, ann.");
    player_hear_watcher(&rig->player, "bob", "psst");
    REQUIRE_HIDDEN(rig, "psst");
    buffer_free(&stored);
    rig_free(rig);
}

TEST(news_in_a_game_is_an_option_and_gives_way_to_any_message)
{
    struct rig *rig = rig_in_game("#####\n#@..#\n#####\n", "", "");
    rig_type(rig, "lh");
    add(rig, NEWS_WIN, "ann", "has won", 0);
    rig->news.headline = rig->news.last_serial;
    REQUIRE_HIDDEN(rig, "ann has won");
    rig->player.options.values[OPTION_NEWS] = true;
    REQUIRE_SHOWN(rig, "ann has won");
    rig_type(rig, "l");
    ck_assert_int_eq(rig->commands, 3);
    player_hint(&rig->player, "Something else.");
    REQUIRE_HIDDEN(rig, "ann has won");
    rig_free(rig);
}
