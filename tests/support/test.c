#include "support/test.h"

#include "base/buffer.h"
#include "base/textfile.h"

#include <ftw.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 120, LONGEST_FAILURE = 32 * 1024, OPEN_FOLDERS = 16 };

struct registration {
    const TTest *test;
    int count;
};

static struct registration *registrations;
static size_t registration_count;

static char *scratch_root;
static char *scratch; /* the running test's folder, made when first asked for */
static char **kept;
static size_t kept_count;

void test_register(const TTest *test, int count)
{
    *APPEND(registrations, registration_count) = (struct registration){test, count};
}

void test_fail(const char *file, int line, const char *format, ...)
{
    static char message[LONGEST_FAILURE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    _ck_assert_failed(file, line, "Failed", "%s", message);
    abort();
}

void test_require_text(const char *file, int line, const char *text, const char *part)
{
    if (text == NULL || strstr(text, part) == NULL)
        test_fail(file, line, "expected \"%s\" in:\n%s", part, text != NULL ? text : "(null)");
}

static char *keep(char *text)
{
    *APPEND(kept, kept_count) = text;
    return text;
}

static const char *path_from(const char *variable, const char *otherwise, const char *relative)
{
    const char *folder = getenv(variable);
    char *absolute = realpath(folder != NULL ? folder : otherwise, NULL);
    REQUIRE(absolute != NULL, "%s does not name a folder", variable);
    return keep(xasprintf("%s/%s", keep(absolute), relative));
}

const char *test_source_path(const char *relative)
{
    return path_from("GLOAMD_SOURCE_DIR", "..", relative);
}

const char *test_build_path(const char *relative)
{
    return path_from("GLOAMD_BUILD_DIR", ".", relative);
}

const char *test_scratch_path(const char *relative)
{
    if (scratch == NULL) {
        scratch = keep(xasprintf("%s/XXXXXX", scratch_root));
        REQUIRE(mkdtemp(scratch) != NULL, "cannot make %s", scratch);
    }
    return *relative != '\0' ? keep(xasprintf("%s/%s", scratch, relative)) : scratch;
}

const char *test_write_file(const char *relative, const char *contents)
{
    for (const char *slash = relative; (slash = strchr(slash + 1, '/')) != NULL;)
        mkdir(test_scratch_path(keep(xstrndup(relative, (size_t)(slash - relative)))), 0755);
    const char *path = test_scratch_path(relative);
    FILE *file = fopen(path, "we");
    REQUIRE(file != NULL, "cannot open %s", path);
    fputs(contents, file);
    REQUIRE(fclose(file) == 0, "cannot write %s", path);
    return path;
}

const char *test_read_file(const char *path)
{
    struct buffer contents = {0};
    struct diagnostics problems = {0};
    REQUIRE(textfile_read(path, (struct file_position){0}, &contents, &problems), "%s",
            buffer_text(&problems.text));
    return keep(buffer_take(&contents));
}

long test_setting(const char *variable, long otherwise)
{
    const char *text = getenv(variable);
    return text != NULL ? strtol(text, NULL, 10) : otherwise;
}

static void forget_scratch(void)
{
    scratch = NULL;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static char *suite_name(const char *file)
{
    const char *slash = strrchr(file, '/');
    const char *name = slash != NULL ? slash + 1 : file;
    return keep(xstrndup(name, strcspn(name, ".")));
}

static SRunner *gather_tests(void)
{
    SRunner *runner = srunner_create(NULL);
    Suite *suite = NULL;
    for (size_t i = 0; i < registration_count; i++) {
        const TTest *test = registrations[i].test;
        if (i == 0 || strcmp(test->file, registrations[i - 1].test->file) != 0) {
            suite = suite_create(suite_name(test->file));
            srunner_add_suite(runner, suite);
        }
        TCase *test_case = tcase_create(test->name);
        tcase_set_timeout(test_case, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(test_case, forget_scratch, NULL);
        tcase_add_loop_test(test_case, test, 0, registrations[i].count);
        suite_add_tcase(suite, test_case);
    }
    return runner;
}

int main(void)
{
    /* Not $TMPDIR: the paths of sockets in here must stay short. */
    scratch_root = keep(xstrdup("/tmp/gloamd-test-XXXXXX"));
    if (sodium_init() < 0 || mkdtemp(scratch_root) == NULL || chmod(scratch_root, 0711) != 0) {
        perror("cannot set up the tests");
        return EXIT_FAILURE;
    }
    signal(SIGPIPE, SIG_IGN);
    check_set_max_msg_size(LONGEST_FAILURE);

    SRunner *runner = gather_tests();
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch_root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
