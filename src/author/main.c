/* The command line of gloamworld, the tool for authors of worlds. */
#include "author/level_print.h"
#include "author/playtest.h"
#include "author/replay.h"
#include "base/text.h"
#include "check/check.h"
#include "generate/generate.h"
#include "load/expect.h"
#include "load/filename.h"
#include "ui/story_keys.h"

#include <dirent.h>
#include <getopt.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "usage: gloamworld check DIR\n"
    "       gloamworld play DIR [--level ID] [--seed S] [--set PROPERTY[=VALUE]]...\n"
    "                           [--give ITEM]... [--trace]\n"
    "       gloamworld show DIR LEVEL [--seed S]\n"
    "       gloamworld test DIR [FILE]... [--trace]\n";

static const char help[] =
    "\n"
    "DIR is the folder of one world.\n"
    "\n"
    "  check  report its errors and warnings\n"
    "  play   play it here, and reload it whenever a file is saved\n"
    "  show   print a level, drawn or generated\n"
    "  test   run its walkthroughs, the files *.walk\n"
    "\n"
    "See gloamworld(1), and gloamd-world(5), which begins with a tutorial.\n";

/* Each option is known by a letter, though only its long form can be typed. */
static const struct option long_options[] = {
    {"level", required_argument, NULL, 'l'}, {"seed", required_argument, NULL, 's'},
    {"set", required_argument, NULL, 'p'},   {"give", required_argument, NULL, 'g'},
    {"trace", no_argument, NULL, 't'},       {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},     {0}};

struct job {
    struct playtest_options options;
    char **operands; /* those after DIR */
    int operand_count;
    struct world_folder folder;
    struct diagnostics diagnostics;
    struct buffer out;
    bool failed;
};

static void run_check(struct job *job, const struct world *world)
{
    check_world(world, &job->diagnostics);
    story_keys_check(world, &job->diagnostics);
    check_summarise(world, &job->out);
}

static void run_play(struct job *job, const struct world *world)
{
    playtest_run(&job->folder, world, &job->options, &job->diagnostics);
}

static void run_show(struct job *job, const struct world *world)
{
    int index = expect_name(&world->level_names, job->operands[0], "level",
                            (struct file_position){.file = "gloamworld"}, &job->diagnostics);
    if (index < 0)
        return;

    const struct level_plan *plan = &world->levels[index];
    struct seed seed = seed_from_text(job->options.seed);
    const struct level *level =
        plan->drawn != NULL ? level_retain(plan->drawn) : generate_level(world, plan, &seed);
    buffer_printf(&job->out, "%s, %dx%d\n", plan->name, level->size.width, level->size.height);
    level_print(level, &job->out);
    level_release(level);
}

static void test_file(struct job *job, const struct world *world, const char *path)
{
    struct walkthrough walkthrough;

    if (walkthrough_read(&walkthrough, world, path, &job->diagnostics))
        job->failed |= !replay_walkthrough(&walkthrough, job->options.trace, &job->out);
    walkthrough_free(&walkthrough);
}

static int is_walkthrough(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && filename_has_extension(entry->d_name, "walk");
}

static void test_folder(struct job *job, const struct world *world, const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_walkthrough, alphasort);
    if (count <= 0)
        diagnostics_error(&job->diagnostics, (struct file_position){.file = folder},
                          "there is nothing to test; expected files named *.walk");
    for (int i = 0; i < count; i++) {
        char *path = filename_join(folder, entries[i]->d_name);
        test_file(job, world, path);
        free(path);
        free(entries[i]);
    }
    free(entries);
}

static void run_test(struct job *job, const struct world *world)
{
    char *folder = filename_join(job->folder.parent, job->folder.id);

    for (int i = 0; i < job->operand_count; i++) {
        const char *typed = job->operands[i];
        char *inside = filename_join(folder, typed);

        test_file(job, world,
                  access(typed, F_OK) != 0 && access(inside, F_OK) == 0 ? inside : typed);
        free(inside);
    }
    if (job->operand_count == 0)
        test_folder(job, world, folder);
    free(folder);
}

static const struct author_command {
    const char *name;
    void (*run)(struct job *job, const struct world *world);
    const char *options; /* the letters of those that it takes */
    int operands;        /* after DIR; -1 for any number */
} commands[] = {
    {"check", run_check, "", 0},
    {"play", run_play, "lspgt", 0},
    {"show", run_show, "s", 1},
    {"test", run_test, "t", -1},
};

static int wrong_usage(const char *problem, const char *argument)
{
    fprintf(stderr, "gloamworld: %s%s\n%s", problem, argument, usage);
    return EXIT_USAGE;
}

static int print(const char *text)
{
    if (fputs(text, stdout) != EOF && fflush(stdout) == 0)
        return EXIT_SUCCESS;
    perror("gloamworld: cannot write");
    return EXIT_FAILURE;
}

static int run(const struct author_command *command, struct job *job, const char *path)
{
    const char *shipped = getenv("GLOAMD_MAPS_DIR");
    const struct world *world = NULL;

    if (world_folder_open(&job->folder, path, shipped != NULL ? shipped : MAPSDIR,
                          &job->diagnostics))
        world = world_folder_load(&job->folder, &job->diagnostics);
    if (world != NULL)
        command->run(job, world);
    world_release(world);
    fputs(buffer_text(&job->diagnostics.text), stderr);

    int status = print(buffer_text(&job->out));
    return job->failed || job->diagnostics.errors > 0 ? EXIT_FAILURE : status;
}

/* `words` are the arguments that are no options, and `given` has the letters of those that are. */
static int dispatch(struct job *job, char **words, int count, const char *given)
{
    const struct author_command *command = commands;

    if (count == 0)
        return wrong_usage("expected a command", "");
    while (strcmp(command->name, words[0]) != 0)
        if (++command == commands + COUNT_OF(commands))
            return wrong_usage("unknown command: ", words[0]);
    for (const struct option *option = long_options; option->name != NULL; option++)
        if (strchr(given, option->val) != NULL && strchr(command->options, option->val) == NULL)
            return wrong_usage("this command does not take --", option->name);
    job->operand_count = count - 2;
    if (job->operand_count < max_int(command->operands, 0))
        return wrong_usage("expected ", count == 1 ? "the folder of a world" : "a level");
    job->operands = words + 2;
    if (command->operands >= 0 && job->operand_count > command->operands)
        return wrong_usage("unexpected argument: ", job->operands[command->operands]);
    return run(command, job, words[1]);
}

static int read_arguments(struct job *job, int argc, char **argv, struct buffer *given)
{
    struct playtest_options *options = &job->options;

    for (int letter; (letter = getopt_long(argc, argv, "h", long_options, NULL)) != -1;) {
        buffer_add_byte(given, (unsigned char)letter);
        switch (letter) {
        case 'l':
            options->level = optarg;
            break;
        case 's':
            options->seed = optarg;
            break;
        case 'p':
            *APPEND(options->sets, options->set_count) = optarg;
            break;
        case 'g':
            *APPEND(options->gives, options->give_count) = optarg;
            break;
        case 't':
            options->trace = true;
            break;
        case 'h':
            fputs(usage, stdout);
            return print(help);
        case 'v':
            return print("gloamworld " PACKAGE_VERSION "\n");
        default:
            fputs(usage, stderr);
            return EXIT_USAGE;
        }
    }
    return dispatch(job, argv + optind, argc - optind, buffer_text(given));
}

int main(int argc, char **argv)
{
    struct job job = {.options.seed = TRIAL_SEED};
    struct buffer given = {0};

    if (sodium_init() < 0) {
        fputs("gloamworld: libsodium cannot start\n", stderr);
        return EXIT_FAILURE;
    }

    int status = read_arguments(&job, argc, argv, &given);
    buffer_free(&given);
    buffer_free(&job.out);
    diagnostics_free(&job.diagnostics);
    world_folder_free(&job.folder);
    free(job.options.sets);
    free(job.options.gives);
    return status;
}
