#include "base/log.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

TEST(lines_that_a_stalled_reader_cannot_take_are_counted)
{
    enum { LINES = 10000, LINE_LENGTH = 1000 };
    int ends[2];
    int real_errors = dup(STDERR_FILENO);
    ck_assert(pipe(ends) == 0 && dup2(ends[1], STDERR_FILENO) >= 0 && log_start_writer());
    log_set_journal_style(true);
    for (int i = 0; i < LINES; i++)
        log_info("%*d", LINE_LENGTH, i);

    static const char notice[] = "<4>warning: dropped ";
    FILE *reader = fdopen(ends[0], "r");
    char line[2 * LINE_LENGTH];
    long next = 0, dropped = 0;
    while (next + dropped < LINES && fgets(line, sizeof line, reader) != NULL) {
        if (strncmp(line, notice, strlen(notice)) == 0)
            dropped += strtol(line + strlen(notice), NULL, 10);
        else
            REQUIRE(strtol(line + strlen("<6>"), NULL, 10) == dropped + next++, "a line is lost");
    }
    log_flush();
    dup2(real_errors, STDERR_FILENO);
    fclose(reader);
    ck_assert_int_gt(dropped, 0);
    ck_assert_int_eq(next + dropped, LINES);
}
