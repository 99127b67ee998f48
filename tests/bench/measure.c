#include "measure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TURNS = 9 };
static const double seconds_a_turn = 0.04;

double seconds_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

static double seconds_an_item(Work work)
{
    const double start = seconds_now();
    double items = 0;
    double seconds = 0;
    while (seconds < seconds_a_turn) {
        items += work.run(work.context);
        seconds = seconds_now() - start;
    }
    return seconds / items;
}

Comparison compare(Work ours, Work theirs)
{
    double our_times[TURNS];
    double their_times[TURNS];
    double ratios[TURNS];
    for (int32_t turn = 0; turn < TURNS; turn++) {
        our_times[turn] = seconds_an_item(ours);
        their_times[turn] = seconds_an_item(theirs);
        ratios[turn] = their_times[turn] / our_times[turn];
    }
    return (Comparison){median(our_times, TURNS), median(their_times, TURNS),
                        median(ratios, TURNS)};
}

static void print_time(double seconds)
{
    if (seconds <= 0) {
        printf(" %8s |", "");
    } else if (seconds < 1e-6) {
        printf(" %5.0f ns |", seconds * 1e9);
    } else if (seconds < 1e-3) {
        printf(" %5.1f µs |", seconds * 1e6);
    } else {
        printf(" %5.1f ms |", seconds * 1e3);
    }
}

void print_heading(void)
{
    printf("| %-46s | %-28s | %-13s | %8s | %8s |\n", "work", "figure", "target", "Fray",
           "against");
    printf("| --- | --- | --- | --: | --: |\n");
}

void print_row(Row row)
{
    char work[128];
    char figure[64];
    char target[32] = "";
    const int decimals = row.figure < 0.02 ? 4 : row.figure < 3 ? 2 : row.figure < 30;
    snprintf(work, sizeof work, "%s, %s", row.work, row.subject);
    snprintf(figure, sizeof figure, "%.*f %s", decimals, row.figure, row.unit);
    if (row.bound != NO_TARGET) {
        const bool met =
            row.bound == AT_LEAST ? row.figure >= row.target : row.figure <= row.target;
        snprintf(target, sizeof target, "%s %g%s", row.bound == AT_LEAST ? ">=" : "<=", row.target,
                 met ? "" : " MISSED");
    }
    printf("| %-46s | %-28s | %-13s |", work, figure, target);
    print_time(row.ours);
    print_time(row.theirs);
    printf("\n");
    fflush(stdout);
}

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

void *must(void *allocated)
{
    if (!allocated) {
        give_up("out of memory");
    }
    return allocated;
}
