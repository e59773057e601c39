#include "bench/load/report.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void report_heading(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    putchar('\n');
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
}

static void start_line(const char *what, double value, const char *unit)
{
    printf("  %-42s %9.2f %-5s", what, value, unit);
}

static void end_line(double value, double limit)
{
    printf(" (target %.3g: %s)\n", limit, value <= limit ? "met" : "MISSED");
}

void report_figure(const char *what, double value, const char *unit)
{
    start_line(what, value, unit);
    putchar('\n');
}

void report_limit(const char *what, double value, const char *unit, double limit)
{
    start_line(what, value, unit);
    end_line(value, limit);
}

void report_ratio(const char *what, double value, const char *unit, const char *peer_name,
                  double peer, double limit)
{
    if (peer == 0) {
        report_figure(what, value, unit);
        return;
    }
    start_line(what, value, unit);
    printf(" %.3g of %s", value / peer, peer_name);
    if (limit > 0)
        end_line(value / peer, limit);
    else
        putchar('\n');
}

void report_play(const char *who, const struct figures *figures)
{
    if (figures->moves == 0)
        errx(EXIT_FAILURE, "%s made no move, so there is nothing to measure", who);
    printf(
        "  %s: %.0f moves at %.2f keys, %.1f us and %.1f bytes each; median %.2f ms, p99 %.2f ms\n",
        who, figures->moves, figures->keys_per_move, figures->cpu_per_move, figures->bytes_per_move,
        figures->median, figures->p99);
}
