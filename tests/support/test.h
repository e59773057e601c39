/*
 * Tests that register themselves with check. Each file is a suite and each test a case, so
 * CK_RUN_SUITE=ini and CK_RUN_CASE=name pick some out, and CK_FORK=no suits a debugger.
 */
#pragma once

#include <check.h>
#include <string.h>

/* Runs the body once for each `iteration` below `count`, each in a process of its own. */
#define TEST_LOOP(name, count)                                                                     \
    static void name(int iteration);                                                               \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_register(&test, (int)(count));                                                        \
    }                                                                                              \
    static void name(int iteration __attribute__((unused)))

#define TEST(name) TEST_LOOP(name, 1)

/* Unlike check's assertions, it costs nothing while it holds, so it suits inner loops. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            test_fail(__FILE__, __LINE__, __VA_ARGS__);                                            \
    } while (0)

#define REQUIRE_TEXT(text, part) test_require_text(__FILE__, __LINE__, (text), (part))

void test_register(const TTest *test, int count);
_Noreturn void test_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void test_require_text(const char *file, int line, const char *text, const char *part);

/* These paths stay valid until the test ends. */
const char *test_source_path(const char *relative);
const char *test_build_path(const char *relative);

/* A path in a folder of this test's own, which is removed afterwards; "" gives the folder. */
const char *test_scratch_path(const char *relative);

/* Writes a file under the scratch folder, making folders on the way, and returns its path. */
const char *test_write_file(const char *relative, const char *contents);

/* The contents of a file, valid until the test ends. */
const char *test_read_file(const char *path);

/* The number in an environment variable, with which a long run asks for more rounds. */
long test_setting(const char *variable, long otherwise);
