/* Follows gloamd-world(5) from top to bottom as a reader would, typing in its files and commands.
 */
#include "author/workshop.h"

#include "base/buffer.h"
#include "base/text.h"
#include "base/textfile.h"
#include "load/bundle.h"

#include <stdlib.h>
#include <unistd.h>

struct tally {
    int files, commands, walkthroughs;
};

static bool begins(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

/* Without a terminal, `play` gets as far as starting the game with its options. */
static void type_command(char *line, struct tally *tally)
{
    struct words words = {0};

    text_next_word(&line);
    words_add(&words, WORDS(workshop_program()));
    for (const char *word; (word = text_next_word(&line)) != NULL;)
        words_add(&words, WORDS(word));

    struct outcome outcome = process_run(words.list);
    bool plays = strcmp(words.list[1], "play") == 0;
    ck_assert_str_eq(outcome.errors,
                     plays ? "gloamworld: play needs a terminal for its input and output\n" : "");
    REQUIRE(outcome.status == plays, "%s", outcome.output);
    tally->commands++;
    for (const char *ok = outcome.output; (ok = strstr(ok, ".walk: ok")) != NULL; ok++)
        tally->walkthroughs++;
}

/* A display that follows a path under maps/ is that file. Any other may have commands. */
static void follow_display(char **cursor, const char *path, struct tally *tally)
{
    struct buffer contents = {0};

    for (char *line; strcmp(line = textfile_next_line(cursor), ".Ed") != 0;) {
        buffer_printf(&contents, "%s\n", line);
        if (path == NULL && begins(line, "gloamworld "))
            type_command(line, tally);
    }
    if (path != NULL) {
        test_write_file(path, buffer_text(&contents));
        tally->files++;
    }
    buffer_free(&contents);
}

TEST(the_examples_of_the_manual_work_and_get_no_warning)
{
    char *page = xstrdup(test_read_file(test_source_path("man/gloamd-world.5")));
    char *cursor = page;
    const char *path = NULL;
    struct tally tally = {0};
    struct listing worlds;

    /* Unless they are set, these two are found from the current folder. */
    setenv("GLOAMD_SOURCE_DIR", test_source_path("."), 1);
    setenv("GLOAMD_BUILD_DIR", test_build_path("."), 1);
    ck_assert_int_eq(chdir(test_scratch_path("")), 0);
    for (char *line; (line = textfile_next_line(&cursor)) != NULL;) {
        if (begins(line, ".Pa maps/"))
            path = strtok(line + strlen(".Pa "), " ");
        if (begins(line, ".Bd")) {
            follow_display(&cursor, path, &tally);
            path = NULL;
        }
    }
    ck_assert(tally.files >= 14 && tally.commands >= 5 && tally.walkthroughs >= 3);
    ck_assert(bundle_list_worlds("maps", &worlds, &(struct diagnostics){0}));
    ck_assert_int_eq(chdir("maps"), 0);
    for (size_t i = 0; i < worlds.count; i++)
        ck_assert_str_eq(GLOAMWORLD("check", worlds.names[i]).errors, "");
    listing_free(&worlds);
    free(page);
}
